//! Bounds on f32's noise, carried through the roundings that follow it.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Carrier, Operands, round};
use crate::report::{null_as_infinity, null_as_nan};

/// f32's unit roundoff, 2⁻²⁴.
pub(super) const UNIT: f64 = f32::EPSILON as f64 / 2.0;

/// A value that f32 arithmetic only comes near.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// Its true value.
    pub exact: f64,
    /// How far f32 arithmetic may be from that.
    pub radius: f64,
    /// `Σ|terms|` of the products in it, which scales the effect of rounding their [`Operands`].
    pub terms: f64,
}

impl Estimate {
    /// A sum of f32 values, in any order.
    ///
    /// On a grid as coarse as the last bit of the largest possible partial sum, every addition is
    /// exact. Rounding is monotonic, so any order gives a result between the sum of the values
    /// rounded down to that grid and the sum of them rounded up.
    pub fn sum(values: &[f64]) -> Self {
        let exact: f64 = values.iter().sum();
        let largest = (values.iter().map(|value| value.abs()).sum::<f64>() + exact.abs()) / 2.0;
        let headroom = 1.0 + 4.0 * UNIT * values.len() as f64;
        let grid = 2.0 * UNIT * (largest * headroom).max(f32::MIN_POSITIVE.into()).log2().floor().exp2();
        let on_grid =
            |snap: fn(f64) -> f64| values.iter().map(|value| snap(value / grid)).sum::<f64>() * grid;
        Self { exact, radius: (exact - on_grid(f64::floor)).max(on_grid(f64::ceil) - exact), terms: 0.0 }
    }

    /// A dot product. The worst case of `n` roundings is cut to `4√n`, since their errors have mixed signs.
    pub fn dot(a: &[f32], b: &[f32]) -> Self {
        assert_eq!(a.len(), b.len(), "a dot product of unequal lengths");
        // Several running sums, so that the loop vectorises.
        let (mut sums, mut sizes) = ([0.0; 4], [0.0; 4]);
        let mut add = |lane: usize, a: f32, b: f32| {
            let term = f64::from(a) * f64::from(b);
            sums[lane] += term;
            sizes[lane] += term.abs();
        };
        let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
        for (a, b) in a_fours.iter().zip(b_fours) {
            (0..4).for_each(|lane| add(lane, a[lane], b[lane]));
        }
        a_rest.iter().zip(b_rest).for_each(|(&a, &b)| add(0, a, b));
        let (n, terms) = (a.len() as f64, sizes.iter().sum());
        Self { exact: sums.iter().sum(), radius: (n.min(4.0 * n.sqrt()) + 2.0) * UNIT * terms, terms }
    }

    /// This value plus one that is exact.
    pub fn plus(self, addend: f32) -> Self {
        let exact = self.exact + f64::from(addend);
        Self { exact, radius: self.radius + UNIT * (exact.abs() + self.radius), ..self }
    }

    /// Whether noise decides which value of the carrier it is rounded to.
    pub fn straddles(self, carrier: Carrier) -> bool {
        round(carrier, self.exact - self.radius) != round(carrier, self.exact + self.radius)
    }
}

/// An operator's results, each as an estimate and the exact steps that follow it.
pub struct Bound {
    pub(super) origin: String,
    estimates: Vec<Estimate>,
    finish: Box<dyn Fn(usize, f64) -> f64 + Send + Sync>,
    /// For each result: how much further from it the reference may be. The candidate never may.
    reference_allowances: Vec<f64>,
}

/// The value that came nearest to its bound.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// The least error, before rounding, that explains it.
    #[serde(deserialize_with = "null_as_nan")]
    pub noise: f64,
    /// The largest that passes.
    #[serde(deserialize_with = "null_as_nan")]
    pub bound: f64,
    /// The first as a share of the second.
    #[serde(deserialize_with = "null_as_infinity")]
    pub used: f64,
}

impl Usage {
    pub(super) fn new(noise: f64, bound: f64) -> Self {
        let used = if noise == 0.0 { 0.0 } else { noise / bound };
        Self { noise, bound, used: if used.is_nan() { f64::INFINITY } else { used } }
    }

    pub(super) fn worse(self, other: Self) -> Self {
        if (other.used, other.bound) > (self.used, self.bound) { other } else { self }
    }
}

impl Bound {
    /// Result `i` is `finish(i, x)` for some `x` within estimate `i`. `finish` must be monotonic in `x`.
    /// `origin` says in a few words where the radii come from.
    pub fn new(
        origin: impl Into<String>,
        estimates: Vec<Estimate>,
        finish: impl Fn(usize, f64) -> f64 + Send + Sync + 'static,
    ) -> Self {
        let reference_allowances = vec![0.0; estimates.len()];
        Self { origin: origin.into(), estimates, finish: Box::new(finish), reference_allowances }
    }

    /// Each result is its estimate, rounded once.
    pub fn rounded(origin: impl Into<String>, estimates: Vec<Estimate>, carrier: Carrier) -> Self {
        Self::new(origin, estimates, move |_, value| round(carrier, value))
    }

    /// For a reference that computes with what is `rounded`, and so may be off by these `allowances` more.
    pub(super) fn with_reference_allowance(self, rounded: &str, allowances: Vec<f64>) -> Self {
        let origin = format!("{}; the reference's with {rounded}", self.origin);
        Self { origin, reference_allowances: allowances, ..self }
    }

    pub(super) fn count(&self) -> usize {
        self.estimates.len()
    }

    pub(super) fn measure_reference(&self, results: &[f32], operands: Operands) -> (Usage, usize) {
        self.measure(results, |index| {
            operands.error() * self.estimates[index].terms + self.reference_allowances[index]
        })
    }

    pub(super) fn measure_candidate(&self, results: &[f32]) -> (Usage, usize) {
        self.measure(results, |_| 0.0)
    }

    /// The worst of these results, and how many are outside their radius and its `widening`.
    fn measure(&self, results: &[f32], widening: impl Fn(usize) -> f64 + Sync) -> (Usage, usize) {
        let one = |(index, &result): (usize, &f32)| {
            let Estimate { exact, radius, .. } = self.estimates[index];
            let radius = radius + widening(index);
            let result = round(Carrier::F32, result.into());
            let noise = least_noise(|error| (self.finish)(index, exact + error), radius, result);
            let usage = Usage::new(noise, radius);
            (usage, usize::from(usage.used > 1.0))
        };
        results.par_iter().enumerate().map(one).reduce(Default::default, |a, b| (a.0.worse(b.0), a.1 + b.1))
    }
}

/// The least `|error|` at which the monotonic `outcome` is `result`; infinite if it never is.
fn least_noise(outcome: impl Fn(f64) -> f64, radius: f64, result: f64) -> f64 {
    let ideal = outcome(0.0);
    if ideal == result {
        return 0.0;
    }
    let reaches = |error| if result > ideal { outcome(error) >= result } else { outcome(error) <= result };
    let first = if radius > 0.0 { radius } else { UNIT * UNIT };
    let mut tries =
        (0..64).map(|doublings| first * f64::from(doublings).exp2()).flat_map(|size| [size, -size]);
    let Some(mut far) = tries.find(|&error| reaches(error)) else { return f64::INFINITY };
    let mut near = 0.0;
    for _ in 0..64 {
        let middle = (near + far) / 2.0;
        *(if reaches(middle) { &mut far } else { &mut near }) = middle;
    }
    // A result that the roundings step over was not made by them. Zero is too narrow for the search to land on.
    if outcome(far) == result || result == 0.0 { far.abs() } else { f64::INFINITY }
}
