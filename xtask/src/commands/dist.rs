//! `dist`: a release archive with the program and a built runner, for machines that have no Cargo.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use driver::{Backend, Tools};
use flate2::Compression;
use flate2::write::GzEncoder;
use plumbline::files::publish;
use plumbline::{Error, Result};
use serde_json::Value;

use crate::cli::Dist;
use crate::output::print;
use crate::resources::source;
use crate::session::Session;
use crate::tools::{SHIPPED, cargo};

const MANUAL: [&str; 4] = ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs"];
const SHELL_SCRIPTS: [&str; 3] = ["scripts/plumbline.sh", "scripts/iree", "scripts/xla"];

pub fn run(session: &Session, arguments: &Dist) -> Result<u8> {
    let (root, toolbox) = (session.resources.checkout("dist")?, &session.toolbox);
    let mut files = vec![(PathBuf::from("plumbline"), build(root, &arguments.profile)?)];
    for backend in [Backend::Cpu].into_iter().chain(arguments.cuda.then_some(Backend::Cuda)) {
        // The program looks for these by the hash of the source that it has embedded.
        for file in [toolbox.runner(backend)?, toolbox.launcher(backend)?] {
            files.push((Path::new(SHIPPED).join(file.file_name().unwrap_or_default()), file));
        }
    }
    for file in source::files(root, &[&MANUAL[..], &SHELL_SCRIPTS].concat())? {
        files.push((file.clone(), root.join(file)));
    }

    let name = format!("plumbline-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let folder = arguments.out.clone().unwrap_or_else(|| root.join("target/dist"));
    let archive = folder.join(format!("{name}.tar.gz"));
    let step = session.progress.start("packing the archive");
    publish(&archive, |temporary| {
        let mut tar =
            tar::Builder::new(GzEncoder::new(fs_err::File::create(temporary)?, Compression::default()));
        tar.mode(tar::HeaderMode::Deterministic);
        for (inside, file) in &files {
            tar.append_file(Path::new(&name).join(inside), &mut fs_err::File::open(file)?.into_file())?;
        }
        Ok(tar.into_inner()?.finish().map(drop)?)
    })?;
    drop(step);
    print(&format!("{}\n", archive.display()));
    Ok(0)
}

/// Has Cargo build the program, showing its progress, and returns the executable.
fn build(root: &Path, profile: &str) -> Result<PathBuf> {
    let mut command = Command::new(cargo());
    command.current_dir(root).args(["build", "--locked", "--package=xtask", "--profile", profile]);
    command.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    // Cargo set these to run this program. A build script that reads one would be run again.
    let is_ours = |name: &str| {
        name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") || name == "OUT_DIR"
    };
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
        command.env_remove(name);
    }
    let output = command
        .output()
        .map_err(|error| Error::unavailable(format!("cannot start Cargo: {error}"), "run `doctor`"))?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let built = messages
        .map_while(|message| message.ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from));
    built.filter(|_| output.status.success()).ok_or_else(|| {
        Error::unavailable(
            format!("building the program failed ({})", output.status),
            "see what Cargo said above",
        )
    })
}
