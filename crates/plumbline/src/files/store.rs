//! A folder that several runs fill and read at once, and that any of them may be killed in.
//!
//! A run works in a folder of its own under `scratch`, and holds a lock there for as long as it lives.
//! So a folder whose lock is free is a dead run's. A run also marks each item that it uses, by the
//! item's time of modification, so one that is older than every live run is needed by none of them.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::{Error, Result};

const SCRATCH: &str = "scratch";
const LOCK: &str = "lock";

/// A shared folder. Nothing is written to it until it is used.
#[derive(Clone, Debug)]
pub struct Store {
    scratch: PathBuf,
    run: Arc<OnceLock<Result<Run>>>,
    /// The environment variable that says where it is, if one does.
    variable: Option<&'static str>,
}

/// This process's folder. The fields are dropped in order, so it is locked until it is gone.
#[derive(Debug)]
struct Run {
    folder: TempDir,
    _lock: File,
}

/// What became of the items that [`Store::remove`] was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Removed {
    /// How many are gone.
    pub gone: usize,
    /// How many were kept because a live run may need them.
    pub in_use: usize,
}

impl Store {
    /// The store in `folder`.
    pub fn at(folder: &Path) -> Self {
        Self { scratch: folder.join(SCRATCH), run: Arc::default(), variable: None }
    }

    /// The same store, whose errors say that this environment variable can move it.
    #[doc(hidden)]
    pub fn moved_by(self, variable: &'static str) -> Self {
        Self { variable: Some(variable), ..self }
    }

    /// A failure to write in the store's folder, with its next step.
    #[doc(hidden)]
    pub fn unwritable(&self, error: impl Into<Error>) -> Error {
        let mut error = error.into();
        if let Some(variable) = self.variable {
            error.hint += &format!("; or point {variable} at a folder that you can write to");
        }
        error
    }

    /// The folder that holds the work of live runs, and whatever killed ones have left.
    pub fn work_folder(&self) -> &Path {
        &self.scratch
    }

    /// A folder that is removed when dropped or, if this process is killed, by the next one. It is on
    /// the store's disk, so it can be renamed into place.
    pub fn scratch(&self) -> Result<TempDir> {
        tempfile::tempdir_in(self.run()?.folder.path()).map_err(|error| self.unwritable(error))
    }

    /// Keeps `item` from being removed while this process lives. In a store that cannot be written
    /// to, or for an item that is not there yet, this does nothing.
    pub fn mark_used(&self, item: &Path) {
        let _ = self.exclusively(|| Ok(File::open(item)?.set_modified(SystemTime::now())?));
    }

    /// Does `work` while no other run adds, marks or removes an item.
    pub fn exclusively<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.run()?;
        let _gate = lock(&self.scratch)?;
        work()
    }

    /// Removes those of `items` that have gone unused for `idle`, and that no live run has used.
    pub fn remove(&self, items: &[PathBuf], idle: Duration) -> Result<Removed> {
        let (bin, own) = (self.scratch()?, self.run()?.folder.path());
        let mut removed = Removed::default();
        self.exclusively(|| {
            let others = self.runs().filter(|run| run != own && is_live(run));
            let oldest_start = others.filter_map(|run| run.join(LOCK).metadata().ok()?.modified().ok()).min();
            for item in items {
                let Ok(used) = item.metadata().and_then(|found| found.modified()) else { continue };
                if used.elapsed().unwrap_or_default() < idle {
                    continue;
                }
                if oldest_start.is_some_and(|start| used >= start) {
                    removed.in_use += 1;
                } else {
                    fs_err::rename(item, bin.path().join(removed.gone.to_string()))?;
                    removed.gone += 1;
                }
            }
            Ok(())
        })?;
        bin.close()?;
        Ok(removed)
    }

    fn run(&self) -> Result<&Run> {
        self.run.get_or_init(|| self.begin()).as_ref().map_err(|error| self.unwritable(error.clone()))
    }

    /// Makes this process's folder, and clears away those of dead runs.
    fn begin(&self) -> Result<Run> {
        fs_err::create_dir_all(&self.scratch)?;
        let gate = lock(&self.scratch)?;
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(&self.scratch)?;
        let run = Run { _lock: lock(folder.path())?, folder };
        // They are only moved while the others wait, and deleted after. Another user's stay.
        let bin = tempfile::tempdir_in(run.folder.path())?;
        for dead in self.runs().filter(|other| other != run.folder.path() && !is_live(other)) {
            let _ = std::fs::rename(&dead, bin.path().join(dead.file_name().unwrap_or_default()));
        }
        drop(gate);
        Ok(run)
    }

    fn runs(&self) -> impl Iterator<Item = PathBuf> {
        let entries = std::fs::read_dir(&self.scratch).into_iter().flatten().flatten();
        let runs = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"run-"));
        runs.map(|entry| entry.path())
    }
}

/// Waits for a folder's lock. On a file system that has no locks it goes on without.
fn lock(folder: &Path) -> Result<File> {
    let file = fs_err::OpenOptions::new().create(true).append(true).open(folder.join(LOCK))?.into_file();
    let _ = file.lock();
    Ok(file)
}

/// A run that cannot be shown to be dead counts as live.
fn is_live(run: &Path) -> bool {
    match File::options().append(true).open(run.join(LOCK)) {
        Ok(file) => matches!(file.try_lock(), Err(TryLockError::WouldBlock | TryLockError::Error(_))),
        Err(error) => error.kind() != std::io::ErrorKind::NotFound,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dead_runs_work_is_cleared_away_and_a_live_ones_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let live = Store::at(folder.path());
        let (work, dead) = (live.scratch().unwrap(), live.work_folder().join("run-killed"));
        std::fs::create_dir_all(dead.join("half-written")).unwrap();
        std::fs::write(dead.join(LOCK), "").unwrap();

        drop(Store::at(folder.path()).scratch().unwrap());
        assert!(work.path().exists() && !dead.exists());
        assert_eq!(live.runs().count(), 1);
    }

    #[test]
    fn only_what_is_idle_and_no_live_run_has_used_is_removed() {
        const DAY: Duration = Duration::from_secs(86_400);
        let folder = tempfile::tempdir().unwrap();
        let items = [("used", 9), ("old", 9), ("recent", 1)].map(|(name, days)| {
            let item = folder.path().join(name);
            File::create(&item).unwrap().set_modified(SystemTime::now() - days * DAY).unwrap();
            item
        });
        let left = || items.each_ref().map(|item| item.exists());
        let (running, pruning) = (Store::at(folder.path()), Store::at(folder.path()));
        running.mark_used(&items[0]);

        assert_eq!(pruning.remove(&items, 5 * DAY).unwrap(), Removed { gone: 1, in_use: 0 });
        assert_eq!(left(), [true, false, true]);
        assert_eq!(pruning.remove(&items, Duration::ZERO).unwrap(), Removed { gone: 1, in_use: 1 });
        assert_eq!(left(), [true, false, false]);
        drop(running);
        assert_eq!(pruning.remove(&items, Duration::ZERO).unwrap(), Removed { gone: 1, in_use: 0 });
    }
}
