//! How a checkpoint stores its weights, as data.

use std::collections::BTreeMap;

use hlo::Elem;

/// The weights that a graph is emitted for.
#[derive(Clone, Debug)]
pub enum Storage {
    /// There is no checkpoint: every weight that the family asks for exists, in this type.
    Assumed(Elem),
    /// A checkpoint's tensors by their stored names. One that is missing, misshapen or never used is an error.
    Listed(BTreeMap<String, Stored>),
}

/// One tensor of a checkpoint.
#[derive(Clone, Debug)]
pub struct Stored {
    /// Its shape as weights, not as packed words.
    pub shape: Vec<usize>,
    /// How its values are stored.
    pub format: Format,
}

/// How a tensor's values are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    /// Floats of this type, which reach the graph as they are.
    Dense(Elem),
    /// MLX's affine codes, with a scale and a bias for each group.
    Quantized(Packing),
    /// Something that cannot be loaded, and why. It is an error only if the family needs the tensor.
    Unreadable(crate::Error),
}

/// How a quantized tensor is packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packing {
    /// Bits in one code.
    pub bits: usize,
    /// Consecutive weights that share a scale and a bias.
    pub group_size: usize,
    /// The type of the scales.
    pub scales: Elem,
    /// The type of the biases.
    pub biases: Elem,
}
