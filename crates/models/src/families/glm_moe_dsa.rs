//! GLM-5 (GLM-5 Team, 2026): DeepSeek-V3.2's layers. The indexer's RoPE pairs neighbours, and a layer may
//! have no indexer and take the keys that the last one chose.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Decoder, DraftLayers, Indexer, IndexerType, LatentAttention, Norm, SigmoidFeedForward, Span,
    pre_norm_layer,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["glm_moe_dsa"],
    defaults: || {
        json!({
            "vocab_size": 154880, "hidden_size": 6144, "intermediate_size": 12288, "num_hidden_layers": 78,
            "num_attention_heads": 64, "num_key_value_heads": 64, "max_position_embeddings": 202752,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "q_lora_rank": 2048, "kv_lora_rank": 512,
            "qk_nope_head_dim": 192, "qk_rope_head_dim": 64, "v_head_dim": 256, "index_n_heads": 32,
            "index_head_dim": 128, "index_topk": 2048, "index_topk_freq": 1, "index_skip_topk_offset": 2,
            "first_k_dense_replace": 3, "n_routed_experts": 256, "n_shared_experts": 1,
            "moe_intermediate_size": 2048, "num_experts_per_tok": 8, "n_group": 1, "topk_group": 1,
            "norm_topk_prob": true, "routed_scaling_factor": 2.5,
        })
    },
    read,
};

struct GlmMoeDsa {
    decoder: Decoder,
    norm: Norm,
    attention: LatentAttention,
    indexer: Indexer,
    indexer_types: Vec<IndexerType>,
    blocks: Vec<SigmoidFeedForward>,
    drafts: DraftLayers,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // The indexer needs low-rank queries, so a null rank means the default.
    let c = &c.clone().with("q_lora_rank", c.size("q_lora_rank")?).aliased("n_routed_experts", "num_experts");
    // transformers overlooks these keys, but other engines go by them.
    c.refuse_unless("mlp_bias", false)?;
    c.refuse_unless("rope_interleave", true)?;
    c.refuse_unless("indexer_rope_interleave", true)?;
    let decoder = Decoder::read(c)?.without_window(c)?;
    Ok(Box::new(GlmMoeDsa {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention: LatentAttention::read(c)?.with_rope(c, true)?,
        indexer: Indexer::read(c, decoder.layers)?.pairing_neighbours(),
        indexer_types: IndexerType::read_layers(c, decoder.layers)?,
        blocks: SigmoidFeedForward::read_listed(c, decoder.layers, c.get("first_k_dense_replace")?)?,
        drafts: DraftLayers::read(c, &decoder)?,
    }))
}

impl Model for GlmMoeDsa {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let mut chosen = Span::Full.mask(s);
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let query_source = self.attention.query_source(s, x);
                if self.indexer_types[layer] == IndexerType::Full {
                    chosen = self.indexer.choose(&s.at("indexer"), x, &query_source);
                }
                self.attention.attend(s, x, &query_source, chosen.clone())
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.blocks[layer].apply(s, x))
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        self.drafts.unless_inside(stored)
    }
}
