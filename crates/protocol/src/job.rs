//! What an engine is asked to do.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::{read_json, write_json};
use crate::{Error, Program, VERSION};

pub(crate) const FILE: &str = "job.json";

/// The keys of `job.json` that every engine knows. [`FullJob`](crate::FullJob) has them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Job {
    /// The format's version.
    pub version: u32,
    /// Copied into the recording, so that the answer to another job is never taken for this one's.
    pub id: String,
    /// The checkpoint's folder, or its GGUF file.
    pub checkpoint: PathBuf,
    /// A JSON merge patch (RFC 7386) to apply to the checkpoint's config before the model is built.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub config_patch: Map<String, Value>,
    /// Where to run.
    pub device: String,
    /// The type of matmul inputs: `f32`, `f16` or `bf16`.
    pub precision: String,
    /// Whether activations may be kept in that type too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub narrow_activations: bool,
    /// No request feeds the model more tokens than this.
    pub context: usize,
    /// Requests to run one at a time, each from an empty state.
    pub requests: Vec<Request>,
    /// Requests to run together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stream: Option<Stream>,
    /// The compiled model. Only the built-in IREE engine is given one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(skip))]
    pub program: Option<Program>,
}

/// One greedy generation. At each step the engine picks the token with the largest logit; of equal
/// ones, the lowest id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Request {
    /// Unique within the job, and usable as a file name.
    pub id: String,
    /// The prompt.
    pub prompt_ids: Vec<u32>,
    /// The most tokens to pick.
    pub max_new: usize,
    /// Picking one of these ends the request. It is recorded as the last token.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stop_ids: Vec<u32>,
    /// If given, step `n + 1` is fed entry `n` of these instead of the engine's own pick, which is still recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forced_ids: Option<Vec<u32>>,
    /// Positions before the prompt's last whose logits are wanted too, in rising order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prompt_positions: Vec<usize>,
    /// For a reference: a guess at its picks, which it may check in one pass instead of generating them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft_ids: Option<Vec<u32>>,
    /// For a reference: record not the logits but its own noise at each row, from this many perturbed runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub noise_runs: Option<usize>,
    /// Inner values to record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stages: Option<Stages>,
}

/// Inner values to record, each as one row for every token that the model is fed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Stages {
    /// Each is `<transformers module path>:in` or `:out`. An engine records those that it has.
    /// A reference takes `*` for all.
    pub names: Vec<String>,
    /// A safetensors file of a reference's values. At each stage that it holds, the engine records its
    /// own value and goes on from the file's, so that no error is passed from one stage to the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replace_from: Option<PathBuf>,
}

/// Requests that share a batch: in order, each takes a free slot, and gives it up when it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Stream {
    /// The size of the batch.
    pub slots: usize,
    /// The queue.
    pub requests: Vec<Request>,
}

impl Job {
    /// An f32 job of single requests, for the CPU. Its id is empty until it is sent.
    pub fn new(checkpoint: &Path, requests: Vec<Request>) -> Self {
        Self {
            version: VERSION,
            id: String::new(),
            checkpoint: checkpoint.to_owned(),
            config_patch: Map::new(),
            device: "cpu".into(),
            precision: "f32".into(),
            narrow_activations: false,
            context: requests.iter().map(Request::longest).max().unwrap_or(1),
            requests,
            stream: None,
            program: None,
        }
    }

    /// Reads the job in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        read_json(&folder.join(FILE), |_| ())
    }

    /// Writes `job.json` into `folder`.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        write_json(&folder.join(FILE), self)
    }

    /// The single requests, then those of the stream.
    pub fn all_requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter().chain(self.stream.iter().flat_map(|stream| &stream.requests))
    }
}

impl Request {
    /// The most tokens that the model is fed: the last pick never is.
    pub fn longest(&self) -> usize {
        self.prompt_ids.len() + self.max_new - 1
    }

    /// Whether the request has ended once these tokens are picked.
    pub fn ends_with(&self, picked: &[u32]) -> bool {
        picked.len() >= self.max_new || picked.last().is_some_and(|last| self.stop_ids.contains(last))
    }

    /// The position in the sequence of the token that a row of its logits was computed from.
    pub fn position_of_row(&self, row: usize) -> usize {
        let step = || self.prompt_ids.len() - 1 + row - self.prompt_positions.len();
        self.prompt_positions.get(row).copied().unwrap_or_else(step)
    }
}
