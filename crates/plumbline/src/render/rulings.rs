//! The judge's rulings, in words.

use crate::judge::Ruling;
use crate::judge::bounds::multiple;
use crate::judge::ruling::{Remark, StreamFacts, Summary};
use crate::outcome::{Compared, Finding, Observation, Role, Unchecked};
use crate::report::{Gate, GateName, Status};
use crate::stage_judge::abridged;
use crate::{Numerics, Vocabulary, count};

pub(crate) fn gate(ruling: &Ruling, vocabulary: &Vocabulary) -> Gate {
    let status = ruling.status();
    let mut findings = Vec::new();
    for (index, finding) in ruling.findings.iter().enumerate() {
        // Ties would bury a failure, and the stream's are of little interest.
        let is_tie = matches!(finding.what, Observation::OtherToken { tie: true, .. });
        let is_shown = match (status, ruling.gate) {
            (Status::Fail, _) => !is_tie || index == 0,
            (_, GateName::Serve) => !is_tie,
            _ => true,
        };
        if is_shown && !ruling.findings[..index].iter().any(|earlier| is_repeated_by(earlier, finding)) {
            findings.push(finding_line(finding, ruling, vocabulary));
        }
    }
    let remarks = ruling.remarks.iter().filter_map(|remark| remark_line(remark, status));
    let details = match ruling.gate {
        GateName::Logits => remarks.chain(abridged(&findings)).collect(),
        _ => abridged(&findings).into_iter().chain(remarks).collect(),
    };
    Gate { name: ruling.gate, status, comparisons: ruling.comparisons, summary: summary(ruling), details }
}

/// Whether another run of the same sequence only went wrong in the same way at the same place.
fn is_repeated_by(earlier: &Finding, later: &Finding) -> bool {
    (&earlier.sequence, earlier.position) == (&later.sequence, later.position)
        && std::mem::discriminant(&earlier.what) == std::mem::discriminant(&later.what)
}

