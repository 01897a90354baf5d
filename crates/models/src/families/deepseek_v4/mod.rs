//! DeepSeek-V4 (DeepSeek-AI, 2026): several residual streams, attention to a window and to pooled blocks
//! of the whole past, and a mixture whose first layers look their experts up by token.

mod attention;
mod compressor;
mod mixture;
mod names;
mod rope;
mod streams;

use hlo::Tensor;
use serde_json::json;

use self::attention::Attention;
use self::mixture::Mixture;
use self::streams::Streams;
use crate::blocks::{Decoder, Norm};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["deepseek_v4"],
    defaults: || {
        json!({
            "vocab_size": 129280, "hidden_size": 4096, "moe_intermediate_size": 2048, "num_hidden_layers": 43,
            "num_attention_heads": 64, "head_dim": 512, "q_lora_rank": 1024, "o_groups": 8, "o_lora_rank": 1024,
            "max_position_embeddings": 1048576, "rope_theta": 10000.0, "compress_rope_theta": 160000.0,
            "sliding_window": 128, "index_n_heads": 64, "index_head_dim": 128, "index_topk": 512,
            "hc_mult": 4, "hc_sinkhorn_iters": 20, "hc_eps": 1e-6, "hidden_act": "silu", "rms_norm_eps": 1e-6,
            "n_routed_experts": 256, "num_experts_per_tok": 6, "scoring_func": "sqrtsoftplus",
            "routed_scaling_factor": 1.5, "swiglu_limit": 10.0,
        })
    },
    read,
};

struct DeepseekV4 {
    decoder: Decoder,
    norm: Norm,
    streams: Streams,
    attentions: Vec<Attention>,
    mixtures: Vec<Mixture>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    Ok(Box::new(DeepseekV4 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        streams: Streams::read(c)?,
        attentions: Attention::read_layers(c, decoder.layers)?,
        mixtures: Mixture::read_layers(c, &decoder)?,
    }))
}

impl Model for DeepseekV4 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let embedding = s.at(self.embedding());
        let table = self.decoder.table(&embedding);
        let h = self.streams.spread(&embedding.tap("out", table.rows(&s.tokens())));
        let h = self.decoder.stack(&s.at("model.layers"), h, |s, layer, h| {
            let h = self.streams.around(&s.at("attn_hc"), &h, |x| {
                let x = self.norm.apply(&s.at("input_layernorm"), x);
                self.attentions[layer].apply(&s.at("self_attn"), &x)
            });
            self.streams.around(&s.at("ffn_hc"), &h, |x| {
                let x = self.norm.apply(&s.at("post_attention_layernorm"), x);
                self.mixtures[layer].apply(&s.at("mlp"), &x)
            })
        });
        let h = self.streams.join(&s.at("model.hc_head"), &h);
        self.decoder.head(s, &table, &self.norm.apply(&s.at("model.norm"), &h))
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        names::in_transformers(stored)
    }
}
