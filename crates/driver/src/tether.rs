//! Ties a child, and whatever it starts, to the life of this process.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

/// Waits for its input to end, which it does however this process dies, and then ends its own group.
const WATCHER: &str = "trap '' TERM; read -r line; kill -s TERM 0; /bin/sleep 2; kill -s KILL 0";

/// A process group that is killed when this is dropped, or when this process dies, even of `SIGKILL`.
pub struct Tether {
    watcher: Child,
}

impl Tether {
    /// Makes `command` start in a new group of this kind.
    pub fn around(command: &mut Command) -> std::io::Result<Self> {
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", WATCHER]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watcher = watcher.process_group(0).spawn()?;
        command.process_group(Pid::from_child(&watcher).as_raw_pid());
        Ok(Self { watcher })
    }

    /// Signals every process of the group.
    pub(crate) fn signal(&self, signal: Signal) {
        // The watcher has not been reaped, so the group's id is still ours. An empty group is no error.
        let _ = kill_process_group(Pid::from_child(&self.watcher), signal);
    }
}

impl Drop for Tether {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        let _ = self.watcher.wait();
    }
}
