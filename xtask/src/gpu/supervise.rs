//! Running a command in this process's place: its signals and its exit status pass through.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use plumbline::{Error, Result};
use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;

const POLL: Duration = Duration::from_millis(10);
/// How long a killed child is waited for. One that is stuck in a driver may never end.
const GRACE: Duration = Duration::from_secs(5);

/// A program and its arguments.
pub fn command_of(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// Returns the command's exit status as a shell would: 128 plus the signal, if one ended it. Past
/// `limit` the command is killed, and that is an error.
pub fn supervise(command: &mut Command, limit: Option<Duration>) -> Result<u8> {
    // One that is ignored, as `nohup` has SIGHUP, must stay so for the child.
    let ignored = ignored_signals();
    let passed_on = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = SignalsInfo::<WithOrigin>::new(passed_on)?;
    let (name, start) = (command.get_program().display().to_string(), Instant::now());
    let mut child = command.spawn().map_err(|error| {
        Error::unavailable(format!("cannot start {name}: {error}"), "check its name and the path")
    })?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8);
        }
        // What a terminal sends, such as Ctrl-C, has no sender, and has reached the child too.
        signals
            .pending()
            .filter(|signal| signal.process.is_some() || signal.signal == SIGHUP)
            .for_each(|signal| pass_on(signal.signal, &child));
        if let Some(limit) = limit.filter(|&limit| start.elapsed() > limit) {
            child.kill()?;
            let killed = Instant::now();
            while child.try_wait()?.is_none() && killed.elapsed() < GRACE {
                std::thread::sleep(POLL);
            }
            return Err(Error::unavailable(
                format!("{name} was killed after {} s on the GPU", limit.as_secs()),
                "raise --time-limit",
            ));
        }
        std::thread::sleep(POLL);
    }
}

/// One bit for each signal that this process ignores, where the system says.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}

fn pass_on(signal: i32, child: &Child) {
    // The child has not been waited for, so its pid is still its own. It may just have ended.
    let _ = Signal::from_named_raw(signal).map(|signal| kill_process(Pid::from_child(child), signal));
}
