//! Command R7B (Cohere, 2024): Command R with three sliding layers to each full one. The full ones have
//! no positions.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, parallel_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["cohere2"],
    defaults: || {
        json!({
            "vocab_size": 256000, "hidden_size": 8192, "intermediate_size": 22528, "num_hidden_layers": 40,
            "num_attention_heads": 64, "max_position_embeddings": 8192, "hidden_act": "silu",
            "layer_norm_eps": 1e-5, "logit_scale": 0.0625, "tie_word_embeddings": true,
            "sliding_window": 4096, "sliding_window_pattern": 4,
        })
    },
    read,
};

struct Cohere2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    mlp: GatedMlp,
    logit_scale: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    Ok(Box::new(Cohere2 {
        decoder,
        norm: Norm::LayerUnbiased(c.positive("layer_norm_eps")?),
        attention,
        spans: Span::read_periodic(c, decoder.layers, c.size("sliding_window_pattern")?)?,
        rope: Rope::read(c, attention.head_dim)?.pairing_neighbours(),
        mlp: GatedMlp::read(c, "hidden_act")?,
        logit_scale: c.positive("logit_scale")?,
    }))
}

impl Model for Cohere2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let logits = self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let (qkv, span) = (self.attention.project(s, x), self.spans[layer]);
                let qkv = if span == Span::Full { qkv } else { qkv.rotate(s, &self.rope) };
                self.attention.finish(s, qkv, span, self.decoder.hidden)
            };
            parallel_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        });
        logits * self.logit_scale
    }
}
