//! Asks Vulkan's loader about its physical devices.

use std::ffi::{CStr, c_void};
use std::ptr;
use std::sync::OnceLock;

use libloading::Library;
use plumbline::{Error, Result};

use super::abi::{self, Chained, Handle, Structure};
use super::{Class, Gpu};
use crate::gpu::card::uuid_text;

/// The name that IREE opens first, too.
const LIBRARY: &str = "libvulkan.so.1";

type CreateInstance =
    unsafe extern "C" fn(*const Chained<abi::InstanceCreateInfo>, *const c_void, *mut Handle) -> i32;
type DestroyInstance = unsafe extern "C" fn(Handle, *const c_void);
type EnumerateDevices = unsafe extern "C" fn(Handle, *mut u32, *mut Handle) -> i32;
type Describe<Body> = unsafe extern "C" fn(Handle, *mut Chained<Body>);

/// The loader's functions.
struct Loader {
    create_instance: CreateInstance,
    destroy_instance: DestroyInstance,
    enumerate_devices: EnumerateDevices,
    properties: Describe<abi::Properties>,
    memory: Describe<abi::MemoryProperties>,
    features: Describe<abi::Features>,
    _library: Library,
}

/// Every device in the loader's order, each with the number 0.
pub(super) fn physical_devices() -> Result<Vec<Gpu>> {
    // The loader stays for the life of the process.
    static LOADER: OnceLock<Option<Loader>> = OnceLock::new();
    let Some(loader) = LOADER.get_or_init(|| Loader::open().ok()) else {
        return Err(Error::unavailable(
            format!("there is no Vulkan loader: {LIBRARY} cannot be loaded"),
            "install the loader and your card's Vulkan driver, or prepare a run for another machine with --bundle DIR",
        ));
    };

    let mut application = Chained::<abi::ApplicationInfo>::zeroed();
    application.body.api_version = abi::VERSION_1_3;
    let mut info = Chained::<abi::InstanceCreateInfo>::zeroed();
    info.body.application = &raw const application;
    let mut instance = ptr::null_mut();
    // SAFETY: `info` and what it points to outlive the call.
    let status = unsafe { (loader.create_instance)(&raw const info, ptr::null(), &raw mut instance) };
    if status != abi::SUCCESS {
        return none_or_failed(status);
    }
    // SAFETY: the instance is live until it is destroyed here, and nothing that is returned refers to it.
    unsafe {
        let gpus = loader.devices_of(instance);
        (loader.destroy_instance)(instance, ptr::null());
        gpus
    }
}

impl Loader {
    fn open() -> std::result::Result<Self, libloading::Error> {
        // SAFETY: each type is that of the function in the header, and `Self` keeps the library loaded.
        unsafe {
            let library = Library::new(LIBRARY)?;
            Ok(Self {
                create_instance: *library.get("vkCreateInstance")?,
                destroy_instance: *library.get("vkDestroyInstance")?,
                enumerate_devices: *library.get("vkEnumeratePhysicalDevices")?,
                properties: *library.get("vkGetPhysicalDeviceProperties2")?,
                memory: *library.get("vkGetPhysicalDeviceMemoryProperties2")?,
                features: *library.get("vkGetPhysicalDeviceFeatures2")?,
                _library: library,
            })
        }
    }

    /// # Safety
    ///
    /// `instance` is live.
    unsafe fn devices_of(&self, instance: Handle) -> Result<Vec<Gpu>> {
        let mut handles = [ptr::null_mut(); 256];
        let mut count = handles.len() as u32;
        // SAFETY: there is room for `count` handles.
        let status = unsafe { (self.enumerate_devices)(instance, &raw mut count, handles.as_mut_ptr()) };
        if status < abi::SUCCESS {
            return none_or_failed(status);
        }
        // SAFETY: the handles have just come from the live instance.
        Ok(handles[..count as usize].iter().map(|&device| unsafe { self.describe(device) }).collect())
    }

