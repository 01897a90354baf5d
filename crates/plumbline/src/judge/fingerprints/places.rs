//! The faults in single heads, layers and tensors that a search proposes for an error.

use super::bench::Bench;
use super::direction::{LEAST_SCORE, Test};
use super::table::Table;
use super::{Fault, Proposal};
use crate::judge::Need;
use crate::validation::Effort;

/// A search's proposal is worth a run if its score is this far past what chance gives.
const PROPOSAL_SCORE: f32 = 2.5;
/// The most proposals of one form that are run, so that one fault's neighbours do not crowd out another.
const PROPOSALS_OF_A_FORM: usize = 3;
/// A lean must be this many times the largest that the same search finds in an emulated engine.
const PAST_EMULATED: f32 = 2.0;
/// No search is made of those for a lean of this share of the noise or more.
const BEYOND_ROUNDING: f32 = 0.5;

/// The tests for the best proposals. `None` if no search can be made.
pub(super) fn tests<'b>(
    bench: &'b Bench,
    error: &Table,
    effort: Effort,
) -> Result<Option<Vec<Test<'b>>>, Need> {
    let is_thorough = effort == Effort::Thorough;
    let Some(proposals) = bench.search_in(error, is_thorough)? else { return Ok(None) };
    let promising = proposals.iter().filter(|each| each.score >= PROPOSAL_SCORE);
    let placed = best_proposals(promising, if is_thorough { 8 } else { 4 });
    bench.ask_for(&placed)?;
    Ok(Some(placed.iter().filter_map(|fault| Test::of(bench, fault)).collect()))
}

/// Whether honest engines lean about as far as this, each towards a place of its own.
///
/// The first layer's inputs depend on the token alone, so their rounding is the same each time that a token
/// recurs. In 8 bits that is much of the noise, and a search of every weight finds one that mimics it.
pub(super) fn is_as_rounding_leans(bench: &Bench, size: f32, effort: Effort) -> Result<bool, Need> {
    if !bench.numerics.quantizes_inputs() || size >= BEYOND_ROUNDING {
        return Ok(false);
    }
    for engine in &bench.engines {
        for test in tests(bench, &engine.error, effort)?.unwrap_or_default() {
            let fit = test.lean_of(&engine.error).fit;
            let is_real = fit.slope.abs() >= LEAST_SCORE * fit.standard_error;
            if is_real && size < PAST_EMULATED * fit.slope.abs() * fit.size {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The first `count`, with only a few of any one form.
pub(super) fn best_proposals<'p>(proposals: impl Iterator<Item = &'p Proposal>, count: usize) -> Vec<Fault> {
    let mut best: Vec<Fault> = Vec::new();
    for Proposal { fault, .. } in proposals {
        let alike = best.iter().filter(|other| other.form == fault.form).count();
        if best.len() < count && alike < PROPOSALS_OF_A_FORM {
            best.push(fault.clone());
        }
    }
    best
}
