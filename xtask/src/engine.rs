//! What the choice of an engine asks of this machine, and of the other flags.

use driver::{Backend, PythonEnv};
use plumbline::validation::{Candidate, Engine};
use plumbline::{Error, Result};

use crate::cli::DeviceName;
use crate::gpu::{Api, cuda};

/// Refuses a flag that means nothing for the engine that is named.
pub fn check_flags(candidate: &Candidate, device: Option<&DeviceName>, is_bundled: bool) -> Result<()> {
    let engine = &candidate.engine;
    let is_outside = *engine != Engine::Iree;
    let is_server = engine.is_server();
    let is_cuda = matches!(device, Some(DeviceName::Gpu(Api::Cuda, _)));
    let misplaced = [
        ("--engine-model", !is_server && candidate.engine_model.is_some()),
        ("--engine-python", !matches!(engine, Engine::Python(_)) && candidate.engine_python.is_some()),
        ("--bundle", is_outside && is_bundled),
        ("--compile-flag", is_outside && !candidate.compile_flags.is_empty()),
        ("--cuda-target", is_outside && candidate.cuda_target.is_some()),
        ("--device", is_outside && device.is_some() && (is_server || !is_cuda)),
        ("--gpu", is_server && candidate.gpu),
    ];
    match misplaced.into_iter().find(|&(_, given)| given) {
        Some((flag, _)) => {
            Err(Error::input(format!("{flag} means nothing for --engine {engine}"), format!("drop {flag}")))
        }
        None => Ok(()),
    }
}

/// The environment that has a build of MLX for this kind of device.
pub fn mlx_for(backend: Backend) -> Result<PythonEnv> {
    Ok(match backend {
        Backend::Cpu => PythonEnv::Mlx,
        Backend::Cuda if cuda::driver_release()? >= 13 => PythonEnv::MlxCuda13,
        Backend::Cuda => PythonEnv::MlxCuda12,
    })
}
