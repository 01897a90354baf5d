//! Which of the settings that differ between two configs change the result.

use serde::Deserialize;
use serde_json::Value;

use super::{Area, Difference, Ruled};
use crate::judge::bounds::F32_MULTIPLE;
use crate::report::null_as_infinity;

/// What the oracle found of two configs.
#[derive(Debug, Deserialize)]
pub struct Configs {
    /// The settings that either has.
    compared: usize,
    differences: Vec<Setting>,
}

/// A setting that differs. Null is one that a side lacks.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Setting {
    pub key: String,
    pub source: Value,
    pub converted: Value,
    pub effect: Effect,
}

/// What the converted checkpoint's value does.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    /// RoPE turns by other angles.
    Angles,
    /// A layer looks back another distance.
    Window,
    /// Sequences may have another length. Those that both allow are computed alike.
    Length,
    /// The source's weights make no model with it.
    Unfit,
    /// The source was run with it.
    Logits {
        /// The largest change in a logit.
        #[serde(deserialize_with = "null_as_infinity")]
        change: f32,
        /// The same from the oracle's own rounding.
        noise: f32,
        /// Whether it changed nothing only since the run stayed under it.
        is_a_limit: bool,
    },
}

impl Setting {
    fn changes_the_result(&self) -> bool {
        match self.effect {
            Effect::Length => false,
            Effect::Logits { is_a_limit: true, .. } | Effect::Angles | Effect::Window | Effect::Unfit => true,
            // Another number is another function, however little that shows on these tokens.
            Effect::Logits { change, .. } if self.source.is_number() || self.converted.is_number() => {
                change > 0.0
            }
            // Two spellings of one function may differ as an engine in f32 may.
            Effect::Logits { change, noise, .. } => change > F32_MULTIPLE * noise,
        }
    }

    /// The kind of fault that a wrong value of it is, as `docs/causes.md` lists them.
    pub fn cause_id(&self) -> &'static str {
        let has = |word: &str| self.key.contains(word);
        match self.key.as_str() {
            _ if has("rope_theta") => "rope.base",
            _ if has("rope_scaling") || has("rope_parameters") || has("rotary") => "rope.scaling",
            _ if has("rope") => "rope.layers",
            _ if has("window") || has("layer_types") || has("attention_chunk") => "attention.window",
            _ if has("eps") => "norm.epsilon",
            "hidden_act" | "hidden_activation" | "activation_function" => "mlp.activation",
            "attn_logit_softcapping" => "attention.softcap",
            "query_pre_attn_scalar" | "attention_multiplier" => "attention.scale",
            "final_logit_softcapping" => "head.softcap",
            "logit_scale" | "logits_scaling" => "head.scale",
            "embedding_multiplier" => "embedding.scale",
            "norm_topk_prob" => "router.normalize",
            "routed_scaling_factor" => "router.scale",
            _ => "config.value",
        }
    }
}

pub(super) fn rule(configs: Configs) -> Ruled {
    let mut ruled = Ruled::new(Area::Config, configs.compared);
    for setting in configs.differences {
        let list = if setting.changes_the_result() { &mut ruled.faults } else { &mut ruled.harmless };
        list.push(Difference::Setting(setting));
    }
    ruled
}
