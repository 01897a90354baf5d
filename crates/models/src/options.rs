//! The explicit options that, with a config and its storage, decide a graph.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use hlo::{Carrier, Elem, MultiplyAdd, Tensor};
use serde::{Deserialize, Serialize};

use crate::Scope;

/// The static sizes of one graph. Prefill, decode and batched decode differ only in these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Sequences, each at a position of its own.
    pub batch: usize,
    /// Tokens of each sequence in one call.
    pub seq: usize,
    /// Positions that a cache holds.
    pub context: usize,
}

/// The type that matmul inputs are demoted to. Accumulation and all other arithmetic stay in f32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    /// No demotion.
    #[default]
    F32,
    /// IEEE half precision.
    F16,
    /// bfloat16.
    Bf16,
}

impl Precision {
    pub(crate) fn elem(self) -> Elem {
        match self {
            Self::F32 => Elem::F32,
            Self::F16 => Elem::F16,
            Self::Bf16 => Elem::Bf16,
        }
    }
}

impl fmt::Display for Precision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.elem().fmt(f)
    }
}

impl FromStr for Precision {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |precision: &Self| precision.to_string().eq_ignore_ascii_case(name.trim());
        [Self::F32, Self::F16, Self::Bf16]
            .into_iter()
            .find(named)
            .ok_or_else(|| "expected f32, f16 or bf16".into())
    }
}

/// How a product with quantized weights, or with chosen experts, is written. Both forms multiply by the same values.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuantizedProducts {
    /// The matrix is dequantized or copied whole, for a `dot_general`. Every back end has good kernels for that.
    Whole,
    /// Each weight is dequantized or looked up as it is used. That is fast only with kernels that are tuned for it.
    Fused,
}

/// Sees every [tap](Scope::tap) of a trace, and may record its value or replace it.
pub trait Hook: Send + Sync {
    /// Returns the value that the rest of the graph is to use for the tap called `name`.
    fn visit(&self, scope: &Scope, name: &str, value: Tensor) -> Tensor;
}

/// How to emit a graph.
#[derive(Clone)]
pub struct Options {
    /// Its static sizes.
    pub sizes: Sizes,
    /// The type of its matmul inputs.
    pub precision: Precision,
    /// What its weights are read onto, and so what its activations are rounded to.
    pub carrier: Carrier,
    /// How its multiply-adds round, on a narrow carrier.
    pub multiply_add: MultiplyAdd,
    /// Whether hooks see the parts of quantized weights too. Other taps have a row for each token.
    pub weight_taps: bool,
    /// Whether it returns only what the hooks record, and so computes and loads nothing else.
    pub taps_only: bool,
    /// Applied to each tap, in order. With none, taps leave no trace but a comment.
    pub hooks: Vec<Arc<dyn Hook>>,
}

impl Options {
    /// An untapped f32 graph of these sizes.
    pub fn new(sizes: Sizes) -> Self {
        Self {
            sizes,
            precision: Precision::F32,
            carrier: Carrier::F32,
            multiply_add: MultiplyAdd::default(),
            weight_taps: false,
            taps_only: false,
            hooks: Vec::new(),
        }
    }
}
