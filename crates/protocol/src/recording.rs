//! What an engine did.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::{read_json, write_json};
use crate::{Abilities, Error, Job, Sequence, Stream, VERSION, lenient, read_tensors};

pub(crate) const FILE: &str = "recording.json";

/// The contents of `recording.json`, with the tensors beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Engine {
    /// Its name.
    #[cfg_attr(test, schemars(extend("type" = ["string", "null"])))]
    pub name: String,
    /// The device that it ran on.
    #[cfg_attr(test, schemars(extend("type" = ["string", "null"])))]
    pub device: String,
    /// The type of its matmul inputs.
    #[cfg_attr(test, schemars(extend("type" = ["string", "null"])))]
    pub precision: String,
    /// What it can do. Plumbline reads this from the answer to a job without requests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abilities: Option<Abilities>,
    /// The version of each library that it computed with.
    #[serde(default)]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, serde_json::Value>"))]
    pub versions: BTreeMap<String, String>,
    /// Whatever else decides its results, such as its attention implementation.
    #[serde(default)]
    #[cfg_attr(test, schemars(with = "BTreeMap<String, serde_json::Value>"))]
    pub settings: BTreeMap<String, String>,
}

impl Recording {
    /// An answer to `job` that has no sequences yet.
    pub fn new(job: &Job, engine: Engine) -> Self {
        Self { version: VERSION, job: job.id.clone(), engine, sequences: Vec::new(), schedule: Vec::new() }
    }

    /// Reads the recording in `folder`, and maps its tensors.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let mut recording: Self = read_json(&folder.join(FILE), lenient::tidy)?;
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

    /// Every answer, by the id of its request.
    pub fn by_id(&self) -> BTreeMap<&str, &Sequence> {
        self.sequences.iter().map(|sequence| (sequence.id.as_str(), sequence)).collect()
    }

    /// Says what is wrong if this is not a whole answer to `job`, from a model with `vocab` tokens.
    pub fn check_answers(&self, job: &Job, vocab: usize) -> Result<(), String> {
        if self.job != job.id {
            return Err(format!("it answers job {:?}, not {:?}", self.job, job.id));
        }
        let by_id = self.by_id();
        for request in job.all_requests() {
            let sequence =
                by_id.get(&*request.id).ok_or_else(|| format!("it has no sequence `{}`", request.id))?;
            sequence.check_answers(request, vocab)?;
        }
        match (self.sequences.len(), job.all_requests().count()) {
            (have, asked) if have != asked => Err(format!("it has {have} sequences for {asked} requests")),
            _ => job.stream.as_ref().map_or(Ok(()), |stream| self.check_schedule(stream, &by_id)),
        }
    }

    /// A request that ends on its first token may never have been in a batched step.
    fn check_schedule(&self, stream: &Stream, answers: &BTreeMap<&str, &Sequence>) -> Result<(), String> {
        let known: BTreeSet<&str> = stream.requests.iter().map(|request| request.id.as_str()).collect();
        let mut seen = BTreeSet::new();
        for (step, slots) in self.schedule.iter().enumerate() {
            let holders: BTreeSet<&str> = slots.iter().flatten().map(String::as_str).collect();
            if slots.len() > stream.slots
                || holders.len() < slots.iter().flatten().count()
                || !holders.is_subset(&known)
            {
                return Err(format!(
                    "step {step} of its `schedule` is not {} slots with different requests of the stream",
                    stream.slots
                ));
            }
            seen.extend(holders);
        }
        match known.difference(&seen).find(|id| answers[**id].token_ids.len() > 1) {
            Some(id) => Err(format!("its `schedule` never has `{id}`")),
            None => Ok(()),
        }
    }
}
