//! The check of the cost: from the oracle's figures for each position to a [`Quality`] and a ruling.

use protocol::Engine;
use serde::Deserialize;

use super::bootstrap::{Blocks, Estimate};
use super::quality::{Intervals, LayerCost, Quality};

/// A value for each window and position. It is `None` where it was not finite.
type ByPosition = Vec<Vec<Option<f64>>>;

/// The answer of the task `compare.cost`.
#[derive(Clone, Debug, Deserialize)]
pub struct Measured {
    pub(crate) engine: Engine,
    kl: ByPosition,
    agrees: Vec<Vec<bool>>,
    /// Less the log-probability of the next token. It is `None` where any logit of that side is not finite.
    source_loss: ByPosition,
    converted_loss: ByPosition,
    /// Whether each weight of one model has a place in the other.
    pub(crate) can_exchange: bool,
    /// `kl` at the positions that `groups` has.
    #[serde(default)]
    sample_kl: ByPosition,
    #[serde(default)]
    groups: Vec<Group>,
}

/// The divergence with only some weights converted.
#[derive(Clone, Debug, Deserialize)]
struct Group {
    name: String,
    layer: Option<usize>,
    kl: ByPosition,
}

/// What was decided about the cost.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ruling {
    /// The source has logits that are not finite, so there is nothing to measure against.
    SourceNotFinite(NotFinite),
    NotFinite(NotFinite),
    OverLimit(Quality, f64),
    /// It is at or under the limit, if there is one.
    Accepted(Quality, Option<f64>),
}

/// How many positions have a logit that is not finite, and the first of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NotFinite {
    pub positions: usize,
    pub window: usize,
    pub position: usize,
}

impl Measured {
    pub(crate) fn positions(&self) -> usize {
        self.kl.iter().map(Vec::len).sum()
    }

    pub(crate) fn ruling(&self, max_kl: Option<f64>) -> Ruling {
        match self.quality() {
            Err(ruling) => *ruling,
            Ok(quality) => match max_kl {
                // In f32, so that a figure which a report printed is within a limit of that figure.
                Some(limit) if quality.kl_mean > limit as f32 => Ruling::OverLimit(quality, limit),
                _ => Ruling::Accepted(quality, max_kl),
            },
        }
    }

    fn quality(&self) -> Result<Quality, Box<Ruling>> {
        let source_loss = finite(&self.source_loss).map_err(Ruling::SourceNotFinite)?;
        let converted_loss = finite(&self.converted_loss).map_err(Ruling::NotFinite)?;
        let kl = finite(&self.kl).map_err(Ruling::NotFinite)?;
        let added_loss: Vec<f64> = converted_loss.iter().zip(&source_loss).map(|(a, b)| a - b).collect();

        let blocks = blocks_of(&self.kl);
        let kl_mean = blocks.mean(&kl).map(not_negative);
        let kl_p99 = blocks.quantile(&kl, 0.99).map(not_negative);
        let top1_agreement = self.agreement(&blocks);
        let perplexity_source = blocks.mean(&source_loss).map(not_negative).map(f64::exp);
        let perplexity_converted = blocks.mean(&converted_loss).map(not_negative).map(f64::exp);
        // Both sides saw the same tokens, so their difference is known far better than either.
        let perplexity_change = blocks.mean(&added_loss).map(f64::exp_m1);

        let layers = self.layer_costs();
        let sample = finite(&self.sample_kl).unwrap_or_default();
        let whole = sample.iter().sum::<f64>() / sample.len() as f64;
        let sum: f64 = layers.iter().map(|layer| f64::from(layer.kl_mean)).sum();
        Ok(Quality {
            kl_mean: narrow(kl_mean.value),
            kl_p99: narrow(kl_p99.value),
            top1_agreement: narrow(top1_agreement.value),
            perplexity_source: narrow(perplexity_source.value),
            perplexity_converted: narrow(perplexity_converted.value),
            perplexity_change: narrow(perplexity_change.value),
            intervals: Intervals {
                kl_mean: ends(kl_mean),
                kl_p99: ends(kl_p99),
                top1_agreement: ends(top1_agreement),
                perplexity_source: ends(perplexity_source),
                perplexity_converted: ends(perplexity_converted),
                perplexity_change: ends(perplexity_change),
            },
            kl_by_position: means_by_position(&kl, self.kl[0].len()),
            positions: kl.len(),
            blocks: blocks.count(),
            layers_explain: (whole > 0.0 && !layers.is_empty()).then(|| narrow(sum / whole)),
            layer_positions: sample.len(),
            layers,
        })
    }

    fn agreement(&self, blocks: &Blocks) -> Estimate {
        let agrees: Vec<f64> = self.agrees.iter().flatten().map(|&agrees| f64::from(agrees)).collect();
        let mut share = blocks.mean(&agrees);
        // Draws cannot show an event that never happened. Its rate may still be 3 in as many trials.
        let unseen = 3.0 / agrees.len() as f64;
        share.low = share.low.min(1.0 - unseen);
        share.high = share.high.max(unseen);
        share.map(|share| share.clamp(0.0, 1.0))
    }

    /// It is empty if some group by itself makes logits that are not finite.
    fn layer_costs(&self) -> Vec<LayerCost> {
        let mut estimates = Vec::new();
        for group in &self.groups {
            let Ok(kl) = finite(&group.kl) else { return Vec::new() };
            estimates.push(blocks_of(&group.kl).mean(&kl).map(not_negative));
        }
        let sum: f64 = estimates.iter().map(|estimate| estimate.value).sum();
        let mut costs = Vec::new();
        for (group, estimate) in self.groups.iter().zip(estimates) {
            costs.push(LayerCost {
                name: group.name.clone(),
                layer: group.layer,
                kl_mean: narrow(estimate.value),
                interval: ends(estimate),
                share: if sum > 0.0 { narrow(estimate.value / sum) } else { 0.0 },
            });
        }
        costs
    }
}

fn blocks_of(values: &ByPosition) -> Blocks {
    Blocks::of(values.len(), values[0].len())
}

/// The windows' values, end to end.
fn finite(values: &ByPosition) -> Result<Vec<f64>, NotFinite> {
    let positions = values.iter().flatten().filter(|value| value.is_none()).count();
    for (window, values) in values.iter().enumerate() {
        if let Some(position) = values.iter().position(Option::is_none) {
            return Err(NotFinite { positions, window, position });
        }
    }
    Ok(values.iter().flatten().flatten().copied().collect())
}

/// `values` has windows of this length, end to end.
fn means_by_position(values: &[f64], length: usize) -> Vec<f32> {
    let windows = (values.len() / length) as f64;
    let sum_at = |position: usize| values.iter().skip(position).step_by(length).sum::<f64>();
    (0..length).map(|position| narrow(sum_at(position) / windows)).collect()
}

fn not_negative(value: f64) -> f64 {
    value.max(0.0)
}

/// JSON has no infinity, and a broken model's perplexity can be past every f32.
fn narrow(value: f64) -> f32 {
    (value as f32).min(f32::MAX)
}

fn ends(estimate: Estimate) -> [f32; 2] {
    [narrow(estimate.low), narrow(estimate.high)]
}
