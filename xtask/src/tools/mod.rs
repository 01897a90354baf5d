//! The tools under `PLUMBLINE_HOME`: each is installed when it is first needed.

mod cuda;
mod install;
mod interpreter;
mod jobs;
mod libraries;
mod limits;
mod oracle;
mod part;
mod runner;
mod superseded;
mod work;

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use driver::{Backend, Compiler, Progress, PythonEnv, Tool, Tools, variable};
use plumbline::files::{Store, stamp};
use plumbline::{Error, Result};

use self::interpreter::MachinePythons;
pub use self::interpreter::{Interpreter, python_variable};
use self::jobs::{Goal, Job};
use self::libraries::Libraries;
use self::part::Environment;
pub use self::part::Part;
pub use self::runner::{SHIPPED, cargo, check_toolchain};
use crate::resources::{Resources, digest, source};

/// Finds and installs tools.
pub struct Toolbox {
    pub home: PathBuf,
    pub pythons: MachinePythons,
    store: Store,
    resources: Resources,
    progress: Arc<dyn Progress>,
    cuda_places: OnceLock<Vec<cuda::Place>>,
    /// The user's own interpreter for the oracle, once it has been looked at.
    own_oracle: OnceLock<Result<Option<(Interpreter, Libraries)>>>,
    /// The oracle that was first found installed. A run keeps to it, whatever others install meanwhile.
    oracle_in_use: OnceLock<Part>,
    /// The installs that someone is still holding on to.
    jobs: Mutex<Vec<Weak<Job>>>,
    /// For the threads of those installs.
    itself: Weak<Self>,
}

impl Toolbox {
    pub fn new(home: PathBuf, store: Store, resources: Resources, progress: Arc<dyn Progress>) -> Arc<Self> {
        Arc::new_cyclic(|itself| Self {
            home,
            pythons: MachinePythons::default(),
            store,
            resources,
            progress,
            cuda_places: OnceLock::new(),
            own_oracle: OnceLock::new(),
            oracle_in_use: OnceLock::new(),
            jobs: Mutex::default(),
            itself: itself.clone(),
        })
    }

    /// The interpreter that [`python_variable`] names, and its libraries.
    pub fn own_oracle(&self) -> Result<Option<(Interpreter, Libraries)>> {
        let inspect = || {
            let Some(_) = variable(python_variable()) else { return Ok(None) };
            let interpreter = self.pythons.first()?;
            let libraries = interpreter.libraries(&["torch", "transformers", "safetensors", "numpy"])?;
            Ok(Some((interpreter, libraries)))
        };
        self.own_oracle.get_or_init(inspect).clone()
    }

    /// The release of IREE that the runner is built from, which is that of the pinned compiler.
    pub fn iree_version(&self) -> Result<String> {
        Ok(self.pins(Part::COMPILER)?.concat().rsplit("==").next().unwrap_or_default().to_owned())
    }

    /// A part's environment, installed if need be.
    pub fn installed(&self, part: Part) -> Result<Environment> {
        self.reach(&[Goal::Part(part)])?;
        self.environment(part)
    }

    /// Refuses a part that is missing and that this machine cannot have.
    pub fn check_part(&self, part: Part) -> Result<()> {
        self.missing_for_part(part).map(drop)
    }

    /// The interpreter of a Python environment, installed if need be.
    pub fn interpreter(&self, env: PythonEnv) -> Result<PathBuf> {
        if env == PythonEnv::Oracle
            && let Some((own, _)) = self.own_oracle()?
        {
            return Ok(own.path);
        }
        self.prepare(&[Tool::Python(env)])?;
        Ok(self.environment(self.part_of(env)?)?.python())
    }

    fn part_of(&self, env: PythonEnv) -> Result<Part> {
        Ok(match env {
            PythonEnv::Oracle => self.oracle_part()?,
            PythonEnv::Mlx => Part::MLX,
            PythonEnv::MlxCuda12 => Part::MLX_CUDA12,
            PythonEnv::MlxCuda13 => Part::MLX_CUDA13,
        })
    }

