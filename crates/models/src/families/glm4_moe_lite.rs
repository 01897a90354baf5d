//! GLM-4.7-Flash (Z.ai, 2026): DeepSeek-V3's layers, with a list that says which of them are dense.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, DraftLayers, LatentAttention, Norm, SigmoidFeedForward, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["glm4_moe_lite"],
    defaults: || {
        json!({
            "vocab_size": 154880, "hidden_size": 2048, "intermediate_size": 10240, "num_hidden_layers": 47,
            "num_attention_heads": 20, "num_key_value_heads": 20, "max_position_embeddings": 202752,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "q_lora_rank": 768, "kv_lora_rank": 512,
            "qk_nope_head_dim": 192, "qk_rope_head_dim": 64, "v_head_dim": 256, "rope_interleave": true,
            "n_routed_experts": 64, "n_shared_experts": 1, "moe_intermediate_size": 1536,
            "num_experts_per_tok": 4, "n_group": 1, "topk_group": 1, "norm_topk_prob": true,
            "routed_scaling_factor": 1.8,
        })
    },
    read,
};

struct Glm4MoeLite {
    decoder: Decoder,
    norm: Norm,
    attention: LatentAttention,
    blocks: Vec<SigmoidFeedForward>,
    drafts: DraftLayers,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("qk_rope_head_dim", "head_dim");
    // transformers overlooks this key, but other engines go by it.
    if c.optional::<Vec<String>>("mlp_layer_types")?.is_none() {
        c.refuse_unless("first_k_dense_replace", 1)?;
    }
    let decoder = Decoder::read(c)?.without_window(c)?;
    Ok(Box::new(Glm4MoeLite {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention: LatentAttention::read(c)?.with_rope(c, c.flag("rope_interleave")?)?,
        blocks: SigmoidFeedForward::read_listed(c, decoder.layers, 1)?,
        drafts: DraftLayers::read(c, &decoder)?,
    }))
}

impl Model for Glm4MoeLite {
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
