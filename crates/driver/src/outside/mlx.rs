//! mlx-lm, in one of our Python environments.

use checkpoint::Checkpoint;
use plumbline::Result;
use protocol::{FullJob, FullRecording};
use serde_json::{Map, Value};

use super::{Link, Terms};
use crate::folders::Folder;
use crate::python::Task;
use crate::{Driver, PythonEnv};

pub(crate) struct Mlx {
    env: PythonEnv,
    /// What it loads in place of a checkpoint that is no folder.
    dequantized: Option<Folder>,
}

impl Mlx {
    /// It loads the checkpoint that each job names.
    pub fn new(env: PythonEnv) -> Self {
        Self { env, dequantized: None }
    }

    /// It loads this checkpoint's weights in f32 instead.
    pub fn on_dequantized(self, driver: &Driver, checkpoint: &Checkpoint) -> Result<Self> {
        let folder = driver.dequantized_folder(checkpoint)?;
        fs_err::write(folder.config(), with_older_rope_keys(&checkpoint.config().keys).to_string())?;
        Ok(Self { dequantized: Some(folder), ..self })
    }
}

/// Most of mlx-lm's models overlook `rope_parameters`. In a config that we made, that would be no fault of theirs.
fn with_older_rope_keys(keys: &Map<String, Value>) -> Value {
    let mut config = Value::from(keys.clone());
    let Some(parameters) = keys.get("rope_parameters") else { return config };
    let usual = parameters.get("full_attention").unwrap_or(parameters);
    config["rope_theta"] = usual["rope_theta"].clone();
    if usual["rope_type"] != "default" {
        config["rope_scaling"] = usual.clone();
        config["rope_scaling"]["type"] = usual["rope_type"].clone();
    }
    if let Some(share) = usual.get("partial_rotary_factor") {
        config["partial_rotary_factor"] = share.clone();
    }
    if let Some(sliding) = parameters.get("sliding_attention") {
        config["rope_local_base_freq"] = sliding["rope_theta"].clone();
    }
    config
}

impl Link for Mlx {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        self.answer(terms, empty, "loading the model")
    }

    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let driver = terms.driver;
        let out = driver.cache.scratch()?;
        let mut job = job.clone();
        if let Some(folder) = &self.dequantized {
            job.job.checkpoint = folder.path().to_owned();
        }
        let answered = driver.exchange_in_full("mlx-lm", job, terms.vocab, out.path(), |folder, _| {
            let task = Task {
                limit: Some(terms.time_limit),
                hint: "try the model in mlx-lm itself; --case leaves out what it cannot run",
                ..Task::new("mlx_engine", label, folder, out.path())
            };
            if terms.is_on_gpu() {
                driver.python_on(&terms.target, self.env, task)
            } else {
                driver.python_task(self.env, task)
            }
        });
        answered.inspect_err(|_| terms.refusal.note_from(out.path()))
    }
}
