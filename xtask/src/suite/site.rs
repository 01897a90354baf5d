//! Running a suite's validations in this process, whatever becomes of each.

use std::path::{Path, PathBuf};
use std::time::Instant;

use plumbline::outcome::Run;
use plumbline::render::quoted;
use plumbline::{Error, Outcome, Result};

use super::entry::Entry;
use super::keys::Keys;
use crate::commands::reporting::{Delivery, stopped_by};
use crate::commands::validate;
use crate::panics::caught;
use crate::session::{Session, own_program};

/// A session that works in the folder of a suite's file.
pub struct Site<'s> {
    pub session: &'s Session,
    /// Plumbline's release and commit.
    pub version: String,
    /// The folder of the suite's file.
    pub folder: PathBuf,
    /// The folder that the user started in.
    pub started_in: PathBuf,
    /// This program's file.
    pub program: PathBuf,
}

impl<'s> Site<'s> {
    /// Makes `folder` the working folder of this process.
    pub fn enter(session: &'s Session, folder: &Path) -> Result<Self> {
        let (started_in, program) = (std::env::current_dir()?, own_program()?);
        let folder = fs_err::canonicalize(folder)?;
        std::env::set_current_dir(&folder)?;
        Ok(Self { session, version: session.resources.version(), folder, started_in, program })
    }

    /// Runs an entry, and publishes its report in `out`.
    pub fn run(&self, entry: &Entry, out: &Path, run_id: &str) -> Run {
        let start = Instant::now();
        let mut outcome =
            caught(|| self.validate(entry)).unwrap_or_else(|error| self.signed(stopped_by(error), entry));
        let seconds = start.elapsed().as_secs_f64();
        let unsaved = entry.save(out, run_id, seconds, &outcome).err();
        outcome.report_mut().errors.extend(unsaved);
        entry.summed_up(seconds, outcome)
    }

    fn validate(&self, entry: &Entry) -> Result<Outcome> {
        let parsed = Keys::new().parse(&entry.words);
        let (flags, newer) =
            parsed.map_err(|error| Error::input(error.to_string(), "run the suite again"))?;
        let mut outcome = self.signed(validate::outcome(self.session, &flags, &newer), entry);
        Delivery::to(&flags.outputs).write_files(&mut outcome);
        Ok(outcome)
    }

    /// The outcome with its version, and with commands that work from where the user started.
    fn signed(&self, mut outcome: Outcome, entry: &Entry) -> Outcome {
        let report = outcome.report_mut();
        let command = format!("{} validate {}", self.session.resources.program(), quoted(&entry.words));
        report.command = self.in_its_folder(command);
        report.reproduce = report.reproduce.take().map(|command| self.in_its_folder(command));
        report.commit = self.version.clone();
        outcome
    }

    fn in_its_folder(&self, command: String) -> String {
        if self.folder == self.started_in {
            return command;
        }
        // `cargo xtask` works only in the checkout, and a `plumbline` need not be on the path.
        let [folder, program] =
            [&self.folder, &self.program].map(|path| quoted(&[path.display().to_string()]));
        format!("cd {folder} && {}", command.replacen(self.session.resources.program(), &program, 1))
    }
}
