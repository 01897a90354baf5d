//! How far a logit may be from the oracle's: a multiple of the oracle's own noise.

use models::Precision;
use protocol::Scores;

use super::{Reference, largest_magnitude};
use crate::plan::Case;
use crate::report::CaseReport;

/// In f32, honest engines have been seen at up to 10 times a position's noise.
const F32_MULTIPLE: f32 = 16.0;
/// With demoted inputs, two honest engines differ from each other as much as each does from f32.
const DEMOTED_MULTIPLE: f32 = 3.0;
/// Noise is never taken to be under this many f32 ulps of the largest logit.
const FLOOR_ULPS: f32 = 32.0;
/// The share of positions whose noise is at or under the pooled figure.
const POOLED_QUANTILE: f32 = 0.95;

/// The perturbed runs that the oracle's noise is measured from.
pub const NOISE_RUNS: usize = 2;
/// The same, where [`narrow_misses`] calls for a closer look.
pub const CAREFUL_NOISE_RUNS: usize = 16;

/// The failing cases whose noise should be measured again, more carefully, before they count.
///
/// At an ill-conditioned position the error is nearly one random number, and three samples of it can
/// all be small by chance. Seventeen all but never are. Many failures, or a large one, are not of that kind.
pub fn narrow_misses(cases: &[CaseReport]) -> Vec<Case> {
    const MOST_CASES: usize = 8;
    const MOST_TIMES_THE_BOUND: f32 = 8.0;
    let failing: Vec<_> = cases.iter().filter(|case| case.fails()).collect();
    let rows = failing.iter().flat_map(|case| &case.rows).filter(|row| row.fails(false));
    let few = failing.len() <= MOST_CASES && rows.clone().count() <= MOST_CASES;
    let narrow = few && rows.clone().all(|row| row.used() < MOST_TIMES_THE_BOUND);
    failing.into_iter().filter(|_| narrow).map(|case| case.case.clone()).collect()
}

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
    precision: Precision,
    /// The noise of a typical hard position in this run, if any was measured.
    pooled: Option<f32>,
    /// The size of a large logit in this run, if the oracle gave any.
    scale: Option<f32>,
    /// Whether some case's noise has not been measured.
    has_gaps: bool,
    /// What the oracle narrowed, if the precision is not f32.
    narrowed: &'static str,
}

impl Bounds {
    /// The rule for a candidate of this precision, given the references of the whole run.
    pub fn new<'r>(precision: Precision, references: impl IntoIterator<Item = &'r Reference>) -> Self {
        let references = Vec::from_iter(references);
        let last_rows =
            references.iter().filter_map(|reference| reference.logits.as_ref()?.rows().next_back());
        let scale = last_rows.map(largest_magnitude).reduce(f32::max);
        let measured = references.iter().filter_map(|reference| reference.noise.as_ref());
        let mut noise: Vec<f32> = measured.flat_map(|noise| noise.values()).copied().collect();
        noise.sort_by(f32::total_cmp);
        let has_gaps = references.iter().any(|reference| reference.noise.is_none());
        Self {
            narrowed: "matmul inputs",
            precision,
            scale,
            has_gaps,
            pooled: noise.get((noise.len() as f32 * POOLED_QUANTILE) as usize).copied(),
        }
    }

    /// The same rule, for noise that was measured with the activations narrowed too, if `narrow`.
    pub fn with_activations(self, narrow: bool) -> Self {
        Self { narrowed: if narrow { "matmul inputs and activations" } else { self.narrowed }, ..self }
    }

    /// The bound at a row of the oracle's logits, where it measured this much noise.
    ///
    /// In f32 each position has its own, since a few are ill-conditioned and a pooled bound would be
    /// loose everywhere else. Demoted errors are too uneven for one position's sample to predict them.
    pub fn at(&self, logits: &[f32], measured: f32) -> Bound {
        let least = if self.precision == Precision::F32 { 0.0 } else { self.pooled.unwrap_or(0.0) };
        let noise = [measured, least, FLOOR_ULPS * f32::EPSILON * largest_magnitude(logits)];
        // An oracle that overflowed bounds nothing: no error is at or under NaN.
        let noise = if noise.iter().all(|n| n.is_finite()) {
            noise.into_iter().fold(0.0, f32::max)
        } else {
            f32::NAN
        };
        Bound { noise, limit: noise * self.multiple() }
    }

    /// The bound at a row of the stream, where the oracle `measured` this much noise, or 0 if it never ran
    /// it. `None` if there is nothing to base one on.
    pub fn pooled(&self, scores: Scores, measured: f32) -> Option<Bound> {
        let noise = self.pooled.or((self.precision == Precision::F32).then_some(0.0))?.max(measured);
        match scores {
            Scores::Full(logits) => Some(self.at(logits, noise)),
            _ => Some(self.at(&[self.scale?], noise)),
        }
    }

    /// Whether an honest engine could choose other experts than the oracle, given a row of [`ROUTING`](protocol::ROUTING).
    ///
    /// Another choice at any earlier position counts too, since this one attends to it.
    pub fn is_routing_tie(&self, margins: &[f32]) -> bool {
        margins[1] < 2.0 * self.multiple()
    }

    /// The rule, in words.
    pub fn origin(&self) -> String {
        match self.precision {
            Precision::F32 if self.has_gaps => format!(
                "{F32_MULTIPLE} x the oracle's own noise there, or its floor in a case that is within that"
            ),
            Precision::F32 => format!("{F32_MULTIPLE} x the oracle's own noise there"),
            demoted => {
                format!("{DEMOTED_MULTIPLE} x the oracle's own error with {demoted} {}", self.narrowed)
            }
        }
    }

    fn multiple(&self) -> f32 {
        if self.precision == Precision::F32 { F32_MULTIPLE } else { DEMOTED_MULTIPLE }
    }
}
