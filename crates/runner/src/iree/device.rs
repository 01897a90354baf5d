//! A device, and the VM that drives it.

use std::ffi::{CStr, CString};
use std::ptr;

use anyhow::Result;
use iree_runtime_sys as sys;

use super::{Owned, check};

/// A step has hundreds of short kernels, and waking a worker for each costs a tenth of its time.
const KEEP_WORKERS_AWAKE: &CStr = c"--task_worker_spin_us=200";

/// An open device.
pub struct Device {
    pub(super) hal_module: Owned<sys::iree_vm_module_t>,
    pub(super) device: Owned<sys::iree_hal_device_t>,
    pub(super) instance: Owned<sys::iree_vm_instance_t>,
}

impl Device {
    /// Opens a device by IREE's name for it, such as `local-task`.
    pub fn open(uri: &str) -> Result<Self> {
        set_option(KEEP_WORKERS_AWAKE)?;
        // A GPU driver's threads hand work to each other, and must not wait out the time slice of one that spins.
        #[cfg(target_os = "linux")]
        if uri.starts_with("local-") {
            wake_without_preempting();
        }
        let host = sys::iree_allocator_system();
        // SAFETY: each constructor is paired with its own release function, and is given live objects
        // and views that outlast the call.
        unsafe {
            let instance = Owned::create(sys::iree_vm_instance_release, |out| {
                sys::iree_vm_instance_create(sys::IREE_VM_TYPE_CAPACITY_DEFAULT as usize, host, out)
            })?;
            check(sys::iree_hal_module_register_all_types(instance.get()))?;

            let drivers = Owned::create(sys::iree_hal_driver_registry_free, |out| {
                sys::iree_hal_driver_registry_allocate(host, out)
            })?;
            check(sys::iree_hal_register_all_available_drivers(drivers.get()))?;
            let proactors = Owned::create(sys::iree_async_proactor_pool_release, |out| {
                let options = sys::iree_async_proactor_pool_options_default();
                sys::iree_async_proactor_pool_create(
                    sys::iree_numa_node_count(),
                    ptr::null(),
                    options,
                    host,
                    out,
                )
            })?;
            let params =
                sys::iree_hal_device_create_params_t { next: ptr::null(), proactor_pool: proactors.get() };
            let device = Owned::create(sys::iree_hal_device_release, |out| {
                sys::iree_hal_create_device(
                    drivers.get(),
                    sys::iree_make_string_view(uri),
                    &raw const params,
                    host,
                    out,
                )
            })?;

            let tracker = Owned::create(sys::iree_async_frontier_tracker_release, |out| {
                sys::iree_async_frontier_tracker_create(
                    sys::iree_async_frontier_tracker_options_default(),
                    host,
                    out,
                )
            })?;
            let group = Owned::create(sys::iree_hal_device_group_release, |out| {
                sys::iree_hal_device_group_create_from_device(device.get(), tracker.get(), host, out)
            })?;
            let hal_module = Owned::create(sys::iree_vm_module_release, |out| {
                let (policy, sink) =
                    (sys::iree_hal_module_device_policy_default(), sys::iree_hal_module_debug_sink_null());
                sys::iree_hal_module_create(instance.get(), policy, group.get(), 0, sink, host, out)
            })?;
            Ok(Self { hal_module, device, instance })
        }
    }
}

/// Sets one of the runtime's options, for devices that are opened from now on.
fn set_option(flag: &CStr) -> Result<()> {
    // IREE may write to the words and keep pointers into them, so they are never freed.
    let mut words = [c"plumbline-runner", flag].map(|word| CString::from(word).into_raw());
    let (mut count, mut first) = (2, words.as_mut_ptr());
    // SAFETY: `first` points to `count` C strings. The runner opens one device, and no other thread is in IREE yet.
    check(unsafe { sys::iree_flags_parse(0, &raw mut count, &raw mut first) })
}

/// A worker that ends a call first wakes the caller, and then sets a flag that the caller spins on. If the
/// caller took the worker's core on waking, it would spin for a whole time slice. So this thread, and those
/// that it starts, ask not to do that. Their share of the CPU stays the same.
#[cfg(target_os = "linux")]
fn wake_without_preempting() {
    // SAFETY: all zeros are a valid `sched_param`, which is only read. A refusal costs only time.
    unsafe {
        let priority: libc::sched_param = std::mem::zeroed();
        if libc::sched_getscheduler(0) == libc::SCHED_OTHER {
            libc::sched_setscheduler(0, libc::SCHED_BATCH, &raw const priority);
        }
    }
}
