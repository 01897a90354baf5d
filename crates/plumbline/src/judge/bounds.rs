//! How far a logit may be from the oracle's: a multiple of the oracle's own noise.

use protocol::Scores;

use super::scores::largest_magnitude;
use crate::Numerics;

/// In f32, honest engines have been seen at up to 10 times a position's noise.
pub(crate) const F32_MULTIPLE: f32 = 16.0;
/// With narrow inputs, two honest engines differ from each other as much as each does from f32.
const NARROW_MULTIPLE: f32 = 3.0;
/// Noise is never taken to be under this many f32 ulps of the largest logit.
pub(crate) const FLOOR_ULPS: f32 = 32.0;
/// The share of positions whose noise is at or under the pooled figure.
const POOLED_QUANTILE: f32 = 0.95;

/// The perturbed runs that the oracle's noise is measured from.
pub const NOISE_RUNS: usize = 2;
/// The same, where a few narrow misses call for a closer look.
pub const CAREFUL_NOISE_RUNS: usize = 16;

/// The limit on the error at one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bound {
    /// The oracle's noise there.
    pub noise: f32,
    /// The largest error that passes.
    pub limit: f32,
}

/// The rule that gives each position of a run its [`Bound`].
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub(crate) numerics: Numerics,
    /// The noise of a typical hard position in this run, if any was measured.
    pooled: Option<f32>,
    /// The size of a large logit in this run, if the oracle gave any.
    scale: Option<f32>,
    /// Whether some sequence's noise has not been measured.
    pub(crate) has_gaps: bool,
}

/// What the oracle's own continuation of one prompt adds to the [`Bounds`] of a run.
pub(crate) struct Sample<'a> {
    pub last_logits: Option<&'a [f32]>,
    /// At each row, if it was measured.
    pub noise: Option<Vec<f32>>,
}

impl Bounds {
    pub(crate) fn of(numerics: Numerics, samples: &[Sample]) -> Self {
        let last_rows = samples.iter().filter_map(|sample| sample.last_logits);
        let noise = samples.iter().flat_map(|sample| sample.noise.iter().flatten().copied());
        Self {
            numerics,
            pooled: quantile(noise.collect(), POOLED_QUANTILE),
            scale: last_rows.map(largest_magnitude).reduce(f32::max),
            has_gaps: samples.iter().any(|sample| sample.noise.is_none()),
        }
    }

    /// The same, with the pooled noise of `other` if that is larger.
    pub(crate) fn at_least(self, other: Self) -> Self {
        let pools = self.pooled.into_iter().chain(other.pooled);
        Self { pooled: pools.reduce(|own, other| largest_or_nan([own, other])), ..self }
    }

    /// The bound at a row of the oracle's logits, where it measured this much noise.
    ///
    /// In f32 each position has its own, since a few are ill-conditioned and a pooled bound would be
    /// loose everywhere else. Narrow errors are too uneven for one position's sample to predict them.
    pub fn at(&self, logits: &[f32], measured: f32) -> Bound {
        let pooled = if self.numerics.is_f32() { 0.0 } else { self.pooled.unwrap_or(0.0) };
        let floor = FLOOR_ULPS * f32::EPSILON * largest_magnitude(logits);
        let noise = largest_or_nan([measured, pooled, floor]);
        Bound { noise, limit: noise * multiple(self.numerics) }
    }

    /// The bound at a row of the stream, where the oracle `measured` this much noise, or 0 if it never ran
    /// it. `None` if there is nothing to base one on.
    pub fn pooled(&self, scores: Scores, measured: f32) -> Option<Bound> {
        let pooled = self.pooled.or(self.numerics.is_f32().then_some(0.0))?;
        let noise = largest_or_nan([pooled, measured]);
        match scores {
            Scores::Full(logits) => Some(self.at(logits, noise)),
            _ => Some(self.at(&[self.scale?], noise)),
        }
    }
}

/// How many times the oracle's noise an honest engine's error can be.
pub(crate) fn multiple(numerics: Numerics) -> f32 {
    if numerics.is_f32() { F32_MULTIPLE } else { NARROW_MULTIPLE }
}

/// Two experts whose scores are closer than this many times their noise are a tie: each of the two can move.
pub(crate) fn routing_tie_margin(numerics: Numerics) -> f32 {
    2.0 * multiple(numerics)
}

/// The value that this share of `values` is at or under.
pub(crate) fn quantile(mut values: Vec<f32>, share: f32) -> Option<f32> {
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied()
}

/// An oracle that overflowed bounds nothing: no error is at or under NaN.
pub(crate) fn largest_or_nan(noises: impl IntoIterator<Item = f32>) -> f32 {
    let mut largest = 0.0_f32;
    for noise in noises {
        if !noise.is_finite() {
            return f32::NAN;
        }
        largest = largest.max(noise);
    }
    largest
}
