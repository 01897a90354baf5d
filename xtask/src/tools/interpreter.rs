//! The Pythons of this machine, which environments are made from.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use driver::variable;
use plumbline::{Error, Result};

/// The oldest Python that can install the tools.
const OLDEST: (u32, u32) = (3, 10);
/// The oldest that can run the engines, as the user's own oracle does.
const OLDEST_OWN: (u32, u32) = (3, 11);
const NAMES: [&str; 8] =
    ["python3", "python3.14", "python3.13", "python3.12", "python3.11", "python", "python3.15", "python3.10"];
/// Prints the version, and then a word for each other fact. Only since 22.3 can pip fill another environment.
const PRINT_FACTS: &str = "
import os, sysconfig
print('%d.%d' % sys.version_info[:2])
if sys.version_info >= (3, 4):
    from importlib.util import find_spec
    if sys.implementation.name != 'cpython':
        print('implementation=' + sys.implementation.name)
    if sysconfig.get_config_var('Py_GIL_DISABLED'):
        print('free-threaded')
    if not find_spec('ensurepip'):
        print('no-ensurepip')
    # pip is run without PYTHONPATH, so one that is found only there is of no use.
    added = os.environ.get('PYTHONPATH', '').split(os.pathsep)
    added = [os.path.abspath(folder) for folder in added if folder]
    sys.path = [folder for folder in sys.path if folder not in added]
    try:
        import pip
        if [int(number) for number in pip.__version__.split('.')[:2]] >= [22, 3]:
            print('pip')
    except Exception:
        pass
    if sys.platform == 'linux':
        try:
            print('glibc=' + os.confstr('CS_GNU_LIBC_VERSION').split()[1])
        except Exception:
            print('no-glibc')
";

/// A Python, and what decides which wheels it can use.
#[derive(Clone, Debug)]
pub struct Interpreter {
    pub path: PathBuf,
    pub version: (u32, u32),
    pub(super) flavour: Flavour,
    pub(super) libc: Libc,
    /// Whether it has a pip that can fill another environment.
    pub(super) has_pip: bool,
    has_ensurepip: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Flavour {
    Standard,
    FreeThreaded,
    /// Not CPython, but an implementation of this name.
    Other(String),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Libc {
    Glibc(u32, u32),
    NotGlibc,
    NotLinux,
}

/// The variable in which the user names a Python of their own for the oracle, if they do.
pub fn python_variable() -> &'static str {
    let names = ["PLUMBLINE_PYTHON", "MLXCEL_ORACLE_PYTHON"];
    names.into_iter().find(|name| variable(name).is_some()).unwrap_or(names[0])
}

/// The one that the user names, and then those on the path. Each is started at most once, and
/// only if the earlier ones will not do.
#[derive(Default)]
pub struct MachinePythons {
    candidates: OnceLock<Vec<Candidate>>,
}

struct Candidate {
    path: PathBuf,
    inspected: OnceLock<Result<Interpreter>>,
}

impl MachinePythons {
    /// The one that the user names, or else the first on the path that is new enough.
    pub fn first(&self) -> Result<Interpreter> {
        let Some(own) = variable(python_variable()) else {
            return self.usable().next().cloned().ok_or_else(|| too_old(&self.describe()));
        };
        if which::which(&own).is_err() {
            let found = format!("{} names {}, which is not a program", python_variable(), own.display());
            return Err(unusable_own(&found));
        }
        match self.candidates()[0].inspect() {
            Ok(python) if python.version >= OLDEST_OWN => Ok(python.clone()),
            Ok(python) => Err(unusable_own(&python.to_string())),
            Err(error) => Err(unusable_own(&error.message)),
        }
    }

    /// Those that are new enough, in the order of preference.
    pub(super) fn usable(&self) -> impl Iterator<Item = &Interpreter> {
        self.running().filter(|python| python.version >= OLDEST)
    }

    /// What each of them is, for an error.
    pub(super) fn describe(&self) -> String {
        let mut found: Vec<_> = self.running().map(ToString::to_string).collect();
        if found.is_empty() {
            let failures =
                self.candidates().iter().filter_map(|candidate| candidate.inspect().as_ref().err());
            found.extend(failures.map(ToString::to_string));
        }
        if found.is_empty() { "there is no python3 on the path".into() } else { found.join(", ") }
    }

