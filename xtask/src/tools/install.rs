//! Installing one part: making its environment, and filling it.

use std::path::Path;
use std::process::Command;

use driver::capacity;
use plumbline::Result;
use tempfile::TempDir;

use super::interpreter::Interpreter;
use super::limits::Maker;
use super::part::{Contents, Environment, Source};
use super::work::{Log, Stop};
use super::{Part, Toolbox};

const MB: u64 = 1_000_000;
/// A pin that begins with this is a conda package.
const CONDA_PIN: &str = "conda-forge::";
/// As `-m pip`, but nothing is imported from the current folder, which may be a checkpoint with code in it.
const RUN_PIP: &str =
    "import sys; del sys.path[0]; import runpy; runpy.run_module('pip', run_name='__main__', alter_sys=True)";
const PIP_FLAGS: [&str; 7] = [
    "--no-input",
    "--no-user",
    "--no-cache-dir",
    "--only-binary=:all:",
    "--progress-bar=off",
    "--disable-pip-version-check",
    "--root-user-action=ignore",
];
const IF_THE_CHANNEL_FAILS: &str = "check the network, or point PLUMBLINE_CONDA_CHANNEL at a mirror of \
    conda-forge; with only a pip index, put Python 3.11 to 3.14 on the path and set PLUMBLINE_ORACLE_SOURCE=pip";

/// A part's new environment, before pip has added its packages.
pub(super) struct Unfilled<'a> {
    part: Part,
    environment: Environment,
    /// The start of a pip command that installs there.
    pip: Command,
    /// Downloads go here, so that no package cache is left, even by a run that is interrupted.
    scratch: TempDir,
    log: Log<'a>,
}

impl Toolbox {
    /// The parts that must be installed for `part` to be there, in order. It is an error if this machine
    /// cannot have one of them.
    pub(super) fn missing_for_part(&self, part: Part) -> Result<Vec<Part>> {
        if self.environment(part)?.is_installed() {
            return Ok(Vec::new());
        }
        let mut missing = match self.maker_of(part)? {
            Maker::Python(_) => Vec::new(),
            Maker::Part(maker) => self.missing_for_part(maker)?,
        };
        missing.push(part);
        Ok(missing)
    }

    /// Says what installing these parts takes.
    pub(super) fn announce(&self, parts: &[Part]) -> Result<()> {
        let mut notice = format!("installing once, side by side, into {}:", self.home.display());
        for &part in parts {
            let Part { name, source, download, disk, .. } = part;
            let pins = self.describe_pins(part)?;
            notice += &format!(
                "\n  {name:<10}  about {download:>4} MB to fetch from {source}, {disk:>4} MB on disk: {pins}"
            );
        }
        self.progress.note(&notice);
        Ok(())
    }

    /// A part's packages, as the user is shown them.
    pub fn describe_pins(&self, part: Part) -> Result<String> {
        Ok(self.pins(part)?.join(", ").replace(CONDA_PIN, "").replace(" ==", "=="))
    }

    pub(super) fn check_disk(&self, parts: &[Part]) -> Result<()> {
        fs_err::create_dir_all(&self.home).map_err(|error| self.store.unwritable(error))?;
        let needed = parts.iter().map(|part| part.disk * MB).sum();
        capacity::check_disk("the tools", needed, &self.home, "point PLUMBLINE_HOME at a larger disk")
    }

    /// Installs a part on this thread, unless it is there already.
    pub(super) fn install(&self, part: Part, stop: &Stop) -> Result<Environment> {
        if !self.has(part)? {
            let _lock = self.lock(&part.title(), stop)?;
            // Another run may have installed it while this one waited.
            if !self.has(part)? {
                self.fill(self.make_environment(part, stop)?)?;
            }
        }
        self.environment(part)
    }

