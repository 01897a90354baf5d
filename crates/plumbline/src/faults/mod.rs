//! Faults that real ports have had, planted to show that the gates can fail.
//!
//! Each is a transformation of a config, of weights or of a graph. No model code knows of them.

mod config;
mod delta;
mod graph;
mod router;
mod signature;
mod state;
mod state_space;
mod survey;
mod variants;
mod weights;

use std::sync::Arc;

use models::hlo::Tensor;
use models::{Hook, Scope, Signature};
use serde_json::{Map, Value};

pub use self::graph::Switchboard;
use self::survey::Survey;
use crate::{Precision, Result, Subject};

/// A fault, fitted to one model.
#[derive(Clone)]
pub struct Fault {
    /// What is wrong, after the area that it is wrong in.
    pub name: &'static str,
    /// What is changed.
    pub change: Change,
    /// The stage that it is in, if it is in one.
    pub planted_at: Option<String>,
    /// Whether it shows only in a batch.
    pub in_batch: bool,
}

/// A transformation of the candidate.
#[derive(Clone)]
pub enum Change {
    /// A merge patch of the config.
    Config(Map<String, Value>),
    /// New bytes for these stored tensors.
    Weights(Vec<(String, Vec<u8>)>),
    /// A rewrite of some taps of each graph.
    Graph(Rewrite),
    /// A change in what a graph's arguments are filled with.
    Signature(fn(&mut Signature, models::Sizes)),
}

/// Gives the faulty value for a tap, or `None` to leave it alone.
pub type Rewrite = Arc<dyn Fn(&Scope, &str, &Tensor) -> Option<Tensor> + Send + Sync>;

/// Every known fault, sorted by whether it can be planted in a model.
pub struct Catalogue {
    /// Those that can.
    pub faults: Vec<Fault>,
    /// The names of those that cannot, because the model lacks what they would break.
    pub not_applicable: Vec<&'static str>,
}

/// Fits a fault to a model, if it applies.
type Fit = fn(&Survey) -> Option<Planted>;

struct Planted {
    change: Change,
    at: Option<String>,
    in_batch: bool,
}

impl Change {
    fn everywhere(self) -> Option<Planted> {
        Some(Planted { change: self, at: None, in_batch: false })
    }

    fn at(self, stage: &str) -> Option<Planted> {
        Some(Planted { change: self, at: Some(stage.to_owned()), in_batch: false })
    }

    fn in_batch(self) -> Option<Planted> {
        Some(Planted { change: self, at: None, in_batch: true })
    }
}

