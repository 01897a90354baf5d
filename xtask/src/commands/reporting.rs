//! Delivering an outcome: to standard output, and to the files that were asked for.

use std::path::Path;

use plumbline::files::write_whole;
use plumbline::report::Verdict;
use plumbline::{Error, Outcome, Report, Result, render};

use crate::cli::Outputs;
use crate::output::{complain, print};
use crate::session::Session;

type Render = fn(&Outcome) -> String;

/// The renderings that were asked for.
pub struct Delivery<'o> {
    printed: Vec<Render>,
    files: Vec<(&'o Path, Render)>,
}

/// Makes an outcome with `make`, delivers it, and returns the exit status. A run that could not even
/// start still writes its files, with the verdict `error`.
pub fn deliver(outputs: &Outputs, make: impl FnOnce(&Session) -> Outcome) -> Result<u8> {
    let session = Session::from_env();
    let program = session.as_ref().map_or("plumbline", |session| session.resources.program());
    deliver_as(program, outputs, || {
        let session = session?;
        let mut outcome = make(&session);
        outcome.report_mut().commit = session.resources.version();
        Ok(outcome)
    })
}

/// The same without a session, for a program that the user starts as `program`.
pub fn deliver_as(program: &str, outputs: &Outputs, make: impl FnOnce() -> Result<Outcome>) -> Result<u8> {
    let delivery = Delivery::to(outputs);
    delivery.mark_unfinished()?;
    let mut outcome = make().unwrap_or_else(stopped_by);
    outcome.report_mut().command = command_line(program);

    let report = outcome.report();
    match report.bundle.clone().filter(|_| report.errors.is_empty() && report.verdict() != Verdict::Fail) {
        Some(bundle) => Ok(delivery.announce(&bundle, outcome)),
        None => Ok(delivery.finish(outcome)),
    }
}

/// The command that started this process, if the user starts the program as `program`.
pub fn command_line(program: &str) -> String {
    let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    format!("{program} {}", render::quoted(&words))
}

/// Says how to run a bundle that has just been made.
pub fn announce_bundle(bundle: &Path) {
    let words =
        [&bundle.join("plumbline"), Path::new("run"), bundle].map(|word| word.to_string_lossy().into_owned());
    let command = render::printable(&render::quoted(&words));
    print(&format!("the bundle is ready, and there is no verdict until you run it:\n  {command}\n"));
}

pub fn did_not_finish() -> Error {
    Error::unavailable("the run did not finish", "run it again")
}

pub fn stopped_by(error: Error) -> Outcome {
    Report { errors: vec![error], ..Report::default() }.into()
}

impl<'o> Delivery<'o> {
    pub fn to(outputs: &'o Outputs) -> Self {
        let asked: [(_, Render); 4] = [
            (&outputs.json, Outcome::to_json),
            (&outputs.junit, Outcome::to_junit),
            (&outputs.html, Outcome::to_html),
            (&outputs.markdown, Outcome::to_markdown),
        ];
        let mut delivery = Self { printed: Vec::new(), files: Vec::new() };
        for (path, render) in asked {
            match path.as_deref() {
                Some(path) if path == Path::new("-") => delivery.printed.push(render),
                Some(path) => delivery.files.push((path, render)),
                None => {}
            }
        }
        delivery
    }

    /// Whether `file` exists, and is one of those to be written.
    pub fn writes_to(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        self.files.iter().any(|(path, _)| path.canonicalize().is_ok_and(|path| path == file))
    }

    /// Writes the files, prints the rest, and returns the exit status.
    pub fn finish(self, mut outcome: Outcome) -> u8 {
        self.write_files(&mut outcome);
        self.print(&outcome)
    }

    /// If this run is killed, an earlier run's pass must not be left standing in its name.
    fn mark_unfinished(&self) -> Result<()> {
        self.write_unfinished(&stopped_by(did_not_finish()))
    }

    /// Writes what a long run has found so far, as an outcome that is no pass.
    pub fn save_so_far(&self, mut outcome: Outcome) -> Result<()> {
        outcome.report_mut().errors.push(did_not_finish());
        self.write_unfinished(&outcome)
    }

    /// A pipe or a device is left alone, since it can take only one report.
    pub fn write_unfinished(&self, unfinished: &Outcome) -> Result<()> {
        for (path, render) in
            self.files.iter().filter(|(path, _)| !path.exists() || path.is_file() || path.is_dir())
        {
            write_whole(path, render(unfinished)).map_err(|error| {
                Error::input(
                    format!("cannot write {}: {error}", path.display()),
                    "name a file in a writable folder",
                )
            })?;
        }
        Ok(())
    }

    /// Finishes a run that made a bundle, and so has no verdict yet.
    fn announce(self, bundle: &Path, mut outcome: Outcome) -> u8 {
        self.write_files(&mut outcome);
        if !outcome.report().errors.is_empty() {
            return self.print(&outcome);
        }
        announce_bundle(bundle);
        0
    }

    /// One that cannot be written adds to the outcome's errors.
    pub fn write_files(&self, outcome: &mut Outcome) {
        let unwritten: Vec<_> =
            self.files.iter().filter_map(|(path, render)| write_whole(path, render(outcome)).err()).collect();
        outcome.report_mut().errors.extend(unwritten);
    }

    fn print(&self, outcome: &Outcome) -> u8 {
        let report = outcome.report();
        self.printed.iter().for_each(|render| print(&render(outcome)));
        let has_results = !report.gates.is_empty() || !outcome.runs().is_empty() || outcome.shard().is_some();
        if self.printed.is_empty() && has_results {
            print(&outcome.to_terminal(console::colors_enabled()));
        }
        report.errors.iter().for_each(complain);
        report.exit_status()
    }
}
