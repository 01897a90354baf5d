//! Building the runner, the one program that links IREE.
//!
//! Its source is mirrored into `PLUMBLINE_HOME` and built there, so that every checkout shares one build
//! of IREE. The executable is named by the hash of its source, so an edit is never judged through an old one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use driver::{Backend, variable};
use plumbline::files::{publish, write_whole};
use plumbline::{Error, Result};

use super::jobs::Goal;
use super::work::Stop;
use super::{Part, Toolbox, cuda};
use crate::resources::{digest, source};

const LAUNCHER: &str = "launcher";
/// The folder, beside the program, in which a release archive has its runners.
pub const SHIPPED: &str = "runners";
/// The folder, in `PLUMBLINE_HOME`, of those that were built here.
pub(super) const BUILT: &str = "runner/bin";

/// The mirror, locked for as long as this lives.
pub struct Workspace {
    root: PathBuf,
    backend: Backend,
    variables: Vec<(&'static str, OsString)>,
    _lock: std::fs::File,
}

impl Toolbox {
    /// Where the runner for the present source is, or will be.
    pub fn runner_path(&self, backend: Backend) -> Result<PathBuf> {
        Ok(self.runner_named(&self.resources.read(source::RUNNER)?, backend))
    }

    /// The launcher of a bundle, which is built along with the runner.
    pub fn launcher(&self, backend: Backend) -> Result<PathBuf> {
        Ok(self.built_runner(backend)?.with_extension(LAUNCHER))
    }

    /// The runner's executable, built if need be.
    pub(super) fn built_runner(&self, backend: Backend) -> Result<PathBuf> {
        let runner = self.runner_path(backend)?;
        if !runner.exists() {
            self.reach(&[Goal::Runner(backend)])?;
        }
        self.store.mark_used(&runner);
        self.store.mark_used(&runner.with_extension(LAUNCHER));
        Ok(runner)
    }

    /// Builds the runner on this thread, once the parts that build it are there.
    pub(super) fn build_runner(&self, backend: Backend, stop: &Stop) -> Result<()> {
        let files = self.resources.read(source::RUNNER)?;
        let runner = self.runner_named(&files, backend);
        let workspace = self.mirror(&files, backend, stop)?;
        // Another run may have built it while this one waited for the mirror.
        if runner.exists() {
            return Ok(());
        }
        let built = |name| workspace.target().join(format!("release/plumbline-{name}"));
        let label = match backend {
            _ if built("runner").exists() => "building the runner",
            Backend::Cpu => "building IREE's runtime and the runner",
            Backend::Cuda => "building IREE's CUDA runtime and the runner",
        };
        let log = self.log("runner", label, stop)?;
        let hint = "if the runner's source was edited, correct it; else remove the `runner` folder in PLUMBLINE_HOME and try again";
        log.run("building the runner", &mut workspace.cargo("build"), hint)?;
        for (name, path) in [(LAUNCHER, &runner.with_extension(LAUNCHER)), ("runner", &runner)] {
            publish(path, |temporary| Ok(fs_err::copy(built(name), temporary).map(drop)?))?;
        }
        Ok(())
    }

    /// The mirror, up to date, for checks of the runner's own.
    pub fn runner_workspace(&self) -> Result<Workspace> {
        self.installed(Part::BUILD)?;
        self.mirror(&self.resources.read(source::RUNNER)?, Backend::Cpu, &Stop::default())
    }

    fn runner_named(&self, files: &[(PathBuf, Vec<u8>)], backend: Backend) -> PathBuf {
        let digest = digest(files.iter().map(|(name, bytes)| (name, bytes)));
        let name = if backend == Backend::Cuda { digest + "-cuda" } else { digest };
        let program = std::env::current_exe().and_then(std::fs::canonicalize).ok();
        let shipped = program.map(|program| program.with_file_name(SHIPPED).join(&name));
        shipped.filter(|runner| runner.exists()).unwrap_or_else(|| self.home.join(BUILT).join(name))
    }

