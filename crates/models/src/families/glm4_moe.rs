//! GLM-4.5 (GLM-4.5 Team, 2025): grouped-query attention with RoPE on a part of each head, and
//! DeepSeek-V3's mixture.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, DraftLayers, Norm, Rope, SigmoidFeedForward, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["glm4_moe"],
    defaults: || {
        json!({
            "vocab_size": 151552, "hidden_size": 4096, "intermediate_size": 10944, "num_hidden_layers": 46,
            "num_attention_heads": 96, "num_key_value_heads": 8, "max_position_embeddings": 131072,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "partial_rotary_factor": 0.5,
            "first_k_dense_replace": 1, "n_routed_experts": 128, "n_shared_experts": 1,
            "moe_intermediate_size": 1408, "num_experts_per_tok": 8, "n_group": 1, "topk_group": 1,
            "norm_topk_prob": true, "routed_scaling_factor": 1.0, "num_nextn_predict_layers": 1,
        })
    },
    read,
};

struct Glm4Moe {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    qk_norm: bool,
    rope: Rope,
    blocks: Vec<SigmoidFeedForward>,
    drafts: DraftLayers,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?.without_window(c)?;
    let attention = Attention { qkv_bias: c.flag("attention_bias")?, ..Attention::read(c)? };
    Ok(Box::new(Glm4Moe {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        qk_norm: c.flag("use_qk_norm")?,
        rope: Rope::partial(&Rope::parameters(c)?, attention.head_dim)?,
        blocks: SigmoidFeedForward::read_layers(c, decoder.layers, c.get("first_k_dense_replace")?)?,
        drafts: DraftLayers::read(c, &decoder)?,
    }))
}

impl Model for Glm4Moe {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let mut qkv = self.attention.project(s, x);
                if self.qk_norm {
                    qkv = qkv.norm_each_head(s, self.norm);
                }
                self.attention.finish(s, qkv.rotate(s, &self.rope), Span::Full, self.decoder.hidden)
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.blocks[layer].apply(s, x))
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        self.drafts.unless_inside(stored)
    }
}
