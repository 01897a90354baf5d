//! What every installation does: take a lock, and run commands whose output is shown only if they fail.

use std::path::Path;
use std::process::{Command, Stdio};

use driver::Tether;
use fs2::FileExt;
use plumbline::{Error, Result};

use super::Toolbox;

/// The lines of a failed command's output that are shown.
const TAIL: usize = 25;

impl Toolbox {
    /// Keeps other Plumbline processes from changing `name` until the result is dropped.
    pub(super) fn lock(&self, name: &str) -> Result<std::fs::File> {
        let folder = self.home.join("locks");
        let opened = fs_err::create_dir_all(&folder)
            .and_then(|()| fs_err::OpenOptions::new().create(true).append(true).open(folder.join(name)));
        let file = opened.map_err(|error| self.store.unwritable(error))?.into_file();
        if file.try_lock_exclusive().is_err() {
            let _waiting = self.progress.start(&format!("waiting for another run to finish with the {name}"));
            file.lock_exclusive()?;
        }
        Ok(file)
    }
}

/// Runs `command`, which messages call `what`, with its output going to the file `log`.
pub(super) fn run_logged(what: &str, command: &mut Command, log: &Path, hint: &str) -> Result<()> {
    fs_err::create_dir_all(log.parent().expect("a log is in a folder"))?;
    let file = fs_err::File::create(log)?.into_file();
    command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
    // If it outlived this process, it would go on writing after the lock had passed to the next run.
    let status = Tether::around(command).and_then(|_tether| command.status());
    let status =
        status.map_err(|error| Error::unavailable(format!("{what} could not start: {error}"), hint))?;
    if status.success() {
        return Ok(());
    }
    let output = String::from_utf8_lossy(&fs_err::read(log)?).into_owned();
    let lines: Vec<_> = output.lines().map(|line| format!("\n  | {line:.300}")).collect();
    let last = lines[lines.len().saturating_sub(TAIL)..].concat();
    Err(Error::unavailable(
        format!("{what} failed ({status}); all of its output is in {}{last}", log.display()),
        hint,
    ))
}
