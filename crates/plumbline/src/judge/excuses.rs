//! A run that misses its bound may have an excuse. Each is checked against more evidence, never assumed.
//!
//! In order: the bound was only its floor; the engine chose other experts; the noise was sampled too thinly.
//! The judge uses no more evidence than that order calls for, even if it has more, so stored answers
//! give the same bounds as a live oracle.

use protocol::{EXPERTS, ROUTING};

use super::bounds::{CAREFUL_NOISE_RUNS, NOISE_RUNS, routing_tie_margin};
use super::comparison::{Comparison, Expected, Run};
use super::inquiry::Inquiry;
use super::replay::Replayed;
use super::{Experts, Need, Question, spread};
use crate::outcome::{Observation, Unchecked};

/// At an ill-conditioned position the error is nearly one random number, and three samples of it can all
/// be small by chance. Seventeen all but never are. More misses than this are not of that kind.
const FEW_MISSES: usize = 8;
/// Nor is one of this many times its bound.
pub(super) const NARROW_MISS: f32 = 8.0;
/// The same for a reported expert that trails another by this many times the margin of a tie.
const NARROW_CHOICE: f32 = 2.0;
/// The worst honest error seen in f32 is 25 times the bound's floor. One of this many times stands as a
/// failure even if the noise cannot be measured.
const BEYOND_ANY_NOISE: f32 = 64.0;

/// The evidence that a comparison rests on.
#[derive(Clone, Debug)]
pub(super) struct Basis {
    /// Asks for the oracle's logits.
    pub question: Question,
    /// The perturbed runs that the noise is measured from. Without any, a bound is its floor.
    pub noise_runs: Option<usize>,
    /// Whether the noise includes other choices of experts.
    pub is_rerouted: bool,
}

/// A run, and its comparison on the best basis so far.
pub(super) struct Trial<'r, 'e> {
    pub run: &'r Run<'e>,
    pub basis: Basis,
    pub comparison: Comparison,
}

impl<'e> Inquiry<'e> {
    /// The perturbed runs that every comparison starts from. Measuring can only raise a bound above its
    /// floor, so in f32 it waits for a miss.
    pub fn first_noise_runs(&self) -> Option<usize> {
        (self.plan.measure_noise || !self.plan.numerics().is_f32()).then_some(NOISE_RUNS)
    }

    /// Compares runs whose logits the oracle has answered, with the noise of at least `noise_runs`.
    pub fn hold_to_oracle(
        &self,
        runs: &[Run<'e>],
        noise_runs: Option<usize>,
    ) -> Result<Vec<Comparison>, Need> {
        let mut trials: Vec<_> = runs.iter().map(|run| self.at_the_floor(run)).collect();
        self.measure_noise(&mut trials, noise_runs)?;
        if !self.plan.strict {
            self.take_reported_experts(&mut trials)?;
            if self.plan.numerics().is_f32() {
                self.replay_ties(&mut trials)?;
            } else {
                self.allow_for_rerouting(&mut trials)?;
            }
        }
        self.measure_carefully(&mut trials)?;
        self.check_spread(&mut trials)?;
        Ok(trials.into_iter().map(|trial| trial.comparison).collect())
    }

    /// The comparison on this basis, if the oracle has answered all that it rests on.
    pub fn compare(&self, run: &Run, basis: &Basis) -> Option<Comparison> {
        let comparison = Comparison::new(run, self.expected(basis)?, &self.bounds);
        Some(Comparison { experts: basis.question.experts.clone(), ..comparison })
    }

    pub fn expected(&self, basis: &Basis) -> Option<Expected<'e>> {
        let answers = self.questions(basis).into_iter().map(|question| self.find(&question));
        let answers: Vec<_> = answers.collect::<Option<_>>()?;
        Some(Expected {
            logits: answers[0],
            noise: answers.get(1).copied(),
            rerouted: answers.get(2).copied(),
        })
    }

    /// The questions that a basis rests on: the logits, then any noise, then any rerouted noise.
    pub fn questions(&self, basis: &Basis) -> Vec<Question> {
        let mut questions = vec![basis.question.clone()];
        if let Some(runs) = basis.noise_runs {
            questions.push(basis.question.noise(runs));
            questions
                .extend(basis.is_rerouted.then(|| basis.question.rerouted_noise(runs, self.plan.numerics())));
        }
        questions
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

    fn at_the_floor<'r>(&self, run: &'r Run<'e>) -> Trial<'r, 'e> {
        let basis = Basis { question: run.question.clone(), noise_runs: None, is_rerouted: false };
        let comparison = self.compare(run, &basis).expect("only runs that the oracle has answered are held");
        Trial { run, basis, comparison }
    }

    /// Moves each trial to the basis that `revision` gives it, if any. Returns those that lack the evidence.
    fn revise(
        &self,
        trials: &mut [Trial],
        revision: impl Fn(&Trial) -> Option<Basis>,
    ) -> Result<Vec<usize>, Need> {
        let revisions =
            trials.iter().enumerate().filter_map(|(index, trial)| Some((index, revision(trial)?)));
        let revisions: Vec<_> = revisions.collect();
        self.ask(revisions.iter().flat_map(|(_, basis)| self.questions(basis)))?;
        let mut lacking = Vec::new();
        for (index, basis) in revisions {
            let trial = &mut trials[index];
            match self.compare(trial.run, &basis) {
                Some(comparison) => (trial.basis, trial.comparison) = (basis, comparison),
                None => lacking.push(index),
            }
        }
        Ok(lacking)
    }

