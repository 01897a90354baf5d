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
}

#[derive(Clone, Copy, PartialEq)]
enum Pipe {
    Output,
    Errors,
}

/// The last lines of a child's output, ready to follow a message.
#[derive(Default)]
pub(crate) struct LastWords(pub String);

impl Process {
    /// Starts `command`, which messages call `what`.
    pub fn start(what: &str, command: &mut Command) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Tether::around(command).and_then(|tether| Ok((tether, command.spawn()?)));
        let (tether, mut child) = started.map_err(|error| {
            let message = format!("cannot start {what} ({}): {error}", command.get_program().display());
            Error::unavailable(message, "run `doctor` to see which tools were found")
        })?;
        let (sender, lines) = sync_channel(1024);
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
                Err(RecvTimeoutError::Timeout) if matches!(self.child.try_wait(), Ok(None)) => continue,
                Err(RecvTimeoutError::Timeout) => {
                    self.tether.signal(Signal::KILL);
                    self.lines.recv_timeout(GRACE).ok()?
                }
            };
            let counts = line.strip_prefix(PROGRESS).and_then(|counts| counts.trim().split_once('/'));
            match counts.and_then(|(done, total)| Some((done.parse().ok()?, total.parse().ok()?))) {
                Some((done, total)) if pipe == Pipe::Output => step.advance(done, total),
                _ => {
                    self.tail.drain(..(self.tail.len() + 1).saturating_sub(TAIL));
                    self.tail.push_back(line.chars().take(SHOWN).collect());
                    if pipe == Pipe::Output {
                        return Some(line);
                    }
                }
            }
        }
        None
    }

    /// Closes the child's input and waits for it. If it fails, the error has its last lines, and `hint`.
    pub fn finish(mut self, step: &dyn Step, hint: &str) -> Result<LastWords> {
        drop(self.child.stdin.take());
        while self.answer(step).is_some() {}
        let status = match self.limit {
            Some((since, limit)) => self.wait_for(limit.saturating_sub(since.elapsed())),
            None => Some(self.child.wait()?),
        };
        let (what, last) = (&self.what, self.tail.iter().map(|line| format!("\n  | {line}")).collect());
        match status {
            Some(status) if status.success() => Ok(LastWords(last)),
            // A lock script that wraps the child says so with this status.
            Some(status)
                if self.may_be_locked && status.code() == Some(ErrorKind::Busy.exit_status().into()) =>
            {
                Err(Error::busy(
                    format!("{what} did not get the GPU in time{last}"),
                    "try again later, or raise --wait",
                ))
            }
            Some(status) => Err(Error::unavailable(format!("{what} failed ({status}){last}"), hint)),
            None => {
                let seconds = self.limit.map_or(0, |(_, limit)| limit.as_secs());
                Err(Error::unavailable(
                    format!("{what} had not finished after {seconds} s, and was stopped{last}"),
                    "if it is only slow, raise --time-limit",
                ))
            }
        }
    }

    fn is_overdue(&self) -> bool {
        self.limit.is_some_and(|(since, limit)| since.elapsed() > limit)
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
}

impl Drop for Process {
    fn drop(&mut self) {
        // A lock script may have a lock of its own to give up. Killing fails only if the child is gone.
        self.tether.signal(Signal::TERM);
        if matches!(self.child.try_wait(), Ok(None)) {
            // A wrapper such as `timeout` leaves the tether for a group of its own, which has its id.
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        if self.wait_for(GRACE).is_none() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn forward(stream: impl Read + Send + 'static, pipe: Pipe, lines: SyncSender<(Pipe, String)>) {
    std::thread::spawn(move || {
        let (mut reader, mut line) = (BufReader::new(stream), Vec::new());
        while (&mut reader).take(LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
            && lines.send((pipe, String::from_utf8_lossy(&line).trim_end().to_owned())).is_ok()
        {
            line.clear();
        }
    });
}
