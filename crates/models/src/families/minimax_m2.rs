//! MiniMax-M2 (MiniMax, 2025): norms on the queries and keys of all heads together, RoPE on a part of each
//! head, and in every layer a mixture with a sigmoid router.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Attention, Decoder, ExpertMlps, Norm, Rope, SigmoidRouter, Span, pre_norm_layer, read_counts, renamed,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["minimax_m2"],
    defaults: || {
        json!({
            "vocab_size": 200064, "hidden_size": 3072, "intermediate_size": 1536, "num_hidden_layers": 62,
            "num_attention_heads": 48, "num_key_value_heads": 8, "head_dim": 128,
            "max_position_embeddings": 196608, "hidden_act": "silu", "rms_norm_eps": 1e-6, "rope_theta": 5e6,
            "num_local_experts": 256, "num_experts_per_tok": 8,
        })
    },
    read,
};

struct MinimaxM2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    rope: Rope,
    router: SigmoidRouter,
    experts: ExpertMlps,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("num_local_experts", "num_experts");
    // transformers overlooks these keys, but the model's own code and other engines go by them.
    c.refuse_unless("scoring_func", "sigmoid")?;
    c.refuse_unless("use_routing_bias", true)?;
    c.refuse_unless("use_qk_norm", true)?;
    c.refuse_unless("qk_norm_type", "per_layer")?;
    c.refuse_unless("shared_intermediate_size", 0)?;
    let attention = Attention::read(c)?;
    let share = c.optional_size("rotary_dim")?.map(|rotated| rotated as f64 / attention.head_dim as f64);
    let rope = Rope::parameters(&c.clone().or(json!({"partial_rotary_factor": share})))?;
    let (count, chosen) = read_counts(c, "num_local_experts", "num_experts_per_tok")?;
    Ok(Box::new(MinimaxM2 {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        rope: Rope::partial(&rope, attention.head_dim)?,
        router: SigmoidRouter { count, chosen, groups: 1, chosen_groups: 1, renormalise: true, scale: 1.0 },
        experts: ExpertMlps::read(c, "num_local_experts", "intermediate_size")?,
    }))
}

impl Model for MinimaxM2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x).norm_across_heads(s, self.norm).rotate(s, &self.rope);
                self.attention.finish(s, qkv, Span::Full, self.decoder.hidden)
            };
            let mixture =
                |s: &Scope, x: &Tensor| self.experts.apply(s, x, &self.router.choose(&s.at("gate"), x));
            pre_norm_layer(s, h, self.norm, attention, mixture)
        })
    }

    /// Checkpoints have Mixtral's names, and keep the router's bias beside the router.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        let renames = [
            (".block_sparse_moe.", ".mlp."),
            (".mlp.e_score_correction_bias", ".mlp.gate.e_score_correction_bias"),
            (".w1.", ".gate_proj."),
            (".w2.", ".down_proj."),
            (".w3.", ".up_proj."),
        ];
        Some(renamed(stored, &renames))
    }
}
