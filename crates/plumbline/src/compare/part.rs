//! What each check of a comparison is given, and what it yields.

use crate::Subject;
use crate::locate::StageError;
use crate::outcome::{Cause, Check};
use crate::report::{Gate, GateName};

/// The gate that people are shown as `settings`. JSON has the names that a validation's gates have.
pub const SETTINGS: GateName = GateName::Structural;
/// The same for `tensors`.
pub const TENSORS: GateName = GateName::Stages;
/// The same for `cost`.
pub const COST: GateName = GateName::Logits;

/// The two checkpoints.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    /// The one under test.
    pub converted: &'a Subject,
    /// The one that it was made from.
    pub source: &'a Subject,
}

/// What one check found.
#[derive(Clone, Debug)]
pub struct Part {
    /// It alone decides the verdict, so it must fail if a row of `checks` does.
    pub(crate) gate: Gate,
    pub(crate) checks: Vec<Check>,
    /// The likeliest first. They lead the report.
    pub(crate) causes: Vec<Cause>,
    pub(crate) first_divergence: Option<StageError>,
    /// The lines that are shown under the name of `first_divergence`.
    pub(crate) diagnosis: Vec<String>,
    pub(crate) stage_errors: Vec<StageError>,
    /// What the check could not look at.
    pub(crate) not_exercised: Vec<String>,
    /// What the verdict's own line must say of that.
    pub(crate) scope: Option<String>,
}

/// A part that has only its gate.
impl From<Gate> for Part {
    fn from(gate: Gate) -> Self {
        Self {
            gate,
            checks: Vec::new(),
            causes: Vec::new(),
            first_divergence: None,
            diagnosis: Vec::new(),
            stage_errors: Vec::new(),
            not_exercised: Vec::new(),
            scope: None,
        }
    }
}
