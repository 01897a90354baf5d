//! What the oracle can be asked.

use protocol::Request;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::bounds;
use crate::Numerics;
use crate::plan::Case;

/// One request to the oracle: for its logits, or with `noise_runs` for its noise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// Its `id` names the case, and need not be unique.
    #[serde(flatten)]
    pub request: Request,
    /// The config to answer it under.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub config_patch: Map<String, Value>,
    /// The experts that a mixture is to choose, if not its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub experts: Option<Experts>,
}

/// Other experts than the oracle would choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Experts {
    /// Its own, but for these.
    Swapped(Vec<Swap>),
    /// For each token fed, those that the candidate says it chose.
    Reported(Vec<Vec<u32>>),
    /// Those that emulated engines choose for themselves, and the other one at every margin under this.
    Emulated {
        /// In units of the margin's noise.
        tie_margin: f32,
    },
}

/// One expert in place of another, in one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Swap {
    /// The position of the token that it is for.
    pub position: usize,
    /// Which of the model's choices it is: for most models, which routed layer.
    pub call: usize,
    /// The decision's row in that call.
    pub row: usize,
    /// The expert that the oracle would choose.
    pub dropped: usize,
    /// The one that it is to take.
    pub taken: usize,
}

impl Question {
    /// The oracle's own continuation of a case.
    pub fn greedy(case: &Case) -> Self {
        Self { request: case.request(), config_patch: case.config_patch.clone(), experts: None }
    }

    /// The same for a request of the stream. It goes on past EOS, so that it covers any candidate's run.
    pub fn greedy_in_stream(request: &Request) -> Self {
        Self { request: Request { stop_ids: Vec::new(), ..request.clone() }, ..Self::default() }
    }

    /// The logits of a request, along its forced tokens if it has any.
    pub fn fed_as(request: &Request) -> Self {
        let question = Self { request: request.clone(), ..Self::default() };
        request.forced_ids.as_ref().map_or_else(|| question.clone(), |forced| question.along(forced))
    }

    /// The same question, with a guess at the oracle's picks that it can confirm in one pass.
    pub fn with_draft(mut self, draft: &[u32]) -> Self {
        self.request.draft_ids = (draft.len() == self.request.max_new).then(|| draft.to_vec());
        self
    }

    /// The logits of the same prompt when it is fed these tokens.
    pub fn along(&self, tokens: &[u32]) -> Self {
        let mut along = self.clone();
        along.request.max_new = tokens.len();
        along.request.forced_ids = Some(tokens.to_vec());
        along.with_draft(tokens)
    }

    /// The same tokens, with these experts.
    pub fn choosing(&self, experts: Experts) -> Self {
        Self { experts: Some(experts), ..self.clone() }
    }

    /// The noise of this question's logits, from this many perturbed runs.
    pub fn noise(&self, runs: usize) -> Self {
        let request = Request { noise_runs: Some(runs), draft_ids: None, ..self.request.clone() };
        Self { request, ..self.clone() }
    }

    /// The same, where those runs may choose other experts.
    pub fn rerouted_noise(&self, runs: usize, numerics: Numerics) -> Self {
        self.noise(runs).choosing(Experts::Emulated { tie_margin: bounds::routing_tie_margin(numerics) })
    }

    /// The rows of its answer: one for each prompt position that it asks for, then one for each step.
    pub fn rows(&self) -> usize {
        self.request.prompt_positions.len() + self.request.max_new
    }

    /// The tokens that are fed after the prompt, unless they are the oracle's own. The last pick never is.
    pub(super) fn fed(&self) -> Option<&[u32]> {
        self.request.forced_ids.as_ref()?.get(..self.request.max_new - 1)
    }
}
