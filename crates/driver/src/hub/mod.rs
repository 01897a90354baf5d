//! From a hub id to a folder in the shared Hugging Face cache.
//!
//! A revision is resolved to a commit once, and every file is then asked for by that commit. No file
//! enters the cache, and none is used from it, before it has been held to its size and its hash.

mod client;
mod contents;
mod download;
mod layout;
mod remote;
mod settings;
mod snapshot;

use std::path::{Path, PathBuf};

use plumbline::{Error, Result};

pub use self::settings::cache_folder;
use self::snapshot::Snapshot;
use crate::Progress;

const CONFIG: &str = "config.json";

/// A checkpoint as the user named it.
pub enum Location {
    /// A folder, or a file in one.
    Local(PathBuf),
    /// A model on the hub, of which only the config has been fetched so far.
    Hub(Box<Snapshot>),
}

impl Location {
    /// A path if one exists or `name` cannot be a hub id; else `owner/model`, with an optional `@revision`.
    pub fn find(name: &Path, progress: &dyn Progress) -> Result<Self> {
        match name.to_str().filter(|_| !name.exists()).and_then(hub_id) {
            Some((id, revision)) => {
                let _step = progress.start_quietly(&format!("asking the hub about {id}"));
                Ok(Self::Hub(Box::new(Snapshot::open(id, revision, progress)?)))
            }
            None if name.exists() => Ok(Self::Local(name.to_owned())),
            None => Err(Error::input(
                format!("{}: no such file or folder", name.display()),
                "give a checkpoint's folder, or a hub id such as HuggingFaceTB/SmolLM2-135M-Instruct",
            )),
        }
    }

    /// Its `config.json`; or the file itself, if the user named a config of another name.
    pub fn config(&self) -> Result<PathBuf> {
        match self {
            Self::Local(path)
                if path.is_file() && path.extension().is_none_or(|ending| ending != "safetensors") =>
            {
                Ok(path.clone())
            }
            Self::Local(path) => Ok(checkpoint::folder_of(path)?.join(CONFIG)),
            Self::Hub(snapshot) => Ok(snapshot.folder().join(CONFIG)),
        }
    }

    /// A local path of the whole checkpoint, downloading what the cache lacks.
    pub fn fetch(&self, progress: &dyn Progress) -> Result<PathBuf> {
        self.fetch_telling(progress, &|| {})
    }

    /// The same. It calls `on_weights` as their download begins, when the hub has been found to have
    /// them and the disk to have room.
    pub(crate) fn fetch_telling(&self, progress: &dyn Progress, on_weights: &dyn Fn()) -> Result<PathBuf> {
        match self {
            Self::Local(path) => Ok(path.clone()),
            Self::Hub(snapshot) => {
                snapshot.fetch(progress, on_weights)?;
                Ok(snapshot.folder().to_owned())
            }
        }
    }

    /// Whether [`Self::fetch`] will have to download weights.
    pub(crate) fn needs_download(&self) -> bool {
        match self {
            Self::Local(_) => false,
            Self::Hub(snapshot) => snapshot.needs_download(),
        }
    }
}

fn hub_id(name: &str) -> Option<(&str, &str)> {
    let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
    let legal = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let is_file = id.ends_with(".json") || id.ends_with(".safetensors");
    (id.split('/').count() <= 2 && id.split('/').all(legal) && revision.split('/').all(legal) && !is_file)
        .then_some((id, revision))
}
