//! The flags of `suite`.

use std::path::PathBuf;

use clap::Args;
use plumbline::Shard;

use super::{Outputs, up_to};

/// Slurm refuses a larger array, unless the site has raised its limit.
const MOST_TASKS: usize = 1000;

/// The arguments of `suite`.
#[derive(Args)]
pub(crate) struct SuiteFlags {
    /// A TOML file with a table for each validation, whose keys are `checkpoint` and the flags of `validate`
    pub file: PathBuf,
    /// The folder for the reports. A run that was killed goes on from what is there
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Run only shard I of N, counting from 1. `report` merges the shards
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    #[command(flatten, next_help_heading = "Slurm")]
    pub slurm: SlurmFlags,
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

/// Whether and how a suite is submitted to Slurm.
#[derive(Args)]
pub(crate) struct SlurmFlags {
    /// Submit the validations as an array job, and wait for it
    #[arg(long)]
    pub slurm: bool,
    /// An option for sbatch, such as --sbatch=--time=30 (repeatable)
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true, value_parser = option, requires = "slurm")]
    pub sbatch: Vec<String>,
    /// The same, only for the validations that need a GPU, such as --sbatch-gpu=--partition=gpu
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true, value_parser = option, requires = "slurm")]
    pub sbatch_gpu: Vec<String>,
    /// The most tasks in an array. If there are more validations, a task runs several
    #[arg(long, value_name = "N", default_value_t = MOST_TASKS, value_parser = up_to(Shard::MOST), requires = "slurm")]
    pub slurm_tasks: usize,
}

/// The arguments of `suite-task`, which only Plumbline's own Slurm jobs call.
#[derive(Args)]
pub(crate) struct SuiteTask {
    /// What the array job is to run.
    pub order: PathBuf,
    /// Which of its tasks this is, from 1.
    pub index: usize,
}

/// `sbatch` would take any other word for the script to run.
fn option(text: &str) -> Result<String, String> {
    if !text.starts_with('-') {
        return Err("expected an option with its value in one word, such as --partition=short".into());
    }
    Ok(text.to_owned())
}
