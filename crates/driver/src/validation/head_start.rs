//! Installs the tools that a run is sure to need while its checkpoint is still downloaded or written.
//!
//! A checkpoint that is on the disk already gets no head start: it is checked in full, which is quick,
//! before anything is installed.

use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use plumbline::validation::Engine;
use plumbline::{Result, Validation};

use super::Surroundings;
use crate::host::Preparation;
use crate::hub::Location;
use crate::{Backend, Driver, PythonEnv, Target, Tool};

/// How often the installs are looked at during a download.
const POLL: Duration = Duration::from_millis(100);

/// The installs that have been begun. Dropping this ends those that have not finished.
pub(super) struct HeadStart<'a> {
    driver: &'a Driver,
    validation: &'a Validation,
    target: &'a Target,
    mlx_for: fn(Backend) -> Result<PythonEnv>,
    begun: Vec<Preparation>,
}

/// What the thread that downloads has to tell.
enum Download {
    OfWeightsBegins,
    Ended(Result<PathBuf>),
}

impl<'a> HeadStart<'a> {
    pub fn new(around: &Surroundings<'a>, validation: &'a Validation) -> Self {
        let Surroundings { driver, target, mlx_for, .. } = *around;
        Self { driver, validation, target, mlx_for, begun: Vec::new() }
    }

    /// The checkpoint's folder. If its weights must be downloaded, the tools are installed meanwhile.
    pub fn fetch(&mut self, location: Location) -> Result<PathBuf> {
        if !location.needs_download() {
            return location.fetch(&*self.driver.progress);
        }
        let tools = self.sure_tools()?;
        self.driver.tools.check_installable(&tools)?;

        // A read from the network cannot be interrupted, so a failed install does not wait for this
        // thread. A download is safe to abandon: the next run resumes it.
        let (sender, news) = channel();
        let progress = self.driver.progress.clone();
        let downloading = std::thread::spawn(move || {
            let fetched =
                location.fetch_telling(&*progress, &|| drop(sender.send(Download::OfWeightsBegins)));
            drop(sender.send(Download::Ended(fetched)));
        });
        loop {
            match news.recv_timeout(POLL) {
                Ok(Download::OfWeightsBegins) => self.begin(&tools)?,
                Ok(Download::Ended(fetched)) => return fetched,
                Err(RecvTimeoutError::Timeout) => self.check_installs()?,
                Err(RecvTimeoutError::Disconnected) => {
                    let panic = downloading.join().expect_err("only a panic ends the thread without news");
                    std::panic::resume_unwind(panic)
                }
            }
        }
    }

    /// Begins the installs of a run on a synthetic checkpoint. transformers writes that, and mlx-lm
    /// quantizes it.
    pub fn begin_for_synthetic(&mut self, is_quantized: bool) -> Result<()> {
        let mut tools = self.sure_tools()?;
        if !self.has_cached("checkpoints") {
            tools.push(Tool::Python(PythonEnv::Oracle));
            tools.extend(is_quantized.then_some(Tool::Python(PythonEnv::Mlx)));
        }
        self.driver.tools.check_installable(&tools)?;
        self.begin(&tools)
    }

    fn begin(&mut self, tools: &[Tool]) -> Result<()> {
        // A misspelt case or stage shows only once the checkpoint is open, and must install nothing.
        if self.validation.cases.is_empty() && self.validation.stages.is_empty() {
            self.begun.push(self.driver.tools.begin_preparing(tools)?);
        }
        Ok(())
    }

    fn check_installs(&self) -> Result<()> {
        self.begun.iter().try_for_each(|failure_so_far| failure_so_far())
    }

    /// The tools that the run will need whatever the weights turn out to be.
    fn sure_tools(&self) -> Result<Vec<Tool>> {
        let mut tools = match self.validation.candidate.engine {
            Engine::Iree => self.target.tools(),
            Engine::Mlx => vec![Tool::Python((self.mlx_for)(self.target.backend)?)],
            _ => Vec::new(),
        };
        // Cached answers are keyed on the weights, so any of them may prove to be the ones for this run.
        let has_oracle_file = self.validation.oracle.as_deref().is_some_and(|file| file.exists());
        if !has_oracle_file && !self.has_cached("recordings") {
            tools.push(Tool::Python(PythonEnv::Oracle));
        }
        Ok(tools)
    }

    /// Whether the cache has any entry of this kind.
    fn has_cached(&self, kind: &str) -> bool {
        self.driver.cache.entries().get(kind).is_some_and(|entries| !entries.is_empty())
    }
}
