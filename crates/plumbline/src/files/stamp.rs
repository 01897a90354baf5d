//! Noticing that files have changed, without reading them.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

/// A hash that changes when a file at or under one of `paths` is added, removed, replaced or written to.
/// It goes by the time of the last change, which no program can set back.
pub fn stamp(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> String {
    let mut hasher = blake3::Hasher::new();
    for path in paths {
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| !is_bookkeeping(entry)).flatten() {
            let Some(file) = entry.metadata().ok().filter(|found| found.is_file()) else { continue };
            hasher.update(entry.path().as_os_str().as_encoded_bytes());
            hasher.update(format!("\0{} {} {}\0", file.len(), file.ctime(), file.ctime_nsec()).as_bytes());
        }
    }
    hasher.finalize().to_string()
}

/// Python and Git write to these folders when nothing has changed.
fn is_bookkeeping(entry: &DirEntry) -> bool {
    entry.file_name() == "__pycache__" || entry.file_name() == ".git"
}
