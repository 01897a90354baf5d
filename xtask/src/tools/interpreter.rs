//! The Python that environments are made from.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use driver::variable;
use plumbline::{Error, Result};

/// The oldest Python that every pinned package supports.
const OLDEST: (u32, u32) = (3, 11);
const NAMES: [&str; 5] = ["python3", "python3.13", "python3.12", "python3.11", "python"];
/// Prints where each of `packages` would be imported from, without importing any. The last two modules
/// run at every start, and can patch the others.
const PRINT_PLACES: &str = "
from importlib.util import find_spec
for spec in filter(None, map(find_spec, [*packages, 'sitecustomize', 'usercustomize'])):
    archive = getattr(spec.loader, 'archive', None)
    for place in [archive] if archive else spec.submodule_search_locations or [spec.origin]:
        print(place)
";

/// Some packages, as one Python finds them.
#[derive(Clone, Debug)]
pub struct Libraries {
    /// Each one's name and version, for the user.
    pub versions: String,
    /// The folders and files that they are imported from, which an editable install or `PYTHONPATH` may move.
    pub places: Vec<PathBuf>,
}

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

    /// The version and the place of each package.
    pub fn libraries(&self, packages: &[&str]) -> Result<Libraries> {
        let versions = self.versions_of(packages)?;
        let places =
            evaluate(&self.path, &format!("packages = {packages:?}{PRINT_PLACES}")).ok_or_else(|| {
                Error::unavailable(
                    format!(
                        "PLUMBLINE_PYTHON names {}, which cannot locate its packages",
                        self.path.display()
                    ),
                    format!("check that it imports {}", packages.join(", ")),
                )
            })?;
        Ok(Libraries { versions, places: places.lines().map(PathBuf::from).collect() })
    }

    /// The installed version of each package, without importing any.
    fn versions_of(&self, packages: &[&str]) -> Result<String> {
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

/// The user's `PYTHONPATH`, for a Python that starts in another folder than theirs. An empty entry is left
/// out: it is seldom meant, and the user's folder may be a checkpoint with code in it.
pub(super) fn absolute_python_path() -> Result<Option<OsString>> {
    let Some(list) = variable("PYTHONPATH") else { return Ok(None) };
    let named = std::env::split_paths(&list).filter(|entry| !entry.as_os_str().is_empty());
    let entries = named.map(std::path::absolute).collect::<std::io::Result<Vec<_>>>()?;
    Ok(Some(std::env::join_paths(entries).map_err(std::io::Error::other)?))
}

fn version(python: &Path) -> Option<(u32, u32)> {
    let printed = evaluate(python, "import sys; print('%d.%d' % sys.version_info[:2])")?;
    let (major, minor) = printed.trim().split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn evaluate(python: &Path, program: &str) -> Option<String> {
    // With `-c`, Python would import from the current folder, which may be a checkpoint with code in it.
    let mut command = Command::new(python);
    command.env("PYTHONSAFEPATH", "1").args(["-c", program]);
    if let Ok(Some(path)) = absolute_python_path() {
        command.env("PYTHONPATH", path);
    }
    let output = command.output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
