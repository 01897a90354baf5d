//! `compare`: from the flags to a [`Comparison`], and from that to its outcome on this machine.

use plumbline::{Comparison, Outcome, Result};

use super::reporting;
use crate::cli::Compare;
use crate::session::Session;

impl Session {
    /// Runs a comparison. Whatever stops it is in the outcome's errors, and is never a pass.
    ///
    /// ```no_run
    /// let mut comparison = plumbline::Comparison::of("model.gguf", "models/my-model");
    /// comparison.max_kl = Some(0.05);
    /// let outcome = xtask::Session::from_env()?.compare(&comparison);
    /// assert_eq!(outcome.exit_status(), 0, "{}", outcome.to_terminal(false));
    /// # Ok::<(), plumbline::Error>(())
    /// ```
    pub fn compare(&self, comparison: &Comparison) -> Outcome {
        let program = self.resources.program();
        let mut outcome = Outcome::default();
        let ended = self.driver.compare(comparison, program, &mut outcome);
        let report = outcome.report_mut();
        report.errors.extend(ended.err());
        report.command = comparison.command(program);
        report.commit = self.resources.version();
        outcome
    }
}

pub(crate) fn run(arguments: &Compare) -> Result<u8> {
    let _reminders = crate::progress::remind_between_steps();
    reporting::deliver(&arguments.outputs, |session| session.compare(&arguments.comparison()))
}
