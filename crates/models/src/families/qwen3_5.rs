//! Qwen3.5's text model (Qwen Team, 2026): three Gated DeltaNet layers to each one of gated attention. For
//! text, its multimodal RoPE is the plain one.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, DeltaHybrid, DeltaProjections, GatedMlp};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["qwen3_5_text", "qwen3_5"],
    defaults: || {
        json!({
            "vocab_size": 248320, "hidden_size": 4096, "intermediate_size": 12288, "num_hidden_layers": 32,
            "num_attention_heads": 16, "num_key_value_heads": 4, "max_position_embeddings": 32768,
            "hidden_act": "silu", "head_dim": 256, "rms_norm_eps": 1e-6, "partial_rotary_factor": 0.25,
            "full_attention_interval": 4, "linear_conv_kernel_dim": 4, "linear_key_head_dim": 128,
            "linear_value_head_dim": 128, "linear_num_key_heads": 16, "linear_num_value_heads": 32,
        })
    },
    read,
};

struct Qwen35 {
    hybrid: DeltaHybrid,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let hybrid = DeltaHybrid::read(c, DeltaProjections::Apart)?;
    Ok(Box::new(Qwen35 { hybrid, mlp: GatedMlp::read(c, "hidden_act")? }))
}

impl Model for Qwen35 {
    fn decoder(&self) -> &Decoder {
        &self.hybrid.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.hybrid.run(s, |s, _, x| self.mlp.apply(s, x))
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        DeltaHybrid::tensor_name(stored)
    }
}
