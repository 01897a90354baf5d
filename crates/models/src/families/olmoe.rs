//! OLMoE (Muennighoff et al., 2024): pre-norm layers with a mixture of experts, and norms on the
//! queries and keys of all heads together.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, Experts, Norm, Qkv, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["olmoe"],
    defaults: || {
        json!({
            "vocab_size": 50304, "hidden_size": 2048, "intermediate_size": 2048, "num_hidden_layers": 16,
            "num_attention_heads": 16, "max_position_embeddings": 4096, "hidden_act": "silu",
            "rms_norm_eps": 1e-5, "num_experts": 64, "num_experts_per_tok": 8,
        })
    },
    read,
};

struct Olmoe {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    /// The largest magnitude of a query, key or value.
    clip: Option<f64>,
    rope: Rope,
    mixture: Experts,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("num_experts", "num_local_experts");
    let decoder = Decoder::read(c)?.without_window(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    c.refuse_unless("head_dim", decoder.hidden / attention.heads)?;
    Ok(Box::new(Olmoe {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        clip: c.optional_positive("clip_qkv")?,
        rope: Rope::read(c, attention.head_dim)?,
        mixture: Experts::read(c, "num_experts", "intermediate_size")?,
    }))
}

impl Model for Olmoe {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let Qkv { q, k, v } = self.attention.project(s, x).norm_across_heads(s, self.norm);
                let [q, k, v] = [q, k, v].map(|x| self.clip.map_or(x.clone(), |clip| x.clamp(-clip, clip)));
                self.attention.finish(
                    s,
                    Qkv { q, k, v }.rotate(s, &self.rope),
                    Span::Full,
                    self.decoder.hidden,
                )
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mixture.apply(s, x))
        })
    }
}