    fn running(&self) -> impl Iterator<Item = &Interpreter> {
        self.candidates().iter().filter_map(|candidate| candidate.inspect().as_ref().ok())
    }

    fn candidates(&self) -> &[Candidate] {
        self.candidates.get_or_init(|| {
            let mut paths =
                Vec::from_iter(variable(python_variable()).and_then(|own| which::which(own).ok()));
            for name in NAMES {
                paths.extend(which::which_all(name).into_iter().flatten());
            }
            paths.into_iter().map(|path| Candidate { path, inspected: OnceLock::new() }).collect()
        })
    }
}

impl Candidate {
    fn inspect(&self) -> &Result<Interpreter> {
        self.inspected.get_or_init(|| Interpreter::at(&self.path))
    }
}

impl Interpreter {
    /// Starts the Python at `path`, and asks it about itself.
    pub(super) fn at(path: &Path) -> Result<Self> {
        let path = std::path::absolute(path)?;
        let facts = evaluate(&path, PRINT_FACTS).unwrap_or_default();
        let mut facts = facts.split_whitespace();
        let Some(version) = facts.next().and_then(parse_version) else {
            let message = format!("{} does not run as Python", path.display());
            return Err(Error::unavailable(message, "run it by hand to see why"));
        };
        let mut python = Self {
            path,
            version,
            flavour: Flavour::Standard,
            libc: Libc::NotLinux,
            has_pip: false,
            has_ensurepip: true,
        };
        for fact in facts {
            match fact.split_once('=').unwrap_or((fact, "")) {
                ("implementation", name) => python.flavour = Flavour::Other(name.to_owned()),
                ("free-threaded", _) => python.flavour = Flavour::FreeThreaded,
                ("no-ensurepip", _) => python.has_ensurepip = false,
                ("pip", _) => python.has_pip = true,
                ("glibc", version) if let Some((major, minor)) = parse_version(version) => {
                    python.libc = Libc::Glibc(major, minor);
                }
                ("no-glibc", _) => python.libc = Libc::NotGlibc,
                _ => {}
            }
        }
        Ok(python)
    }

    pub(super) fn can_install(&self) -> bool {
        self.has_pip || self.has_ensurepip
    }
}

impl fmt::Display for Interpreter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match &self.flavour {
            Flavour::Standard => "Python",
            Flavour::FreeThreaded => "free-threaded Python",
            Flavour::Other(name) => name,
        };
        let lack = if self.can_install() { "" } else { " without pip" };
        let (major, minor) = self.version;
        write!(f, "{} is {kind} {major}.{minor}{lack}", self.path.display())
    }
}

fn too_old(found: &str) -> Error {
    needs(OLDEST, found, "put a newer python3 on the path")
}

fn unusable_own(found: &str) -> Error {
    needs(OLDEST_OWN, found, &format!("unset {}", python_variable()))
}

fn needs((major, minor): (u32, u32), found: &str, remedy: &str) -> Error {
    Error::unavailable(
        format!("Python {major}.{minor} or newer is needed, and {found}"),
        format!("{remedy}, or point {} at a Python that has torch and transformers", python_variable()),
    )
}

/// The first two numbers of a version.
fn parse_version(text: &str) -> Option<(u32, u32)> {
    let mut numbers = text.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

/// The user's `PYTHONPATH`, for a Python that starts in another folder than theirs. An empty entry is left
/// out: it is seldom meant, and the user's folder may be a checkpoint with code in it.
pub(super) fn absolute_python_path() -> Result<Option<OsString>> {
    let Some(list) = variable("PYTHONPATH") else { return Ok(None) };
    let named = std::env::split_paths(&list).filter(|entry| !entry.as_os_str().is_empty());
    let entries = named.map(std::path::absolute).collect::<std::io::Result<Vec<_>>>()?;
    Ok(Some(std::env::join_paths(entries).map_err(std::io::Error::other)?))
}

/// What a program prints, unless it fails. `sys` is imported for it.
pub(super) fn evaluate(python: &Path, program: &str) -> Option<String> {
    // With `-c`, Python would import from the current folder, which may be a checkpoint with code in it.
    let program = format!("import sys\nsys.path = [folder for folder in sys.path if folder]\n{program}");
    let mut command = Command::new(python);
    command.args(["-c", &program]);
    if let Ok(Some(path)) = absolute_python_path() {
        command.env("PYTHONPATH", path);
    }
    let output = command.output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
