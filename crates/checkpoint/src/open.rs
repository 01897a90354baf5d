//! A checkpoint as named tensors, whichever way they are stored.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use safetensors::Dtype;
use serde_json::Value;

use crate::quantization::bare_path;
use crate::shards::{Entry, Shards};
use crate::{Affine, ConfigFile, Error, Float, Floats, Packing, read_json};

/// A folder with a `config.json` and safetensors weights.
#[derive(Debug)]
pub struct Checkpoint {
    folder: PathBuf,
    config: ConfigFile,
    shards: Shards,
    /// How the config and each shard stood when they were opened.
    stamps: Vec<(PathBuf, Option<Stamp>)>,
}

/// A file's length, and when it was last written.
type Stamp = (u64, SystemTime);

fn stamp(file: &Path) -> Option<Stamp> {
    let found = file.metadata().ok()?;
    Some((found.len(), found.modified().ok()?))
}

/// One weight of a checkpoint.
#[derive(Clone, Debug)]
pub struct Tensor<'a> {
    /// Its shape as weights, not as packed words.
    pub shape: Vec<usize>,
    /// Its stored values.
    pub values: Values<'a>,
}

/// A weight's values as they are stored.
#[derive(Clone, Copy, Debug)]
pub enum Values<'a> {
    /// One float for each weight.
    Dense(Floats<'a>),
    /// MLX's affine quantization.
    Affine(Affine<'a>),
}

impl Tensor<'_> {
    /// The weights in f32, in row-major order.
    pub fn to_f32(&self) -> Vec<f32> {
        match &self.values {
            Values::Dense(floats) => floats.to_f32(),
            Values::Affine(affine) => affine.dequantize(),
        }
    }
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
    /// Opens the checkpoint at `path`: its folder, or a file in it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let folder = folder_of(path)?;
        let config = folder.join("config.json");
        if !config.exists() {
            return Err(Error::new(
                &folder,
                "has no config.json",
                "pass the folder that holds the config and the weights",
            ));
        }
        let mut stamps = vec![(config.clone(), stamp(&config))];
        let (config, shards) = (ConfigFile::read(&config)?, Shards::open(&folder)?);
        stamps.extend(shards.files.iter().map(|(file, _)| (file.clone(), stamp(file))));
        Ok(Self { folder, config, shards, stamps })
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

    /// The checkpoint's folder, as an absolute path.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Its `config.json`.
    pub fn config(&self) -> &ConfigFile {
        &self.config
    }

    /// Its shards.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.shards.files.iter().map(|(path, _)| path.as_path())
    }

    /// The name of each tensor, in order. A quantized one is listed once, as `<module>.weight`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let is_part = |name: &str| {
            let module = name.strip_suffix(".scales").or_else(|| name.strip_suffix(".biases"));
            module.is_some_and(|module| self.packed(&format!("{module}.weight")))
        };
        self.shards.entries.keys().map(String::as_str).filter(move |name| !is_part(name))
    }

    /// The tensor with this name. Its data is not read until it is used.
    pub fn tensor(&self, name: &str) -> Result<Tensor<'_>, Error> {
        let entry = self.entry(name)?;
        match name.strip_suffix(".weight").filter(|_| self.packed(name)) {
            Some(module) => self.quantized(module, entry),
            None => Ok(Tensor { shape: entry.shape.clone(), values: Values::Dense(self.floats(name)?) }),
        }
    }

    /// The shard that holds the stored tensor with this name, and its bytes there.
    pub fn location(&self, name: &str) -> Result<(&Path, Range<usize>), Error> {
        self.entry(name).map(|entry| (self.shards.path(entry), entry.bytes.clone()))
    }

    /// Fails if this tensor holds a NaN or an infinity. It reads all of the tensor's floats.
    pub fn check_finite(&self, name: &str) -> Result<(), Error> {
        let parts = match self.tensor(name)?.values {
            Values::Dense(floats) => vec![("element", floats)],
            Values::Affine(affine) => vec![("scale", affine.scales), ("bias", affine.biases)],
        };
        for (part, floats) in parts {
            if let Some(index) = floats.first_non_finite() {
                let cause = format!("{part} {index} of `{name}` is {}", floats.get(index));
                return Err(Error::damaged(self.shards.path(self.entry(name)?), cause));
            }
        }
        Ok(())
    }

    /// The ids that end a sequence: those of `config.json` and of `generation_config.json` together.
    pub fn eos_token_ids(&self) -> Result<Vec<u32>, Error> {
        let path = self.folder.join("generation_config.json");
        let generation = if path.exists() { Some(read_json(&path)?) } else { None };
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
        for (_, map) in &self.shards.files {
            hasher.update_rayon(map);
        }
        hasher.finalize().to_string()
    }

    /// The same of the config's keys and of each tensor's name, type and shape. No weight is read.
    #[doc(hidden)]
    pub fn layout_digest(&self) -> String {
        let entries = self.shards.entries.iter();
        let tensors: Vec<_> = entries.map(|(name, entry)| (name, entry.dtype, &entry.shape)).collect();
        let layout = serde_json::json!([self.config.keys, tensors]);
        blake3::hash(layout.to_string().as_bytes()).to_string()
    }

    fn entry(&self, name: &str) -> Result<&Entry, Error> {
        (self.shards.entries.get(name))
            .ok_or_else(|| Error::damaged(&self.folder, format!("has no tensor `{name}`")))
    }

    fn packed(&self, name: &str) -> bool {
        self.shards.entries.get(name).is_some_and(|entry| entry.dtype == Dtype::U32)
    }

    fn floats(&self, name: &str) -> Result<Floats<'_>, Error> {
        let entry = self.entry(name)?;
        let float = match entry.dtype {
            Dtype::BF16 => Float::Bf16,
            Dtype::F16 => Float::F16,
            Dtype::F32 => Float::F32,
            other => {
                let hint = "use a checkpoint in bf16, f16, f32 or MLX's affine quantization";
                return Err(Error::new(
                    self.shards.path(entry),
                    format!("`{name}` is stored as {other}"),
                    hint,
                ));
            }
        };
        Ok(Floats { float, bytes: self.shards.bytes(entry) })
    }

    /// A tied table that is stored only under the head's name may have its override under the embedding's.
    fn packing(&self, module: &str) -> Option<Packing> {
        let settings = self.config.quantization.as_ref()?;
        let is_only_table = bare_path(module) == "lm_head"
            && !self.shards.entries.keys().any(|name| bare_path(name) == "embed_tokens.weight");
        if is_only_table && settings.own_packing(module).is_none() {
            return settings.packing("embed_tokens");
        }
        settings.packing(module)
    }

    /// The packing comes from the config: 8 bits in groups of 64 and 4 bits in groups of 128 have the
    /// same shapes, so it cannot be told from the tensors.
    fn quantized(&self, module: &str, codes: &Entry) -> Result<Tensor<'_>, Error> {
        let misdescribed = |cause: String| {
            let hint =
                format!("give `quantization` in config.json the right bits and group_size for \"{module}\"");
            Error::new(self.shards.path(codes), cause, hint)
        };
        let Some(packing) = self.packing(module) else {
            return Err(misdescribed(format!(
                "`{module}.weight` is packed, but the config does not quantize it"
            )));
        };
        let (scales, biases) = (format!("{module}.scales"), format!("{module}.biases"));
        let groups = &self.entry(&scales)?.shape;
        let fitting =
            codes.shape.split_last().zip(groups.split_last()).and_then(|((words, rows), (count, same))| {
                let width = count.checked_mul(packing.group_size)?;
                (rows == same && words.checked_mul(32)? == width.checked_mul(packing.bits)?)
                    .then(|| [rows, &[width]].concat())
            });
        let Some(shape) = fitting else {
            return Err(misdescribed(format!(
                "`{module}` has words {:?} and scales {groups:?}, which is not {} bits in groups of {}",
                codes.shape, packing.bits, packing.group_size
            )));
        };
        if self.entry(&biases)?.shape != *groups {
            return Err(Error::damaged(
                self.shards.path(codes),
                format!("`{scales}` and `{biases}` differ in shape"),
            ));
        }
        let (scales, biases) = (self.floats(&scales)?, self.floats(&biases)?);
        let affine = Affine { packing, codes: self.shards.bytes(codes), scales, biases };
        Ok(Tensor { shape, values: Values::Affine(affine) })
    }
}
