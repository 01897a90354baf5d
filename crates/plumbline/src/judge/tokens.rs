//! `token-exact`: the candidate's greedy tokens are the oracle's, and the largest of its own logits.

use super::comparison::Comparison;
use super::ruling::{Ruling, Summary, Ties, sequences_in};
use crate::outcome::{Finding, Observation, Role};
use crate::report::{Divergence, GateName};

/// What the picks of some runs show.
#[derive(Default)]
pub(super) struct Picks {
    pub steps: usize,
    /// The first of each run that has any.
    pub failures: Vec<Finding>,
    pub doubts: Vec<Finding>,
    pub ties: Vec<Finding>,
}

/// A step at which the oracle itself cannot separate the two tokens is a tie.
pub(crate) fn rule(comparisons: &[Comparison], allowed: Ties) -> Ruling {
    let strict = allowed == Ties::None;
    let Picks { steps, failures, doubts, ties } = Picks::of(comparisons, GateName::TokenExact, strict);
    let cases = comparisons.iter().filter(|comparison| comparison.role == Role::Free).count();
    let summary = if !failures.is_empty() {
        Summary::TokensDiffer { failed: sequences_in(&failures), cases }
    } else if !doubts.is_empty() {
        Summary::Unchecked { sequences: sequences_in(&doubts) }
    } else if steps == 0 {
        Summary::NoCase
    } else if allowed.are_too_many(ties.len(), steps) {
        Summary::TooManyTies { ties: ties.len(), steps }
    } else {
        Summary::TokensEqual { cases, ties: ties.len() }
    };
    let findings = [failures, doubts, ties].concat();
    Ruling { comparisons: steps, findings, ..Ruling::bare(GateName::TokenExact, summary) }
}

impl Picks {
    pub fn of(comparisons: &[Comparison], gate: GateName, strict: bool) -> Self {
        let mut picks = Self::default();
        for comparison in comparisons {
            picks.add(comparison, gate, strict);
        }
        picks
    }

    fn add(&mut self, comparison: &Comparison, gate: GateName, strict: bool) {
        self.steps += comparison.steps - comparison.repeated_steps;
        let mut failures = comparison.faults(gate, true);
        let mut first_doubted = None;
        for &Divergence { step, expected, actual, margin, bound, tie } in &comparison.divergences {
            let position = comparison.first_position + step;
            let what = Observation::OtherToken { expected, actual, margin, bound, tie };
            let finding = comparison.finding(gate, position, what);
            if !strict && tie {
                self.ties.extend((step >= comparison.repeated_steps).then_some(finding));
            } else if !strict && comparison.unchecked.is_some() {
                first_doubted.get_or_insert(position);
            } else {
                failures.push(finding);
            }
        }
        self.failures.extend(failures.into_iter().min_by_key(|finding| finding.position));
        self.doubts.extend(comparison.doubt(gate, first_doubted));
    }
}
