//! Llama (Touvron et al., 2023): pre-norm layers with RoPE, grouped-query attention and a gated MLP.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["llama"],
    defaults: || {
        json!({
            "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
            "num_attention_heads": 32, "hidden_act": "silu", "max_position_embeddings": 2048, "rms_norm_eps": 1e-6,
        })
    },
    read,
};

struct Llama {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    Ok(Box::new(Llama {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp { bias: c.flag("mlp_bias")?, ..GatedMlp::read(c, "hidden_act")? },
    }))
}

impl Model for Llama {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, Span::Full);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
