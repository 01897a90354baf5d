//! `on-gpu`: the first of our code to run once the lock is held. It starts an engine, and keeps its time.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use indicatif::DecimalBytes;
use plumbline::{Error, Result};

use crate::cli::{NewerOnGpuFlags, OnGpu};
use crate::gpu::supervise::{command_of, supervise};
use crate::gpu::{Api, Card};
use crate::mlxcel;
use crate::output::complain;

pub(crate) fn run(arguments: &OnGpu, flags: &NewerOnGpuFlags) -> Result<u8> {
    let OnGpu { started, uuid, needs, time_limit, command } = arguments;
    fs_err::write(started, "")?;
    let limit = Duration::from_secs(*time_limit);
    let gpu = within(limit, || card_with_room(flags.api, uuid, *needs))?;
    let mut child = command_of(command);
    gpu.confine(&mut child);
    if gpu.api == Api::Cuda {
        mlxcel::device::confine(&mut child);
    }
    supervise(&mut child, Some(limit))
}

/// Asks the driver something. Once a kernel has hung a card that may never return, and the process must then
/// end from another thread, to free the lock.
fn within<T>(limit: Duration, ask: impl FnOnce() -> T) -> T {
    let (_asking, ended) = std::sync::mpsc::channel::<()>();
    std::thread::spawn(move || {
        if ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            let message = format!("the GPU's driver did not answer in {} s", limit.as_secs());
            let error = Error::unavailable(message, "check that the GPU works, as with `nvidia-smi`");
            complain(&error);
            signal_hook::low_level::exit(error.kind.exit_status().into());
        }
    });
    ask()
}

/// Free memory means something only once the lock is held: until then the last holder has its share.
fn card_with_room(api: Api, uuid: &str, needs: u64) -> Result<Card> {
    let gpu = api.cards()?.into_iter().find(|gpu| gpu.uuid == uuid);
    let gpu = gpu.ok_or_else(|| {
        Error::unavailable(
            format!("{uuid} is not visible under the lock"),
            "check what PLUMBLINE_LOCK_CMD does to CUDA_VISIBLE_DEVICES or VK_DRIVER_FILES",
        )
    })?;
    let free = gpu.free_memory()?;
    if free < needs {
        let message = format!(
            "the model needs {} on the GPU, and {} has {} free",
            DecimalBytes(needs),
            gpu.name,
            DecimalBytes(free)
        );
        return Err(Error::unavailable(
            message,
            "stop what uses it without the lock; if it shares the host's memory, free some of that",
        ));
    }
    Ok(gpu)
}
