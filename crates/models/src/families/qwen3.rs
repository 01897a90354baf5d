//! Qwen3 (Yang et al., 2025): Qwen2 with a norm on each head's queries and keys in place of their
//! biases.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen3"],
    defaults: || {
        json!({
            "vocab_size": 151936, "hidden_size": 4096, "intermediate_size": 22016, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 32, "max_position_embeddings": 32768,
            "hidden_act": "silu", "head_dim": 128, "rms_norm_eps": 1e-6, "sliding_window": 4096,
            "max_window_layers": 28,
        })
    },
    read,
};

struct Qwen3 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    let (window, full_layers) = (Span::switched_window(c)?, c.get::<usize>("max_window_layers")?);
    let slides = |layer| window.is_some() && layer >= full_layers;
    Ok(Box::new(Qwen3 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_layers(c, decoder.layers, window, slides)?,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Qwen3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x).norm_each_head(s, self.norm).rotate(s, &self.rope);
                self.attention.finish(s, qkv, self.spans[layer], self.decoder.hidden)
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
