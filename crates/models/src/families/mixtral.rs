//! Mixtral (Jiang et al., 2024): Mistral with a mixture of experts in place of each MLP.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, Experts, Norm, Rope, Span, pre_norm_layer, renamed};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["mixtral"],
    defaults: || {
        json!({
            "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 131072,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "rope_theta": 1e6, "num_local_experts": 8,
            "num_experts_per_tok": 2,
        })
    },
    read,
};

struct Mixtral {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    span: Span,
    rope: Rope,
    mixture: Experts,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("num_local_experts", "num_experts").with("norm_topk_prob", true);
    let (decoder, attention) = (Decoder::read(c)?, Attention::read(c)?);
    Ok(Box::new(Mixtral {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        span: Span::read_uniform(c, decoder.layers, c.optional_size("sliding_window")?)?,
        rope: Rope::read(c, attention.head_dim)?,
        mixture: Experts::read(c, "num_local_experts", "intermediate_size")?,
    }))
}

impl Model for Mixtral {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, self.span);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mixture.apply(s, x))
        })
    }

    /// Checkpoints keep the names of the first release, which transformers changes as it loads them.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        let renames = [
            (".block_sparse_moe.", ".mlp."),
            (".w1.", ".gate_proj."),
            (".w2.", ".down_proj."),
            (".w3.", ".up_proj."),
        ];
        Some(renamed(stored, &renames))
    }
}
