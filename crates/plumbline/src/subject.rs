//! The checkpoint under test, opened and checked before any tool is started.

use std::collections::BTreeSet;
use std::path::Path;

use checkpoint::{Checkpoint, Values};
use models::{Precision, Source};
use rayon::prelude::*;

use crate::plan::Traits;
use crate::report::CheckpointInfo;
use crate::{Graph, Port, Result, Shapes, Vocabulary, count};

/// A checkpoint whose config, tensors and tokenizer have been found usable.
pub struct Subject {
    /// Its files.
    pub checkpoint: Checkpoint,
    /// Our port of it.
    pub port: Port,
    /// Its tokenizer.
    pub vocabulary: Vocabulary,
    /// What a plan must know of it.
    pub traits: Traits,
    /// What a report says of it.
    pub info: CheckpointInfo,
}

impl Subject {
    /// Opens the checkpoint at `path`, which the user called `name`. It reads every weight once, to
    /// hash it and to look for NaNs.
    pub fn open(name: &str, path: &Path) -> Result<Self> {
        let checkpoint = Checkpoint::open(path)?;
        let port = Port::of_checkpoint(&checkpoint)?;
        let signature = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?.signature;
        let weights = signature.arguments.iter().flat_map(|argument| match &argument.source {
            Source::Weight(tensors) => tensors.as_slice(),
            _ => &[],
        });
        let weights: Vec<&String> = weights.collect();
        if let Some(error) = weights.par_iter().find_map_first(|name| checkpoint.check_finite(name).err()) {
            return Err(error.into());
        }

        let decoder = port.decoder();
        let traits = Traits {
            vocab: decoder.vocab,
            max_positions: decoder.max_positions,
            eos_ids: checkpoint.eos_token_ids()?,
            boundaries: signature.boundaries.clone(),
            disputed: Vec::new(),
            nested: port.keys().get("text_config").is_some_and(|nested| nested.is_object()),
        };
        let (vocabulary, hash) =
            rayon::join(|| Vocabulary::open(checkpoint.folder()), || checkpoint.digest());
        let info = CheckpointInfo {
            name: name.to_owned(),
            path: checkpoint.folder().to_owned(),
            hash,
            description: format!(
                "{}, {}, {}",
                port.family(),
                count(decoder.layers, "layer"),
                storage(&checkpoint, &weights)?
            ),
        };
        Ok(Self { checkpoint, port, vocabulary: vocabulary?, traits, info })
    }
}

/// How the matrices are stored, such as `bf16` or `MLX 4-bit/64 and MLX 6-bit/64`.
fn storage(checkpoint: &Checkpoint, weights: &[&String]) -> Result<String> {
    let mut kinds = BTreeSet::new();
    for name in weights {
        let tensor = checkpoint.tensor(name)?;
        kinds.extend(match tensor.values {
            Values::Dense(floats) => (tensor.shape.len() > 1).then(|| floats.float.name().to_owned()),
            Values::Affine(affine) => {
                Some(format!("MLX {}-bit/{}", affine.packing.bits, affine.packing.group_size))
            }
        });
    }
    Ok(Vec::from_iter(kinds).join(" and "))
}
