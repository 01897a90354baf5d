//! What judging stages takes, whatever their rule: the probe's contracts, or the relative bound that
//! finds the first bad stage.
//!
//! A stage's two sides are looked up with [`recorded`] and made into a [`Pair`], which is all that a rule
//! measures. What cannot be paired is a [`Flaw`]. Every outcome goes into a [`Tally`], which passes only if
//! each stage in it was measured and held.

use std::fmt;

use protocol::{Matrix, Tensors};

use crate::count;
use crate::report::Status;

/// The most stages that one line names.
const MAX_NAMED: usize = 6;

/// Whose value it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Reference,
    Candidate,
}

/// Why a stage cannot be measured.
#[derive(Debug)]
pub(crate) enum Flaw {
    /// A side has no value for this tap.
    Missing(Side, String),
    /// A value has the wrong shape, or something else that the rule needs is of no use. The text says what.
    Unusable(String),
}

impl Flaw {
    /// A stage that the candidate left out is skipped. Any other flaw is an error.
    pub fn status(&self) -> Status {
        match self {
            Self::Missing(Side::Candidate, _) => Status::Skip,
            _ => Status::Error,
        }
    }
}

/// One side's value at a tap.
pub(crate) fn recorded<'a>(side: Side, tensors: &'a Tensors, tap: &str) -> Result<&'a Matrix, Flaw> {
    tensors.get(tap).ok_or_else(|| Flaw::Missing(side, tap.to_owned()))
}

/// The two sides of one stage. They have the same number of values, and at least one.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub reference: &'a [f32],
    pub candidate: &'a [f32],
}

impl<'a> Pair<'a> {
    /// Pairs two results, which must each have `expected` values.
    pub fn of_values(reference: &'a [f32], candidate: &'a [f32], expected: usize) -> Result<Self, Flaw> {
        if expected == 0 || reference.len() != expected || candidate.len() != expected {
            return Err(Flaw::Unusable(format!(
                "the reference has {} values and the candidate {}, of {expected}",
                reference.len(),
                candidate.len()
            )));
        }
        Ok(Self { reference, candidate })
    }

    /// Pairs two results whose rows mean something, so that their widths must agree too.
    pub fn of_rows(reference: &'a Matrix, candidate: &'a Matrix) -> Result<Self, Flaw> {
        if reference.height() != candidate.height() || reference.width() != candidate.width() {
            return Err(Flaw::Unusable(format!(
                "the oracle has {} of {} and the candidate {} of {}",
                count(reference.height(), "row"),
                reference.width(),
                count(candidate.height(), "row"),
                candidate.width()
            )));
        }
        Self::of_values(reference.values(), candidate.values(), reference.values().len())
    }

    /// The side and the index of a value that is not finite, which no rule admits. The reference is
    /// searched first, since the candidate cannot be blamed where that has one.
    pub fn first_not_finite(self) -> Option<(Side, usize)> {
        if let Some(index) = first_not_finite(self.reference) {
            return Some((Side::Reference, index));
        }
        Some((Side::Candidate, first_not_finite(self.candidate)?))
    }
}

/// The index of the first value that is infinite or not a number.
pub(crate) fn first_not_finite(values: &[f32]) -> Option<usize> {
    // A whole weight may be searched, and a loop without an early exit vectorises.
    let all_finite = values.iter().fold(true, |all, value| all & value.is_finite());
    if all_finite { None } else { values.iter().position(|value| !value.is_finite()) }
}

/// The stages of one run, by how each ended.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub held: usize,
    pub failed: Vec<String>,
    pub unjudged: Vec<String>,
    /// Those that the candidate was asked for, and left out.
    pub unrecorded: Vec<String>,
}

impl Tally {
    pub fn add(&mut self, name: &str, status: Status) {
        match status {
            Status::Pass => self.held += 1,
            Status::Fail => self.failed.push(name.to_owned()),
            Status::Error => self.unjudged.push(name.to_owned()),
            Status::Skip => self.unrecorded.push(name.to_owned()),
        }
    }

    /// How many stages there are, but for those that the candidate left out.
    pub fn recorded(&self) -> usize {
        self.held + self.failed.len() + self.unjudged.len()
    }

    /// A failure stands whatever else is amiss. A pass needs every stage, and at least one.
    pub fn status(&self) -> Status {
        if !self.failed.is_empty() {
            Status::Fail
        } else if self.held > 0 && self.unjudged.is_empty() && self.unrecorded.is_empty() {
            Status::Pass
        } else {
            Status::Error
        }
    }

    /// A line that names what the candidate left out, if it left out anything.
    pub fn unrecorded_line(&self) -> Option<String> {
        if self.unrecorded.is_empty() {
            return None;
        }
        let stages = count(self.unrecorded.len(), "stage");
        Some(format!("the candidate did not record {stages}: {}", abridged(&self.unrecorded).join(", ")))
    }
}

/// The first few of these names or lines, and how many more there are.
pub(crate) fn abridged(items: &[String]) -> Vec<String> {
    let mut shown: Vec<String> = items.iter().take(MAX_NAMED).cloned().collect();
    if items.len() > MAX_NAMED {
        shown.push(format!("and {} more", items.len() - MAX_NAMED));
    }
    shown
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reference => "reference",
            Self::Candidate => "candidate",
        })
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(side, tap) => write!(f, "the {side} recorded no `{tap}`"),
            Self::Unusable(why) => f.write_str(why),
        }
    }
}
