//! The stored tensors that make up one quantized weight.

use std::path::Path;

use safetensors::Dtype;

use super::numbers::{self, FLOATS, word};
use crate::folder::{Entry, Shards};
use crate::{Error, Float, Floats};

const MISDESCRIBED: &str =
    "check that config.json belongs with these weights, or download or convert the checkpoint again";

/// One weight's tensors, by the names that they have in a linear layer.
pub(crate) struct Parts<'a> {
    shards: &'a Shards,
    /// The file of its codes.
    file: &'a Path,
    weight: &'a str,
}

/// One stored tensor.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    pub dtype: Dtype,
    pub shape: &'a [usize],
    pub bytes: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn new(shards: &'a Shards, file: &'a Path, weight: &'a str) -> Self {
        Self { shards, file, weight }
    }

    pub fn module(&self) -> &'a str {
        self.weight.strip_suffix(".weight").unwrap_or(self.weight)
    }

    /// A part's stored name. A stack of experts is a bare parameter, and its parts' names extend its own.
    pub fn name(&self, part: &str) -> String {
        match self.weight.strip_suffix(".weight") {
            Some(module) => format!("{module}.{part}"),
            None if part == "weight" => self.weight.to_owned(),
            None => format!("{}_{}", self.weight, part.strip_prefix("weight_").unwrap_or(part)),
        }
    }

    pub fn find(&self, part: &str) -> Option<Part<'a>> {
        self.shards.entries.get(&self.name(part)).map(|entry| Part::new(self.shards, entry))
    }

    /// The one name of a part that is stored, or else its usual one.
    pub fn first_of(&self, spellings: &[&'static str]) -> Result<&'static str, Error> {
        let found: Vec<_> = spellings.iter().copied().filter(|part| self.find(part).is_some()).collect();
        match found[..] {
            [] => Ok(spellings[0]),
            [only] => Ok(only),
            [first, second, ..] => Err(self.error(format!(
                "`{}` and `{}` name the same tensor",
                self.name(first),
                self.name(second)
            ))),
        }
    }

    /// A part that must be there, with one of these types.
    pub fn get(&self, part: &str, types: &[Dtype]) -> Result<Part<'a>, Error> {
        let name = self.name(part);
        let found = self.find(part).ok_or_else(|| self.error(format!("tensor `{name}` is missing")))?;
        if !types.contains(&found.dtype) {
            let expected = types.iter().map(Dtype::to_string).collect::<Vec<_>>().join(" or ");
            return Err(self.error(format!("`{name}` is stored as {}, not as {expected}", found.dtype)));
        }
        Ok(found)
    }

    /// The same, with this shape.
    pub fn shaped(&self, part: &str, types: &[Dtype], shape: &[usize]) -> Result<Part<'a>, Error> {
        let found = self.get(part, types)?;
        if found.shape != shape {
            return Err(self.misshapen(part, found, &format!("but the config makes it {shape:?}")));
        }
        Ok(found)
    }

    /// A matrix that is not empty, with its height and its width.
    pub fn matrix(&self, part: &str, dtype: Dtype) -> Result<(Part<'a>, [usize; 2]), Error> {
        let found = self.stack(part, dtype)?;
        let sizes = found.shape.try_into().map_err(|_| self.misshapen(part, found, "not a matrix's"))?;
        Ok((found, sizes))
    }

    /// A matrix or a stack of them, which is not empty.
    pub fn stack(&self, part: &str, dtype: Dtype) -> Result<Part<'a>, Error> {
        let found = self.get(part, &[dtype])?;
        if found.shape.len() < 2 || found.bytes.is_empty() {
            return Err(self.misshapen(part, found, "not a matrix's"));
        }
        Ok(found)
    }

    /// Fails unless this part is a scale that inputs can be divided by.
    pub fn check_input_scale(&self, part: &str) -> Result<(), Error> {
        let scales = self.get(part, &FLOATS)?;
        let count = scales.shape.iter().product();
        let is_positive = |scale: f32| scale.is_finite() && scale > 0.0;
        if count == 0 || !(0..count).map(|index| scales.number(index)).all(is_positive) {
            return Err(self.error(format!("`{}` is not a positive number", self.name(part))));
        }
        Ok(())
    }

    /// The group of each column under activation order, or `None` if groups are runs of columns.
    pub fn groups_of_columns(
        &self,
        part: &str,
        width: usize,
        group: usize,
        is_reordered: Option<bool>,
    ) -> Result<Option<Vec<usize>>, Error> {
        if self.find(part).is_none() && is_reordered != Some(true) {
            return Ok(None);
        }
        let stored = self.shaped(part, &[Dtype::I32], &[width])?;
        let groups: Vec<usize> = (0..width).map(|column| word(stored.bytes, column) as usize).collect();
        if groups.iter().copied().eq((0..width).map(|column| column / group)) {
            return Ok(None);
        }
        let name = self.name(part);
        if is_reordered == Some(false) {
            return Err(
                self.error(format!("`{name}` reorders columns, but the config has no activation order"))
            );
        }
        if groups.iter().any(|&index| index >= width.div_ceil(group)) {
            return Err(self.error(format!("`{name}` names a group that has no scale")));
        }
        Ok(Some(groups))
    }

    pub fn misshapen(&self, part: &str, found: Part, contrast: &str) -> Error {
        self.error(format!("tensor `{}` has shape {:?}, {contrast}", self.name(part), found.shape))
    }

    pub fn not_in_config(&self) -> Error {
        self.error(format!("`{}` is packed, but the config does not quantize it", self.weight))
    }

    pub fn error(&self, cause: String) -> Error {
        Error::new(self.file, cause, MISDESCRIBED)
    }
}

impl<'a> Part<'a> {
    pub fn new(shards: &'a Shards, entry: &'a Entry) -> Self {
        Self { dtype: entry.dtype, shape: &entry.shape, bytes: shards.bytes(entry) }
    }

    /// Its values, if it has one of the types that unquantized weights have.
    pub fn floats(&self) -> Option<Floats<'a>> {
        let float = match self.dtype {
            Dtype::BF16 => Float::Bf16,
            Dtype::F16 => Float::F16,
            Dtype::F32 => Float::F32,
            _ => return None,
        };
        Some(Floats { float, bytes: self.bytes })
    }

    /// One value of a scale or a zero point, widened exactly. An unsigned byte is a power of two.
    pub fn number(&self, index: usize) -> f32 {
        match self.dtype {
            Dtype::F8_E4M3 => numbers::E4M3[usize::from(self.bytes[index])],
            Dtype::U8 | Dtype::F8_E8M0 => numbers::e8m0(self.bytes[index]),
            Dtype::I8 => f32::from(self.bytes[index].cast_signed()),
            _ => self.floats().expect("its type was checked").get(index),
        }
    }
}
