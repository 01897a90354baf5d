//! Runs a command, and watches what it and all its descendants use. Linux's `/proc` tells.

use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use plumbline::{Error, Result};

/// The time between two looks at the processes.
const INTERVAL: Duration = Duration::from_millis(20);

/// What a command that succeeded has used.
#[derive(Clone, Default)]
pub struct Usage {
    pub seconds: f64,
    /// The most memory with no file behind it that its processes held at once, resident or swapped.
    pub anonymous: u64,
    /// The bytes that they wrote to files, even to ones since removed.
    pub written: u64,
    /// Whether one of them was Python.
    pub ran_python: bool,
    /// The time for which one of them was the built-in engine's runner or compiler, or was mlx-lm and at work.
    pub engine_seconds: f64,
    pub stdout: String,
}

/// Runs `command` to its end. Any status but 0 is an error.
pub fn watch(command: &mut Command) -> Result<Usage> {
    let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let (mut usage, ended, written) = (Usage::default(), AtomicBool::new(false), written_so_far()?);
    let start = Instant::now();
    let mut child = command.spawn()?;
    let root = child.id();
    let (status, seconds) = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !ended.load(Ordering::Relaxed) {
                let before = Instant::now();
                let has_engine = usage.sample(root);
                std::thread::sleep(INTERVAL);
                usage.engine_seconds += if has_engine { before.elapsed().as_secs_f64() } else { 0.0 };
            }
        });
        let outcome = (child.wait(), start.elapsed().as_secs_f64());
        ended.store(true, Ordering::Relaxed);
        outcome
    });
    let (status, stdout) = (status?, contents(&mut stdout)?);
    if !status.success() {
        let message = format!("{command:?} ended with {status}:\n{stdout}{}", contents(&mut stderr)?);
        return Err(Error::unavailable(message, "mend that first: only a run that passes is measured"));
    }
    Ok(Usage { seconds, written: written_so_far()? - written, stdout, ..usage })
}

/// The fastest of several runs.
pub fn fastest(rounds: usize, mut run: impl FnMut() -> Result<Usage>) -> Result<Usage> {
    (1..rounds)
        .try_fold(run()?, |best, _| run().map(|next| if next.seconds < best.seconds { next } else { best }))
}

/// Fails where a process's children cannot be listed: they would go uncounted.
pub fn check_support() -> Result<()> {
    fs_err::read("/proc/thread-self/children").map(drop).map_err(|error| {
        Error::unavailable(format!("`bench` cannot watch processes: {error}"), "run it on Linux")
    })
}

impl Usage {
    /// Returns whether the engine is running. A process may end at any point of this, and then counts as nothing.
    fn sample(&mut self, root: u32) -> bool {
        let mut has_engine = false;
        let (mut waiting, mut kibibytes) = (vec![root], 0);
        while let Some(id) = waiting.pop() {
            let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
            let held = ["RssAnon", "RssShmem", "VmSwap"].map(|key| number(&status, key).unwrap_or(0));
            kibibytes += held.iter().sum::<u64>();
            self.ran_python |= field(&status, "Name").is_some_and(|name| name.starts_with("python"));
            let program = std::fs::read_link(format!("/proc/{id}/exe")).unwrap_or_default();
            has_engine |= program.iter().any(|part| part == "runner" || part == "iree-compile");
            let words = std::fs::read_to_string(format!("/proc/{id}/cmdline")).unwrap_or_default();
            let is_mlx = words.split('\0').next().is_some_and(|python| python.contains("/mlx-"));
            for thread in std::fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
                has_engine |= is_mlx && is_at_work(&thread.path());
                let children = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
                waiting.extend(children.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
            }
        }
        self.anonymous = self.anonymous.max(kibibytes * 1024);
        has_engine
    }
}

/// Whether the thread that has this folder in `/proc` is running, or ready to.
fn is_at_work(thread: &Path) -> bool {
    let status = std::fs::read_to_string(thread.join("status")).unwrap_or_default();
    field(&status, "State").is_some_and(|state| state.starts_with('R'))
}

/// By this process, and by every descendant that has been waited for.
fn written_so_far() -> Result<u64> {
    number(&fs_err::read_to_string("/proc/self/io")?, "write_bytes").ok_or_else(|| {
        Error::unavailable(
            "/proc/self/io has no `write_bytes`",
            "run `bench` on a kernel that accounts for IO",
        )
    })
}

/// The value on the first `key: value` line of a file in `/proc`.
pub fn field<'t>(text: &'t str, key: &str) -> Option<&'t str> {
    text.lines()
        .filter_map(|line| line.split_once(':'))
        .find(|(name, _)| name.trim() == key)
        .map(|(_, value)| value.trim())
}

/// The number that such a value starts with.
pub fn number(text: &str, key: &str) -> Option<u64> {
    field(text, key)?.split(' ').next()?.parse().ok()
}

fn contents(file: &mut std::fs::File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_memory_of_descendants_is_summed() {
        // Each `dd` fills a buffer, and holds it for as long as the pipe is not read.
        let holder = "dd if=/dev/zero bs=32M count=1 | sleep 2";
        let usage =
            watch(Command::new("sh").args(["-c", &format!("({holder}) & ({holder}); wait")])).unwrap();
        assert!((64 << 20..96 << 20).contains(&usage.anonymous), "{}", usage.anonymous);
        assert!(!usage.ran_python);
    }

    #[test]
    fn a_run_that_fails_is_not_measured() {
        let error = watch(Command::new("sh").args(["-c", "echo $((6 * 7)) >&2; exit 1"])).err().unwrap();
        assert!(error.message.ends_with("42\n"), "{error}");
    }
}
