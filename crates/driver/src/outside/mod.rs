//! Candidates that are not ours: a user's program or Python file, mlx-lm, or a server.

mod mlx;
mod program;
mod python_file;
pub(crate) mod server;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use plumbline::judge::Spelling;
use plumbline::locate::taps::Tap;
use plumbline::plan::Plan;
use plumbline::{Result, Subject};
use protocol::{Abilities, Engine, FullJob, FullRecording, Job, Logits, MoreAbilities, Recording};

pub(crate) use self::mlx::Mlx;
pub(crate) use self::program::Program;
pub(crate) use self::python_file::{PythonFile, SharedAdapter};
pub use self::server::Server;
pub(crate) use self::server::http::root_cause;
use crate::oracle::Oracle;
use crate::{Backend, Candidate, Driver, METAL, PythonEnv, StageSource, Target, Tool};

/// An engine that is not ours.
#[derive(Clone)]
pub enum EngineKind {
    /// A program and its first arguments. The job's folder and the recording's follow them.
    Command(Vec<String>),
    /// mlx-lm, in this environment.
    Mlx(PythonEnv),
    /// A server with an OpenAI-style completions route.
    Server(Box<Server>),
}

/// One way to reach an engine. Dropping it ends whatever it has started.
pub(crate) trait Link: Send + Sync {
    /// Makes the engine ready, and has it answer a job without requests, to say what it can do.
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        self.answer(terms, empty, ASKING)
    }

    /// Leaves out of the plan what this engine cannot run, for a reason that its abilities do not show.
    fn fit(&self, _plan: &mut Plan) {}

    /// What it can be sent and can show, if it takes only text.
    fn spelling(&self) -> Option<Arc<dyn Spelling>> {
        None
    }

    /// The engine's answer, checked against the job. `label` names the work to the user.
    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording>;
}

/// The setting in which a server says why it left out a request that is optional.
pub(crate) const LEFT_OUT: &str = "left out";

/// What the user is told while an engine is opened.
const ASKING: &str = "asking the engine what it can do";

/// What holds for every job of one engine.
pub(crate) struct Terms<'a> {
    pub driver: &'a Driver,
    /// Only the kind of device and its guard count.
    pub target: Target,
    /// For each job.
    pub time_limit: Duration,
    /// The tokens that the model has.
    pub vocab: usize,
    /// What each sequence must have of its logits.
    pub promised: Logits,
    pub refusal: Refusal,
}

/// Whether an engine's last failure was that it would not take the checkpoint, and not a crash or a hang.
#[derive(Clone, Default)]
pub(crate) struct Refusal(Arc<AtomicBool>);

impl Refusal {
    /// The file that our own Python leaves in a recording's folder to say so.
    const FILE: &str = "refused";

    fn note(&self, is_one: bool) {
        self.0.store(is_one, Ordering::Relaxed);
    }

    fn note_from(&self, out: &Path) {
        self.note(out.join(Self::FILE).exists());
    }

    pub fn is_noted(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// An outside engine that has said what it can do.
pub struct Outside<'a> {
    link: Box<dyn Link>,
    terms: Terms<'a>,
    /// The checkpoint whose modules name the stages.
    reference: Option<&'a Subject>,
    declared: Engine,
    more_abilities: MoreAbilities,
}

impl<'a> Outside<'a> {
    /// Asks the engine about itself, with `job` less its requests. The model has `vocab` tokens, and the
    /// engine has `time_limit` for each job. Of `target`, only the kind of device and its guard count.
    pub fn connect(
        driver: &'a Driver,
        kind: EngineKind,
        target: &Target,
        time_limit: Duration,
        job: &Job,
        vocab: usize,
    ) -> Result<Self> {
        let link: Box<dyn Link> = match kind {
            EngineKind::Command(words) => Box::new(Program::new(words)),
            EngineKind::Mlx(env) => Box::new(Mlx::new(env)),
            EngineKind::Server(server) => server,
        };
        Self::through(link, Terms::new(driver, target, time_limit, vocab), job)
    }

    /// The same, for any kind of engine.
    pub(crate) fn through(mut link: Box<dyn Link>, terms: Terms<'a>, job: &Job) -> Result<Self> {
        let empty = Job { requests: Vec::new(), stream: None, ..job.clone() };
        let FullRecording { recording, more_abilities, .. } =
            link.open(&terms, &terms.placed(empty.into()))?;
        Ok(Self { link, terms, reference: None, declared: recording.engine, more_abilities })
    }

    /// The same engine, whose stages are the modules that transformers has for `reference`.
    pub fn with_stages_of(mut self, reference: &'a Subject) -> Self {
        // A probe, which has no such reference, stops short of the logits.
        self.terms.promised = self.abilities().logits;
        Self { reference: Some(reference), ..self }
    }

    /// See [`Link::fit`].
    pub(crate) fn fit(&self, plan: &mut Plan) {
        self.link.fit(plan);
    }

    /// What it says of itself.
    pub fn declared(&self) -> &Engine {
        &self.declared
    }
}

impl<'a> Terms<'a> {
    pub fn new(driver: &'a Driver, target: &Target, time_limit: Duration, vocab: usize) -> Self {
        let (target, refusal) = (target.clone(), Refusal::default());
        Self { driver, target, time_limit, vocab, promised: Logits::None, refusal }
    }

    pub fn is_on_gpu(&self) -> bool {
        self.target.backend == Backend::Cuda
    }

    /// The job, with the device that it is to run on.
    fn placed(&self, mut full: FullJob) -> FullJob {
        let device = match self.target.backend {
            Backend::Cuda => "cuda",
            Backend::Cpu if self.target.device == METAL => METAL,
            Backend::Cpu => "cpu",
        };
        full.job.device = device.into();
        full
    }
}

impl Candidate for Outside<'_> {
    fn abilities(&self) -> Abilities {
        self.declared.abilities.unwrap_or_default()
    }

    fn more_abilities(&self) -> MoreAbilities {
        self.more_abilities
    }

    fn spelling(&self) -> Option<Arc<dyn Spelling>> {
        self.link.spelling()
    }

    fn tools(&self, _: &[Job]) -> Result<Vec<Tool>> {
        Ok(Vec::new())
    }

    fn prepare(&self, _: &[Job]) -> Result<Vec<std::path::PathBuf>> {
        Ok(Vec::new())
    }

    fn run(&self, job: &Job, label: &str) -> Result<Recording> {
        Ok(self.run_in_full(&job.clone().into(), label)?.recording)
    }

    fn run_in_full(&self, job: &FullJob, label: &str) -> Result<FullRecording> {
        let mut answered = self.link.answer(&self.terms, &self.terms.placed(job.clone()), label)?;
        // Only the first recording need have abilities, and the unknown ones are among its settings.
        for (name, value) in &self.declared.settings {
            answered.recording.engine.settings.entry(name.clone()).or_insert_with(|| value.clone());
        }
        Ok(answered)
    }

    fn taps(&self, job: &Job) -> Result<Vec<Tap>> {
        let driver = self.terms.driver;
        self.reference.map_or(Ok(Vec::new()), |subject| Oracle { driver, subject }.taps(job))
    }

    fn stage_source(&self, _: &Job, _: &str) -> Result<Option<StageSource>> {
        Ok(None)
    }
}
