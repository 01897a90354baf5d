//! mlx-lm, in one of our Python environments.

use plumbline::Result;
use protocol::{FullJob, FullRecording};

use super::{Link, Terms};
use crate::PythonEnv;
use crate::python::Task;

pub(crate) struct Mlx(pub PythonEnv);

impl Link for Mlx {
    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let driver = terms.driver;
        let out = driver.cache.scratch()?;
        driver.exchange_in_full("mlx-lm", job.clone(), terms.vocab, out.path(), |folder, _| {
            let task = Task {
                limit: Some(terms.time_limit),
                hint: "try the model in mlx-lm itself; --case leaves out what it cannot run",
                ..Task::new("mlx_engine", label, folder, out.path())
            };
            if terms.is_on_gpu() {
                driver.python_on(&terms.target, self.0, task)
            } else {
                driver.python_task(self.0, task)
            }
        })
    }
}
