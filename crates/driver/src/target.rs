//! Where modules run, and how they are compiled for it.

use std::process::Command;
use std::sync::Arc;

use plumbline::Result;

use crate::{Backend, Guard, Tool};

/// A device, and the compiler's flags for it. The optimisation level is left at the default: at O3,
/// results depend on the batch size.
#[derive(Clone)]
pub struct Target {
    /// The kind of device.
    pub backend: Backend,
    /// IREE's name for the device.
    pub device: String,
    /// The compiler's flags.
    pub flags: Vec<String>,
    /// What every child that uses the device is started through, if it is shared.
    pub guard: Option<Arc<dyn Guard>>,
}

impl Target {
    /// This machine's CPU, through `local-task` or `local-sync`.
    pub fn cpu(device: &str) -> Self {
        let flags = [
            "--iree-hal-target-device=local",
            "--iree-hal-local-target-device-backends=llvm-cpu",
            "--iree-llvmcpu-target-cpu=host",
        ];
        Self::new(Backend::Cpu, device, &flags)
    }

    /// The first visible GPU, with modules for this compute capability, such as 80 for sm_80.
    pub fn cuda(capability: u32) -> Self {
        Self::new(
            Backend::Cuda,
            "cuda",
            &["--iree-hal-target-device=cuda", &format!("--iree-cuda-target=sm_{capability}")],
        )
    }

    fn new(backend: Backend, device: &str, flags: &[&str]) -> Self {
        let flags = ["--iree-input-type=stablehlo"].iter().chain(flags).map(ToString::to_string).collect();
        Self { backend, device: device.to_owned(), flags, guard: None }
    }

    /// What it takes to compile for it and run on it.
    pub fn tools(&self) -> Vec<Tool> {
        vec![Tool::Compiler(self.backend), Tool::Runner(self.backend)]
    }

    /// Has `run` run `child`, which needs `bytes` on the device, under the guard if there is one.
    pub(crate) fn start(
        &self,
        child: &mut Command,
        bytes: u64,
        mut run: impl FnMut(&mut Command) -> Result<()>,
    ) -> Result<()> {
        match &self.guard {
            Some(guard) => guard.hold(child, bytes, &mut run),
            None => run(child),
        }
    }
}
