//! The checkpoint under test, opened and checked before any tool is started.

use std::collections::BTreeSet;
use std::path::Path;

use checkpoint::{Checkpoint, Values};
use models::{Boundary, BoundaryKind, Precision, Source};
use rayon::prelude::*;
use serde::Deserialize;

use crate::plan::Traits;
use crate::report::CheckpointInfo;
use crate::{Graph, Port, Result, Shapes, Vocabulary, count};

/// A checkpoint whose config, tensors and tokenizer have been found usable.
pub struct Subject {
    /// Its files.
    pub checkpoint: Checkpoint,
    /// Its tokenizer.
    pub vocabulary: Vocabulary,
    /// What a plan must know of it.
    pub traits: Traits,
    /// What a report says of it.
    pub info: CheckpointInfo,
    port: Result<Port>,
}

/// What transformers makes of the config of a model that we have no port of.
#[derive(Clone, Debug, Deserialize)]
pub struct Outline {
    /// The text model's `model_type`.
    pub model_type: String,
    /// Tokens in the vocabulary.
    pub vocab: usize,
    /// Layers.
    pub layers: usize,
    /// The longest sequence that it is defined for, if there is one.
    pub max_positions: Option<usize>,
    /// The lengths of its windows and chunks of attention.
    pub windows: Vec<usize>,
    /// The length past which RoPE changes its frequencies.
    pub rope_switch: Option<usize>,
}

impl Subject {
    /// Opens the checkpoint at `path`, which the user called `name`. It must be of a family that we have.
    /// It reads every weight once, to hash it and to look for NaNs.
    pub fn open(name: &str, path: &Path) -> Result<Self> {
        let checkpoint = Checkpoint::open(path)?;
        let port = Port::of_checkpoint(&checkpoint)?;
        Self::ported(name, checkpoint, port)
    }

    /// The same for a run that needs no port of ours. Where there is none, `outline` is asked about the model.
    pub fn open_any(
        name: &str,
        path: &Path,
        outline: impl FnOnce(&Checkpoint) -> Result<Outline>,
    ) -> Result<Self> {
        let checkpoint = Checkpoint::open(path)?;
        let refusal = match Port::of_checkpoint(&checkpoint) {
            Ok(port) => return Self::ported(name, checkpoint, port),
            Err(refusal) => refusal,
        };
        // What cannot be read as a weight is a buffer, or else the oracle will miss it.
        let readable = checkpoint.names().filter(|name| checkpoint.tensor(name).is_ok());
        let weights: Vec<_> = readable.filter(|name| name.ends_with(".weight")).map(String::from).collect();
        check_finite(&checkpoint, &weights)?;
        let Outline { model_type, vocab, layers, max_positions, windows, rope_switch } =
            outline(&checkpoint)?;
        let windows = windows.into_iter().map(|length| Boundary { kind: BoundaryKind::Window, length });
        let switch = rope_switch.map(|length| Boundary { kind: BoundaryKind::RopeSwitch, length });
        let traits = Traits {
            vocab,
            max_positions: max_positions.unwrap_or(u32::MAX as usize),
            boundaries: windows.chain(switch).collect(),
            ported: false,
            ..Self::common_traits(&checkpoint)?
        };
        Self::new(name, checkpoint, Err(refusal), traits, (&model_type, layers), &weights)
    }

    /// Our port of it, or why there is none.
    pub fn port(&self) -> Result<&Port> {
        self.port.as_ref().map_err(Clone::clone)
    }

    fn ported(name: &str, checkpoint: Checkpoint, port: Port) -> Result<Self> {
        let signature = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?.signature;
        let weights = signature.arguments.into_iter().flat_map(|argument| match argument.source {
            Source::Weight(tensors) => tensors,
            _ => Vec::new(),
        });
        let weights: Vec<String> = weights.collect();
        check_finite(&checkpoint, &weights)?;
        let (family, decoder) = (port.family(), *port.decoder());
        let traits = Traits {
            vocab: decoder.vocab,
            max_positions: decoder.max_positions,
            boundaries: signature.boundaries,
            ..Self::common_traits(&checkpoint)?
        };
        Self::new(name, checkpoint, Ok(port), traits, (family, decoder.layers), &weights)
    }

    fn common_traits(checkpoint: &Checkpoint) -> Result<Traits> {
        Ok(Traits {
            eos_ids: checkpoint.eos_token_ids()?,
            nested: checkpoint.config().keys.get("text_config").is_some_and(|nested| nested.is_object()),
            ..Traits::new(0, 0)
        })
    }

    fn new(
        name: &str,
        checkpoint: Checkpoint,
        port: Result<Port>,
        traits: Traits,
        (family, layers): (&str, usize),
        weights: &[String],
    ) -> Result<Self> {
        let (vocabulary, hash) =
            rayon::join(|| Vocabulary::open(checkpoint.folder()), || checkpoint.digest());
        let info = CheckpointInfo {
            name: name.to_owned(),
            path: checkpoint.folder().to_owned(),
            hash,
            description: format!("{family}, {}, {}", count(layers, "layer"), storage(&checkpoint, weights)?),
        };
        Ok(Self { checkpoint, port, vocabulary: vocabulary?, traits, info })
    }
}

fn check_finite(checkpoint: &Checkpoint, weights: &[String]) -> Result<()> {
    let found = weights.par_iter().find_map_first(|name| checkpoint.check_finite(name).err());
    found.map_or(Ok(()), |error| Err(error.into()))
}

/// How the matrices are stored, such as `bf16` or `MLX 4-bit/64 and MLX 6-bit/64`.
fn storage(checkpoint: &Checkpoint, weights: &[String]) -> Result<String> {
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
