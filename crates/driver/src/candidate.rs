//! The engine under test, and the exchange of a job for a recording that every engine goes through.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use plumbline::judge::Spelling;
use plumbline::locate::taps::Tap;
use plumbline::{Error, Result};
use protocol::{Abilities, FullJob, FullRecording, Job, MoreAbilities, Recording};

use crate::{Driver, Tool};

/// An engine under test. Its recordings are never cached.
pub trait Candidate: Sync {
    /// What a job may ask of it.
    fn abilities(&self) -> Abilities {
        Abilities::ALL
    }

    /// What else a job may ask of it, through [`Self::run_in_full`].
    #[doc(hidden)]
    fn more_abilities(&self) -> MoreAbilities {
        MoreAbilities::default()
    }

    /// What it can be sent and can show, if it takes only text.
    #[doc(hidden)]
    fn spelling(&self) -> Option<Arc<dyn Spelling>> {
        None
    }

    /// The tools that it needs for these jobs, unless it cannot run them at all.
    fn tools(&self, jobs: &[Job]) -> Result<Vec<Tool>>;

    /// Does the slow work that these jobs need before they can run, such as compiling. Returns the
    /// files that it made.
    fn prepare(&self, jobs: &[Job]) -> Result<Vec<PathBuf>>;

    /// Runs a job. `label` names the work to the user.
    fn run(&self, job: &Job, label: &str) -> Result<Recording>;

    /// The same, for a job that may use [`Self::more_abilities`].
    #[doc(hidden)]
    fn run_in_full(&self, job: &FullJob, label: &str) -> Result<FullRecording> {
        self.run(&job.job, label).map(FullRecording::from)
    }

    /// The stages that it can record for a job, in the order computed, each as `[batch, seq, ...]`.
    fn taps(&self, job: &Job) -> Result<Vec<Tap>>;

    /// The code with which it computes one stage of a job, if it can show that.
    fn stage_source(&self, job: &Job, tap: &str) -> Result<Option<StageSource>>;
}

/// The graph of one stage.
pub struct StageSource {
    /// Its text.
    pub text: String,
    /// The stages that it reads.
    pub inputs: Vec<String>,
}

impl Driver {
    /// Writes `job` under a fresh id, has `engine` answer it from the job's folder into `out`, and
    /// refuses a recording that is not a whole answer from a model with `vocab` tokens.
    pub(crate) fn exchange(
        &self,
        who: &str,
        job: Job,
        vocab: usize,
        out: &Path,
        engine: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Recording> {
        let answered = self.exchange_in_full(who, job.into(), vocab, out, |folder, _| engine(folder))?;
        Ok(answered.recording)
    }

    /// The same for any job. `engine` is also told the job's id.
    pub(crate) fn exchange_in_full(
        &self,
        who: &str,
        mut full: FullJob,
        vocab: usize,
        out: &Path,
        engine: impl FnOnce(&Path, &str) -> Result<()>,
    ) -> Result<FullRecording> {
        let folder = self.cache.scratch()?;
        full.job.id = format!("job{}", folder.path().file_name().unwrap_or_default().display());
        full.write(folder.path())?;
        engine(folder.path(), &full.job.id)?;
        let answered = FullRecording::read(out).map_err(|error| unusable(who, &error.to_string()))?;
        answered.recording.check_answers(&full.job, vocab).map_err(|why| unusable(who, &why))?;
        if let Some(text) = &full.text {
            answered.text.check_answers(text).map_err(|why| unusable(who, &why))?;
        }
        Ok(answered)
    }
}

pub(crate) fn unusable(who: &str, why: &str) -> Error {
    Error::unavailable(
        format!("{who} wrote an unusable recording: {why}"),
        "docs/programs.md says what one must hold",
    )
}
