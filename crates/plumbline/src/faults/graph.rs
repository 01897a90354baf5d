//! Faults in the mathematics or the wiring of a graph, as rewrites of its taps.

use std::sync::Arc;

use models::hlo::{Carrier, Elem, Tensor};
use models::{Hook, Precision, Scope};

use super::{Change, Planted, Rewrite, Survey};
use crate::locate::taps::{layer_of, split};

/// Plants many faults in one graph, each behind a switch in a host-made table. The compiled module
/// is the same whichever is on, so it is compiled once for all of them.
pub struct Switchboard(pub(super) Vec<(Rewrite, bool)>);

impl Hook for Switchboard {
    fn visit(&self, s: &Scope, name: &str, value: Tensor) -> Tensor {
        self.0.iter().enumerate().fold(value, |value, (index, (rewrite, _))| {
            let Some(faulty) = rewrite(s, name, &value) else { return value };
            let switches = s.table("fault_switches", &[self.0.len()], || {
                self.0.iter().map(|&(_, on)| f32::from(on)).collect()
            });
            faulty.keep_where(&switches.pick(0, index).gt(0.5), value)
        })
    }
}

/// Rewrites each of these taps of the module at `path`.
pub(super) fn rewrite(
    path: &str,
    points: &[&str],
    faulty: impl Fn(&Scope, &Tensor) -> Option<Tensor> + Send + Sync + 'static,
) -> Change {
    let names: Vec<_> = points.iter().map(|point| format!("{path}{point}")).collect();
    Change::Graph(Arc::new(move |s, name, x| {
        names.iter().any(|wanted| wanted == name).then(|| faulty(s, x))?
    }))
}

/// Rewrites the mask of every attention layer. Each window fault leaves a full layer's mask as it is.
fn masks(
    survey: &Survey,
    faulty: impl Fn(&Scope, &Tensor) -> Option<Tensor> + Send + Sync + 'static,
) -> Option<Planted> {
    survey.tap(&[":within_window"])?;
    // Keys past the tokens', such as pooled blocks, are seen as they were.
    let in_tokens = move |s: &Scope, mask: &Tensor| match (s.sizes().context, mask.size(-1)) {
        (tokens, keys) if keys == tokens => faulty(s, mask),
        (tokens, keys) => {
            Some(Tensor::concat(&[faulty(s, &mask.slice(-1, 0..tokens))?, mask.slice(-1, tokens..keys)], -1))
        }
    };
    Change::Graph(Arc::new(move |s, name, mask| name.ends_with(":mask").then(|| in_tokens(s, mask))?))
        .everywhere()
}

/// `[batch, seq, context]`: how far each key lies before each query.
pub(super) fn age(s: &Scope) -> Tensor {
    s.positions().unsqueeze(-1) - s.graph().iota(s.sizes().context)
}

/// Each row of a batch gets the next row's values. `None` if there is only one.
fn next_row(x: &Tensor) -> Option<Tensor> {
    let rows = x.size(0);
    (rows > 1).then(|| Tensor::concat(&[x.slice(0, 1..rows), x.slice(0, 0..1)], 0))
}

fn round_to_bf16(x: &Tensor) -> Option<Tensor> {
    Some(x.on(Carrier::Bf16).convert(Elem::F32))
}

/// One value, in the shape of `like`.
pub(super) fn filled(like: &Tensor, value: f64) -> Option<Tensor> {
    Some(like.graph().full(like.ty().clone(), value))
}

/// Reads an axis of `[a, b]` as `[b, a]`.
pub(super) fn regroup(x: &Tensor, axis: isize, a: usize) -> Tensor {
    let split = x.unflatten(axis, &[a, x.size(axis) / a]);
    let mut order: Vec<usize> = (0..split.shape().len()).collect();
    order.swap(axis as usize, axis as usize + 1);
    split.transpose(&order).reshape(x.shape())
}

