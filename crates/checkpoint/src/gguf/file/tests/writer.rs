//! Writes GGUF files, right or wrong, with none of the reader's code.

use std::path::Path;

use crate::Error;
use crate::gguf::GgufFiles;

pub const F32: u32 = 0;
pub const Q8_0: u32 = 8;

/// The type and the bytes of a value in the metadata.
#[derive(Clone, Debug)]
pub struct Value(pub u32, pub Vec<u8>);

impl Value {
    pub fn u32(number: u32) -> Self {
        Self(4, number.to_le_bytes().into())
    }

    pub fn text(text: &str) -> Self {
        Self(8, counted(text.as_bytes()))
    }

    pub fn list(item_type: u32, items: &[Value]) -> Self {
        let mut bytes = item_type.to_le_bytes().to_vec();
        bytes.extend((items.len() as u64).to_le_bytes());
        bytes.extend(items.iter().flat_map(|item| &item.1));
        Self(9, bytes)
    }
}

#[derive(Clone, Debug)]
pub struct Tensor {
    pub name: String,
    /// The outermost axis first.
    pub shape: Vec<u64>,
    pub type_id: u32,
    pub data: Vec<u8>,
    /// An offset to list in place of the true one.
    pub false_offset: Option<u64>,
}

impl Tensor {
    pub fn vector(name: &str, values: &[f32]) -> Self {
        let data = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        Self { name: name.into(), shape: vec![values.len() as u64], type_id: F32, data, false_offset: None }
    }
}

#[derive(Clone, Debug)]
pub struct File {
    pub version: u32,
    /// What the data is padded to. Any but 32 needs its key too.
    pub alignment: usize,
    pub keys: Vec<(String, Value)>,
    pub tensors: Vec<Tensor>,
}

impl File {
    pub fn of(tensors: impl Into<Vec<Tensor>>) -> Self {
        Self { version: 3, alignment: 32, keys: Vec::new(), tensors: tensors.into() }
    }

    pub fn with(mut self, key: &str, value: Value) -> Self {
        self.keys.push((key.into(), value));
        self
    }

    /// No padding follows the last thing in it, so it needs every byte.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = b"GGUF".to_vec();
        bytes.extend(self.version.to_le_bytes());
        bytes.extend((self.tensors.len() as u64).to_le_bytes());
        bytes.extend((self.keys.len() as u64).to_le_bytes());
        for (key, Value(type_id, value)) in &self.keys {
            bytes.extend(counted(key.as_bytes()));
            bytes.extend(type_id.to_le_bytes());
            bytes.extend(value);
        }
        let mut data = Vec::new();
        for tensor in &self.tensors {
            self.pad(&mut data);
            bytes.extend(counted(tensor.name.as_bytes()));
            bytes.extend((tensor.shape.len() as u32).to_le_bytes());
            bytes.extend(tensor.shape.iter().rev().flat_map(|length| length.to_le_bytes()));
            bytes.extend(tensor.type_id.to_le_bytes());
            bytes.extend(tensor.false_offset.unwrap_or(data.len() as u64).to_le_bytes());
            data.extend(&tensor.data);
        }
        if !data.is_empty() {
            self.pad(&mut bytes);
        }
        [bytes, data].concat()
    }

    pub fn write(&self, path: &Path) {
        std::fs::write(path, self.bytes()).unwrap();
    }

    fn pad(&self, bytes: &mut Vec<u8>) {
        bytes.resize(bytes.len().next_multiple_of(self.alignment), 0);
    }
}

pub fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u64).to_le_bytes(), bytes].concat()
}

/// Opens these bytes as a file. Its mapping outlives its name.
pub fn open(bytes: &[u8]) -> Result<GgufFiles, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    GgufFiles::open(file.path())
}
