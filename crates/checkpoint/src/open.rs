//! A checkpoint as named tensors, whichever way they are stored.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use crate::config::parse_json;
use crate::container::{Container, RoundedInputs, UnreadTokenizer};
use crate::folder::Folder;
use crate::gguf::{self, GgufModel};
use crate::{ConfigFile, Error, Tensor, Values, Weight};

/// The files beside the config that say how a model reads and writes text.
#[doc(hidden)]
pub const COMPANIONS: [&str; 5] = [
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "chat_template.jinja",
];

/// A folder with a `config.json` and safetensors weights, or a GGUF file.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    folder: PathBuf,
    config: ConfigFile,
    container: Box<dyn Container>,
    /// How the config and each file of weights stood when they were opened.
    stamps: Vec<(PathBuf, Option<Stamp>)>,
}

/// A file's length, and when it was last written.
type Stamp = (u64, SystemTime);

fn stamp(file: &Path) -> Option<Stamp> {
    let found = file.metadata().ok()?;
    Some((found.len(), found.modified().ok()?))
}

/// The checkpoint folder that `path` names: itself, or the folder of a file such as its config or a shard.
pub fn folder_of(path: &Path) -> Result<PathBuf, Error> {
    // The file is not resolved: in a hub snapshot it is a link into a folder of blobs.
    let absolute = std::path::absolute(path).map_err(|error| Error::unreadable(path, &error))?;
    let is_file = absolute.metadata().map_err(|error| Error::unreadable(path, &error))?.is_file();
    let folder = absolute.parent().filter(|_| is_file).unwrap_or(&absolute);
    folder.canonicalize().map_err(|error| Error::unreadable(path, &error))
}

