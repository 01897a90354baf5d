//! What the driver is handed: its tools, and somewhere to show progress.

use std::path::PathBuf;
use std::process::Command;

use plumbline::Result;

/// Finds, and if need be installs, the programs that a run uses.
pub trait Tools: Send + Sync {
    /// Makes all of these ready at once, so that a user learns up front what is to be installed.
    fn prepare(&self, tools: &[Tool]) -> Result<()>;

    /// Refuses any of these that is missing and cannot be installed on this machine. It fetches nothing.
    #[doc(hidden)]
    fn check_installable(&self, _tools: &[Tool]) -> Result<()> {
        Ok(())
    }

    /// Begins what [`Self::prepare`] does, and returns at once. Whoever asks for one of these tools then
    /// waits for it.
    #[doc(hidden)]
    fn begin_preparing(&self, _tools: &[Tool]) -> Result<Preparation> {
        Ok(Box::new(|| Ok(())))
    }

    /// `iree-compile`.
    fn compiler(&self, backend: Backend) -> Result<Compiler>;

    /// Changes whenever a library of that compiler does. The driver watches the executable itself.
    #[doc(hidden)]
    fn compiler_identity(&self, _backend: Backend) -> Result<String> {
        Ok(String::new())
    }

    /// The runner's executable.
    fn runner(&self, backend: Backend) -> Result<PathBuf>;

    /// A command that starts the Python engines in this environment.
    fn python(&self, env: PythonEnv) -> Result<Command>;

    /// Changes whenever those engines, or a library that they compute with, does. It installs nothing.
    ///
    /// Preparing an environment can change this too, if its libraries come from another source than expected.
    fn python_identity(&self, env: PythonEnv) -> Result<String>;
}

/// Installs that go on in the background until this is dropped. Calling it returns the error of any that
/// has failed so far.
pub(crate) type Preparation = Box<dyn Fn() -> Result<()> + Send + Sync>;

/// A program that a run may need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// `iree-compile`.
    Compiler(Backend),
    /// The IREE runner.
    Runner(Backend),
    /// A Python environment.
    Python(PythonEnv),
}

/// A set of Python libraries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PythonEnv {
    /// torch and transformers.
    Oracle,
    /// MLX for the CPU, and mlx-lm.
    Mlx,
    /// MLX for a driver that supports CUDA 12, and mlx-lm.
    MlxCuda12,
    /// The same for CUDA 13.
    MlxCuda13,
}

/// A compiler and a runner, by the kind of device that they are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// The host's CPU. On Linux its tools serve Vulkan devices too.
    Cpu,
    /// An NVIDIA GPU.
    Cuda,
}

/// Stands between the driver and a device that others use too.
pub trait Guard: Send + Sync {
    /// Refuses work that needs more bytes than the device has in all.
    fn admit(&self, bytes: u64) -> Result<()>;

    /// Refuses a tensor that is larger than one of the device's buffers can be.
    #[doc(hidden)]
    fn admit_buffer(&self, _name: &str, _bytes: u64) -> Result<()> {
        Ok(())
    }

    /// Waits for the device, and has `run` run a command that starts `child` there and needs `bytes`.
    /// The device is held until `run` returns.
    fn hold(
        &self,
        child: &Command,
        bytes: u64,
        run: &mut dyn FnMut(&mut Command) -> Result<()>,
    ) -> Result<()>;
}

/// An `iree-compile`.
#[derive(Clone, Debug)]
pub struct Compiler {
    /// The executable.
    pub path: PathBuf,
    /// Its release.
    pub version: String,
}

/// Shows what is being waited for.
pub trait Progress: Send + Sync {
    /// Begins a step, which ends when the result is dropped.
    fn start(&self, label: &str) -> Box<dyn Step>;

    /// Begins a step that is usually over at once, and so is worth a line in a log only if it lasts.
    #[doc(hidden)]
    fn start_quietly(&self, label: &str) -> Box<dyn Step> {
        self.start(label)
    }

    /// From now on, every step begins quietly. It is for work that has thousands.
    #[doc(hidden)]
    fn hush(&self) {}

    /// Tells the user something, between steps or during one.
    fn note(&self, text: &str);
}

/// A step that is under way.
pub trait Step: Send + Sync {
    /// Says how far it has come.
    fn advance(&self, done: u64, total: u64);

    /// Passes on the latest line of a tool that does not count its work.
    #[doc(hidden)]
    fn quote(&self, _line: &str) {}
}
