//! All that differs between the kinds of device, as one table for each.

use std::borrow::Cow;

use models::QuantizedProducts;

use super::{barriers, spirv, tuning};
use crate::Backend;

/// A kind of device.
pub(crate) struct Kind {
    /// Whose compiler and runner it takes.
    pub backend: Backend,
    /// IREE's drivers for it. A device's name begins with one of these.
    pub drivers: &'static [&'static str],
    /// What follows a bare driver's name when the device is opened.
    pub default_path: &'static str,
    /// What follows the path.
    pub options: &'static str,
    /// The compiler's flags, besides those of every kind.
    pub flags: &'static [&'static str],
    /// What the compiler is given for the graph with this text. It computes the same values.
    pub adapted: fn(&str) -> Cow<'_, str>,
    /// The compiler's tuning spec for the graph with this text, if it has one.
    pub tuning: fn(&str) -> Option<String>,
    /// The flag that gives the compiler that spec's file.
    pub tuning_flag: &'static str,
    /// The form that it multiplies by quantized weights in.
    pub quantized_products: QuantizedProducts,
    /// Whether modules are this machine's own code, which reads this machine's memory.
    pub is_host: bool,
    /// What to try when the runner fails.
    pub runner_hint: &'static str,
}

/// Of those with one back end, the first is that of a device whose driver is not listed.
pub(super) const ALL: [&Kind; 3] = [&CPU, &CUDA, &VULKAN];

const TUNING_SPEC: &str = "--iree-codegen-tuning-spec-path";
const GPU_HINT: &str = "run `doctor` to check the GPU and its driver";

pub(super) const CPU: Kind = Kind {
    backend: Backend::Cpu,
    drivers: &["local-task", "local-sync"],
    default_path: "",
    options: "",
    flags: &[
        "--iree-hal-target-device=local",
        "--iree-hal-local-target-device-backends=llvm-cpu",
        "--iree-llvmcpu-target-cpu=host",
        "--iree-llvmcpu-debug-symbols=false",
        // A vector's lanes are summed as a tree, and not one by one.
        "--iree-llvmcpu-reassociate-fp-reductions=true",
    ],
    adapted: |graph| graph.into(),
    tuning: tuning::spec,
    tuning_flag: TUNING_SPEC,
    quantized_products: QuantizedProducts::Fused,
    is_host: true,
    runner_hint: "if it could not create its workers, try --device local-sync; if it was killed, free some memory",
};

pub(super) const CUDA: Kind = Kind {
    backend: Backend::Cuda,
    drivers: &["cuda"],
    // With no path IREE takes the device's number from MPI's rank, and only one device is visible under the lock.
    default_path: "://0",
    options: "",
    flags: &["--iree-hal-target-device=cuda"],
    adapted: |graph| graph.into(),
    tuning: |_| None,
    tuning_flag: TUNING_SPEC,
    // IREE would give each fused sum four threads.
    quantized_products: QuantizedProducts::Whole,
    is_host: false,
    runner_hint: GPU_HINT,
};

pub(super) const VULKAN: Kind = Kind {
    // IREE's Vulkan driver needs nothing to be downloaded, so the usual runner has it.
    backend: Backend::Cpu,
    drivers: &["vulkan"],
    default_path: "://",
    // With that cache, IREE repeats a call's copies on the buffers of an earlier call.
    options: "?cached_bda_replay_instances=0",
    flags: &[spirv::PORTABLE_DEVICE],
    adapted: barriers::added,
    tuning: spirv::spec,
    // The SPIR-V back end ignores the usual flag.
    tuning_flag: "--iree-codegen-transform-dialect-library",
    quantized_products: QuantizedProducts::Whole,
    is_host: false,
    runner_hint: GPU_HINT,
};
