//! What only a CUDA run needs: a compiler, which the user may already have, and the driver's headers.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use driver::{Compiler, variable};
use plumbline::Result;

use super::part::Environment;
use super::{Part, Toolbox};

/// Where a compiler is in an `IREE_CUDA_HOME`.
const IN_HOME: &str = "venv/bin/iree-compile";

/// One place where a compiler was looked for.
#[derive(Clone, Debug)]
pub struct Place {
    origin: &'static str,
    /// The folder, in the layout of an `IREE_CUDA_HOME`.
    pub home: Option<PathBuf>,
    /// The compiler, or why there is none to use.
    pub found: std::result::Result<Compiler, String>,
    /// The shared libraries that the compiler loads. It can be rebuilt in place, under the same version.
    pub libraries: Vec<PathBuf>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.found, &self.home) {
            (Ok(compiler), _) => {
                write!(f, "{}: {} at {}", self.origin, compiler.version, compiler.path.display())
            }
            (Err(why), Some(home)) => write!(f, "{} ({}) passed over: {why}", self.origin, home.display()),
            (Err(why), None) => write!(f, "{}: {why}", self.origin),
        }
    }
}

impl Toolbox {
    /// The places other than our own folder, in the order tried, up to the first that will do.
    pub fn cuda_places(&self) -> Result<&[Place]> {
        let runtime = self.iree_version()?;
        Ok(self.cuda_places.get_or_init(|| {
            let mlxcel = dirs::home_dir().unwrap_or_default().join(".cache/mlxcel");
            let folders =
                std::fs::read_dir(&mlxcel).into_iter().flatten().flatten().map(|entry| entry.path());
            let mut cached: Vec<_> = folders
                .filter(|folder| {
                    folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with("iree-cuda-"))
                })
                .collect();
            cached.sort_by(|a, b| b.cmp(a));
            let named =
                Vec::from_iter(variable("IREE_CUDA_HOME").and_then(|home| std::path::absolute(home).ok()));

            let mut places = Vec::new();
            for (origin, homes, absent) in [
                ("IREE_CUDA_HOME", named, "not set".into()),
                ("mlxcel's cache", cached, format!("none in {}", mlxcel.display())),
            ] {
                places.extend(homes.is_empty().then_some(Place {
                    origin,
                    home: None,
                    found: Err(absent),
                    libraries: Vec::new(),
                }));
                for home in homes {
                    let (found, libraries) = match inspect(&home.join(IN_HOME), &runtime) {
                        Ok((compiler, libraries)) => (Ok(compiler), libraries),
                        Err(why) => (Err(why), Vec::new()),
                    };
                    places.push(Place { origin, home: Some(home), found, libraries });
                    if places.iter().any(|place| place.found.is_ok()) {
                        return places;
                    }
                }
            }
            places
        }))
    }

    /// The user's compiler for CUDA, if one matches the runtime.
    pub(super) fn found_cuda_compiler(&self) -> Result<Option<Compiler>> {
        Ok(self.cuda_places()?.iter().find_map(|place| place.found.clone().ok()))
    }

    /// The folder that serves as `IREE_CUDA_HOME`: the user's, or one that links to our own compiler.
    pub fn cuda_home(&self) -> Result<PathBuf> {
        if let Some(home) =
            self.cuda_places()?.iter().find(|place| place.found.is_ok()).and_then(|place| place.home.clone())
        {
            return Ok(home);
        }
        let compiler = self.installed(Part::COMPILER)?.0;
        link(Path::new("."), &compiler.join("venv"))?;
        Ok(compiler)
    }

    /// A folder with the headers and libdevice where IREE's build looks for them, as in a toolkit.
    pub fn cuda_headers(&self) -> Result<PathBuf> {
        toolkit(&self.installed(Part::CUDA)?)
    }
}

/// Links the files of the `cuda` part into the layout of a toolkit, and returns that folder.
pub(super) fn toolkit(environment: &Environment) -> Result<PathBuf> {
    let wheels = environment.site_packages()?.join("nvidia");
    let folder = environment.0.join("toolkit");
    fs_err::create_dir_all(folder.join("include"))?;
    for header in fs_err::read_dir(wheels.join("cuda_runtime/include"))?.flatten() {
        link(&header.path(), &folder.join("include").join(header.file_name()))?;
    }
    for (from, to) in [
        ("cuda_nvcc/include/crt", "include/crt"),
        ("cuda_cccl/include/nv", "include/nv"),
        ("cuda_nvcc/nvvm", "nvvm"),
        ("cuda_nvcc/bin", "bin"),
    ] {
        link(&wheels.join(from), &folder.join(to))?;
    }
    Ok(folder)
}

/// MLX looks for headers only in the runtime's folder, and CUDA 12's packages keep some in nvcc's.
pub(super) fn gather_headers_for_mlx(environment: &Environment) -> Result<()> {
    let headers = environment.site_packages()?.join("nvidia/cuda_runtime/include");
    link(Path::new("../../cuda_nvcc/include/crt"), &headers.join("crt"))
}

fn link(target: &Path, name: &Path) -> Result<()> {
    match fs_err::os::unix::fs::symlink(target, name) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

/// The compiler at `path`, and its libraries. A module must come from the release of the runtime that loads it.
fn inspect(path: &Path, runtime: &str) -> std::result::Result<(Compiler, Vec<PathBuf>), String> {
    // The program is usually a script, and the compiler itself a library, which only the loader can name.
    let output = Command::new(path)
        .env("LD_DEBUG", "libs")
        .arg("--version")
        .output()
        .map_err(|error| format!("{IN_HOME} does not run: {error}"))?;
    let banner = String::from_utf8_lossy(&output.stdout);
    let version = banner.split_once("compiler version ").and_then(|(_, rest)| rest.split_whitespace().next());
    let version = version.ok_or_else(|| format!("{IN_HOME} does not say its version"))?;
    match version.split(|c: char| c != '.' && !c.is_ascii_digit()).next() {
        Some(release) if release.trim_end_matches('.') == runtime => {
            let compiler = Compiler { path: path.to_owned(), version: version.to_owned() };
            Ok((compiler, loaded_files(&String::from_utf8_lossy(&output.stderr))))
        }
        _ => Err(format!("its compiler is {version}, and the runtime is {runtime}")),
    }
}

/// The programs and libraries in what glibc's loader prints under `LD_DEBUG=libs`.
fn loaded_files(trace: &str) -> Vec<PathBuf> {
    let mut files = BTreeSet::new();
    for line in trace.lines() {
        for label in ["calling init: ", "initialize program: "] {
            files.extend(line.split_once(label).map(|(_, file)| PathBuf::from(file)));
        }
    }
    files.into_iter().filter(|file| file.is_file()).collect()
}