    /// What must be installed or built for these tools. Those that the user brings take nothing.
    fn goals(&self, tools: &[Tool]) -> Result<Vec<Goal>> {
        let mut goals = Vec::new();
        for &tool in tools {
            match tool {
                Tool::Compiler(Backend::Cuda) if self.found_cuda_compiler()?.is_some() => {}
                Tool::Compiler(_) => goals.push(Goal::Part(Part::COMPILER)),
                Tool::Runner(backend) => goals.push(Goal::Runner(backend)),
                Tool::Python(PythonEnv::Oracle) if self.own_oracle()?.is_some() => {}
                Tool::Python(PythonEnv::Oracle) => goals.push(Goal::Oracle),
                Tool::Python(env) => goals.push(Goal::Part(self.part_of(env)?)),
            }
        }
        Ok(goals)
    }
}

impl Tools for Toolbox {
    fn prepare(&self, tools: &[Tool]) -> Result<()> {
        self.reach(&self.goals(tools)?)
    }

    fn check_installable(&self, tools: &[Tool]) -> Result<()> {
        self.missing_for(&self.goals(tools)?).map(drop)
    }

    fn begin_preparing(&self, tools: &[Tool]) -> Result<Box<dyn Fn() -> Result<()> + Send + Sync>> {
        let jobs = self.begin(&self.goals(tools)?)?;
        Ok(Box::new(move || jobs::first_failure(&jobs)))
    }

    fn compiler(&self, backend: Backend) -> Result<Compiler> {
        if backend == Backend::Cuda
            && let Some(found) = self.found_cuda_compiler()?
        {
            return Ok(found);
        }
        // The `iree-compile` in `bin` is a Python script that starts this one.
        let path =
            self.installed(Part::COMPILER)?.site_packages()?.join("iree/compiler/_mlir_libs/iree-compile");
        Ok(Compiler { path, version: self.iree_version()? })
    }

    fn compiler_identity(&self, backend: Backend) -> Result<String> {
        Ok(match backend {
            Backend::Cpu => String::new(),
            Backend::Cuda => stamp(self.cuda_places()?.iter().flat_map(|place| &place.libraries)),
        })
    }

    fn runner(&self, backend: Backend) -> Result<PathBuf> {
        self.built_runner(backend)
    }

    fn python(&self, env: PythonEnv) -> Result<Command> {
        let expected = self.part_of(env)?;
        let mut command = Command::new(self.interpreter(env)?);
        let installed = self.part_of(env)?;
        if installed != expected {
            // The caller may hold a cache key with the other build's identity in it.
            let message =
                format!("the oracle was installed from {}, not {}", installed.source, expected.source);
            return Err(Error::unavailable(message, "it is ready now, so run this again"));
        }
        if env != PythonEnv::Oracle || self.own_oracle()?.is_none() {
            // The pinned libraries must not be shadowed by the user's PYTHONPATH.
            command.args(["-E", "-s"]);
        } else if let Some(path) = interpreter::absolute_python_path()? {
            command.env("PYTHONPATH", path);
        }
        command.args(["-B", "-m", "plumbline_engines"]).current_dir(self.resources.path("scripts"));
        command.env_remove("PYTHONSAFEPATH").env("HF_HUB_OFFLINE", "1");
        Ok(command)
    }

    fn python_identity(&self, env: PythonEnv) -> Result<String> {
        // The pinned libraries are named in the scripts' requirements.
        let scripts = digest(self.resources.read(source::SCRIPTS)?);
        let libraries = match self.own_oracle()? {
            _ if env != PythonEnv::Oracle => String::new(),
            // The user's may be edited at any time.
            Some((_, own)) => format!("{} {}", own.versions, stamp(&own.places)),
            None => {
                // Each source has its own build of torch, and an install may yet turn to the second source.
                self.wait_if_begun(Goal::Oracle)?;
                self.oracle_part()?.name.to_owned()
            }
        };
        Ok(format!("{scripts} {libraries}"))
    }
}
