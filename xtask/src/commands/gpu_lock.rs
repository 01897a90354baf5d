//! `gpu-lock`: the GPU lock, for any command. Also `on-gpu`, which starts our own children under it.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use indicatif::DecimalBytes;
use plumbline::render::printable;
use plumbline::{Error, Result};

use crate::cli::{GpuLock, OnGpu};
use crate::gpu::cuda;
use crate::gpu::lock::{self, Lock, TICKETS};
use crate::gpu::supervise::supervise;
use crate::output::print;
use crate::progress::Terminal;

/// The lock of a host on which no GPU can be seen.
const NO_GPU: &str = "no-gpu";

pub fn run(action: &GpuLock) -> Result<u8> {
    let GpuLock::Run { tag, wait, device, command } = action else { return status() };
    let name = match (cuda::device(device.unwrap_or(0)), device) {
        (Ok(gpu), _) => gpu.uuid,
        (Err(_), None) => NO_GPU.into(),
        (Err(error), Some(_)) => return Err(error),
    };
    let held = Lock::named(&name).acquire(tag, wait.map(Duration::from_secs), &Terminal::default())?;
    supervise(child(command).env(TICKETS, &held.tickets), None)
}

fn status() -> Result<u8> {
    let gpus = cuda::devices().unwrap_or_default();
    let files = std::fs::read_dir(lock::folder()).into_iter().flatten().flatten();
    let files = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".lock")?.to_owned()));
    let mut names: std::collections::BTreeSet<_> =
        files.chain(gpus.iter().map(|gpu| gpu.uuid.clone())).collect();
    names.extend(gpus.is_empty().then(|| NO_GPU.to_owned()));
    for name in names {
        let gpu = gpus
            .iter()
            .find(|gpu| gpu.uuid == name)
            .map(|gpu| format!(" (cuda:{}, {})", gpu.ordinal, gpu.name));
        let state = match Lock::named(&name).holder() {
            Ok(holder) => holder.map_or("free".into(), |holder| format!("held by {holder}")),
            Err(error) => error.message,
        };
        print(&(printable(&format!("{name}{}: {state}", gpu.unwrap_or_default())) + "\n"));
    }
    Ok(0)
}

/// Free memory means something only once the lock is held: until then the last holder has its share.
pub fn on_gpu(OnGpu { started, uuid, needs, time_limit, command }: &OnGpu) -> Result<u8> {
    fs_err::write(started, "")?;
    let gpu = cuda::devices()?.into_iter().find(|gpu| gpu.uuid == *uuid);
    let gpu = gpu.ok_or_else(|| {
        Error::unavailable(
            format!("{uuid} is not visible under the lock"),
            "check what PLUMBLINE_LOCK_CMD does to CUDA_VISIBLE_DEVICES",
        )
    })?;
    let free = cuda::free_memory(&gpu)?;
    if free < *needs {
        let message = format!(
            "the model needs {} on the GPU, and {} has {} free",
            DecimalBytes(*needs),
            gpu.name,
            DecimalBytes(free)
        );
        return Err(Error::unavailable(
            message,
            "stop what uses it without the lock; if it shares the host's memory, free some of that",
        ));
    }
    // The child sees the GPU that is locked, and no other.
    supervise(child(command).env("CUDA_VISIBLE_DEVICES", uuid), Some(Duration::from_secs(*time_limit)))
}

fn child(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
