//! Rewriting a checkpoint into the other forms that people have.

use std::path::Path;

use safetensors::{Dtype, SafeTensors};
use serde_json::{Map, Value, json};

/// One stored tensor.
#[derive(Clone)]
pub struct Stored {
    pub name: String,
    pub dtype: Dtype,
    pub shape: Vec<usize>,
    pub bytes: Vec<u8>,
}

impl Stored {
    /// An f32 tensor of ones.
    pub fn ones(name: &str, shape: &[usize]) -> Self {
        let bytes = 1.0_f32.to_le_bytes().repeat(shape.iter().product());
        Self { name: name.into(), dtype: Dtype::F32, shape: shape.into(), bytes }
    }
}

/// The tensors in a folder's `model.safetensors`, by name.
pub fn tensors(folder: &Path) -> Vec<Stored> {
    let file = std::fs::read(folder.join("model.safetensors")).unwrap();
    let mut views = SafeTensors::deserialize(&file).unwrap().tensors();
    views.sort_by(|a, b| a.0.cmp(&b.0));
    let stored = |(name, view): (String, safetensors::tensor::TensorView)| Stored {
        name,
        dtype: view.dtype(),
        shape: view.shape().into(),
        bytes: view.data().into(),
    };
    views.into_iter().map(stored).collect()
}

/// Writes a shard whose data starts at an odd offset, as some writers leave it.
pub fn write_shard(file: &Path, tensors: &[Stored]) {
    let (mut header, mut data) = (Map::new(), Vec::new());
    for Stored { name, dtype, shape, bytes } in tensors {
        let offsets = [data.len(), data.len() + bytes.len()];
        header.insert(name.clone(), json!({"dtype": dtype, "shape": shape, "data_offsets": offsets}));
        data.extend_from_slice(bytes);
    }
    let mut header = Value::from(header).to_string();
    header.extend(header.len().is_multiple_of(2).then_some(' '));
    std::fs::write(file, [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat()).unwrap();
}

/// Rewrites the tensors of a folder's `model.safetensors`.
pub fn edit_tensors(folder: &Path, edit: impl FnOnce(&mut Vec<Stored>)) {
    let mut stored = tensors(folder);
    edit(&mut stored);
    write_shard(&folder.join("model.safetensors"), &stored);
}

/// Sets these keys of a folder's config, and removes those.
pub fn edit_config(folder: &Path, set: Value, removed: &[&str]) {
    let file = folder.join("config.json");
    let mut keys = checkpoint::read_json(&file).unwrap();
    keys.retain(|key, _| !removed.contains(&key.as_str()));
    keys.extend(set.as_object().unwrap().clone());
    std::fs::write(file, serde_json::to_string_pretty(&keys).unwrap()).unwrap();
}

/// Splits a folder's `model.safetensors` into two shards with an index, and returns the shards' names.
pub fn shard(folder: &Path) -> [&'static str; 2] {
    let names = ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"];
    let (stored, mut map) = (tensors(folder), Map::new());
    for (name, half) in names.iter().zip(stored.chunks(stored.len().div_ceil(2))) {
        write_shard(&folder.join(name), half);
        map.extend(half.iter().map(|tensor| (tensor.name.clone(), json!(name))));
    }
    write_index(folder, map.into());
    std::fs::remove_file(folder.join("model.safetensors")).unwrap();
    names
}

/// Writes a folder's shard index.
pub fn write_index(folder: &Path, weight_map: Value) {
    let index = json!({"metadata": {}, "weight_map": weight_map});
    std::fs::write(folder.join("model.safetensors.index.json"), index.to_string()).unwrap();
}

/// The name and the bytes of every file under a folder.
pub fn contents(folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let files =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(|file| file.unwrap().into_path());
    files.map(|file| (file.clone(), std::fs::read(file).unwrap_or_default())).collect()
}

/// A scratch copy of a checkpoint, with its tensors edited.
pub fn edited(clean: &Path, edit: impl FnOnce(&mut Vec<Stored>)) -> tempfile::TempDir {
    let form = super::copy(clean, &[""]);
    edit_tensors(form.path(), edit);
    form
}

/// A tied model with its table named as the head, and no other tensor under `model.`.
pub fn headed_and_bare(clean: &Path) -> tempfile::TempDir {
    edited(clean, |tensors| {
        for tensor in tensors {
            tensor.name = tensor.name.replace("model.embed_tokens.", "lm_head.").replace("model.", "");
        }
    })
}
