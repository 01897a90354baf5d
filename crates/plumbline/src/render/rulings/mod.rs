//! Puts what the judge decided about a gate into words: one line of summary, and lines of detail.
//!
//! These sentences use ordinary words, and those of `docs/glossary.md`.

mod findings;
mod remarks;
mod summary;

pub(crate) use self::findings::place;
pub(crate) use self::remarks::{only, origin};
use crate::Vocabulary;
use crate::judge::Ruling;
use crate::judge::ruling::Summary;
use crate::report::{Gate, GateName};

/// The gate as a report shows it.
pub(crate) fn gate(ruling: &Ruling, vocabulary: &Vocabulary) -> Gate {
    let findings = findings::lines(ruling, vocabulary);
    let remarks = remarks::lines(ruling);
    // The remarks of `logits` give the worst error and explain the bound, so they come first.
    let mut details = match ruling.gate {
        GateName::Logits => [remarks, findings].concat(),
        _ => [findings, remarks].concat(),
    };
    details.extend(summary::next_step(ruling).map(String::from));
    Gate {
        name: ruling.gate,
        status: ruling.status(),
        comparisons: ruling.comparisons,
        summary: summary::line(ruling),
        details,
    }
}

/// Why a check is inconclusive, in the words that a gate would use.
pub(super) fn inconclusive(why: &Summary) -> String {
    summary::line(&Ruling::bare(GateName::Logits, why.clone()))
}

/// A share as a percentage, rounded up.
fn percent(share: f32) -> String {
    format!("{:.0}%", (100.0 * share).ceil())
}
