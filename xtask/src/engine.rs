//! What the choice of an engine asks of this machine, and of the other flags.

use driver::{Backend, PythonEnv};
use plumbline::validation::{Candidate, Engine};
use plumbline::{Error, Result};

use crate::cli::DeviceName;
use crate::gpu::{Api, cuda};

/// Whether Plumbline can have this engine run on this device.
pub fn can_place(engine: &Engine, device: &DeviceName) -> bool {
    match device {
        DeviceName::Gpu(Api::Cuda, _) => !engine.is_server(),
        DeviceName::Metal => *engine == Engine::Mlx,
        DeviceName::Cpu(_) | DeviceName::Gpu(..) => *engine == Engine::Iree,
    }
}

/// Refuses a flag that means nothing for the engine that is named.
pub fn check_flags(candidate: &Candidate, device: Option<&DeviceName>, is_bundled: bool) -> Result<()> {
    let engine = &candidate.engine;
    let is_outside = *engine != Engine::Iree;
    let is_server = engine.is_server();
    if device == Some(&DeviceName::Metal) {
        check_metal(candidate)?;
    }
    let misplaced = [
        ("--engine-model", !is_server && candidate.engine_model.is_some()),
        ("--engine-python", !matches!(engine, Engine::Python(_)) && candidate.engine_python.is_some()),
        ("--bundle", is_outside && is_bundled),
        ("--compile-flag", is_outside && !candidate.compile_flags.is_empty()),
        ("--cuda-target", is_outside && candidate.cuda_target.is_some()),
        ("--device", device.is_some_and(|device| !can_place(engine, device))),
        ("--gpu", is_server && candidate.gpu),
    ];
    match misplaced.into_iter().find(|&(_, given)| given) {
        Some((flag, _)) => {
            Err(Error::input(format!("{flag} means nothing for --engine {engine}"), format!("drop {flag}")))
        }
        None => Ok(()),
    }
}

fn check_metal(candidate: &Candidate) -> Result<()> {
    if candidate.engine != Engine::Mlx {
        let message = format!("--device metal is only for --engine mlx, not {}", candidate.engine);
        return Err(Error::input(message, "name another device, or drop --device"));
    }
    if candidate.gpu {
        return Err(Error::input("--device metal is a Mac's GPU, and --gpu asks for CUDA", "drop --gpu"));
    }
    if !cfg!(target_os = "macos") {
        return Err(Error::unavailable("only a Mac has the device metal", "use --gpu for CUDA, or the CPU"));
    }
    Ok(())
}

/// The environment that has a build of MLX for this kind of device.
pub fn mlx_for(backend: Backend) -> Result<PythonEnv> {
    Ok(match backend {
        Backend::Cpu => PythonEnv::Mlx,
        Backend::Cuda if cuda::driver_release()? >= 13 => PythonEnv::MlxCuda13,
        Backend::Cuda => PythonEnv::MlxCuda12,
    })
}
