//! A request's batched run beside its own single-sequence run.

use protocol::{Request, Scores, Sequence};

use super::scores;
use crate::outcome::{Observation, Role};

/// The two runs of one request of the stream.
#[derive(Clone, Copy)]
pub(crate) struct Twins<'e> {
    pub request: &'e Request,
    pub single: &'e Sequence,
    pub batched: &'e Sequence,
    /// Whether either may have been cut short, since its next step could not be sent as text.
    pub may_end_early: bool,
}

/// How far they agree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Agreement {
    /// The steps that were compared.
    pub steps: usize,
    /// Those at which scores were compared too, and those of them whose bits differ.
    pub rows: usize,
    pub inexact_rows: usize,
    pub largest_error: f32,
    /// The steps that count as ties: the one at which they parted, if it was one.
    pub ties: usize,
    /// The first step at which they differ by more than is allowed.
    pub difference: Option<(usize, Observation)>,
    /// What one of the two did wrong by itself, such as ending where the rules do not say, and the step.
    pub fault: Option<(Role, usize, Observation)>,
    /// Whether they parted early, with no oracle to hold the rest of the batched run to.
    pub is_unfollowed: bool,
    /// Whether the batched run ended on a stop token.
    pub ended_at_eos: bool,
}

impl Twins<'_> {
    /// Compares them as far as they were fed the same tokens. `limit` is the bound on a logit's error at a
    /// step, if there is one. The `oracle`'s logits say what a tie is where the engine does not score both tokens.
    pub fn compare<'o>(
        &self,
        strict: bool,
        limit: impl Fn(usize, Scores) -> Option<f32>,
        oracle: impl Fn(usize) -> Option<&'o [f32]>,
    ) -> Agreement {
        let mut agreement = Agreement {
            ended_at_eos: self
                .batched
                .token_ids
                .last()
                .is_some_and(|last| self.request.stop_ids.contains(last)),
            fault: self.bad_ending(Role::Batched, self.batched).or(self.bad_ending(Role::Alone, self.single)),
            ..Agreement::default()
        };
        for (step, (&batched, &alone)) in
            self.batched.token_ids.iter().zip(&self.single.token_ids).enumerate()
        {
            agreement.steps += 1;
            let mut difference = self.compare_scores(step, &limit, &mut agreement);
            if batched != alone && !matches!(difference, Some(Observation::NotFinite)) {
                let is_close =
                    |scores| Some(scores::margin(scores, alone, batched)?.abs() < limit(step, scores)?);
                let by_own_scores = self.single.scores(step, 0).and_then(is_close);
                let is_tie = by_own_scores.or_else(|| is_close(Scores::Full(oracle(step)?))).unwrap_or(false);
                if strict || !is_tie {
                    difference = Some(Observation::OtherTokenInBatch { alone, batched });
                }
            }
            if let Some(difference) = difference {
                agreement.difference = Some((step, difference));
                break;
            }
            if batched != alone {
                // From here on the two runs have different prefixes.
                agreement.ties = 1;
                break;
            }
        }
        agreement
    }

    fn compare_scores(
        &self,
        step: usize,
        limit: impl Fn(usize, Scores) -> Option<f32>,
        agreement: &mut Agreement,
    ) -> Option<Observation> {
        let (alone, batched) = self.single.scores(step, 0).zip(self.batched.scores(step, 0))?;
        let (error, _) = scores::error_between(alone, batched)?;
        if !error.is_finite() {
            return Some(Observation::NotFinite);
        }
        let bound = limit(step, alone)? * scores::leverage(scores::kind_of(alone));
        agreement.rows += 1;
        agreement.inexact_rows += usize::from(!scores::are_identical(alone, batched));
        agreement.largest_error = agreement.largest_error.max(error);
        (error > bound).then_some(Observation::OtherLogitsInBatch { error, bound })
    }

    /// The first pick of either run that is not the largest of its own scores.
    pub fn first_pick_not_greedy(&self) -> Option<(Role, usize, Observation)> {
        for (role, sequence) in [(Role::Batched, self.batched), (Role::Alone, self.single)] {
            for (step, &picked) in sequence.token_ids.iter().enumerate() {
                if let Some(largest) =
                    sequence.scores(step, 0).and_then(|scores| scores::better_than(picked, scores))
                {
                    return Some((role, step, Observation::NotTheLargest { picked, largest }));
                }
            }
        }
        None
    }

    fn bad_ending(&self, role: Role, sequence: &Sequence) -> Option<(Role, usize, Observation)> {
        let (step, what) = bad_ending(self.request, &sequence.token_ids)?;
        let is_excused = self.may_end_early && matches!(what, Observation::EndedEarly { .. });
        (!is_excused).then_some((role, step, what))
    }
}

/// The step at which these picks should have ended and did not, or ended and should not have.
pub(super) fn bad_ending(request: &Request, picked: &[u32]) -> Option<(usize, Observation)> {
    match (1..=picked.len()).find(|&length| request.ends_with(&picked[..length])) {
        Some(length) if length == picked.len() => None,
        Some(length) => Some((length - 1, Observation::WentOn)),
        None => Some((picked.len().saturating_sub(1), Observation::EndedEarly { budget: request.max_new })),
    }
}
