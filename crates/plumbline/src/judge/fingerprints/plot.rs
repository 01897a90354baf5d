//! The error against one fingerprint, in a few points.

use super::bench::Bench;
use super::direction::Test;
use super::table::Table;
use crate::outcome::Plot;

/// Each point is the mean of an equal share of the logits, taken in the order of the fingerprint.
const POINTS: usize = 25;

/// For a pass: the plot of the fault that came nearest to failing it, among those of about the noise's size.
pub(super) fn of_closest(bench: &Bench, tests: &[Test]) -> Option<Plot> {
    let leans = tests.iter().map(|test| (test, test.lean_of(&bench.error)));
    let telling = leans.filter(|(_, lean)| lean.fit.standard_error < 0.2);
    let (test, _) = telling.max_by(|a, b| a.1.fit.slope.abs().total_cmp(&b.1.fit.slope.abs()))?;
    Some(of_print(bench, test.form.sentence(&test.fault), &test.print))
}

/// `fault` says whose fingerprint it is.
pub(super) fn of_print(bench: &Bench, fault: String, print: &Table) -> Plot {
    let mut pairs = Vec::new();
    for ((row, print), error) in bench.view.rows.iter().zip(print.rows()).zip(bench.error.rows()) {
        pairs.extend(row.in_logits(print).zip(row.in_logits(error)));
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mean = |group: &[(f32, f32)]| {
        let (print, error) = group.iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
        [print / group.len() as f32, error / group.len() as f32]
    };
    Plot { fault, points: pairs.chunks(pairs.len().div_ceil(POINTS).max(1)).map(mean).collect() }
}
