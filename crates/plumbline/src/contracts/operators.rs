//! The bounds of common operators, from their operands. Tensors are flat, in row-major order.

use rayon::prelude::*;

use super::bound::UNIT;
pub use super::quantized::linear_on_cuda;
use super::{Bound, Carrier, Estimate, round};

/// The relative error allowed to an f32 function such as `tanh` or `rsqrt`: eight ulps.
const FUNCTION: f64 = 16.0 * UNIT;

/// `x · Wᵀ`, where the rows of both are `width` long.
pub fn linear(x: &[f32], weights: &[f32], width: usize, carrier: Carrier) -> Bound {
    let of_weight = |row| x.chunks(width).map(|x| Estimate::dot(x, row)).collect();
    let columns: Vec<Vec<_>> = weights.par_chunks(width).map(of_weight).collect();
    let estimates = (0..x.len() / width).flat_map(|row| columns.iter().map(move |column| column[row]));
    products(estimates.collect(), width, carrier)
}

/// Sums of `terms` products each, rounded once.
pub fn products(estimates: Vec<Estimate>, terms: usize, carrier: Carrier) -> Bound {
    Bound::rounded(format!("f32 sum of {}", crate::count(terms, "product")), estimates, carrier)
}

/// Each row of `x` scaled to a mean square of one and rounded, then multiplied by `weight` and rounded.
pub fn rms_norm(x: &[f32], weight: Vec<f32>, eps: f64, carrier: Carrier) -> Bound {
    let width = weight.len();
    let estimates = x.chunks(width).flat_map(|row| {
        let squares = Estimate::sum(&row.iter().map(|&x| f64::from(x * x)).collect::<Vec<_>>());
        let total = squares.exact + eps * width as f64;
        let (scale, share) = ((width as f64 / total).sqrt(), squares.radius / total / 2.0 + FUNCTION);
        row.iter().map(move |&x| relative(f64::from(x) * scale, share))
    });
    Bound::new(format!("f32 norm of {width}"), estimates.collect(), move |index, unit| {
        round(carrier, round(carrier, unit) * f64::from(weight[index % width]))
    })
}

/// The root mean square of each row, with the squares, the sum, `1/width`, the mean and the root each rounded.
pub fn magnitude(x: &[f32], width: usize, carrier: Carrier) -> Bound {
    let r = move |value| round(carrier, value);
    let squares = |row: &[f32]| row.iter().map(|&x| r(f64::from(x).powi(2))).collect::<Vec<_>>();
    let sums = x.chunks(width).map(|row| Estimate::sum(&squares(row))).collect();
    Bound::new(format!("f32 sum of {width}"), sums, move |_, sum| r(r(r(sum) * r(1.0 / width as f64)).sqrt()))
}

/// The hyperbolic tangent of each element.
pub fn tanh(x: &[f32], carrier: Carrier) -> Bound {
    let estimates = x.iter().map(|&x| relative(f64::from(x).tanh(), FUNCTION));
    Bound::rounded("f32 tanh, 8 ulps", estimates.collect(), carrier)
}

/// The softmax of each row, in f32 and rounded once. A hidden score is minus infinity.
pub fn softmax(scores: &[f32], width: usize, carrier: Carrier) -> Bound {
    let estimates = scores.chunks(width).flat_map(|row| {
        let top = f64::from(row.iter().copied().fold(f32::NEG_INFINITY, f32::max));
        // `exp` scales its argument first, so its error grows with the argument.
        let exp = move |&score: &f32| {
            let depth = (top - f64::from(score)).min(f32::MAX.into());
            relative((-depth).exp(), FUNCTION + 4.0 * UNIT * depth)
        };
        let (total, spread) =
            row.iter().map(exp).fold((0.0, 0.0), |sum, e| (sum.0 + e.exact, sum.1 + e.radius));
        row.iter().map(exp).map(move |Estimate { exact, radius, .. }| {
            let shared = spread / total + UNIT * (width + 2) as f64;
            let underflow = 4.0 * f64::from(f32::MIN_POSITIVE);
            Estimate {
                exact: exact / total,
                radius: (radius + exact * shared) / total + underflow,
                terms: 0.0,
            }
        })
    });
    Bound::rounded(format!("f32 softmax of {width}"), estimates.collect(), carrier)
}

/// Unscaled RoPE on `[positions, heads, head_dim]`, from position zero: each head's first half
/// turns against its second.
pub fn rope(x: &[f32], [heads, head_dim]: [usize; 2], theta: f64, carrier: Carrier) -> Bound {
    let pairs = head_dim / 2;
    let estimate = |index: usize| {
        let (position, channel) = (index / (heads * head_dim), index % head_dim);
        let exponent = theta.ln() * (channel % pairs) as f64 / pairs as f64;
        let angle = position as f64 * (-exponent).exp();
        let (own, other) =
            (f64::from(x[index]), if channel < pairs { -x[index + pairs] } else { x[index - pairs] });
        let (first, second) = (own * angle.cos(), f64::from(other) * angle.sin());
        // The frequency is an f32 exponential, whose error the position multiplies.
        let turn = FUNCTION + angle * UNIT * (8.0 + 4.0 * exponent);
        let radius = (own.abs() + f64::from(other.abs())) * turn;
        Estimate { exact: first + second, radius, terms: first.abs() + second.abs() }
    };
    Bound::rounded("f32 rotation", (0..x.len()).map(estimate).collect(), carrier)
}

fn relative(exact: f64, share: f64) -> Estimate {
    Estimate { exact, radius: exact.abs() * share, terms: 0.0 }
}
