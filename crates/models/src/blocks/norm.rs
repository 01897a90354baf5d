//! Normalisation over the last axis.

use hlo::{Carrier, Tensor};

use crate::Scope;

/// A norm and its epsilon.
#[derive(Clone, Copy, Debug)]
pub enum Norm {
    /// RMS norm, times `weight`.
    Rms(f64),
    /// RMS norm, times `1 + weight`.
    RmsPlusOne(f64),
    /// RMS norm with no weight.
    RmsUnscaled(f64),
    /// Layer norm, times `weight`, plus `bias`.
    Layer(f64),
    /// Layer norm, times `weight`.
    LayerUnbiased(f64),
}

impl Norm {
    /// Normalises the last axis of `x`.
    pub fn apply(self, s: &Scope, x: &Tensor) -> Tensor {
        self.apply_weighted(s, x, &[x.size(-1)])
    }

    /// The same, with weights of this shape, such as a row for each head.
    pub fn apply_weighted(self, s: &Scope, x: &Tensor, shape: &[usize]) -> Tensor {
        let stored = |name| s.weight(name, shape).value();
        s.module(x, |x| match self {
            Self::Rms(eps) => unit_rms(&x, eps) * stored("weight"),
            Self::RmsPlusOne(eps) => unit_rms(&x, eps) * (stored("weight") + 1.0),
            Self::RmsUnscaled(eps) => unit_rms(&x, eps),
            Self::Layer(eps) => unit_rms(&(&x - x.mean(-1)), eps) * stored("weight") + stored("bias"),
            Self::LayerUnbiased(eps) => unit_rms(&(&x - x.mean(-1)), eps) * stored("weight"),
        })
    }
}

/// `x` scaled to a mean square of one: computed in f32, and rounded once.
fn unit_rms(x: &Tensor, eps: f64) -> Tensor {
    let wide = x.on(Carrier::F32);
    (&wide * (wide.square().mean(-1) + eps).rsqrt()).on(x.carrier())
}
