//! Which layers of a hybrid model attend, and which carry a state of fixed size.

use serde::Deserialize;

use crate::{Config, Result};

/// What mixes the tokens in a layer. The aliases are older names, which transformers still reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum LayerKind {
    /// A recurrence.
    #[serde(rename = "linear_attention", alias = "mamba")]
    Recurrent,
    /// Attention over every earlier position.
    #[serde(rename = "full_attention", alias = "attention")]
    Attention,
}

impl LayerKind {
    /// Each layer's kind: from `layer_types` if the config has it, else from `attends(layer)`.
    pub fn read_layers(config: &Config, layers: usize, attends: impl Fn(usize) -> bool) -> Result<Vec<Self>> {
        let kind = |layer| if attends(layer) { Self::Attention } else { Self::Recurrent };
        Ok(config.per_layer("layer_types", layers)?.unwrap_or_else(|| (0..layers).map(kind).collect()))
    }
}
