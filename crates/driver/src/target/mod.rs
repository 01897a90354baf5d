//! Where modules run, and how they are compiled for it.

mod tuning;

use std::process::Command;
use std::sync::Arc;

use models::QuantizedProducts;
use plumbline::Result;
use protocol::Program;

use crate::{Backend, Guard, Tool};

/// For every target. The last three only save time: the input is still verified, though not again after
/// each pass, and the graphs have no constants worth computing ahead.
const FLAGS: [&str; 4] = [
    "--iree-input-type=stablehlo",
    "--verify=false",
    "--iree-opt-const-eval=false",
    "--iree-opt-const-expr-hoisting=false",
];
/// Sets the alignment that kernels assume of their arguments.
const ALIGNMENT: &str = "iree-stream-resource-min-offset-alignment";
/// A compute capability follows this.
const CUDA_TARGET: &str = "--iree-cuda-target=sm_";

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
            "--iree-llvmcpu-debug-symbols=false",
            // A vector's lanes are summed as a tree, and not one by one.
            "--iree-llvmcpu-reassociate-fp-reductions=true",
            &format!("--{ALIGNMENT}={}", Program::ALIGNMENT),
        ];
        Self::new(Backend::Cpu, device, &flags)
    }

    /// The first visible GPU, with modules for this compute capability, such as 80 for sm_80.
    pub fn cuda(capability: u32) -> Self {
        Self::new(
            Backend::Cuda,
            "cuda",
            &["--iree-hal-target-device=cuda", &format!("{CUDA_TARGET}{capability}")],
        )
    }

    fn new(backend: Backend, device: &str, flags: &[&str]) -> Self {
        let flags = FLAGS.iter().chain(flags).map(ToString::to_string).collect();
        Self { backend, device: device.to_owned(), flags, guard: None }
    }

    /// The flags that the user has added to Plumbline's own.
    pub(crate) fn added_flags(&self) -> Vec<&str> {
        let own = match self.backend {
            Backend::Cpu => Self::cpu(&self.device).flags,
            Backend::Cuda => Self::cuda(0).flags,
        };
        let is_added = |flag: &&String| !own.contains(flag) && !flag.starts_with(CUDA_TARGET);
        self.flags.iter().filter(is_added).map(String::as_str).collect()
    }

    /// The compiler's tuning spec for the graph with this text, if it has one.
    pub(crate) fn tuning(&self, graph: &str) -> Option<String> {
        match self.backend {
            Backend::Cpu => tuning::spec(graph),
            Backend::Cuda => None,
        }
    }

    /// The form that it multiplies by quantized weights in. For CUDA, IREE would give each fused sum four threads.
    pub(crate) fn quantized_products(&self) -> QuantizedProducts {
        match self.backend {
            Backend::Cpu => QuantizedProducts::Fused,
            Backend::Cuda => QuantizedProducts::Whole,
        }
    }

    /// What it takes to compile for it and run on it.
    pub fn tools(&self) -> Vec<Tool> {
        vec![Tool::Compiler(self.backend), Tool::Runner(self.backend)]
    }

    /// Whether its kernels can read weights from their files. Not if the user has set their alignment again.
    pub(crate) fn reads_weights_in_place(&self) -> bool {
        self.backend == Backend::Cpu && self.flags.iter().filter(|flag| flag.contains(ALIGNMENT)).count() == 1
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
