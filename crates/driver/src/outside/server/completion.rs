//! What one request to a server asks for, whatever its dialect.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;
use serde_json::{Value, json};

/// The largest bias that OpenAI's API allows, which outweighs any logit.
pub(super) const DECISIVE_BIAS: f32 = 100.0;

/// A greedy generation.
#[derive(Clone)]
pub(super) struct Completion {
    pub prompt: Prompt,
    /// How many tokens to generate.
    pub wanted: usize,
    /// How many log-probabilities to list at each step.
    pub top: Option<usize>,
    pub cache: Cache,
    /// A token that the server is to pick, whatever its score.
    pub favoured: Option<u32>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Prompt {
    Ids(Vec<u32>),
    Text(String),
}

/// What a completion may take from the server's prefix cache.
#[derive(Clone)]
pub(super) struct Cache {
    /// It may take only what completions with the same salt have left.
    pub salt: String,
    /// Whether there has been such a completion.
    pub is_warm: bool,
    /// Whether the completions of other requests have that salt too.
    pub is_shared: bool,
}

impl Completion {
    /// One that starts from an empty state.
    pub fn new(prompt: Prompt, wanted: usize, top: Option<usize>) -> Self {
        Self { prompt, wanted, top, cache: Cache::empty(), favoured: None }
    }

    /// Its `logit_bias`, if it has one.
    pub fn bias(&self) -> Option<Value> {
        self.favoured.map(|token| json!({token.to_string(): DECISIVE_BIAS}))
    }
}

impl Cache {
    pub fn empty() -> Self {
        // The standard library gives each of these hashers other random keys.
        let salt = format!("{:016x}", RandomState::new().hash_one(()));
        Self { salt, is_warm: false, is_shared: false }
    }

    /// An empty one for all the requests of a job.
    pub fn shared() -> Self {
        Self { is_shared: true, ..Self::empty() }
    }
}
