//! What a GGUF file means: transformers' config, tensor names and layouts, and a tokenizer.

mod architectures;
mod config;
mod find;
mod layout;
mod names;
mod rope;
mod settings;
mod sources;
#[cfg(test)]
mod tests;
mod tokenizer;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use serde_json::Value;

use self::architectures::Architecture;
pub use self::find::{find, is_gguf};
use self::settings::Settings;
use self::sources::Source;
use super::GgufFiles;
use crate::container::{Container, RoundedInputs, UnreadTokenizer};
use crate::{ConfigFile, Error, Weight};

/// A model in one GGUF file, or in the parts of a split one.
#[derive(Debug)]
pub(crate) struct GgufModel {
    /// Its path is that of the first file.
    pub config: ConfigFile,
    files: GgufFiles,
    /// By transformers' names.
    sources: BTreeMap<String, Source>,
}

impl GgufModel {
    /// Refuses a file with a key or a tensor whose meaning is not known.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let files = GgufFiles::open(path)?;
        let path = files.files[0].0.clone();
        let architecture = Architecture::named(&path, files.metadata.require("general.architecture")?)?;
        let settings = Settings::new(&files, architecture.name);
        let keys = config::read(architecture, &settings)?;
        let sources = sources::of_weights(architecture, &settings)?;
        Ok(Self { config: ConfigFile { path, keys, quantization: None }, files, sources })
    }

    fn source(&self, name: &str) -> Result<&Source, Error> {
        let missing = || Error::damaged(&self.config.path, format!("has no tensor for `{name}`"));
        self.sources.get(name).ok_or_else(missing)
    }
}

impl Container for GgufModel {
    fn files(&self) -> &[(PathBuf, Mmap)] {
        &self.files.files
    }

    fn names(&self) -> Vec<&str> {
        self.sources.keys().map(String::as_str).collect()
    }

    fn weight(&self, name: &str) -> Result<Weight<'_>, Error> {
        Ok(layout::weight(&self.files, self.source(name)?))
    }

    fn location(&self, name: &str) -> Result<(&Path, Range<usize>), Error> {
        let tensor = self.source(name)?.first_tensor();
        Ok((self.files.path(tensor), tensor.bytes.clone()))
    }

    fn layout(&self) -> Value {
        let tensors = self.files.tensors.iter();
        tensors.map(|(name, raw)| serde_json::json!([name, raw.tensor_type.name, raw.shape])).collect()
    }

    fn companion(&self, name: &str) -> Result<Option<String>, Error> {
        Ok(tokenizer::companion(&self.files.metadata, name)?.map(|json| json.to_string()))
    }

    fn unread_tokenizer(&self) -> Result<Option<UnreadTokenizer>, Error> {
        tokenizer::unread(&self.files.metadata)
    }

    fn rounded_inputs(&self) -> Option<RoundedInputs> {
        Some(RoundedInputs::Ggml)
    }
}
