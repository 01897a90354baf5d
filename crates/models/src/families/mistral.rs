//! Mistral (Jiang et al., 2023): Llama's layer, with one sliding window on every layer.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["mistral"],
    defaults: || {
        json!({
            "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 131072,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "sliding_window": 4096,
        })
    },
    read,
};

struct Mistral {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    span: Span,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (decoder, attention) = (Decoder::read(c)?, Attention::read(c)?);
    Ok(Box::new(Mistral {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        span: Span::read_uniform(c, decoder.layers, c.optional_size("sliding_window")?)?,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Mistral {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, self.span);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
