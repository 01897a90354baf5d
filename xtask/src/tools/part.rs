//! The private Python environments, one for each set of pinned packages.

use std::path::PathBuf;
use std::process::Command;

use driver::{PythonEnv, capacity};
use plumbline::{Error, Result};

use super::work::run_logged;
use super::{Interpreter, Toolbox};
use crate::resources::digest;

/// Written last, so that an environment without it is known to be unfinished.
const FINISHED: &str = "plumbline-installed";
const MB: u64 = 1_000_000;

/// A set of packages, pinned in `scripts/requirements/<name>.txt`.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub name: &'static str,
    /// Roughly, in MB, with its dependencies.
    download: u64,
    disk: u64,
}

impl Part {
    pub const COMPILER: Self = Self { name: "compiler", download: 110, disk: 560 };
    pub const BUILD: Self = Self { name: "build", download: 60, disk: 190 };
    /// On Linux, torch will not import without its CUDA libraries.
    pub const ORACLE: Self = match cfg!(target_os = "linux") {
        true => Self { name: "oracle", download: 2800, disk: 5300 },
        false => Self { name: "oracle", download: 200, disk: 900 },
    };
    pub const MLX: Self = Self { name: "mlx", download: 80, disk: 420 };
    pub const CUDA: Self = Self { name: "cuda", download: 50, disk: 170 };
    pub const MLX_CUDA12: Self = Self { name: "mlx-cuda12", download: 2200, disk: 4000 };
    pub const MLX_CUDA13: Self = Self { name: "mlx-cuda13", download: 1900, disk: 3200 };
    pub const CHECKS: Self = Self { name: "checks", download: 30, disk: 180 };
    pub const ALL: [Self; 8] = [
        Self::COMPILER,
        Self::BUILD,
        Self::ORACLE,
        Self::MLX,
        Self::CUDA,
        Self::MLX_CUDA12,
        Self::MLX_CUDA13,
        Self::CHECKS,
    ];

    pub fn of(env: PythonEnv) -> Self {
        match env {
            PythonEnv::Oracle => Self::ORACLE,
            PythonEnv::Mlx => Self::MLX,
            PythonEnv::MlxCuda12 => Self::MLX_CUDA12,
            PythonEnv::MlxCuda13 => Self::MLX_CUDA13,
        }
    }
}

/// Where a part is, or will be. Other pins make another folder.
pub struct Environment(pub PathBuf);

impl Environment {
    pub fn python(&self) -> PathBuf {
        self.0.join("bin/python")
    }

    /// Whether its installation was finished, and the Python that it links to is still there.
    pub fn is_installed(&self) -> bool {
        self.0.join(FINISHED).exists() && self.python().exists()
    }

    pub fn site_packages(&self) -> Result<PathBuf> {
        let versions = fs_err::read_dir(self.0.join("lib"))?.flatten();
        versions
            .map(|version| version.path().join("site-packages"))
            .find(|folder| folder.exists())
            .ok_or_else(|| {
                Error::unavailable(
                    format!("{} has no site-packages", self.0.display()),
                    "remove that folder, and it is installed again",
                )
            })
    }
}

impl Toolbox {
    /// Each `package==version` of a part.
    pub fn pins(&self, part: Part) -> Result<Vec<String>> {
        let requirements =
            fs_err::read_to_string(self.resources.path(&format!("scripts/requirements/{}.txt", part.name)))?;
        Ok(requirements
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .map(String::from)
            .collect())
    }

    pub fn environment(&self, part: Part) -> Result<Environment> {
        let pins = digest([(part.name, self.pins(part)?.join("\n"))]);
        Ok(Environment(self.home.join(format!("{}-{pins:.8}", part.name))))
    }

    /// A part's environment, installed if need be.
    pub fn installed(&self, part: Part) -> Result<Environment> {
        self.install(&[part])?;
        self.environment(part)
    }

    /// Installs those of `parts` that are missing, having first said what that takes.
    pub fn install(&self, parts: &[Part]) -> Result<()> {
        let mut missing = Vec::new();
        for &part in parts {
            let environment = self.environment(part)?;
            if environment.0.exists() {
                self.store.mark_used(&environment.0);
            }
            if !environment.is_installed() {
                missing.push(part);
            }
        }
        if missing.is_empty() {
            return Ok(());
        }
        let python = Interpreter::find()?;
        let mut notice = format!("installing once, into {}, from pip's package index:", self.home.display());
        for &part in &missing {
            let (Part { name, download, disk }, pins) = (part, self.pins(part)?.join(" "));
            notice +=
                &format!("\n  {name:<8}  about {download:>4} MB to fetch, {disk:>4} MB on disk: {pins}");
        }
        self.progress.note(&notice);

        fs_err::create_dir_all(&self.home).map_err(|error| self.store.unwritable(error))?;
        let needed = missing.iter().map(|part| part.disk * MB).sum();
        capacity::check_disk("the tools", needed, &self.home, "point PLUMBLINE_HOME at a larger disk")?;
        missing.into_iter().try_for_each(|part| self.install_one(part, &python))
    }

    fn install_one(&self, part: Part, python: &Interpreter) -> Result<()> {
        let (_lock, environment) = (self.lock(&format!("{} tools", part.name))?, self.environment(part)?);
        if environment.is_installed() {
            return Ok(());
        }
        let _step = self.progress.start(&format!("installing the {} tools", part.name));
        // pip's downloads go here too, so that those of an interrupted run are cleared away.
        let scratch = self.store.scratch()?;
        if environment.0.symlink_metadata().is_ok() {
            fs_err::rename(&environment.0, scratch.path().join("unfinished"))?;
        }
        let log = self.home.join(format!("logs/{}.log", part.name));
        let mut venv = Command::new(&python.path);
        venv.args(["-I", "-m", "venv"]).arg(&environment.0);
        // Debian's Python comes without `ensurepip`. The user's own pip can fill an environment too.
        let mut pip = if python.has("ensurepip") {
            let mut pip = Command::new(environment.python());
            pip.args(["-I", "-m", "pip"]);
            pip
        } else {
            venv.arg("--without-pip");
            let mut pip = Command::new(&python.path);
            pip.args(["-E", "-P", "-m", "pip", "--python"]).arg(environment.python());
            pip
        };
        run_logged(
            "making a Python environment",
            &mut venv,
            &log,
            "use a Python that has the `venv` module",
        )?;
        pip.args(["install", "--no-input", "--no-user", "--only-binary=:all:", "--progress-bar=off"])
            .args(self.pins(part)?)
            .env("TMPDIR", scratch.path());
        let hint = "check that this Python has `ensurepip` or pip 22.3, and that pip reaches its index; then run this again";
        run_logged(&format!("installing the {} tools", part.name), &mut pip, &log, hint)?;
        Ok(fs_err::write(environment.0.join(FINISHED), "")?)
    }
}
