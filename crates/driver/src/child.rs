//! A child process that reports progress on its standard output, and whose last words are kept.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use plumbline::{Error, ErrorKind, Result};
use protocol::PROGRESS;
use rustix::process::{Pid, Signal, kill_process_group};

use crate::{Step, Tether};

/// The lines of output that a failure shows.
const TAIL: usize = 12;
/// The characters of each that it shows. A compiler's diagnostic can quote a whole module.
const SHOWN: usize = 300;
/// A longer line is read in pieces, so that a child cannot fill our memory.
const LINE_BYTES: u64 = 1 << 16;
/// The lines that are held while nobody reads them. A child that prints more has to wait.
const UNREAD: usize = 128;
/// How often a silent child is looked at. One that has left its pipes to its own children never closes them.
const POLL: Duration = Duration::from_millis(50);
/// How long a child that is told to end has to do so.
const GRACE: Duration = Duration::from_secs(2);

/// A running child. Dropping it ends it, and all that it has started.
pub(crate) struct Process {
    what: String,
    child: Child,
    tether: Tether,
    lines: Receiver<(Pipe, String)>,
    tail: VecDeque<String>,
    limit: Option<(Instant, Duration)>,
    may_be_locked: bool,
    /// When it was first seen to have ended.
    ended: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pipe {
    Output,
    Errors,
}

/// The last lines of a child's output, ready to follow a message.
#[derive(Default)]
pub(crate) struct LastWords(pub String);

/// How a child failed.
pub(crate) struct Failed {
    pub error: Error,
    /// Whether it chose to end.
    pub has_given_up: bool,
}

/// Whether a program that failed so chose to. A shell gives 126 and more for one that it could not run, or that
/// a signal ended. 255 is also what `exit(-1)` gives.
pub(crate) fn has_given_up(status: ExitStatus) -> bool {
    matches!(status.code(), Some(1..=125 | 255))
}

impl Process {
    /// Starts `command`, which messages call `what`.
    pub fn start(what: &str, command: &mut Command) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Tether::around(command).and_then(|tether| Ok((tether, command.spawn()?)));
        let (tether, mut child) = started.map_err(|error| {
            let message = format!("cannot start {what} ({}): {error}", command.get_program().display());
            Error::unavailable(message, "run `doctor` to see which tools were found")
        })?;
        let (sender, lines) = sync_channel(UNREAD);
        forward(child.stdout.take().expect("it was piped"), Pipe::Output, sender.clone());
        forward(child.stderr.take().expect("it was piped"), Pipe::Errors, sender);
        Ok(Self {
            what: what.to_owned(),
            child,
            tether,
            lines,
            tail: VecDeque::new(),
            limit: None,
            may_be_locked: false,
            ended: None,
        })
    }

    /// Gives the child this long from now, or with `None` for ever.
    pub fn within(mut self, limit: Option<Duration>) -> Self {
        self.limit = limit.map(|limit| (Instant::now(), limit));
        self
    }

    /// Says whether a lock script may stand before the child, and speak through its exit status.
    pub fn locked(mut self, may_be_locked: bool) -> Self {
        self.may_be_locked = may_be_locked;
        self
    }

    /// Sends a line. If the child has died, reading its answer says so.
    pub fn send(&mut self, line: &str) {
        self.tail.clear();
        if let Some(stdin) = &mut self.child.stdin {
            let _ = writeln!(stdin, "{line}");
        }
    }

