//! `report`: renders a saved report again, with the exit status of the run that made it.

use plumbline::{Outcome, Result};

use super::reporting::Delivery;
use crate::cli::SavedReport;

pub fn run(arguments: &SavedReport) -> Result<u8> {
    // It is read first, since one of the outputs may be the same file.
    let outcome = Outcome::read(&arguments.file)?;
    Ok(Delivery::to(&arguments.outputs).finish(outcome))
}
