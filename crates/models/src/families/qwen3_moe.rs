//! Qwen3-MoE (Yang et al., 2025): Qwen3's attention, with a mixture of small experts and no shared one.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, FeedForward, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen3_moe"],
    defaults: || {
        json!({
            "vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 6144, "num_hidden_layers": 24,
            "num_attention_heads": 32, "num_key_value_heads": 4, "max_position_embeddings": 32768,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "sliding_window": 4096, "num_experts": 128,
            "num_experts_per_tok": 8, "decoder_sparse_step": 1, "moe_intermediate_size": 768,
        })
    },
    read,
};

struct Qwen3Moe {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    span: Span,
    rope: Rope,
    blocks: Vec<FeedForward>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("num_experts", "num_local_experts");
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    Ok(Box::new(Qwen3Moe {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        span: Span::read_uniform(c, decoder.layers, Span::switched_window(c)?)?,
        rope: Rope::read(c, attention.head_dim)?,
        blocks: FeedForward::read_layers(c, decoder.layers)?,
    }))
}

impl Model for Qwen3Moe {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x).norm_each_head(s, self.norm).rotate(s, &self.rope);
                self.attention.finish(s, qkv, self.span, self.decoder.hidden)
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.blocks[layer].apply(s, x))
        })
    }
}
