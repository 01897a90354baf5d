//! DeepSeek-V3.2 (DeepSeek-AI, 2025): DeepSeek-V3, with an indexer that picks the keys of each query.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Decoder, DraftLayers, Indexer, LatentAttention, Norm, SigmoidFeedForward, pre_norm_layer,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["deepseek_v32"],
    defaults: || {
        json!({
            "vocab_size": 129280, "hidden_size": 7168, "intermediate_size": 18432, "num_hidden_layers": 61,
            "num_attention_heads": 128, "num_key_value_heads": 128, "max_position_embeddings": 163840,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "q_lora_rank": 1536, "kv_lora_rank": 512,
            "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128, "index_n_heads": 64,
            "index_head_dim": 128, "index_topk": 2048, "first_k_dense_replace": 3, "n_routed_experts": 256,
            "n_shared_experts": 1, "moe_intermediate_size": 2048, "num_experts_per_tok": 8, "n_group": 8,
            "topk_group": 4, "norm_topk_prob": true, "routed_scaling_factor": 2.5,
        })
    },
    read,
};

struct DeepseekV32 {
    decoder: Decoder,
    norm: Norm,
    attention: LatentAttention,
    indexer: Indexer,
    blocks: Vec<SigmoidFeedForward>,
    drafts: DraftLayers,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // The indexer needs low-rank queries, so a null rank means the default.
    let c = &c.clone().with("q_lora_rank", c.size("q_lora_rank")?).aliased("n_routed_experts", "num_experts");
    // transformers overlooks these keys, but other engines go by them.
    c.refuse_unless("mlp_bias", false)?;
    c.refuse_unless("rope_interleave", true)?;
    c.refuse_unless("indexer_rope_interleave", false)?;
    let decoder = Decoder::read(c)?.without_window(c)?;
    Ok(Box::new(DeepseekV32 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention: LatentAttention::read(c)?.with_rope(c, true)?,
        indexer: Indexer::read(c, decoder.layers)?,
        blocks: SigmoidFeedForward::read_listed(c, decoder.layers, c.get("first_k_dense_replace")?)?,
        drafts: DraftLayers::read(c, &decoder)?,
    }))
}

impl Model for DeepseekV32 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let query_source = self.attention.query_source(s, x);
                let chosen = self.indexer.choose(&s.at("indexer"), x, &query_source);
                self.attention.attend(s, x, &query_source, chosen)
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.blocks[layer].apply(s, x))
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        self.drafts.unless_inside(stored)
    }
}
