//! A run that misses its bound may have an excuse. Each is checked against more evidence, never assumed.
//!
//! In order: the bound was only its floor; the engine chose other experts; the noise was sampled too thinly.
//! The judge uses no more evidence than that order calls for, even if it has more, so stored answers
//! give the same bounds as a live oracle.

use protocol::EXPERTS;

use super::bounds::{CAREFUL_NOISE_RUNS, NOISE_RUNS};
use super::comparison::{Comparison, Expected, Run};
use super::inquiry::Inquiry;
use super::{Experts, Need, Question};
use crate::outcome::Unchecked;

/// At an ill-conditioned position the error is nearly one random number, and three samples of it can all
/// be small by chance. Seventeen all but never are. More misses than this are not of that kind.
const FEW_MISSES: usize = 8;
/// Nor is one of this many times its bound.
pub(super) const NARROW_MISS: f32 = 8.0;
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
        let unanswered_reports = self.allow_for_other_experts(&mut trials)?;
        self.measure_carefully(&mut trials)?;
        self.check_spread(&mut trials)?;
        for index in unanswered_reports {
            // Bounds that allow for any experts can fail such a run, but cannot vouch for the ones that it reports.
            let trial = &mut trials[index];
            if trial.basis.is_rerouted && trial.comparison.is_clean() {
                trial.comparison.unchecked = Some(Unchecked::Choices);
            }
        }
        Ok(trials.into_iter().map(|trial| trial.comparison).collect())
    }

    /// The comparison on this basis, if the oracle has answered all that it rests on.
    pub fn compare(&self, run: &Run, basis: &Basis) -> Option<Comparison> {
        let comparison = Comparison::new(run, self.expected(basis)?, &self.bounds);
        let experts = basis.question.experts.clone();
        let allows_others = basis.is_rerouted || matches!(experts, Some(Experts::Swapped(_)));
        let sets_report_aside = allows_others && run.sequence.tensors.contains_key(EXPERTS);
        Some(Comparison { experts, sets_report_aside, ..comparison })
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

    fn at_the_floor<'r>(&self, run: &'r Run<'e>) -> Trial<'r, 'e> {
        let basis = Basis { question: run.question.clone(), noise_runs: None, is_rerouted: false };
        let comparison = self.compare(run, &basis).expect("only runs that the oracle has answered are held");
        Trial { run, basis, comparison }
    }

    /// Moves each trial to the basis that `revision` gives it, if any. Returns those that lack the evidence.
    pub fn revise(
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
            // In a mixture one tie in routing can be of any size, and only the noise shows where there is one.
            let stands = self.plan.numerics().is_f32()
                && !self.evidence.may_have_experts
                && comparison.misses().iter().any(|&(_, times)| times >= BEYOND_ANY_NOISE);
            if comparison.has_misses() && !stands {
                comparison.unchecked = Some(Unchecked::Noise);
            }
        }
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

pub(super) fn careful(basis: &Basis) -> Basis {
    Basis { noise_runs: Some(CAREFUL_NOISE_RUNS), ..basis.clone() }
}

pub(super) fn doubt_misses(trials: &mut [Trial], lacking: &[usize], what: Unchecked) {
    for &index in lacking {
        let comparison = &mut trials[index].comparison;
        comparison.unchecked = comparison.has_misses().then_some(what);
    }
}
