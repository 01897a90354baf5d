//! What a run must know of a model, whichever engine runs it. Our port can tell it, and so can the oracle.

use checkpoint::Checkpoint;
use models::blocks::text_tensor_name;
use models::{Boundary, BoundaryKind, Precision, Source};
use serde::Deserialize;

use crate::plan::Traits;
use crate::{Graph, Port, Result, Shapes};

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

/// A model, apart from any engine.
pub(super) struct Model {
    pub family: String,
    pub layers: usize,
    /// Those that follow from its architecture. The checkpoint has the rest.
    pub traits: Traits,
    /// The stored names of its weights.
    pub weights: Vec<String>,
}

impl Model {
    /// As our port has it, which needs no Python. It fails if the tensors do not fit the port.
    pub fn of_port(port: &Port) -> Result<Self> {
        let signature = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?.signature;
        let mut weights = Vec::new();
        for argument in signature.arguments {
            if let Source::Weight(tensors) = argument.source {
                weights.extend(tensors);
            }
        }
        let decoder = port.decoder();
        let traits =
            Traits { boundaries: signature.boundaries, ..Traits::new(decoder.vocab, decoder.max_positions) };
        Ok(Self { family: port.family().to_owned(), layers: decoder.layers, traits, weights })
    }

    /// As the oracle has it.
    pub fn of_outline(outline: Outline, checkpoint: &Checkpoint) -> Self {
        let Outline { model_type, vocab, layers, max_positions, windows, rope_switch } = outline;
        let windows = windows.into_iter().map(|length| Boundary { kind: BoundaryKind::Window, length });
        let switch = rope_switch.map(|length| Boundary { kind: BoundaryKind::RopeSwitch, length });
        let traits = Traits {
            boundaries: windows.chain(switch).collect(),
            ported: false,
            ..Traits::new(vocab, max_positions.unwrap_or(u32::MAX as usize))
        };
        let weights = checkpoint.names().filter(|name| is_readable_weight(checkpoint, name));
        Self { family: model_type, layers, traits, weights: weights.map(String::from).collect() }
    }
}

/// A buffer may hold infinities, and a type that we cannot read is left to the oracle.
fn is_readable_weight(checkpoint: &Checkpoint, name: &str) -> bool {
    name.ends_with(".weight") && text_tensor_name(name).is_some() && checkpoint.weight(name).is_ok()
}
