//! The one line that says how a gate ended.

use super::percent;
use crate::count;
use crate::judge::Ruling;
use crate::judge::ruling::{StreamFacts, Summary};
use crate::outcome::{Observation, Unchecked};

pub(super) fn line(ruling: &Ruling) -> String {
    let positions = count(ruling.comparisons, "position");
    match &ruling.summary {
        Summary::TokensEqual { cases, ties } => tokens_equal(ruling.comparisons, *cases, *ties),
        Summary::LogitsWithin { used, other_experts, replayed_ties } => {
            logits_within(&positions, *used, *other_experts, *replayed_ties)
        }
        Summary::PassagesClean => format!("the errors at {positions} of the passages look like rounding"),
        Summary::StreamEqual(facts) => requests_equal(facts),

        Summary::TokensDiffer { failed, cases } => {
            format!("{failed} of {} picked a wrong token", count(*cases, "case"))
        }
        Summary::LogitsOutside { failed, used } if used.is_infinite() => {
            format!("{failed} of {positions} out of bounds; a logit is NaN or infinite")
        }
        Summary::LogitsOutside { failed, used } => {
            format!("{failed} of {positions} out of bounds; the worst error is {used:.1} times its bound")
        }
        Summary::LogitsFaulty => {
            format!(
                "{positions} within bounds one by one, but no valid choice of experts explains the errors"
            )
        }
        Summary::PassagesFaulty => "the errors in the passages are not those of rounding".into(),
        Summary::ChecksFail(ids) => format!("a check fails: {}", ids.join(", ")),
        Summary::StreamDiffers { from_single, from_oracle, requests } => {
            requests_differ(*requests, *from_single, *from_oracle)
        }

        Summary::CandidateCouldNotRun => "the candidate could not run".into(),
        Summary::NoPickKnown => {
            "inconclusive: the server takes only text, and none of its first picks has a text to know it by"
                .into()
        }
        Summary::OracleCouldNotRun => "the oracle could not run".into(),
        Summary::Unchecked { sequences } => {
            format!("inconclusive: {} could not be checked in full", count(*sequences, "sequence"))
        }
        Summary::TooManyTies { ties, steps } => {
            format!("inconclusive: {ties} of {steps} steps diverge on ties, which is too many for a verdict")
        }
        Summary::TooManyTiesInBatch { parted, requests } => format!(
            "inconclusive: {parted} of {} took another token at a tie when batched, after {} steps in all",
            count(*requests, "request"),
            ruling.comparisons
        ),
        Summary::OracleOverflows { sequence, place } => {
            format!("inconclusive: the oracle itself overflows in {sequence}, {place}; use a wider precision")
        }
        Summary::BoundAcceptsShift => {
            "inconclusive: the bound is so wide that the oracle's logits of the previous step would pass"
                .into()
        }

        Summary::ChecksInconclusive(ids) => format!("a check is inconclusive: {}", ids.join(", ")),

        Summary::NoCase => "no case was run".into(),
        Summary::NoLogitsOnBothSides => "no case has logits from both the candidate and the oracle".into(),
        Summary::EngineGivesNoLogits => "the engine gives no logits".into(),
        Summary::EngineDoesNotBatch => "the engine does not batch".into(),
        Summary::LeftOut => "left out by --case".into(),
        Summary::NoOverlap => {
            "no overlap: no two requests shared a step; use --batch, --requests and --maxcap of 2 or more"
                .into()
        }
        Summary::NoReuse => {
            "no reuse: no slot held a second request; give more --requests than --batch".into()
        }
    }
}

/// How to get a verdict from an inconclusive gate, where no other line says so.
pub(super) fn next_step(ruling: &Ruling) -> Option<&'static str> {
    match ruling.summary {
        Summary::TooManyTies { .. } => Some("to get a verdict, use other prompts or a wider precision"),
        Summary::BoundAcceptsShift => Some(
            "to get a verdict, use other prompts or a wider precision, or judge the passages alone with --case passages",
        ),
        Summary::TooManyTiesInBatch { .. } => Some("to get a verdict, use a wider precision"),
        Summary::Unchecked { .. } | Summary::ChecksInconclusive(_) if lacks_the_oracle(ruling) => {
            Some("this needs a running oracle, which an --oracle file or a bundle does not have")
        }
        _ => None,
    }
}

/// Whether something went unchecked that the oracle could have checked.
fn lacks_the_oracle(ruling: &Ruling) -> bool {
    ruling.findings.iter().any(|finding| match finding.what {
        Observation::Unchecked { what } => what != Unchecked::TooManyTies,
        _ => false,
    })
}

fn tokens_equal(tokens: usize, cases: usize, ties: usize) -> String {
    let mut line = format!("{} in {} equal the oracle's", count(tokens, "token"), count(cases, "case"));
    if ties > 0 {
        line += &format!(", except at {}", count(ties, "tie"));
    }
    line
}

fn logits_within(positions: &str, used: f32, other_experts: usize, replayed_ties: usize) -> String {
    let mut line = format!("{positions} within bounds; the worst error is {} of its bound", percent(used));
    if replayed_ties > 0 {
        line += &format!(", once the oracle took the other expert at {}", count(replayed_ties, "tie"));
    }
    if other_experts > 0 {
        line += &format!("; {other_experts} passed only by allowing for other choices of experts");
    }
    line
}

fn requests_equal(facts: &StreamFacts) -> String {
    let requests = count(facts.requests, "request");
    let slots = count(facts.slots, "slot");
    let mut events = format!("{}, {} ended at EOS", count(facts.reuses, "slot reuse"), facts.ended_at_eos);
    if facts.ties > 0 {
        events += &format!(", {}", count(facts.ties, "tie"));
    }
    let logits = if facts.rows == 0 {
        "logits not compared".into()
    } else if facts.inexact_rows == 0 {
        "logits bit-identical".into()
    } else {
        format!("logits within {:.1e}, not bit-identical", facts.largest_error)
    };
    format!("{requests} gave the same tokens batched in {slots} as alone ({events}); {logits}")
}

fn requests_differ(requests: usize, from_single: usize, from_oracle: usize) -> String {
    let requests = count(requests, "request");
    if from_single == 0 && from_oracle > 0 {
        return format!("{from_oracle} of {requests} differ from the oracle");
    }
    let mut line = format!("{from_single} of {requests} differ when batched and when run alone");
    if from_oracle > 0 {
        line += &format!(", and {from_oracle} differ from the oracle");
    }
    line
}
