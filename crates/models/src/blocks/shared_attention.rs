//! Attention with a norm on each head of the queries, keys and values, whose last layers use the keys and
//! values of earlier ones.

use hlo::Tensor;

use super::{Attention, KeyValues, Norm, Rope, Span};
use crate::{Config, Error, Result, Scope};

/// One layer's attention.
#[derive(Clone, Copy, Debug)]
pub struct SharedAttention {
    /// Its heads.
    pub heads: Attention,
    /// How far back it sees.
    pub span: Span,
    /// The epsilon of its norms.
    pub eps: f64,
    /// Whether `k_proj` gives the values too, and there is no `v_proj`.
    pub values_from_keys: bool,
    /// The earlier layer whose keys and values it attends to, if it has none of its own.
    pub borrows: Option<usize>,
}

impl SharedAttention {
    /// That of each layer with these spans. Each of the last `num_kv_shared_layers` borrows from the last
    /// layer before those that has its span.
    pub fn read_layers(config: &Config, spans: &[Span], heads: Attention, eps: f64) -> Result<Vec<Self>> {
        let owners = spans.len().saturating_sub(config.get("num_kv_shared_layers")?);
        let mut layers = Vec::new();
        for (index, &span) in spans.iter().enumerate() {
            let Some(owner) = spans[..owners].iter().rposition(|other| *other == span) else {
                let key = config.name("num_kv_shared_layers");
                return Err(Error::invalid(format!(
                    "{key} leaves layer {index} no earlier layer of its type"
                )));
            };
            let borrows = (index >= owners).then_some(owner);
            layers.push(Self { heads, span, eps, values_from_keys: false, borrows });
        }
        Ok(layers)
    }

    /// Whether a tensor is for the keys or values of a layer that borrows those. Checkpoints often store such.
    pub fn is_spare(layers: &[Self], name: &str) -> bool {
        let inside = name.strip_prefix("model.layers.").and_then(|rest| rest.split_once(".self_attn."));
        let Some((index, tensor)) = inside else { return false };
        let layer = index.parse().ok().and_then(|index: usize| layers.get(index));
        layer.is_some_and(|layer| layer.borrows.is_some())
            && ["k_proj.", "v_proj.", "k_norm."].iter().any(|part| tensor.starts_with(part))
    }

    /// `[batch, seq, hidden]` to the same. `caches` holds those of the earlier layers, and gains this one's.
    pub fn apply(&self, s: &Scope, x: &Tensor, rope: &Rope, caches: &mut Vec<KeyValues>) -> Tensor {
        let q = self.heads.project_heads(&s.at("q_proj"), x, self.heads.heads);
        let q = rope.rotate(&s.at("q_rope"), &Norm::Rms(self.eps).apply(&s.at("q_norm"), &q));
        let cache = match self.borrows {
            Some(owner) => caches[owner].shared_with(s),
            None => self.own_cache(s, x, rope),
        };
        let context = self.heads.attend(s, &q, &cache, self.span);
        caches.push(cache);
        self.heads.project_out(s, &context, x.size(-1))
    }

    fn own_cache(&self, s: &Scope, x: &Tensor, rope: &Rope) -> KeyValues {
        let project = |name| self.heads.project_heads(&s.at(name), x, self.heads.kv_heads);
        let projected = project("k_proj");
        let k = rope.rotate(&s.at("k_rope"), &Norm::Rms(self.eps).apply(&s.at("k_norm"), &projected));
        let v = if self.values_from_keys { projected } else { project("v_proj") };
        KeyValues::cache(s, &k, &Norm::RmsUnscaled(self.eps).apply(&s.at("v_norm"), &v))
    }
}
