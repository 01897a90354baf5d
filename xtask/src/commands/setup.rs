//! `setup`: installs now what a run would install on first use, and says where it is.

use std::path::PathBuf;

use driver::{Backend, PythonEnv, Tool, Tools};
use plumbline::{Error, Result};

use crate::cli::Setup;
use crate::output::print;
use crate::session::Session;
use plumbline::render::quoted;

/// Finds a variable's value, installing only what it names.
type Find = fn(&Session, Backend) -> Result<PathBuf>;

const VARIABLES: [(&str, Find); 4] = [
    ("PLUMBLINE_HOME", |session, _| Ok(session.toolbox.home.clone())),
    ("PLUMBLINE_CACHE", |session, _| Ok(session.cache.clone())),
    ("PLUMBLINE_RUNNER", |session, backend| session.toolbox.runner(backend)),
    ("IREE_COMPILE", |session, backend| Ok(session.toolbox.compiler(backend)?.path)),
];

const CUDA_VARIABLES: [(&str, Find); 4] = [
    ("IREE_CUDA_HOME", |session, _| session.toolbox.cuda_home()),
    ("IREE_CUDA_COMPILE", |session, _| Ok(session.toolbox.compiler(Backend::Cuda)?.path)),
    ("IREE_CUDA_DEPS_DIR", |session, _| session.toolbox.cuda_headers()),
    ("PTXAS", |session, _| Ok(session.toolbox.cuda_headers()?.join("bin/ptxas"))),
];

pub fn run(session: &Session, arguments: &Setup) -> Result<u8> {
    let backend = if arguments.cuda { Backend::Cuda } else { Backend::Cpu };
    if let Some(wanted) = &arguments.env_print {
        let known = || VARIABLES.into_iter().chain(CUDA_VARIABLES);
        let (_, find) = known().find(|(name, _)| name == wanted).ok_or_else(|| {
            let names: Vec<_> = known().map(|(name, _)| name).collect();
            Error::input(
                format!("setup has no variable {wanted:?}"),
                format!("pick from {}", names.join(", ")),
            )
        })?;
        print(&format!("{}\n", find(session, backend)?.display()));
        return Ok(0);
    }

    session.toolbox.prepare(&[
        Tool::Compiler(backend),
        Tool::Runner(backend),
        Tool::Python(PythonEnv::Oracle),
    ])?;
    if !arguments.env {
        print(&format!("the tools are ready in {}\n", session.toolbox.home.display()));
        return Ok(0);
    }
    for (name, find) in VARIABLES.into_iter().chain(CUDA_VARIABLES.into_iter().filter(|_| arguments.cuda)) {
        print(&format!(
            "export {name}={}\n",
            quoted(&[find(session, backend)?.to_string_lossy().into_owned()])
        ));
    }
    Ok(0)
}
