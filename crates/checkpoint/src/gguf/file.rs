//! Maps a GGUF file, or all the parts of a split one, and reads rows of its tensors.

#[cfg(test)]
pub(super) mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use memmap2::Mmap;

use super::header::{Header, RawTensor};
use super::metadata::Metadata;
use super::splits::Part;
use crate::mapping::map;
use crate::{Error, Floats};

/// The mapped files of one model. Names and layouts are the files' own.
#[derive(Debug)]
pub(crate) struct GgufFiles {
    /// In the order of the parts.
    pub files: Vec<(PathBuf, Mmap)>,
    /// That of the first part, which alone describes the model.
    pub metadata: Metadata,
    pub tensors: BTreeMap<String, RawTensor>,
}

impl GgufFiles {
    /// Opens a file, or the whole set that it is any part of. Only the headers are read.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (map, header) = read(path)?;
        match Part::of(path, &header.metadata)? {
            Some(part) => Self::open_set(part, &part.paths(path)?),
            None => Self::starting_with(path, map, header),
        }
    }

    fn open_set(given: Part, paths: &[PathBuf]) -> Result<Self, Error> {
        let (map, header) = read(&paths[0])?;
        given.check_sibling(1, &paths[0], &header.metadata)?;
        let mut set = Self::starting_with(&paths[0], map, header)?;
        for (number, path) in (2..).zip(&paths[1..]) {
            let (map, header) = read(path)?;
            given.check_sibling(number, path, &header.metadata)?;
            set.add(path, map, header.tensors)?;
        }
        if set.tensors.len() != given.tensors {
            let cause = format!(
                "says that its parts hold {} tensors, but they hold {}",
                given.tensors,
                set.tensors.len()
            );
            return Err(Error::damaged(&paths[0], cause));
        }
        Ok(set)
    }

    fn starting_with(path: &Path, map: Mmap, header: Header) -> Result<Self, Error> {
        let mut set = Self { files: Vec::new(), metadata: header.metadata, tensors: BTreeMap::new() };
        set.add(path, map, header.tensors)?;
        Ok(set)
    }

    fn add(&mut self, path: &Path, map: Mmap, tensors: Vec<(String, RawTensor)>) -> Result<(), Error> {
        let file = self.files.len();
        self.files.push((path.to_owned(), map));
        for (name, tensor) in tensors {
            if let Some(first) = self.tensors.get(&name) {
                let cause = if first.file == file {
                    format!("holds the tensor `{name}` twice")
                } else {
                    format!("holds `{name}`, and so does {}", self.path(first).display())
                };
                return Err(Error::damaged(path, cause));
            }
            self.tensors.insert(name, RawTensor { file, ..tensor });
        }
        Ok(())
    }

    /// The file that holds this tensor.
    pub fn path(&self, tensor: &RawTensor) -> &Path {
        &self.files[tensor.file].0
    }

    /// Its values in place, if it is in F32, F16 or BF16.
    pub fn floats(&self, tensor: &RawTensor) -> Option<Floats<'_>> {
        Some(Floats { float: tensor.tensor_type.float()?, bytes: self.bytes(tensor) })
    }

    /// Decodes one row into `out`, which is as long as the last axis. Every other axis counts rows.
    pub fn read_row(&self, tensor: &RawTensor, row: usize, out: &mut [f32]) {
        assert_eq!(out.len(), tensor.shape.last().copied().unwrap_or(1), "a row of {:?}", tensor.shape);
        let tensor_type = tensor.tensor_type;
        let row_size = out.len() / tensor_type.block_values * tensor_type.block_size;
        tensor_type.decode(&self.bytes(tensor)[row * row_size..][..row_size], out);
    }

    fn bytes(&self, tensor: &RawTensor) -> &[u8] {
        &self.files[tensor.file].1[tensor.bytes.clone()]
    }
}

/// Every tensor of a GGUF file in f32, under the file's own names and in its layouts. This is for tests.
#[doc(hidden)]
pub fn decode_gguf_tensors(path: &Path) -> Result<BTreeMap<String, Vec<f32>>, Error> {
    let gguf = GgufFiles::open(path)?;
    let mut decoded = BTreeMap::new();
    for (name, tensor) in &gguf.tensors {
        let mut values = vec![0.0; tensor.shape.iter().product()];
        let width = tensor.shape.last().copied().unwrap_or(1);
        for (row, out) in values.chunks_exact_mut(width).enumerate() {
            gguf.read_row(tensor, row, out);
        }
        decoded.insert(name.clone(), values);
    }
    Ok(decoded)
}

fn read(path: &Path) -> Result<(Mmap, Header), Error> {
    let map = map(path)?;
    let header = Header::read(path, &map)?;
    Ok((map, header))
}
