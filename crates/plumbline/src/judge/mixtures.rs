//! The excuse of a mixture of experts: that at a tie in routing, the engine chose another expert.

use protocol::{EXPERTS, ROUTING};

use super::bounds::routing_tie_margin;
use super::comparison::Run;
use super::excuses::{Basis, Trial, careful, doubt_misses};
use super::inquiry::Inquiry;
use super::replay::Replayed;
use super::{Experts, Need, Question};
use crate::outcome::{Observation, Unchecked};

/// A reported expert that trails another by under this many times the margin of a tie is measured again.
const NARROW_CHOICE: f32 = 2.0;

impl Inquiry<'_> {
    /// Moves the trials that miss their bounds to the experts that could explain that. Returns those whose
    /// engine reports choices that the oracle has no answer to.
    pub fn allow_for_other_experts(&self, trials: &mut [Trial]) -> Result<Vec<usize>, Need> {
        if self.plan.strict {
            return Ok(Vec::new());
        }
        let unanswered_reports = self.take_reported_experts(trials)?;
        if self.plan.numerics().is_f32() {
            self.replay_ties(trials)?;
        } else {
            self.allow_for_rerouting(trials)?;
        }
        Ok(unanswered_reports)
    }

    /// The first position at which the oracle was made to choose an expert that trails another by this
    /// many `times` the margin of a tie.
    pub fn first_choice_beyond(&self, times: f32, run: &Run, basis: &Basis) -> Option<usize> {
        let noise = self.expected(basis)?.noise?;
        let least = -times * routing_tie_margin(self.plan.numerics());
        let row =
            run.rows().find(|&row| noise.row(ROUTING, row).is_some_and(|margins| margins[1] <= least))?;
        Some(run.request().position_of_row(row))
    }

    /// Whether a trial misses its bounds against a mixture that has so far chosen its own experts.
    fn may_have_other_experts(&self, trial: &Trial) -> bool {
        self.has_own_experts(trial) && trial.comparison.has_misses()
    }

    fn has_own_experts(&self, trial: &Trial) -> bool {
        let noise = self.expected(&trial.basis).and_then(|expected| expected.noise);
        let is_open = trial.comparison.unchecked.is_none();
        is_open && trial.basis.question.experts.is_none() && noise.is_some_and(|noise| noise.is_of_mixture())
    }

    /// Has the oracle choose the experts that the engine says it chose, each of which must be the oracle's
    /// own or tied with it. A report that does not fit the model is set aside. Returns the trials
    /// whose reports the oracle has no answer to.
    fn take_reported_experts(&self, trials: &mut [Trial]) -> Result<Vec<usize>, Need> {
        let as_reported = |trial: &Trial| {
            let question = question_with_reported_experts(trial.run)?;
            self.may_have_other_experts(trial).then(|| Basis { question, ..trial.basis.clone() })
        };
        let is_set_aside = |basis: &Basis| {
            self.expected(basis)
                .and_then(|expected| expected.noise)
                .is_some_and(|noise| !noise.is_of_mixture())
        };
        let unanswered =
            self.revise(trials, |trial| as_reported(trial).filter(|basis| !is_set_aside(basis)))?;

        // The noise of a margin can be sampled too thinly, as that of a logit can.
        let lacking = self.revise(trials, |trial| {
            let is_beyond = |times| self.first_choice_beyond(times, trial.run, &trial.basis).is_some();
            (is_beyond(1.0) && !is_beyond(NARROW_CHOICE)).then(|| careful(&trial.basis))
        })?;
        for (index, trial) in trials.iter_mut().enumerate() {
            if lacking.contains(&index) {
                trial.comparison.unchecked = Some(Unchecked::Choices);
            } else if let Some(position) = self.first_choice_beyond(1.0, trial.run, &trial.basis) {
                trial.comparison.faults.push((position, Observation::WrongExperts));
            }
        }
        Ok(unanswered)
    }

    /// In f32 ties are few, so the oracle takes the other expert at each, and the error must then be in bounds.
    fn replay_ties(&self, trials: &mut [Trial]) -> Result<(), Need> {
        let mut questions = Vec::new();
        for trial in trials.iter_mut().filter(|trial| self.may_have_other_experts(trial)) {
            match self.replay(trial) {
                Replayed::Done => {}
                Replayed::TooMany => trial.comparison.unchecked = Some(Unchecked::TooManyTies),
                Replayed::Needs(more) => {
                    // This stands only if the oracle cannot be asked.
                    trial.comparison.unchecked = Some(Unchecked::Experts);
                    questions.extend(more);
                }
            }
        }
        self.ask(questions)
    }

    /// In a narrow type ties are too many to replay, so the noise includes other choices of experts. Every
    /// run is moved to that basis, and not only those that miss, since `spread` judges them together.
    fn allow_for_rerouting(&self, trials: &mut [Trial]) -> Result<(), Need> {
        if !trials.iter().any(|trial| self.may_have_other_experts(trial)) {
            return Ok(());
        }
        let lacking = self.revise(trials, |trial| {
            self.has_own_experts(trial).then(|| Basis { is_rerouted: true, ..trial.basis.clone() })
        })?;
        doubt_misses(trials, &lacking, Unchecked::Experts);
        Ok(())
    }
}

/// The run's question, cut to its own steps, with the experts that the engine recorded for them.
fn question_with_reported_experts(run: &Run) -> Option<Question> {
    let question = run.question.along(&run.request().forced_ids.as_ref()?[..run.steps]);
    let tokens = question.request.longest();
    let recorded = run.sequence.tensors.get(EXPERTS).filter(|recorded| recorded.height() >= tokens)?;
    let choices = recorded.rows().take(tokens).map(|row| row.iter().map(|&expert| expert as u32).collect());
    Some(question.choosing(Experts::Reported(choices.collect())))
}
