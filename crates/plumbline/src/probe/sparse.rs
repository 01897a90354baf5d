//! `gelu_topk` on the host, in each form: to explain a mismatch, and to find the rows whose bits
//! depend on the order of a sum.

use std::f64::consts::PI;

use super::ROWS;
use super::layer::Layer;
use super::operands::{Found, Given};
use crate::contracts::{Carrier, Contract, Estimate, Forms, MultiplyAdd, plus_product, round};

/// The steps of `gelu_topk`, and the product that follows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Mean,
    Variance,
    Stddev,
    Cutoff,
    Shifted,
    Tanh,
    Activation,
    Product,
}

/// Each step, in the order of [`Step`], with its name and its tap under the MLP.
pub(super) const STEPS: [(Step, &str, &str); 8] = [
    (Step::Mean, "mean", ":mean"),
    (Step::Variance, "variance", ":variance"),
    (Step::Stddev, "stddev", ":stddev"),
    (Step::Cutoff, "cutoff", ":cutoff"),
    (Step::Shifted, "shifted", ".act_fn:in"),
    (Step::Tanh, "tanh", ".act_fn:tanh"),
    (Step::Activation, "activation", ".act_fn:out"),
    (Step::Product, "product", ".down_proj:in"),
];

/// One step, on the reference's values for those before it.
pub(super) fn step(given: &Given, layer: Layer, step: Step) -> Found<Contract> {
    let rows = Row::all(given, layer)?;
    let undecided = |row: &Row| row.terms(step, &row.recorded).is_some_and(straddles);
    Ok(strict(given, &rows, undecided, |row, form| row.compute(step, form, &row.recorded)))
}

/// Every step from the gate to the activation.
pub(super) fn whole(given: &Given, layer: Layer) -> Found<Contract> {
    let rows = Row::all(given, layer)?;
    let undecided =
        |row: &Row| STEPS.iter().any(|(step, ..)| row.terms(*step, &row.recorded).is_some_and(straddles));
    Ok(strict(given, &rows, undecided, |row, form| {
        let mut values = Vec::new();
        for (step, ..) in &STEPS[..=Step::Activation as usize] {
            values.push(row.compute(*step, form, &values));
        }
        values.swap_remove(Step::Activation as usize)
    }))
}

/// The plain GELU of another tap.
pub(super) fn gelu(given: &Given, input: &str) -> Found<Contract> {
    let x = given.value(input)?;
    let in_form = |form| x.iter().map(|&x| activation(x.into(), tanh(form, x.into())) as f32).collect();
    Ok(Contract::Strict {
        forms: Forms::new(given.arithmetic.multiply_add, in_form),
        undecided: vec![false; ROWS],
    })
}

fn strict(
    given: &Given,
    rows: &[Row],
    undecided: impl Fn(&Row) -> bool,
    compute: impl Fn(&Row, MultiplyAdd) -> Vec<f64>,
) -> Contract {
    let in_form = |form| rows.iter().flat_map(|row| compute(row, form)).map(|value| value as f32).collect();
    Contract::Strict {
        forms: Forms::new(given.arithmetic.multiply_add, in_form),
        undecided: rows.iter().map(undecided).collect(),
    }
}

fn straddles(terms: Vec<f64>) -> bool {
    Estimate::sum(&terms).straddles(Carrier::Bf16)
}

/// The reference's values for one token.
struct Row {
    gate: Vec<f64>,
    up: Vec<f64>,
    deviations: f64,
    /// By step.
    recorded: Vec<Vec<f64>>,
}

impl Row {
    fn all(given: &Given, layer: Layer) -> Found<Vec<Self>> {
        let gate = given.value(&layer.mlp(".gate_proj:out"))?;
        let up = given.value(&layer.mlp(".up_proj:out"))?;
        let deviations = given.scalar(&layer.mlp(":deviations"))?;
        let mut steps = Vec::new();
        for (.., tap) in STEPS {
            steps.push(given.value(&layer.mlp(tap))?);
        }
        let mut rows = Vec::new();
        for token in 0..ROWS {
            let recorded = steps.iter().map(|values| widened_row(values, token)).collect();
            rows.push(Self {
                gate: widened_row(gate, token),
                up: widened_row(up, token),
                deviations,
                recorded,
            });
        }
        Ok(rows)
    }

    /// What a step sums, if it is a sum.
    fn terms(&self, step: Step, earlier: &[Vec<f64>]) -> Option<Vec<f64>> {
        match step {
            Step::Mean => Some(self.gate.clone()),
            Step::Variance => {
                Some(self.gate.iter().map(|x| r(r(x - earlier[Step::Mean as usize][0]).powi(2))).collect())
            }
            _ => None,
        }
    }

    fn compute(&self, step: Step, form: MultiplyAdd, earlier: &[Vec<f64>]) -> Vec<f64> {
        let of = |step: Step| earlier[step as usize].iter().copied();
        let one = |step: Step| earlier[step as usize][0];
        match step {
            Step::Mean | Step::Variance => {
                let sum = self.terms(step, earlier).into_iter().flatten().sum();
                vec![r(r(sum) * r(1.0 / self.gate.len() as f64))]
            }
            Step::Stddev => vec![r(one(Step::Variance).sqrt())],
            Step::Cutoff => vec![plus_product(form, one(Step::Mean), one(Step::Stddev), self.deviations)],
            Step::Shifted => self.gate.iter().map(|x| r(x - one(Step::Cutoff)).max(0.0)).collect(),
            Step::Tanh => of(Step::Shifted).map(|x| tanh(form, x)).collect(),
            Step::Activation => {
                of(Step::Shifted).zip(of(Step::Tanh)).map(|(x, tanh)| activation(x, tanh)).collect()
            }
            Step::Product => of(Step::Activation).zip(&self.up).map(|(gate, up)| r(gate * up)).collect(),
        }
    }
}

fn widened_row(values: &[f32], token: usize) -> Vec<f64> {
    let width = values.len() / ROWS;
    values[token * width..][..width].iter().copied().map(f64::from).collect()
}

fn tanh(form: MultiplyAdd, x: f64) -> f64 {
    r(r(r((2.0 / PI).sqrt()) * plus_product(form, x, r(x.powi(3)), r(0.044715))).tanh())
}

fn activation(x: f64, tanh: f64) -> f64 {
    r(r(0.5 * x) * r(1.0 + tanh))
}

fn r(value: f64) -> f64 {
    round(Carrier::Bf16, value)
}
