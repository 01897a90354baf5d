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
mod stage;

pub use arithmetic::{Arithmetic, Operands, plus_product, round};
pub use bound::{Bound, Estimate, Usage};
pub use forms::Forms;
pub use models::hlo::{Carrier, MultiplyAdd};
pub use stage::Stage;

use self::stage::mismatches;
use crate::count;
use crate::report::Status;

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
        if expected == 0 || [reference.len(), candidate.len()] != [expected; 2] {
            let (reference, candidate) = (reference.len(), candidate.len());
            let why =
                format!("the reference has {reference} values and the candidate {candidate}, of {expected}");
            return Stage::unjudged(name, Status::Error, why);
        }
        let bits = |contract| Stage::of_bits(name, contract, reference, candidate);
        let mut stage = match self {
            Self::Bits => bits("equal bits".into()),
            Self::Strict { forms, undecided } => strict(name, forms, undecided, reference, candidate),
            Self::Form(forms) => {
                let (other, rate) = forms.other();
                let stage = bits(format!(
                    "equal bits, {} form ({other} differs on {:.1}%)",
                    forms.form(),
                    100.0 * rate
                ));
                match [reference, candidate].map(|side| mismatches(side, forms.declared())) {
                    [0, 0] => stage,
                    _ => Stage { status: Status::Fail, notes: forms.explain(reference, candidate), ..stage },
                }
            }
            Self::Bounded(bound, operands) => {
                let stage = bits(format!("{}{}", bound.origin, operands.remark()));
                let sides = [("reference", reference, *operands), ("candidate", candidate, Operands::Exact)];
                stage.within(sides.map(|(side, values, operands)| {
                    let (usage, outside) = bound.measure(values, operands);
                    let note = || format!("the {side} has {} outside the bound", count(outside, "value"));
                    (usage, (outside > 0).then(note))
                }))
            }
            Self::Drift(wide) => {
                let usage = Usage::new(rms_error(candidate, wide), DRIFT * rms_error(reference, wide));
                let note = (usage.used > 1.0)
                    .then(|| "the candidate drifts further from f32 than that allows".into());
                bits(format!("RMS error against f32 under {DRIFT} × the reference's")).within([(usage, note)])
            }
        };
        if !reference.iter().chain(candidate).fold(true, |all, value| all & value.is_finite()) {
            stage.status = Status::Fail;
            stage.notes.push("a value is not finite".into());
        }
        stage
    }
}

fn strict(name: &str, forms: &Forms, undecided: &[bool], reference: &[f32], candidate: &[f32]) -> Stage {
    let decided = |values: &[f32]| -> Vec<f32> {
        let rows = values.chunks(values.len() / undecided.len()).zip(undecided);
        rows.filter(|(_, undecided)| !**undecided).flat_map(|(row, _)| row).copied().collect()
    };
    let (reference, candidate) = (decided(reference), decided(candidate));
    if reference.is_empty() {
        let why = "the order of a sum decides the bits of every row; try another --seed";
        return Stage::unjudged(name, Status::Error, why.into());
    }
    let mut stage =
        Stage::of_bits(name, format!("equal bits, {} form", forms.form()), &reference, &candidate);
    if stage.status == Status::Fail {
        stage.notes = forms.map(decided).explain(&reference, &candidate);
    }
    let left_out: Vec<_> = (0..undecided.len()).filter(|&row| undecided[row]).collect();
    if !left_out.is_empty() {
        let others = undecided.len() - left_out.len();
        stage.notes.push(format!(
            "the sums of rows {left_out:?} straddle a rounding boundary; the other {others} are used"
        ));
    }
    stage
}

fn rms_error(values: &[f32], exact: &[f32]) -> f64 {
    let squares = values.iter().zip(exact).map(|(&a, &b)| (f64::from(a) - f64::from(b)).powi(2));
    (squares.sum::<f64>() / exact.len() as f64).sqrt()
}
