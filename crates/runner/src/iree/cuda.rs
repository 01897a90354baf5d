//! The CUDA driver's own word on a failure. After a kernel's fault, IREE often says only `ABORTED`.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr;

type QueryStream = unsafe extern "C" fn(stream: *mut c_void) -> c_int;
type NameError = unsafe extern "C" fn(error: c_int, name: *mut *const c_char) -> c_int;

/// Errors from this one on come from a kernel or the device, and stay with the context.
const FIRST_FAULT: c_int = 700;

/// The name of the fault that the driver holds, if IREE has loaded it and it holds one. This never waits.
pub fn fault() -> Option<String> {
    // SAFETY: the library is only looked up, and stays loaded. Both functions have these signatures in every
    // release of it. A null stream is the default one, and a name is a static C string.
    unsafe {
        let library = libc::dlopen(c"libcuda.so".as_ptr(), libc::RTLD_NOW | libc::RTLD_NOLOAD);
        if library.is_null() {
            return None;
        }
        let find = |name: &CStr| libc::dlsym(library, name.as_ptr());
        let query = std::mem::transmute::<*mut c_void, Option<QueryStream>>(find(c"cuStreamQuery"))?;
        let name_error = std::mem::transmute::<*mut c_void, Option<NameError>>(find(c"cuGetErrorName"))?;

        let (error, mut name) = (query(ptr::null_mut()), ptr::null());
        let is_named = error >= FIRST_FAULT && name_error(error, &raw mut name) == 0;
        is_named.then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}
