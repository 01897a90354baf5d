//! One run of the candidate beside the oracle's answer along the same tokens.

use protocol::{LOGITS, NOISE, Request, Scores, Sequence};

use super::bounds::{Bound, Bounds, largest_or_nan};
use super::{Experts, Found, Question, scores};
use crate::outcome::{Compared, Finding, Observation, Role, Unchecked};
use crate::report::{Divergence, GateName, Row};

/// One sequence of the candidate's, as far as it was fed the same tokens as the oracle in `question`.
#[derive(Clone, Debug)]
pub(crate) struct Run<'e> {
    pub role: Role,
    pub sequence: &'e Sequence,
    /// Asks for the oracle's logits at the sequence's rows. It may go on for more steps.
    pub question: Question,
    pub steps: usize,
}

/// The oracle's side of a comparison.
#[derive(Clone, Copy)]
pub(crate) struct Expected<'e> {
    pub logits: Found<'e>,
    /// Without it, a bound is its floor.
    pub noise: Option<Found<'e>>,
    /// The noise with other choices of experts, if that is allowed for.
    pub rerouted: Option<Found<'e>>,
}

/// The figures that the gates judge.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    /// The case, or the request of the stream.
    pub name: String,
    pub role: Role,
    /// The position of step 0: that of the prompt's last token.
    pub first_position: usize,
    pub steps: usize,
    /// Each position at which both sides have scores.
    pub rows: Vec<Row>,
    pub compared: Compared,
    /// Each step at which the two sides pick different tokens.
    pub divergences: Vec<Divergence>,
    /// The bound on a logit's error at each step, if the oracle has logits.
    pub limits: Vec<f32>,
    /// What is wrong whatever the bounds are, by position.
    pub faults: Vec<(usize, Observation)>,
    /// The leading steps that only repeat another run of the same case.
    pub repeated_steps: usize,
    /// Whether the oracle's noise was measured, so that the bounds are more than their floor.
    pub is_measured: bool,
    /// The experts that the oracle chose, if not its own.
    pub experts: Option<Experts>,
    /// Whether the engine reported its experts, and others were allowed for all the same.
    pub sets_report_aside: bool,
    /// What could not be checked. Then a miss is no failure, and the run is no pass.
    pub unchecked: Option<Unchecked>,
}

impl Run<'_> {
    pub fn request(&self) -> &Request {
        &self.question.request
    }

    /// The rows before this one are within the prompt.
    pub fn first_step(&self) -> usize {
        self.request().prompt_positions.len()
    }

    pub fn rows(&self) -> std::ops::Range<usize> {
        0..self.first_step() + self.steps
    }

    pub fn scores(&self, row: usize) -> Option<Scores<'_>> {
        self.sequence.scores(row, self.first_step())
    }
}

impl Comparison {
    /// Measures the error and the bound at each row, and the margin at each step where the picks differ.
    pub fn new(run: &Run, expected: Expected, bounds: &Bounds) -> Self {
        let mut comparison = Self {
            steps: run.steps,
            is_measured: expected.noise.is_some(),
            ..Self::empty(&run.request().id, run.role, run.request().prompt_ids.len() - 1)
        };
        for row in run.rows() {
            comparison.add_scores(run, row, expected, bounds);
        }
        for step in 0..run.steps {
            comparison.add_pick(run, step, expected, bounds);
        }
        comparison
    }

    pub fn empty(name: &str, role: Role, first_position: usize) -> Self {
        Self {
            name: name.to_owned(),
            role,
            first_position,
            steps: 0,
            rows: Vec::new(),
            compared: Compared::Tokens,
            divergences: Vec::new(),
            limits: Vec::new(),
            faults: Vec::new(),
            repeated_steps: 0,
            is_measured: false,
            experts: None,
            sets_report_aside: false,
            unchecked: None,
        }
    }

