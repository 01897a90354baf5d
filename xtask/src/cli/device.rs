//! The flags that say where the candidate runs, and those of the verbs that share a GPU.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::{Args, Subcommand};
use plumbline::validation::Candidate;

use super::{EngineFlags, Outputs};
use crate::gpu::Api;

/// A device, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Device {
    /// The CPU, through the IREE driver of this name.
    Cpu(String),
    /// The visible GPU with this number.
    Cuda(usize),
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu(name) => f.write_str(name),
            Self::Cuda(ordinal) => write!(f, "cuda:{ordinal}"),
        }
    }
}

/// Where and how the candidate runs.
#[derive(Args, Clone)]
pub struct DeviceFlags {
    /// Whose engine it is.
    #[command(flatten)]
    pub engine: EngineFlags,
    /// local-task (the CPU), local-sync (one CPU thread), cuda, cuda:N, vulkan, vulkan:N or, for --engine mlx on a Mac, metal
    /// [default: $MLXCEL_XLA_DEVICE, or else local-task]
    #[arg(long)]
    pub device: Option<Device>,
    /// Run on a CUDA GPU, under its lock
    #[arg(long)]
    pub gpu: bool,
    /// Compile for this GPU, such as sm_121, instead of the one that is found; implies --gpu
    #[arg(long, value_name = "SM", value_parser = capability)]
    pub cuda_target: Option<u32>,
    /// A further flag for iree-compile (repeatable)
    #[arg(long, value_name = "FLAG", allow_hyphen_values = true)]
    pub compile_flag: Vec<String>,
    /// How to share the GPU.
    #[command(flatten)]
    pub lock: LockFlags,
    /// Prepare the run in this new folder and stop; `DIR/plumbline run DIR` finishes it on a similar machine
    #[arg(long, value_name = "DIR")]
    pub bundle: Option<PathBuf>,
    /// Name the checkpoint in the bundle by its path, instead of copying it in
    #[arg(long, requires = "bundle")]
    pub weights_by_path: bool,
}

/// How to share a GPU.
#[derive(Args, Clone)]
pub struct LockFlags {
    /// What those who wait for the GPU are told about this run
    #[arg(long, default_value_t = Candidate::default().tag)]
    pub tag: String,
    /// Give up on the GPU lock after this long, with status 75
    #[arg(long, value_name = "SECS", default_value_t = Candidate::default().wait)]
    pub wait: u64,
    /// Stop the compiler after this long on one graph, and an engine after this long on one job if it
    /// is on the GPU or named by --engine
    #[arg(long, value_name = "SECS", default_value_t = Candidate::default().time_limit)]
    pub time_limit: u64,
}

/// The actions of `gpu-lock`.
#[derive(Subcommand)]
pub enum GpuLock {
    /// Run a command while holding the lock, and exit with its status
    Run {
        /// What those who wait are told about this run
        #[arg(long)]
        tag: String,
        /// Give up after this long, with status 75 [default: never]
        #[arg(long, value_name = "SECS")]
        wait: Option<u64>,
        /// The GPU to lock, as cuda:N or vulkan:N [default: the first that is visible]
        #[arg(long, value_parser = ordinal)]
        device: Option<usize>,
        /// The command and its arguments
        #[arg(last = true, required = true)]
        command: Vec<OsString>,
    },
    /// Show who holds each lock
    Status,
}

/// The arguments of `on-gpu`, which only Plumbline itself calls.
#[derive(Args)]
pub struct OnGpu {
    /// A file to make at once.
    #[arg(long)]
    pub started: PathBuf,
    /// The GPU that is locked.
    #[arg(long)]
    pub uuid: String,
    /// The bytes that must be free on it.
    #[arg(long)]
    pub needs: u64,
    /// In seconds.
    #[arg(long)]
    pub time_limit: u64,
    /// The child.
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

// The flags of `on-gpu` that the public `OnGpu` has no field for. A doc comment here would replace the verb's help.
#[derive(Args)]
pub(crate) struct NewerOnGpuFlags {
    /// How the child reaches the GPU.
    #[arg(long, default_value = "cuda")]
    pub api: Api,
}

/// The arguments of `run`.
#[derive(Args)]
pub struct RunBundle {
    /// The folder that --bundle made
    pub bundle: PathBuf,
    /// Where the checkpoint is on this machine, if the bundle only names it
    #[arg(long, value_name = "DIR")]
    pub weights: Option<PathBuf>,
    /// Another device of the kind that the bundle was made for
    #[arg(long)]
    pub device: Option<Device>,
    /// How to share the GPU.
    #[command(flatten)]
    pub lock: LockFlags,
    /// Where to write the report.
    #[command(flatten, next_help_heading = "Reports")]
    pub outputs: Outputs,
}

/// The arguments of `setup`.
#[derive(Args)]
pub struct Setup {
    /// Also what a CUDA run needs; that takes no GPU or toolkit
    #[arg(long)]
    pub cuda: bool,
    /// Print where the tools are, as `export` lines for a shell's `eval`
    #[arg(long)]
    pub env: bool,
    /// Print the value of one of those variables
    #[arg(long, value_name = "VAR", conflicts_with = "env")]
    pub env_print: Option<String>,
}

impl DeviceFlags {
    /// All of them but those of a bundle.
    pub(crate) fn candidate(&self) -> Candidate {
        let mut candidate = Candidate::default();
        candidate.engine = self.engine.engine.engine();
        candidate.engine_model = self.engine.engine_model.clone();
        candidate.device = self.device.as_ref().map(Device::to_string);
        candidate.gpu = self.gpu;
        candidate.cuda_target = self.cuda_target;
        candidate.compile_flags = self.compile_flag.clone();
        candidate.tag = self.lock.tag.clone();
        candidate.wait = self.lock.wait;
        candidate.time_limit = self.lock.time_limit;
        candidate
    }

    /// The folder of the bundle that they ask for, and whether it only names the weights.
    pub(crate) fn bundle(&self) -> Option<(&Path, bool)> {
        self.bundle.as_deref().map(|folder| (folder, self.weights_by_path))
    }
}

impl FromStr for Device {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "local-task" | "local-sync" => Ok(Self::Cpu(name.into())),
            _ => ordinal(name)
                .map(Self::Cuda)
                .map_err(|_| "expected local-task, local-sync, cuda or cuda:N".into()),
        }
    }
}

fn ordinal(name: &str) -> Result<usize, String> {
    let number = if name == "cuda" {
        Some(0)
    } else {
        name.strip_prefix("cuda:").and_then(|number| number.parse().ok())
    };
    number.ok_or_else(|| "expected cuda or cuda:N".into())
}

pub(super) fn capability(name: &str) -> Result<u32, String> {
    let number = name.strip_prefix("sm_").and_then(|number| number.trim_end_matches(['a', 'f']).parse().ok());
    number.ok_or_else(|| "expected a target such as sm_80".into())
}
