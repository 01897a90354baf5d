//! Judges a mixture's errors in a narrow type as a distribution, against those of emulated engines.
//!
//! An honest engine takes another expert here and there, and is then far off at that position. It is at
//! other positions than an emulated engine, but about as often, about as far, and seldom twice in a row.

use super::bounds::{largest_or_nan, multiple, quantile};
use super::excuses::{NARROW_MISS, Trial, careful};
use super::inquiry::Inquiry;
use super::scores::leverage;
use super::{ERRORS, Need};
use crate::outcome::{Observation, Unchecked};

/// The shares of the positions whose errors are looked at: the worse half, and the worst tenth. Each is
/// held to what the emulated engines reach in half as many positions.
const WORST_SHARES: [f32; 2] = [0.5, 0.1];
/// A share is looked at only if it has this many positions. Fewer can all follow from one choice.
const LEAST_POSITIONS: f32 = 8.0;
/// A fault that starts late in a sequence is a small share of the run, but is there at every position from
/// then on. So this many positions in a row are looked at too, against fewer of an emulated engine's.
const STRETCH: usize = 6;
const EMULATED_STRETCH: usize = 4;

/// One position that was compared.
#[derive(Clone, Copy)]
struct Sample<'e> {
    trial: usize,
    position: usize,
    error: f32,
    /// The error there of each emulated engine.
    emulated: &'e [f32],
}

/// Errors that are large too often.
struct Excess {
    trial: usize,
    position: usize,
    times_the_bound: f32,
    what: Observation,
}

impl<'e> Inquiry<'e> {
    /// Bounds that allow for other experts are wide, so the errors must also be spread as an honest engine's are.
    pub fn check_spread(&self, trials: &mut [Trial]) -> Result<(), Need> {
        // After a miss there is no pass to guard, and the closer look is slow.
        if trials.iter().any(|trial| trial.comparison.has_misses()) {
            return Ok(());
        }
        let Some(mut excess) = self.excess(trials) else { return Ok(()) };
        if excess.times_the_bound < NARROW_MISS {
            let lacking =
                self.revise(trials, |trial| trial.basis.is_rerouted.then(|| careful(&trial.basis)))?;
            if !lacking.is_empty() {
                trials[excess.trial].comparison.unchecked = Some(Unchecked::Spread);
                return Ok(());
            }
            let Some(again) = self.excess(trials) else { return Ok(()) };
            excess = again;
        }
        trials[excess.trial].comparison.faults.push((excess.position, excess.what));
        Ok(())
    }

    fn excess(&self, trials: &[Trial]) -> Option<Excess> {
        let samples = self.samples(trials);
        let engines = samples.iter().map(|sample| sample.emulated.len()).min()?;
        let bound = |of_engine: &dyn Fn(usize) -> Option<f32>| {
            multiple(self.plan.numerics()) * largest_or_nan((0..engines).filter_map(of_engine))
        };

        for share in WORST_SHARES.into_iter().filter(|share| share * samples.len() as f32 >= LEAST_POSITIONS)
        {
            let error = quantile(samples.iter().map(|sample| sample.error).collect(), 1.0 - share)?;
            let bound = bound(&|engine| {
                quantile(samples.iter().map(|sample| sample.emulated[engine]).collect(), 1.0 - share / 2.0)
            });
            if error > bound {
                let Sample { trial, position, .. } =
                    *samples.iter().max_by(|a, b| a.error.total_cmp(&b.error))?;
                let what = Observation::TooOftenLarge { share, error, bound };
                return Some(Excess { trial, position, times_the_bound: error / bound, what });
            }
        }

        let (Sample { trial, position, .. }, error) =
            worst_stretch(&samples, STRETCH, |sample| sample.error)?;
        let bound = bound(&|engine| {
            Some(worst_stretch(&samples, EMULATED_STRETCH, |sample| sample.emulated[engine])?.1)
        });
        let what = Observation::LargeInARow { positions: STRETCH, error, bound };
        (error > bound).then_some(Excess { trial, position, times_the_bound: error / bound, what })
    }

    /// Every position of every trial whose bounds allow for other experts, in order.
    fn samples(&self, trials: &[Trial]) -> Vec<Sample<'e>> {
        let mut samples = Vec::new();
        for (index, trial) in trials.iter().enumerate() {
            let Some(rerouted) = self.expected(&trial.basis).and_then(|expected| expected.rerouted) else {
                continue;
            };
            // An engine that lists only the top scores has no rows within the prompt.
            let first_row = trial.run.rows().len() - trial.comparison.rows.len();
            for (row, measured) in (first_row..).zip(&trial.comparison.rows) {
                let error = measured.error / leverage(trial.comparison.compared);
                let sample = |emulated| Sample { trial: index, position: measured.position, error, emulated };
                samples.extend(rerouted.row(ERRORS, row).map(sample));
            }
        }
        samples
    }
}

/// The largest error that `length` samples in a row of one trial all reach, and the first of them.
fn worst_stretch<'e>(
    samples: &[Sample<'e>],
    length: usize,
    error_of: impl Fn(&Sample) -> f32,
) -> Option<(Sample<'e>, f32)> {
    let stretches = samples.chunk_by(|a, b| a.trial == b.trial).flat_map(|run| run.windows(length));
    let least =
        |stretch: &[Sample<'e>]| (stretch[0], stretch.iter().map(&error_of).fold(f32::INFINITY, f32::min));
    stretches.map(least).max_by(|a, b| a.1.total_cmp(&b.1))
}
