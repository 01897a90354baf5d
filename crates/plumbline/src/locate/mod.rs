//! Where a failure comes from: each stage is compared on the oracle's own input.
//!
//! This only explains. A tapped graph may be compiled differently, so no verdict rests on it.

mod bounds;
mod comparison;
pub mod taps;

use models::Precision;
use protocol::{LOGITS, Request, Tensors};
use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::bounds::StageBounds;
#[doc(hidden)]
pub use self::comparison::Comparison;
use self::taps::split;
use crate::report::{CaseReport, null_as_infinity, null_as_nan};

/// Prompts longer than this are rerun only if no shorter case fails: every stage of every token is stored.
const SHORT: usize = 64;

/// One stage, on the oracle's input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StageError {
    /// The module that computed it. A module's input that is wrong in itself is `<path>:in`.
    pub stage: String,
    /// The layer that it is in.
    pub layer: Option<usize>,
    /// The value that was compared.
    pub tap: String,
    /// The value compared before it. The stage is whatever lies between the two.
    pub after: Option<String>,
    /// At the worst position: the largest error, as a share of the largest of the oracle's values there.
    /// It is infinite if a value is not finite, or if the two sides differ in shape.
    #[serde(deserialize_with = "null_as_infinity")]
    pub error: f32,
    /// The largest such share that passes there.
    pub bound: f32,
    /// That position.
    pub position: usize,
    /// The channel of the largest error there.
    pub channel: usize,
    /// The oracle's value in it.
    #[serde(deserialize_with = "null_as_nan")]
    pub expected: f32,
    /// The candidate's.
    #[serde(deserialize_with = "null_as_nan")]
    pub actual: f32,
}

impl StageError {
    /// Whether the error is within the bound.
    pub fn passes(&self) -> bool {
        self.error <= self.bound
    }

    /// The `--stage` pattern that shows it again.
    pub fn pattern(&self) -> String {
        let path = split(&self.stage).0;
        match self.layer.and_then(|layer| Some((path.split_once(&format!(".{layer}"))?.0, layer))) {
            Some((stack, layer)) => format!("{stack}.{layer}.*"),
            None if path == LOGITS => "lm_head".into(),
            None => format!("{path}.*"),
        }
    }

    /// Lines that say where and by how much it is wrong.
    pub fn describe(&self) -> [String; 2] {
        let Self { stage, tap, error, bound, position, channel, expected, actual, .. } = self;
        // A saved report cannot tell NaN from an infinity, and must read the same as this one.
        let [expected, actual] = [expected, actual].map(|value| {
            if value.is_finite() { value.to_string() } else { "a value that is not finite".into() }
        });
        let span = match &self.after {
            Some(after) if split(after).0 != split(tap).0 => format!(", between {after} and {tap}"),
            _ => String::new(),
        };
        [
            format!("{stage}{span}"),
            format!(
                "relative error {error:.1e}, bound {bound:.1e}; at position {position}, channel {channel}: expected {expected}, got {actual}"
            ),
        ]
    }
}

/// The case to rerun, and the request that feeds it the oracle's tokens as far as its first failure.
/// One that fails within its prompt is preferred, since that needs no decode graph.
pub fn request(cases: &[CaseReport], strict: bool) -> Option<(&CaseReport, Request)> {
    let first_bad_step = |case: &CaseReport| {
        let rows = case.rows.iter().filter(|row| row.fails(strict)).map(|row| row.step.unwrap_or(0));
        rows.chain(
            case.divergences
                .iter()
                .filter(|divergence| strict || !divergence.tie)
                .map(|divergence| divergence.step),
        )
        .min()
    };
    let rank = |case: &&CaseReport| {
        let (step, length) = (first_bad_step(case), case.case.prompt_ids.len());
        (step.is_none(), length > SHORT, step.is_some_and(|step| step > 0), length.abs_diff(SHORT))
    };
    let case = cases.iter().min_by_key(rank)?;
    let max_new = first_bad_step(case).unwrap_or(0) + 1;
    Some((case, Request { max_new, ..case.case.forced(&case.ref_token_ids[..max_new]) }))
}

/// Compares each of `taps` that both sides have, in order, and last of all the logits. A stage that is
/// misshapen, or not finite on either side, does not pass.
pub fn compare(
    taps: &[String],
    expected: &Tensors,
    actual: &Tensors,
    request: &Request,
    precision: Precision,
) -> Vec<StageError> {
    Comparison::new(taps, expected, actual, request, precision).stages
}
