//! One case's recordings side by side, and the figures that the gates judge.

use protocol::{Matrix, Scores, Sequence};

use super::{Bounds, largest_error, scores};
use crate::Vocabulary;
use crate::plan::Case;
use crate::report::{CaseReport, Divergence, Row};

/// The oracle's answer to a case.
#[derive(Clone, Debug, Default)]
pub struct Reference {
    /// Its greedy tokens.
    pub token_ids: Vec<u32>,
    /// Its logits at the rows of [`Case::request`]. A tokens-only oracle file has none.
    pub logits: Option<Matrix>,
    /// Its own noise at each of those rows.
    pub noise: Option<Matrix>,
    /// The perturbed runs that this process has had the noise measured from.
    pub noise_runs: usize,
    /// For a mixture of experts: how close its choice of them was at each of those rows.
    pub routing: Option<Matrix>,
}

/// Both sides of one case.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    /// What was run.
    pub case: &'a Case,
    /// The oracle's answer.
    pub reference: &'a Reference,
    /// The candidate, running free.
    pub free: &'a Sequence,
    /// The candidate, fed the oracle's tokens. It need not be run if `free` was fed the same ones.
    pub forced: Option<&'a Sequence>,
    /// The oracle, fed the candidate's tokens, for a candidate that cannot be fed the oracle's.
    pub followed: Option<&'a Reference>,
}

impl<'a> Trial<'a> {
    /// The two sides, each running free.
    pub fn new(case: &'a Case, reference: &'a Reference, free: &'a Sequence) -> Self {
        Self { case, reference, free, forced: None, followed: None }
    }

    /// The first step at which the free run's token is not the oracle's.
    fn parting(&self) -> Option<usize> {
        (0..self.case.max_new)
            .find(|&step| self.free.token_ids.get(step) != self.reference.token_ids.get(step))
    }

    /// A run of the candidate that was fed the oracle's tokens throughout.
    pub fn fed(&self) -> Option<&'a Sequence> {
        if self.parting().is_none_or(|step| step + 1 == self.case.max_new) {
            Some(self.free)
        } else {
            self.forced
        }
    }
}

/// Measures a trial: the error and bound at each row of logits, and each step at which the two sides pick
/// different tokens from the same prefix.
pub fn compare(trial: &Trial, bounds: &Bounds, vocabulary: &Vocabulary) -> CaseReport {
    let Trial { case, free, .. } = *trial;
    let reference = trial.followed.unwrap_or(trial.reference);
    let request = case.request();
    let first_step = request.prompt_positions.len();
    let bound = |row: usize| {
        let noise = reference.noise.as_ref().map_or(0.0, |noise| noise.row(row)[0]);
        Some(bounds.at(reference.logits.as_ref()?.row(row), noise))
    };

    let routing_tie =
        |row| reference.routing.as_ref().is_some_and(|routing| bounds.is_routing_tie(routing.row(row)));

    // Up to where they part, the free run speaks for the candidate; from there on, the fed one.
    let free_steps =
        trial.parting().filter(|_| trial.followed.is_none()).map_or(case.max_new, |step| step + 1);
    let (run, steps) = trial.fed().map_or((free, free_steps), |fed| (fed, case.max_new));
    let picks = [&free.token_ids[..free_steps], &run.token_ids[free_steps..steps]].concat();

    let mut rows = Vec::new();
    if let Some(expected) = &reference.logits {
        rows.extend((0..first_step + steps).filter_map(|row| {
            let (actual, bound) = (run.scores(row, first_step)?, bound(row)?);
            let (error, token) = scores::error_between(Scores::Full(expected.row(row)), actual)?;
            let shifted =
                row.checked_sub(1).map(|before| largest_error(expected.row(before), expected.row(row)).0);
            let (position, step) = (request.position_of_row(row), row.checked_sub(first_step));
            Some(Row {
                position,
                step,
                error,
                token,
                noise: bound.noise,
                bound: bound.limit * scores::leverage(actual),
                shifted,
                routing_tie: routing_tie(row),
            })
        }));
    }

    let differing = picks
        .iter()
        .zip(&reference.token_ids)
        .enumerate()
        .filter(|(_, (actual, expected))| actual != expected);
    let divergences = differing.map(|(step, (&actual, &expected))| {
        let logits = reference.logits.as_ref().map(|logits| logits.row(first_step + step));
        let margin = logits.map(|logits| logits[expected as usize] - logits[actual as usize]);
        let bound = bound(first_step + step).map(|bound| bound.limit);
        let tie = margin.zip(bound).is_some_and(|(margin, bound)| margin.abs() < bound)
            || routing_tie(first_step + step);
        Divergence { step, expected, actual, margin, bound, tie }
    });

    let pieces = |ids: &[u32]| ids.iter().map(|&id| vocabulary.piece(id)).collect::<Option<_>>();
    CaseReport {
        case: Case {
            prompt_text: case.prompt_text.clone().or_else(|| vocabulary.decode(&case.prompt_ids)),
            ..case.clone()
        },
        ref_token_ids: trial.reference.token_ids.clone(),
        token_ids: free.token_ids.clone(),
        ref_pieces: pieces(&trial.reference.token_ids),
        pieces: pieces(&free.token_ids),
        steps_compared: picks.len(),
        divergences: divergences.collect(),
        rows,
        compared_only: run.scores(first_step, first_step).and_then(scores::describe),
    }
}
