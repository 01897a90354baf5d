//! DeepSeek-V3 (DeepSeek-AI, 2024): latent attention, and after some dense layers a mixture with a
//! grouped sigmoid router and shared experts.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, DraftLayers, LatentAttention, Norm, SigmoidFeedForward, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["deepseek_v3"],
    defaults: || {
        json!({
            "vocab_size": 129280, "hidden_size": 7168, "intermediate_size": 18432, "num_hidden_layers": 61,
            "num_attention_heads": 128, "num_key_value_heads": 128, "max_position_embeddings": 4096,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "q_lora_rank": 1536, "kv_lora_rank": 512,
            "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128, "rope_interleave": true,
            "first_k_dense_replace": 3, "n_routed_experts": 256, "n_shared_experts": 1,
            "moe_intermediate_size": 2048, "num_experts_per_tok": 8, "n_group": 8, "topk_group": 4,
            "norm_topk_prob": true, "routed_scaling_factor": 2.5, "num_nextn_predict_layers": 1,
        })
    },
    read,
};

struct DeepseekV3 {
    decoder: Decoder,
    norm: Norm,
    attention: LatentAttention,
    blocks: Vec<SigmoidFeedForward>,
    drafts: DraftLayers,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // Unlike most flags, these two are off if they are null.
    let is_interleaved = c.optional("rope_interleave")?.unwrap_or(false);
    let c = &c.clone().with("norm_topk_prob", c.optional("norm_topk_prob")?.unwrap_or(false));
    c.refuse_unless("head_dim", c.size("qk_rope_head_dim")?)?;
    let decoder = Decoder::read(c)?.without_window(c)?;
    Ok(Box::new(DeepseekV3 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention: LatentAttention::read(c)?.with_rope(c, is_interleaved)?,
        blocks: SigmoidFeedForward::read_layers(c, decoder.layers, c.get("first_k_dense_replace")?)?,
        drafts: DraftLayers::read(c, &decoder)?,
    }))
}

impl Model for DeepseekV3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.blocks[layer].apply(s, x))
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        self.drafts.unless_inside(stored)
    }
}
