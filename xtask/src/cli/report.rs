//! The flags of `report`.

use std::path::PathBuf;

use clap::Args;

use super::Outputs;

/// The arguments of `report`.
#[derive(Args)]
pub(crate) struct SavedReport {
    /// A report that --json wrote
    pub file: PathBuf,
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}
