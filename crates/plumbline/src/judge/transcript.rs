//! The oracle's answers so far, whether it gave them just now or they came from a file.

use std::collections::BTreeMap;

use protocol::{Engine, LOGITS, Matrix, NOISE, ROUTING, Tensors};

use super::Question;
use super::fingerprints::Studies;

/// The tensor of a mixture's near-ties in f32. A row is `[position, call, row, chosen, other, margin]`.
pub const TIES: &str = "ties";
/// The tensor with a row for each row of logits, and the error of one emulated engine in each column.
pub const ERRORS: &str = "errors";

/// The answer to one [`Question`].
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// The oracle's pick at each step.
    pub token_ids: Vec<u32>,
    /// Its logits, or what it measured. A tokens-only file has none.
    pub tensors: Tensors,
}

/// Questions and their answers.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// Who answered.
    pub engine: Option<Engine>,
    /// Its replies about whole samples.
    pub studies: Studies,
    by_prompt: BTreeMap<Vec<u32>, Vec<(Question, Answer)>>,
}

/// An answer, with its rows numbered as the question that found it numbers them.
#[derive(Clone, Copy, Debug)]
pub struct Found<'t> {
    /// It may go on for more steps than were asked about.
    pub answer: &'t Answer,
    /// Its rows within the prompt, if the question asked for none.
    skipped_rows: usize,
}

impl Transcript {
    /// Adds an answer.
    pub fn record(&mut self, question: Question, answer: Answer) {
        self.by_prompt.entry(question.request.prompt_ids.clone()).or_default().push((question, answer));
    }

    /// Every question, with its answer.
    pub fn entries(&self) -> impl Iterator<Item = &(Question, Answer)> {
        self.by_prompt.values().flatten()
    }

    /// The answer that fits best. One for more steps, or from more perturbed runs, serves too.
    pub fn find(&self, question: &Question) -> Option<Found<'_>> {
        let entries = self.by_prompt.get(&question.request.prompt_ids)?;
        let covering = entries.iter().filter(|(asked, answer)| covers(asked, answer, question));
        let (asked, answer) =
            covering.min_by_key(|(asked, _)| (asked.request.noise_runs, asked.request.max_new))?;
        let skipped_rows = asked.request.prompt_positions.len() - question.request.prompt_positions.len();
        Some(Found { answer, skipped_rows })
    }

    /// The question that feeds the oracle the tokens that it picked in answer to `greedy`.
    pub fn along_own_tokens(&self, greedy: &Question) -> Option<Question> {
        let picks = &self.find(greedy)?.answer.token_ids;
        Some(greedy.along(&picks[..greedy.request.max_new]))
    }

    /// Those of these questions that have no answer, each once.
    pub fn unanswered(&self, questions: impl IntoIterator<Item = Question>) -> Vec<Question> {
        let mut unanswered = Vec::new();
        for question in questions {
            if self.find(&question).is_none() && !unanswered.contains(&question) {
                unanswered.push(question);
            }
        }
        unanswered
    }
}

/// Whether the answer to `asked` also answers `wanted`, which has the same prompt.
fn covers(asked: &Question, answer: &Answer, wanted: &Question) -> bool {
    let has_rows = asked.request.max_new >= wanted.request.max_new
        && (wanted.request.prompt_positions.is_empty()
            || wanted.request.prompt_positions == asked.request.prompt_positions);
    let has_measure = match (asked.request.noise_runs, wanted.request.noise_runs) {
        (Some(asked), Some(wanted)) => asked >= wanted,
        (asked, wanted) => asked == wanted,
    };
    let has_tokens = match wanted.fed() {
        Some(tokens) => asked.fed().unwrap_or(&answer.token_ids).starts_with(tokens),
        None => asked.fed().is_none(),
    };
    asked.config_patch == wanted.config_patch
        && asked.experts == wanted.experts
        && has_rows
        && has_measure
        && has_tokens
}

impl Answer {
    /// Says what is wrong if it does not have the shape that `question` calls for.
    pub fn check(&self, question: &Question, vocab: usize) -> Result<(), String> {
        let request = &question.request;
        let steps = request.max_new;
        let has_steps = steps > 0
            && self.token_ids.len() == steps
            && request.forced_ids.as_ref().is_none_or(|forced| forced.len() == steps);
        if !has_steps || self.token_ids.iter().any(|&token| token as usize >= vocab) {
            return Err(format!("it does not have {steps} tokens of this model"));
        }
        let needed = if request.noise_runs.is_some() { NOISE } else { LOGITS };
        if !self.tensors.contains_key(needed) {
            return Err(format!("it has no `{needed}`"));
        }
        let rows = question.rows();
        for (name, matrix) in &self.tensors {
            let expected = match name.as_str() {
                LOGITS => (rows, vocab),
                NOISE => (rows, 1),
                ROUTING => (rows, 2),
                TIES => (matrix.height(), 6),
                _ => (rows, matrix.width()),
            };
            if (matrix.height(), matrix.width()) != expected {
                return Err(format!("its `{name}` is not {} by {}", expected.0, expected.1));
            }
        }
        Ok(())
    }
}

impl<'t> Found<'t> {
    /// An answer whose rows are just those asked for.
    pub fn whole(answer: &'t Answer) -> Self {
        Self { answer, skipped_rows: 0 }
    }

    /// One row of one tensor, if it has that tensor.
    pub fn row(&self, tensor: &str, row: usize) -> Option<&'t [f32]> {
        self.answer.tensors.get(tensor).map(|matrix| matrix.row(self.skipped_rows + row))
    }

    /// The first rows of one tensor, if it has as many.
    pub fn first_rows(&self, tensor: &str, rows: usize) -> Option<Matrix> {
        let matrix = self.answer.tensors.get(tensor)?;
        let values =
            matrix.values().get(self.skipped_rows * matrix.width()..)?.get(..rows * matrix.width())?;
        Some(Matrix::new(matrix.width(), values.to_vec()))
    }

    /// Whether it has logits, and not only tokens.
    pub fn has_logits(&self) -> bool {
        self.answer.tensors.contains_key(LOGITS)
    }

    /// For a measurement of noise: whether the model chose among experts, as it was asked to.
    pub fn is_of_mixture(&self) -> bool {
        self.answer.tensors.contains_key(ROUTING)
    }
}
