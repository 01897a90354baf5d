//! What one cell is made of.

use serde_json::{Map, Value};

use crate::plan::Proof;
use crate::{Numerics, Precision};

/// The cell that every other of its family is a change to.
pub(crate) const PLAIN: &str = "plain";

/// One cell, before any engine has run it.
#[derive(Clone, Debug)]
pub struct Design {
    pub family: String,
    /// Its feature's id, and after a slash its variant if it has one.
    pub name: String,
    /// What is special about its checkpoint.
    pub about: String,
    /// The name of the cell that it is a change to. Only the plain one has none.
    pub after: Option<String>,
    /// The names of other cells whose changes it has too.
    pub(super) with: Vec<String>,
    /// What must be detectable for it to pass.
    pub proofs: Vec<Proof>,
    /// How its weights are drawn. Cells that differ only in their configs share them.
    pub recipe: Value,
    pub(super) config: Map<String, Value>,
    pub(super) config_of_weights: Map<String, Value>,
}

impl Design {
    /// Its name among all families' cells.
    pub fn full_name(&self) -> String {
        format!("{}/{}", self.family, self.name)
    }

    /// The names of the cells that must agree with the oracle for this one to be worth running.
    pub(super) fn builds_on(&self) -> impl Iterator<Item = &String> {
        self.after.iter().chain(&self.with)
    }

    /// Its `config.json`, for an engine that rounds so.
    pub fn config(&self, numerics: Numerics) -> Map<String, Value> {
        with_dtype(&self.config, numerics)
    }

    /// The config that its weights are drawn under.
    pub fn config_of_weights(&self, numerics: Numerics) -> Map<String, Value> {
        with_dtype(&self.config_of_weights, numerics)
    }
}

/// An engine that goes by the checkpoint's type then computes in the one that it is held to.
fn with_dtype(config: &Map<String, Value>, numerics: Numerics) -> Map<String, Value> {
    let dtype = match numerics.precision() {
        Precision::F32 => "float32",
        Precision::F16 => "float16",
        Precision::Bf16 => "bfloat16",
    };
    let mut config = config.clone();
    for key in ["dtype", "torch_dtype"] {
        config.insert(key.into(), dtype.into());
    }
    config
}