    /// Makes a part's environment, with its conda packages. The caller holds the part's lock.
    pub(super) fn make_environment<'a>(&self, part: Part, stop: &'a Stop) -> Result<Unfilled<'a>> {
        let maker = match self.maker_of(part)? {
            Maker::Python(python) => python,
            Maker::Part(maker) => Interpreter::at(&self.install(maker, stop)?.python())?,
        };
        let environment = self.environment(part)?;
        let what = format!("installing the {}", part.title());
        let log = self.log(part.name, &what, stop)?;
        self.clear_away(&environment)?;
        let scratch = self.store.scratch()?;

        let pip = match part.source {
            Source::Pip => make_venv(&maker, &environment, &log)?,
            Source::CondaForge => {
                let mut conda = self.installer_command(&maker.path, "conda");
                conda.arg(&environment.0).arg(scratch.path()).env("TMPDIR", scratch.path());
                conda.args(self.pins(part)?.iter().filter_map(|pin| pin.strip_prefix(CONDA_PIN)));
                log.run(&format!("{what} from conda-forge"), &mut conda, IF_THE_CHANNEL_FAILS)?;
                own_pip(&environment)
            }
        };
        Ok(Unfilled { part, environment, pip, scratch, log })
    }

    /// Has pip add the rest of the part's packages, and marks it finished.
    pub(super) fn fill(&self, unfilled: Unfilled) -> Result<()> {
        // The log's step outlives the scratch folder, which can take a while to remove.
        let Unfilled { log, scratch, part, environment, mut pip } = unfilled;
        let mut pins = self.pins(part)?;
        pins.retain(|pin| !pin.starts_with(CONDA_PIN));
        if !pins.is_empty() {
            pip.arg("install").args(PIP_FLAGS).env("TMPDIR", scratch.path());
            // A conda environment is as private as a virtual one, but pip does not count it as one.
            pip.env("PIP_REQUIRE_VIRTUALENV", "0");
            pip.args(match part.contents {
                Contents::Programs => &["--no-compile", "--no-deps"][..],
                Contents::Oracle => &["--no-compile"],
                Contents::Libraries => &[],
                Contents::LlamaCpp => {
                    &["--no-binary=llama-cpp-python", "--config-settings=cmake.define.LLAVA_BUILD=OFF"]
                }
            });
            let hint = match part.contents {
                Contents::LlamaCpp => {
                    "check that pip reaches its index, and that a C++ compiler is on the path"
                }
                _ => "check that pip reaches its index, and then run this again",
            };
            log.run(&format!("installing the {}", part.title()), pip.args(pins), hint)?;
        }
        if part.is_an_oracle() {
            let mut warm_up = self.installer_command(&environment.python(), "warm_up");
            let hint = "if it was killed, free some memory; else choose another build with \
                PLUMBLINE_ORACLE_SOURCE, or point PLUMBLINE_PYTHON at a Python that has torch and transformers";
            log.run("the oracle's first start", &mut warm_up, hint)?;
        }
        if part == Part::MLX_CUDA12 {
            super::cuda::gather_headers_for_mlx(&environment)?;
        }
        environment.mark_finished()
    }

    /// Removes what an unfinished install has left.
    pub(super) fn clear_away(&self, environment: &Environment) -> Result<()> {
        if environment.0.symlink_metadata().is_ok() {
            let _step = self.progress.start_quietly(&format!("removing {}", environment.0.display()));
            let bin = self.store.scratch()?;
            fs_err::rename(&environment.0, bin.path().join("unfinished"))?;
        }
        Ok(())
    }

    /// The command for a module of `scripts/installer`.
    fn installer_command(&self, python: &Path, module: &str) -> Command {
        let mut command = Command::new(python);
        command.args(["-E", "-s", "-B", "-m", &format!("installer.{module}")]);
        command.current_dir(self.resources.path("scripts"));
        command
    }
}

/// Makes an empty virtual environment, and returns the start of a pip command that fills it.
fn make_venv(python: &Interpreter, environment: &Environment, log: &Log) -> Result<Command> {
    let mut venv = Command::new(&python.path);
    venv.args(["-I", "-m", "venv"]).arg(&environment.0);
    // Giving each environment a pip of its own takes seconds, and Debian's Python cannot do it at all.
    let pip = if python.has_pip {
        venv.arg("--without-pip");
        let mut pip = Command::new(&python.path);
        pip.args(["-E", "-c", RUN_PIP, "--python"]).arg(environment.python());
        pip
    } else {
        own_pip(environment)
    };
    log.run("making a Python environment", &mut venv, "use a Python that has the `venv` module")?;
    Ok(pip)
}

fn own_pip(environment: &Environment) -> Command {
    let mut pip = Command::new(environment.python());
    pip.args(["-I", "-m", "pip"]);
    pip
}
