//! The checkpoint under test, opened and checked before any tool is started.

mod modalities;
mod model;

use std::collections::BTreeSet;
use std::path::Path;

use checkpoint::Checkpoint;
use rayon::prelude::*;

use self::model::Model;
pub use self::model::Outline;
use crate::plan::Traits;
use crate::report::CheckpointInfo;
use crate::{Port, Result, Vocabulary, count};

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

impl Subject {
    /// Opens the checkpoint at `path`, which the user called `name`. It must be of a family that we have.
    /// It reads every weight once, to hash it and to look for NaNs.
    pub fn open(name: &str, path: &Path) -> Result<Self> {
        let checkpoint = Checkpoint::open(path)?;
        let (port, model) = ported(&checkpoint)?;
        Self::new(name, checkpoint, model, Ok(port))
    }

    /// The same for a run that needs no port of ours. If we have none, or it refuses the config or a
    /// tensor, then `outline` decides: it describes the model, or says why the oracle cannot load it.
    pub fn open_any(
        name: &str,
        path: &Path,
        outline: impl FnOnce(&Checkpoint) -> Result<Outline>,
    ) -> Result<Self> {
        let checkpoint = Checkpoint::open(path)?;
        match ported(&checkpoint) {
            Ok((port, model)) => Self::new(name, checkpoint, model, Ok(port)),
            Err(refusal) => {
                let model = Model::of_outline(outline(&checkpoint)?, &checkpoint);
                Self::new(name, checkpoint, model, Err(refusal))
            }
        }
    }

    /// Our port of it, or why there is none.
    pub fn port(&self) -> Result<&Port> {
        self.port.as_ref().map_err(Clone::clone)
    }

    /// Whether it also takes images or sound, which no run gives it.
    #[doc(hidden)]
    pub fn is_multimodal(&self) -> bool {
        modalities::has_others(&self.checkpoint.config().keys, self.checkpoint.names())
    }

    fn new(name: &str, checkpoint: Checkpoint, model: Model, port: Result<Port>) -> Result<Self> {
        check_finite(&checkpoint, &model.weights)?;
        let traits = Traits {
            eos_ids: checkpoint.eos_token_ids()?,
            nested: checkpoint.config().keys.get("text_config").is_some_and(|nested| nested.is_object()),
            ..model.traits
        };
        let (vocabulary, hash) = rayon::join(|| Vocabulary::of(&checkpoint), || checkpoint.digest());
        let storage = storage(&checkpoint, &model.weights)?;
        let info = CheckpointInfo {
            name: name.to_owned(),
            path: checkpoint.path().to_owned(),
            hash,
            description: format!("{}, {}, {storage}", model.family, count(model.layers, "layer")),
        };
        Ok(Self { checkpoint, port, vocabulary: vocabulary?, traits, info })
    }
}

/// Our port, if it takes both the config and the tensors.
fn ported(checkpoint: &Checkpoint) -> Result<(Port, Model)> {
    let port = Port::of_checkpoint(checkpoint)?;
    let model = Model::of_port(&port)?;
    Ok((port, model))
}

fn check_finite(checkpoint: &Checkpoint, weights: &[String]) -> Result<()> {
    let found = weights.par_iter().find_map_first(|name| checkpoint.check_finite(name).err());
    found.map_or(Ok(()), |error| Err(error.into()))
}

/// How the matrices are stored, such as `bf16` or `Q4_K, Q6_K and Q8_0`.
fn storage(checkpoint: &Checkpoint, weights: &[String]) -> Result<String> {
    let mut kinds = BTreeSet::new();
    for name in weights {
        let weight = checkpoint.weight(name)?;
        if weight.shape().len() > 1 {
            kinds.insert(weight.format().to_owned());
        }
    }
    if kinds.is_empty() {
        return Ok("in a type that only the oracle reads".into());
    }
    let mut kinds = Vec::from_iter(kinds);
    let last = kinds.pop().expect("there is one");
    Ok(if kinds.is_empty() { last } else { format!("{} and {last}", kinds.join(", ")) })
}
