//! What a traced graph takes and returns.

use std::sync::Arc;

use hlo::Type;

/// A graph, and how to call it.
#[derive(Clone, Debug)]
pub struct Emitted {
    /// StableHLO with one function, `main`.
    pub text: String,
    /// What `main` takes and returns.
    pub signature: Signature,
}

impl Emitted {
    /// The states whose new values get buffers of their own, and are not written over the old ones.
    #[doc(hidden)]
    pub fn renewed_states(&self) -> impl Iterator<Item = &Argument> {
        let is_overwritten = |state: &Argument| {
            self.text.contains(&format!("%{}: {} {{iree.abi.output", state.name, state.ty))
        };
        let states = self.signature.arguments.iter().filter(|argument| argument.source == Source::State);
        states.filter(move |state| !is_overwritten(state))
    }
}

/// Everything that an engine or a planner needs to know about a graph.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// The arguments of `main`, in order.
    pub arguments: Vec<Argument>,
    /// The results of `main`, in order.
    pub results: Vec<Returned>,
    /// The sequence lengths past which the graph behaves differently.
    pub boundaries: Vec<Boundary>,
}

/// One argument of a graph.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Its name in the text. Graphs of one model give the same name to the same weight, table or state.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Where its value comes from.
    pub source: Source,
}

/// Where an argument's value comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// `[batch, seq]` token ids.
    Tokens,
    /// `[batch]`: the position of each row's first token.
    Start,
    /// `[batch]`: each sequence's length once this pass, all chunks of it, is done. Later positions are padding.
    Extent,
    /// These tensors of the checkpoint, one after another. Quantized ones are their packed words if the
    /// argument is i32, and are dequantized by the loader if it is f32.
    Weight(Vec<String>),
    /// The scales of these quantized tensors.
    Scales(Vec<String>),
    /// Their biases.
    Biases(Vec<String>),
    /// Values made on the host.
    Table(Arc<[f32]>),
    /// Zeros at first, then what the previous call returned. Its first axis is the batch.
    State,
    /// A reference's value for the tap with this name.
    Tap(String),
}

/// One result of a graph.
#[derive(Clone, Debug, PartialEq)]
pub enum Returned {
    /// `[batch, seq, vocabulary]`.
    Logits,
    /// The next value of the state argument with this name.
    State(String),
    /// The value of the tap with this name, and its shape.
    Tap(String, Vec<usize>),
}

/// A sequence length past which a model behaves differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Boundary {
    /// What changes there.
    pub kind: BoundaryKind,
    /// The longest sequence that is not affected.
    pub length: usize,
}

/// What changes at a [`Boundary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoundaryKind {
    /// Attention stops seeing the oldest keys.
    Window,
    /// RoPE changes its frequencies.
    RopeSwitch,
}

impl BoundaryKind {
    /// The key of the text model's config that sets the boundary's length.
    pub fn config_key(self) -> &'static str {
        match self {
            Self::Window => "sliding_window",
            Self::RopeSwitch => "original_max_position_embeddings",
        }
    }
}
