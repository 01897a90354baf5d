//! A safe wrapper over the few parts of IREE's C API that the runner uses.

#![expect(unsafe_code)]

mod buffer;
pub mod cuda;
mod device;
mod function;

use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use iree_runtime_sys as sys;

pub use buffer::Buffer;
pub use device::Device;
pub use function::Function;

/// Whether a call has failed. From then on nothing is released: after a kernel's fault, releasing a CUDA device
/// waits for work that will never end.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Ends the process with a failure, and without the exit handlers of a driver that may be stuck.
pub fn abandon() -> ! {
    // SAFETY: this takes no pointer, and never returns.
    unsafe { libc::_exit(1) }
}

/// One reference to an IREE object, released on drop. IREE objects retain those that they depend on,
/// so these may be dropped in any order.
struct Owned<T> {
    pointer: NonNull<T>,
    release: unsafe extern "C" fn(*mut T),
}

impl<T> Owned<T> {
    /// Calls a C constructor.
    ///
    /// # Safety
    ///
    /// On success `create` must store a new reference, which `release` gives up.
    unsafe fn create(
        release: unsafe extern "C" fn(*mut T),
        create: impl FnOnce(*mut *mut T) -> sys::iree_status_t,
    ) -> Result<Self> {
        let mut pointer = ptr::null_mut();
        check(create(&raw mut pointer))?;
        Ok(Self { pointer: NonNull::new(pointer).context("IREE returned no object")?, release })
    }

    fn get(&self) -> *mut T {
        self.pointer.as_ptr()
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        if HAS_FAILED.load(Ordering::Relaxed) {
            return;
        }
        // SAFETY: `create` was promised one reference and its release function, and this is its only use.
        unsafe { (self.release)(self.get()) }
    }
}

/// Turns a status that an IREE call has just returned into a result, and frees it.
fn check(status: sys::iree_status_t) -> Result<()> {
    if status.is_null() {
        return Ok(());
    }
    HAS_FAILED.store(true, Ordering::Relaxed);
    let (allocator, mut text, mut length) = (sys::iree_allocator_system(), ptr::null_mut(), 0);
    let mut message = String::from("IREE failed, and could not say why");
    // SAFETY: the status is ours to free. If it is formatted, `text` holds `length` bytes from `allocator`.
    unsafe {
        if sys::iree_status_to_string(status, &raw const allocator, &raw mut text, &raw mut length) {
            message = String::from_utf8_lossy(std::slice::from_raw_parts(text.cast(), length)).into_owned();
            sys::iree_allocator_free(allocator, text.cast());
        }
        sys::iree_status_free(status);
    }
    bail!(message)
}
