//! `serve`: every request of a batched stream equals its own single-sequence run.

use std::collections::{BTreeMap, BTreeSet};

use protocol::{Matrix, Recording, Request, Scores, Sequence, Stream};

use super::{Bounds, Reference, STEPS_PER_TIE, abridged, scores};
use crate::plan::alone;
use crate::report::{Gate, GateName, Status};
use crate::{Vocabulary, count};

/// Judges a recording that answers `stream` and the single twins of its requests. A difference fails
/// the gate whatever the schedule was, but only a schedule with overlap and reuse can pass it.
///
/// `measured` has the oracle's logits and noise at each step of those requests' single runs that it was taken for.
pub fn serve(
    stream: &Stream,
    recording: &Recording,
    bounds: &Bounds,
    measured: &BTreeMap<String, Reference>,
    strict: bool,
    vocabulary: &Vocabulary,
) -> Gate {
    let mut tally = Tally {
        bounds,
        strict,
        vocabulary,
        steps: 0,
        rows: 0,
        inexact_rows: 0,
        largest: 0.0,
        ties: 0,
        excused: 0,
        at_eos: 0,
    };
    let (mut failures, answers) = (Vec::new(), recording.by_id());
    for request in &stream.requests {
        let outcome = match (answers.get(&*request.id), answers.get(&*alone(request).id)) {
            (Some(batched), Some(single)) => {
                tally.request(request, batched, single, measured.get(&request.id))
            }
            _ => Err("the recording does not answer it".into()),
        };
        failures
            .extend(outcome.err().map(|why| format!("{}{}: {why}", request.id, slot_of(request, recording))));
    }

    let schedule = &recording.schedule;
    let overlap = schedule.iter().any(|step| step.iter().flatten().count() > 1);
    let holders = |slot: usize| {
        schedule.iter().filter_map(|step| step.get(slot)?.as_ref()).collect::<BTreeSet<_>>().len()
    };
    let reuses: usize = (0..stream.slots).map(|slot| holders(slot).saturating_sub(1)).sum();

    let Tally { steps, rows, inexact_rows, largest, ties, excused, at_eos, .. } = tally;
    let (requests, slots) = (count(stream.requests.len(), "request"), count(stream.slots, "slot"));
    let (status, summary) = if !failures.is_empty() {
        (Status::Fail, format!("{} of {requests} differ from their single runs", failures.len()))
    } else if (ties + excused) * STEPS_PER_TIE > steps + excused {
        (
            Status::Error,
            format!(
                "inconclusive: {ties} of {requests} left their single runs on ties, after {steps} steps in all"
            ),
        )
    } else if !overlap {
        (
            Status::Skip,
            "no overlap: no two requests shared a step; use --batch, --requests and --maxcap of 2 or more"
                .into(),
        )
    } else if reuses == 0 {
        (Status::Skip, "no reuse: no slot held a second request; give more --requests than --batch".into())
    } else {
        let logits = match (rows, inexact_rows) {
            (0, _) => "logits not compared".into(),
            (_, 0) => "logits bit-identical".into(),
            _ => format!("logits within {largest:.1e}, not bit-identical"),
        };
        let ties = if ties > 0 { format!(", {}", count(ties, "tie")) } else { String::new() };
        let reuses = count(reuses, "reuse");
        (
            Status::Pass,
            format!(
                "{requests} in {slots} equal their single runs ({reuses}, {at_eos} ended at EOS{ties}); {logits}"
            ),
        )
    };
    Gate { name: GateName::Serve, status, comparisons: steps, summary, details: abridged(failures) }
}

struct Tally<'a> {
    bounds: &'a Bounds,
    strict: bool,
    vocabulary: &'a Vocabulary,
    steps: usize,
    rows: usize,
    inexact_rows: usize,
    largest: f32,
    ties: usize,
    /// The steps that ties in the choice of experts leave unchecked. Such a tie excuses any difference.
    excused: usize,
    at_eos: usize,
}

