//! Refuses work that cannot fit in this machine's memory, before any of it is allocated.

use std::path::Path;

use plumbline::plan::Plan;
use plumbline::{Result, Subject};

/// Refuses a plan that needs more than the memory there is.
pub fn check_plan(subject: &Subject, plan: &Plan) -> Result<()> {
    driver::capacity::check_plan(subject, plan)
}

/// Refuses a checkpoint that is larger than the memory there is. Nothing but the shards' headers is read.
pub fn check_weights(path: &Path) -> Result<()> {
    driver::capacity::check_weights(path)
}
