//! What an engine did.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::error::{read_json, write_json};
use crate::{Error, Job, Matrix, Request, Tensors, VERSION, read_tensors, write_tensors};

const FILE: &str = "recording.json";

/// The tensor with a row for each of a request's `prompt_positions`, then one for each step.
pub const LOGITS: &str = "logits";
/// The tensor with one value for each row of logits: how far a reference's own rounding can move them.
pub const NOISE: &str = "noise";

/// For a mixture of experts, the tensor with two values for each row of logits: the smallest margin by which
/// an expert was chosen, in units of that margin's noise, at the row's own position and at any up to it.
pub const ROUTING: &str = "routing";

/// The contents of `recording.json`, with the tensors beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// The format's version.
    pub version: u32,
    /// The id of the job that this answers.
    pub job: String,
    /// Who made it.
    pub engine: Engine,
    /// One for each request of the job, in any order.
    pub sequences: Vec<Sequence>,
    /// For each batched step of the job's stream, the id of the request in each slot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub schedule: Vec<Vec<Option<String>>>,
}

/// The maker of a recording.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    /// Its name.
    pub name: String,
    /// The device that it ran on.
    pub device: String,
    /// The type of its matmul inputs.
    pub precision: String,
    /// The version of each library that it computed with.
    #[serde(default)]
    pub versions: BTreeMap<String, String>,
    /// Whatever else decides its results, such as its attention implementation.
    #[serde(default)]
    pub settings: BTreeMap<String, String>,
}

/// The answer to one request.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sequence {
    /// The request's id.
    pub id: String,
    /// The engine's own pick at each step.
    pub token_ids: Vec<u32>,
    /// The contents of `<id>.safetensors`, if there is one: [`LOGITS`], [`NOISE`] and stages.
    #[serde(skip)]
    pub tensors: Tensors,
}

impl Sequence {
    /// Its logits, if the engine recorded them.
    pub fn logits(&self) -> Option<&Matrix> {
        self.tensors.get(LOGITS)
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

    fn check_answers(&self, request: &Request, vocab: usize) -> Result<(), String> {
        let (id, steps) = (&self.id, self.token_ids.len());
        // Where a request with stop ids ends is the engine's behaviour, for a gate to judge.
        if steps == 0 || steps > request.max_new || steps < request.max_new && request.stop_ids.is_empty() {
            return Err(format!("`{id}` has {steps} tokens, and {} were asked for", request.max_new));
        }
        if let Some(token) = self.token_ids.iter().find(|&&token| token as usize >= vocab) {
            return Err(format!("`{id}` has token {token}, outside the vocabulary of {vocab}"));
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
}

impl Recording {
    /// An answer to `job` that has no sequences yet.
    pub fn new(job: &Job, engine: Engine) -> Self {
        Self { version: VERSION, job: job.id.clone(), engine, sequences: Vec::new(), schedule: Vec::new() }
    }

    /// Reads the recording in `folder`, and maps its tensors.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let mut recording: Self = read_json(&folder.join(FILE))?;
        for sequence in &mut recording.sequences {
            let file = sequence.tensor_file(folder);
            if file.parent() == Some(folder) && file.exists() {
                sequence.tensors = read_tensors(&file)?;
            }
        }
        Ok(recording)
    }

    /// Writes the tensors that are in memory, and last of all `recording.json`.
    pub fn write(mut self, folder: &Path) -> Result<(), Error> {
        self.sequences.iter_mut().try_for_each(|sequence| sequence.spill(folder))?;
        write_json(&folder.join(FILE), &self)
    }

    /// The answer to the request with this id.
    pub fn sequence(&self, id: &str) -> Option<&Sequence> {
        self.sequences.iter().find(|sequence| sequence.id == id)
    }

    /// Says what is wrong if this is not a whole answer to `job`, from a model with `vocab` tokens.
    pub fn check_answers(&self, job: &Job, vocab: usize) -> Result<(), String> {
        if self.job != job.id {
            return Err(format!("it answers job {:?}, not {:?}", self.job, job.id));
        }
        for request in job.all_requests() {
            let sequence =
                self.sequence(&request.id).ok_or_else(|| format!("it has no sequence `{}`", request.id))?;
            sequence.check_answers(request, vocab)?;
        }
        match (self.sequences.len(), job.all_requests().count()) {
            (have, asked) if have != asked => Err(format!("it has {have} sequences for {asked} requests")),
            _ => Ok(()),
        }
    }
}
