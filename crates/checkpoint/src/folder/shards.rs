//! Finds a folder's safetensors shards and maps them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use safetensors::{Dtype, SafeTensorError, SafeTensors};

use crate::mapping::map;
use crate::{Error, read_json};

const SINGLE: &str = "model.safetensors";
const INDEX: &str = "model.safetensors.index.json";
/// How shards' names begin where no index lists them. The first kind that is present is taken.
const SHARD_PREFIXES: [&str; 3] = ["model-", "model.safetensors-", "weights."];

/// The mapped shards of one checkpoint.
#[derive(Debug)]
pub(crate) struct Shards {
    pub files: Vec<(PathBuf, Mmap)>,
    pub entries: BTreeMap<String, Entry>,
}

/// Where one stored tensor is.
#[derive(Debug)]
pub(crate) struct Entry {
    pub dtype: Dtype,
    pub shape: Vec<usize>,
    file: usize,
    pub bytes: Range<usize>,
}

impl Shards {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let mut shards = Self { files: Vec::new(), entries: BTreeMap::new() };
        for name in list(folder)? {
            shards.add(folder.join(name))?;
        }
        Ok(shards)
    }

    pub fn bytes(&self, entry: &Entry) -> &[u8] {
        &self.files[entry.file].1[entry.bytes.clone()]
    }

    pub fn path(&self, entry: &Entry) -> &Path {
        &self.files[entry.file].0
    }

    fn add(&mut self, path: PathBuf) -> Result<(), Error> {
        let map = map(&path)?;
        let (header, metadata) = SafeTensors::read_metadata(&map).map_err(|error| {
            use SafeTensorError::{
                HeaderTooLarge, HeaderTooSmall, InvalidHeaderLength, MetadataIncompleteBuffer,
            };
            let cause = match error {
                HeaderTooSmall | InvalidHeaderLength | MetadataIncompleteBuffer => {
                    format!(
                        "is {} bytes long, which its header contradicts: a download cut short?",
                        map.len()
                    )
                }
                HeaderTooLarge => {
                    "is not a safetensors file, or its header is over the limit of 100 MB".into()
                }
                other => format!("is not a safetensors file: {other}"),
            };
            Error::damaged(&path, cause)
        })?;
        let data = size_of::<u64>() + header;
        for (name, info) in metadata.tensors().into_iter().collect::<BTreeMap<_, _>>() {
            if let Some(first) = self.entries.get(&name) {
                let cause = format!("holds `{name}`, and so does {}", self.path(first).display());
                return Err(Error::new(&path, cause, "remove the shard that does not belong to this model"));
            }
            let bytes = data + info.data_offsets.0..data + info.data_offsets.1;
            let entry = Entry { dtype: info.dtype, shape: info.shape.clone(), file: self.files.len(), bytes };
            self.entries.insert(name, entry);
        }
        self.files.push((path, map));
        Ok(())
    }
}

/// The files that hold the weights. As in transformers, `model.safetensors` wins over an index, and an
/// index only lists files: converters rename and drop tensors without rewriting it. An index none of whose
/// shards exist is left over from the model that this one was converted from, and is passed over.
fn list(folder: &Path) -> Result<BTreeSet<String>, Error> {
    let present: BTreeSet<String> = std::fs::read_dir(folder)
        .map_err(|error| Error::unreadable(folder, &error))?
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect();
    if present.contains(SINGLE) {
        return Ok([SINGLE.to_owned()].into());
    }
    if present.contains(INDEX) {
        let index = folder.join(INDEX);
        let map = read_json(&index)?.remove("weight_map").unwrap_or_default();
        let weight_map: BTreeMap<String, String> = serde_json::from_value(map)
            .map_err(|_| Error::damaged(&index, "has no `weight_map` from tensor names to files"))?;
        let names: BTreeSet<_> = weight_map.into_values().collect();
        if !names.is_disjoint(&present) {
            return match names.difference(&present).next() {
                Some(name) => {
                    Err(Error::damaged(&folder.join(name), format!("is named in {INDEX}, but is missing")))
                }
                None => Ok(names),
            };
        }
    }
    for prefix in SHARD_PREFIXES {
        let shards = present.iter().filter(|name| name.starts_with(prefix) && name.ends_with(".safetensors"));
        let names: BTreeSet<_> = shards.cloned().collect();
        if !names.is_empty() {
            return Ok(names);
        }
    }

    let with = |endings: &[&str]| present.iter().find(|name| endings.iter().any(|end| name.ends_with(end)));
    Err(if let Some(name) = with(&[".gguf"]) {
        Error::new(
            &folder.join(name),
            "is a GGUF file, and is not taken for the folder's weights",
            "if it holds the language model, pass its own path",
        )
    } else if let Some(name) = with(&["model.bin", ".bin.index.json", ".pt", ".pth"]) {
        let hint = "convert them with transformers' `save_pretrained`, which writes safetensors";
        Error::new(&folder.join(name), "pickled weights can run code, so they are never loaded", hint)
    } else if let Some(name) = with(&[".safetensors"]) {
        let cause =
            format!("is not named {SINGLE} or model-*.safetensors, so transformers would not load it");
        Error::new(&folder.join(name), cause, "if it holds the weights in transformers' layout, rename it")
    } else {
        let cause = format!("has neither {SINGLE} nor model-*.safetensors shards");
        Error::new(folder, cause, "download the weights, or check the config alone with --structural-only")
    })
}
