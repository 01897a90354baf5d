//! The candidate's scores along a sample: either the passages, or its own runs of some cases.

use protocol::{Abilities, Logits, Recording, Request, Scores, Sequence};
use serde_json::{Map, Value};

use super::{Sample, Track};
use crate::plan::Passages;

/// A sample, and where the candidate's scores at each of its rows are.
pub(super) struct Observed<'e> {
    pub sample: Sample,
    /// `None` at a row for which the engine gives none.
    pub scores: Vec<Option<Scores<'e>>>,
    /// Whether the engine took each track's prompt at once, and then decoded the rest.
    pub is_split: bool,
}

/// One run of the candidate.
pub(super) struct Run<'e> {
    pub request: Request,
    pub sequence: &'e Sequence,
    /// The tokens that it was fed after the prompt.
    pub fed: Vec<u32>,
    /// No later position is wanted.
    pub last_position: usize,
}

impl Sample {
    /// Every position of every passage.
    pub fn of_passages(passages: &Passages) -> Self {
        let track = |tokens: &Vec<u32>| Track {
            tokens: tokens.clone(),
            positions: (0..tokens.len()).collect(),
            prompt_length: Passages::prompt_length(tokens),
        };
        Self { config_patch: Map::new(), tracks: passages.sequences.iter().map(track).collect() }
    }
}

impl<'e> Observed<'e> {
    /// `None` unless the recordings answer every request.
    pub fn of_passages(
        passages: &Passages,
        abilities: Abilities,
        recordings: &'e [Recording],
    ) -> Option<Self> {
        let mut scores = Vec::new();
        for (tokens, requests) in passages.sequences.iter().zip(passages.requests(abilities)) {
            let mut by_position = vec![None; tokens.len()];
            for request in requests {
                let sequence = recordings.iter().find_map(|recording| recording.sequence(&request.id))?;
                for (position, scores) in scores_by_position(&request, sequence) {
                    by_position[position] = Some(scores);
                }
            }
            scores.extend(by_position);
        }
        let is_split = abilities.forced_tokens && abilities.logits == Logits::Full;
        Some(Self { sample: Sample::of_passages(passages), scores, is_split })
    }

    /// Only its first tracks: the fewest that have this many tokens.
    pub fn cut_to(mut self, tokens: usize) -> Self {
        while self.sample.tokens() - self.sample.tracks.last().map_or(0, |last| last.tokens.len()) >= tokens {
            self.sample.tracks.pop();
        }
        self.scores.truncate(self.sample.rows());
        self
    }

    pub fn of_runs(runs: &[Run<'e>], config_patch: Map<String, Value>) -> Self {
        let sample = Sample { config_patch, tracks: Vec::new() };
        let mut observed = Self { sample, scores: Vec::new(), is_split: true };
        for run in runs {
            let mut rows = scores_by_position(&run.request, run.sequence);
            rows.retain(|&(position, _)| position <= run.last_position);
            let Some(&(last, _)) = rows.last() else { continue };
            let mut tokens = [&*run.request.prompt_ids, &run.fed].concat();
            tokens.truncate(last + 1);
            let positions = rows.iter().map(|&(position, _)| position).collect();
            observed.sample.tracks.push(Track {
                tokens,
                positions,
                prompt_length: run.request.prompt_ids.len(),
            });
            observed.scores.extend(rows.into_iter().map(|(_, scores)| Some(scores)));
        }
        observed
    }
}

fn scores_by_position<'e>(request: &Request, sequence: &'e Sequence) -> Vec<(usize, Scores<'e>)> {
    let first_step = request.prompt_positions.len();
    let rows = 0..first_step + sequence.token_ids.len();
    rows.filter_map(|row| Some((request.position_of_row(row), sequence.scores(row, first_step)?))).collect()
}
