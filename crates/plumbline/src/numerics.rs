//! What an honest engine rounds, and where.

use std::fmt;

use models::Precision;
use serde::{Deserialize, Serialize};

/// How an engine rounds. This one value decides what the oracle emulates, the bounds, and what a report says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numerics {
    /// The type of both inputs of every matrix product.
    matmul_inputs: Precision,
    /// The type that activations are kept in between operators.
    activations: Precision,
}

impl Numerics {
    /// Only matmul inputs are rounded to `precision`, as in Plumbline's own graphs.
    pub fn matmul_inputs(precision: Precision) -> Self {
        Self { matmul_inputs: precision, activations: Precision::F32 }
    }

    /// Activations are rounded to it too, as in most engines.
    pub fn throughout(precision: Precision) -> Self {
        Self { matmul_inputs: precision, activations: precision }
    }

    /// From the two fields that jobs, plans and oracle files store.
    pub(crate) fn from_fields(precision: Precision, narrow_activations: bool) -> Self {
        if narrow_activations { Self::throughout(precision) } else { Self::matmul_inputs(precision) }
    }

    /// The narrowest type in use.
    pub fn precision(self) -> Precision {
        self.matmul_inputs
    }

    /// Whether nothing is narrower than f32.
    pub fn is_f32(self) -> bool {
        self == Self::default()
    }

    /// Whether activations are narrower than f32.
    pub fn narrows_activations(self) -> bool {
        self.activations != Precision::F32
    }
}

impl fmt::Display for Numerics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let precision = self.precision();
        if self.is_f32() {
            write!(f, "{precision}")
        } else if self.narrows_activations() {
            write!(f, "{precision} matmul inputs and activations")
        } else {
            write!(f, "{precision} matmul inputs")
        }
    }
}
