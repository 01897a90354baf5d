//! The one error of this crate.

use std::path::{Path, PathBuf};

/// A checkpoint that cannot be used: which file, why, and what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    /// The file or folder at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: String,
    /// The next step.
    pub hint: String,
}

impl Error {
    pub(crate) fn new(path: &Path, cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { path: path.to_owned(), cause: cause.into(), hint: hint.into() }
    }

    pub(crate) fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::new(path, format!("cannot be read: {error}"), "check the path and its permissions")
    }

    pub(crate) fn damaged(path: &Path, cause: impl Into<String>) -> Self {
        Self::new(path, cause, "download or convert the checkpoint again")
    }
}
