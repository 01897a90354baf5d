//! A server's process, whose output is read all the time and of which the last lines are kept.

use std::collections::VecDeque;
use std::io::PipeReader;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::Tether;
use crate::child::lines_of;
use crate::outside::server::OPENAI_KEY;

/// The lines of output that are kept.
const TAIL: usize = 12;
/// The earlier lines that are kept because they name an exception.
const EXCEPTIONS: usize = 4;
/// How long a server that is told to end has to do so. It may have a container or workers to end in turn.
const GRACE: Duration = Duration::from_secs(2);
/// How long the last output of a server that has ended may take to be read.
const DRAIN: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(10);

/// Dropping it ends the server, and all that it has started.
pub(super) struct ServerProcess {
    child: Mutex<Child>,
    tether: Tether,
    tail: Arc<Mutex<Tail>>,
    reader: JoinHandle<()>,
}

/// What is kept of its output. A Python server prints a screenful after the exception that ends it.
#[derive(Default)]
struct Tail {
    exceptions: VecDeque<String>,
    last: VecDeque<String>,
}

impl ServerProcess {
    pub fn start(words: &[String]) -> std::io::Result<Self> {
        let (output, input) = std::io::pipe()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env_remove(OPENAI_KEY);
        command.stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input);
        let tether = Tether::around(&mut command)?;
        let child = Mutex::new(command.spawn()?);

        let tail = Arc::new(Mutex::new(Tail::default()));
        let kept = tail.clone();
        Ok(Self { child, tether, tail, reader: std::thread::spawn(move || keep_last_lines(output, &kept)) })
    }

    /// How it ended, if it has done so before this time is up.
    pub fn ended_within(&self, time: Duration) -> Option<ExitStatus> {
        let mut child = self.child.lock().expect("no thread panicked");
        wait_for(time, || child.try_wait().ok().flatten())
    }

    pub fn last_lines(&self) -> Vec<String> {
        if self.ended_within(Duration::ZERO).is_some() {
            wait_for(DRAIN, || self.reader.is_finished().then_some(()));
        }
        let Tail { exceptions, last } = &*self.tail.lock().expect("no thread panicked");
        let gap = (!exceptions.is_empty()).then(|| "...".to_owned());
        exceptions.iter().chain(&gap).chain(last).cloned().collect()
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        // A wrapper such as `timeout` leaves the tether for a group of its own. That has the child's id, which
        // no other process can be given until the child is reaped.
        let is_unreaped = self.ended_within(Duration::ZERO).is_none();
        let own_group = Pid::from_child(self.child.get_mut().expect("no thread panicked"));
        for signal in [Signal::TERM, Signal::KILL] {
            self.tether.signal(signal);
            if is_unreaped {
                // This fails if there is no such group.
                let _ = kill_process_group(own_group, signal);
            }
            // The output ends when the last process that has it does.
            wait_for(GRACE, || self.reader.is_finished().then_some(()));
        }
        self.ended_within(GRACE);
    }
}

impl Tail {
    fn push(&mut self, line: &str) {
        self.last.push_back(line.to_owned());
        if self.last.len() > TAIL {
            self.exceptions.extend(self.last.pop_front().filter(|old| old.contains("Error: ")));
        }
        if self.exceptions.len() > EXCEPTIONS {
            self.exceptions.pop_front();
        }
    }
}

fn wait_for<T>(time: Duration, mut outcome: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + time;
    loop {
        match outcome() {
            None if Instant::now() < deadline => std::thread::sleep(POLL),
            outcome => return outcome,
        }
    }
}

fn keep_last_lines(output: PipeReader, tail: &Mutex<Tail>) {
    for text in lines_of(output) {
        // A progress bar draws itself again after each carriage return.
        let line = text.rsplit('\r').next().unwrap_or_default();
        if !line.is_empty() {
            tail.lock().expect("no thread panicked").push(line);
        }
    }
}