impl Checkpoint {
    /// Opens the checkpoint at `path`: its folder, a file in it, or a GGUF file. A folder without
    /// safetensors stands for the one GGUF model in it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let folder = folder_of(path)?;
        if let Some(file) = gguf::find(path)? {
            let model = GgufModel::open(&file)?;
            let config = model.config.clone();
            let stamps = model.files().iter().map(|(file, _)| (file.clone(), stamp(file))).collect();
            return Ok(Self {
                path: config.path.clone(),
                folder,
                config,
                container: Box::new(model),
                stamps,
            });
        }
        let config = folder.join("config.json");
        if !config.exists() {
            return Err(Error::new(
                &folder,
                "has no config.json",
                "pass the folder that holds the config and the weights, or a GGUF file",
            ));
        }
        let mut stamps = vec![(config.clone(), stamp(&config))];
        let config = ConfigFile::read(&config)?;
        let container = Box::new(Folder::open(&folder, &config)?);
        stamps.extend(container.files().iter().map(|(file, _)| (file.clone(), stamp(file))));
        Ok(Self { path: folder.clone(), folder, config, container, stamps })
    }

    /// Fails if the config or a shard has been written to since the checkpoint was opened. Whatever
    /// another process has computed from it meanwhile is then not about its [`digest`](Self::digest).
    pub fn check_unchanged(&self) -> Result<(), Error> {
        match self.stamps.iter().find(|(file, opened)| stamp(file) != *opened) {
            Some((file, _)) => Err(Error::new(
                file,
                "changed during the run",
                "run this again once nothing is writing to it",
            )),
            None => Ok(()),
        }
    }

    /// What an engine is given to load, as an absolute path: the folder, or the GGUF file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a folder, and not a file that holds the config too.
    pub fn is_folder(&self) -> bool {
        self.path == self.folder
    }

    /// The folder that holds its files, as an absolute path.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Its `config.json`, or the same keys from a GGUF file's metadata.
    pub fn config(&self) -> &ConfigFile {
        &self.config
    }

    /// The text of one of the [`COMPANIONS`]. A GGUF file's are made from its metadata.
    #[doc(hidden)]
    pub fn companion(&self, name: &str) -> Result<Option<String>, Error> {
        self.container.companion(name)
    }

    /// The file that holds a companion, or would.
    #[doc(hidden)]
    pub fn companion_path(&self, name: &str) -> PathBuf {
        if self.is_folder() { self.folder.join(name) } else { self.path.clone() }
    }

    /// What a GGUF file states of its tokenizer, if that has no companions.
    #[doc(hidden)]
    pub fn unread_tokenizer(&self) -> Result<Option<UnreadTokenizer>, Error> {
        self.container.unread_tokenizer()
    }

    /// What its format has an engine round the inputs of its products to.
    #[doc(hidden)]
    pub fn rounded_inputs(&self) -> Option<RoundedInputs> {
        self.container.rounded_inputs()
    }

    /// The files of its weights.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.container.files().iter().map(|(path, _)| path.as_path())
    }

    /// The name of each weight, in order. A quantized one is listed once, as `<module>.weight`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.container.names().into_iter()
    }

    /// The weight with this name, in any format. Its data is not read until it is used.
    pub fn weight(&self, name: &str) -> Result<Weight<'_>, Error> {
        self.container.weight(name)
    }

    /// Whether this is a bias of zeros that the format's writers store even for a layer that has none.
    #[doc(hidden)]
    pub fn is_filler(&self, name: &str) -> bool {
        self.container.is_filler(name)
    }

    /// A weight in place, for floats and MLX's affine quantization. Any other format is an error.
    pub fn tensor(&self, name: &str) -> Result<Tensor<'_>, Error> {
        let weight = self.weight(name)?;
        let Some(values) = weight.in_place() else {
            let cause = format!("`{name}` is stored as {}, and has to be decoded", weight.format());
            return Err(Error::new(self.location(name)?.0, cause, "use a checkpoint in bf16, f16 or f32"));
        };
        Ok(Tensor { shape: weight.shape().to_vec(), values })
    }

    /// The file that holds the stored tensor with this name, and its bytes there.
    pub fn location(&self, name: &str) -> Result<(&Path, Range<usize>), Error> {
        self.container.location(name)
    }

    /// Fails if this weight holds a NaN or an infinity. It reads all of the weight's floats.
    pub fn check_finite(&self, name: &str) -> Result<(), Error> {
        match first_non_finite(&self.weight(name)?) {
            Some((part, index, value)) => {
                Err(Error::damaged(self.location(name)?.0, format!("{part} {index} of `{name}` is {value}")))
            }
            None => Ok(()),
        }
    }

    /// The ids that end a sequence: those of `config.json` and of `generation_config.json` together.
    pub fn eos_token_ids(&self) -> Result<Vec<u32>, Error> {
        let name = "generation_config.json";
        let generation = self.companion(name)?;
        let generation = generation.map(|text| parse_json(&self.companion_path(name), &text)).transpose()?;
        let nested = self.config.keys.get("text_config").and_then(Value::as_object);
        let mut ids = BTreeSet::new();
        for keys in [Some(&self.config.keys), nested, generation.as_ref()].into_iter().flatten() {
            let listed = match keys.get("eos_token_id") {
                Some(Value::Array(listed)) => listed.as_slice(),
                single => single.map(std::slice::from_ref).unwrap_or_default(),
            };
            ids.extend(listed.iter().filter_map(|id| u32::try_from(id.as_u64()?).ok()));
        }
        Ok(ids.into_iter().collect())
    }

    /// A BLAKE3 hash of the config's keys and of every byte of the shards, in hexadecimal.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(Value::Object(self.config.keys.clone()).to_string().as_bytes());
        for (_, map) in self.container.files() {
            hasher.update_rayon(map);
        }
        hasher.finalize().to_string()
    }

    /// The same of the config's keys and of each tensor's name, type and shape. No weight is read.
    #[doc(hidden)]
    pub fn layout_digest(&self) -> String {
        let layout = serde_json::json!([self.config.keys, self.container.layout()]);
        blake3::hash(layout.to_string().as_bytes()).to_string()
    }
}

/// What part of a weight it is, its index among those, and its value.
fn first_non_finite(weight: &Weight) -> Option<(&'static str, usize, f32)> {
    let parts = match weight.in_place() {
        Some(Values::Dense(floats)) => vec![("element", floats)],
        Some(Values::Affine(affine)) => vec![("scale", affine.scales), ("bias", affine.biases)],
        None => {
            let found = weight.pieces().flatten().enumerate().find(|(_, value)| !value.is_finite());
            return found.map(|(index, value)| ("element", index, value));
        }
    };
    parts.into_iter().find_map(|(part, floats)| {
        let index = floats.first_non_finite()?;
        Some((part, index, floats.get(index)))
    })
}
