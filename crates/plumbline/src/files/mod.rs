//! Writing files so that they appear whole or not at all, and as readable as the umask allows.

mod stamp;
mod store;

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

#[doc(hidden)]
pub use self::stamp::stamp;
pub use self::store::{Removed, Store};
use crate::Result;

/// Has `write` fill a temporary file beside `path`, then renames it into place.
pub fn publish(path: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    // A device or a pipe, such as `/dev/stdout`, must not be replaced by a file.
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return write(path);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs_err::create_dir_all(folder)?;
    let mode = std::fs::Permissions::from_mode(0o666);
    let temporary = tempfile::Builder::new().prefix(".plumbline-").permissions(mode).tempfile_in(folder)?;
    write(temporary.path())?;
    // Some file systems say that they are full only now.
    fs_err::File::open(temporary.path())?.sync_all()?;
    Ok(fs_err::rename(temporary.path(), path)?)
}

/// [`publish`] for contents that are already in memory.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    publish(path, |temporary| Ok(fs_err::write(temporary, contents)?))
}

/// Gives each file under `folder`, which this process made, the mode that the umask gave the folder.
/// The safetensors library writes files for their owner alone, and a copy has the mode of its source.
#[doc(hidden)]
pub fn share(folder: &Path) -> Result<()> {
    let allowed = fs_err::metadata(folder)?.permissions().mode();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry.map_err(std::io::Error::from)?;
        if entry.file_type().is_file() {
            let is_program = fs_err::metadata(entry.path())?.permissions().mode() & 0o100 != 0;
            let mode = allowed & if is_program { 0o777 } else { 0o666 };
            // A file system that has no modes refuses this, and loses nothing by it.
            let _ = std::fs::set_permissions(entry.path(), std::fs::Permissions::from_mode(mode));
        }
    }
    Ok(())
}