    fn add_scores(&mut self, run: &Run, row: usize, expected: Expected, bounds: &Bounds) {
        let (Some(actual), Some(logits)) = (run.scores(row), expected.logits.row(LOGITS, row)) else {
            return;
        };
        let Some((error, token)) = scores::error_between(Scores::Full(logits), actual) else { return };
        self.compared = scores::lesser(self.compared, scores::kind_of(actual));
        let leverage = scores::leverage(scores::kind_of(actual));
        let bound = expected.bound(logits, row, bounds);
        let with_own_experts = Expected { rerouted: None, ..expected }.bound(logits, row, bounds);
        let previous = row.checked_sub(1).and_then(|before| expected.logits.row(LOGITS, before));
        let mut measured = Row {
            position: run.request().position_of_row(row),
            step: row.checked_sub(run.first_step()),
            error,
            token,
            noise: bound.noise,
            bound: bound.limit * leverage,
            shifted: previous.map(|previous| scores::largest_error(previous, logits).0),
            routing_tie: false,
        };
        measured.routing_tie = measured.passes() && error > with_own_experts.limit * leverage;
        self.rows.push(measured);
    }

    fn add_pick(&mut self, run: &Run, step: usize, expected: Expected, bounds: &Bounds) {
        let row = run.first_step() + step;
        let picked = run.sequence.token_ids[step];
        let better = run.scores(row).and_then(|scores| scores::better_than(picked, scores));
        if let Some(largest) = better {
            self.faults.push((self.first_position + step, Observation::NotTheLargest { picked, largest }));
        }

        let logits = expected.logits.row(LOGITS, row);
        let bound = logits.map(|logits| expected.bound(logits, row, bounds).limit);
        self.limits.extend(bound);
        let wanted = expected.logits.answer.token_ids[step];
        if picked == wanted {
            return;
        }
        let margin = logits.and_then(|logits| scores::margin(Scores::Full(logits), wanted, picked));
        let is_close = margin.zip(bound).is_some_and(|(margin, bound)| margin.abs() < bound);
        let tie = is_close && better.is_none();
        self.divergences.push(Divergence { step, expected: wanted, actual: picked, margin, bound, tie });
    }

    /// The position of the last token that was fed.
    pub fn last_position(&self) -> usize {
        self.first_position + self.steps - 1
    }

    /// The rows that are out of bounds.
    pub fn missed_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.fails(true))
    }

    /// Each position at which more noise, or other experts, would have to explain what the run did, with
    /// the number of times that it is over its bound there.
    pub fn misses(&self) -> Vec<(usize, f32)> {
        let mut misses: Vec<_> = self.missed_rows().map(|row| (row.position, row.used())).collect();
        for divergence in &self.divergences {
            let times = divergence
                .margin
                .zip(divergence.bound)
                .map_or(f32::INFINITY, |(margin, bound)| margin / bound);
            if times >= 1.0 {
                misses.push((self.first_position + divergence.step, times));
            }
        }
        misses
    }

    pub fn has_misses(&self) -> bool {
        !self.misses().is_empty()
    }

    /// Whether nothing in it is wrong or in doubt.
    pub fn is_clean(&self) -> bool {
        !self.has_misses() && self.faults.is_empty() && self.unchecked.is_none()
    }

    /// Something that `gate` saw at a position of this run.
    pub fn finding(&self, gate: GateName, position: usize, what: Observation) -> Finding {
        let step = position.checked_sub(self.first_position);
        Finding { gate, sequence: self.name.clone(), run: self.role, position, step, what }
    }

    /// Its faults that are about its picks, or else those about its scores. Without scores, all are about picks.
    pub fn faults(&self, gate: GateName, of_picks: bool) -> Vec<Finding> {
        let is_of_picks =
            |what: &Observation| self.rows.is_empty() || matches!(what, Observation::NotTheLargest { .. });
        let faults = self.faults.iter().filter(|(_, what)| is_of_picks(what) == of_picks);
        faults.map(|(position, what)| self.finding(gate, *position, what.clone())).collect()
    }

    /// That it could not be checked in full, if `gate` has cause to care: it has a miss of that gate's
    /// kind, or what is unchecked is not about any one miss.
    pub fn doubt(&self, gate: GateName, first_miss: Option<usize>) -> Option<Finding> {
        let what = self.unchecked?;
        let position = match what {
            Unchecked::OwnTokens | Unchecked::Choices | Unchecked::Spread => self.last_position(),
            _ => first_miss?,
        };
        Some(self.finding(gate, position, Observation::Unchecked { what }))
    }
}

impl Expected<'_> {
    fn bound(&self, logits: &[f32], row: usize, bounds: &Bounds) -> Bound {
        let measured = [self.noise, self.rerouted].into_iter().flatten();
        bounds.at(logits, largest_or_nan(measured.filter_map(|found| Some(found.row(NOISE, row)?[0]))))
    }
}
