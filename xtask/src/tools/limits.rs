//! Which Pythons and C libraries a part has wheels for, and so what its environment is made from.

use std::fmt;

use plumbline::{Error, Result};

use super::interpreter::{Flavour, Interpreter, Libc};
use super::oracle::{SOURCE, chosen_source};
use super::part::Source;
use super::{Part, Toolbox};

/// What a part asks of the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limits {
    pub pythons: Pythons,
    /// On Linux, the oldest glibc is 2 and this.
    pub glibc: u32,
}

/// A range of Pythons, by their minor versions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pythons {
    /// Any that Plumbline accepts at all.
    Any,
    /// CPython, and not its free-threaded build.
    Standard { oldest: u32, newest: Option<u32> },
}

/// What makes a part's environment.
pub(super) enum Maker {
    /// A Python of this machine.
    Python(Interpreter),
    /// Another part: rattler, or a Python from conda-forge.
    Part(Part),
}

impl Pythons {
    fn include(self, python: &Interpreter) -> bool {
        let Self::Standard { oldest, newest } = self else { return true };
        let (major, minor) = python.version;
        let is_in_range = major == 3 && minor >= oldest && newest.is_none_or(|newest| minor <= newest);
        is_in_range && python.flavour == Flavour::Standard
    }
}

impl fmt::Display for Pythons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => write!(f, "a Python"),
            Self::Standard { oldest, newest: None } => write!(f, "a standard CPython 3.{oldest} or newer"),
            Self::Standard { oldest, newest: Some(newest) } => {
                write!(f, "a standard CPython 3.{oldest} to 3.{newest}")
            }
        }
    }
}

impl Toolbox {
    /// What makes this part's environment, or why this machine cannot have one. Nothing is fetched.
    pub(super) fn maker_of(&self, part: Part) -> Result<Maker> {
        check_libc(part, &self.pythons.first()?)?;
        if part.source == Source::CondaForge {
            return Ok(Maker::Part(Part::RATTLER));
        }
        if let Some(python) = self.python_for(part) {
            return Ok(Maker::Python(python));
        }
        // The oracle from pip is for those who cannot reach conda-forge.
        let is_pip_only = chosen_source()? == Some(Source::Pip);
        let may_use_conda = !is_pip_only && part != Part::ORACLE_FROM_PIP;
        if may_use_conda && self.python_for(Part::RATTLER).is_some() {
            return Ok(Maker::Part(Part::PYTHON));
        }

        let (title, pythons) = (part.title(), part.limits.pythons);
        let mut hint =
            format!("put {pythons} on the path, as python3 or under its version, such as python3.12");
        if is_pip_only && self.python_for(Part::RATTLER).is_some() {
            hint += &format!("; or unset {SOURCE}, and one is installed from conda-forge");
        }
        let found = self.pythons.describe();
        let message = format!("the {title} need {pythons} that has pip or `ensurepip`, and {found}");
        Err(Error::unavailable(message, hint))
    }

    fn python_for(&self, part: Part) -> Option<Interpreter> {
        let mut pythons = self.pythons.usable();
        pythons.find(|python| python.can_install() && part.limits.pythons.include(python)).cloned()
    }
}

fn check_libc(part: Part, python: &Interpreter) -> Result<()> {
    let oldest = part.limits.glibc;
    let found = match python.libc {
        Libc::Glibc(major, minor) if (major, minor) < (2, oldest) => format!("glibc {major}.{minor}"),
        Libc::NotGlibc => "another C library, such as musl".into(),
        Libc::Glibc(..) | Libc::NotLinux => return Ok(()),
    };
    Err(Error::unavailable(
        format!("the {} need glibc 2.{oldest} or newer, and this machine has {found}", part.title()),
        "run Plumbline in a container of a newer system, such as Debian 12 or Ubuntu 22.04",
    ))
}
