//! The gates: pure functions from recordings to outcomes. `docs/gates.md` gives their rules.

mod bounds;
mod controls;
mod logits;
mod scores;
mod serve;
mod structural;
mod tokens;
mod trial;

pub use bounds::{Bound, Bounds, CAREFUL_NOISE_RUNS, NOISE_RUNS, narrow_misses};
pub use controls::controls;
pub use logits::logits;
pub use serve::serve;
pub use structural::structural;
pub use tokens::token_exact;
pub use trial::{Reference, Trial, compare};

/// Why `structural` and `controls` are skipped for another's engine.
pub const ONLY_OUR_GRAPHS: &str = "it is about Plumbline's own graphs, which --engine does not run";

/// With more than one step in this many diverging on a tie, a run says too little.
const STEPS_PER_TIE: usize = 10;
/// The most failures that one gate spells out.
const MAX_DETAILS: usize = 6;

fn abridged(mut details: Vec<String>) -> Vec<String> {
    if let more @ 1.. = details.len().saturating_sub(MAX_DETAILS) {
        details.truncate(MAX_DETAILS);
        details.push(format!("and {more} more"));
    }
    details
}

/// The largest difference between two rows, and its index. Any non-finite value makes it infinite.
pub fn largest_error(a: &[f32], b: &[f32]) -> (f32, usize) {
    assert_eq!(a.len(), b.len(), "recordings are checked for their shapes before they are judged");
    let errors = a
        .iter()
        .zip(b)
        .map(|(a, b)| (a - b).abs())
        .map(|error| if error.is_nan() { f32::INFINITY } else { error });
    errors.zip(0..).fold((0.0, 0), |worst, next| if next.0 > worst.0 { next } else { worst })
}

/// The largest magnitude in a row.
pub(crate) fn largest_magnitude(row: &[f32]) -> f32 {
    row.iter().fold(0.0, |largest, value| value.abs().max(largest))
}
