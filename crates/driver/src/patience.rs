//! How long the runner is waited for, in a run that must end even if it hangs.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use plumbline::{Error, Result};

/// By default there is no limit.
#[derive(Default)]
pub(crate) struct Patience {
    /// The longest that one job may take.
    pub limit: Option<Duration>,
    has_run_out: AtomicBool,
}

impl Patience {
    pub fn up_to(limit: Option<Duration>) -> Self {
        Self { limit, ..Self::default() }
    }

    /// Runs a job that stops at the limit, unless an earlier one had to be stopped: each would take as long.
    pub fn run(&self, job: impl FnOnce() -> Result<()>) -> Result<()> {
        if self.has_run_out.load(Ordering::Relaxed) {
            let message = "the IREE runner was not started again, since it had run out of time";
            return Err(Error::unavailable(message, "if it is only slow, raise --time-limit"));
        }
        let start = Instant::now();
        let ended = job();
        let was_stopped = ended.is_err() && self.limit.is_some_and(|limit| start.elapsed() >= limit);
        self.has_run_out.store(was_stopped, Ordering::Relaxed);
        ended
    }
}