impl Tally<'_> {
    fn request<'m>(
        &mut self,
        request: &Request,
        batched: &Sequence,
        single: &Sequence,
        measured: Option<&'m Reference>,
    ) -> Result<(), String> {
        for (step, (&actual, &expected)) in batched.token_ids.iter().zip(&single.token_ids).enumerate() {
            self.steps += 1;
            let rows = single.scores(step, 0).zip(batched.scores(step, 0));
            let error = rows.and_then(|(alone, batched)| Some(scores::error_between(alone, batched)?.0));
            if error.is_some_and(|error| !error.is_finite()) {
                return Err(format!("at step {step} a logit is not finite"));
            }
            // The oracle's rows begin within the prompt, and end with the single run's last step.
            let at_step = |matrix: Option<&'m Matrix>| {
                matrix.map(|m| m.row(m.height() - single.token_ids.len() + step))
            };
            let noise = at_step(measured.and_then(|own| own.noise.as_ref())).map_or(0.0, |row| row[0]);
            let bounded =
                rows.and_then(|rows| Some((rows, error?, self.bounds.pooled(rows.0, noise)?.limit)));
            let differs = actual != expected
                || bounded.is_some_and(|((alone, _), error, limit)| error > limit * scores::leverage(alone));
            let routing = at_step(measured.and_then(|own| own.routing.as_ref()));
            if differs && !self.strict && routing.is_some_and(|margins| self.bounds.is_routing_tie(margins)) {
                self.ties += 1;
                self.excused += single.token_ids.len() - step - 1;
                break;
            }
            // Where the engine gives no scores of its own, the oracle's say what a tie is.
            let oracle = at_step(measured.and_then(|own| own.logits.as_ref())).map(Scores::Full);
            let tie = single.scores(step, 0).or(oracle).is_some_and(|row| {
                let limit = self.bounds.pooled(row, noise).map_or(0.0, |bound| bound.limit);
                scores::margin(row, expected, actual).is_some_and(|margin| margin.abs() < limit)
            });
            if actual != expected && (self.strict || !tie) {
                let (expected, actual) = (self.vocabulary.show(expected), self.vocabulary.show(actual));
                return Err(format!("step {step} gives {actual} in the batch and {expected} alone"));
            }
            if let Some(((alone, batched), error, limit)) = bounded {
                let limit = limit * scores::leverage(alone);
                self.rows += 1;
                self.inexact_rows += usize::from(!scores::are_identical(alone, batched));
                self.largest = self.largest.max(error);
                if error.partial_cmp(&limit).is_none_or(|order| order.is_gt()) {
                    return Err(format!(
                        "at step {step} its logits are off by {error:.1e}, and the bound is {limit:.1e}"
                    ));
                }
            }
            if actual != expected {
                // From here on the two runs have different prefixes.
                self.ties += 1;
                break;
            }
        }
        self.at_eos +=
            usize::from(batched.token_ids.last().is_some_and(|last| request.stop_ids.contains(last)));
        ends_by_the_rules(request, batched).map_err(|why| format!("in the batch it {why}"))?;
        ends_by_the_rules(request, single).map_err(|why| format!("alone it {why}"))
    }
}

fn ends_by_the_rules(request: &Request, sequence: &Sequence) -> Result<(), String> {
    let picked = &sequence.token_ids;
    match (1..=picked.len()).find(|&length| request.ends_with(&picked[..length])) {
        Some(length) if length == picked.len() => Ok(()),
        Some(length) => Err(format!("went on after it should have ended, at step {}", length - 1)),
        None => Err(format!(
            "ended after {}, before EOS or its budget of {}",
            count(picked.len(), "token"),
            request.max_new
        )),
    }
}

/// Where a request ran, and who had that slot before it.
fn slot_of(request: &Request, recording: &Recording) -> String {
    let holds = |holder: &Option<String>| holder.as_ref() == Some(&request.id);
    let first = recording
        .schedule
        .iter()
        .enumerate()
        .find_map(|(step, slots)| Some((step, slots.iter().position(holds)?)));
    let Some((step, slot)) = first else { return String::new() };
    match recording.schedule[..step].iter().rev().find_map(|slots| slots.get(slot)?.as_ref()) {
        Some(before) => format!(" (slot {slot}, after {before})"),
        None => format!(" (slot {slot})"),
    }
}
