//! Activation functions, by transformers' names for them.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use hlo::Tensor;

use crate::{Config, Error, Result, Scope};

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
        self.steps(x, |_, value| value)
    }

    /// The same, as the module at `s`, with its inner values tapped too.
    pub fn apply_module(self, s: &Scope, x: &Tensor) -> Tensor {
        s.module(x, |x| self.steps(&x, |point, value| s.tap(point, value)))
    }

    fn steps(self, x: &Tensor, tap: impl Fn(&str, Tensor) -> Tensor) -> Tensor {
        match self {
            Self::Silu => x * x.sigmoid(),
            Self::Gelu => x * 0.5 * ((x * FRAC_1_SQRT_2).erf() + 1.0),
            Self::GeluTanh => {
                let half = x * 0.5;
                let tanh = tap("tanh", (x.plus_product(&x.cube(), 0.044715) * (2.0 / PI).sqrt()).tanh());
                half * tap("gain", tanh + 1.0)
            }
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
