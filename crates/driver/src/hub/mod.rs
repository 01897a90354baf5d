//! From a hub id to a folder or a GGUF file in the shared Hugging Face cache.
//!
//! A revision is resolved to a commit once, and every file is then asked for by that commit. No file
//! enters the cache, and none is used from it, before it has been held to its size and its hash.

mod client;
mod contents;
mod download;
mod gguf;
mod kind;
mod layout;
mod name;
mod remote;
mod settings;
mod shards;
mod snapshot;

use std::path::{Path, PathBuf};

use plumbline::{Error, Result};

use self::name::Name;
pub use self::settings::cache_folder;
use self::snapshot::Snapshot;
use crate::Progress;

const CONFIG: &str = "config.json";

/// A checkpoint as the user named it.
pub enum Location {
    /// A folder, a file in one, or a GGUF file.
    Local(PathBuf),
    /// A model on the hub, of which no more than the config has been fetched so far.
    Hub(Box<Snapshot>),
}

impl Location {
    /// A path if one exists or `name` cannot be a hub id; else `owner/model`, with an optional `:tag`
    /// and `@revision`.
    pub fn find(name: &Path, progress: &dyn Progress) -> Result<Self> {
        match name.to_str().filter(|_| !name.exists()).and_then(Name::parse) {
            Some(name) => {
                let _step = progress.start_quietly(&format!("asking the hub about {}", name.id));
                let snapshot = Snapshot::open(name, progress)?;
                if let Some(file) = snapshot.gguf_file() {
                    progress.note(&format!("{}: using {file}", name.id));
                }
                Ok(Self::Hub(Box::new(snapshot)))
            }
            None if name.exists() => Ok(Self::Local(name.to_owned())),
            None => Err(Error::input(
                format!("{}: no such file or folder", name.display()),
                "give a checkpoint's folder or GGUF file, or a hub id such as HuggingFaceTB/SmolLM2-135M-Instruct",
            )),
        }
    }

    /// The file that holds its config: `config.json`, a config of another name if the user named one, or the
    /// GGUF file, which is downloaded if need be.
    pub fn config(&self, progress: &dyn Progress) -> Result<PathBuf> {
        self.config_at_hand()?.map_or_else(|| self.fetch(progress), Ok)
    }

    /// The same, but `None` for a GGUF file on the hub, whose config comes only with its weights.
    pub(crate) fn config_at_hand(&self) -> Result<Option<PathBuf>> {
        Ok(match self {
            Self::Local(path)
                if path.is_file() && path.extension().is_none_or(|ending| ending != "safetensors") =>
            {
                Some(path.clone())
            }
            Self::Local(path) => Some(config_of_folder(path)?),
            Self::Hub(snapshot) if snapshot.gguf_file().is_some() => None,
            Self::Hub(snapshot) => Some(snapshot.folder().join(CONFIG)),
        })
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
                let folder = snapshot.folder();
                Ok(snapshot.gguf_file().map_or_else(|| folder.to_owned(), |file| folder.join(file)))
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

/// That of the model which `Checkpoint::open` finds at `path`. Beside several GGUF models, a `config.json`
/// still serves the verbs that need nothing else.
fn config_of_folder(path: &Path) -> Result<PathBuf> {
    let config = checkpoint::folder_of(path)?.join(CONFIG);
    match checkpoint::find_gguf(path) {
        Ok(Some(file)) => Ok(file),
        Err(error) if !config.exists() => Err(error.into()),
        _ => Ok(config),
    }
}
