//! `serve`: every request of a batched stream equals its own single-sequence run, and both are the oracle's.

use std::collections::BTreeSet;

use protocol::{Request, Stream};

use super::comparison::Comparison;
use super::logits::Rows;
use super::ruling::{Remark, Ruling, StreamFacts, Summary, Ties, sequences_in};
use super::tokens::Picks;
use super::twins::Agreement;
use crate::outcome::{Finding, Observation, Role, Unchecked};
use crate::report::GateName;

const GATE: GateName = GateName::Serve;

/// For each batched step, the request in each slot.
type Schedule = [Vec<Option<String>>];

/// A stream, compared.
pub(crate) struct Served<'e> {
    /// Less any request that a server could not be sent.
    pub stream: Stream,
    pub schedule: &'e Schedule,
    /// For each request, its batched run against its single one.
    pub agreements: Vec<Agreement>,
    /// Those runs against the oracle.
    pub against_oracle: Vec<Comparison>,
    /// Whether the oracle left requests unanswered that it was to answer.
    pub lacks_oracle: bool,
}

/// A difference fails the gate whatever the schedule was, but only a schedule with overlap and reuse can pass it.
pub(crate) fn rule(served: &Served, allowed: Ties) -> Ruling {
    let Served { stream, schedule, agreements, against_oracle, .. } = served;
    let (mut from_single, mut unfollowed) = (Vec::new(), Vec::new());
    for (request, agreement) in stream.requests.iter().zip(agreements) {
        let difference = agreement.difference.clone().map(|(step, what)| (Role::Batched, step, what));
        if let Some((run, step, what)) = difference.or_else(|| agreement.fault.clone()) {
            from_single.push(finding(request, run, step, what));
        } else if agreement.is_unfollowed {
            let what = Observation::Unchecked { what: Unchecked::OwnTokens };
            unfollowed.push(finding(request, Role::Batched, agreement.steps - 1, what));
        }
    }
    let picks = Picks::of(against_oracle, GATE, allowed == Ties::None);
    let rows = Rows::of(against_oracle, GATE);
    let from_oracle = [&*picks.failures, &rows.failures].concat();
    let doubts = [&*picks.doubts, &unfollowed].concat();
    let facts = facts(served);
    let steps = agreements.iter().map(|agreement| agreement.steps).sum();

    let summary = if !from_single.is_empty() || !from_oracle.is_empty() {
        let requests = stream.requests.len();
        Summary::StreamDiffers {
            from_single: from_single.len(),
            from_oracle: sequences_in(&from_oracle),
            requests,
        }
    } else if served.lacks_oracle {
        Summary::OracleCouldNotRun
    } else if let Some(why) = rows.inconclusive() {
        why
    } else if !doubts.is_empty() {
        Summary::Unchecked { sequences: sequences_in(&doubts) }
    } else if allowed.are_too_many(facts.ties, steps) {
        let parted = agreements.iter().filter(|agreement| agreement.ties > 0).count();
        Summary::TooManyTiesInBatch { parted, requests: stream.requests.len() }
    } else if rows.all.is_empty() && allowed.are_too_many(picks.ties.len(), picks.steps) {
        // Without scores, the picks are all that is held to the oracle.
        Summary::TooManyTies { ties: picks.ties.len(), steps: picks.steps }
    } else if !schedule.iter().any(|slots| slots.iter().flatten().count() > 1) {
        Summary::NoOverlap
    } else if facts.reuses == 0 {
        Summary::NoReuse
    } else {
        Summary::StreamEqual(facts)
    };

    let mut remarks: Vec<_> =
        stream.requests.iter().filter_map(|request| seat(&request.id, schedule)).collect();
    let held = against_oracle.iter().filter(|comparison| comparison.role == Role::Alone).count();
    let used = rows.worst().map(|(_, row)| row.used());
    remarks.extend((held > 0).then_some(Remark::HeldToOracle {
        held,
        requests: stream.requests.len(),
        used,
    }));
    // A run that the oracle has not followed is in doubt for its picks and for its scores alike.
    let only_of_scores = rows.doubts.into_iter().filter(|doubt| !doubts.contains(doubt)).collect();
    let findings = [from_single, from_oracle, only_of_scores, doubts, picks.ties].concat();
    Ruling { gate: GATE, comparisons: steps, findings, summary, remarks }
}

fn finding(request: &Request, run: Role, step: usize, what: Observation) -> Finding {
    let position = request.prompt_ids.len() - 1 + step;
    Finding { gate: GATE, sequence: request.id.clone(), run, position, step: Some(step), what }
}

fn facts(Served { stream, schedule, agreements, .. }: &Served) -> StreamFacts {
    let total = |part: fn(&Agreement) -> usize| agreements.iter().map(part).sum();
    let holders_of = |slot: usize| {
        schedule.iter().filter_map(|slots| slots.get(slot)?.as_ref()).collect::<BTreeSet<_>>().len()
    };
    StreamFacts {
        requests: stream.requests.len(),
        slots: stream.slots,
        reuses: (0..stream.slots).map(|slot| holders_of(slot).saturating_sub(1)).sum(),
        ended_at_eos: total(|agreement| agreement.ended_at_eos.into()),
        ties: total(|agreement| agreement.ties),
        rows: total(|agreement| agreement.rows),
        inexact_rows: total(|agreement| agreement.inexact_rows),
        largest_error: agreements.iter().map(|agreement| agreement.largest_error).fold(0.0, f32::max),
    }
}

fn seat(request: &str, schedule: &Schedule) -> Option<Remark> {
    for (step, slots) in schedule.iter().enumerate() {
        if let Some(slot) = slots.iter().position(|holder| holder.as_deref() == Some(request)) {
            let after = schedule[..step].iter().rev().find_map(|earlier| earlier.get(slot)?.clone());
            return Some(Remark::Seat { request: request.to_owned(), slot, after });
        }
    }
    None
}