    /// # Safety
    ///
    /// `device` belongs to a live instance.
    unsafe fn describe(&self, device: Handle) -> Gpu {
        let mut driver = Chained::<abi::DriverProperties>::zeroed();
        let mut ids = Chained::<abi::IdProperties>::followed_by(&mut driver);
        let mut budget = Chained::<abi::MemoryBudget>::zeroed();
        let mut arithmetic = Chained::<abi::NarrowArithmeticFeatures>::zeroed();
        let mut storage8 = Chained::<abi::Storage8Features>::followed_by(&mut arithmetic);
        let mut storage16 = Chained::<abi::Storage16Features>::followed_by(&mut storage8);
        // SAFETY: the device is live, and each chain stays where it is. A driver skips what it does not know.
        let (properties, memory, features) = unsafe {
            (
                ask(self.properties, device, &mut ids),
                ask(self.memory, device, &mut budget),
                ask(self.features, device, &mut storage16),
            )
        };

        let needs = [
            ("Vulkan 1.3", properties.api_version >= abi::VERSION_1_3),
            ("shaderFloat16", arithmetic.body.shader_float16 != 0),
            ("shaderInt16", features.shader_int16 != 0),
            ("shaderInt8", arithmetic.body.shader_int8 != 0),
            ("storageBuffer16BitAccess", storage16.body.storage_buffer_access != 0),
            ("storageBuffer8BitAccess", storage8.body.storage_buffer_access != 0),
        ];
        let (memory, free_memory) = largest_heap(&memory, &budget.body);
        Gpu {
            ordinal: 0,
            name: text(&properties.device_name),
            driver: format!("{} {}", text(&driver.body.driver_name), text(&driver.body.driver_info)),
            uuid: uuid_text(ids.body.device_uuid),
            class: match properties.device_type {
                abi::DISCRETE_GPU => Class::Discrete,
                abi::INTEGRATED_GPU => Class::Integrated,
                abi::CPU => Class::Software,
                _ => Class::Other,
            },
            memory,
            free_memory,
            largest_buffer: properties.max_storage_buffer_range.into(),
            most_workgroups: properties.max_compute_work_group_count[0],
            lacks: needs.into_iter().filter(|&(_, has)| !has).map(|(name, _)| name).collect(),
        }
    }
}

/// Has `describe` fill its own structure, and the chain `more`.
///
/// # Safety
///
/// `device` belongs to a live instance, and all of `more` is live.
unsafe fn ask<Body: Structure, More>(
    describe: Describe<Body>,
    device: Handle,
    more: &mut Chained<More>,
) -> Body {
    let mut answer = Chained::followed_by(more);
    // SAFETY: as the caller promises.
    unsafe { describe(device, &raw mut answer) };
    answer.body
}

/// The size of the largest heap on the device itself, and what is free of it: all, if the driver keeps no budget.
fn largest_heap(memory: &abi::MemoryProperties, budget: &abi::MemoryBudget) -> (u64, u64) {
    let mut largest = (0, 0);
    for (index, heap) in memory.heaps.iter().enumerate().take(memory.heap_count as usize) {
        let allowed = if budget.budget[index] > 0 { budget.budget[index] } else { heap.size };
        if heap.flags & abi::DEVICE_LOCAL_HEAP != 0 {
            largest = largest.max((heap.size, allowed.saturating_sub(budget.usage[index])));
        }
    }
    largest
}

fn text(bytes: &[u8]) -> String {
    CStr::from_bytes_until_nul(bytes).unwrap_or_default().to_string_lossy().into_owned()
}

/// The loader reports it as an error if it has no driver, or if none of its drivers has a device.
fn none_or_failed(status: i32) -> Result<Vec<Gpu>> {
    match status {
        abi::INCOMPATIBLE_DRIVER | abi::INITIALIZATION_FAILED => Ok(Vec::new()),
        _ => Err(Error::unavailable(
            format!("Vulkan's loader failed with status {status}"),
            "check that `vulkaninfo` works for this user",
        )),
    }
}
