//! What the oracle's task `compare.tensors` answers.

use serde::Deserialize;

use crate::report::{null_as_infinity, null_as_nan};

/// Every tensor of a conversion, measured against its source's.
#[derive(Clone, Debug, Deserialize)]
pub struct Measured {
    /// In the model's order. Each matrix of each expert is one.
    pub(crate) tensors: Vec<Tensor>,
    pub(crate) misfits: Vec<Misfit>,
    pub(crate) outputs: Vec<Output>,
    /// Why the outputs could not be measured.
    pub(crate) trouble: Option<String>,
    pub(crate) padded: Vec<Padded>,
    /// The converted checkpoint's tensors that have no part in the logits of text.
    pub(crate) unused: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Tensor {
    pub name: String,
    pub layer: Option<usize>,
    pub format: String,
    pub values: u64,
    /// The root mean square of its difference from the source's, as a share of the source's.
    #[serde(deserialize_with = "null_as_infinity")]
    pub error: f64,
    /// The same for plain rounding.
    #[serde(deserialize_with = "null_as_nan")]
    pub explained: f64,
    pub tests: Vec<Reading>,
    /// Whether it was allowed what a calibrated method does. Its layer's output must then hold.
    pub calibrated: bool,
    pub rescaled: bool,
    /// The value that is furthest off, if it fails.
    pub sample: Option<Sample>,
    pub flaw: Option<Flaw>,
}

/// One test of a tensor, where it is worst.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Reading {
    pub test: Test,
    /// In units of what plain rounding explains.
    #[serde(deserialize_with = "null_as_infinity")]
    pub ratio: f64,
    pub margin: f64,
    pub row: Option<usize>,
    pub column: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Test {
    Value,
    Whole,
    Row,
    Column,
    Group,
    Scale,
    RowScale,
    ColumnScale,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Sample {
    pub row: usize,
    pub column: usize,
    #[serde(deserialize_with = "null_as_nan")]
    pub expected: f32,
    #[serde(deserialize_with = "null_as_nan")]
    pub actual: f32,
}

/// What is wrong with a tensor, and the part of it that this is confined to.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Flaw {
    #[serde(flatten)]
    pub kind: Kind,
    pub rows: Option<Lines>,
    pub columns: Option<Lines>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Kind {
    /// Each head's halves are interleaved, or else have had the inverse of that done to them.
    Pairing {
        head_size: usize,
        interleaved: bool,
    },
    /// For one, row `index` is the source's row `origin`.
    RowsPermuted {
        index: usize,
        origin: usize,
    },
    ColumnsPermuted {
        index: usize,
        origin: usize,
    },
    ValuesPermuted,
    HalvesSwapped,
    Transposed,
    Copy {
        of: String,
    },
    /// Two that are copies of each other. The oracle looks at one tensor at a time, and never says this.
    Swapped {
        with: String,
    },
    Scale {
        factor: f64,
    },
    Offset {
        offset: f64,
    },
    /// Its rows or columns have scales that no neighbour undoes.
    Rescaled,
    Zeros,
    Constant {
        value: f64,
    },
    Initial {
        spread: f64,
    },
    Unrelated,
    NotFinite,
    TooFar,
}

/// Some of a tensor's rows or columns.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Lines {
    pub count: usize,
    pub of: usize,
    /// The first and the last of each of the first few runs.
    pub spans: Vec<[usize; 2]>,
}

/// A tensor that has no counterpart of the same shape.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Misfit {
    pub kind: MisfitKind,
    pub name: String,
    pub layer: Option<usize>,
    pub shape: Vec<usize>,
    pub expected: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MisfitKind {
    Missing,
    Extra,
    Misshapen,
}

/// What a calibrated layer, or a block in it, gives on the source's own input.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Output {
    pub name: String,
    /// None for the tensors outside every layer, which are judged by the logits.
    pub layer: Option<usize>,
    /// Relative, and the median over tokens.
    #[serde(deserialize_with = "null_as_infinity")]
    pub error: f64,
    /// The same for plain rounding of the source's layer.
    #[serde(deserialize_with = "null_as_nan")]
    pub explained: f64,
    pub margin: f64,
    pub tokens: usize,
}

/// A table of tokens whose sides differ in rows that no token has.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Padded {
    pub name: String,
    pub converted: usize,
    pub source: usize,
}

impl Reading {
    /// The share of its margin that it takes.
    pub fn used(&self) -> f64 {
        self.ratio / self.margin
    }
}

impl Tensor {
    pub fn worst(&self) -> Option<&Reading> {
        self.tests.iter().max_by(|left, right| left.used().total_cmp(&right.used()))
    }

    /// One that was put to no test does not pass.
    pub fn used(&self) -> f64 {
        self.worst().map_or(f64::INFINITY, Reading::used)
    }

    pub fn passes(&self) -> bool {
        self.used() <= 1.0
    }
}

impl Output {
    pub fn ratio(&self) -> f64 {
        self.error / self.explained
    }

    pub fn passes(&self) -> bool {
        self.ratio() <= self.margin
    }
}
