//! The one error of this crate, and the versioned JSON files that give rise to it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::VERSION;

/// A job or a recording that cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    /// The file at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: String,
}

impl Error {
    pub(crate) fn at<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Reads a file of JSON, which may have a byte-order mark and Python's bare `NaN` and `Infinity`.
/// `tidy` may change it first. An error names the key at fault.
pub(crate) fn read_json<T: DeserializeOwned>(path: &Path, tidy: fn(&mut Value)) -> Result<T, Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object")]
    struct Versioned {
        version: u32,
    }
    let text = std::fs::read_to_string(path).map_err(Error::at(path))?;
    let text = checkpoint::quote_non_finite(text.trim_start_matches('\u{feff}'));
    let mut json: Value = serde_json::from_str(&text).map_err(Error::at(path))?;
    let Versioned { version } = serde_path_to_error::deserialize(&json).map_err(Error::at(path))?;
    if !(1..=VERSION).contains(&version) {
        return Err(Error::at(path)(format!(
            "is of format version {version}, and this Plumbline reads 1 to {VERSION}"
        )));
    }
    tidy(&mut json);
    serde_path_to_error::deserialize(json).map_err(Error::at(path))
}

pub(crate) fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Error> {
    std::fs::write(path, serde_json::to_vec(value).map_err(Error::at(path))?).map_err(Error::at(path))
}