    /// Writes only the files that differ, since Cargo goes by their times.
    fn mirror(&self, files: &[(PathBuf, Vec<u8>)], backend: Backend, stop: &Stop) -> Result<Workspace> {
        let cc = check_toolchain()?;
        let build = self.install(Part::BUILD, stop)?;
        let _lock = self.lock("runner", stop)?;
        let root = self.home.join("runner/source");
        for stale in source::files(&root, &["crates"]).unwrap_or_default() {
            if !files.iter().any(|(name, _)| *name == stale) {
                fs_err::remove_file(root.join(stale))?;
            }
        }
        for (name, bytes) in files {
            let bytes = if name == Path::new("Cargo.toml") { &runner_manifest(bytes)? } else { bytes };
            if std::fs::read(root.join(name)).ok().as_ref() != Some(bytes) {
                write_whole(&root.join(name), bytes)?;
            }
        }

        // libclang's wheel has no headers of its own, such as `stddef.h`, so it borrows the C compiler's.
        let headers = Command::new(&cc).arg("-print-file-name=include").output()?.stdout;
        let headers =
            shlex::try_quote(String::from_utf8_lossy(&headers).trim()).unwrap_or_default().into_owned();
        let path = [build.0.join("bin")]
            .into_iter()
            .chain(std::env::split_paths(&variable("PATH").unwrap_or_default()).collect::<Vec<_>>());
        let mut variables = vec![
            ("PATH", std::env::join_paths(path).map_err(std::io::Error::other)?),
            ("CC", cc.clone().into()),
            ("CXX", cc.into()),
            ("CMAKE", build.site_packages()?.join("cmake/data/bin/cmake").into()),
            ("CMAKE_GENERATOR", "Ninja".into()),
            ("CMAKE_TOOLCHAIN_FILE", root.join("crates/iree-runtime-sys/c-only.cmake").into()),
            ("LIBCLANG_PATH", build.site_packages()?.join("clang/native").into()),
            ("BINDGEN_EXTRA_CLANG_ARGS", format!("-isystem {headers}").into()),
        ];
        if backend == Backend::Cuda {
            // Without this, IREE's build would try to download a toolkit.
            let cuda = self.install(Part::CUDA, stop)?;
            variables.push(("IREE_CUDA_DEPS_DIR", cuda::toolkit(&cuda)?.into()));
        }
        Ok(Workspace { root, backend, variables, _lock })
    }
}

impl Workspace {
    fn target(&self) -> PathBuf {
        self.root.join(if self.backend == Backend::Cuda { "target-cuda" } else { "target" })
    }

    /// `cargo <verb>` for every crate in the mirror. The environment is the same every time: a
    /// change in it would rebuild IREE.
    pub fn cargo(&self, verb: &str) -> Command {
        let mut command = Command::new(cargo());
        for name in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "CARGO_BUILD_TARGET", "CFLAGS", "CXXFLAGS"] {
            command.env_remove(name);
        }
        command.current_dir(&self.root).envs(self.variables.iter().map(|(name, value)| (name, value)));
        command.env("CARGO_TARGET_DIR", self.target()).args([verb, "--release", "--workspace"]);
        command.args(match self.backend {
            Backend::Cuda => Some("--features=iree-runtime-sys/cuda"),
            Backend::Cpu => cfg!(target_os = "linux").then_some("--features=iree-runtime-sys/vulkan"),
        });
        command
    }
}

/// The Cargo that started this program, or the one on the path.
pub fn cargo() -> OsString {
    variable("CARGO").unwrap_or_else(|| "cargo".into())
}

/// Checks for Cargo and a C compiler, and returns the latter.
pub fn check_toolchain() -> Result<PathBuf> {
    let find = |program: OsString, hint| {
        which::which(&program).map_err(|_| {
            Error::unavailable(
                format!("building the runner needs {}, which is not on the path", program.display()),
                hint,
            )
        })
    };
    find(cargo(), "install Rust with rustup")?;
    find(variable("CC").unwrap_or_else(|| "cc".into()), "install gcc or clang, or set CC to one")
}

/// The workspace's manifest, cut down to the crates in the mirror and to their profile.
fn runner_manifest(whole: &[u8]) -> Result<Vec<u8>> {
    let mut manifest: toml::Table = toml::from_slice(whole).map_err(std::io::Error::other)?;
    if let Some(toml::Value::Table(workspace)) = manifest.get_mut("workspace") {
        workspace.insert("members".into(), vec!["crates/*"].into());
        workspace.remove("default-members");
    }
    // Its profile is named `release` there, so that the runner stays in the folder of that name.
    let profiles = manifest.remove("profile");
    if let Some(toml::Value::Table(profile)) = profiles.as_ref().and_then(|profiles| profiles.get("runner")) {
        let mut profile = profile.clone();
        profile.remove("inherits");
        let release = toml::Table::from_iter([("release".into(), profile.into())]);
        manifest.insert("profile".into(), release.into());
    }
    Ok(manifest.to_string().into_bytes())
}
