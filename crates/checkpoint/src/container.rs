//! What a checkpoint's files must answer, whichever kind of file they are.

use std::fmt::Debug;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use serde_json::{Map, Value};

use crate::{Error, Weight};

/// The files that hold a model. Names and layouts are transformers', whatever the files' own are.
pub(crate) trait Container: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// The files of the weights, mapped.
    fn files(&self) -> &[(PathBuf, Mmap)];

    /// The name of each weight, in order. Scales and the like are parts of a weight, and are not listed.
    fn names(&self) -> Vec<&str>;

    /// The weight with this name. None of its values is read yet.
    fn weight(&self, name: &str) -> Result<Weight<'_>, Error>;

    /// Whether this is a bias of zeros that the format's writers store even for a layer that has none.
    fn is_filler(&self, _name: &str) -> bool {
        false
    }

    /// The file that holds the stored tensor with this name, or this weight's codes, and its bytes there.
    fn location(&self, name: &str) -> Result<(&Path, Range<usize>), Error>;

    /// Each stored tensor's name, type and shape.
    fn layout(&self) -> Value;

    /// The text of one of the [`COMPANIONS`](crate::COMPANIONS), if the model has what it would hold.
    fn companion(&self, name: &str) -> Result<Option<String>, Error>;

    /// A tokenizer that it holds in a form of its own, and could not make companions of.
    fn unread_tokenizer(&self) -> Result<Option<UnreadTokenizer>, Error> {
        Ok(None)
    }

    /// What the format has an engine round the inputs of its products to.
    fn rounded_inputs(&self) -> Option<RoundedInputs>;
}

/// What a format has an engine round the inputs of products with its quantized weights to.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundedInputs {
    /// e4m3.
    Fp8,
    /// 8-bit integers.
    Int8,
    /// e2m1, with a scale for each few values.
    Fp4,
    /// What suits each weight's type. That is the way of ggml's engines, and the file does not ask for it.
    Ggml,
}

/// What a file states of a tokenizer that cannot be run.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct UnreadTokenizer {
    /// The reason, as a clause.
    pub why: String,
    /// Whether no engine could use it either.
    pub is_broken: bool,
    /// Its tokens, by their ids.
    pub tokens: Vec<String>,
    /// `add_bos_token`, `bos_token_id` and `chat_template`. Each is null if it is not stated.
    pub config: Map<String, Value>,
}
