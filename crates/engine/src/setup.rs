//! Which model a job wants loaded, and how.

use std::path::{Path, PathBuf};

use protocol::Job;

/// Which model to load, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The checkpoint's folder, or its GGUF file.
    pub checkpoint: PathBuf,
    /// `cpu`, or `cuda` with `--gpu`.
    pub device: String,
    /// The type to load the model in, by `--numerics`: `f32`, `f16` or `bf16`.
    pub precision: String,
}

impl Setup {
    /// The setup of the job that was read from `folder`.
    pub(crate) fn of(job: &Job, folder: &Path) -> Self {
        Self {
            checkpoint: folder.join(&job.checkpoint),
            device: job.device.clone(),
            precision: job.precision.clone(),
        }
    }
}
