//! SmolLM3 (Bakouch et al., 2025): Llama with no positions in every fourth layer, which may slide
//! instead.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["smollm3"],
    defaults: || {
        json!({
            "vocab_size": 128256, "hidden_size": 2048, "intermediate_size": 11008, "num_hidden_layers": 36,
            "num_attention_heads": 16, "num_key_value_heads": 4, "max_position_embeddings": 32768,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "tie_word_embeddings": true, "rope_theta": 2e6,
            "no_rope_layer_interval": 4,
        })
    },
    read,
};

struct SmolLm3 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    rotates: Vec<bool>,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    let rotates = Rope::read_rotating_layers(c, decoder.layers)?;
    // `use_sliding_window` only fills in `layer_types`. A list that is given slides without it.
    let slides = Span::switched_window(c)?.is_some();
    let window = c.optional_size("sliding_window")?;
    Ok(Box::new(SmolLm3 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_layers(c, decoder.layers, window, |layer| slides && !rotates[layer])?,
        rope: Rope::read(c, attention.head_dim)?,
        rotates,
        mlp: GatedMlp { bias: c.flag("mlp_bias")?, ..GatedMlp::read(c, "hidden_act")? },
    }))
}

impl Model for SmolLm3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x);
                let qkv = if self.rotates[layer] { qkv.rotate(s, &self.rope) } else { qkv };
                self.attention.finish(s, qkv, self.spans[layer], self.decoder.hidden)
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
