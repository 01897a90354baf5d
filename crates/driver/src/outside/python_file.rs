//! A user's Python file with `load`, which the adapter in `scripts/plumbline` makes a program of.

use std::path::{Path, PathBuf};

use plumbline::{Error, Result};
use protocol::{FullJob, FullRecording};
use serde::Deserialize;

use super::program::Hints;
use super::{Link, Program, Terms};

pub(crate) struct PythonFile(Program);

/// The adapter's `failure.json`, which it writes in place of a recording.
#[derive(Deserialize)]
struct Failure {
    message: String,
    hint: String,
}

impl PythonFile {
    /// `file`, to be run by `python`, or else by the `python3` on the path. The model has `vocab` tokens.
    pub fn new(file: &Path, python: Option<&Path>, scripts: &Path, vocab: usize) -> Result<Self> {
        if !file.is_file() {
            let what = if file.exists() { "is not a file" } else { "does not exist" };
            return Err(Error::input(
                format!("the engine's file {} {what}", file.display()),
                "after py:, give the path of a Python file that defines `load(checkpoint)`",
            ));
        }
        let words = vec![
            python.map_or_else(|| PathBuf::from("python3"), Path::to_owned).into(),
            // What the engine has printed is then not lost if it crashes.
            "-u".into(),
            scripts.join("plumbline/__main__.py").into(),
            file.into(),
            vocab.to_string().into(),
        ];
        let hints = Hints {
            to_start: "name a Python interpreter with --engine-python, such as a venv's bin/python",
            after_death: "if it was killed, free some memory; if not, call its `load` and the result by hand",
            when_overdue: "if it is only slow, raise --time-limit",
        };
        Ok(Self(Program::living(words, hints)))
    }
}

impl Link for PythonFile {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        let mut answered = self.answer(terms, empty, "loading the engine")?;
        answered.more_abilities.is_stopped_by_plumbline = true;
        Ok(answered)
    }

    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let out = terms.driver.cache.scratch()?;
        self.0.answer_into(terms, job, label, out.path()).map_err(|error| explained(error, out.path()))
    }
}

/// Puts the adapter's account of a failure, if it left one in `out`, before the engine's last lines.
fn explained(error: Error, out: &Path) -> Error {
    let written = std::fs::read(out.join("failure.json")).unwrap_or_default();
    let Ok(Failure { message, hint }) = serde_json::from_slice(&written) else { return error };
    let last_lines = error.message.find('\n').map_or("", |start| &error.message[start..]);
    Error::unavailable(message + last_lines, hint)
}
