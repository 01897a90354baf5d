//! Qwen2 (Yang et al., 2024): Llama's layer with biased queries, keys and values, and an optional
//! sliding window on the later layers.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen2"],
    defaults: || {
        json!({
            "vocab_size": 151936, "hidden_size": 4096, "intermediate_size": 22016, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 32, "hidden_act": "silu", "rms_norm_eps": 1e-6,
            "max_position_embeddings": 32768, "sliding_window": 4096, "max_window_layers": 28,
        })
    },
    read,
};

struct Qwen2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention { qkv_bias: true, ..Attention::read(c)? };
    let window = Span::switched_window(c)?;
    let full_layers: usize = c.get("max_window_layers")?;
    Ok(Box::new(Qwen2 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_layers(c, decoder.layers, window, |layer| {
            window.is_some() && layer >= full_layers
        })?,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Qwen2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, self.spans[layer]);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
