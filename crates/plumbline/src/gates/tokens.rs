//! `token-exact`: the candidate's greedy tokens are the oracle's.

use super::{STEPS_PER_TIE, abridged};
use crate::report::{CaseReport, Divergence, Gate, GateName, Status};
use crate::{Vocabulary, count};

/// Judges every step of every case. Unless `strict`, a step at which the oracle itself cannot
/// separate the two tokens is a tie, and checking goes on past it.
pub fn token_exact(cases: &[CaseReport], strict: bool, vocabulary: &Vocabulary) -> Gate {
    let steps: usize = cases.iter().map(|case| case.steps_compared).sum();
    let describe = |case: &CaseReport, divergence: &Divergence| {
        let Divergence { step, expected, actual, margin, bound, tie } = *divergence;
        let margin = match margin.zip(bound) {
            Some((margin, bound)) if tie && margin >= bound => {
                "a tie in the oracle's choice of experts".into()
            }
            Some((margin, bound)) if tie => {
                format!("a tie: the oracle's margin is {margin:.1e}, within the bound of {bound:.1e}")
            }
            Some((margin, _)) => format!("the oracle's margin is {margin:.2e}"),
            None => "the oracle's margin is not in its file".into(),
        };
        let (expected, actual) = (vocabulary.show(expected), vocabulary.show(actual));
        format!("{}, step {step}: expected {expected}, got {actual}; {margin}", case.case.name)
    };
    let first_failure = |case| Some(describe(case, case.divergences.iter().find(|d| strict || !d.tie)?));
    let failures: Vec<_> = cases.iter().filter_map(first_failure).collect();
    let all = cases.iter().flat_map(|case| case.divergences.iter().map(move |divergence| (case, divergence)));
    let ties: Vec<_> =
        all.filter(|(_, divergence)| divergence.tie).map(|(case, tie)| describe(case, tie)).collect();

    let (tokens, in_cases) = (count(steps, "token"), count(cases.len(), "case"));
    let (status, summary, details) = match ties.len() {
        _ if !failures.is_empty() => {
            (Status::Fail, format!("{} of {in_cases} left the oracle's tokens", failures.len()), failures)
        }
        _ if steps == 0 => (Status::Skip, "no case was run".into(), ties),
        0 => (Status::Pass, format!("{tokens} in {in_cases} equal the oracle's"), ties),
        tied if tied * STEPS_PER_TIE > steps => {
            let summary = format!(
                "inconclusive: {tied} of {steps} steps diverge on ties; use other prompts or a wider precision"
            );
            (Status::Error, summary, ties)
        }
        tied => (
            Status::Pass,
            format!("{tokens} in {in_cases} equal the oracle's, but for {}", count(tied, "tie")),
            ties,
        ),
    };
    Gate { name: GateName::TokenExact, status, comparisons: steps, summary, details: abridged(details) }
}
