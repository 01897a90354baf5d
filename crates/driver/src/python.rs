//! The Python processes. Importing torch takes seconds, so each is started once and given task after task.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use plumbline::{Error, Result};

use crate::child::Process;
use crate::{Driver, PythonEnv};

const HINT: &str =
    "run `doctor` to check the Python environment; if the process was killed, free some memory";

/// The process of each environment that has been used.
#[derive(Default)]
pub(crate) struct Workers(Mutex<BTreeMap<PythonEnv, Process>>);

impl Driver {
    /// Runs a task of the Python package on the folder `job`, filling `out`. `label` names it to the user.
    pub(crate) fn python(
        &self,
        env: PythonEnv,
        task: &str,
        label: &str,
        job: &Path,
        out: &Path,
    ) -> Result<()> {
        let mut workers = self.workers.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut worker = match workers.remove(&env) {
            Some(worker) => worker,
            None => Process::start("the Python engine", &mut self.tools.python(env)?)?,
        };
        let step = self.progress.start(label);
        let order =
            serde_json::json!({"task": task, "job": job.to_string_lossy(), "out": out.to_string_lossy()});
        worker.send(&order.to_string());
        loop {
            let outcome =
                match worker.answer(&*step).as_deref().map(|line| line.split_once(' ').unwrap_or((line, "")))
                {
                    Some(("done", "")) => Ok(()),
                    Some(("failed", why)) => Err(Error::unavailable(format!("{label} failed: {why}"), HINT)),
                    // An interpreter's start-up files can print before the package takes over its output.
                    Some(_) => continue,
                    None => {
                        worker.finish(&*step, HINT)?;
                        return Err(Error::unavailable(
                            format!("{label} failed: Python ended without an answer"),
                            HINT,
                        ));
                    }
                };
            workers.insert(env, worker);
            return outcome;
        }
    }
}
