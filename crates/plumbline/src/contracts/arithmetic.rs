//! What a reference declares of its arithmetic, and rounding on the host.

use protocol::Engine;

use super::{Carrier, MultiplyAdd};

/// The setting in which a recording on CUDA names its GPU's compute capability, such as `8.6`.
const CAPABILITY: &str = "compute_capability";
/// Only from sm_90 on has a GPU a bf16 product and a bf16 sum, which its compiler then fuses. Before that, each
/// is a multiply-add of its own.
const FIRST_FUSING_GENERATION: u32 = 9;

/// How one build of MLX computes on a bf16 carrier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arithmetic {
    /// In `dequantize` and in compiled kernels.
    pub multiply_add: MultiplyAdd,
    /// In a product of f32 matrices.
    pub f32_matmul: Operands,
    /// In a product with quantized weights.
    pub quantized_matmul: Operands,
    /// In RoPE.
    pub rope: Operands,
    /// Whether attention may be one kernel, which keeps its scores and probabilities in f32.
    pub fused_attention: bool,
}

/// What is rounded in a sum of products before it is summed in f32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operands {
    /// Nothing.
    Exact,
    /// Both factors, to ten bits of mantissa, perhaps by truncation.
    Tf32,
    /// One factor, to bf16.
    Bf16Weights,
    /// One factor and then each product, to bf16.
    Bf16Products,
}

impl Arithmetic {
    /// MLX on the CPU.
    pub const CPU: Self = Self {
        multiply_add: MultiplyAdd::Sequential,
        f32_matmul: Operands::Exact,
        quantized_matmul: Operands::Exact,
        rope: Operands::Bf16Products,
        fused_attention: false,
    };

    /// MLX on CUDA from sm_90 on, with its default of TF32.
    pub const CUDA: Self = Self {
        multiply_add: MultiplyAdd::Fused,
        f32_matmul: Operands::Tf32,
        quantized_matmul: Operands::Bf16Weights,
        rope: Operands::Exact,
        fused_attention: true,
    };

    /// That of the device with this name, if it is known.
    pub fn of_device(device: &str) -> Option<Self> {
        match device {
            "cpu" => Some(Self::CPU),
            "cuda" => Some(Self::CUDA),
            _ => None,
        }
    }

    /// What a recording's maker declares by its device and by its settings `f32_matmul` and `compute_capability`,
    /// if those are known. A recording on CUDA that names no capability is taken to be from sm_90 or later.
    pub fn declared_by(engine: &Engine) -> Option<Self> {
        let f32_matmul = match engine.settings.get("f32_matmul")?.as_str() {
            "f32" => Operands::Exact,
            "tf32" => Operands::Tf32,
            _ => return None,
        };
        let mut arithmetic = Self { f32_matmul, ..Self::of_device(&engine.device)? };
        if let Some(capability) = engine.settings.get(CAPABILITY) {
            let generation: u32 = capability.split_once('.')?.0.parse().ok()?;
            if generation < FIRST_FUSING_GENERATION {
                arithmetic.multiply_add = MultiplyAdd::Sequential;
            }
        }
        Some(arithmetic)
    }

    /// Whether a recording names its GPU, so that its quantized products are held to that GPU's kernels.
    pub(crate) fn has_cuda_kernels(engine: &Engine) -> bool {
        engine.device == "cuda" && engine.settings.contains_key(CAPABILITY)
    }
}

impl Operands {
    /// The largest relative error of one term.
    pub(super) fn error(self) -> f64 {
        let twice = |error: f64| (1.0 + error).powi(2) - 1.0;
        match self {
            Self::Exact => 0.0,
            Self::Tf32 => twice(1.0 / 1024.0),
            Self::Bf16Weights => 1.0 / 256.0,
            Self::Bf16Products => twice(1.0 / 256.0),
        }
    }

    pub(super) fn remark(self) -> &'static str {
        match self {
            Self::Exact => "",
            Self::Tf32 => "; the reference's in TF32",
            Self::Bf16Weights => "; the reference's with bf16 weights",
            Self::Bf16Products => "; the reference's with bf16 products",
        }
    }
}

/// The nearest value on a carrier, with ties to even. Denormals become zero, as they do in IREE.
#[inline]
pub fn round(carrier: Carrier, value: f64) -> f64 {
    let dropped = match carrier {
        Carrier::F32 => 29,
        Carrier::Bf16 => 45,
    };
    let bits = value.to_bits();
    let nudge = (1 << (dropped - 1)) - 1 + (bits >> dropped & 1);
    let rounded = f64::from_bits(bits.wrapping_add(nudge) >> dropped << dropped);
    if rounded.abs() < f64::from(f32::MIN_POSITIVE) { 0.0_f64.copysign(value) } else { rounded }
}

/// `c + a · b` of bf16 values, in one form.
#[inline]
pub fn plus_product(form: MultiplyAdd, c: f64, a: f64, b: f64) -> f64 {
    let product = if form == MultiplyAdd::Fused { a * b } else { round(Carrier::Bf16, a * b) };
    round(Carrier::Bf16, c + product)
}
