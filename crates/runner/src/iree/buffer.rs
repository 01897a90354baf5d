//! Tensors on a device.

use std::ops::Range;

use anyhow::{Result, ensure};
use iree_runtime_sys as sys;
use protocol::Dtype;

use super::{Device, Owned, check};

/// A dense tensor in a device's memory. IREE checks every range against its size.
pub struct Buffer<'d> {
    pub(super) view: Owned<sys::iree_hal_buffer_view_t>,
    pub(super) device: &'d Device,
}

impl<'d> Buffer<'d> {
    /// Copies `bytes` to the device.
    pub fn upload(device: &'d Device, dtype: Dtype, shape: &[usize], bytes: &[u8]) -> Result<Self> {
        check_fills(bytes, dtype, shape)?;
        let params = params(sys::iree_hal_memory_access_bits_t_IREE_HAL_MEMORY_ACCESS_ALL);
        // SAFETY: the device is live, and `shape` and `bytes` are only read during the call.
        let view = unsafe {
            Owned::create(sys::iree_hal_buffer_view_release, |out| {
                sys::iree_hal_buffer_view_allocate_buffer_copy(
                    device.device.get(),
                    sys::iree_hal_device_allocator(device.device.get()),
                    shape.len(),
                    shape.as_ptr(),
                    element_type(dtype),
                    sys::IREE_HAL_ENCODING_TYPE_DENSE_ROW_MAJOR,
                    params,
                    sys::iree_make_const_byte_span(bytes),
                    out,
                )
            })?
        };
        Ok(Self { view, device })
    }

    /// Lets a device that shares the host's memory read `bytes` where they are, at any address. They are
    /// `'static` because IREE's workers may hold a buffer for longer than its owner does.
    pub fn borrow(device: &'d Device, dtype: Dtype, shape: &[usize], bytes: &'static [u8]) -> Result<Self> {
        check_fills(bytes, dtype, shape)?;
        let params = params(
            sys::iree_hal_memory_access_bits_t_IREE_HAL_MEMORY_ACCESS_READ
                | sys::iree_hal_memory_access_bits_t_IREE_HAL_MEMORY_ACCESS_UNALIGNED,
        );
        let mut external = sys::iree_hal_external_buffer_t {
            type_: sys::iree_hal_external_buffer_type_e_IREE_HAL_EXTERNAL_BUFFER_TYPE_HOST_ALLOCATION,
            size: bytes.len(),
            ..Default::default()
        };
        external.handle.host_allocation.ptr = bytes.as_ptr().cast_mut().cast();
        // SAFETY: each constructor is paired with its own release function, and the view retains the
        // buffer. `bytes` are never freed, and IREE refuses to write to a buffer that has only read access.
        let view = unsafe {
            let buffer = Owned::create(sys::iree_hal_buffer_release, |out| {
                let (allocator, on_release) =
                    (sys::iree_hal_device_allocator(device.device.get()), Default::default());
                sys::iree_hal_allocator_import_buffer(allocator, params, &raw mut external, on_release, out)
            })?;
            Owned::create(sys::iree_hal_buffer_view_release, |out| {
                sys::iree_hal_buffer_view_create(
                    buffer.get(),
                    shape.len(),
                    shape.as_ptr(),
                    element_type(dtype),
                    sys::IREE_HAL_ENCODING_TYPE_DENSE_ROW_MAJOR,
                    sys::iree_allocator_system(),
                    out,
                )
            })?
        };
        Ok(Self { view, device })
    }

    /// Its size in bytes.
    pub fn size(&self) -> usize {
        // SAFETY: the view is live.
        unsafe { sys::iree_hal_buffer_view_byte_length(self.view.get()) }
    }

    /// Reads part of an f32 tensor, counting in elements.
    pub fn read(&self, elements: Range<usize>) -> Result<Vec<f32>> {
        let mut values = vec![0.0_f32; elements.len()];
        let (offset, length) = (elements.start * size_of::<f32>(), size_of_val(values.as_slice()));
        // SAFETY: `values` has room for `length` bytes, and the transfer has ended when the call returns.
        check(unsafe {
            let (device, target) = (self.device.device.get(), values.as_mut_ptr().cast());
            sys::iree_hal_device_transfer_d2h(
                device,
                self.storage(),
                offset,
                target,
                length,
                0,
                sys::iree_infinite_timeout(),
            )
        })?;
        Ok(values)
    }

    /// Overwrites the bytes from `offset` on with all of `source`.
    pub fn write(&mut self, offset: usize, source: &Self) -> Result<()> {
        // SAFETY: both buffers are live, and the transfer has ended when the call returns.
        check(unsafe {
            let (device, forever) = (self.device.device.get(), sys::iree_infinite_timeout());
            sys::iree_hal_device_transfer_d2d(
                device,
                source.storage(),
                0,
                self.storage(),
                offset,
                source.size(),
                0,
                forever,
            )
        })
    }

    fn storage(&self) -> *mut sys::iree_hal_buffer_t {
        // SAFETY: the view is live, and keeps its buffer so.
        unsafe { sys::iree_hal_buffer_view_buffer(self.view.get()) }
    }
}

fn check_fills(bytes: &[u8], dtype: Dtype, shape: &[usize]) -> Result<()> {
    let size = shape.iter().product::<usize>() * dtype.size();
    ensure!(bytes.len() == size, "{} bytes do not fill {dtype:?} {shape:?}", bytes.len());
    Ok(())
}

fn params(access: sys::iree_hal_memory_access_bits_t) -> sys::iree_hal_buffer_params_t {
    sys::iree_hal_buffer_params_t {
        usage: sys::iree_hal_buffer_usage_bits_t_IREE_HAL_BUFFER_USAGE_DEFAULT,
        access: access as u16,
        type_: sys::iree_hal_memory_type_bits_t_IREE_HAL_MEMORY_TYPE_DEVICE_LOCAL,
        queue_affinity: sys::IREE_HAL_QUEUE_AFFINITY_ANY,
        min_alignment: 0,
    }
}

fn element_type(dtype: Dtype) -> sys::iree_hal_element_type_t {
    match dtype {
        Dtype::F32 => sys::iree_hal_element_types_t_IREE_HAL_ELEMENT_TYPE_FLOAT_32,
        Dtype::Bf16 => sys::iree_hal_element_types_t_IREE_HAL_ELEMENT_TYPE_BFLOAT_16,
        Dtype::F16 => sys::iree_hal_element_types_t_IREE_HAL_ELEMENT_TYPE_FLOAT_16,
        Dtype::I32 => sys::iree_hal_element_types_t_IREE_HAL_ELEMENT_TYPE_INT_32,
    }
}
