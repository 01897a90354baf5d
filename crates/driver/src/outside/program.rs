//! A user's program, which is given a job's folder and fills a recording's. It may stay alive for the next.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use plumbline::{Error, Result};
use protocol::{DONE, FullJob, FullRecording};

use super::{ASKING, Link, Terms};
use crate::Step;
use crate::candidate::unusable;
use crate::child::{LastWords, Process};

const WHO: &str = "the engine";
const HINTS: Hints = Hints {
    to_start: "check the program's path, and that it can be executed",
    after_death: "run the program by hand, as docs/programs.md describes",
    when_overdue: "if it is only slow, raise --time-limit; if not, check that it reads each next job as one line of its input",
};

pub(crate) struct Program {
    /// The program and its first arguments.
    words: Vec<OsString>,
    hints: Hints,
    stays_alive: bool,
    /// The process that waits for the next job, if there is one.
    waiting: Mutex<Option<Process>>,
}

/// The user's next step after each kind of failure.
pub(super) struct Hints {
    pub to_start: &'static str,
    pub after_death: &'static str,
    /// For a program that stays alive.
    pub when_overdue: &'static str,
}

/// One job, as a program is given it.
struct Errand<'a> {
    terms: &'a Terms<'a>,
    hints: &'a Hints,
    /// What the user is told that it is.
    label: &'a str,
    id: &'a str,
    job: &'a Path,
    out: &'a Path,
}

/// What has become of a program after a job.
enum Afterwards {
    Waiting(Process),
    /// It has exited with 0.
    Gone(LastWords),
}

impl Program {
    pub fn new(words: Vec<String>) -> Self {
        Self {
            words: words.into_iter().map(Into::into).collect(),
            hints: HINTS,
            stays_alive: false,
            waiting: Mutex::default(),
        }
    }

    /// A program that is known to stay alive, so that even its first job may start it for good.
    pub(super) fn living(words: Vec<OsString>, hints: Hints) -> Self {
        Self { words, hints, stays_alive: true, waiting: Mutex::default() }
    }

    /// Has the program answer `job` into the folder `out`. Only one that has answered well is kept alive.
    pub(super) fn answer_into(
        &self,
        terms: &Terms,
        job: &FullJob,
        label: &str,
        out: &Path,
    ) -> Result<FullRecording> {
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let mut afterwards = Afterwards::Gone(LastWords::default());
        let answered = terms.driver.exchange_in_full(WHO, job.clone(), terms.vocab, out, |job, id| {
            let errand = Errand { terms, hints: &self.hints, label, id, job, out };
            // A program that lived on would keep the GPU's lock.
            afterwards = if self.stays_alive && terms.target.guard.is_none() {
                self.run_and_keep(waiting.take(), &errand)?
            } else {
                Afterwards::Gone(self.run_to_its_end(&errand)?)
            };
            Ok(())
        });
        let answered = answered.and_then(|answered| keeps_its_word(answered, terms));

        let last = match afterwards {
            Afterwards::Waiting(process) if answered.is_ok() => {
                *waiting = Some(process);
                return answered;
            }
            Afterwards::Waiting(process) => process.dismiss(),
            Afterwards::Gone(last) => last,
        };
        answered.map_err(|error| Error { message: error.message + &last.0, ..error })
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).is_some()
    }

    /// Ends the process that waits for the next job, if there is one.
    pub(super) fn dismiss(&self) {
        if let Some(process) = self.waiting.lock().unwrap_or_else(PoisonError::into_inner).take() {
            process.dismiss();
        }
    }

    fn command(&self, errand: &Errand) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).arg(errand.job).arg(errand.out);
        command
    }

    fn start(&self, command: &mut Command) -> Result<Process> {
        Process::start(WHO, command).map_err(|error| Error { hint: self.hints.to_start.into(), ..error })
    }

    /// Runs the program for one job, with its input closed.
    fn run_to_its_end(&self, errand: &Errand) -> Result<LastWords> {
        let Terms { driver, target, time_limit, .. } = errand.terms;
        let mut last = LastWords::default();
        target.start(&mut self.command(errand), 0, |command| {
            let process = self.start(command)?.within(Some(*time_limit)).locked(target.guard.is_some());
            last = errand.finish(process, &*driver.progress.start(errand.label))?;
            Ok(())
        })?;
        Ok(last)
    }

    /// Gives the job to the process that is `waiting`, or else to a new one.
    fn run_and_keep(&self, waiting: Option<Process>, errand: &Errand) -> Result<Afterwards> {
        let step = errand.terms.driver.progress.start(errand.label);
        if let Some(mut process) = waiting {
            process.send(&errand.as_line());
            match errand.await_done(process, &*step)? {
                // It was already on its way out after the job before.
                Afterwards::Gone(_) if errand.is_untouched() => {}
                afterwards => return Ok(afterwards),
            }
        }
        errand.await_done(self.start(&mut self.command(errand))?, &*step)
    }
}

