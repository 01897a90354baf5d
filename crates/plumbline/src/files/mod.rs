//! Writing files so that they appear whole or not at all.

mod store;

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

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
