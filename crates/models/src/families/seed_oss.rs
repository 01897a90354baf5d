//! Seed-OSS (ByteDance Seed, 2025): Llama with biases on the queries, keys and values, and a switch of its
//! own for the output's.

use hlo::Tensor;
use serde_json::{Value, json};

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["seed_oss"],
    defaults: || {
        json!({
            "vocab_size": 155136, "hidden_size": 4096, "intermediate_size": 27648, "num_hidden_layers": 64,
            "num_attention_heads": 80, "num_key_value_heads": 8, "max_position_embeddings": 524288,
            "hidden_act": "silu", "head_dim": 128, "rms_norm_eps": 1e-6, "attention_bias": true,
        })
    },
    read,
};

struct SeedOss {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // Here a null does not give the default width, but heads that fill the residual stream.
    let c = &if c.is_null("head_dim") { c.clone().with("head_dim", Value::Null) } else { c.clone() };
    let attention = Attention {
        qkv_bias: c.flag("attention_bias")?,
        out_bias: c.flag("attention_out_bias")?,
        ..Attention::read(c)?
    };
    Ok(Box::new(SeedOss {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp { bias: c.flag("mlp_bias")?, ..GatedMlp::read(c, "hidden_act")? },
    }))
}

impl Model for SeedOss {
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
