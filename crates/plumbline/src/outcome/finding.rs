//! One thing that a numeric gate saw, and where.

use protocol::Reading;
use serde::{Deserialize, Serialize};

use crate::report::{GateName, null_as_infinity, null_as_nan};

/// One thing that a numeric gate saw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The gate.
    pub gate: GateName,
    /// The case, the request of the stream, `passages`, or the request, text or chat of a check.
    pub sequence: String,
    /// Which of the candidate's runs of it.
    pub run: Role,
    /// The position of the last token that had been fed.
    pub position: usize,
    /// The step that picks there; `None` within the prompt.
    pub step: Option<usize>,
    /// What it was.
    #[serde(flatten)]
    pub what: Observation,
}

/// How the candidate ran a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// A case, on its own picks.
    Free,
    /// A case, fed the oracle's tokens, or the passages.
    Fed,
    /// A request of the stream, by itself.
    Alone,
    /// A request of the stream, in the batch.
    Batched,
    /// As a part of a [`Check`](super::Check).
    Check,
}

/// The kinds of [`Finding`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Observation {
    /// The candidate picked another token than the oracle, from the same prefix.
    #[non_exhaustive]
    OtherToken {
        /// The oracle's token.
        expected: u32,
        /// The candidate's.
        actual: u32,
        /// By how much the oracle's logits prefer its own.
        margin: Option<f32>,
        /// The bound on a logit's error there.
        bound: Option<f32>,
        /// Whether the margin is under the bound.
        tie: bool,
    },
    /// A server that takes only text picked a token that has none, where the oracle's has.
    #[non_exhaustive]
    HiddenPick {
        /// The oracle's token.
        expected: u32,
    },
    /// The candidate picked a token that its own scores do not rank first.
    #[non_exhaustive]
    NotTheLargest {
        /// Its pick.
        picked: u32,
        /// The token that they do rank first.
        largest: u32,
    },
    /// A logit differs from the oracle's.
    #[non_exhaustive]
    LogitError {
        /// By how much.
        #[serde(deserialize_with = "null_as_infinity")]
        error: f32,
        /// The largest error that passes.
        #[serde(deserialize_with = "null_as_nan")]
        bound: f32,
        /// The oracle's own noise there.
        #[serde(deserialize_with = "null_as_nan")]
        noise: f32,
    },
    /// A mixture's errors are large more often than an honest engine's.
    #[non_exhaustive]
    TooOftenLarge {
        /// The share of the positions that have an error of `error` or more.
        share: f32,
        /// That error.
        #[serde(deserialize_with = "null_as_infinity")]
        error: f32,
        /// The largest such error that passes.
        bound: f32,
    },
    /// A mixture's errors are large at more positions in a row than an honest engine's.
    #[non_exhaustive]
    LargeInARow {
        /// So many, from this one on, have an error of `error` or more.
        positions: usize,
        /// That error.
        error: f32,
        /// The largest such error that passes.
        bound: f32,
    },
    /// The passages' errors are larger over all than an emulated engine's.
    #[non_exhaustive]
    LargerThanNoise {
        /// The share of the positions whose error, as a root mean square, is `error` or more.
        share: f32,
        /// That error.
        error: f32,
        /// The largest such error that passes.
        bound: f32,
    },
    /// The passages' errors follow the fingerprint of a known fault, which rounding errors do not.
    #[non_exhaustive]
    HasDirection {
        /// By how much, as a share of the noise.
        size: f32,
        /// The same in standard errors.
        #[serde(deserialize_with = "null_as_infinity")]
        score: f32,
    },
    /// The candidate reports an expert that is neither the oracle's choice nor tied with it.
    WrongExperts,
    /// The batched run picked another token than the single one.
    #[non_exhaustive]
    OtherTokenInBatch {
        /// The single run's token.
        alone: u32,
        /// The batched run's.
        batched: u32,
    },
    /// A logit of the batched run differs from the single run's.
    #[non_exhaustive]
    OtherLogitsInBatch {
        /// By how much.
        error: f32,
        /// The largest error that passes.
        bound: f32,
    },
    /// A logit of the batched run, of the single one or of a passage is not finite.
    NotFinite,
    /// A request went on after EOS, or after its budget.
    WentOn,
    /// A request ended before either.
    #[non_exhaustive]
    EndedEarly {
        /// Its budget of tokens.
        budget: usize,
    },
    /// The engine makes another prompt of a text or a chat. The finding's position is where the two part.
    #[non_exhaustive]
    OtherPrompt {
        /// The right one, in the form that the engine gave its own.
        expected: Reading,
        /// The engine's.
        actual: Reading,
    },
    /// The engine does not end a generation at one of the checkpoint's EOS tokens.
    #[non_exhaustive]
    DidNotStop {
        /// That token.
        token: u32,
    },
    /// The run could be neither passed nor failed.
    #[non_exhaustive]
    Unchecked {
        /// For want of this.
        #[serde(rename = "lacks")]
        what: Unchecked,
    },
}

/// What the judge needed to know, and could not find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unchecked {
    /// The oracle's logits along the candidate's own tokens, after a tie.
    OwnTokens,
    /// The oracle's noise.
    Noise,
    /// The oracle's logits with other experts.
    Experts,
    /// Whether an expert that the candidate reports is tied with the oracle's.
    Choices,
    /// Which of many ties in routing the candidate took the other way.
    TooManyTies,
    /// How the errors of more emulated engines are spread.
    Spread,
}
