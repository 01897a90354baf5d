//! The part of a job that tells the IREE engine which modules to call, and with what.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// A compiled model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    /// A safetensors file with every [`Source::Input`].
    pub inputs: PathBuf,
    /// Feeds one sequence a chunk of its prompt.
    pub prefill: Module,
    /// Feeds one sequence one token. Only a request for more than one token needs it.
    pub decode: Option<Module>,
    /// Feeds each slot of a stream one token.
    pub decode_batch: Option<Module>,
    /// Whether the modules run in the host's memory and assume no more than [`ALIGNMENT`](Self::ALIGNMENT),
    /// so that weights need not be copied out of their mapped files.
    #[serde(default)]
    pub weights_in_place: bool,
}

impl Program {
    /// In bytes. By default IREE assumes 64, which tensors in a safetensors file seldom have.
    pub const ALIGNMENT: usize = 4;
}

/// One compiled graph, whose function is `main`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Module {
    /// The `.vmfb` file.
    pub file: PathBuf,
    /// Sequences in one call.
    pub batch: usize,
    /// Tokens of each sequence in one call.
    pub seq: usize,
    /// Positions that its state holds.
    pub context: usize,
    /// Its arguments, in order.
    pub arguments: Vec<Argument>,
    /// Its results, in order.
    pub results: Vec<Returned>,
}

/// One argument of a module.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Argument {
    /// Arguments of different modules that have one name are one weight, input or state.
    pub name: String,
    /// Its element type.
    pub dtype: Dtype,
    /// Its shape.
    pub shape: Vec<usize>,
    /// Where its value comes from.
    pub source: Source,
}

/// An argument's element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dtype {
    /// IEEE single precision.
    F32,
    /// bfloat16.
    Bf16,
    /// IEEE half precision.
    F16,
    /// 32-bit integers.
    I32,
}

impl Dtype {
    /// Bytes in one element.
    pub fn size(self) -> usize {
        match self {
            Self::F32 | Self::I32 => 4,
            Self::Bf16 | Self::F16 => 2,
        }
    }
}

/// Where an argument's value comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The ids being fed.
    Tokens,
    /// The position of each row's first token.
    Start,
    /// Each row's length once the whole prompt, or this step, has been fed.
    Extent,
    /// These tensors of the checkpoint, one after another. Quantized ones are their packed words if the
    /// argument is i32, and are dequantized by the loader if it is f32.
    Weight(Vec<String>),
    /// The scales of these quantized tensors.
    Scales(Vec<String>),
    /// Their biases.
    Biases(Vec<String>),
    /// The tensor of the argument's name in [`Program::inputs`].
    Input,
    /// Zeros at first, then what the previous call returned. Its first axis is the batch.
    State,
    /// The rows of this stage, from [`Stages::replace_from`](crate::Stages::replace_from), for the tokens being fed.
    Stage(String),
}

/// One result of a module.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Returned {
    /// A row of logits for each token fed. A module without them only records the stages of a prompt.
    Logits,
    /// The next value of the state with this name.
    State(String),
    /// A row of this stage for each token fed.
    Stage(String),
}
