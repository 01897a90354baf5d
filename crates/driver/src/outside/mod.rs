//! Candidates that are not ours: a user's program, mlx-lm, or a server.

mod server;

use std::process::Command;
use std::time::Duration;

use plumbline::locate::taps::Tap;
use plumbline::{Error, Result, Subject};
use protocol::{Abilities, Engine, Job, Logits, Recording};

pub use self::server::Server;
pub(crate) use self::server::http::root_cause;
use crate::child::{LastWords, Process};
use crate::oracle::Oracle;
use crate::python::Task;
use crate::{Backend, Candidate, Driver, PythonEnv, StageSource, Target, Tool};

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

/// An outside engine that has said what it can do.
pub struct Outside<'a> {
    driver: &'a Driver,
    kind: EngineKind,
    target: Target,
    time_limit: Duration,
    vocab: usize,
    /// The checkpoint whose modules name the stages.
    reference: Option<&'a Subject>,
    declared: Engine,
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
        let (target, declared) = (target.clone(), Engine::default());
        let mut outside = Self { driver, kind, target, time_limit, vocab, reference: None, declared };
        if let EngineKind::Server(server) = &mut outside.kind {
            server.settle(time_limit)?;
        }
        let empty = Job { requests: Vec::new(), stream: None, ..job.clone() };
        outside.declared = outside.run(&empty, "asking the engine what it can do")?.engine;
        Ok(outside)
    }

    /// The same engine, whose stages are the modules that transformers has for `reference`.
    pub fn with_stages_of(self, reference: &'a Subject) -> Self {
        Self { reference: Some(reference), ..self }
    }

    /// What it says of itself.
    pub fn declared(&self) -> &Engine {
        &self.declared
    }

    fn run_program(&self, words: &[String], job: Job, label: &str) -> Result<Recording> {
        let (driver, out) = (self.driver, self.driver.cache.scratch()?);
        let hint = "run the program by hand, as docs/engines.md describes";
        let mut last = LastWords::default();
        let answered = driver.exchange("the engine", job, self.vocab, out.path(), |folder| {
            let mut command = Command::new(&words[0]);
            self.target.start(command.args(&words[1..]).arg(folder).arg(out.path()), 0, |command| {
                let process = Process::start("the engine", command).map_err(|error| Error {
                    hint: "check the program's path, and that it can be executed".into(),
                    ..error
                })?;
                let process = process.within(Some(self.time_limit)).locked(self.target.guard.is_some());
                last = process.finish(&*driver.progress.start(label), hint)?;
                Ok(())
            })
        });
        answered
            .and_then(|recording| self.keeps_its_word(recording))
            .map(|recording| self.with_declared_settings(recording))
            .map_err(|error| Error { message: error.message + &last.0, ..error })
    }

    /// Only the first recording need have abilities, and the unknown ones are among its settings.
    fn with_declared_settings(&self, mut recording: Recording) -> Recording {
        for (name, value) in &self.declared.settings {
            recording.engine.settings.entry(name.clone()).or_insert_with(|| value.clone());
        }
        recording
    }

    fn keeps_its_word(&self, recording: Recording) -> Result<Recording> {
        // A probe, which has no oracle, stops short of the logits.
        let promised = self.reference.map_or(Logits::None, |_| self.abilities().logits);
        match recording.sequences.iter().try_for_each(|sequence| sequence.check_has(promised)) {
            Ok(()) => Ok(recording),
            Err(why) => Err(crate::candidate::unusable("the engine", &why)),
        }
    }
}

impl Candidate for Outside<'_> {
    fn abilities(&self) -> Abilities {
        self.declared.abilities.unwrap_or_default()
    }

    fn tools(&self, _: &[Job]) -> Result<Vec<Tool>> {
        Ok(Vec::new())
    }

    fn prepare(&self, _: &[Job]) -> Result<Vec<std::path::PathBuf>> {
        Ok(Vec::new())
    }

    fn run(&self, job: &Job, label: &str) -> Result<Recording> {
        let on_gpu = self.target.backend == Backend::Cuda;
        let (driver, job) =
            (self.driver, Job { device: if on_gpu { "cuda" } else { "cpu" }.into(), ..job.clone() });
        match &self.kind {
            EngineKind::Command(words) => self.run_program(words, job, label),
            EngineKind::Mlx(env) => {
                let out = driver.cache.scratch()?;
                driver.exchange("mlx-lm", job, self.vocab, out.path(), |folder| {
                    let task = Task {
                        limit: Some(self.time_limit),
                        hint: "try the model in mlx-lm itself; --case leaves out what it cannot run",
                        ..Task::new("mlx_engine", label, folder, out.path())
                    };
                    if on_gpu {
                        driver.python_on(&self.target, *env, task)
                    } else {
                        driver.python_task(*env, task)
                    }
                })
            }
            EngineKind::Server(server) => {
                let recording = server.answer(&job, self.time_limit, &*driver.progress.start(label))?;
                recording.check_answers(&job, self.vocab).map_err(|why| server.misbehaved(&why))?;
                Ok(recording)
            }
        }
    }

    fn taps(&self, job: &Job) -> Result<Vec<Tap>> {
        self.reference.map_or(Ok(Vec::new()), |subject| Oracle { driver: self.driver, subject }.taps(job))
    }

    fn stage_source(&self, _: &Job, _: &str) -> Result<Option<StageSource>> {
        Ok(None)
    }
}
