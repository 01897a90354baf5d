//! A user's program, which is given a job's folder and fills a recording's.

use std::path::Path;
use std::process::Command;

use plumbline::{Error, Result};
use protocol::{FullJob, FullRecording};

use super::{Link, Terms};
use crate::candidate::unusable;
use crate::child::{LastWords, Process};

pub(crate) struct Program {
    /// The program and its first arguments.
    words: Vec<String>,
}

impl Program {
    pub fn new(words: Vec<String>) -> Self {
        Self { words }
    }

    /// The adapter under `scripts`, around the user's `file`.
    pub fn of_python(file: &Path, _python: Option<&Path>, _scripts: &Path) -> Result<Self> {
        Err(Error::input(format!("{} cannot be run", file.display()), "use cmd:PROGRAM"))
    }
}

impl Link for Program {
    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        let (driver, out) = (terms.driver, terms.driver.cache.scratch()?);
        let hint = "run the program by hand, as docs/engines.md describes";
        let mut last = LastWords::default();
        let answered =
            driver.exchange_in_full("the engine", job.clone(), terms.vocab, out.path(), |folder, _| {
                let mut command = Command::new(&self.words[0]);
                terms.target.start(command.args(&self.words[1..]).arg(folder).arg(out.path()), 0, |command| {
                    let process = Process::start("the engine", command).map_err(|error| Error {
                        hint: "check the program's path, and that it can be executed".into(),
                        ..error
                    })?;
                    let process = process.within(Some(terms.time_limit)).locked(terms.target.guard.is_some());
                    last = process.finish(&*driver.progress.start(label), hint)?;
                    Ok(())
                })
            });
        answered
            .and_then(|answered| keeps_its_word(answered, terms))
            .map_err(|error| Error { message: error.message + &last.0, ..error })
    }
}

fn keeps_its_word(answered: FullRecording, terms: &Terms) -> Result<FullRecording> {
    for sequence in &answered.recording.sequences {
        sequence.check_has(terms.promised).map_err(|why| unusable("the engine", &why))?;
    }
    Ok(answered)
}
