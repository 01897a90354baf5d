//! Raw bindings to the IREE runtime's C API: those of `eerie-sys`, which builds the runtime, and the
//! declarations that it lacks because they are macros or inline functions in C.

#![expect(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};

pub use eerie_sys::runtime::*;

/// The release of the runtime that `eerie-sys` vendors. Modules must come from the same compiler release.
pub const IREE_VERSION: &str = "3.13.0";

/// Elements in row-major order, without padding.
pub const IREE_HAL_ENCODING_TYPE_DENSE_ROW_MAJOR: iree_hal_encoding_type_t = 1;

/// Any queue of a device.
pub const IREE_HAL_QUEUE_AFFINITY_ANY: iree_hal_queue_affinity_t = !0;

unsafe extern "C" {
    /// Sets the runtime's global options from a command line, and removes those that it knows from it.
    pub fn iree_flags_parse(mode: u32, argc: *mut c_int, argv: *mut *mut *mut c_char) -> iree_status_t;

    fn iree_allocator_libc_ctl(
        self_: *mut c_void,
        command: iree_allocator_command_t,
        params: *const c_void,
        inout_ptr: *mut *mut c_void,
    ) -> iree_status_t;
}

/// The allocator that uses `malloc` and `free`.
pub fn iree_allocator_system() -> iree_allocator_t {
    iree_allocator_t { self_: std::ptr::null_mut(), ctl: Some(iree_allocator_libc_ctl) }
}

/// The allocator that does nothing, for memory that the caller keeps.
pub fn iree_allocator_null() -> iree_allocator_t {
    iree_allocator_t { self_: std::ptr::null_mut(), ctl: None }
}

/// A deadline that never passes.
pub fn iree_infinite_timeout() -> iree_timeout_t {
    iree_timeout_t { type_: iree_timeout_type_e_IREE_TIMEOUT_ABSOLUTE, nanos: i64::MAX }
}

/// A view of `text`, valid for as long as it is.
pub fn iree_make_string_view(text: &str) -> iree_string_view_t {
    iree_string_view_t { data: text.as_ptr().cast(), size: text.len() }
}

/// A view of `bytes`, valid for as long as they are.
pub fn iree_make_const_byte_span(bytes: &[u8]) -> iree_const_byte_span_t {
    iree_const_byte_span_t { data: bytes.as_ptr(), data_length: bytes.len() }
}

/// The options that IREE's own tools track a single machine's queues with.
pub fn iree_async_frontier_tracker_options_default() -> iree_async_frontier_tracker_options_t {
    iree_async_frontier_tracker_options_t { axis_table_capacity: 256, session_epoch: 1, machine_index: 0 }
}
