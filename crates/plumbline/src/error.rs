//! Why a run could not reach a verdict.

use std::path::Path;

use serde::{Deserialize, Serialize};

/// What went wrong and what to do next. A failed gate is not an error: it is part of a report.
#[derive(Clone, Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct Error {
    /// Whose fault it is.
    pub kind: ErrorKind,
    /// The thing at fault, and the cause.
    pub message: String,
    /// The next step.
    pub hint: String,
}

/// The result of anything in Plumbline that can go wrong.
pub type Result<T> = std::result::Result<T, Error>;

/// The kinds of [`Error`], one for each exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    /// The input is bad or unsupported.
    Input,
    /// A tool, device or engine is missing, or died.
    Unavailable,
    /// The GPU lock was not had in time.
    Busy,
}

impl ErrorKind {
    /// The status to exit with.
    pub fn exit_status(self) -> u8 {
        match self {
            Self::Input => 2,
            Self::Unavailable => 3,
            Self::Busy => 75,
        }
    }
}

impl Error {
    /// Bad or unsupported input.
    pub fn input(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Input, message: message.into(), hint: hint.into() }
    }

    /// Something that is needed is missing, or died.
    pub fn unavailable(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Unavailable, message: message.into(), hint: hint.into() }
    }

    /// Someone else has the GPU.
    pub fn busy(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Busy, message: message.into(), hint: hint.into() }
    }

    pub(crate) fn in_model(path: &Path) -> impl Fn(models::Error) -> Self {
        move |error| Self::input(format!("{}: {}", path.display(), error.cause), error.hint)
    }
}

impl From<checkpoint::Error> for Error {
    fn from(error: checkpoint::Error) -> Self {
        Self::input(error.to_string(), error.hint)
    }
}

/// For errors from `fs_err` and `tempfile`, which name the path.
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::{QuotaExceeded, StorageFull};
        let hint = match error.kind() {
            StorageFull | QuotaExceeded => "free some space on that disk; `cache prune` empties the cache",
            _ => "check the path's permissions, and the free space on its disk",
        };
        Self::unavailable(error.to_string(), hint)
    }
}

impl From<protocol::Error> for Error {
    fn from(error: protocol::Error) -> Self {
        std::io::Error::other(error).into()
    }
}
