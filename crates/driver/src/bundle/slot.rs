//! The place of one validation or probe in a bundle that is being made.

use std::path::{Path, PathBuf};

use checkpoint::Checkpoint;
use plumbline::{Error, Report, Result};

use super::{CHECKPOINT, Order, Work};
use crate::capacity;
use crate::folders::side_files;

/// A folder for the files that only this work needs.
pub struct Slot {
    pub(super) name: Option<String>,
    pub(super) folder: PathBuf,
    /// Where the whole bundle will be.
    pub(super) destination: PathBuf,
    pub(super) weights_by_path: bool,
}

/// Has a bundled validation store the oracle's stages. That suits only a tiny model in f32.
#[derive(Clone, Copy)]
pub struct Extras {
    /// The names of the faults that it is also to plant.
    pub(crate) faults: &'static [&'static str],
}

/// A slot that has been filled.
pub struct Packed {
    pub(super) work: Work,
    pub(super) modules: Vec<PathBuf>,
    /// Its copies of the files that the checkpoint's own hash covers.
    pub(super) shards: Vec<PathBuf>,
}

impl Slot {
    /// Refuses to replace an earlier bundle that holds the only copy of the checkpoint in `folder`.
    pub(crate) fn check_keeps(&self, folder: &Path) -> Result<()> {
        if self.weights_by_path
            && self.destination.canonicalize().is_ok_and(|replaced| folder.starts_with(replaced))
        {
            let message = format!(
                "{} is inside {}, which the new bundle would replace",
                folder.display(),
                self.destination.display()
            );
            return Err(Error::input(message, "give --bundle another folder, or drop --weights-by-path"));
        }
        Ok(())
    }

    /// Where one of its files is to be written.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Adds the checkpoint, and what `report` holds so far.
    pub(crate) fn close(self, order: Order, modules: Vec<PathBuf>, report: &Report) -> Result<Packed> {
        let mut checkpoint =
            report.checkpoint.clone().expect("a run has its checkpoint before it is bundled");
        let mut shards = Vec::new();
        if !self.weights_by_path {
            let source = Checkpoint::open(&checkpoint.path)?;
            shards = self.copy(&source)?;
            checkpoint.path = if source.is_folder() { CHECKPOINT.into() } else { inside(source.path()) };
        }
        let work = Work {
            name: self.name,
            checkpoint,
            order,
            gates: report.gates.clone(),
            required: report.required.clone(),
            notes: report.notes.clone(),
            hints: report.hints.clone(),
        };
        Ok(Packed { work, modules, shards })
    }

    /// Copies the files that a run reads. Returns the copies that the checkpoint's own hash covers.
    fn copy(&self, checkpoint: &Checkpoint) -> Result<Vec<PathBuf>> {
        let others = side_files(checkpoint);
        let files: Vec<&Path> = checkpoint.files().chain(others.iter().map(PathBuf::as_path)).collect();
        let remedy = "give --bundle a folder on a larger disk, or add --weights-by-path";
        capacity::check_disk("the bundle's weights", capacity::size_of_files(&files), &self.folder, remedy)?;
        fs_err::create_dir(self.path(CHECKPOINT))?;
        for file in files {
            fs_err::copy(file, self.folder.join(inside(file)))?;
        }
        Ok(checkpoint.files().map(|file| self.folder.join(inside(file))).collect())
    }
}

/// Where a checkpoint's file is in a slot.
fn inside(file: &Path) -> PathBuf {
    Path::new(CHECKPOINT).join(file.file_name().unwrap_or_default())
}