/// Reordering the channels of queries and keys alike changes nothing but which of them RoPE pairs.
pub(super) fn rope_pairing(survey: &Survey) -> Option<Planted> {
    let path = survey.rotating_attention()?;
    rewrite(&path, &[".q_rope:unrotated", ".k_rope:unrotated"], |_, x| Some(regroup(x, 3, x.size(3) / 2)))
        .at(&path)
}

pub(super) fn query_offset(survey: &Survey) -> Option<Planted> {
    let path = survey.rotating_attention()?;
    rewrite(&path, &[".q_rope:positions"], |s, positions| (s.sizes().seq == 1).then(|| positions + 1.0))
        .at(&path)
}

/// Query head `h` reads key-value head `h % kv_heads`: the heads are regrouped before attention, and back after it.
pub(super) fn tiled_heads(survey: &Survey) -> Option<Planted> {
    let path = survey.rotating_attention()?;
    let &[_, kv_heads, _, group, _] = &survey.named(&format!("{path}:scores"))?.shape[..] else {
        return None;
    };
    let output = survey.named(&format!("{path}.o_proj:in")).filter(|_| kv_heads > 1 && group > 1)?;
    let (queries, output) = (format!("{path}.q_rope:rotated"), output.name.clone());
    let tiled: Rewrite = Arc::new(move |_, name, x| match name {
        _ if name == queries => Some(regroup(x, 2, group)),
        _ if name == output => {
            let heads = x.unflatten(2, &[kv_heads * group, x.size(2) / (kv_heads * group)]);
            Some(regroup(&heads, 2, kv_heads).flatten_from(2))
        }
        _ => None,
    });
    Change::Graph(tiled).at(&path)
}

pub(super) fn score_scale(survey: &Survey) -> Option<Planted> {
    let path = survey.attention()?;
    rewrite(&path, &[":scores"], |_, scores| Some(scores * 1.06)).at(&path)
}

pub(super) fn dropped_head(survey: &Survey) -> Option<Planted> {
    let path = survey.attention()?;
    let dropped = |s: &Scope, p: &Tensor| {
        let head = s.graph().iota(p.size(1) * p.size(3)).reshape(&[p.size(1), 1, p.size(3), 1]);
        Some(p.keep_where(&head.gt(0.0), 0.0))
    };
    rewrite(&path, &[":probabilities"], dropped).at(&path)
}

pub(super) fn bf16_cache(survey: &Survey) -> Option<Planted> {
    let path = survey
        .tap(&[":new_keys"])
        .filter(|_| survey.precision != Precision::Bf16)?
        .name
        .strip_suffix(":new_keys")?;
    rewrite(path, &[":new_keys", ":new_values"], |_, x| round_to_bf16(x)).at(path)
}

pub(super) fn wide_window(survey: &Survey) -> Option<Planted> {
    masks(survey, |_, mask| {
        let keys = mask.size(-1);
        Some(mask | Tensor::concat(&[mask.slice(-1, 1..keys), mask.slice(-1, keys - 1..keys)], -1))
    })
}

pub(super) fn no_window_in_decode(survey: &Survey) -> Option<Planted> {
    masks(survey, |s, _| (s.sizes().seq == 1).then(|| age(s).ge(0.0)))
}

/// A rotating cache is filled before a chunk attends, so its earlier queries miss the keys that fell out.
pub(super) fn lost_keys(survey: &Survey) -> Option<Planted> {
    masks(survey, |s, mask| {
        let seq = s.sizes().seq;
        (seq > 1).then(|| mask & (mask.slice(1, seq - 1..seq) | age(s).equals(0.0)))
    })
}

pub(super) fn quick_gelu(survey: &Survey) -> Option<Planted> {
    let path = split(&survey.tap(&[".act_fn:out", ".act:out", ".activation_fn:out"])?.name).0;
    let input = format!("{path}:in");
    rewrite(path, &[":out"], move |s, _| s.tapped(&input).map(|x| &x * (&x * 1.702).sigmoid())).at(path)
}

