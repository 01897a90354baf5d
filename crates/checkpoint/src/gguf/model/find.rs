//! Tells whether a path names a GGUF model.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::{Error, SplitName, folder_of};

/// Whether this is a file that is named as a GGUF, or begins as one. Ollama's have no ending.
pub fn is_gguf(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gguf")) {
        return true;
    }
    let mut magic = [0; 4];
    let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut magic));
    read.is_ok() && &magic == b"GGUF"
}

/// The GGUF file that `path` names, as an absolute path: itself, or the one model in a folder that has no
/// safetensors. The file's name is not resolved, since in a hub snapshot it is a link to a blob.
pub fn find(path: &Path) -> Result<Option<PathBuf>, Error> {
    let folder = folder_of(path)?;
    if is_gguf(path) {
        return Ok(path.file_name().map(|name| folder.join(name)));
    }
    let entries = std::fs::read_dir(&folder).map_err(|error| Error::unreadable(&folder, &error))?;
    let names: Vec<_> = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    if names.iter().any(|name| name.ends_with(".safetensors")) {
        return Ok(None);
    }
    let models: BTreeSet<_> = names.iter().filter_map(|name| first_file_of_model(name)).collect();
    if models.len() > 1 {
        let cause = format!("holds {} GGUF models: {}", models.len(), Vec::from_iter(models).join(", "));
        return Err(Error::new(&folder, cause, "pass the path of one of them"));
    }
    Ok(models.first().map(|name| folder.join(name)))
}

/// `None` unless this file is a language model or a part of one. An `mmproj` file encodes images or sound.
fn first_file_of_model(name: &str) -> Option<String> {
    if !name.ends_with(".gguf") || name.starts_with('.') || name.contains("mmproj") {
        return None;
    }
    match SplitName::parse(name) {
        Some(part) => part.all_parts().next(),
        None => Some(name.to_owned()),
    }
}
