//! How far MLX's CUDA kernels may take a product with quantized weights from its exact value.
//!
//! Every kernel rounds the weights to bf16. The matrix-vector kernel also sums in bf16: the threads of a warp
//! keep running sums, each of which takes every 256th or 512th term, and only those are then added in f32.

use checkpoint::{Affine, Packing};
use rayon::prelude::*;

use super::{Bound, Carrier, MultiplyAdd, operators, plus_product};

/// bf16's unit roundoff, 2⁻⁸.
const BF16_UNIT: f64 = 1.0 / 256.0;
const THREADS_IN_A_WARP: usize = 32;
/// With fewer rows than this, MLX prefers its matrix-vector kernel.
const LEAST_ROWS_OF_A_MATRIX: usize = 8;
/// Its other kernels take only widths that are a multiple of this.
const TILE_WIDTH: usize = 64;

/// `x · Wᵀ` on a bf16 carrier, where the rows of both are `width` long and the reference is MLX on CUDA.
/// The candidate is held to [`linear`](operators::linear) with the exact weights.
pub fn linear_on_cuda(x: &[f32], weights: &Affine, width: usize) -> Bound {
    let exact = weights.dequantize();
    let errors = weights.dequantize_with(largest_rounding_error);
    let running_sums = running_sums_in_bf16(weights.packing, x.len() / width, width);

    let mut allowances = Vec::new();
    for x in x.chunks(width) {
        let rows = exact.par_chunks(width).zip(errors.par_chunks(width));
        allowances.par_extend(rows.map(|(exact, errors)| {
            let in_sums = running_sums.map_or(0.0, |sums| error_of_running_sums(x, exact, errors, sums));
            error_of_weights(x, errors) + in_sums
        }));
    }
    let rounded = if running_sums.is_some() { "bf16 weights and running sums" } else { "bf16 weights" };
    operators::linear(x, &exact, width, Carrier::Bf16).with_reference_allowance(rounded, allowances)
}

/// How many running sums make one result, if they are in bf16.
fn running_sums_in_bf16(packing: Packing, rows: usize, width: usize) -> Option<usize> {
    if rows >= LEAST_ROWS_OF_A_MATRIX && width.is_multiple_of(TILE_WIDTH) {
        return None;
    }
    match packing.bits {
        ..=4 => Some(16 * THREADS_IN_A_WARP),
        5..=7 => Some(8 * THREADS_IN_A_WARP),
        _ => None,
    }
}

/// Which form a kernel rounds a weight in is up to its compiler, so this is the worse of the two.
fn largest_rounding_error(code: f32, scale: f32, bias: f32) -> f32 {
    let exact = f64::from(code * scale + bias);
    let error = |form| (plus_product(form, bias.into(), code.into(), scale.into()) - exact).abs();
    error(MultiplyAdd::Sequential).max(error(MultiplyAdd::Fused)) as f32
}

/// The worst case, since the weights of a group that have one code have one error.
fn error_of_weights(x: &[f32], errors: &[f32]) -> f64 {
    let mut total = 0.0;
    for (&x, &error) in x.iter().zip(errors) {
        total += f64::from(x.abs()) * f64::from(error);
    }
    total
}

/// Each step rounds its running sum, and before sm_80 its product too. The errors have mixed signs, so their
/// worst case is cut to four times the root of their squares, as that of an f32 sum is.
fn error_of_running_sums(x: &[f32], weights: &[f32], weight_errors: &[f32], running_sums: usize) -> f64 {
    let mut worst_case = 0.0;
    let mut squares = 0.0;
    for first in 0..running_sums {
        let mut exact_sum = 0.0;
        let mut error_so_far = 0.0;
        // Adding zero is exact.
        for index in (first..x.len()).step_by(running_sums).filter(|&index| x[index] != 0.0) {
            let term = f64::from(x[index]) * f64::from(weights[index]);
            let from_weight = f64::from(x[index].abs() * weight_errors[index]);
            let from_product = BF16_UNIT * (term.abs() + from_weight);
            exact_sum += term;
            error_so_far += from_weight + from_product;
            let from_sum = BF16_UNIT * (exact_sum.abs() + error_so_far);
            error_so_far += from_sum;
            worst_case += from_product + from_sum;
            squares += from_product.powi(2) + from_sum.powi(2);
        }
    }
    worst_case.min(4.0 * f64::sqrt(squares))
}
