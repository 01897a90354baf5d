//! Where modules run, and how they are compiled for it.

mod barriers;
mod kind;
mod spec;
mod spirv;
mod tuning;

use std::process::Command;
use std::sync::Arc;

use models::QuantizedProducts;
use plumbline::Result;
use protocol::Program;

use self::kind::Kind;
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

/// What the user and a job call a Mac's GPU.
#[doc(hidden)]
pub const METAL: &str = "metal";

/// A device, and the compiler's flags for it. The optimisation level is left at the default: at O3,
/// results depend on the batch size.
#[derive(Clone)]
pub struct Target {
    /// Whose compiler and runner it takes. Vulkan takes the CPU's.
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
        let mut target = Self::new(&kind::CPU, device);
        target.flags.push(format!("--{ALIGNMENT}={}", Program::ALIGNMENT));
        target
    }

    /// The first visible GPU, with modules for this compute capability, such as 80 for sm_80.
    pub fn cuda(capability: u32) -> Self {
        let mut target = Self::new(&kind::CUDA, "cuda");
        target.flags.push(format!("{CUDA_TARGET}{capability}"));
        target
    }

    /// The Vulkan device with this UUID, as `GPU-...`, or else the first. The modules are the same for every device.
    #[doc(hidden)]
    pub fn vulkan(uuid: Option<&str>) -> Self {
        // This driver, unlike that for CUDA, takes a UUID's digits without dashes.
        let digits = uuid.map(|uuid| uuid.trim_start_matches("GPU-").replace('-', ""));
        let device = digits.map_or("vulkan".into(), |digits| format!("vulkan://GPU-{digits}"));
        Self::new(&kind::VULKAN, &device)
    }

    /// A Mac's GPU, for mlx-lm. Nothing is compiled for it, and it takes the same tools as the CPU.
    #[doc(hidden)]
    pub fn metal() -> Self {
        Self::new(&kind::CPU, METAL)
    }

    fn new(kind: &Kind, device: &str) -> Self {
        let flags = FLAGS.iter().chain(kind.flags).map(ToString::to_string).collect();
        Self { backend: kind.backend, device: device.to_owned(), flags, guard: None }
    }

    /// Its kind of device. This struct is public and can gain no field, so the kind is looked up.
    pub(crate) fn kind(&self) -> &'static Kind {
        let mut of_backend = kind::ALL.into_iter().filter(|kind| kind.backend == self.backend);
        let first = of_backend.next().expect("every back end has a kind");
        of_backend.find(|kind| kind.drivers.contains(&self.driver())).unwrap_or(first)
    }

    /// The device's name without its path, such as `cuda`. Reports give this one.
    pub(crate) fn driver(&self) -> &str {
        self.device.split_once("://").map_or(&self.device, |(driver, _)| driver)
    }

    /// The name that the runner opens the device by.
    pub(crate) fn uri(&self) -> String {
        let Kind { default_path, options, .. } = self.kind();
        let path = if self.device == self.driver() { default_path } else { "" };
        format!("{}{path}{options}", self.device)
    }

    /// Whether its modules are for this machine's own CPU.
    #[doc(hidden)]
    pub fn is_host(&self) -> bool {
        self.kind().is_host
    }

    /// The flags that the user has added to Plumbline's own.
    pub(crate) fn added_flags(&self) -> Vec<&str> {
        let alignment = format!("--{ALIGNMENT}={}", Program::ALIGNMENT);
        let is_own = |flag: &str| {
            let is_listed = FLAGS.contains(&flag) || self.kind().flags.contains(&flag);
            is_listed || flag == alignment || flag.starts_with(CUDA_TARGET)
        };
        self.flags.iter().map(String::as_str).filter(|flag| !is_own(flag)).collect()
    }

    /// The compiler's tuning spec for the graph with this text, if it has one.
    pub(crate) fn tuning(&self, graph: &str) -> Option<String> {
        (self.kind().tuning)(graph)
    }

    /// The form that it multiplies by quantized weights in.
    pub(crate) fn quantized_products(&self) -> QuantizedProducts {
        self.kind().quantized_products
    }

    /// What it takes to compile for it and run on it.
    pub fn tools(&self) -> Vec<Tool> {
        vec![Tool::Compiler(self.backend), Tool::Runner(self.backend)]
    }

    /// Whether its kernels can read weights from their files. Not if the user has set their alignment again.
    pub(crate) fn reads_weights_in_place(&self) -> bool {
        self.is_host() && self.flags.iter().filter(|flag| flag.contains(ALIGNMENT)).count() == 1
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
