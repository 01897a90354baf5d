//! Judges a mixture's errors in a narrow type as a distribution, against those of emulated engines.
//!
//! An honest engine takes another expert here and there, and is then far off at that position. It is at
//! other positions than an emulated engine, but about as often, and about as far.

use super::ERRORS;
use super::bounds::{largest_or_nan, multiple, quantile};
use super::excuses::Trial;
use super::inquiry::Inquiry;
use super::scores::leverage;

/// The shares of the positions whose errors are looked at: the worse half, and the worst tenth. Each is
/// held to what the emulated engines reach in half as many positions.
const WORST_SHARES: [f32; 2] = [0.5, 0.1];
/// A share is looked at only if it has this many positions. Fewer can all follow from one choice.
const LEAST_POSITIONS: f32 = 8.0;

/// Errors that are large too often.
pub(super) struct Excess {
    /// The trial with the largest error, and that error's position.
    pub trial: usize,
    pub position: usize,
    /// This share of the positions has an error of `error` or more, where `bound` is the most that passes.
    pub share: f32,
    pub error: f32,
    pub bound: f32,
}

impl Inquiry<'_> {
    /// Over every trial whose bounds allow for other experts.
    pub fn spread(&self, trials: &[Trial]) -> Option<Excess> {
        let (mut errors, mut emulated) = (Vec::new(), Vec::new());
        for (index, trial) in trials.iter().enumerate() {
            let Some(rerouted) = self.expected(&trial.basis).and_then(|expected| expected.rerouted) else {
                continue;
            };
            // An engine that lists only the top scores has no rows within the prompt.
            let first_row = trial.run.rows().len() - trial.comparison.rows.len();
            for (row, measured) in (first_row..).zip(&trial.comparison.rows) {
                errors.push((measured.error / leverage(trial.comparison.compared), index, measured.position));
                emulated.push(rerouted.row(ERRORS, row)?);
            }
        }
        let &(_, trial, position) = errors.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let engines = emulated.iter().map(|row| row.len()).min()?;

        for share in WORST_SHARES {
            if share * (errors.len() as f32) < LEAST_POSITIONS {
                continue;
            }
            let error = quantile(errors.iter().map(|&(error, ..)| error).collect(), 1.0 - share)?;
            let of_engine =
                |engine: usize| quantile(emulated.iter().map(|row| row[engine]).collect(), 1.0 - share / 2.0);
            let bound = multiple(self.plan.numerics()) * largest_or_nan((0..engines).filter_map(of_engine));
            if error > bound {
                return Some(Excess { trial, position, share, error, bound });
            }
        }
        None
    }
}
