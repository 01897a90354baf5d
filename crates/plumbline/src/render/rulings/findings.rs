//! One line for each thing that a gate found: where it was, and what was wrong.

use std::mem::discriminant;

use super::percent;
use crate::judge::Ruling;
use crate::judge::ruling::Remark;
use crate::outcome::{Finding, Observation, Role, Unchecked};
use crate::render::checks::difference;
use crate::report::{GateName, Status};
use crate::stage_judge::abridged;
use crate::{Vocabulary, count};

/// The first few findings that are worth showing.
pub(super) fn lines(ruling: &Ruling, vocabulary: &Vocabulary) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, finding) in ruling.findings.iter().enumerate() {
        if is_worth_showing(ruling, index) {
            lines.push(line(finding, ruling, vocabulary));
        }
    }
    abridged(&lines)
}

fn is_worth_showing(ruling: &Ruling, index: usize) -> bool {
    let finding = &ruling.findings[index];
    if ruling.findings[..index].iter().any(|earlier| is_repeat(earlier, finding)) {
        return false;
    }
    if !matches!(finding.what, Observation::OtherToken { tie: true, .. }) {
        return true;
    }
    // Ties would bury a failure. One comes first only when `--strict` has made it the failure.
    if ruling.status() == Status::Fail {
        return index == 0;
    }
    ruling.gate != GateName::Serve
}

/// Whether two runs of one sequence went wrong in the same way at the same place.
fn is_repeat(earlier: &Finding, later: &Finding) -> bool {
    earlier.sequence == later.sequence
        && earlier.position == later.position
        && discriminant(&earlier.what) == discriminant(&later.what)
}

fn line(finding: &Finding, ruling: &Ruling, vocabulary: &Vocabulary) -> String {
    let name = &finding.sequence;
    let request = format!("{name}{}", slot_of(finding, ruling));
    let step = finding.step.unwrap_or(0);
    let place = place(finding.position, finding.step);
    let run = match finding.run {
        Role::Free | Role::Check => name.clone(),
        Role::Fed => format!("{name}, given the oracle's tokens"),
        Role::Alone => format!("{name}, alone"),
        Role::Batched => format!("{request}, in the batch"),
    };
    let manner = if finding.run == Role::Alone { "alone" } else { "in the batch" };
    match finding.what {
        Observation::OtherToken { expected, actual, margin, bound, tie } => format!(
            "{run}, step {step}: expected {}, got {}; {}",
            vocabulary.show(expected),
            vocabulary.show(actual),
            oracles_preference(margin, bound, tie)
        ),
        Observation::HiddenPick { expected } => format!(
            "{run}, step {step}: expected {}, got EOS or another token that has no text",
            vocabulary.show(expected)
        ),
        Observation::NotTheLargest { picked, largest } => format!(
            "{run}, step {step}: picked {}, but the engine's own largest logit is for {}; it is not greedy",
            vocabulary.show(picked),
            vocabulary.show(largest)
        ),
        Observation::LogitError { .. } => format!("first failure in {run}, {}", logit_error(finding)),
        Observation::TooOftenLarge { share, error, bound } => format!(
            "{} of the positions are off by {error:.1e} or more, but other choices of experts explain only {bound:.1e}; the worst is in {run}, {place}",
            percent(share)
        ),
        Observation::LargeInARow { positions, error, bound } => format!(
            "{run}, from {place}: {positions} positions in a row are off by {error:.1e} or more, but other choices of experts explain only {bound:.1e}"
        ),
        Observation::LargerThanNoise { share, error, bound } => format!(
            "{name}: {} of the positions are off by {error:.1e} or more, but rounding explains only {bound:.1e}",
            percent(share)
        ),
        Observation::HasDirection { size, score } => format!(
            "{name}: the errors have a direction that rounding does not give, by {size:.2} times the noise ({score:.0} standard errors)"
        ),
        Observation::NotFinite if finding.run == Role::Fed => {
            format!("{name}: at position {} a logit is not finite", finding.position)
        }
        Observation::WrongExperts => format!(
            "{run}, at or before {place}: the engine chose an expert that is not the oracle's, nor tied with it"
        ),
        Observation::OtherTokenInBatch { alone, batched } => format!(
            "{request}: step {step} gives {} in the batch and {} alone",
            vocabulary.show(batched),
            vocabulary.show(alone)
        ),
        Observation::OtherLogitsInBatch { error, bound } => format!(
            "{request}: at step {step} its logits in the batch and alone differ by {error:.1e}, and the bound is {bound:.1e}"
        ),
        Observation::NotFinite => format!("{request}: at step {step} a logit is not finite"),
        Observation::WentOn => {
            format!("{request}: {manner} it went on after it should have ended, at step {step}")
        }
        Observation::EndedEarly { budget } => format!(
            "{request}: {manner} it ended after {}, before EOS or its budget of {budget}",
            count(step + 1, "token")
        ),
        Observation::OtherPrompt { ref expected, ref actual } => {
            format!("{name}: {}", difference(expected, actual, finding.position, vocabulary))
        }
        Observation::DidNotStop { token } => format!("the engine goes on after {}", vocabulary.show(token)),
        Observation::Unchecked { what } => format!("{run}, {place}: {}", why_unchecked(what)),
    }
}

