//! Olmo 3 (Team Olmo, 2025): OLMo 2 with three sliding layers to each full one, and RoPE scaling on the
//! full ones only.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, RopeBySpan, Span, post_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["olmo3"],
    defaults: || {
        json!({
            "vocab_size": 50304, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
            "num_attention_heads": 32, "max_position_embeddings": 2048, "hidden_act": "silu",
            "rms_norm_eps": 1e-5, "sliding_window": 4096, "rope_theta": 5e5,
        })
    },
    read,
};

struct Olmo3 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    ropes: RopeBySpan,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    // In transformers, `rope_theta` reaches only the full layers. The others keep its default.
    let ropes = RopeBySpan::read(&c.clone().with("rope_local_base_freq", 5e5), attention.head_dim)?;
    Ok(Box::new(Olmo3 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_periodic(c, decoder.layers, 4)?,
        ropes,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Olmo3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let span = self.spans[layer];
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self
                    .attention
                    .project(s, x)
                    .norm_across_heads(s, self.norm)
                    .rotate(s, self.ropes.of(span));
                self.attention.finish(s, qkv, span, self.decoder.hidden)
            };
            post_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
