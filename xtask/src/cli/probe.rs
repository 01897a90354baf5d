//! The flags of `probe`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use plumbline::probe::Layers;

use super::{DeviceFlag, DeviceFlags, Outputs};

/// The arguments of `probe`.
#[derive(Args, Clone)]
pub struct Probe {
    /// The family to probe
    pub family: Probed,
    /// A checkpoint's folder, or a Hugging Face model id [default: $GEMMA3N_MODEL_DIR, or a synthetic
    /// 4-bit one at E2B's widths]
    pub checkpoint: Option<PathBuf>,
    /// Make a checkpoint with random weights from this config.json or test config, quantized by MLX, and
    /// probe that
    #[arg(long, value_name = "CONFIG", conflicts_with = "checkpoint")]
    pub synthetic: Option<PathBuf>,
    /// The seed of the tokens, and of a synthetic checkpoint
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    /// Where MLX runs [default: cuda with --gpu, but cpu for a bundle and with Vulkan]
    #[arg(long, value_name = "DEVICE", value_parser = ["cpu", "cuda"])]
    pub reference_device: Option<String>,

    /// Where and how the candidate runs.
    #[command(flatten, next_help_heading = "Candidate")]
    pub device: DeviceFlags,

    /// Where to write the report.
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

// The flags of `probe` that the public `Probe` has no field for. A doc comment here would replace the verb's help.
#[derive(Args, Default)]
pub(crate) struct NewerProbeFlags {
    #[command(flatten)]
    pub device: DeviceFlag,
    /// The layers to probe after the input stages: numbers and ranges such as 0,4,20-24, `all`, or `kinds` for the
    /// first layer of each kind [default: 0]
    #[arg(long, value_name = "LIST", help_heading = "Stages")]
    pub layers: Option<Layers>,
    /// Compare only the stages that this matches, by name or by module, such as 'layer0_sparse_*' (repeatable) [default: all]
    #[arg(long, value_name = "PATTERN", conflicts_with = "bundle", help_heading = "Stages")]
    pub stage: Vec<String>,
}

/// The families that have a probe.
#[derive(Clone, Copy, ValueEnum)]
pub enum Probed {
    /// Gemma 3n's input stages and layers
    Gemma3n,
}
