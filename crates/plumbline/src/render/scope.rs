//! How far a verdict reaches, in words.

use crate::outcome::{Compared, Coverage, Power};

/// The label of the note that holds those words. Renderings put it beside the verdict.
pub(crate) const SCOPE: &str = "scope";

pub(crate) fn scope(coverage: &Coverage, power: &[Power]) -> String {
    let compared = match coverage.compared {
        Compared::Tokens => "tokens only".into(),
        Compared::TopLogprobs(top) => format!("tokens and the top {top} log-probabilities"),
        Compared::TopLogits(top) => format!("tokens and the top {top} logits"),
        Compared::Logits => "tokens and logits".into(),
    };
    let numerics = match &coverage.numerics_from {
        Some(source) => format!("{}, from {source}", coverage.numerics),
        None => coverage.numerics.to_string(),
    };
    let limit = match coverage.model_positions {
        Some(positions) => format!("of the model's {positions}"),
        None => "of a model with no limit".into(),
    };
    let widened = if coverage.widened_for_experts { ", with bounds widened for other experts" } else { "" };
    let mut scope =
        format!("{compared}{widened}; {numerics}; up to position {} {limit}", coverage.longest_position);
    if coverage.text_only {
        scope += "; only text was checked";
    }
    if !power.is_empty() {
        let seen = power.iter().filter(|entry| entry.detectable).count();
        scope += &format!("; {seen} of {} kinds of known fault ruled out", power.len());
    }
    scope
}
