//! mlx-lm, in one of our Python environments.

use plumbline::Result;
use protocol::{FullJob, FullRecording};

use super::{Link, Terms};
use crate::PythonEnv;
use crate::folders::Folder;
use crate::python::Task;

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

    /// It loads this folder instead.
    pub fn loading(self, dequantized: Folder) -> Self {
        Self { dequantized: Some(dequantized), ..self }
    }
}

impl Link for Mlx {
    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let driver = terms.driver;
        let out = driver.cache.scratch()?;
        let mut job = job.clone();
        if let Some(folder) = &self.dequantized {
            job.job.checkpoint = folder.path().to_owned();
        }
        driver.exchange_in_full("mlx-lm", job, terms.vocab, out.path(), |folder, _| {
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
        })
    }
}
