//! The few structures of `vulkan_core.h` that describing a device takes. What is never read is left as bytes.

use std::ffi::{c_char, c_void};
use std::ptr;

pub const SUCCESS: i32 = 0;
pub const INITIALIZATION_FAILED: i32 = -3;
pub const INCOMPATIBLE_DRIVER: i32 = -9;
pub const VERSION_1_3: u32 = 1 << 22 | 3 << 12;
pub const INTEGRATED_GPU: u32 = 1;
pub const DISCRETE_GPU: u32 = 2;
pub const CPU: u32 = 4;
pub const DEVICE_LOCAL_HEAP: u32 = 1;

/// An instance or a physical device.
pub type Handle = *mut c_void;

/// A structure that begins with its type, and with a pointer to one that extends it.
#[repr(C)]
pub struct Chained<Body> {
    structure_type: u32,
    next: *mut c_void,
    pub body: Body,
}

/// The body of a [`Chained`] structure.
///
/// # Safety
///
/// It has the layout of the structure of that type, and all zeros are a valid value.
pub unsafe trait Structure {
    const TYPE: u32;
}

impl<Body: Structure> Chained<Body> {
    pub fn zeroed() -> Self {
        // SAFETY: `Structure` promises that zeros are valid.
        Self { structure_type: Body::TYPE, next: ptr::null_mut(), body: unsafe { std::mem::zeroed() } }
    }

    /// `next` must stay where it is until the driver has filled this.
    pub fn followed_by<Next>(next: &mut Chained<Next>) -> Self {
        Self { next: ptr::from_mut(next).cast(), ..Self::zeroed() }
    }
}

macro_rules! structures {
    ($($name:ident = $structure_type:literal { $($field:ident: $ty:ty,)* })*) => {$(
        #[repr(C)]
        pub struct $name { $(pub $field: $ty,)* }
        // SAFETY: the fields are those of the header, and are only integers and pointers.
        unsafe impl Structure for $name { const TYPE: u32 = $structure_type; }
    )*};
}

structures! {
    ApplicationInfo = 0 {
        application_name: *const c_char,
        application_version: u32,
        engine_name: *const c_char,
        engine_version: u32,
        api_version: u32,
    }
    InstanceCreateInfo = 1 {
        flags: u32,
        application: *const Chained<ApplicationInfo>,
        layers_and_extensions: [usize; 4],
    }
    Properties = 1_000_059_001 {
        api_version: u32,
        driver_version_and_ids: [u32; 3],
        device_type: u32,
        device_name: [u8; 256],
        pipeline_cache_uuid_and_padding: [u8; 20],
        image_limits: [u32; 7],
        max_storage_buffer_range: u32,
        other_limits: [u32; 47],
        max_compute_work_group_count: [u32; 3],
        later_limits: [u64; 37],
    }
    IdProperties = 1_000_071_004 {
        device_uuid: [u8; 16],
        other_ids: [u32; 8],
    }
    DriverProperties = 1_000_196_000 {
        driver_id: u32,
        driver_name: [u8; 256],
        driver_info: [u8; 256],
        conformance_version: [u8; 4],
    }
    MemoryProperties = 1_000_059_006 {
        type_count_and_types: [u32; 65],
        heap_count: u32,
        heaps: [Heap; 16],
    }
    MemoryBudget = 1_000_237_000 {
        budget: [u64; 16],
        usage: [u64; 16],
    }
    Features = 1_000_059_000 {
        earlier_features: [u32; 41],
        shader_int16: u32,
        later_features: [u32; 13],
    }
    Storage16Features = 1_000_083_000 {
        storage_buffer_access: u32,
        other_features: [u32; 3],
    }
    Storage8Features = 1_000_177_000 {
        storage_buffer_access: u32,
        other_features: [u32; 2],
    }
    NarrowArithmeticFeatures = 1_000_082_000 {
        shader_float16: u32,
        shader_int8: u32,
    }
}

#[repr(C)]
pub struct Heap {
    pub size: u64,
    pub flags: u32,
}

// The sizes in the header, on a 64-bit machine.
#[cfg(target_pointer_width = "64")]
const _: () = assert!(
    size_of::<Properties>() == 824
        && size_of::<MemoryProperties>() == 520
        && size_of::<Features>() == 220
        && size_of::<Chained<DriverProperties>>() == 536
);