pub(super) fn stray_logit_scale(survey: &Survey) -> Option<Planted> {
    survey
        .named("lm_head:out")
        .and_then(|_| rewrite("lm_head", &[":out"], |_, logits| Some(logits * 1.01)).at("lm_head"))
}

/// Applies if the embedding is multiplied by `√hidden`, and bf16 cannot hold that.
pub(super) fn rounded_embedding_scale(survey: &Survey) -> Option<Planted> {
    let path = split(&survey.taps.first()?.name).0;
    let scale = (survey.port.decoder().hidden as f64).sqrt() as f32;
    let ratio = f64::from(Carrier::Bf16.round(scale) / scale);
    let before = survey.emitted.text.split_once(&format!("  // {path}"))?.0;
    (before.contains(&format!("dense<{scale:.8e}>")) && ratio != 1.0)
        .then(|| rewrite(path, &[":out"], move |_, x| Some(x * ratio)).at(path))?
}

/// Every row of a batch is taken to be as long as the next one.
pub(super) fn visible_padding(survey: &Survey) -> Option<Planted> {
    rewrite(&survey.attention()?, &[":mask"], |_, mask| Some(mask | next_row(mask)?)).in_batch()
}

/// A state that only the batched graph has is never overwritten on admission. This one keeps the
/// first values ever cached at each position of a slot.
pub(super) fn stale_slot(survey: &Survey) -> Option<Planted> {
    let path = survey.tap(&[":values"])?.name.strip_suffix(":values")?;
    let stale = |s: &Scope, values: &Tensor| {
        (s.sizes().batch > 1)
            .then(|| s.state("stale", &values.shape()[1..], |old| values.keep_where(&old.equals(0.0), &old)))
    };
    rewrite(path, &[":values"], stale).in_batch()
}

pub(super) fn other_slot(survey: &Survey) -> Option<Planted> {
    let path = survey.tap(&[":values"])?.name.strip_suffix(":values")?;
    rewrite(path, &[":keys", ":values"], |_, cache| next_row(cache)).in_batch()
}

pub(super) fn other_position(survey: &Survey) -> Option<Planted> {
    rewrite(&survey.rotating_attention()?, &[".q_rope:positions", ".k_rope:positions"], |_, positions| {
        next_row(positions)
    })
    .in_batch()
}

pub(super) fn rounded_product(survey: &Survey) -> Option<Planted> {
    let tap = survey
        .tap(&[".o_proj:out", ".out_proj:out", ".c_proj:out"])
        .filter(|_| survey.precision == Precision::F32)?;
    let path = split(&tap.name).0;
    rewrite(path, &[":out"], |_, product| round_to_bf16(product)).at(path)
}

/// The input tap of a layer.
fn layer_input(survey: &Survey, layer: usize) -> Option<String> {
    let ending = format!(".{layer}:in");
    survey
        .taps
        .iter()
        .find(|tap| tap.name.ends_with(&ending) && layer_of(&tap.name) == Some(layer))
        .map(|tap| tap.name.clone())
}

pub(super) fn skipped_layer(survey: &Survey) -> Option<Planted> {
    let layer = survey.port.decoder().layers / 2;
    let (earlier, later) = (layer_input(survey, layer.checked_sub(1)?)?, layer_input(survey, layer)?);
    rewrite(&later, &[""], move |s, _| s.tapped(&earlier)).at(&later)
}

pub(super) fn skipped_norm(survey: &Survey) -> Option<Planted> {
    let input = survey.tap(&[".up_proj:in", ".gate_up_proj:in", ".c_fc:in", ".in_proj:in"])?;
    let residual = layer_input(survey, layer_of(&input.name)?)
        .filter(|name| survey.named(name).is_some_and(|tap| tap.shape == input.shape))?;
    rewrite(&input.name, &[""], move |s, _| s.tapped(&residual)).at(&input.name)
}
