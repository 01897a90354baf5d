//! The few experts that each token uses, and products with their weights alone.

use hlo::{Elem, Tensor, Type};

use crate::picked::Order;
use crate::{Scope, Weight};

/// Each token's experts, the best first, and what their outputs are multiplied by.
#[derive(Clone)]
pub struct Choice {
    /// `[batch, seq, chosen]`, in i32.
    pub experts: Tensor,
    /// `[batch, seq, chosen]`.
    pub weights: Tensor,
}

impl Choice {
    /// The `chosen` experts with the highest `ranks`, and their entries of `weights`. Both are
    /// `[batch, seq, experts]`, and `s` is the router's scope.
    pub fn top(s: &Scope, ranks: &Tensor, weights: &Tensor, chosen: usize) -> Self {
        let places = places(&s.tap("ranks", ranks.clone())).unsqueeze(2);
        let is_at_place = places.equals(counting(s, chosen).unsqueeze(-1));
        // Scores that are NaN share a place. Unlike their sum, the largest of their indices is still an expert.
        let experts = counting(s, ranks.size(-1)).keep_where(&is_at_place, 0.0).max(-1);
        let weights = weights.unsqueeze(2).keep_where(&is_at_place, 0.0).sum_from(-1);
        Self { experts: experts.pick(-1, 0).convert(Elem::I32), weights }
    }

    /// These `[batch, seq, chosen]` experts, and their entries of `weights`.
    pub fn given(experts: Tensor, weights: &Tensor) -> Self {
        let is_chosen = experts.unsqueeze(-1).equals(weights.graph().iota(weights.size(-1)));
        Self { experts, weights: weights.unsqueeze(2).keep_where(&is_chosen, 0.0).sum_from(-1) }
    }

    /// The same, with the weights divided by their sum plus `epsilon`.
    pub fn renormalised(self, epsilon: f64) -> Self {
        let sum = self.weights.sum(-1);
        let divisor = if epsilon == 0.0 { sum } else { sum + epsilon };
        Self { weights: &self.weights / divisor, ..self }
    }

    /// The same, with the softmax of the weights.
    pub fn softmax(self) -> Self {
        Self { weights: self.weights.softmax(-1), ..self }
    }

    /// The same, with the weights times `factor`. `s` is the router's scope.
    pub fn scaled(self, s: &Scope, factor: f64) -> Self {
        let unscaled = s.tap("unscaled", self.weights);
        let weights = if factor == 1.0 { unscaled } else { s.tap("scaled", unscaled * factor) };
        Self { weights, ..self }
    }

    /// `x · Wᵀ` for each chosen `W` of an `[experts, out, in]` stack, as `[batch, seq, chosen, out]`. `x` is
    /// `[batch, seq, chosen, in]`, or `[batch, seq, in]` if a token's experts all take the same.
    pub fn project(&self, stack: &Weight, x: &Tensor) -> Tensor {
        self.multiply(Order::OutIn, stack, x)
    }

    /// The same for a stack that is stored as `[experts, in, out]`.
    pub fn project_transposed(&self, stack: &Weight, x: &Tensor) -> Tensor {
        self.multiply(Order::InOut, stack, x)
    }

    /// The chosen experts' rows of an `[experts, ...]` weight, such as a bias: `[batch, seq, chosen, ...]`.
    pub fn rows(&self, stack: &Weight) -> Tensor {
        stack.rows(&self.experts)
    }

    /// The weighted sum of `[batch, seq, chosen, hidden]` outputs, as `[batch, seq, hidden]`.
    pub fn mix(&self, outputs: &Tensor) -> Tensor {
        (outputs * self.weights.unsqueeze(-1)).sum(2).pick(2, 0)
    }

    /// Each pair of a token and an expert is a product of its own, so no token's result depends on
    /// its neighbours' choices.
    fn multiply(&self, order: Order, stack: &Weight, x: &Tensor) -> Tensor {
        let pairs = self.experts.shape();
        let x = if x.shape().len() == pairs.len() { x.unsqueeze(2) } else { x.clone() };
        let width = x.size(-1);
        let inputs = x.broadcast_to(&[pairs, &[width]].concat()).reshape(&[pairs.iter().product(), width]);
        stack.project_picked(order, &self.experts.flatten_from(0), &inputs).unflatten(0, pairs)
    }
}

/// Whether each score is among the `count` highest along the last axis. Of two equal ones, the earlier is higher.
pub fn is_among_top(scores: &Tensor, count: usize) -> Tensor {
    places(scores).lt(count as f64)
}

/// For each score, how many along the last axis come before it.
fn places(scores: &Tensor) -> Tensor {
    let (own, other) = (scores.unsqueeze(-1), scores.unsqueeze(-2));
    let index = scores.graph().iota(scores.size(-1));
    let is_ahead = other.gt(&own) | (other.equals(&own) & index.lt(index.unsqueeze(-1)));
    let one = scores.graph().full(Type::new(Elem::F32, []), 1.0);
    one.keep_where(&is_ahead, 0.0).sum_from(-1)
}

/// `0, 1, ..., len - 1`, in f32.
fn counting(s: &Scope, len: usize) -> Tensor {
    s.graph().iota(len).convert(Elem::F32)
}