const KNOWN: &[(&str, Fit)] = &[
    ("rope: neighbours paired instead of halves", graph::rope_pairing),
    ("rope: base ten times too large", config::rope_base),
    ("rope: scaling ignored", config::rope_scaling),
    ("rope: long factors at every length", config::long_factors),
    ("rope: applied on layers that have none", config::rope_everywhere),
    ("rope: frequencies in bf16", signature::bf16_frequencies),
    ("rope: query offset advanced twice", graph::query_offset),
    ("attention: KV heads tiled instead of repeated", graph::tiled_heads),
    ("attention: value bias not loaded", weights::missing_bias),
    ("attention: scale 6% too large", graph::score_scale),
    ("attention: softcap off", config::score_cap),
    ("attention: a head dropped", graph::dropped_head),
    ("attention: cache rounded to bf16", graph::bf16_cache),
    ("attention: sinks left out", variants::no_sinks),
    ("attention: queries not scaled by position", variants::no_query_scale),
    ("attention: chunks ignored", variants::no_chunks),
    ("attention: chunks taken for a window", variants::sliding_chunks),
    ("attention: output gate left out", delta::no_output_gate),
    ("window: one token too wide", graph::wide_window),
    ("window: ignored in decode", graph::no_window_in_decode),
    ("window: keys lost in a long prompt", graph::lost_keys),
    ("delta: values added without the correction", delta::no_correction),
    ("delta: queries and keys not made unit length", delta::raw_lengths),
    ("delta: key heads tiled instead of repeated", delta::tiled_key_heads),
    ("delta: state never decays", delta::no_decay),
    ("delta: decay after the correction in decode", delta::late_decay),
    ("delta: beta without its sigmoid", delta::raw_beta),
    ("delta: beta not doubled", delta::undoubled_beta),
    ("convolution: history lost between calls", state::lost_history),
    ("norm: epsilon off by a factor of ten", config::epsilon),
    ("norm: +1 added once too often", weights::extra_one),
    ("norm: two norms swapped", weights::swapped_norms),
    ("norm: gate on the wrong side", state_space::gate_order),
    ("scan: D left out", state_space::no_skip),
    ("scan: step without its bias", state_space::no_step_bias),
    ("scan: multipliers left out", state_space::no_multipliers),
    ("norm: values not normalised", variants::no_value_norm),
    ("mlp: SwiGLU's sigmoid without its factor", variants::plain_sigmoid),
    ("mlp: SwiGLU without its +1", variants::no_offset),
    ("mlp: exact GELU for the tanh form", config::exact_gelu),
    ("mlp: sigmoid GELU for the activation", graph::quick_gelu),
    ("mlp: router renormalisation flipped", config::renormalisation),
    ("mlp: router's correction bias left out", router::no_correction),
    ("mlp: router's correction bias in the weights", router::corrected_weights),
    ("mlp: router's scale left out", router::no_scale),
    ("mlp: router's groups ignored", router::no_groups),
    ("head: embedding used as an untied head", weights::embedding_as_head),
    ("head: final softcap missing", config::logit_cap),
    ("head: logit scale missing", config::logit_scale),
    ("head: logits 1% too large", graph::stray_logit_scale),
    ("head: embedding scale rounded to bf16", graph::rounded_embedding_scale),
    ("quantization: nibble order", weights::nibble_order),
    ("quantization: zero point off by one", weights::zero_point),
    ("quantization: group size doubled", weights::group_size),
    ("quantization: a per-layer override ignored", weights::ignored_override),
    ("quantization: one group negated", weights::negated_group),
    ("serving: padding attended to", graph::visible_padding),
    ("serving: padding fed into a recurrent state", signature::fed_padding),
    ("serving: a reused slot keeps old state", graph::stale_slot),
    ("serving: a reused slot keeps a recurrent state", state::kept_state),
    ("serving: a row reads another row's slot", graph::other_slot),
    ("serving: a row takes another row's position", graph::other_position),
    ("compiler: a pass rounds one product to bf16", graph::rounded_product),
    ("wiring: residual streams mixed by the transposed matrix", variants::transposed_mixing),
    ("wiring: layer scalar left out", variants::no_layer_scalar),
    ("wiring: a layer reads the previous layer's input", graph::skipped_layer),
    ("wiring: a projection reads the residual, not its norm", graph::skipped_norm),
];

impl Catalogue {
    /// Fits every known fault to a checkpoint. Those with one place go in its middle layer.
    pub fn of(subject: &Subject, precision: Precision) -> Result<Self> {
        let survey = Survey::of(subject, precision)?;
        let mut catalogue = Self { faults: Vec::new(), not_applicable: Vec::new() };
        for &(name, fit) in KNOWN {
            match fit(&survey) {
                Some(Planted { change, at, in_batch }) => {
                    catalogue.faults.push(Fault { name, change, planted_at: at, in_batch })
                }
                None => catalogue.not_applicable.push(name),
            }
        }
        Ok(catalogue)
    }

    /// A hook that plants every graph fault behind a switch, and turns on the one named, if any.
    pub fn switchboard(&self, on: Option<&str>) -> Arc<dyn Hook> {
        let rewrites = self.faults.iter().filter_map(|fault| match &fault.change {
            Change::Graph(rewrite) => Some((rewrite.clone(), Some(fault.name) == on)),
            _ => None,
        });
        Arc::new(Switchboard(rewrites.collect()))
    }
}
