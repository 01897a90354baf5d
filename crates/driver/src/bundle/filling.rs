//! The hidden folder in which a bundle is filled, beside where it will be.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use plumbline::{Error, Result};

/// Its name follows from the bundle's, so the next run finds and replaces what a killed one left.
pub struct Filling {
    hidden: PathBuf,
    new: PathBuf,
    _lock: File,
}

impl Filling {
    pub fn beside(destination: &Path) -> Result<Self> {
        let name = destination.file_name().unwrap_or_default().display();
        let hidden = destination.with_file_name(format!(".{name}.plumbline-partial"));
        fs_err::create_dir_all(&hidden)?;
        let lock = fs_err::File::create(hidden.join("lock"))?.into_file();
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Error::unavailable(
                format!("another run is making the bundle {}", destination.display()),
                "wait for it, or give --bundle another folder",
            ));
        }
        let new = hidden.join("new");
        for left in [&new, &hidden.join("old")].into_iter().filter(|left| left.exists()) {
            fs_err::remove_dir_all(left)?;
        }
        fs_err::create_dir(&new)?;
        Ok(Self { hidden, new, _lock: lock })
    }

    /// Where the bundle's files go.
    pub fn path(&self) -> &Path {
        &self.new
    }

    /// Puts the bundle in place. An earlier one is moved aside first, so half of one is never there.
    pub fn publish(self, destination: &Path) -> Result<()> {
        plumbline::files::share(&self.new)?;
        if destination.exists() {
            fs_err::rename(destination, self.hidden.join("old"))?;
        }
        Ok(fs_err::rename(&self.new, destination)?)
    }
}

impl Drop for Filling {
    fn drop(&mut self) {
        // What cannot be removed now is removed by the next run.
        let _ = std::fs::remove_dir_all(&self.hidden);
    }
}
