//! The parts: each is a set of pinned packages, with a private Python environment of its own.

use std::path::PathBuf;

use plumbline::{Error, Result};

use super::Toolbox;
use super::limits::{Limits, Pythons};
use crate::resources::digest;

/// Written last, so that an environment without it is known to be unfinished.
const FINISHED: &str = "plumbline-installed";

/// A set of packages, pinned in `scripts/requirements/<name>.txt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub name: &'static str,
    pub(super) source: Source,
    pub(super) contents: Contents,
    pub(super) limits: Limits,
    /// Roughly, in MB, with its dependencies.
    pub(super) download: u64,
    pub(super) disk: u64,
}

/// Where a part's environment comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A virtual environment, filled from pip's index.
    Pip,
    /// An environment with its own Python. Pins that do not name the channel are then added by pip.
    CondaForge,
}

/// What a part is used for, which decides how much of pip's usual work it needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Contents {
    /// Native programs and files, which need neither their Python dependencies nor byte code.
    Programs,
    /// Python libraries.
    Libraries,
    /// torch and transformers. Most of their modules are never imported, so only the others get byte code.
    Oracle,
    /// llama.cpp's bindings, which pip compiles for this CPU.
    LlamaCpp,
}

const HAS_MKL: bool = cfg!(all(target_os = "linux", target_arch = "x86_64"));
/// The oldest and the newest Python for which numpy and torch both have wheels.
const WITH_NUMPY: Pythons = Pythons::Standard { oldest: 11, newest: Some(14) };
/// For wheels that use Python's stable interface.
const STABLE_INTERFACE: Pythons = Pythons::Standard { oldest: 10, newest: None };

// The limits are those in the tags of the pinned wheels and of their dependencies' wheels.
impl Part {
    pub const COMPILER: Self = Self {
        name: "compiler",
        source: Source::Pip,
        contents: Contents::Programs,
        limits: Limits { pythons: STABLE_INTERFACE, glibc: 27 },
        download: 90,
        disk: 350,
    };
    pub const BUILD: Self = Self {
        name: "build",
        source: Source::Pip,
        contents: Contents::Programs,
        limits: Limits { pythons: Pythons::Any, glibc: 17 },
        download: 60,
        disk: 190,
    };
    pub const CUDA: Self = Self { name: "cuda", download: 50, disk: 150, ..Self::BUILD };
    /// What installs the parts that come from conda-forge.
    pub const RATTLER: Self = Self {
        name: "rattler",
        source: Source::Pip,
        contents: Contents::Libraries,
        limits: Limits {
            pythons: STABLE_INTERFACE,
            glibc: if cfg!(target_arch = "x86_64") { 17 } else { 28 },
        },
        download: 30,
        disk: 90,
    };
    /// Stands in for the machine's Python, for a part that has no wheels for that.
    pub const PYTHON: Self = Self {
        name: "cpython",
        source: Source::CondaForge,
        contents: Contents::Programs,
        limits: Limits { pythons: Pythons::Any, glibc: 17 },
        download: 100,
        disk: 250,
    };
    /// The build with OpenBLAS is smaller, and about as fast on one thread. But with two threads on a busy
    /// machine it took three times the CPU time of the one with MKL, and the oracle runs beside the compiler.
    pub const ORACLE_FROM_CONDA: Self = Self {
        name: if HAS_MKL { "oracle-mkl" } else { "oracle-openblas" },
        source: Source::CondaForge,
        contents: Contents::Oracle,
        limits: Limits { pythons: Pythons::Any, glibc: 28 },
        download: if HAS_MKL { 410 } else { 280 },
        disk: if HAS_MKL { 1830 } else { 1150 },
    };
    /// On Linux, this torch will not import without its CUDA libraries.
    pub const ORACLE_FROM_PIP: Self = Self {
        name: "oracle",
        source: Source::Pip,
        contents: Contents::Oracle,
        limits: Limits { pythons: WITH_NUMPY, glibc: 28 },
        download: if cfg!(target_os = "linux") { 2800 } else { 200 },
        disk: if cfg!(target_os = "linux") { 5100 } else { 900 },
    };
    pub const MLX: Self = Self {
        name: "mlx",
        source: Source::Pip,
        contents: Contents::Libraries,
        limits: Limits { pythons: WITH_NUMPY, glibc: 35 },
        download: 80,
        disk: 420,
    };
    pub const MLX_CUDA12: Self = Self { name: "mlx-cuda12", download: 2200, disk: 4700, ..Self::MLX };
    pub const MLX_CUDA13: Self = Self { name: "mlx-cuda13", download: 1900, disk: 3200, ..Self::MLX };
    pub const CHECKS: Self = Self {
        name: "checks",
        source: Source::Pip,
        contents: Contents::Libraries,
        limits: Limits { pythons: WITH_NUMPY, glibc: 28 },
        download: 30,
        disk: 180,
    };
    pub const LLAMA_CPP: Self =
        Self { name: "llama-cpp", contents: Contents::LlamaCpp, download: 120, disk: 150, ..Self::CHECKS };
    pub const ALL: [Self; 12] = [
        Self::COMPILER,
        Self::BUILD,
        Self::ORACLE_FROM_CONDA,
        Self::ORACLE_FROM_PIP,
        Self::MLX,
        Self::CUDA,
        Self::MLX_CUDA12,
        Self::MLX_CUDA13,
        Self::CHECKS,
        Self::LLAMA_CPP,
        Self::RATTLER,
        Self::PYTHON,
    ];

    pub fn is_an_oracle(self) -> bool {
        self.contents == Contents::Oracle
    }

    /// What the user is told that it is. The two oracles are alternatives, and share this name and a lock.
    pub(super) fn title(self) -> String {
        format!("{} tools", if self.is_an_oracle() { "oracle" } else { self.name })
    }
}

impl std::fmt::Display for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Pip => "pip's index",
            Self::CondaForge => "conda-forge",
        })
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

    pub(super) fn mark_finished(&self) -> Result<()> {
        Ok(fs_err::write(self.0.join(FINISHED), "")?)
    }

    pub fn site_packages(&self) -> Result<PathBuf> {
        for version in fs_err::read_dir(self.0.join("lib"))?.flatten() {
            let folder = version.path().join("site-packages");
            if folder.exists() {
                return Ok(folder);
            }
        }
        Err(Error::unavailable(
            format!("{} has no site-packages", self.0.display()),
            "remove that folder, and it is installed again",
        ))
    }
}

impl Toolbox {
    /// Each package of a part, with its version.
    pub fn pins(&self, part: Part) -> Result<Vec<String>> {
        let file = self.resources.path(&format!("scripts/requirements/{}.txt", part.name));
        let requirements = fs_err::read_to_string(file)?;
        let lines = requirements.lines().map(str::trim);
        Ok(lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect())
    }

    pub fn environment(&self, part: Part) -> Result<Environment> {
        let pins = digest([(part.name, self.pins(part)?.join("\n"))]);
        Ok(Environment(self.home.join(format!("{}-{pins:.8}", part.name))))
    }

    /// Whether a part is installed. If it is there, no other run prunes it while this one lives.
    pub(super) fn has(&self, part: Part) -> Result<bool> {
        let environment = self.environment(part)?;
        if environment.0.exists() {
            self.store.mark_used(&environment.0);
        }
        Ok(environment.is_installed())
    }
}
