//! A user's Python file with `load`, which the adapter in `scripts/plumbline` makes a program of.

use std::path::{Path, PathBuf};

use models::BoundaryKind;
use plumbline::plan::Traits;
use plumbline::{Error, Result};
use protocol::{FullJob, FullRecording};
use serde::Deserialize;

use super::program::Hints;
use super::{Link, Program, Terms};

pub(crate) struct PythonFile {
    adapter: Program,
    /// The length past which the model's RoPE changes its frequencies, if it does.
    rope_switch: Option<usize>,
}

/// The adapter's `failure.json`, which it writes in place of a recording.
#[derive(Deserialize)]
struct Failure {
    message: String,
    hint: String,
}

impl PythonFile {
    /// `file`, to be run by `python`, or else by the `python3` on the path.
    pub fn new(file: &Path, python: Option<&Path>, scripts: &Path, traits: &Traits) -> Result<Self> {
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
            traits.vocab.to_string().into(),
        ];
        let hints = Hints {
            to_start: "name a Python interpreter with --engine-python, such as a venv's bin/python",
            after_death: "if it was killed, free some memory; if not, call its `load` and the result by hand",
            when_overdue: "if it is only slow, raise --time-limit",
        };
        let switch = traits.boundaries.iter().find(|boundary| boundary.kind == BoundaryKind::RopeSwitch);
        Ok(Self {
            adapter: Program::living(words, hints),
            rope_switch: switch.map(|boundary| boundary.length),
        })
    }

    /// Past the switch, the oracle keeps the keys that it made before it. An engine without a cache makes them
    /// again with the new frequencies, so even an honest one differs.
    fn keep_within_rope_switch(&self, answered: &mut FullRecording) {
        let settings = &mut answered.recording.engine.settings;
        let context = &mut answered.more_abilities.context;
        if let Some(switch) = self.rope_switch
            && settings.get("cache").is_some_and(|cache| cache == "none")
            && context.is_none_or(|own| own > switch)
        {
            *context = Some(switch);
            settings.insert("context".into(), format!("{switch} since RoPE's switch there needs a cache"));
        }
    }
}

impl Link for PythonFile {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        let mut answered = self.answer(terms, empty, "loading the engine")?;
        answered.more_abilities.is_stopped_by_plumbline = true;
        self.keep_within_rope_switch(&mut answered);
        Ok(answered)
    }

    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let out = terms.driver.cache.scratch()?;
        self.adapter.answer_into(terms, job, label, out.path()).map_err(|error| explained(error, out.path()))
    }
}

/// Puts the adapter's account of a failure, if it left one in `out`, before the engine's last lines.
fn explained(error: Error, out: &Path) -> Error {
    let written = std::fs::read(out.join("failure.json")).unwrap_or_default();
    let Ok(Failure { message, hint }) = serde_json::from_slice(&written) else { return error };
    let last_lines = error.message.find('\n').map_or("", |start| &error.message[start..]);
    Error::unavailable(message + last_lines, hint)
}
