//! The flags of `report`.

use std::path::PathBuf;

use clap::Args;

use super::Outputs;

/// The arguments of `report`.
#[derive(Args)]
pub(crate) struct SavedReport {
    /// A report that --json wrote, the --out folder of a suite, or a folder of those. Several are merged
    #[arg(required = true, value_name = "FILE_OR_DIR")]
    pub saved: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}
