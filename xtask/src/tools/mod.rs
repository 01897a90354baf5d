//! The tools under `PLUMBLINE_HOME`: each is installed when it is first needed.

mod cuda;
mod interpreter;
mod part;
mod runner;
mod superseded;
mod work;

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, OnceLock};

use driver::{Backend, Compiler, Progress, PythonEnv, Tool, Tools, variable};
use plumbline::Result;
use plumbline::files::{Store, stamp};

pub use self::interpreter::{Interpreter, Libraries};
pub use self::part::Part;
pub use self::runner::{SHIPPED, cargo, check_toolchain};
use crate::resources::{Resources, digest, source};

/// Finds and installs tools.
pub struct Toolbox {
    pub home: PathBuf,
    store: Store,
    resources: Resources,
    progress: Arc<dyn Progress>,
    cuda_places: OnceLock<Vec<cuda::Place>>,
    /// The user's own interpreter for the oracle, once it has been looked at.
    own_oracle: OnceLock<Result<Option<(Interpreter, Libraries)>>>,
}

impl Toolbox {
    pub fn new(home: PathBuf, store: Store, resources: Resources, progress: Arc<dyn Progress>) -> Self {
        Self { home, store, resources, progress, cuda_places: OnceLock::new(), own_oracle: OnceLock::new() }
    }

    /// The interpreter that `PLUMBLINE_PYTHON` names, and its libraries.
    pub fn own_oracle(&self) -> Result<Option<(Interpreter, Libraries)>> {
        let inspect = || {
            let Some(_) = variable("PLUMBLINE_PYTHON") else { return Ok(None) };
            let interpreter = Interpreter::find()?;
            let libraries = interpreter.libraries(&["torch", "transformers", "safetensors", "numpy"])?;
            Ok(Some((interpreter, libraries)))
        };
        self.own_oracle.get_or_init(inspect).clone()
    }

    /// The release of IREE that the runner is built from, which is that of the pinned compiler.
    fn iree_version(&self) -> Result<String> {
        Ok(self.pins(Part::COMPILER)?.concat().rsplit("==").next().unwrap_or_default().to_owned())
    }

    /// The interpreter of a Python environment, installed if need be.
    pub fn interpreter(&self, env: PythonEnv) -> Result<PathBuf> {
        match self.own_oracle()? {
            Some((own, _)) if env == PythonEnv::Oracle => Ok(own.path),
            _ => Ok(self.installed(Part::of(env))?.python()),
        }
    }
}

impl Tools for Toolbox {
    fn prepare(&self, tools: &[Tool]) -> Result<()> {
        let (mut parts, mut unbuilt) = (Vec::new(), Vec::new());
        for &tool in tools {
            match tool {
                Tool::Compiler(Backend::Cuda) if self.found_cuda_compiler()?.is_some() => {}
                Tool::Compiler(_) => parts.push(Part::COMPILER),
                Tool::Runner(backend) if self.runner_path(backend)?.exists() => {}
                Tool::Runner(backend) => {
                    runner::check_toolchain()?;
                    parts.extend(
                        [Part::BUILD].into_iter().chain((backend == Backend::Cuda).then_some(Part::CUDA)),
                    );
                    unbuilt.push(backend);
                }
                Tool::Python(PythonEnv::Oracle) if self.own_oracle()?.is_some() => {}
                Tool::Python(env) => parts.push(Part::of(env)),
            }
        }
        self.install(&parts)?;
        unbuilt.into_iter().try_for_each(|backend| self.runner(backend).map(drop))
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
        let mut command = Command::new(self.interpreter(env)?);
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
        let scripts = digest(self.resources.read(source::SCRIPTS)?);
        // The pinned libraries are named in the scripts' requirements. The user's may be edited at any time.
        let own = match self.own_oracle()? {
            Some((_, own)) if env == PythonEnv::Oracle => format!("{} {}", own.versions, stamp(&own.places)),
            _ => String::new(),
        };
        Ok(format!("{scripts} {own}"))
    }
}