    /// Passes on progress, up to the first line of standard output that is something else. `None` once
    /// the child has ended, or is out of time.
    pub fn answer(&mut self, step: &dyn Step) -> Option<String> {
        while !self.is_overdue() {
            let (pipe, line) = match self.lines.recv_timeout(POLL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) if self.is_running() => continue,
                Err(RecvTimeoutError::Timeout) => {
                    self.tether.signal(Signal::KILL);
                    self.lines.recv_timeout(GRACE).ok()?
                }
            };
            self.end_what_it_left();
            match progress_in(&line) {
                Some((done, total)) if pipe == Pipe::Output => step.advance(done, total),
                _ => {
                    self.remember(&line);
                    if pipe == Pipe::Output {
                        return Some(line);
                    }
                }
            }
        }
        None
    }

    /// Closes the child's input, gives it a moment to end by itself, and then ends it.
    pub fn dismiss(mut self) -> LastWords {
        drop(self.child.stdin.take());
        let deadline = Instant::now() + GRACE;
        while self.is_running() && Instant::now() < deadline {
            self.listen_for(POLL);
            self.wait_for(Duration::from_millis(1));
        }
        self.interrupt()
    }

    /// Ends the child now.
    pub fn interrupt(mut self) -> LastWords {
        self.stop();
        // A line that has no end yet is read once its pipe is closed.
        self.tether.signal(Signal::KILL);
        self.listen_for(POLL);
        self.last_words()
    }

    /// Closes the child's input and waits for it. If it fails, the error has its last lines, and `hint`.
    pub fn finish(self, step: &dyn Step, hint: &str) -> Result<LastWords> {
        self.end(step, hint).map_err(|failed| failed.error)
    }

    /// The same, for a caller that tells a refusal from a crash.
    pub fn end(mut self, step: &dyn Step, hint: &str) -> std::result::Result<LastWords, Failed> {
        let unchosen = |error| Failed { error, has_given_up: false };
        drop(self.child.stdin.take());
        while self.answer(step).is_some() {}
        let status = match self.limit {
            Some((since, limit)) => self.wait_for(limit.saturating_sub(since.elapsed())),
            None => Some(self.child.wait().map_err(|error| unchosen(error.into()))?),
        };
        let what = &self.what;
        let LastWords(last) = self.last_words();
        match status {
            Some(status) if status.success() => Ok(LastWords(last)),
            // A lock script that wraps the child says so with this status.
            Some(status)
                if self.may_be_locked && status.code() == Some(ErrorKind::Busy.exit_status().into()) =>
            {
                Err(unchosen(Error::busy(
                    format!("{what} did not get the GPU in time{last}"),
                    "try again later, or raise --wait",
                )))
            }
            Some(status) => Err(Failed {
                error: Error::unavailable(format!("{what} failed ({status}){last}"), hint),
                has_given_up: has_given_up(status),
            }),
            None => {
                let seconds = self.limit.map_or(0, |(_, limit)| limit.as_secs());
                let what = what.clone();
                let LastWords(last) = self.interrupt();
                Err(unchosen(Error::unavailable(
                    format!("{what} had not finished after {seconds} s, and was stopped{last}"),
                    "if it is only slow, raise --time-limit",
                )))
            }
        }
    }

    /// Whether it has had its time.
    pub fn is_overdue(&self) -> bool {
        self.limit.is_some_and(|(since, limit)| since.elapsed() > limit)
    }

    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// A child that has ended may have left one of its own that never stops printing.
    fn end_what_it_left(&mut self) {
        if self.is_running() {
            return;
        }
        if self.ended.get_or_insert_with(Instant::now).elapsed() > GRACE {
            self.tether.signal(Signal::KILL);
        }
    }

    /// Keeps what the child prints in this time, or until its pipes are closed.
    fn listen_for(&mut self, time: Duration) {
        let since = Instant::now();
        while let Some(left) = time.checked_sub(since.elapsed())
            && let Ok((_, line)) = self.lines.recv_timeout(left)
        {
            if progress_in(&line).is_none() {
                self.remember(&line);
            }
        }
    }

    fn remember(&mut self, line: &str) {
        self.tail.drain(..(self.tail.len() + 1).saturating_sub(TAIL));
        self.tail.push_back(printable(line));
    }

    fn last_words(&self) -> LastWords {
        LastWords(self.tail.iter().map(|line| format!("\n  | {line}")).collect())
    }

    fn wait_for(&mut self, time: Duration) -> Option<ExitStatus> {
        let since = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if since.elapsed() < time => std::thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    fn stop(&mut self) {
        // A lock script may have a lock of its own to give up. Killing fails only if the child is gone.
        self.tether.signal(Signal::TERM);
        if self.is_running() {
            // A wrapper such as `timeout` leaves the tether for a group of its own, which has its id.
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        if self.wait_for(GRACE).is_none() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The two counts of a line such as `progress 3/40`.
fn progress_in(line: &str) -> Option<(u64, u64)> {
    let (done, total) = line.strip_prefix(PROGRESS)?.trim().split_once('/')?;
    Some((done.parse().ok()?, total.parse().ok()?))
}

/// The start of a line, without what would garble a terminal. Of a progress bar, only its last state.
fn printable(line: &str) -> String {
    let last_state = line.rsplit('\r').next().unwrap_or(line);
    let harmless = |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
    last_state.chars().take(SHOWN).map(harmless).collect()
}

fn forward(stream: impl Read + Send + 'static, pipe: Pipe, lines: SyncSender<(Pipe, String)>) {
    std::thread::spawn(move || lines_of(stream).try_for_each(|line| lines.send((pipe, line))));
}

/// A child's output, line by line, without the whitespace at each line's end.
pub(crate) fn lines_of(stream: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = (&mut reader).take(LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).trim_end().to_owned())
    })
}
