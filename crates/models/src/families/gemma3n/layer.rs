//! One layer of Gemma 3n.

use std::f64::consts::FRAC_1_SQRT_2;

use hlo::Tensor;

use super::{Gemma3n, sparsity};
use crate::blocks::{KeyValues, Linear, Norm, Span};
use crate::{Config, Error, Result, Scope};

/// What differs from layer to layer.
pub struct Layer {
    span: Span,
    mlp_width: usize,
    /// If activations are sparse: their cutoff, in standard deviations above the mean.
    deviations: Option<f64>,
    /// The earlier layer whose keys and values it attends to, if it has none of its own.
    pub borrows: Option<usize>,
}

impl Layer {
    pub fn read_all(c: &Config, layers: usize) -> Result<Vec<Self>> {
        let spans = Span::read_layers(c, layers, Some(c.size("sliding_window")?), |layer| layer % 5 != 4)?;
        let widths = match c.get::<serde_json::Value>("intermediate_size")?.is_array() {
            true => c.per_layer::<usize>("intermediate_size", layers)?.unwrap_or_default(),
            false => vec![c.size("intermediate_size")?; layers],
        };
        let usual = || (0..layers).map(|layer| if layer < 10 && layers > 10 { 0.95 } else { 0.0 }).collect();
        let sparsities: Vec<f64> = c.per_layer("activation_sparsity_pattern", layers)?.unwrap_or_else(usual);
        let owners = layers.saturating_sub(c.get("num_kv_shared_layers")?);

        let layer = |index: usize| {
            let (span, sparsity) = (spans[index], sparsities[index]);
            if sparsity >= 1.0 {
                return Err(Error::invalid(format!(
                    "`activation_sparsity_pattern` has {sparsity}, which leaves nothing"
                )));
            }
            let Some(owner) = spans[..owners].iter().rposition(|other| *other == span) else {
                return Err(Error::invalid(format!(
                    "`num_kv_shared_layers` leaves layer {index} no earlier layer of its type"
                )));
            };
            Ok(Self {
                span,
                mlp_width: c.clone().with("intermediate_size", widths[index]).size("intermediate_size")?,
                deviations: (sparsity > 0.0).then(|| sparsity::deviations(sparsity)),
                borrows: (index >= owners).then_some(owner),
            })
        };
        (0..layers).map(layer).collect()
    }
}

impl Gemma3n {
    /// From planes to planes. `input` is this layer's embedding, and `caches` holds those of the earlier layers.
    pub(super) fn layer(
        &self,
        s: &Scope,
        layer: &Layer,
        planes: &Tensor,
        input: &Tensor,
        caches: &mut Vec<KeyValues>,
    ) -> Tensor {
        let norm = |name, x: &Tensor| Norm::Rms(self.eps).apply(&s.at(name), x);
        let linear = |name, out, x: &Tensor| Linear::plain(out).apply(&s.at(name), x);
        let (altup, hidden) = (s.at("altup"), self.decoder.hidden);

        let predictions = self.altup.predict(&altup, planes);
        let h = predictions.pick(2, self.altup.active);
        let normed = norm("input_layernorm", &h);
        let laurel = s.at("laurel").module(&normed, |x| {
            let low_rank =
                linear("laurel.linear_right", hidden, &linear("laurel.linear_left", self.laurel_rank, &x));
            x + norm("laurel.post_laurel_norm", &low_rank)
        });
        let attended = self.attend(&s.at("self_attn"), layer, &normed, caches);
        let h = s.tap("attended", (h + norm("post_attention_layernorm", &attended) + laurel) * FRAC_1_SQRT_2);
        let fed = self.mlp(&s.at("mlp"), layer, &norm("pre_feedforward_layernorm", &h));
        let h = s.tap("fed", h + norm("post_feedforward_layernorm", &fed));
        let corrected = self.altup.correct(&altup, &predictions, &h);

        let mut active = corrected.pick(2, self.altup.active);
        if self.altup.scales_output {
            active = active * altup.weight("correct_output_scale", &[hidden]).value();
        }
        let gate = self
            .activation
            .apply_module(&s.at("act_fn"), &linear("per_layer_input_gate", input.size(-1), &active));
        let injection =
            norm("post_per_layer_input_norm", &linear("per_layer_projection", hidden, &(gate * input)));
        Tensor::concat(
            &[corrected.slice(2, 0..1), corrected.slice(2, 1..planes.size(2)) + injection.unsqueeze(2)],
            2,
        )
    }

    fn attend(&self, s: &Scope, layer: &Layer, x: &Tensor, caches: &mut Vec<KeyValues>) -> Tensor {
        let (attention, rope) = (&self.attention, self.ropes.of(layer.span));
        let heads = |part: &str, count, norm: Norm| {
            norm.apply(
                &s.at(format!("{part}_norm")),
                &attention.project_heads(&s.at(format!("{part}_proj")), x, count),
            )
        };
        let q = rope.rotate(&s.at("q_rope"), &heads("q", attention.heads, Norm::Rms(self.eps)));
        let cache = layer.borrows.map(|owner| caches[owner].shared_with(s)).unwrap_or_else(|| {
            let k = rope.rotate(&s.at("k_rope"), &heads("k", attention.kv_heads, Norm::Rms(self.eps)));
            KeyValues::cache(s, &k, &heads("v", attention.kv_heads, Norm::RmsUnscaled(self.eps)))
        });
        let context = attention.attend(s, &q, &cache, layer.span);
        caches.push(cache);
        Linear { out: x.size(-1), bias: attention.out_bias }.apply(&s.at("o_proj"), &context)
    }

    fn mlp(&self, s: &Scope, layer: &Layer, x: &Tensor) -> Tensor {
        let linear = |name, out, x: &Tensor| Linear::plain(out).apply(&s.at(name), x);
        let gate = linear("gate_proj", layer.mlp_width, x);
        let gate =
            layer.deviations.map_or(gate.clone(), |deviations| sparsity::above_cutoff(s, &gate, deviations));
        let activated = self.activation.apply_module(&s.at("act_fn"), &gate);
        linear("down_proj", x.size(-1), &(activated * linear("up_proj", layer.mlp_width, x)))
    }
}
