//! `gpu-lock`: the GPU lock, for any command.

use std::time::Duration;

use plumbline::Result;
use plumbline::render::printable;

use crate::cli::{DeviceFlag, DeviceName, GpuLock};
use crate::gpu::lock::{self, Lock, TICKETS};
use crate::gpu::supervise::{command_of, supervise};
use crate::gpu::vulkan::{self, Class};
use crate::gpu::{Api, Card};
use crate::output::print;
use crate::progress::Terminal;

/// The lock of a host on which no GPU can be seen.
const NO_GPU: &str = "no-gpu";

pub(crate) fn run(action: &GpuLock, device: &DeviceFlag) -> Result<u8> {
    let GpuLock::Run { tag, wait, command, .. } = action else { return status() };
    let name = match device.0 {
        Some(DeviceName::Gpu(api, ordinal)) => api.card(ordinal)?.uuid,
        _ => first_card().map_or(NO_GPU.into(), |card| card.uuid),
    };
    let held = Lock::named(&name).acquire(tag, wait.map(Duration::from_secs), &Terminal::default())?;
    supervise(command_of(command).env(TICKETS, &held.tickets), None)
}

/// The first GPU that CUDA shows, or else the first that Vulkan shows and that is hardware.
fn first_card() -> Option<Card> {
    if let Ok(card) = Api::Cuda.card(0) {
        return Some(card);
    }
    vulkan::device(0).ok().filter(|gpu| gpu.class != Class::Software).map(|gpu| gpu.card())
}

fn status() -> Result<u8> {
    let gpus: Vec<Card> = Api::ALL.into_iter().flat_map(|api| api.cards().unwrap_or_default()).collect();
    let files = std::fs::read_dir(lock::folder()).into_iter().flatten().flatten();
    let files = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".lock")?.to_owned()));
    let mut names: std::collections::BTreeSet<_> =
        files.chain(gpus.iter().map(|gpu| gpu.uuid.clone())).collect();
    names.extend(first_card().is_none().then(|| NO_GPU.to_owned()));
    for name in names {
        let cards: Vec<&Card> = gpus.iter().filter(|gpu| gpu.uuid == name).collect();
        let devices: Vec<String> = cards.iter().map(|card| card.device()).collect();
        let gpu = cards.first().map(|card| format!(" ({}, {})", devices.join(", "), card.name));
        let state = match Lock::named(&name).holder() {
            Ok(holder) => holder.map_or("free".into(), |holder| format!("held by {holder}")),
            Err(error) => error.message,
        };
        print(&(printable(&format!("{name}{}: {state}", gpu.unwrap_or_default())) + "\n"));
    }
    Ok(0)
}
