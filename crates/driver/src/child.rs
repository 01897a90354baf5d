//! A child process that reports progress on its standard output, and whose last words are kept.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::JoinHandle;

use plumbline::{Error, ErrorKind, Result};
use protocol::PROGRESS;

use crate::Step;

/// The lines of standard error that a failure shows.
const TAIL: usize = 12;
/// The characters of each that it shows. A compiler's diagnostic can quote a whole module.
const LINE: usize = 300;

/// A running child. Dropping it kills it.
pub(crate) struct Process {
    what: String,
    child: Child,
    stdout: BufReader<ChildStdout>,
    stderr: Option<JoinHandle<Vec<String>>>,
}

impl Process {
    /// Starts `command`, which messages call `what`.
    pub fn start(what: &str, command: &mut Command) -> Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| {
            let message = format!("cannot start {what} ({}): {error}", command.get_program().display());
            Error::unavailable(message, "run `doctor` to see which tools were found")
        })?;
        let stdout = BufReader::new(child.stdout.take().expect("it was piped"));
        let stderr = child.stderr.take().expect("it was piped");
        Ok(Self { what: what.to_owned(), child, stdout, stderr: Some(std::thread::spawn(|| tail(stderr))) })
    }

    /// Sends a line. If the child has died, reading its answer says so.
    pub fn send(&mut self, line: &str) {
        if let Some(stdin) = &mut self.child.stdin {
            let _ = writeln!(stdin, "{line}");
        }
    }

    /// Passes on progress, up to the first line that is something else. `None` once the output ends.
    pub fn answer(&mut self, step: &dyn Step) -> Option<String> {
        for line in (&mut self.stdout).split(b'\n').map_while(std::result::Result::ok) {
            let line = String::from_utf8_lossy(&line);
            let counts = line.strip_prefix(PROGRESS).and_then(|counts| counts.trim().split_once('/'));
            match counts.and_then(|(done, total)| Some((done.parse().ok()?, total.parse().ok()?))) {
                Some((done, total)) => step.advance(done, total),
                None => return Some(line.into_owned()),
            }
        }
        None
    }

    /// Closes the child's input and waits for it. If it fails, the error has its last lines, and `hint`.
    pub fn finish(mut self, step: &dyn Step, hint: &str) -> Result<()> {
        drop(self.child.stdin.take());
        while self.answer(step).is_some() {}
        let status = self.child.wait()?;
        if status.success() {
            return Ok(());
        }
        let last = self.stderr.take().and_then(|reader| reader.join().ok()).unwrap_or_default();
        let quoted: String = last.iter().map(|line| format!("\n  | {line}")).collect();
        // A lock script that wraps the child says so with this status.
        if status.code() == Some(ErrorKind::Busy.exit_status().into()) {
            return Err(Error::busy(
                format!("{} did not get the GPU in time{quoted}", self.what),
                "try again later, or raise --wait",
            ));
        }
        Err(Error::unavailable(format!("{} failed ({status}){quoted}", self.what), hint))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if the child is already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn tail(stream: impl Read) -> Vec<String> {
    let mut lines = VecDeque::new();
    for line in BufReader::new(stream).split(b'\n').map_while(std::result::Result::ok) {
        if lines.len() == TAIL {
            lines.pop_front();
        }
        lines.push_back(String::from_utf8_lossy(&line).chars().take(LINE).collect());
    }
    lines.into()
}