    fn measure_noise(&self, trials: &mut [Trial], for_all: Option<usize>) -> Result<(), Need> {
        let lacking = self.revise(trials, |trial| {
            // Where the oracle has only tokens, there is no bound to raise.
            let has_bounds = !trial.comparison.limits.is_empty();
            let runs = for_all.or(trial.comparison.has_misses().then_some(NOISE_RUNS))?;
            has_bounds.then(|| Basis { noise_runs: Some(runs), ..trial.basis.clone() })
        })?;
        for index in lacking {
            let comparison = &mut trials[index].comparison;
            let stands = self.plan.numerics().is_f32()
                && comparison.misses().iter().any(|&(_, times)| times >= BEYOND_ANY_NOISE);
            if comparison.has_misses() && !stands {
                comparison.unchecked = Some(Unchecked::Noise);
            }
        }
        Ok(())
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
    /// own or tied with it. A report that does not fit the model is set aside.
    fn take_reported_experts(&self, trials: &mut [Trial]) -> Result<(), Need> {
        let as_reported = |trial: &Trial| {
            let question = question_with_reported_experts(trial.run)?;
            self.may_have_other_experts(trial).then(|| Basis { question, ..trial.basis.clone() })
        };
        let is_set_aside = |basis: &Basis| {
            self.expected(basis)
                .and_then(|expected| expected.noise)
                .is_some_and(|noise| !noise.is_of_mixture())
        };
        let lacking = self.revise(trials, |trial| as_reported(trial).filter(|basis| !is_set_aside(basis)))?;
        doubt_misses(trials, &lacking, Unchecked::Experts);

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
        Ok(())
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

    fn measure_carefully(&self, trials: &mut [Trial]) -> Result<(), Need> {
        let is_open = |trial: &Trial| trial.comparison.has_misses() && trial.comparison.unchecked.is_none();
        let missing: Vec<_> = trials.iter().filter(|trial| is_open(trial)).collect();
        // A choice of experts that no emulated engine made is one more rare event, but can be of any size.
        let is_rerouted = missing.iter().any(|trial| trial.basis.is_rerouted);
        let largest = if is_rerouted { f32::INFINITY } else { NARROW_MISS };
        if !are_few_and_under(missing.iter().map(|trial| &trial.comparison), largest) {
            return Ok(());
        }
        // A fault stands whatever the noise is, and would be lost with the comparison that it is in.
        let lacking = self.revise(trials, |trial| {
            (is_open(trial) && trial.comparison.faults.is_empty()).then(|| careful(&trial.basis))
        })?;
        doubt_misses(trials, &lacking, Unchecked::Noise);
        Ok(())
    }

    /// Bounds that allow for other experts are wide, so the errors must also be spread as an honest engine's are.
    fn check_spread(&self, trials: &mut [Trial]) -> Result<(), Need> {
        // After a miss there is no pass to guard, and the closer look is slow.
        if trials.iter().any(|trial| trial.comparison.has_misses()) {
            return Ok(());
        }
        let Some(mut excess) = self.spread(trials) else { return Ok(()) };
        if excess.error < NARROW_MISS * excess.bound {
            let lacking =
                self.revise(trials, |trial| trial.basis.is_rerouted.then(|| careful(&trial.basis)))?;
            if !lacking.is_empty() {
                trials[excess.trial].comparison.unchecked = Some(Unchecked::Spread);
                return Ok(());
            }
            let Some(again) = self.spread(trials) else { return Ok(()) };
            excess = again;
        }
        let spread::Excess { trial, position, share, error, bound } = excess;
        trials[trial].comparison.faults.push((position, Observation::TooOftenLarge { share, error, bound }));
        Ok(())
    }
}

/// Whether these runs have so few misses, each by less than `largest` times its bound, that chance may be the cause.
pub(crate) fn are_few_and_under<'c>(missing: impl Iterator<Item = &'c Comparison>, largest: f32) -> bool {
    let mut positions = 0;
    for comparison in missing {
        let mut misses = comparison.misses();
        if misses.iter().any(|&(_, times)| times >= largest) {
            return false;
        }
        misses.sort_by_key(|&(position, _)| position);
        misses.dedup_by_key(|&mut (position, _)| position);
        positions += misses.len();
    }
    positions <= FEW_MISSES
}

/// The same for misses that more samples of the usual noise could explain.
pub(crate) fn are_narrow<'c>(missing: impl Iterator<Item = &'c Comparison>) -> bool {
    are_few_and_under(missing, NARROW_MISS)
}

fn careful(basis: &Basis) -> Basis {
    Basis { noise_runs: Some(CAREFUL_NOISE_RUNS), ..basis.clone() }
}

fn doubt_misses(trials: &mut [Trial], lacking: &[usize], what: Unchecked) {
    for &index in lacking {
        let comparison = &mut trials[index].comparison;
        comparison.unchecked = comparison.has_misses().then_some(what);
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