impl Link for Program {
    fn open(&mut self, terms: &Terms, empty: &FullJob) -> Result<FullRecording> {
        let answered = self.answer(terms, empty, ASKING)?;
        self.stays_alive = answered.more_abilities.stays_alive;
        Ok(answered)
    }

    fn answer(&self, terms: &Terms, job: &FullJob, label: &str) -> Result<FullRecording> {
        self.answer_into(terms, job, label, terms.driver.cache.scratch()?.path())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.dismiss();
    }
}

impl Errand<'_> {
    fn as_line(&self) -> String {
        serde_json::json!({"job": self.job.to_string_lossy(), "out": self.out.to_string_lossy()}).to_string()
    }

    /// Waits until the program says that this job is done, or exits.
    fn await_done(&self, process: Process, step: &dyn Step) -> Result<Afterwards> {
        let mut process = process.within(Some(self.terms.time_limit));
        let done = format!("{DONE}{}", self.id);
        while let Some(line) = process.answer(step) {
            // What the program printed before it may have lacked a newline.
            if line.ends_with(&done) {
                return Ok(Afterwards::Waiting(process));
            }
            if let Some(other) = line.strip_prefix(DONE).filter(|word| is_a_job_id(word)) {
                let LastWords(last) = process.dismiss();
                return Err(Error::unavailable(
                    format!("{WHO} said that {other} was done, while its job was {}{last}", self.id),
                    "print `done` once for each job, with the id in that job's job.json",
                ));
            }
        }
        if process.is_overdue() {
            return Err(self.overdue(process));
        }
        self.finish(process, step).map(Afterwards::Gone)
    }

    fn finish(&self, process: Process, step: &dyn Step) -> Result<LastWords> {
        process.end(step, self.hints.after_death).map_err(|failed| {
            self.terms.refusal.note(failed.has_given_up);
            failed.error
        })
    }

    fn overdue(&self, process: Process) -> Error {
        let seconds = self.terms.time_limit.as_secs();
        let has_recording = self.out.join("recording.json").exists();
        let LastWords(last) = process.interrupt();
        if has_recording {
            return Error::unavailable(
                format!(
                    "{WHO} wrote a recording, but had not printed `{DONE}{}` after {seconds} s, and was stopped{last}",
                    self.id
                ),
                "a program that stays alive must print that line on its standard output, and flush it",
            );
        }
        Error::unavailable(
            format!("{WHO} had not finished after {seconds} s, and was stopped{last}"),
            self.hints.when_overdue,
        )
    }

    /// Whether nothing has been written for this job.
    fn is_untouched(&self) -> bool {
        self.out.read_dir().is_ok_and(|mut files| files.next().is_none())
    }
}

/// A program is free to print such lines as `done loading`.
fn is_a_job_id(word: &str) -> bool {
    word.starts_with("job.") && !word.contains(' ')
}

fn keeps_its_word(answered: FullRecording, terms: &Terms) -> Result<FullRecording> {
    for sequence in &answered.recording.sequences {
        sequence.check_has(terms.promised).map_err(|why| unusable(WHO, &why))?;
    }
    Ok(answered)
}
