//! An engine's answer to one request.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{Error, Logits, Matrix, Request, Tensors, lenient, write_tensors};

/// The tensor with a row for each of a request's `prompt_positions`, then one for each step.
pub const LOGITS: &str = "logits";
/// The tensor with one value for each row of logits: how far a reference's own rounding can move them.
pub const NOISE: &str = "noise";

/// For a mixture of experts, the tensor with two values for each row of logits: the smallest margin by which
/// an expert was chosen, in units of that margin's noise, at the row's own position and at any up to it.
pub const ROUTING: &str = "routing";

/// For a mixture of experts, the tensor in which an engine may report its choices. It has a row for each token
/// fed, with the numbers of the chosen experts of each routed layer side by side.
pub const EXPERTS: &str = "experts";

/// The answer to one request.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Sequence {
    /// The request's id.
    pub id: String,
    /// The engine's own pick at each step.
    pub token_ids: Vec<u32>,
    /// In place of the tensor `logits`: for each step, the largest few, each as `[token id, logit]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "lenient::top_scores")]
    #[cfg_attr(test, schemars(with = "Vec<Vec<(u32, lenient::Score)>>"))]
    pub top_logits: Vec<Vec<(u32, f32)>>,
    /// The same as natural logarithms of probabilities, at a temperature of 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "lenient::top_scores")]
    #[cfg_attr(test, schemars(with = "Vec<Vec<(u32, lenient::Score)>>"))]
    pub top_logprobs: Vec<Vec<(u32, f32)>>,
    /// For a reference: the names of the stages that it recorded, in the order computed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stage_order: Vec<String>,
    /// The contents of `<id>.safetensors`, if there is one: [`LOGITS`], [`NOISE`] and stages.
    #[serde(skip)]
    pub tensors: Tensors,
}

/// What is known of one row of logits.
#[derive(Clone, Copy, Debug)]
pub enum Scores<'a> {
    /// Every token's logit.
    Full(&'a [f32]),
    /// The largest logits, with their tokens.
    TopLogits(&'a [(u32, f32)]),
    /// The largest log-probabilities, with their tokens.
    TopLogprobs(&'a [(u32, f32)]),
}

impl Sequence {
    /// Its logits, if the engine recorded them in full.
    pub fn logits(&self) -> Option<&Matrix> {
        self.tensors.get(LOGITS)
    }

    /// Whatever it has of a row of logits. The rows before `first_step` are those of prompt positions.
    pub fn scores(&self, row: usize, first_step: usize) -> Option<Scores<'_>> {
        if let Some(logits) = self.logits() {
            return Some(Scores::Full(logits.row(row)));
        }
        let step = row.checked_sub(first_step)?;
        (self.top_logits.get(step).map(|top| Scores::TopLogits(top)))
            .or_else(|| self.top_logprobs.get(step).map(|top| Scores::TopLogprobs(top)))
    }

    /// The file in a recording's folder that holds this sequence's tensors.
    pub fn tensor_file(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.safetensors", self.id))
    }

    /// Moves the tensors from memory into their file.
    pub fn spill(&mut self, folder: &Path) -> Result<(), Error> {
        match std::mem::take(&mut self.tensors) {
            tensors if tensors.is_empty() => Ok(()),
            tensors => write_tensors(&self.tensor_file(folder), &tensors),
        }
    }

    pub(crate) fn check_answers(&self, request: &Request, vocab: usize) -> Result<(), String> {
        let (id, steps) = (&self.id, self.token_ids.len());
        // Where a request with stop ids ends is the engine's behaviour, for a gate to judge.
        if steps == 0 || steps > request.max_new || steps < request.max_new && request.stop_ids.is_empty() {
            return Err(format!("`{id}` has {steps} tokens, and {} were asked for", request.max_new));
        }
        let listed = self.top_logits.iter().chain(&self.top_logprobs).flatten().map(|(token, _)| token);
        if let Some(token) = self.token_ids.iter().chain(listed).find(|&&token| token as usize >= vocab) {
            return Err(format!("`{id}` has token {token}, outside the vocabulary of {vocab}"));
        }
        for (name, top) in [("top_logits", &self.top_logits), ("top_logprobs", &self.top_logprobs)] {
            if !top.is_empty() && (top.len() != steps || top.iter().any(Vec::is_empty)) {
                return Err(format!(
                    "`{name}` of `{id}` does not list a token for each of its {steps} steps"
                ));
            }
        }
        // Only the first that it has of its logits and the two lists is judged, so nothing else would fail these.
        let has_logits = self.logits().is_some();
        if has_logits {
            self.check_finite("top_logits", &self.top_logits)?;
        }
        if has_logits || !self.top_logits.is_empty() {
            self.check_finite("top_logprobs", &self.top_logprobs)?;
        }
        let rows = request.prompt_positions.len() + steps;
        for (name, width) in [(LOGITS, vocab), (NOISE, 1), (ROUTING, 2)] {
            if let Some(matrix) = self.tensors.get(name).filter(|m| (m.height(), m.width()) != (rows, width))
            {
                return Err(format!(
                    "`{name}` of `{id}` is {} by {}, not {rows} by {width}",
                    matrix.height(),
                    matrix.width()
                ));
            }
        }
        Ok(())
    }

    fn check_finite(&self, name: &str, top: &[Vec<(u32, f32)>]) -> Result<(), String> {
        for (step, listed) in top.iter().enumerate() {
            if let Some((token, score)) = listed.iter().find(|(_, score)| !score.is_finite()) {
                return Err(format!(
                    "`{name}` of `{}` has {score} for token {token} at step {step}",
                    self.id
                ));
            }
        }
        Ok(())
    }

    /// Says what is missing if it has less of its logits than its engine declared.
    pub fn check_has(&self, declared: Logits) -> Result<(), String> {
        let missing = match declared {
            Logits::Full if self.logits().is_none() => "tensor `logits`",
            Logits::Top if self.scores(0, 0).is_none() => "`top_logits` or `top_logprobs`",
            _ => return Ok(()),
        };
        Err(format!("`{}` has no {missing}, which the engine's abilities promise", self.id))
    }
}
