//! Qwen3.5-MoE's text model (Qwen Team, 2026): Qwen3.5 with a mixture of experts and a shared one in every
//! layer.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, DeltaHybrid, DeltaProjections, Experts, FeedForward, GatedSharedExpert};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen3_5_moe_text", "qwen3_5_moe"],
    defaults: || {
        json!({
            "vocab_size": 248320, "hidden_size": 2048, "num_hidden_layers": 40, "num_attention_heads": 16,
            "num_key_value_heads": 2, "max_position_embeddings": 32768, "hidden_act": "silu",
            "head_dim": 256, "rms_norm_eps": 1e-6, "partial_rotary_factor": 0.25,
            "full_attention_interval": 4, "linear_conv_kernel_dim": 4, "linear_key_head_dim": 128,
            "linear_value_head_dim": 128, "linear_num_key_heads": 16, "linear_num_value_heads": 32,
            "num_experts": 256, "num_experts_per_tok": 8, "moe_intermediate_size": 512,
            "shared_expert_intermediate_size": 512,
        })
    },
    read,
};

struct Qwen35Moe {
    hybrid: DeltaHybrid,
    block: FeedForward,
    shared: GatedSharedExpert,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // transformers renormalises in every layer whatever these say, and other engines do not.
    c.refuse_unless("norm_topk_prob", true)?;
    c.refuse_unless("mlp_only_layers", json!([]))?;
    c.refuse_unless("decoder_sparse_step", 1)?;
    let c = &c.clone().with("norm_topk_prob", true);
    Ok(Box::new(Qwen35Moe {
        hybrid: DeltaHybrid::read(c, DeltaProjections::Apart)?,
        block: FeedForward::Sparse(Experts::read(c, "num_experts", "moe_intermediate_size")?),
        shared: GatedSharedExpert::read(c)?,
    }))
}

impl Model for Qwen35Moe {
    fn decoder(&self) -> &Decoder {
        &self.hybrid.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.hybrid.run(s, |s, _, x| self.shared.beside(&self.block, s, x))
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        DeltaHybrid::tensor_name(stored)
    }
}
