//! A checkpoint as a folder, for the Python that reads only folders.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use checkpoint::{COMPANIONS, Checkpoint, SETTINGS_FILES, Weight};
use plumbline::Result;
use safetensors::{Dtype, View};
use serde_json::Value;
use tempfile::TempDir;

use crate::{Driver, capacity};

/// A checkpoint's own folder, or one that was made for it and is removed when this is dropped.
pub(crate) enum Folder {
    Own(PathBuf),
    Made(TempDir),
}

impl Folder {
    pub fn path(&self) -> &Path {
        match self {
            Self::Own(path) => path,
            Self::Made(folder) => folder.path(),
        }
    }

    pub fn config(&self) -> PathBuf {
        self.path().join("config.json")
    }
}

impl Driver {
    /// What the oracle loads a model from. For a single file, that is its config beside links to its parts.
    pub(crate) fn oracle_folder(&self, checkpoint: &Checkpoint) -> Result<Folder> {
        if checkpoint.is_folder() {
            return Ok(Folder::Own(checkpoint.folder().to_owned()));
        }
        let folder = Folder::Made(self.cache.scratch()?);
        write_config(checkpoint, &folder)?;
        let count = checkpoint.files().count();
        for (number, file) in (1..).zip(checkpoint.files()) {
            let part = if count == 1 { String::new() } else { format!("-{number:05}-of-{count:05}") };
            fs_err::os::unix::fs::symlink(file, folder.path().join(format!("model{part}.gguf")))?;
        }
        Ok(folder)
    }

    /// Its config, tokenizer and chat template. None has a byte-order mark, which transformers refuses.
    pub(crate) fn text_folder(&self, checkpoint: &Checkpoint) -> Result<Folder> {
        let folder = Folder::Made(self.cache.scratch()?);
        write_config(checkpoint, &folder)?;
        for name in COMPANIONS {
            if let Some(text) = checkpoint.companion(name)? {
                fs_err::write(folder.path().join(name), text)?;
            }
        }
        Ok(folder)
    }

    /// The same with every weight in f32, for an engine that cannot read the checkpoint's own format.
    pub(crate) fn dequantized_folder(&self, checkpoint: &Checkpoint) -> Result<Folder> {
        let folder = self.text_folder(checkpoint)?;
        let mut weights = Vec::new();
        for name in checkpoint.names() {
            weights.push((name, InF32(checkpoint.weight(name)?)));
        }
        let needed = weights.iter().map(|(_, weight)| weight.data_len() as u64).sum();
        capacity::check_disk("the dequantized weights", needed, folder.path(), "move PLUMBLINE_CACHE")?;
        let _step = self.progress.start("dequantizing the weights");
        safetensors::serialize_to_file(weights, None, &folder.path().join("model.safetensors"))
            .map_err(std::io::Error::other)?;
        Ok(folder)
    }
}

/// The files besides its weights that the built-in engine reads of a checkpoint.
pub(crate) fn side_files(checkpoint: &Checkpoint) -> Vec<PathBuf> {
    if !checkpoint.is_folder() {
        return Vec::new();
    }
    let usual = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors.index.json"];
    let names = usual.into_iter().chain(SETTINGS_FILES.map(|(name, _)| name));
    names.map(|name| checkpoint.folder().join(name)).filter(|file| file.exists()).collect()
}

fn write_config(checkpoint: &Checkpoint, folder: &Folder) -> Result<()> {
    let config = checkpoint.config();
    let text = match checkpoint.is_folder() {
        true => checkpoint::read_text(&config.path)?,
        false => Value::from(config.keys.clone()).to_string(),
    };
    Ok(fs_err::write(folder.config(), text)?)
}

/// A weight that is decoded only as it is written.
struct InF32<'a>(Weight<'a>);

impl View for InF32<'_> {
    fn dtype(&self) -> Dtype {
        Dtype::F32
    }

    fn shape(&self) -> &[usize] {
        self.0.shape()
    }

    fn data(&self) -> Cow<'_, [u8]> {
        bytemuck::cast_slice(&self.0.to_f32()).to_vec().into()
    }

    fn data_len(&self) -> usize {
        self.0.height() * self.0.width() * size_of::<f32>()
    }
}
