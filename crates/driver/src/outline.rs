//! What the oracle makes of a model that our port does not take, without reading a weight.

use std::path::Path;

use checkpoint::Checkpoint;
use plumbline::synthetic::Description;
use plumbline::{Error, Outline, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::cache::Entry;
use crate::{Driver, PythonEnv};

/// What a Python task found, or why the input is bad.
type Answer<T> = std::result::Result<T, String>;

/// What transformers makes of a checkpoint, for [`Subject::open_any`](plumbline::Subject::open_any).
/// A tensor that it would miss, find misshapen, find twice or never load is bad input.
pub fn describe(driver: &Driver, checkpoint: &Checkpoint) -> Result<Outline> {
    let folder = driver.oracle_folder(checkpoint)?;
    // Tensors cannot be held to a model that does not exist, so the config's errors come first.
    let outline = driver.outline_named(&folder.config(), &checkpoint.config().path)?;
    check_tensors(driver, checkpoint, folder.path())?;
    Ok(outline)
}

fn check_tensors(driver: &Driver, checkpoint: &Checkpoint, folder: &Path) -> Result<()> {
    let entry =
        driver.entry_by_python(PythonEnv::Oracle, "outlines", &("fit", checkpoint.layout_digest()))?;
    if !entry.is_whole() {
        let out = driver.cache.scratch()?;
        driver.python(
            PythonEnv::Oracle,
            "fit",
            "asking transformers about the tensors",
            folder,
            out.path(),
        )?;
        // An answer about files that changed meanwhile must not be kept under their old hash.
        checkpoint.check_unchanged()?;
        entry.publish(out)?;
    }
    read_answer(&entry, "fit.json")?.map_err(|why| {
        let models::Error { cause, hint } = models::Error::mismatched(why);
        Error::input(format!("{}: {cause}", checkpoint.path().display()), hint)
    })
}

impl Driver {
    /// What transformers makes of a `config.json`. A model that it cannot build is bad input.
    /// [`describe`] checks the tensors too.
    pub fn outline(&self, config: &Path) -> Result<Outline> {
        self.outline_named(config, config)
    }

    /// `named` is the file that the config came from.
    fn outline_named(&self, config: &Path, named: &Path) -> Result<Outline> {
        self.ask_about_config("outline", config, named)
    }

    /// What must be known of the model of these keys to make its twin. They came from the file `named`.
    pub(crate) fn describe_for_twin(&self, keys: &Map<String, Value>, named: &Path) -> Result<Description> {
        let folder = self.cache.scratch()?;
        let config = folder.path().join("config.json");
        fs_err::write(&config, Value::from(keys.clone()).to_string())?;
        self.ask_about_config("description", &config, named)
    }

    /// The answer of a Python task whose job is a `config.json`.
    fn ask_about_config<T: DeserializeOwned>(&self, task: &str, config: &Path, named: &Path) -> Result<T> {
        let entry = self.entry_by_python(PythonEnv::Oracle, "outlines", &(task, fs_err::read(config)?))?;
        if !entry.is_whole() {
            let out = self.cache.scratch()?;
            let label = "asking transformers about the model";
            self.python(PythonEnv::Oracle, task, label, config, out.path())?;
            entry.publish(out)?;
        }
        read_answer(&entry, &format!("{task}.json"))?.map_err(|why| {
            let hint = "use a causal language model that transformers loads without remote code";
            Error::input(format!("{}: {why}", named.display()), hint)
        })
    }
}

fn read_answer<T: DeserializeOwned>(entry: &Entry, file: &str) -> Result<Answer<T>> {
    let json = fs_err::read(entry.folder.join(file))?;
    Ok(serde_json::from_slice(&json).map_err(std::io::Error::other)?)
}