fn summary(ruling: &Ruling) -> String {
    let positions = count(ruling.comparisons, "position");
    match &ruling.summary {
        Summary::TokensEqual { cases, ties } => {
            let but = if *ties > 0 { format!(", but for {}", count(*ties, "tie")) } else { String::new() };
            format!(
                "{} in {} equal the oracle's{but}",
                count(ruling.comparisons, "token"),
                count(*cases, "case")
            )
        }
        Summary::LogitsWithin { used, other_experts, replayed_ties } => {
            let mut summary = format!("{positions} within bounds, using at most {} of one", percent(*used));
            if *replayed_ties > 0 {
                summary +=
                    &format!(", once the oracle took the other expert at {}", count(*replayed_ties, "tie"));
            }
            if *other_experts > 0 {
                summary += &format!("; {other_experts} only with other choices of experts");
            }
            summary
        }
        Summary::StreamEqual(facts) => stream_summary(facts),

        Summary::TokensDiffer { failed, cases } => {
            format!("{failed} of {} picked a wrong token", count(*cases, "case"))
        }
        Summary::LogitsOutside { failed, used } => {
            format!("{failed} of {positions} out of bounds, by up to {used:.1} times")
        }
        Summary::LogitsFaulty => {
            format!("{positions} are each within bounds, but the choice of experts does not explain them")
        }
        Summary::StreamDiffers { from_single, from_oracle, requests } => {
            let requests = count(*requests, "request");
            match (from_single, from_oracle) {
                (_, 0) => format!("{from_single} of {requests} differ from their single runs"),
                (0, _) => format!("{from_oracle} of {requests} differ from the oracle"),
                _ => format!(
                    "{from_single} of {requests} differ from their single runs, and {from_oracle} from the oracle"
                ),
            }
        }

        Summary::CandidateCouldNotRun => "the candidate could not run".into(),
        Summary::OracleCouldNotRun => "the oracle could not run".into(),
        Summary::Unchecked { sequences } => {
            format!("inconclusive: {} could not be checked in full", count(*sequences, "sequence"))
        }
        Summary::TooManyTies { ties, steps } => {
            format!(
                "inconclusive: {ties} of {steps} steps diverge on ties; use other prompts or a wider precision"
            )
        }
        Summary::TooManyTiesInBatch { parted, requests } => format!(
            "inconclusive: {parted} of {} left their single runs on ties, after {} steps in all",
            count(*requests, "request"),
            ruling.comparisons
        ),
        Summary::OracleOverflows { sequence, place } => {
            format!("inconclusive: the oracle itself overflows in {sequence}, {place}; use a wider precision")
        }
        Summary::BoundAcceptsShift => {
            "inconclusive: the bound would accept the oracle's own logits shifted by a step".into()
        }

        Summary::NoCase => "no case was run".into(),
        Summary::NoLogitsOnBothSides => "no case has logits from both sides".into(),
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

fn stream_summary(facts: &StreamFacts) -> String {
    let logits = match (facts.rows, facts.inexact_rows) {
        (0, _) => "logits not compared".into(),
        (_, 0) => "logits bit-identical".into(),
        _ => format!("logits within {:.1e}, not bit-identical", facts.largest_error),
    };
    let ties = if facts.ties > 0 { format!(", {}", count(facts.ties, "tie")) } else { String::new() };
    format!(
        "{} in {} equal their single runs ({}, {} ended at EOS{ties}); {logits}",
        count(facts.requests, "request"),
        count(facts.slots, "slot"),
        count(facts.reuses, "reuse"),
        facts.ended_at_eos
    )
}

fn finding_line(finding: &Finding, ruling: &Ruling, vocabulary: &Vocabulary) -> String {
    let (name, seat) = (&finding.sequence, seat(finding, ruling));
    let step = finding.step.unwrap_or(0);
    let place = place(finding.position, finding.step);
    let run = match finding.run {
        Role::Free => name.clone(),
        Role::Fed => format!("{name}, fed the oracle's tokens"),
        Role::Alone => format!("{name}, alone"),
        Role::Batched => format!("{name}{seat}, in the batch"),
    };
    let manner = if finding.run == Role::Alone { "alone" } else { "in the batch" };
    match finding.what {
        Observation::OtherToken { expected, actual, margin, bound, tie } => {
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
            format!(
                "{run}, step {step}: expected {}, got {}; {margin}",
                vocabulary.show(expected),
                vocabulary.show(actual)
            )
        }
        Observation::NotTheLargest { picked, largest } => format!(
            "{run}, step {step}: picked {}, but the largest of the engine's own logits is that of {}; it is not greedy",
            vocabulary.show(picked),
            vocabulary.show(largest)
        ),
        Observation::LogitError { .. } => format!("first in {run}, {}", logit_error(finding)),
        Observation::TooOftenLarge { share, error, bound } => format!(
            "{} of the positions are off by {error:.1e} or more, and other choices of experts explain {bound:.1e}; the worst is in {run}, {place}",
            percent(share)
        ),
        Observation::LargeInARow { positions, error, bound } => format!(
            "{run}, from {place}: {positions} positions in a row are off by {error:.1e} or more, and other choices of experts explain {bound:.1e}"
        ),
        Observation::WrongExperts => {
            format!(
                "{run}, by {place}: the engine chose an expert that is not the oracle's, nor tied with it"
            )
        }
        Observation::OtherTokenInBatch { alone, batched } => format!(
            "{name}{seat}: step {step} gives {} in the batch and {} alone",
            vocabulary.show(batched),
            vocabulary.show(alone)
        ),
        Observation::OtherLogitsInBatch { error, bound } => {
            format!(
                "{name}{seat}: at step {step} its logits are off by {error:.1e}, and the bound is {bound:.1e}"
            )
        }
        Observation::NotFinite => format!("{name}{seat}: at step {step} a logit is not finite"),
        Observation::WentOn => {
            format!("{name}{seat}: {manner} it went on after it should have ended, at step {step}")
        }
        Observation::EndedEarly { budget } => {
            format!(
                "{name}{seat}: {manner} it ended after {}, before EOS or its budget of {budget}",
                count(step + 1, "token")
            )
        }
        Observation::Unchecked { what } => format!("{run}, {place}: {}", unchecked(what)),
    }
}

fn unchecked(what: Unchecked) -> &'static str {
    match what {
        Unchecked::OwnTokens => "it takes the other side of a tie, and the oracle has not followed it",
        Unchecked::Noise => {
            "it misses its bound, and the noise that could explain that has not been measured"
        }
        Unchecked::Experts => {
            "it misses its bound, and the oracle has not tried the other experts that could explain that"
        }
        Unchecked::Choices => {
            "it needs the experts that it reports to pass, and the oracle has not checked those"
        }
        Unchecked::TooManyTies => {
            "it misses its bound after too many ties in routing to replay; have the engine record its `experts`"
        }
        Unchecked::Spread => {
            "its errors are often large, and the noise that could explain that has not been measured"
        }
    }
}

fn remark_line(remark: &Remark, status: Status) -> Option<String> {
    match remark {
        Remark::Worst(finding) => Some(format!("worst: {}, {}", finding.sequence, logit_error(finding))),
        Remark::Origin { numerics, has_floors, is_rerouted } => {
            let rerouted = if *is_rerouted { ", also when it chooses other experts" } else { "" };
            Some(format!("the bound is {}{rerouted}", origin(*numerics, *has_floors)))
        }
        Remark::ComparedOnly(compared) => Some(format!("compared: only {}", only(*compared)?)),
        Remark::WithoutLogits(names) => {
            Some(format!("not compared, for want of logits: {}", names.join(", ")))
        }
        Remark::HeldToOracle { .. } if matches!(status, Status::Fail | Status::Error) => None,
        Remark::HeldToOracle { held, requests, used } => {
            let how = used.map_or("by their tokens".into(), |used| {
                format!("using at most {} of a bound", percent(used))
            });
            let rest = if held < requests { "; the oracle file has no answer to the others" } else { "" };
            Some(format!("{held} of {requests} also match the oracle, {how}{rest}"))
        }
        Remark::ReportSetAside => {
            Some("the engine's `experts` were not used: they do not fit the model, or the oracle file".into())
        }
        Remark::Seat { .. } => None,
    }
}

fn logit_error(finding: &Finding) -> String {
    let place = place(finding.position, finding.step);
    match finding.what {
        Observation::LogitError { error, bound, noise } => {
            format!("{place}: error {error:.1e}, bound {bound:.1e}, noise {noise:.1e}")
        }
        _ => place,
    }
}

/// Where a finding's request ran, ready to follow its name.
fn seat(finding: &Finding, ruling: &Ruling) -> String {
    for remark in &ruling.remarks {
        match remark {
            Remark::Seat { request, slot, after } if *request == finding.sequence => {
                let after = after.as_ref().map(|after| format!(", after {after}")).unwrap_or_default();
                return format!(" (slot {slot}{after})");
            }
            _ => {}
        }
    }
    String::new()
}

/// Where the bounds come from.
pub(crate) fn origin(numerics: Numerics, has_floors: bool) -> String {
    let multiple = multiple(numerics);
    if !numerics.is_f32() {
        format!("{multiple} x the oracle's own error with {numerics}")
    } else if has_floors {
        format!("{multiple} x the oracle's own noise there, or its floor in a case that is within that")
    } else {
        format!("{multiple} x the oracle's own noise there")
    }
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

pub(crate) fn place(position: usize, step: Option<usize>) -> String {
    match step {
        Some(step) => format!("step {step} (position {position})"),
        None => format!("prompt position {position}"),
    }
}

fn percent(share: f32) -> String {
    format!("{:.0}%", (100.0 * share).ceil())
}