/// How strongly the oracle prefers its own token to the candidate's.
fn oracles_preference(margin: Option<f32>, bound: Option<f32>, is_tie: bool) -> String {
    let (Some(margin), Some(bound)) = (margin, bound) else {
        return "the oracle file has no logits to show how close the two were".into();
    };
    if !is_tie {
        format!("the oracle's logits for the two are {margin:.2e} apart")
    } else if margin >= bound {
        "a tie in the oracle's choice of experts".into()
    } else {
        format!("a tie: the oracle's logits for the two are {margin:.1e} apart, and the bound is {bound:.1e}")
    }
}

fn why_unchecked(what: Unchecked) -> &'static str {
    match what {
        Unchecked::OwnTokens => {
            "the candidate took the other token at a tie, and the oracle has not checked what follows"
        }
        Unchecked::Noise => {
            "it is out of bounds, but the noise that could explain that has not been measured"
        }
        Unchecked::Experts => {
            "it is out of bounds, but the oracle has not tried the other experts that could explain that"
        }
        Unchecked::Choices => {
            "it can pass only with the experts that the engine reports, and the oracle has not checked those"
        }
        Unchecked::TooManyTies => {
            "it is out of bounds after too many ties between experts to try each, or after one that it took both ways; have the engine record its `experts`"
        }
        Unchecked::Spread => {
            "its errors are often large, but the noise that could explain that has not been measured"
        }
    }
}

/// Where a logit's error is, with its figures.
pub(super) fn logit_error(finding: &Finding) -> String {
    let place = place(finding.position, finding.step);
    match finding.what {
        Observation::LogitError { error, bound, noise } => {
            format!("{place}: error {error:.1e}, bound {bound:.1e}, noise {noise:.1e}")
        }
        _ => place,
    }
}

/// The slot that a finding's request ran in, ready to follow its name. It is empty for a case.
fn slot_of(finding: &Finding, ruling: &Ruling) -> String {
    for remark in &ruling.remarks {
        if let Remark::Seat { request, slot, after } = remark
            && *request == finding.sequence
        {
            return match after {
                Some(previous) => format!(" (slot {slot}, after {previous})"),
                None => format!(" (slot {slot})"),
            };
        }
    }
    String::new()
}

/// A position, as a step of the generation or as a part of the prompt.
pub(crate) fn place(position: usize, step: Option<usize>) -> String {
    match step {
        Some(step) => format!("step {step} (position {position})"),
        None => format!("prompt position {position}"),
    }
}
