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
}

impl Norm {
    /// Normalises the last axis of `x`.
    pub fn apply(self, s: &Scope, x: &Tensor) -> Tensor {
        let weight = s.weight("weight", &[x.size(-1)]).value();
        s.module(x, |x| match self {
            Self::Rms(eps) => unit_rms(&x, eps) * weight,
            Self::RmsPlusOne(eps) => unit_rms(&x, eps) * (weight + 1.0),
        })
    }
}

/// `x` scaled to a mean square of one: computed in f32, and rounded once.
fn unit_rms(x: &Tensor, eps: f64) -> Tensor {
    let wide = x.on(Carrier::F32);
    (&wide * (wide.square().mean(-1) + eps).rsqrt()).on(x.carrier())
}
