//! Numeric contracts: how far one operator's result may be from a reference's. They name no family.
//!
//! Both sides are given the same operands. A [`Contract`] is made from those alone, and then judges
//! the two results. `docs/contracts.md` derives each bound.
//!
//! ```
//! use plumbline::contracts::{Carrier, Contract, Operands, operators};
//! use plumbline::report::Status;
//!
//! // 1·1 + 3·2⁻⁹ lies three quarters of the way from one bf16 value to the next.
//! let bound = operators::linear(&[1.0, 3.0], &[1.0, 1.0 / 512.0], 2, Carrier::Bf16);
//! let contract = Contract::Bounded(bound, Operands::Exact);
//! assert_eq!(contract.judge("rounded", &[1.0078125], &[1.0078125]).status, Status::Pass);
//! assert_eq!(contract.judge("truncated", &[1.0078125], &[1.0]).status, Status::Fail);
//! ```

mod arithmetic;
mod bound;
mod forms;
pub mod operators;
mod quantized;
mod stage;

pub use arithmetic::{Arithmetic, Operands, plus_product, round};
pub use bound::{Bound, Estimate, Usage};
pub use forms::Forms;
pub use models::hlo::{Carrier, MultiplyAdd};
pub use stage::Stage;

use self::stage::mismatches;
use crate::count;
use crate::report::Status;
use crate::stage_judge::{Pair, Side};

/// How much further than the reference a candidate may drift from the f32 result.
const DRIFT: f64 = 3.0;

/// What an operator's result is held to.
pub enum Contract {
    /// The two sides have the same bits.
    Bits,
    /// The same, of an operator that has several forms. They only explain a mismatch.
    Strict {
        /// Its result in each form.
        forms: Forms,
        /// For each row: whether the order of a sum decides its bits, so that it is left out.
        undecided: Vec<bool>,
    },
    /// Each side has the bits of the declared form.
    Form(Forms),
    /// Each side is within a bound on f32's noise. The reference's is widened for how it rounds its operands.
    Bounded(Bound, Operands),
    /// For many operators in a row: the candidate's RMS error against these f32 values is at most
    /// three times the reference's own.
    Drift(Vec<f32>),
}

impl Contract {
    /// Compares the two sides' results. A non-finite value never passes, and neither does an empty result.
    pub fn judge(&self, name: &str, reference: &[f32], candidate: &[f32]) -> Stage {
        let expected = match self {
            Self::Bits => reference.len(),
            Self::Strict { forms, .. } | Self::Form(forms) => forms.declared().len(),
            Self::Bounded(bound, _) => bound.count(),
            Self::Drift(wide) => wide.len(),
        };
        let pair = match Pair::of_values(reference, candidate, expected) {
            Ok(pair) => pair,
            Err(flaw) => return Stage::flawed(name, &flaw),
        };
        let mut stage = match self {
            Self::Bits => Stage::of_bits(name, "equal bits".into(), reference, candidate),
            Self::Strict { forms, undecided } => strict(name, forms, undecided, pair),
            Self::Form(forms) => in_declared_form(name, forms, pair),
            Self::Bounded(bound, operands) => bounded(name, bound, *operands, pair),
            Self::Drift(wide) => drift(name, wide, pair),
        };
        if pair.first_not_finite().is_some() {
            stage.status = Status::Fail;
            stage.notes.push("a value is not finite".into());
        }
        stage
    }
}

fn strict(name: &str, forms: &Forms, undecided: &[bool], pair: Pair) -> Stage {
    let values = pair.reference.len();
    if !values.is_multiple_of(undecided.len()) {
        let why = format!("{values} values do not make {}", count(undecided.len(), "equal row"));
        return Stage::unjudged(name, Status::Error, why);
    }
    let reference = decided_rows(pair.reference, undecided);
    let candidate = decided_rows(pair.candidate, undecided);
    if reference.is_empty() {
        let why = "the order of a sum decides the bits of every row; try another --seed";
        return Stage::unjudged(name, Status::Error, why.into());
    }
    let mut stage =
        Stage::of_bits(name, format!("equal bits, {} form", forms.form()), &reference, &candidate);
    if stage.status == Status::Fail {
        stage.notes = forms.map(|values| decided_rows(values, undecided)).explain(&reference, &candidate);
    }
    let left_out: Vec<_> = (0..undecided.len()).filter(|&row| undecided[row]).collect();
    if !left_out.is_empty() {
        let others = undecided.len() - left_out.len();
        stage.notes.push(format!(
            "rows {left_out:?} are left out, since the order of a sum can change their bits; the other {others} are compared"
        ));
    }
    stage
}

fn decided_rows(values: &[f32], undecided: &[bool]) -> Vec<f32> {
    let mut kept = Vec::new();
    for (row, &is_undecided) in values.chunks(values.len() / undecided.len()).zip(undecided) {
        if !is_undecided {
            kept.extend(row);
        }
    }
    kept
}

fn in_declared_form(name: &str, forms: &Forms, Pair { reference, candidate }: Pair) -> Stage {
    let (other, rate) = forms.other();
    let contract = format!("equal bits, {} form ({other} differs on {:.1}%)", forms.form(), 100.0 * rate);
    let mut stage = Stage::of_bits(name, contract, reference, candidate);
    if mismatches(reference, forms.declared()) > 0 || mismatches(candidate, forms.declared()) > 0 {
        stage.status = Status::Fail;
        stage.notes = forms.explain(reference, candidate);
    }
    stage
}

/// Only the reference may round its `operands`.
fn bounded(name: &str, bound: &Bound, operands: Operands, pair: Pair) -> Stage {
    let (reference_usage, reference_outside) = bound.measure_reference(pair.reference, operands);
    let (candidate_usage, candidate_outside) = bound.measure_candidate(pair.candidate);
    let mut complaints = Vec::new();
    for (side, outside) in [(Side::Reference, reference_outside), (Side::Candidate, candidate_outside)] {
        if outside > 0 {
            complaints.push(format!("the {side} has {} outside the bound", count(outside, "value")));
        }
    }
    let contract = format!("{}{}", bound.origin, operands.remark());
    Stage::within(name, contract, pair, reference_usage.worse(candidate_usage), complaints)
}

fn drift(name: &str, wide: &[f32], pair: Pair) -> Stage {
    let usage = Usage::new(rms_error(pair.candidate, wide), DRIFT * rms_error(pair.reference, wide));
    let mut complaints = Vec::new();
    if usage.used > 1.0 {
        complaints.push("the candidate is further from the f32 result than the bound allows".into());
    }
    let contract = format!("RMS error against f32 under {DRIFT} × the reference's");
    Stage::within(name, contract, pair, usage, complaints)
}

fn rms_error(values: &[f32], exact: &[f32]) -> f64 {
    let squares = values.iter().zip(exact).map(|(&a, &b)| (f64::from(a) - f64::from(b)).powi(2));
    (squares.sum::<f64>() / exact.len() as f64).sqrt()
}
