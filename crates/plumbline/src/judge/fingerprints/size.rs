//! Whether an error is larger over all than emulated engines' are.

use super::table::View;
use crate::judge::bounds::quantile;

/// The candidate's error at a quantile of the positions, and the emulated engines' that it is held to.
struct Level {
    quantile: f32,
    emulated_quantile: f32,
    /// How many times the largest of theirs it may be.
    multiple: f32,
    /// Whether it holds where a few positions may be off by any amount, as after another expert.
    allows_outliers: bool,
}

/// An error of twice the noise fails one of these, whether it is spread over every position or is in a few.
const LEVELS: [Level; 5] = [
    TYPICAL,
    Level { quantile: 0.9, emulated_quantile: 0.95, multiple: 1.6, allows_outliers: true },
    Level { quantile: 0.98, emulated_quantile: 0.995, multiple: 2.0, allows_outliers: false },
    Level { quantile: 0.995, emulated_quantile: 1.0, multiple: 3.0, allows_outliers: false },
    Level { quantile: 1.0, emulated_quantile: 1.0, multiple: 12.0, allows_outliers: false },
];
const TYPICAL: Level = Level { quantile: 0.5, emulated_quantile: 0.6, multiple: 1.6, allows_outliers: true };
/// A quantile short of the largest is looked at only if this many positions are past it.
const FEWEST_POSITIONS: f32 = 8.0;

/// The largest errors that pass, at each quantile of some of the rows.
#[derive(Default)]
pub(super) struct Limits(Vec<Limit>);

struct Limit {
    rows: Vec<usize>,
    quantile: f32,
    bound: f32,
}

/// Too many positions with too large an error. Each error is a root mean square over tokens.
#[derive(Clone, Copy, Debug)]
pub(super) struct Excess {
    /// The share of the positions that have `error` or more.
    pub share: f32,
    pub error: f32,
    pub bound: f32,
}

impl Limits {
    /// `engines` has the mean square of each emulated engine's error in each row.
    pub fn new(view: &View, engines: &[&[f32]], has_outliers: bool) -> Self {
        let all: Vec<usize> = (0..view.rows.len()).collect();
        // A fault in decoding alone is in too few of the rows to move their median.
        let decoded: Vec<usize> = all.iter().copied().filter(|&row| view.rows[row].is_decoded).collect();
        let levels = LEVELS.iter().filter(|level| level.allows_outliers || !has_outliers);
        let mut limits = Vec::new();
        for (level, rows) in levels.map(|level| (level, &all)).chain([(&TYPICAL, &decoded)]) {
            let past = (1.0 - level.quantile) * rows.len() as f32;
            if rows.is_empty() || level.quantile < 1.0 && past < FEWEST_POSITIONS {
                continue;
            }
            let of_engine = |squares: &&[f32]| error_at(squares, rows, level.emulated_quantile);
            let bound = level.multiple * engines.iter().map(of_engine).fold(0.0, f32::max);
            limits.push(Limit { rows: rows.clone(), quantile: level.quantile, bound });
        }
        Self(limits)
    }

    /// The first limit that errors with these mean squares are over.
    pub fn excess(&self, squares: &[f32]) -> Option<Excess> {
        self.0.iter().find_map(|Limit { rows, quantile, bound }| {
            let error = error_at(squares, rows, *quantile);
            let share = ((1.0 - quantile) * rows.len() as f32).max(1.0) / squares.len() as f32;
            (error > *bound).then_some(Excess { share, error, bound: *bound })
        })
    }
}

/// The error that this share of all rows is at or under.
pub(super) fn error_of_share(squares: &[f32], share: f32) -> f32 {
    error_at(squares, &Vec::from_iter(0..squares.len()), share)
}

fn error_at(squares: &[f32], rows: &[usize], share: f32) -> f32 {
    let own: Vec<f32> = rows.iter().map(|&row| squares[row]).collect();
    let largest = own.iter().copied().fold(0.0, f32::max);
    quantile(own, share).unwrap_or(largest).sqrt()
}
