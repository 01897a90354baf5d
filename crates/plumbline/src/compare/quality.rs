//! What a conversion costs, in figures.

use serde::{Deserialize, Serialize};

/// How far a converted checkpoint's predictions are from its source's. Divergences are in nats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Quality {
    /// The mean over the positions of KL(source ‖ converted).
    pub kl_mean: f32,
    /// Its 99th percentile.
    pub kl_p99: f32,
    /// The share of the positions at which both rank the same token first.
    pub top1_agreement: f32,
    /// The source's perplexity on the text.
    pub perplexity_source: f32,
    /// The converted checkpoint's.
    pub perplexity_converted: f32,
    /// The second over the first, less 1.
    pub perplexity_change: f32,
    /// The error bars of those six.
    pub intervals: Intervals,
    /// The mean KL at each position of a window, from 0.
    pub kl_by_position: Vec<f32>,
    /// The positions that were scored.
    pub positions: usize,
    /// The blocks of neighbouring positions that the error bars were drawn from.
    pub blocks: usize,
    /// What each layer costs, in the model's order. Empty if the two agree exactly, or are built differently.
    pub layers: Vec<LayerCost>,
    /// The positions that the layers' costs were measured at. They are fewer.
    pub layer_positions: usize,
    /// The sum of the layers' costs, as a share of the mean KL at those positions.
    pub layers_explain: Option<f32>,
}

/// The low and the high end of a 95% interval, for each figure of a [`Quality`] that has its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of `Quality`")]
pub struct Intervals {
    pub kl_mean: [f32; 2],
    pub kl_p99: [f32; 2],
    pub top1_agreement: [f32; 2],
    pub perplexity_source: [f32; 2],
    pub perplexity_converted: [f32; 2],
    pub perplexity_change: [f32; 2],
}

/// What converting only one part of the model costs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LayerCost {
    /// `embedding`, `layer 0` and so on, `other` for the remaining weights such as the last norm, or `head`.
    pub name: String,
    /// Its number, if it is a layer.
    pub layer: Option<usize>,
    /// The mean KL of the source with only these weights converted.
    pub kl_mean: f32,
    /// The 95% interval of that.
    pub interval: [f32; 2],
    /// That, as a share of the sum over all parts.
    pub share: f32,
}

impl Quality {
    /// The layers, with the one that costs most first.
    pub fn costliest_layers(&self) -> Vec<&LayerCost> {
        let mut layers: Vec<_> = self.layers.iter().collect();
        layers.sort_by(|a, b| b.kl_mean.total_cmp(&a.kl_mean));
        layers
    }
}
