//! Activation functions, by transformers' names for them.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use hlo::Tensor;

use crate::{Config, Error, Result};

/// An elementwise activation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    /// `x · σ(x)`.
    Silu,
    /// The exact GELU, with `erf`.
    Gelu,
    /// GELU's tanh approximation.
    GeluTanh,
    /// `max(x, 0)`.
    Relu,
    /// `max(x, 0)²`.
    ReluSquared,
}

impl Activation {
    /// The activation that the config names under `key`.
    pub fn read(config: &Config, key: &str) -> Result<Self> {
        match config.get::<String>(key)?.as_str() {
            "silu" | "swish" => Ok(Self::Silu),
            "gelu" | "gelu_python" => Ok(Self::Gelu),
            "gelu_pytorch_tanh" | "gelu_python_tanh" | "gelu_new" | "gelu_fast" | "gelu_accurate" => {
                Ok(Self::GeluTanh)
            }
            "relu" => Ok(Self::Relu),
            "relu2" => Ok(Self::ReluSquared),
            other => Err(Error::unsupported(format!(
                "{}: the activation {other:?} is not supported",
                config.name(key)
            ))),
        }
    }

    /// Applies it to every element.
    pub fn apply(self, x: &Tensor) -> Tensor {
        match self {
            Self::Silu => x * x.sigmoid(),
            Self::Gelu => x * 0.5 * ((x * FRAC_1_SQRT_2).erf() + 1.0),
            Self::GeluTanh => x * 0.5 * (((x + x.square() * x * 0.044715) * (2.0 / PI).sqrt()).tanh() + 1.0),
            Self::Relu => x.maximum(0.0),
            Self::ReluSquared => x.maximum(0.0).square(),
        }
    }
}

/// `cap · tanh(x / cap)`, or `x` if there is no cap.
pub fn softcap(x: Tensor, cap: Option<f64>) -> Tensor {
    match cap {
        Some(cap) => (x / cap).tanh() * cap,
        None => x,
    }
}
