//! A suite's `--out` folder, which several shards may share, and any of them may be killed in.
//!
//! A shard holds its lock for as long as it lives. Its state is there from its start until it has finished, so a
//! state with a free lock is a run to resume.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use driver::Progress;
use plumbline::files::write_whole;
use plumbline::{Error, Outcome, Result, Shard};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::layout::{self, OWNER, REPORTS, STATE};
use crate::commands::reporting::{did_not_finish, stopped_by};

/// Of a [`State`], an [`Owner`] and a Slurm job's order.
pub const VERSION: u32 = 1;

/// The folder, for one shard that holds its lock.
pub struct Folder {
    pub path: PathBuf,
    pub shard: Shard,
    _lock: File,
}

/// A run that has not finished.
#[derive(Serialize, Deserialize)]
pub struct State {
    version: u32,
    /// No other run has this id.
    pub id: String,
    /// Whether Slurm may have a job of it.
    pub is_on_slurm: bool,
}

/// The suite that a folder belongs to. Only its file's name counts, since CI checks a project out anywhere.
#[derive(Serialize, Deserialize)]
struct Owner {
    version: u32,
    suite: String,
}

impl Folder {
    /// Refuses the folder of another suite than that of `file`, since a run removes all reports but its own.
    pub fn check_owner(path: &Path, file: &Path) -> Result<()> {
        let note = path.join(STATE).join(OWNER);
        if !note.exists() {
            return Ok(());
        }
        let Owner { suite, .. } = read_versioned(&note)?;
        if suite == name_of(file) {
            return Ok(());
        }
        let message = format!("{}: has the reports of {suite}, and not of {}", path.display(), name_of(file));
        Err(Error::input(message, "give another --out, or remove that folder"))
    }

    /// From now on it belongs to the suite of `file`.
    pub fn claim(&self, file: &Path) -> Result<()> {
        let owner = Owner { version: VERSION, suite: name_of(file) };
        write_whole(&self.path.join(STATE).join(OWNER), serde_json::json!(owner).to_string())
    }

    pub fn open(path: &Path, shard: Shard) -> Result<Self> {
        for inner in [REPORTS, STATE] {
            fs_err::create_dir_all(path.join(inner)).map_err(|error| {
                Error::input(error.to_string(), "give --out a folder that you can write to")
            })?;
        }
        Ok(Self { path: path.to_owned(), shard, _lock: lock(path, shard)? })
    }

    /// For a run that could not start: an earlier pass must not stand in its name. The other reports stay.
    pub fn void(path: &Path, shard: Shard, error: &Error) {
        if layout::is_a_suites(path) {
            let _ =
                Self::open(path, shard).and_then(|folder| folder.save_summary(&stopped_by(error.clone())));
        }
    }

    /// The state of the run to resume, or else of a new one.
    pub fn begin(&self, progress: &dyn Progress) -> Result<State> {
        let gate = open_lock(&self.path.join(STATE).join("gate.lock"))?;
        // A file system that has no locks goes without.
        let _ = gate.lock();
        self.clear_other_runs(progress)?;
        self.save_summary(&stopped_by(did_not_finish()))?;
        let file = self.state_of(self.shard);
        if file.exists() {
            return read_versioned(&file);
        }
        let unique = format!("{:?} {} {:?} {}", SystemTime::now(), std::process::id(), self.path, self.shard);
        let id = blake3::hash(unique.as_bytes()).to_hex()[..16].to_owned();
        let state = State { version: VERSION, id, is_on_slurm: false };
        self.save_state(&state)?;
        Ok(state)
    }

    /// Removes the summaries that `report` would take for this run's: those of another split, and all of them once
    /// every shard has finished, since to start one again then begins the next run of the suite.
    fn clear_other_runs(&self, progress: &dyn Progress) -> Result<()> {
        let mut summaries = layout::summaries_in(&self.path)?;
        let is_ours = |shard: Shard| shard.count() == self.shard.count();
        let finished =
            summaries.iter().filter(|(shard, _)| is_ours(*shard) && !self.state_of(*shard).exists());
        let is_next_run = finished.count() == self.shard.count();
        summaries.retain(|(shard, _)| *shard != self.shard && (is_next_run || !is_ours(*shard)));

        for (shard, _) in summaries.iter().filter(|(shard, _)| !is_ours(*shard)) {
            lock(&self.path, *shard)?;
        }
        for (shard, summary) in &summaries {
            remove(summary)?;
            remove(&self.state_of(*shard))?;
        }
        if is_next_run && self.shard != Shard::ALL {
            progress.note(
                "every shard had finished, so this is a new run, which needs the other shards again too",
            );
        }
        Ok(())
    }

    pub fn save_state(&self, state: &State) -> Result<()> {
        write_whole(&self.state_of(self.shard), serde_json::json!(state).to_string())
    }

    pub fn save_summary(&self, outcome: &Outcome) -> Result<()> {
        write_whole(&self.path.join(layout::file_of(self.shard, "json")), outcome.to_json())
    }

    /// After this, the next run starts afresh.
    pub fn mark_finished(&self) -> Result<()> {
        remove(&self.state_of(self.shard))
    }

    fn state_of(&self, shard: Shard) -> PathBuf {
        self.path.join(STATE).join(layout::file_of(shard, "state"))
    }
}

/// Reads a file of JSON that has a `version`.
pub fn read_versioned<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let keys = checkpoint::read_json(file).map_err(|error| unusable(file, error.cause))?;
    match keys.get("version").and_then(serde_json::Value::as_u64) {
        Some(version) if version > VERSION.into() => {
            Err(unusable(file, format!("is of version {version}, and this Plumbline reads up to {VERSION}")))
        }
        _ => serde_json::from_value(keys.into()).map_err(|error| unusable(file, error.to_string())),
    }
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn unusable(file: &Path, cause: String) -> Error {
    Error::input(format!("{}: {cause}", file.display()), "remove that file to run the suite from its start")
}

/// Removes a file, if it is there.
pub fn remove(file: &Path) -> Result<()> {
    match fs_err::remove_file(file) {
        Err(error) if error.kind() != std::io::ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

fn lock(folder: &Path, shard: Shard) -> Result<File> {
    let file = open_lock(&folder.join(STATE).join(layout::file_of(shard, "lock")))?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        let what = if shard == Shard::ALL { "a suite".into() } else { format!("shard {shard} of a suite") };
        let message = format!("{}: another process is running {what} there", folder.display());
        return Err(Error::unavailable(message, "wait for it to end, or give another --out"));
    }
    Ok(file)
}

fn open_lock(file: &Path) -> Result<File> {
    Ok(fs_err::OpenOptions::new().create(true).append(true).open(file)?.into_file())
}
