//! Command R (Cohere, 2024): attention and the MLP side by side after one layer norm, RoPE on
//! neighbouring channels, and scaled logits.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, parallel_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["cohere"],
    defaults: || {
        json!({
            "vocab_size": 256000, "hidden_size": 8192, "intermediate_size": 22528, "num_hidden_layers": 40,
            "num_attention_heads": 64, "max_position_embeddings": 8192, "hidden_act": "silu",
            "layer_norm_eps": 1e-5, "logit_scale": 0.0625, "tie_word_embeddings": true, "rope_theta": 5e5,
        })
    },
    read,
};

struct Cohere {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    qk_norm: bool,
    rope: Rope,
    mlp: GatedMlp,
    logit_scale: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    Ok(Box::new(Cohere {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::LayerUnbiased(c.positive("layer_norm_eps")?),
        attention,
        qk_norm: c.flag("use_qk_norm")?,
        rope: Rope::read(c, attention.head_dim)?.pairing_neighbours(),
        mlp: GatedMlp::read(c, "hidden_act")?,
        logit_scale: c.positive("logit_scale")?,
    }))
}

impl Model for Cohere {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let logits = self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let mut qkv = self.attention.project(s, x);
                if self.qk_norm {
                    qkv = qkv.through(s, "norm", |s, x| self.norm.apply_weighted(s, x, &x.shape()[2..]));
                }
                self.attention.finish(s, qkv.rotate(s, &self.rope), Span::Full, self.decoder.hidden)
            };
            parallel_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        });
        logits * self.logit_scale
    }
}
