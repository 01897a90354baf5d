//! An operator's result in each known form, computed on the host.

use checkpoint::Affine;

use super::stage::mismatches;
use super::{MultiplyAdd, plus_product};

/// An operator's result with its multiply-adds sequential and with them fused. One form is the declared one.
pub struct Forms {
    /// The declared one first.
    results: [(MultiplyAdd, Vec<f32>); 2],
}

impl Forms {
    /// `compute` gives the result in a form.
    pub fn new(declared: MultiplyAdd, compute: impl Fn(MultiplyAdd) -> Vec<f32>) -> Self {
        let mut results = MultiplyAdd::ALL.map(|form| (form, compute(form)));
        results.sort_by_key(|(form, _)| *form != declared);
        Self { results }
    }

    /// The weights of these quantized tensors on a bf16 carrier, one tensor after another.
    pub fn dequantized(declared: MultiplyAdd, parts: &[Affine]) -> Self {
        Self::new(declared, |form| {
            let weight = |code: f32, scale: f32, bias: f32| {
                plus_product(form, bias.into(), code.into(), scale.into()) as f32
            };
            let parts = parts.iter().map(|part| part.dequantize_with(weight));
            parts.reduce(|all, part| [all, part].concat()).unwrap_or_default()
        })
    }

    /// The result in the declared form.
    pub fn declared(&self) -> &[f32] {
        &self.results[0].1
    }

    pub(super) fn form(&self) -> MultiplyAdd {
        self.results[0].0
    }

    /// The other form, and the share of the values on which it differs.
    pub(super) fn other(&self) -> (MultiplyAdd, f64) {
        let (form, values) = &self.results[1];
        (*form, mismatches(values, self.declared()) as f64 / values.len() as f64)
    }

    pub(super) fn map(&self, change: impl Fn(&[f32]) -> Vec<f32>) -> Self {
        Self { results: self.results.each_ref().map(|(form, values)| (*form, change(values))) }
    }

    /// For each form, a line with each side's mismatches against it.
    pub(super) fn explain(&self, reference: &[f32], candidate: &[f32]) -> Vec<String> {
        let line = |(form, values): &(MultiplyAdd, Vec<f32>)| {
            let [reference, candidate] = [reference, candidate].map(|side| mismatches(side, values));
            format!("mismatches against the {form} form: reference {reference}, candidate {candidate}")
        };
        self.results.iter().map(line).collect()
    }
}
