//! Whether a name on the hub means a repository's safetensors or one of its GGUF files.

use plumbline::{Error, Result};

use super::name::Name;
use super::remote::Remote;
use super::{CONFIG, gguf, settings};

/// Which of a repository's files make the checkpoint.
pub enum Kind {
    /// The config, its companions and the shards.
    Safetensors,
    /// This file, or these parts of one, and nothing else.
    Gguf(Vec<String>),
}

impl Kind {
    pub fn on_hub(name: Name, remote: &Remote) -> Result<Self> {
        let id = name.id;
        let mut files = remote.files();
        let has_safetensors = files.iter().any(|file| file.ends_with(".safetensors") && !file.contains('/'));
        let has_only_gguf =
            gguf::has_model(&files) && !(has_safetensors && remote.listed.contains_key(CONFIG));
        if name.tag.is_none() && !has_only_gguf {
            return Ok(Self::Safetensors);
        }
        if files.is_empty() {
            let Some(file) = name.file() else {
                let message = format!("{id}: the hub does not list its files, so a tag cannot be looked up");
                return Err(Error::input(message, format!("name the file, as in {id}:FILE.gguf")));
            };
            files.push(file.to_owned());
        }
        let parts = gguf::choose(name, &files, "on the hub")?;
        if let Some(missing) = parts.iter().find(|part| matches!(remote.has(part), Ok(false))) {
            let message = format!("{id}: the hub lacks {missing}, one of the model's {} parts", parts.len());
            return Err(Error::input(message, "use another tag or revision of the model"));
        }
        Ok(Self::Gguf(parts))
    }

    /// `None` if the `files` of a cached snapshot have nothing that `name` could mean.
    pub fn in_cache(name: Name, files: &[String]) -> Result<Option<Self>> {
        if name.tag.is_none() && files.iter().any(|file| file == CONFIG) {
            return Ok(Some(Self::Safetensors));
        }
        if !gguf::has_model(files) {
            return Ok(None);
        }
        match gguf::choose(name, files, "in the Hugging Face cache") {
            Ok(parts) => Ok(Some(Self::Gguf(parts))),
            Err(error) if settings::is_offline() => {
                Err(Error { hint: format!("unset HF_HUB_OFFLINE, or {}", error.hint), ..error })
            }
            // What kept the hub from answering says more.
            Err(_) => Ok(None),
        }
    }
}
