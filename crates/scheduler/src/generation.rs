//! One request's progress: its picks so far, what to feed next, and what has been recorded.

use std::collections::BTreeMap;

use protocol::{LOGITS, Matrix, Request, Sequence};

/// A request that is under way.
pub struct Generation<'r> {
    /// What was asked for.
    pub request: &'r Request,
    picked: Vec<u32>,
    /// By tensor: the width of a row, and the rows so far.
    recorded: BTreeMap<String, (usize, Vec<f32>)>,
}

/// A token to feed, and its position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Next {
    /// The token's id.
    pub token: u32,
    /// The number of tokens before it.
    pub position: usize,
}

impl<'r> Generation<'r> {
    /// A request whose prompt has yet to be fed.
    pub fn new(request: &'r Request) -> Self {
        Self { request, picked: Vec::new(), recorded: BTreeMap::new() }
    }

    /// Adds a row to one of the sequence's tensors.
    pub fn record(&mut self, tensor: &str, row: &[f32]) {
        self.recorded.entry(tensor.to_owned()).or_insert((row.len(), Vec::new())).1.extend(row);
    }

    /// Takes one step's logits and picks the largest; of equal ones, the first.
    pub fn pick(&mut self, logits: &[f32]) {
        let best = (0..logits.len()).fold(0, |best, id| if logits[id] > logits[best] { id } else { best });
        self.picked.push(best as u32);
        self.record(LOGITS, logits);
    }

    /// Stands in for the pick of a module that returns only stages: every answer holds a token.
    pub fn repeat_last(&mut self) {
        self.picked.extend(self.request.prompt_ids.last());
    }

    /// What to feed after a pick, or `None` if the request has ended.
    pub fn next(&self) -> Option<Next> {
        let step = self.picked.len().checked_sub(1).filter(|_| !self.request.ends_with(&self.picked))?;
        let token = *self.request.forced_ids.as_ref().unwrap_or(&self.picked).get(step)?;
        Some(Next { token, position: self.request.prompt_ids.len() + step })
    }

    /// The answer to the request.
    pub fn finish(self) -> Sequence {
        let tensors = self.recorded.into_iter().map(|(name, (width, rows))| (name, Matrix::new(width, rows)));
        Sequence {
            id: self.request.id.clone(),
            token_ids: self.picked,
            tensors: tensors.collect(),
            ..Sequence::default()
        }
    }
}
