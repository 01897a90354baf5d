//! A folder with a `config.json` and safetensors shards.

mod shards;

use std::ops::Range;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use safetensors::Dtype;
use serde_json::Value;

use self::shards::{Entry, Shards};
use crate::container::{Container, RoundedInputs};
use crate::quantization::bare_path;
use crate::{Affine, ConfigFile, Error, Float, Floats, Packing, Tensor, Values, Weight, read_text};

#[derive(Debug)]
pub(crate) struct Folder {
    folder: PathBuf,
    config: ConfigFile,
    shards: Shards,
}

impl Container for Folder {
    fn files(&self) -> &[(PathBuf, Mmap)] {
        &self.shards.files
    }

    fn names(&self) -> Vec<&str> {
        let is_part = |name: &str| {
            let module = name.strip_suffix(".scales").or_else(|| name.strip_suffix(".biases"));
            module.is_some_and(|module| self.packed(&format!("{module}.weight")))
        };
        self.shards.entries.keys().map(String::as_str).filter(move |name| !is_part(name)).collect()
    }

    fn weight(&self, name: &str) -> Result<Weight<'_>, Error> {
        let entry = self.entry(name)?;
        let tensor = match name.strip_suffix(".weight").filter(|_| self.packed(name)) {
            Some(module) => self.quantized(module, entry)?,
            None => Tensor { shape: entry.shape.clone(), values: Values::Dense(self.floats(name)?) },
        };
        Ok(tensor.into())
    }

    fn location(&self, name: &str) -> Result<(&Path, Range<usize>), Error> {
        self.entry(name).map(|entry| (self.shards.path(entry), entry.bytes.clone()))
    }

    fn layout(&self) -> Value {
        let entries = self.shards.entries.iter();
        entries.map(|(name, entry)| serde_json::json!([name, entry.dtype, entry.shape])).collect()
    }

    fn companion(&self, name: &str) -> Result<Option<String>, Error> {
        let path = self.folder.join(name);
        path.exists().then(|| read_text(&path)).transpose()
    }

    fn rounded_inputs(&self) -> Option<RoundedInputs> {
        None
    }
}

impl Folder {
    pub fn open(folder: &Path, config: &ConfigFile) -> Result<Self, Error> {
        Ok(Self { folder: folder.to_owned(), config: config.clone(), shards: Shards::open(folder)? })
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
