//! From `--engine` to an outside engine that has said what it can do.

use std::time::Duration;

use driver::{Backend, EngineKind, Outside, PythonEnv, Server, Target, variable};
use plumbline::{Error, Result, Subject};
use protocol::Job;

use crate::Session;
use crate::cli::{Device, DeviceFlags, EngineSpec};
use crate::gpu::cuda;

/// Refuses a flag that means nothing for the engine that is named.
pub fn check_flags(flags: &DeviceFlags) -> Result<()> {
    let engine = &flags.engine.engine;
    let (is_outside, is_server) = (*engine != EngineSpec::Iree, matches!(engine, EngineSpec::OpenAi(_)));
    let misplaced = [
        ("--engine-model", !is_server && flags.engine.engine_model.is_some()),
        ("--bundle", is_outside && flags.bundle.is_some()),
        ("--compile-flag", is_outside && !flags.compile_flag.is_empty()),
        ("--cuda-target", is_outside && flags.cuda_target.is_some()),
        (
            "--device",
            is_outside && matches!(flags.device, Some(Device::Cpu(_))) || is_server && flags.device.is_some(),
        ),
        ("--gpu", is_server && flags.gpu),
    ];
    match misplaced.into_iter().find(|&(_, given)| given) {
        Some((flag, _)) => {
            Err(Error::input(format!("{flag} means nothing for --engine {engine}"), format!("drop {flag}")))
        }
        None => Ok(()),
    }
}

/// The outside engine that the flags name, for `subject`.
pub fn kind(flags: &DeviceFlags, target: &Target, subject: &Subject) -> Result<EngineKind> {
    Ok(match &flags.engine.engine {
        EngineSpec::Iree => unreachable!("it is no outside engine"),
        EngineSpec::Command(words) => EngineKind::Command(words.clone()),
        EngineSpec::Mlx => EngineKind::Mlx(mlx_for(target.backend)?),
        EngineSpec::OpenAi(url) => {
            let key = ["PLUMBLINE_API_KEY", "OPENAI_API_KEY"].into_iter().find_map(variable);
            let key = key.map(|key| key.to_string_lossy().into_owned());
            EngineKind::Server(Box::new(Server::new(url, flags.engine.engine_model.clone(), key, subject)?))
        }
    })
}

/// Asks an engine what it can do for a job like this one, on a model with `vocab` tokens.
pub fn connect<'s>(
    session: &'s Session,
    kind: EngineKind,
    flags: &DeviceFlags,
    target: &Target,
    job: &Job,
    vocab: usize,
) -> Result<Outside<'s>> {
    Outside::connect(&session.driver, kind, target, Duration::from_secs(flags.lock.time_limit), job, vocab)
}

/// The environment that has a build of MLX for this kind of device.
pub fn mlx_for(backend: Backend) -> Result<PythonEnv> {
    Ok(match backend {
        Backend::Cpu => PythonEnv::Mlx,
        Backend::Cuda if cuda::driver_release()? >= 13 => PythonEnv::MlxCuda13,
        Backend::Cuda => PythonEnv::MlxCuda12,
    })
}
