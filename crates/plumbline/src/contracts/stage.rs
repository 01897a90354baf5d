//! The outcome of holding one operator to its contract.

use serde::{Deserialize, Serialize};

use super::Usage;
use crate::report::{Status, null_as_nan};
use crate::stage_judge::{Flaw, Pair};

/// One operator's outcome. In JSON, a figure that is not finite is null.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    /// Its name.
    pub name: String,
    /// How it ended.
    pub status: Status,
    /// The values compared.
    pub elements: usize,
    /// Those whose bits differ from the reference's.
    pub bit_mismatches: usize,
    /// The largest difference from the reference.
    #[serde(deserialize_with = "null_as_nan")]
    pub max_error: f32,
    /// What it was held to, in words.
    pub contract: String,
    /// How near it came to its bound, if it has one.
    pub usage: Option<Usage>,
    /// Why it did not pass, and what was left out.
    pub notes: Vec<String>,
}

impl Stage {
    /// A stage at which nothing was compared, and why.
    pub fn unjudged(name: &str, status: Status, why: String) -> Self {
        Self { status, notes: vec![why], ..Self::of_bits(name, String::new(), &[], &[]) }
    }

    /// A stage that could not be measured. There may be many that are skipped, so those have no notes.
    pub(crate) fn flawed(name: &str, flaw: &Flaw) -> Self {
        match flaw.status() {
            Status::Skip => Self { status: Status::Skip, ..Self::of_bits(name, flaw.to_string(), &[], &[]) },
            status => Self::unjudged(name, status, flaw.to_string()),
        }
    }

    /// It passes if the two sides have the same bits.
    pub(super) fn of_bits(name: &str, contract: String, reference: &[f32], candidate: &[f32]) -> Self {
        let bit_mismatches = mismatches(reference, candidate);
        let errors = reference.iter().zip(candidate).map(|(a, b)| (a - b).abs());
        Self {
            name: name.to_owned(),
            status: if bit_mismatches == 0 { Status::Pass } else { Status::Fail },
            elements: reference.len(),
            bit_mismatches,
            max_error: errors.max_by(f32::total_cmp).unwrap_or(0.0),
            contract,
            usage: None,
            notes: Vec::new(),
        }
    }

    /// It passes, whatever its bits, unless there are `complaints`.
    pub(super) fn within(
        name: &str,
        contract: String,
        pair: Pair,
        usage: Usage,
        complaints: Vec<String>,
    ) -> Self {
        Self {
            status: if complaints.is_empty() { Status::Pass } else { Status::Fail },
            usage: Some(usage),
            notes: complaints,
            ..Self::of_bits(name, contract, pair.reference, pair.candidate)
        }
    }
}

pub(super) fn mismatches(a: &[f32], b: &[f32]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a.to_bits() != b.to_bits()).count()
}
