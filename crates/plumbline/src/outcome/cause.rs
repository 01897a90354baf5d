//! What is wrong with an engine that fails, and what a run that passes could have seen.

use serde::{Deserialize, Serialize};

use crate::Numerics;
use crate::report::null_as_infinity;
use crate::validation::Effort;

/// A known fault that explains a failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// Its kind, such as `rope.base`. `docs/causes.md` lists them.
    pub id: String,
    /// The layer that it is in, if it is in only one.
    pub layer: Option<usize>,
    /// The same for an attention head of that layer.
    pub head: Option<usize>,
    /// The same for a tensor, by transformers' name for it.
    pub tensor: Option<String>,
    /// Whether the tokens of a prompt are free of it.
    pub only_in_decoding: bool,
    /// The right value, if the fault has a value and there is a right one.
    pub expected: Option<f64>,
    /// The value that the engine behaves as if it had.
    pub estimate: Option<f64>,
    /// The share that it explains of the error that rounding does not, if it is a fault in the logits.
    pub explained: Option<f32>,
    /// What is wrong, in a sentence.
    pub says: String,
    /// What to look at in the engine.
    pub look_at: String,
}

/// Whether a run that passed would have failed with one kind of fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Power {
    /// The kind, as in a [`Cause`].
    pub id: String,
    /// Whether it would have, with a fault at least as large as `trial`.
    pub detectable: bool,
    /// The same, with the reason.
    pub sight: Sight,
    /// The hardest to see of the faults of this kind that were tried, in a sentence.
    pub trial: Option<String>,
    /// How far that moves the logits, as a share of the noise.
    pub size: Option<f32>,
    /// For a fault in a value: about the least change in it that would show, as a share of the right value.
    pub least_change: Option<f64>,
}

/// Why a kind of fault is detectable, or is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sight {
    /// It would have failed the run.
    Seen,
    /// The forms of it that were tried would have, and it has others.
    SeenInSomeForms,
    /// It moves the logits too little.
    TooSmall,
    /// It is in one head or tensor, and some of those move the logits too little.
    DependsOnPlace,
    /// The oracle did not run it. A gross one fails a run all the same.
    NotTried,
}

/// What the test of the error's size and direction measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fingerprints {
    /// The effort that it was made with.
    pub effort: Effort,
    /// The positions that were compared.
    pub positions: usize,
    /// The candidate's typical error, as a share of an emulated engine's. In f32 it is a share of the bound.
    #[serde(deserialize_with = "null_as_infinity")]
    pub size: f32,
    /// The known faults whose fingerprints were looked for.
    pub faults_tested: usize,
    /// Whether single heads, layers and tensors were searched too.
    pub searched_places: bool,
    /// Whether the engine decoded any of the positions. That takes forced tokens.
    pub tested_decoding: bool,
}

/// The candidate's error against one fault's fingerprint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plot {
    /// The fault, in a sentence.
    pub fault: String,
    /// For groups of logits: the mean change that the fault makes, and the mean error.
    pub points: Vec<[f32; 2]>,
}

/// What came of the search for a failure's cause.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub(crate) causes: Vec<Cause>,
    /// None, if the failure left no scores to look at.
    pub(crate) faults_tried: usize,
    /// Other numerics, whose rounding errors are of the size of the candidate's.
    pub(crate) looks_like: Option<Numerics>,
    /// Of the fault that fitted best, whether or not it is a cause.
    pub(crate) plot: Option<Plot>,
    /// Whether most faults were not tried, since each try would have been slow.
    pub(crate) is_too_long: bool,
}

impl Cause {
    pub(crate) fn not_greedy() -> Self {
        Self::plain(
            "sampling.greedy",
            "The engine picks tokens that its own logits do not rank first",
            "the sampler: its temperature, and any penalty or bias that is on by default",
        )
    }

    /// One that has no place, no value and no fingerprint.
    pub(crate) fn plain(id: &str, says: &str, look_at: &str) -> Self {
        Self {
            id: id.into(),
            layer: None,
            head: None,
            tensor: None,
            only_in_decoding: false,
            expected: None,
            estimate: None,
            explained: None,
            says: says.into(),
            look_at: look_at.into(),
        }
    }
}

impl Power {
    pub(crate) fn of(id: &str, sight: Sight) -> Self {
        let detectable = sight == Sight::Seen;
        Self { id: id.into(), detectable, sight, trial: None, size: None, least_change: None }
    }
}
