//! A folder with a `config.json` and safetensors shards.

mod shards;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use safetensors::Dtype;
use serde_json::Value;

pub(crate) use self::shards::{Entry, Shards};
use crate::codecs::{self, Codec, Mlx, Part, Parts, SETTINGS_FILES, Section};
use crate::container::{Container, RoundedInputs};
use crate::mapping::map;
use crate::{ConfigFile, Error, Tensor, Values, Weight, read_json, read_text};

#[derive(Debug)]
pub(crate) struct Folder {
    folder: PathBuf,
    shards: Shards,
    codec: Box<dyn Codec>,
    /// The stored name of each quantized weight's codes.
    quantized: BTreeMap<String, String>,
}

impl Container for Folder {
    fn files(&self) -> &[(PathBuf, Mmap)] {
        &self.shards.files
    }

    fn names(&self) -> Vec<&str> {
        let mut names: BTreeSet<&str> = self.shards.entries.keys().map(String::as_str).collect();
        names.retain(|name| !(self.codec.has_cache_scales() && codecs::is_cache_scale(name)));
        for weight in self.quantized.keys() {
            let parts = Parts::new(&self.shards, &self.folder, weight);
            for part in self.codec.parts() {
                names.remove(&*parts.name(part));
            }
            names.insert(weight);
        }
        names.into_iter().collect()
    }

    fn weight(&self, name: &str) -> Result<Weight<'_>, Error> {
        let entry = self.entry(name)?;
        let file = self.shards.path(entry);
        if let Some((name, codes)) = self.quantized.get_key_value(name) {
            if name != codes && self.shards.entries.contains_key(name) {
                return Err(Error::damaged(file, format!("`{name}` and `{codes}` name the same tensor")));
            }
            return self.codec.decode(&Parts::new(&self.shards, file, name));
        }
        let stored = Part::new(&self.shards, entry);
        if stored.dtype == Dtype::I64 && !name.ends_with(".weight") {
            return Ok(table_of_indices(stored));
        }
        let Some(floats) = stored.floats() else {
            let cause = format!(
                "`{name}` is stored as {}, which the config's quantization does not explain",
                entry.dtype
            );
            let hint = "give config.json the `quantization_config` that these weights were written with";
            return Err(Error::new(file, cause, hint));
        };
        Ok(Tensor { shape: entry.shape.clone(), values: Values::Dense(floats) }.into())
    }

    fn is_filler(&self, name: &str) -> bool {
        let Some(module) = name.strip_suffix(".bias").filter(|_| self.codec.fills_biases()) else {
            return false;
        };
        let is_zero = |bias: Weight| bias.to_f32().iter().all(|&value| value == 0.0);
        self.quantized.contains_key(&format!("{module}.weight")) && self.weight(name).is_ok_and(is_zero)
    }

    fn location(&self, name: &str) -> Result<(&Path, Range<usize>), Error> {
        self.entry(name).map(|entry| (self.shards.path(entry), entry.bytes.clone()))
    }

    fn layout(&self) -> Value {
        let entries = self.shards.entries.iter();
        let tensors = entries.map(|(name, entry)| serde_json::json!([name, entry.dtype, entry.shape]));
        let settings =
            self.files().iter().filter(|(path, _)| path.extension().is_some_and(|end| end == "json"));
        tensors.chain(settings.map(|(_, text)| String::from_utf8_lossy(text).into())).collect()
    }

    fn companion(&self, name: &str) -> Result<Option<String>, Error> {
        let path = self.folder.join(name);
        path.exists().then(|| read_text(&path)).transpose()
    }

    /// Where modules differ, the coarsest.
    fn rounded_inputs(&self) -> Option<RoundedInputs> {
        let modules = self.quantized.keys().map(|weight| weight.strip_suffix(".weight").unwrap_or(weight));
        let found: Vec<_> = modules.filter_map(|module| self.codec.rounded_inputs(module)).collect();
        [RoundedInputs::Fp4, RoundedInputs::Fp8, RoundedInputs::Int8]
            .into_iter()
            .find(|each| found.contains(each))
    }
}

impl Folder {
    pub fn open(folder: &Path, config: &ConfigFile) -> Result<Self, Error> {
        let mut shards = Shards::open(folder)?;
        let codec = match Section::of_config(&config.path, &config.keys)? {
            Some(settings) => codecs::of_method(&settings, None)?,
            None => codec_of_side_file(folder, &mut shards)?,
        };
        let codec = codec.unwrap_or_else(|| Box::new(Mlx::new(config, shards.entries.keys())));
        let mut quantized = BTreeMap::new();
        for (name, entry) in &shards.entries {
            quantized.extend(codec.weight_in(name, entry.dtype).map(|weight| (weight, name.clone())));
        }
        Ok(Self { folder: folder.to_owned(), shards, codec, quantized })
    }

    /// The stored tensor with this name, or this weight's codes.
    fn entry(&self, name: &str) -> Result<&Entry, Error> {
        let stored_name = self.quantized.get(name).map_or(name, String::as_str);
        (self.shards.entries.get(stored_name))
            .ok_or_else(|| Error::damaged(&self.folder, format!("has no tensor `{name}`")))
    }
}

/// The codec of settings that are kept beside the config. Their file joins those of the weights, so that
/// it is hashed, watched and copied with them.
fn codec_of_side_file(folder: &Path, shards: &mut Shards) -> Result<Option<Box<dyn Codec>>, Error> {
    // Such a file may be left over in a checkpoint that is no longer quantized.
    let has_codes = shards.entries.iter().any(|(name, entry)| {
        let is_bytes = matches!(entry.dtype, Dtype::U8 | Dtype::I8 | Dtype::F8_E4M3);
        name.ends_with(".qweight") || (name.ends_with(".weight") && is_bytes)
    });
    let present = SETTINGS_FILES.into_iter().find(|(name, _)| has_codes && folder.join(name).exists());
    let Some((name, method)) = present else { return Ok(None) };
    let path = folder.join(name);
    shards.files.push((path.clone(), map(&path)?));
    codecs::of_method(&Section::new(&path, &read_json(&path)?), Some(method))
}

/// Whole numbers in i64, such as each token's experts. f32 holds any index of that kind exactly.
fn table_of_indices(stored: Part<'_>) -> Weight<'_> {
    let numbers = stored.bytes.as_chunks().0;
    Weight::encoded(stored.shape.to_vec(), "i64", move |row, out| {
        let own = &numbers[row * out.len()..];
        out.iter_mut().zip(own).for_each(|(value, &bytes)| *value = i64::from_le_bytes(bytes) as f32);
    })
}
