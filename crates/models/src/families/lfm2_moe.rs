//! LFM2-MoE (Liquid AI, 2025): LFM2 with a mixture of experts in all but its first layers.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Activation, Choice, Decoder, ExpertMlps, Linear, ShortConvStack, corrected, read_counts, renamed,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["lfm2_moe"],
    defaults: || {
        json!({
            "vocab_size": 65536, "hidden_size": 2048, "intermediate_size": 7168, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 128000,
            "norm_eps": 1e-5, "rope_theta": 1e6, "tie_word_embeddings": true, "conv_L_cache": 3,
            "num_dense_layers": 2, "num_experts": 32, "num_experts_per_tok": 4, "moe_intermediate_size": 1792,
            "use_expert_bias": true, "norm_topk_prob": true, "routed_scaling_factor": 1.0,
        })
    },
    read,
};

struct Lfm2Moe {
    stack: ShortConvStack,
    dense_layers: usize,
    dense_width: usize,
    experts: ExpertMlps,
    chosen: usize,
    has_expert_bias: bool,
    renormalise: bool,
    routed_scale: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (count, chosen) = read_counts(c, "num_experts", "num_experts_per_tok")?;
    Ok(Box::new(Lfm2Moe {
        stack: ShortConvStack::read(c)?,
        dense_layers: c.get("num_dense_layers")?,
        dense_width: c.size("intermediate_size")?,
        experts: ExpertMlps { count, width: c.size("moe_intermediate_size")?, activation: Activation::Silu },
        chosen,
        has_expert_bias: c.flag("use_expert_bias")?,
        renormalise: c.flag("norm_topk_prob")?,
        routed_scale: c.positive("routed_scaling_factor")?,
    }))
}

impl Model for Lfm2Moe {
    fn decoder(&self) -> &Decoder {
        &self.stack.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.stack.run(s, |s, layer, x| {
            if layer < self.dense_layers {
                return ShortConvStack::mlp(s, x, self.dense_width);
            }
            self.experts.apply(s, x, &self.choose(s, x))
        })
    }

    /// Checkpoints number an expert's matrices as they do a dense MLP's.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        let renames = [(".w1.", ".gate_proj."), (".w2.", ".down_proj."), (".w3.", ".up_proj.")];
        Some(if stored.contains(".experts.") { renamed(stored, &renames) } else { stored.to_owned() })
    }
}

impl Lfm2Moe {
    /// A sigmoid for each expert. The bias is the block's own, and counts only in the choice.
    fn choose(&self, s: &Scope, x: &Tensor) -> Choice {
        let gate = &s.at("gate");
        let scores = Linear::plain(self.experts.count).apply(gate, x).sigmoid();
        let ranks = if self.has_expert_bias {
            corrected(gate, &scores, &s.weight("expert_bias", &[self.experts.count]).value())
        } else {
            scores.clone()
        };
        let choice = Choice::top(gate, &ranks, &gate.tap("weights", scores), self.chosen);
        let choice = if self.renormalise { choice.renormalised(1e-6) } else { choice };
        choice.scaled(gate, self.routed_scale)
    }
}
