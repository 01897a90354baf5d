//! Operations that sum over an axis: reductions and matrix products. Sums accumulate in f32.

use crate::graph::Op;
use crate::{Elem, Tensor, Type};

impl Tensor {
    /// The sum over `axis`, which is kept with size one.
    pub fn sum(&self, axis: isize) -> Tensor {
        self.reduce("stablehlo.add", 0.0, axis).on(self.carrier)
    }

    /// The sum over `axis` and every later axis, which are removed.
    pub fn sum_from(&self, axis: isize) -> Tensor {
        let (first, rank) = (self.axis(axis), self.shape().len());
        let zero = self.graph.full(Type::new(self.ty.elem, []), 0.0);
        let ty = Type::new(self.ty.elem, &self.shape()[..first]);
        let sum = Op::Reduce("stablehlo.add", (first..rank).collect());
        self.graph.push(sum, &[self, &zero], ty).on(self.carrier)
    }

    /// The mean over `axis`, which is kept with size one. On a narrow carrier the sum and `1/n` are
    /// each rounded before they are multiplied, as in MLX.
    pub fn mean(&self, axis: isize) -> Tensor {
        self.sum(axis) * (1.0 / self.size(axis) as f64)
    }

    /// The largest element along `axis`, which is kept with size one.
    pub fn max(&self, axis: isize) -> Tensor {
        let largest = self.reduce("stablehlo.maximum", f64::NEG_INFINITY, axis);
        Tensor { carrier: self.carrier, ..largest }
    }

    /// The softmax over `axis`, computed in f32 and rounded once.
    pub fn softmax(&self, axis: isize) -> Tensor {
        let x = self.convert(Elem::F32);
        let exp = (&x - x.max(axis)).exp();
        (&exp / exp.sum(axis)).on(self.carrier)
    }

    fn reduce(&self, op: &'static str, identity: f64, axis: isize) -> Tensor {
        let axis = self.axis(axis);
        let identity = self.graph.full(Type::new(self.ty.elem, []), identity);
        let mut ty = self.ty.clone();
        ty.shape.remove(axis);
        self.graph.push(Op::Reduce(op, vec![axis]), &[self, &identity], ty).unsqueeze(axis as isize)
    }
}

/// A product of two tensors in Einstein notation, such as `"bhtd,bhsd->bhts"`.
///
/// A letter in both operands is a batch axis if the result has it, and is summed over otherwise.
/// The operands have one float type; the result is f32, rounded once to their carrier.
pub fn einsum(spec: &str, a: &Tensor, b: &Tensor) -> Tensor {
    let bug = || -> ! { a.graph.shape_bug(format_args!("`{spec}` of {} and {}", a.ty, b.ty)) };
    let Some((operands, out)) = spec.split_once("->") else { bug() };
    let Some((left, right)) = operands.split_once(',') else { bug() };
    let typed = a.ty.elem.is_float() && a.ty.elem == b.ty.elem;
    if !typed || left.len() != a.shape().len() || right.len() != b.shape().len() {
        bug();
    }

    let shared = left.char_indices().filter_map(|(i, letter)| Some((i, right.find(letter)?)));
    let (batch, contract): (Vec<_>, Vec<_>) = shared.partition(|&(i, _)| out.contains(&left[i..=i]));
    if batch.iter().chain(&contract).any(|&(i, j)| a.shape()[i] != b.shape()[j]) {
        bug();
    }

    // `dot_general` orders its result: batch axes, the rest of the left, the rest of the right.
    let left_axes: Vec<_> = left.chars().zip(a.shape()).collect();
    let axes: Vec<(char, &usize)> = (batch.iter().map(|&(i, _)| left_axes[i]))
        .chain(left_axes.iter().copied().filter(|&(letter, _)| !right.contains(letter)))
        .chain(right.chars().zip(b.shape()).filter(|&(letter, _)| !left.contains(letter)))
        .collect();
    let place = |letter| axes.iter().position(|&(have, _)| have == letter).unwrap_or_else(|| bug());
    let order: Vec<_> = out.chars().map(place).collect();
    let ty = Type::new(Elem::F32, axes.iter().map(|&(_, &size)| size).collect::<Vec<_>>());
    let product = a.graph.push(Op::Dot { batch, contract }, &[a, b], ty);
    product.transpose(&order).on(a.carrier.promote(b.carrier))
}
