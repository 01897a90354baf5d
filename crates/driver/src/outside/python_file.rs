//! A user's Python file with `load`, which the adapter in `scripts/plumbline` makes a program of.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use models::BoundaryKind;
use plumbline::plan::{Plan, Traits};
use plumbline::{Error, Result};
use protocol::{FullJob, FullRecording, Job, Request};
use serde::Deserialize;

use super::program::Hints;
use super::{Link, Program, Terms};

pub(crate) struct PythonFile {
    adapter: Arc<Program>,
    /// The length past which the model's RoPE changes its frequencies, unless the engine has a KV cache.
    /// The oracle then keeps the keys that it made before. An engine without a cache makes them again with
    /// the new frequencies, so even an honest one differs.
    rope_switch: Option<usize>,
}

/// An adapter for one file and one vocabulary, which may be given several checkpoints. Importing an engine's
/// libraries takes far longer than running a tiny model.
#[derive(Clone, Default)]
pub(crate) struct SharedAdapter(Arc<OnceLock<Arc<Program>>>);

impl SharedAdapter {
    pub fn is_running(&self) -> bool {
        self.0.get().is_some_and(|adapter| adapter.is_waiting())
    }

    /// Its next job starts it anew.
    pub fn dismiss(&self) {
        self.0.get().inspect(|adapter| adapter.dismiss());
    }
}

/// The adapter's `failure.json`, which it writes in place of a recording.
#[derive(Deserialize)]
struct Failure {
    message: String,
    hint: String,
}

impl PythonFile {
    /// `file`, to be run by `python`, or else by the `python3` on the path.
    pub fn new(
        file: &Path,
        python: Option<&Path>,
        scripts: &Path,
        traits: &Traits,
        shared: &SharedAdapter,
    ) -> Result<Self> {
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
            adapter: shared.0.get_or_init(|| Arc::new(Program::living(words, hints))).clone(),
            rope_switch: switch.map(|boundary| boundary.length),
        })
    }

    /// A check can still ask for what [`Link::fit`] keeps the cases from.
    fn refuse_to_cross_rope_switch(&self, job: &Job) -> Result<()> {
        let Some(switch) = self.rope_switch else { return Ok(()) };
        match job.requests.iter().find(|request| decodes_across(request, switch)) {
            Some(request) => Err(Error::unavailable(
                format!(
                    "`{}` decodes across RoPE's switch at {switch}, and the engine has no KV cache",
                    request.id
                ),
                "give it the hook `new_cache`, or name what to run with --case",
            )),
            None => Ok(()),
        }
    }
}

impl Link for PythonFile {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        let mut answered = self.answer(terms, empty, "loading the engine")?;
        answered.more_abilities.is_stopped_by_plumbline = true;
        let settings = &answered.recording.engine.settings;
        if settings.get("cache").is_none_or(|cache| cache != "none") {
            self.rope_switch = None;
        }
        Ok(answered)
    }

    fn fit(&self, plan: &mut Plan) {
        let Some(switch) = self.rope_switch else { return };
        let mut shortened = Vec::new();
        for case in plan.cases.iter_mut().filter(|case| decodes_across(&case.request(), switch)) {
            case.max_new = switch + 1 - case.prompt_ids.len();
            shortened.push(case.name.as_str());
        }
        if !shortened.is_empty() {
            let names = shortened.join(", ");
            plan.not_exercised
                .push(format!("{names} past RoPE's switch at {switch}: the engine has no KV cache"));
        }
    }

    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        self.refuse_to_cross_rope_switch(&job.job)?;
        let out = terms.driver.cache.scratch()?;
        self.adapter.answer_into(terms, job, label, out.path()).map_err(|error| {
            terms.refusal.note_from(out.path());
            explained(error, out.path())
        })
    }
}

/// Whether the prompt ends before the switch, and a later step is past it.
fn decodes_across(request: &Request, switch: usize) -> bool {
    request.prompt_ids.len() <= switch && switch < request.longest()
}

/// Puts the adapter's account of a failure, if it left one in `out`, before the engine's last lines.
fn explained(error: Error, out: &Path) -> Error {
    let written = std::fs::read(out.join("failure.json")).unwrap_or_default();
    let Ok(Failure { message, hint }) = serde_json::from_slice(&written) else { return error };
    let last_lines = error.message.find('\n').map_or("", |start| &error.message[start..]);
    Error::unavailable(message + last_lines, hint)
}
