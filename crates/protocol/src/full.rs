//! The whole of `job.json` and of `recording.json`. [`Job`] and [`Recording`] can gain no field, so these wrap
//! them with the keys that only some engines know.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::{read_json, write_json};
use crate::{Error, Job, MoreAbilities, Recording, TextJob, TextRecording, job, lenient, recording};

/// The contents of `job.json`. Relative paths in it start at the job's folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Job"))]
#[non_exhaustive]
pub struct FullJob {
    /// The keys that every engine knows.
    #[serde(flatten)]
    pub job: Job,
    /// Whether each of its requests may go on from what the earlier ones of this job left in the engine's
    /// prefix cache. They must then run in order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reuse_prefixes: bool,
    /// What the engine is asked about text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<TextJob>,
    /// Whether a server may leave out a request that is too long for it.
    #[doc(hidden)]
    #[serde(skip)]
    pub is_optional: bool,
}

/// The contents of `recording.json`, with the tensors beside it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FullRecording {
    /// The keys that every engine knows.
    pub recording: Recording,
    /// The rest of the engine's `abilities`.
    pub more_abilities: MoreAbilities,
    /// The answers to the job's `text`.
    pub text: TextRecording,
}

/// Where a recording has what [`Recording`] leaves out.
#[derive(Deserialize)]
struct Rest {
    engine: RestOfEngine,
    #[serde(default)]
    text: TextRecording,
}

#[derive(Deserialize)]
struct RestOfEngine {
    #[serde(default)]
    abilities: MoreAbilities,
}

impl FullJob {
    /// Reads the job in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        read_json(&folder.join(job::FILE), |_| ())
    }

    /// Writes `job.json` into `folder`.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        write_json(&folder.join(job::FILE), self)
    }
}

impl From<Job> for FullJob {
    fn from(job: Job) -> Self {
        Self { job, reuse_prefixes: false, text: None, is_optional: false }
    }
}

impl FullRecording {
    /// Reads the recording in `folder`, and maps its tensors.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let recording = Recording::read(folder)?;
        let Rest { engine, text } = read_json(&folder.join(recording::FILE), lenient::drop_null_keys)?;
        Ok(Self { recording, more_abilities: engine.abilities, text })
    }

    /// Writes the tensors that are in memory, and last of all `recording.json`.
    pub fn write(mut self, folder: &Path) -> Result<(), Error> {
        self.recording.sequences.iter_mut().try_for_each(|sequence| sequence.spill(folder))?;
        let mut json = serde_json::json!(self.recording);
        for (name, value) in serde_json::json!(self.more_abilities).as_object().into_iter().flatten() {
            json["engine"]["abilities"][name] = value.clone();
        }
        json["text"] = serde_json::json!(self.text);
        write_json(&folder.join(recording::FILE), &json)
    }
}

impl From<Recording> for FullRecording {
    fn from(recording: Recording) -> Self {
        Self { recording, more_abilities: MoreAbilities::default(), text: TextRecording::default() }
    }
}
