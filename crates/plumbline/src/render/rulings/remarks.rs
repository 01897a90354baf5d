//! The lines that explain a gate: its worst error, where its bounds come from, and what it left out.

use super::findings::logit_error;
use super::percent;
use crate::judge::Ruling;
use crate::judge::bounds::{FLOOR_ULPS, multiple};
use crate::judge::ruling::Remark;
use crate::outcome::{Compared, Fingerprints};
use crate::report::Status;
use crate::{Numerics, count};

pub(super) fn lines(ruling: &Ruling) -> Vec<String> {
    let mut lines = Vec::new();
    for remark in &ruling.remarks {
        match remark {
            Remark::Worst(finding) => {
                lines.push(format!("worst: {}, {}", finding.sequence, logit_error(finding)));
            }
            Remark::Origin { numerics, has_floors, is_rerouted } => {
                let experts = if *is_rerouted { ", also when it chooses other experts" } else { "" };
                lines.push(format!("the bound is {}{experts}", multiple_of_noise(*numerics)));
                lines.extend(minimum_noise(*numerics, *has_floors));
            }
            Remark::Passages { figures, numerics, is_clean } => {
                lines.push(passages(figures, *numerics, *is_clean))
            }
            Remark::TooFewScoresForPassages => {
                lines
                    .push("passages: not compared, since that takes the scores of two tokens or more".into());
            }
            Remark::ComparedOnly(compared) => {
                lines.extend(only(*compared).map(|part| format!("compared: only {part}")));
            }
            Remark::WithoutLogits(names) => {
                lines.push(format!("not compared, since one side has no logits: {}", names.join(", ")));
            }
            Remark::HeldToOracle { held, requests, used } => {
                if !matches!(ruling.status(), Status::Fail | Status::Error) {
                    lines.push(requests_matching_the_oracle(*held, *requests, *used));
                }
            }
            Remark::ReportSetAside => lines.push(
                "the engine's `experts` were not used: they do not fit the model, or the oracle file".into(),
            ),
            // A request's slot is shown in the line of its finding.
            Remark::Seat { .. } => {}
        }
    }
    lines
}

fn passages(figures: &Fingerprints, numerics: Numerics, is_clean: bool) -> String {
    let measure = if numerics.is_f32() { "the smallest bound" } else { "the noise" };
    let positions = count(figures.positions, "position");
    let mut line =
        format!("passages: over {positions}, the typical error is {:.2} times {measure}", figures.size);
    if is_clean {
        line += &format!(", and follows none of {}", count(figures.faults_tested, "fingerprint"));
    }
    line
}

/// Where the bounds come from, in one line.
pub(crate) fn origin(numerics: Numerics, has_unmeasured_noise: bool) -> String {
    let rule = multiple_of_noise(numerics);
    match minimum_noise(numerics, has_unmeasured_noise) {
        Some(minimum) => format!("{rule}; {minimum}"),
        None => rule,
    }
}

fn multiple_of_noise(numerics: Numerics) -> String {
    let rule = format!("{} x the noise, which is the oracle's own rounding error", multiple(numerics));
    if numerics.is_f32() { format!("{rule} at that position") } else { format!("{rule} with {numerics}") }
}

/// What stands in for noise that was not measured. Only f32 has such a minimum to fall back on.
fn minimum_noise(numerics: Numerics, has_unmeasured_noise: bool) -> Option<String> {
    if !numerics.is_f32() || !has_unmeasured_noise {
        return None;
    }
    Some(format!(
        "where the noise was not measured, its minimum is used: {FLOOR_ULPS} ulps of the largest logit"
    ))
}

fn requests_matching_the_oracle(matching: usize, requests: usize, used: Option<f32>) -> String {
    let mut line = format!("{matching} of {requests} also match the oracle");
    match used {
        Some(used) => line += &format!("; the worst error is {} of its bound", percent(used)),
        None => line += ", by their tokens",
    }
    if matching < requests {
        line += "; the oracle file does not have the others";
    }
    line
}

/// What was compared at each position, if it was some of the logits but not all.
pub(crate) fn only(compared: Compared) -> Option<String> {
    match compared {
        Compared::Tokens | Compared::Logits => None,
        Compared::TopLogits(top) => Some(format!("the top {top} logits of each step")),
        Compared::TopLogprobs(top) => {
            Some(format!("the top {top} log-probabilities of each step, with twice a logit's bound"))
        }
    }
}
