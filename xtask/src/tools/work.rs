//! What every installation does: take a lock, and run commands whose output goes to a log.

use std::fs::{File, TryLockError};
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use driver::{Step, Tether};
use plumbline::{Error, Result};

use super::Toolbox;

/// The lines of a failed command's output that are shown.
const TAIL: usize = 25;
/// The bytes at the end of a log that those lines are looked for in.
const TAIL_BYTES: u64 = 1 << 14;
/// How often a wait looks up to see whether it is over, or no longer wanted.
pub(super) const POLL: Duration = Duration::from_millis(50);

/// Tells work on another thread that nobody wants its result any more.
#[derive(Default)]
pub(super) struct Stop(AtomicBool);

/// One step of an installation, whose commands share a log file.
pub(super) struct Log<'a> {
    path: PathBuf,
    file: File,
    step: Box<dyn Step>,
    stop: &'a Stop,
}

impl Stop {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        if self.0.load(Ordering::Relaxed) {
            return Err(Error::unavailable("an install was stopped", "run this again"));
        }
        Ok(())
    }
}

impl Toolbox {
    /// Keeps other threads and Plumbline processes from changing `name` until the result is dropped.
    pub(super) fn lock(&self, name: &str, stop: &Stop) -> Result<File> {
        let folder = self.home.join("locks");
        let opened = fs_err::create_dir_all(&folder)
            .and_then(|()| fs_err::OpenOptions::new().create(true).append(true).open(folder.join(name)));
        let file = opened.map_err(|error| self.store.unwritable(error))?.into_file();
        let mut waiting = None;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(self.store.unwritable(error)),
                Err(TryLockError::WouldBlock) => stop.check()?,
            }
            if waiting.is_none() {
                waiting = Some(self.progress.start(&format!("waiting for other work on the {name}")));
            }
            std::thread::sleep(POLL);
        }
    }

    /// Begins the step `label`, with an empty `logs/<name>.log`.
    pub(super) fn log<'a>(&self, name: &str, label: &str, stop: &'a Stop) -> Result<Log<'a>> {
        let folder = self.home.join("logs");
        fs_err::create_dir_all(&folder)?;
        let path = folder.join(format!("{name}.log"));
        let file = fs_err::File::create(&path)?.into_file();
        Ok(Log { path, file, step: self.progress.start(label), stop })
    }
}

impl Log<'_> {
    /// Runs `command`, which messages call `what`. The user sees its latest line, and more if it fails.
    pub fn run(&self, what: &str, command: &mut Command, hint: &str) -> Result<()> {
        self.stop.check()?;
        command.stdin(Stdio::null()).stdout(self.file.try_clone()?).stderr(self.file.try_clone()?);
        let status = self
            .watch(command)
            .map_err(|error| Error::unavailable(format!("{what} could not start: {error}"), hint))?;
        self.stop.check()?;
        if status.success() {
            return Ok(());
        }
        let mut message =
            format!("{what} failed ({status}); all of its output is in {}", self.path.display());
        for line in self.last_lines(TAIL) {
            message += &format!("\n  | {line:.300}");
        }
        Err(Error::unavailable(message, hint))
    }

    /// Waits for the command to end, and ends it if it is no longer wanted.
    fn watch(&self, command: &mut Command) -> std::io::Result<ExitStatus> {
        // If it outlived this process, it would go on writing after the lock had passed to the next run.
        let tether = Tether::around(command)?;
        let mut child = command.spawn()?;
        while self.stop.check().is_ok() && child.try_wait()?.is_none() {
            if let Some(line) = self.last_lines(1).pop() {
                self.step.quote(&format!("{:.120}", line.trim()));
            }
            std::thread::sleep(POLL);
        }
        drop(tether);
        child.wait()
    }

    /// Up to `count` of the last lines that are not blank. A log that cannot be read has none.
    fn last_lines(&self, count: usize) -> Vec<String> {
        let end = self.last_bytes().unwrap_or_default();
        let text = String::from_utf8_lossy(&end);
        let written = text.lines().rev().filter(|line| !line.trim().is_empty());
        let mut lines: Vec<_> = written.take(count).map(String::from).collect();
        lines.reverse();
        lines
    }

    fn last_bytes(&self) -> std::io::Result<Vec<u8>> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
