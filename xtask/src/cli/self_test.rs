//! The flags that make a self-test, and those that run one.

use std::path::PathBuf;

use clap::Args;
use plumbline::validation::Candidate;

use super::device::capability;
use super::{DeviceFlag, DeviceName};

/// The flags of `test` that have it make a bundle.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub(crate) struct SelfTestFlags {
    /// Prepare a self-test in this new folder and stop; `DIR/plumbline run DIR` runs it on a similar machine
    #[arg(long, value_name = "DIR")]
    pub bundle: Option<PathBuf>,
    /// The device that the self-test is for, as for `validate` [default: local-task]
    #[arg(long, requires = "bundle")]
    device: Option<DeviceName>,
    /// Compile the self-test for this machine's CUDA GPU
    #[arg(long, requires = "bundle")]
    gpu: bool,
    /// Compile the self-test for this GPU, such as sm_80
    #[arg(long, value_name = "SM", value_parser = capability, requires = "bundle")]
    cuda_target: Option<u32>,
    /// A further flag for iree-compile (repeatable)
    #[arg(long, value_name = "FLAG", allow_hyphen_values = true, requires = "bundle")]
    compile_flag: Vec<String>,
    /// Put only these trials in the self-test
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', requires = "bundle")]
    pub only: Vec<String>,
}

/// The flags of `run` that [`RunBundle`](super::RunBundle) has no field for.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub(crate) struct NewerRunFlags {
    #[command(flatten)]
    pub device: DeviceFlag,
    /// Run only these trials of a self-test. In a self-test, the default of --time-limit is 30
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', help_heading = None)]
    pub only: Vec<String>,
}

impl SelfTestFlags {
    pub fn candidate(&self) -> Candidate {
        let mut candidate = Candidate::default();
        candidate.device = self.device.as_ref().map(DeviceName::to_string);
        candidate.gpu = self.gpu;
        candidate.cuda_target = self.cuda_target;
        candidate.compile_flags = self.compile_flag.clone();
        candidate
    }
}
