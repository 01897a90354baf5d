//! Whether an error has more of one fingerprint in it than an honest engine's can.

use std::ops::RangeInclusive;

use super::bench::Bench;
use super::fit::{Fit, Products};
use super::table::Table;
use super::{Fault, Form};

/// A lean counts from this many standard errors.
pub(super) const LEAST_SCORE: f32 = 5.5;
/// And from this share of the noise. Rounding itself leans a little: on SmolLM2 in bf16, by up to 0.06.
pub(super) const LEAST_SIZE: f32 = 0.08;
/// The same towards a fault that has no degrees, while most of it is absent. Whatever harms a model
/// leans a little towards each gross fault.
const LEAST_SIZE_OF_A_PART: f32 = 0.25;
/// An engine that is noisier than the emulated ones leans more, with the square of its noise, up to this.
const MOST_HONEST_LEAN: f32 = 2.5;

/// The test for one fault.
pub(super) struct Test<'b> {
    bench: &'b Bench<'b>,
    pub form: &'b Form,
    pub fault: Fault,
    pub print: Table,
    /// The slopes that honest engines have.
    honest: RangeInclusive<f32>,
    /// The standard error that the emulated engines show, at the candidate's level of noise.
    least_standard_error: f32,
}

/// How far an error goes past what is honest, towards or away from one fault.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lean {
    pub fit: Fit,
    /// As a share of the noise.
    pub size: f32,
    /// In standard errors.
    pub score: f32,
    /// Whether it shows a fault, though not always this one.
    pub is_alarming: bool,
}

impl<'b> Test<'b> {
    /// `None` if the oracle has no fingerprint of the fault.
    pub fn of(bench: &'b Bench<'b>, fault: &Fault) -> Option<Self> {
        Self::with_print(bench, fault, bench.fingerprint(fault)?)
    }

    pub fn with_print(bench: &'b Bench<'b>, fault: &Fault, print: Table) -> Option<Self> {
        let form = bench.form(fault)?;
        let level = match bench.engines.is_empty() {
            true => 0.0,
            false => bench.share_of_noise(&bench.view.error.squares()),
        };
        let fit_of = |error: &Table| bench.weighing.fit(&Products::of(error, &print));
        let fits: Vec<_> = bench.engines.iter().map(|engine| fit_of(&engine.error)).collect();
        let mean =
            |figure: fn(&Fit) -> f32| fits.iter().map(|fit| figure(fit) / fits.len() as f32).sum::<f32>();

        // A quieter engine may still have the lean of a rounded table, such as RoPE's.
        let of_noise = mean(|fit| fit.slope) * level.powi(2).clamp(1.0, MOST_HONEST_LEAN);
        let (mut lowest, mut highest) = (of_noise.min(0.0), of_noise.max(0.0));
        for slope in bench.rounded_constants().iter().map(|error| fit_of(error).slope) {
            lowest += slope.min(0.0);
            highest += slope.max(0.0);
        }
        let variance = mean(|fit| fit.standard_error.powi(2));
        Some(Self {
            bench,
            form,
            fault: fault.clone(),
            print,
            honest: lowest..=highest,
            least_standard_error: variance.sqrt() * level.min(1.0),
        })
    }

    pub fn lean_of(&self, error: &Table) -> Lean {
        self.lean(&Products::of(error, &self.print))
    }

    pub fn lean(&self, products: &Products) -> Lean {
        let mut fit = self.bench.weighing.fit(products);
        fit.standard_error = fit.standard_error.max(self.least_standard_error);
        let past = (fit.slope - self.honest.end()).max(self.honest.start() - fit.slope).max(0.0);
        let size = past * fit.size;
        let score = if past > 0.0 { past / fit.standard_error } else { 0.0 };
        let is_a_part = !self.form.is_continuous() && fit.slope < 0.5;
        let least_size = self.bench.leeway() * if is_a_part { LEAST_SIZE_OF_A_PART } else { LEAST_SIZE };
        Lean { fit, size, score, is_alarming: score >= LEAST_SCORE && size >= least_size }
    }
}
