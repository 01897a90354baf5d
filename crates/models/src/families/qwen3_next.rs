//! Qwen3-Next (Qwen Team, 2025): three Gated DeltaNet layers to each one of gated attention, with
//! Qwen2-MoE's experts.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, DeltaHybrid, DeltaProjections, FeedForward, GatedSharedExpert};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen3_next"],
    defaults: || {
        json!({
            "vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 5632, "num_hidden_layers": 48,
            "num_attention_heads": 16, "num_key_value_heads": 2, "max_position_embeddings": 32768,
            "hidden_act": "silu", "head_dim": 256, "rms_norm_eps": 1e-6, "partial_rotary_factor": 0.25,
            "full_attention_interval": 4, "linear_conv_kernel_dim": 4, "linear_key_head_dim": 128,
            "linear_value_head_dim": 128, "linear_num_key_heads": 16, "linear_num_value_heads": 32,
            "num_experts": 512, "num_experts_per_tok": 10, "norm_topk_prob": true, "decoder_sparse_step": 1,
            "moe_intermediate_size": 512, "shared_expert_intermediate_size": 512,
        })
    },
    read,
};

struct Qwen3Next {
    hybrid: DeltaHybrid,
    blocks: Vec<FeedForward>,
    shared: GatedSharedExpert,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let hybrid = DeltaHybrid::read(c, DeltaProjections::ByKeyHead)?;
    let blocks = FeedForward::read_layers(c, hybrid.decoder.layers)?;
    Ok(Box::new(Qwen3Next { hybrid, blocks, shared: GatedSharedExpert::read(c)? }))
}

impl Model for Qwen3Next {
    fn decoder(&self) -> &Decoder {
        &self.hybrid.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.hybrid.run(s, |s, layer, x| self.shared.beside(&self.blocks[layer], s, x))
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        DeltaHybrid::tensor_name(stored)
    }
}
