//! The Python that environments are made from.

use std::path::{Path, PathBuf};
use std::process::Command;

use driver::variable;
use plumbline::{Error, Result};

/// The oldest Python that every pinned package supports.
const OLDEST: (u32, u32) = (3, 11);
const NAMES: [&str; 5] = ["python3", "python3.13", "python3.12", "python3.11", "python"];

/// A Python that is new enough.
#[derive(Clone, Debug)]
pub struct Interpreter {
    pub path: PathBuf,
    pub version: (u32, u32),
}

impl Interpreter {
    /// The one that `PLUMBLINE_PYTHON` names, or else the first on the path that is new enough.
    pub fn find() -> Result<Self> {
        let own = variable("PLUMBLINE_PYTHON");
        let names = own.clone().map_or_else(|| NAMES.map(Into::into).into(), |own| vec![own]);
        let mut passed_over = Vec::new();
        for path in names.iter().filter_map(|name| which::which(name).ok()) {
            match version(&path) {
                Some(version) if version >= OLDEST => {
                    return Ok(Self { path: std::path::absolute(path)?, version });
                }
                Some((major, minor)) => {
                    passed_over.push(format!("{} is Python {major}.{minor}", path.display()))
                }
                None => passed_over.push(format!("{} does not run as Python", path.display())),
            }
        }
        let found = match own {
            _ if !passed_over.is_empty() => passed_over.join(", "),
            Some(own) => format!("PLUMBLINE_PYTHON names {}, which is not a program", own.display()),
            None => "there is no python3 on the path".into(),
        };
        let hint = "put a newer python3 on the path, or point PLUMBLINE_PYTHON at one that has torch and transformers";
        Err(Error::unavailable(
            format!("Python {}.{} or newer is needed, and {found}", OLDEST.0, OLDEST.1),
            hint,
        ))
    }

    /// Whether it can import this module.
    pub fn has(&self, module: &str) -> bool {
        evaluate(&self.path, &format!("import {module}")).is_some()
    }

    /// The installed version of each package, without importing any.
    pub fn versions_of(&self, packages: &[&str]) -> Result<String> {
        let program = format!(
            "import importlib.metadata as m\nfor p in {packages:?}: print(p, next((d.version for d in m.distributions(name=p)), 'missing'))"
        );
        let lines = evaluate(&self.path, &program).unwrap_or_else(|| "package metadata missing".into());
        match lines.lines().find_map(|line| line.strip_suffix(" missing")) {
            Some(package) => Err(Error::unavailable(
                format!("PLUMBLINE_PYTHON names {}, which has no {package}", self.path.display()),
                "install it there, or unset PLUMBLINE_PYTHON and the pinned oracle is installed for you",
            )),
            None => Ok(lines.lines().collect::<Vec<_>>().join(", ")),
        }
    }
}

fn version(python: &Path) -> Option<(u32, u32)> {
    let printed = evaluate(python, "import sys; print('%d.%d' % sys.version_info[:2])")?;
    let (major, minor) = printed.trim().split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn evaluate(python: &Path, program: &str) -> Option<String> {
    // With `-c`, Python would import from the current folder, which may be a checkpoint with code in it.
    let output = Command::new(python).env("PYTHONSAFEPATH", "1").args(["-c", program]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
