//! What the CUDA driver says of its devices, and which IREE target suits each.

use std::path::PathBuf;

use cudarc::driver::sys::{self, CUdevice_attribute};
use cudarc::driver::{CudaContext, DriverError, result};
use driver::variable;
use plumbline::{Error, Result};

use super::card::uuid_text;
use super::{Api, Card};

/// The targets that this release of IREE compiles for. It does not for sm_90 or sm_100.
const TARGETS: [u32; 8] = [60, 75, 80, 86, 87, 89, 120, 121];
/// For any other device, the newest of these that it can run. The driver recompiles PTX for a later device.
const FALLBACKS: [u32; 2] = [80, 60];

/// One GPU.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// Its number among those that `CUDA_VISIBLE_DEVICES` lets through.
    pub ordinal: usize,
    pub name: String,
    /// As `nvidia-smi` shows it. It names the same card whatever is visible.
    pub uuid: String,
    /// Its compute capability, such as 121 for 12.1.
    pub capability: u32,
    /// In bytes.
    pub memory: u64,
    /// Whether that memory is the host's own, as on a GB10.
    pub is_integrated: bool,
}

impl Gpu {
    pub fn card(&self) -> Card {
        let Self { ordinal, name, uuid, memory, is_integrated, .. } = self.clone();
        Card { api: Api::Cuda, ordinal, name, uuid, memory, is_integrated, largest_buffer: u64::MAX }
    }
}

/// Every visible GPU. No context is made, so this takes nothing from whoever is using one.
#[expect(unsafe_code)]
pub fn devices() -> Result<Vec<Gpu>> {
    // SAFETY: this only tries to load the driver's library. Any other call would panic without it.
    if !unsafe { sys::is_culib_present() } {
        let hint = "install NVIDIA's driver, or prepare a run for another machine with --bundle DIR --cuda-target sm_80";
        return Err(Error::unavailable(
            "there is no CUDA driver: neither libcuda.so.1 nor libcuda.so can be loaded",
            hint,
        ));
    }
    let describe = |ordinal: i32| -> std::result::Result<Gpu, DriverError> {
        let device = result::device::get(ordinal)?;
        // SAFETY: `device` has just come from the driver.
        let attribute = |which| unsafe { result::device::get_attribute(device, which) };
        let major = attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor = attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        Ok(Gpu {
            ordinal: ordinal as usize,
            name: result::device::get_name(device)?,
            uuid: uuid_text(result::device::get_uuid(device)?.bytes.map(|byte| byte.to_ne_bytes()[0])),
            capability: (10 * major + minor) as u32,
            // SAFETY: as above.
            memory: unsafe { result::device::total_mem(device) }? as u64,
            is_integrated: attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_INTEGRATED)? != 0,
        })
    };
    match result::init().and_then(|()| result::device::get_count()) {
        Err(DriverError(sys::CUresult::CUDA_ERROR_NO_DEVICE)) => Ok(Vec::new()),
        count => count.and_then(|count| (0..count).map(describe).collect()).map_err(failed),
    }
}

/// The visible GPU with this number.
pub fn device(ordinal: usize) -> Result<Gpu> {
    let devices = devices()?;
    devices.get(ordinal).cloned().ok_or_else(|| {
        let visible = variable("CUDA_VISIBLE_DEVICES")
            .map(|list| format!(" with CUDA_VISIBLE_DEVICES={}", list.display()));
        let message = format!(
            "there is no cuda:{ordinal}: the driver shows {}{}",
            plumbline::count(devices.len(), "GPU"),
            visible.unwrap_or_default()
        );
        Error::unavailable(message, "run `doctor` to list them, and check CUDA_VISIBLE_DEVICES")
    })
}

/// The bytes that are free on a GPU now. This makes a context on it, so hold its lock.
pub(super) fn free_memory(ordinal: usize) -> Result<u64> {
    let _context = CudaContext::new(ordinal).map_err(failed)?;
    Ok(result::mem_get_info().map_err(failed)?.0 as u64)
}

/// The newest major release of CUDA that the driver supports. Call it only once a device has been found.
#[expect(unsafe_code)]
pub fn driver_release() -> Result<i32> {
    let mut version = 0;
    // SAFETY: the driver is loaded, and writes one integer.
    unsafe { sys::cuDriverGetVersion(&raw mut version) }.result().map_err(failed)?;
    Ok(version / 1000)
}

/// The file of the driver's library, once it has been loaded.
pub fn library() -> Option<PathBuf> {
    let maps = std::fs::read_to_string("/proc/self/maps").ok()?;
    let mut files = maps.lines().filter_map(|line| Some(PathBuf::from(&line[line.find('/')?..])));
    files.find(|file| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("libcuda.so")))
}

/// The target to compile for, for a device of this compute capability.
pub fn target_for(capability: u32) -> Result<u32> {
    let fallback = || FALLBACKS.into_iter().find(|&target| target <= capability);
    TARGETS.into_iter().find(|&target| target == capability).or_else(fallback).ok_or_else(|| {
        Error::unavailable(
            format!("IREE does not compile for sm_{capability}"),
            "use a GPU of compute capability 6.0 or later",
        )
    })
}

fn failed(error: DriverError) -> Error {
    Error::unavailable(
        format!("the CUDA driver failed: {:?}", error.0),
        "check that `nvidia-smi` works for this user",
    )
}

#[cfg(test)]
mod tests {
    use super::target_for;

    #[test]
    fn a_device_that_iree_cannot_target_gets_an_older_target() {
        let targets = [75, 86, 90, 100, 121, 130, 70, 52].map(|capability| target_for(capability).ok());
        assert_eq!(targets, [Some(75), Some(86), Some(80), Some(80), Some(121), Some(80), Some(60), None]);
    }
}
