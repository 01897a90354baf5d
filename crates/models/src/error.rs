//! The one error of this crate.

/// A config or a set of tensors that no graph can be emitted for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    /// The key or tensor at fault, and what is wrong with it.
    pub cause: String,
    /// The next step.
    pub hint: String,
}

/// The result of reading a config or emitting a graph.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// A config that contradicts itself.
    pub fn invalid(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), hint: "correct it, or fetch the model's own config.json again".into() }
    }

    /// A valid setting that is not implemented.
    pub fn unsupported(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), hint: "see docs/families.md for what is supported".into() }
    }

    /// Tensors that do not fit their config.
    #[doc(hidden)]
    pub fn mismatched(cause: String) -> Self {
        Self { cause, hint: "check that the config and the weights belong to the same model".into() }
    }
}
