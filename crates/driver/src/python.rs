//! The Python processes. Importing torch takes seconds, so each is started once and given task after task.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use plumbline::{Error, Result};
use serde::Serialize;

use crate::cache::Entry;
use crate::child::Process;
use crate::{Driver, PythonEnv, Target, Tool};

const HINT: &str =
    "run `doctor` to check the Python environment; if the process was killed, free some memory";

/// The process of each environment that has been used.
#[derive(Default)]
pub(crate) struct Workers(Mutex<BTreeMap<PythonEnv, Worker>>);

struct Worker {
    process: Process,
    /// That of its environment when it was started.
    identity: String,
}

/// One task of the Python package.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub name: &'a str,
    /// What the user is told that it is.
    pub label: &'a str,
    pub job: &'a Path,
    pub out: &'a Path,
    pub limit: Option<Duration>,
    /// The next step, if the task says that it failed.
    pub hint: &'a str,
}

impl<'a> Task<'a> {
    /// The task `name`, which reads `job` and fills the folder `out`, in any time.
    pub fn new(name: &'a str, label: &'a str, job: &'a Path, out: &'a Path) -> Self {
        Self { name, label, job, out, limit: None, hint: HINT }
    }
}

impl Driver {
    /// The entry for what `env` makes of `key`.
    pub(crate) fn entry_by_python(
        &self,
        env: PythonEnv,
        bucket: &str,
        key: &impl Serialize,
    ) -> Result<Entry> {
        let entry = || Ok(vec![self.cache.entry(bucket, &(self.tools.python_identity(env)?, key))]);
        Ok(self.settled_entries(env, entry)?.remove(0))
    }

    /// Entries whose keys hold the identity of `env`. If any has yet to be made, `env` is installed first: only
    /// then is it certain which build of the libraries will make it.
    pub(crate) fn settled_entries(
        &self,
        env: PythonEnv,
        entries: impl Fn() -> Result<Vec<Entry>>,
    ) -> Result<Vec<Entry>> {
        let found = entries()?;
        if found.iter().all(|entry| entry.folder.exists()) {
            return Ok(found);
        }
        self.tools.prepare(&[Tool::Python(env)])?;
        entries()
    }

    /// Runs [`Task::new`] of these arguments.
    pub(crate) fn python(
        &self,
        env: PythonEnv,
        name: &str,
        label: &str,
        job: &Path,
        out: &Path,
    ) -> Result<()> {
        self.python_task(env, Task::new(name, label, job, out))
    }

    /// Runs a task in the process that this environment shares.
    pub(crate) fn python_task(&self, env: PythonEnv, task: Task) -> Result<()> {
        let mut workers = self.workers.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A process keeps the code that it has imported. Its answers must not be cached as an edit's.
        let identity = self.tools.python_identity(env)?;
        let process = match workers.remove(&env).filter(|worker| worker.identity == identity) {
            Some(worker) => worker.process,
            None => Process::start("the Python engine", &mut self.tools.python(env)?)?,
        };
        let (process, outcome) = self.ask(process, task)?;
        workers.insert(env, Worker { process, identity });
        outcome
    }

    /// The same on `target`'s device, in a process of its own: one that lived on would keep the lock.
    pub(crate) fn python_on(&self, target: &Target, env: PythonEnv, task: Task) -> Result<()> {
        target.start(&mut self.tools.python(env)?, 0, |command| {
            let worker = Process::start("the Python engine", command)?.locked(target.guard.is_some());
            let (worker, outcome) = self.ask(worker, task)?;
            worker.finish(&*self.progress.start("waiting for Python to end"), HINT).and(outcome)
        })
    }

    /// The task's outcome, and the worker if it is still alive.
    fn ask(
        &self,
        worker: Process,
        Task { name, label, job, out, limit, hint }: Task,
    ) -> Result<(Process, Result<()>)> {
        let (mut worker, step) = (worker.within(limit), self.progress.start(label));
        let order =
            serde_json::json!({"task": name, "job": job.to_string_lossy(), "out": out.to_string_lossy()});
        worker.send(&order.to_string());
        // An interpreter's start-up files can print before the package takes over its output.
        while let Some(line) = worker.answer(&*step) {
            match line.split_once(' ').unwrap_or((&line, "")) {
                ("done", "") => return Ok((worker, Ok(()))),
                ("failed", why) => {
                    return Ok((worker, Err(Error::unavailable(format!("{label} failed: {why}"), hint))));
                }
                _ => {}
            }
        }
        worker.finish(&*step, HINT)?;
        Err(Error::unavailable(format!("{label} failed: Python ended without an answer"), HINT))
    }
}
