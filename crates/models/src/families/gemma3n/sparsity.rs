//! Activation sparsity: only what lies above a Gaussian quantile of its row is activated.

use std::f64::consts::FRAC_1_SQRT_2;

use hlo::Tensor;

use crate::Scope;

/// How many standard deviations above the mean the `sparsity` quantile of a normal distribution lies.
pub fn deviations(sparsity: f64) -> f64 {
    let (mut low, mut high) = (-10.0, 10.0);
    for _ in 0..64 {
        let middle = (low + high) / 2.0;
        let below = libm::erfc(-middle * FRAC_1_SQRT_2) / 2.0;
        *(if below < f64::from(sparsity as f32) { &mut low } else { &mut high }) = middle;
    }
    low
}

/// How far each element lies above its row's cutoff, or zero.
pub fn above_cutoff(s: &Scope, x: &Tensor, deviations: f64) -> Tensor {
    let mean = s.tap("mean", x.mean(-1));
    let variance = s.tap("variance", (x - &mean).square().mean(-1));
    let stddev = s.tap("stddev", variance.sqrt());
    let cutoff = s.tap("cutoff", mean.plus_product(&stddev, deviations));
    (x - cutoff).maximum(0.0)
}
