//! Qwen2-MoE (Yang et al., 2024): Qwen2 with a mixture of small experts, beside a shared one that has a
//! gate of its own.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, FeedForward, GatedSharedExpert, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen2_moe"],
    defaults: || {
        json!({
            "vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 5632, "num_hidden_layers": 24,
            "num_attention_heads": 16, "num_key_value_heads": 16, "max_position_embeddings": 32768,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "qkv_bias": true, "sliding_window": 4096,
            "max_window_layers": 28, "num_experts": 60, "num_experts_per_tok": 4, "decoder_sparse_step": 1,
            "moe_intermediate_size": 1408, "shared_expert_intermediate_size": 5632,
        })
    },
    read,
};

struct Qwen2Moe {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    blocks: Vec<FeedForward>,
    shared: GatedSharedExpert,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention { qkv_bias: c.flag("qkv_bias")?, ..Attention::read(c)? };
    let (window, window_layers) = (Span::switched_window(c)?, c.get::<usize>("max_window_layers")?);
    let slides = |layer| window.is_some() && layer % 2 == 0 && layer < window_layers;
    Ok(Box::new(Qwen2Moe {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_layers(c, decoder.layers, window, slides)?,
        rope: Rope::read(c, attention.head_dim)?,
        blocks: FeedForward::read_layers(c, decoder.layers)?,
        shared: GatedSharedExpert::read(c)?,
    }))
}

impl Model for Qwen2Moe {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, self.spans[layer]);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.shared.beside(&self.blocks[layer], s, x))
        })
    }
}
