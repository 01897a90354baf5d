//! Maps a file of weights.

use std::path::Path;

use memmap2::Mmap;

use crate::Error;

/// The file's bytes, read-only.
pub(crate) fn map(path: &Path) -> Result<Mmap, Error> {
    let map = map_regular_file(path).map_err(|error| Error::unreadable(path, &error))?;
    refuse_lfs_pointer(path, &map)?;
    Ok(map)
}

#[expect(unsafe_code)]
fn map_regular_file(path: &Path) -> std::io::Result<Mmap> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(std::io::Error::other("it is not a regular file"));
    }
    // SAFETY: the mapping is read-only. Like every reader of such files, this relies on no other
    // process truncating the file while it is open.
    unsafe { Mmap::map(&std::fs::File::open(path)?) }
}

pub(crate) fn refuse_lfs_pointer(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if bytes.starts_with(b"version https://git-lfs") {
        let hint = "run `git lfs pull` in that folder, or pass the model's hub id instead";
        return Err(Error::new(path, "is a Git LFS pointer, not the file that it points to", hint));
    }
    Ok(())
}
