//! OLMo 2 (Team OLMo, 2024): norms after each block instead of before it, and on the queries and keys
//! of all heads together.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, post_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["olmo2"],
    defaults: || {
        json!({
            "vocab_size": 50304, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
            "num_attention_heads": 32, "max_position_embeddings": 2048, "hidden_act": "silu",
            "rms_norm_eps": 1e-5,
        })
    },
    read,
};

struct Olmo2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    Ok(Box::new(Olmo2 {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Olmo2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x).norm_across_heads(s, self.norm).rotate(s, &self.rope);
                self.attention.finish(s, qkv, Span::Full, self.decoder.hidden)
            };
            post_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
