//! One model's part of the shared cache, laid out as Python's `huggingface_hub` expects.
//!
//! ```text
//! models--OWNER--NAME/blobs/HASH               a file's contents
//! models--OWNER--NAME/snapshots/COMMIT/FILE    a link to its blob
//! models--OWNER--NAME/refs/REVISION            the commit that a branch or a tag was last seen at
//! .locks/models--OWNER--NAME/HASH.lock         held while that blob is written
//! ```

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use plumbline::Result;
use plumbline::files::write_whole;
use walkdir::WalkDir;

use super::contents::{Hash, is_commit};
use super::settings::cache_folder;
use crate::Progress;

pub struct Layout {
    model: PathBuf,
    locks: PathBuf,
}

impl Layout {
    pub fn of(id: &str) -> Result<Self> {
        let cache = std::path::absolute(cache_folder()?)?;
        let name = format!("models--{}", id.replace('/', "--"));
        Ok(Self { model: cache.join(&name), locks: cache.join(".locks").join(name) })
    }

    pub fn snapshot(&self, commit: &str) -> PathBuf {
        self.model.join("snapshots").join(commit)
    }

    /// The files that a snapshot has, each by its path there.
    pub fn files_of(&self, commit: &str) -> Vec<String> {
        let snapshot = self.snapshot(commit);
        let mut files = Vec::new();
        for entry in WalkDir::new(&snapshot).into_iter().flatten().filter(|entry| entry.path().is_file()) {
            let relative = entry.path().strip_prefix(&snapshot).expect("the walk began in the snapshot");
            files.extend(relative.to_str().map(str::to_owned));
        }
        files
    }

    pub fn blobs(&self) -> PathBuf {
        self.model.join("blobs")
    }

    /// The commit that `revision` was last seen at.
    pub fn known_commit(&self, revision: &str) -> Option<String> {
        if is_commit(revision) {
            return Some(revision.to_owned());
        }
        let text = std::fs::read_to_string(self.model.join("refs").join(revision)).ok()?;
        is_commit(text.trim()).then(|| text.trim().to_owned())
    }

    pub fn remember_commit(&self, revision: &str, commit: &str) -> Result<()> {
        if self.known_commit(revision).is_some_and(|known| known == commit) {
            return Ok(());
        }
        write_whole(&self.model.join("refs").join(revision), commit)
    }

    /// The blob that a snapshot's file links to.
    pub fn blob_of(&self, file: &Path) -> Option<PathBuf> {
        Some(self.blobs().join(std::fs::read_link(file).ok()?.file_name()?))
    }

    /// The hash that a snapshot's file claims to have: its blob's name.
    pub fn claimed_hash(&self, file: &Path) -> Option<Hash> {
        Hash::parse(self.blob_of(file)?.file_name()?.to_str()?)
    }

    /// Makes a snapshot's `file` lead to the blob with this hash, in one step.
    pub fn link(&self, file: &Path, hash: &Hash) -> Result<()> {
        let folder = file.parent().expect("a snapshot's file is in a folder");
        fs_err::create_dir_all(folder)?;
        let depth = folder.components().count() - self.model.components().count();
        let target = PathBuf::from(format!("{}blobs/{}", "../".repeat(depth), hash.hex()));
        let mut builder = tempfile::Builder::new();
        match builder.prefix(".plumbline-").make_in(folder, |path| std::os::unix::fs::symlink(&target, path))
        {
            Ok(link) => Ok(fs_err::rename(link.path(), file)?),
            // On a file system without links, a snapshot holds the files themselves.
            Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::PermissionDenied) => {
                Ok(fs_err::rename(self.blobs().join(hash.hex()), file)?)
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Moves a wrong file to where no program looks for it. It is kept, since it may be a user's edit.
    pub fn set_aside(&self, wrong: &Path) -> Result<PathBuf> {
        let mut name = wrong.file_name().unwrap_or_default().to_owned();
        name.push(".damaged");
        let aside = self.blobs().join(name);
        fs_err::create_dir_all(self.blobs())?;
        fs_err::rename(wrong, &aside)?;
        Ok(aside)
    }

    /// Waits for the lock on a blob. It is held until the result is dropped.
    pub fn lock(&self, blob: &str, progress: &dyn Progress) -> Result<File> {
        fs_err::create_dir_all(&self.locks)?;
        let path = self.locks.join(format!("{blob}.lock"));
        loop {
            let lock = fs_err::OpenOptions::new().create(true).append(true).open(&path)?.into_file();
            match lock.try_lock() {
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => {
                    let _step = progress.start("waiting for another download of the same file");
                    lock.lock()?;
                }
                // This file system has no locks. What is downloaded is checked all the same.
                Err(TryLockError::Error(_)) => return Ok(lock),
            }
            // Python may remove a lock's file as it lets go, and a lock on that file keeps nobody out.
            let inode = lock.metadata()?.ino();
            if path.metadata().is_ok_and(|current| current.ino() == inode) {
                return Ok(lock);
            }
        }
    }
}
