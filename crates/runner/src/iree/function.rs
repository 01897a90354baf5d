//! A compiled module's entry point.

use std::ptr::{self, NonNull};

use anyhow::{Context, Result};
use iree_runtime_sys as sys;

use super::{Buffer, Device, Owned, check};

/// The `main` of a loaded module.
pub struct Function<'d> {
    main: sys::iree_vm_function_t,
    context: Owned<sys::iree_vm_context_t>,
    /// The context reads this, so it is declared, and so dropped, after it.
    _bytecode: Vec<u8>,
    device: &'d Device,
}

impl<'d> Function<'d> {
    /// Loads the contents of a `.vmfb` file.
    pub fn load(device: &'d Device, bytecode: Vec<u8>) -> Result<Self> {
        let (host, instance) = (sys::iree_allocator_system(), device.instance.get());
        let mut main = sys::iree_vm_function_t::default();
        // SAFETY: each constructor is paired with its own release function. The context retains the
        // module that `main` points into, and `Self` keeps the module's bytecode for as long.
        let context = unsafe {
            let module = Owned::create(sys::iree_vm_module_release, |out| {
                let bytes = sys::iree_make_const_byte_span(&bytecode);
                sys::iree_vm_bytecode_module_create(instance, 0, bytes, sys::iree_allocator_null(), host, out)
            })?;
            let (exported, name) = (sys::iree_vm_function_linkage_e_IREE_VM_FUNCTION_LINKAGE_EXPORT, "main");
            check(sys::iree_vm_module_lookup_function_by_name(
                module.get(),
                exported,
                sys::iree_make_string_view(name),
                &raw mut main,
            ))?;
            let mut modules = [device.hal_module.get(), module.get()];
            Owned::create(sys::iree_vm_context_release, |out| {
                sys::iree_vm_context_create_with_modules(
                    instance,
                    0,
                    modules.len(),
                    modules.as_mut_ptr(),
                    host,
                    out,
                )
            })?
        };
        Ok(Self { main, context, _bytecode: bytecode, device })
    }

    /// Calls it and waits for its results. The module itself checks its arguments' shapes and types.
    pub fn call(&self, arguments: &[&Buffer<'d>]) -> Result<Vec<Buffer<'d>>> {
        let host = sys::iree_allocator_system();
        // SAFETY: the lists hold references of their own to the views, and each result is retained
        // before its list is released.
        unsafe {
            let list = |capacity| {
                Owned::create(sys::iree_vm_list_release, |out| {
                    sys::iree_vm_list_create(sys::iree_vm_type_def_t::default(), capacity, host, out)
                })
            };
            let (inputs, outputs) = (list(arguments.len())?, list(1)?);
            for argument in arguments {
                let mut reference = sys::iree_hal_buffer_view_retain_ref(argument.view.get());
                check(sys::iree_vm_list_push_ref_move(inputs.get(), &raw mut reference))?;
            }
            check(sys::iree_vm_invoke(
                self.context.get(),
                self.main,
                0,
                ptr::null(),
                inputs.get(),
                outputs.get(),
                host,
            ))?;
            (0..sys::iree_vm_list_size(outputs.get()))
                .map(|index| {
                    let view = sys::iree_vm_list_get_buffer_view_retain(outputs.get(), index);
                    let pointer = NonNull::new(view).context("a result is not a tensor")?;
                    Ok(Buffer {
                        view: Owned { pointer, release: sys::iree_hal_buffer_view_release },
                        device: self.device,
                    })
                })
                .collect()
        }
    }
}
