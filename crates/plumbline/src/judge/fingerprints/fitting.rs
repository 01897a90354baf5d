//! Finds the value at which one form, in one place, explains an error best.
//!
//! A user's fault is never just a trial's. Between two values the fingerprint is nearly a straight line,
//! so a fit along that line gives the next value to run, as in the secant method.

use super::bench::Bench;
use super::fit::Products;
use super::table::Table;
use super::{Fault, Form, Scale};
use crate::judge::Need;

/// The most runs of the oracle for one fit.
const MOST_STEPS: usize = 7;
/// The same for the ends of a span, with four runs in each.
const MOST_SPAN_MOVES: usize = 20;
/// A step that moves the fingerprint by less than this share of it needs no run to confirm it.
const SMALL_STEP: f32 = 0.03;
/// No step multiplies or divides a value by more than this.
const LARGEST_RATIO: f64 = 30.0;

/// A fault, and how well it explains the error.
#[derive(Clone)]
pub(super) struct Explanation {
    pub fault: Fault,
    pub print: Table,
    /// What is left of the error with all of the fault taken away. Less is better.
    pub loss: f64,
}

impl Explanation {
    pub fn new(bench: &Bench, fault: Fault, print: Table) -> Self {
        let loss = bench.weighing.loss(&bench.error.plus(-1.0, &print).squares());
        Self { fault, print, loss }
    }

    /// The loss that it might reach with another value.
    pub fn promise(&self, bench: &Bench) -> f64 {
        if !bench.form(&self.fault).is_some_and(Form::is_continuous) {
            return self.loss;
        }
        let products = Products::of(&bench.error, &self.print);
        self.loss.min(bench.weighing.loss(&products.left_by(bench.weighing.fit(&products).slope)))
    }
}

/// The best that can be made of `tried`, which are all of one form and place.
pub(super) fn fitted(bench: &Bench, mut tried: Vec<Explanation>) -> Result<Explanation, Need> {
    tried.sort_by(|a, b| a.loss.total_cmp(&b.loss));
    let first = tried[0].clone();
    let Some(form) = bench.form(&first.fault).filter(|form| form.is_continuous()) else { return Ok(first) };
    if let Some(value) = form.expected {
        tried.push(Explanation::new(bench, Fault { value, ..first.fault.clone() }, first.print.times(0.0)));
    }

    for _ in 0..MOST_STEPS {
        let Some((guess, step)) = next_guess(bench, form, &tried) else { break };
        if step < SMALL_STEP {
            return Ok(guess);
        }
        let fault = Fault { value: rounded(form, guess.fault.value), ..guess.fault.clone() };
        if tried.iter().any(|known| known.fault == fault) {
            break;
        }
        bench.ask_for(std::slice::from_ref(&fault))?;
        match bench.fingerprint(&fault) {
            Some(print) => tried.push(Explanation::new(bench, fault, print)),
            // Without the oracle, the straight line is all there is.
            None => return Ok(guess),
        }
    }
    tried.retain(|known| Some(known.fault.value) != form.expected);
    Ok(tried.into_iter().min_by(|a, b| a.loss.total_cmp(&b.loss)).unwrap_or(first))
}

/// Moves the ends of a span of weights for as long as that explains more. A search proposes only whole groups.
pub(super) fn with_best_span(bench: &Bench, mut best: Explanation) -> Result<Explanation, Need> {
    let Some((_, length)) = best.fault.place.span else { return Ok(best) };
    // Where runs are slow, the ends are found only roughly.
    let (mut step, least_step) = (length / 2, if bench.is_slow() { length / 2 } else { 1 });
    for _ in 0..MOST_SPAN_MOVES {
        let Some((first, length)) = best.fault.place.span.filter(|_| step >= least_step.max(1)) else {
            break;
        };
        let earlier = first.saturating_sub(step);
        let shorter = length.saturating_sub(step);
        let spans = [
            (earlier, first + length - earlier),
            (first, length + step),
            (first + step, shorter),
            (first, shorter),
        ];
        let mut faults = Vec::new();
        for span in spans.into_iter().filter(|&(_, length)| length > 0) {
            let mut fault = Fault { value: (best.fault.value * 10.0).round() / 10.0, ..best.fault.clone() };
            fault.place.span = Some(span);
            faults.push(fault);
        }
        bench.ask_for(&faults)?;
        let tried = faults
            .into_iter()
            .filter_map(|it| Some(Explanation::new(bench, it.clone(), bench.fingerprint(&it)?)));
        match tried.min_by(|a, b| a.promise(bench).total_cmp(&b.promise(bench))) {
            Some(moved) if moved.promise(bench) < best.promise(bench) => best = moved,
            _ => step /= 2,
        }
    }
    fitted(bench, vec![best])
}

/// The best point on the line through the best value so far and its nearest neighbour, and how far that
/// moves the fingerprint, as a share of it.
fn next_guess(bench: &Bench, form: &Form, tried: &[Explanation]) -> Option<(Explanation, f32)> {
    let best = tried.iter().min_by(|a, b| a.loss.total_cmp(&b.loss))?;
    let distance = |other: &&Explanation| form.distance(other.fault.value, best.fault.value);
    let others = tried.iter().filter(|other| other.fault != best.fault);
    let neighbour = others.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;

    let line = neighbour.print.plus(-1.0, &best.print);
    let fit = bench.weighing.fit(&Products::of(&bench.error.plus(-1.0, &best.print), &line));
    let mut share = f64::from(fit.slope);
    if form.scale == Scale::Ratio {
        let most = LARGEST_RATIO.ln() / distance(&neighbour);
        share = share.clamp(-most, most);
    }
    let mut value = form.between(best.fault.value, neighbour.fault.value, share);
    if form.is_never_negative && value < 0.0 {
        share = best.fault.value / (best.fault.value - neighbour.fault.value);
        value = 0.0;
    }
    let print = best.print.plus(share as f32, &line);
    let total = |table: &Table| table.squares().iter().sum::<f32>().sqrt();
    let step = share.abs() as f32 * total(&line) / total(&print);
    let guess = Explanation::new(bench, Fault { value, ..best.fault.clone() }, print);
    (value.is_finite() && step.is_finite()).then_some((guess, step))
}

/// The value with two digits of its distance from the right one, so that a like fault finds it in the cache.
fn rounded(form: &Form, value: f64) -> f64 {
    let distance = (value - form.expected.unwrap_or(0.0)).abs();
    let size = if form.scale == Scale::Ratio { distance.min(value.abs()) } else { distance };
    let decimals = 1 - size.log10().floor() as i32;
    let scale = 10_f64.powi(decimals.abs());
    if decimals >= 0 { (value * scale).round() / scale } else { (value / scale).round() * scale }
}
