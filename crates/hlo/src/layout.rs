//! Operations that move values without changing them.

use std::ops::Range;

use crate::graph::Op;
use crate::{Elem, Tensor};

impl Tensor {
    /// The same elements, in row-major order, in another shape.
    pub fn reshape(&self, shape: &[usize]) -> Tensor {
        if shape.iter().product::<usize>() != self.shape().iter().product::<usize>() {
            self.graph.shape_bug(format_args!("{} cannot be reshaped to {shape:?}", self.ty));
        }
        if shape == self.shape() {
            return self.clone();
        }
        self.moved(Op::Reshape, &[self], shape.to_vec())
    }

    /// Replaces one axis by several whose product is its size.
    pub fn unflatten(&self, axis: isize, sizes: &[usize]) -> Tensor {
        let axis = self.axis(axis);
        self.reshape(&[&self.shape()[..axis], sizes, &self.shape()[axis + 1..]].concat())
    }

    /// Merges `axis` and every later axis into one.
    pub fn flatten_from(&self, axis: isize) -> Tensor {
        let (kept, merged) = self.shape().split_at(self.axis(axis));
        self.reshape(&[kept, &[merged.iter().product()]].concat())
    }

    /// Inserts an axis of size one, which becomes axis `axis` of the result.
    pub fn unsqueeze(&self, axis: isize) -> Tensor {
        let mut shape = self.shape().to_vec();
        let index = if axis < 0 { shape.len() as isize + 1 + axis } else { axis };
        if !(0..=shape.len() as isize).contains(&index) {
            self.graph.shape_bug(format_args!("{} cannot gain axis {axis}", self.ty));
        }
        shape.insert(index as usize, 1);
        self.reshape(&shape)
    }

    /// Reorders the axes: axis `i` of the result is axis `order[i]` of `self`.
    pub fn transpose(&self, order: &[usize]) -> Tensor {
        let rank = self.shape().len();
        if order.len() != rank || !(0..rank).all(|axis| order.contains(&axis)) {
            self.graph.shape_bug(format_args!("{order:?} does not permute {}", self.ty));
        }
        if order.is_sorted() {
            return self.clone();
        }
        let shape = order.iter().map(|&axis| self.shape()[axis]).collect();
        self.moved(Op::Transpose(order.to_vec()), &[self], shape)
    }

    /// Repeats axes of size one, and adds leading axes, to reach `shape`.
    pub fn broadcast_to(&self, shape: &[usize]) -> Tensor {
        if shape == self.shape() {
            return self.clone();
        }
        let fits = |added: &usize| {
            self.shape().iter().zip(&shape[*added..]).all(|(&from, &to)| from == 1 || from == to)
        };
        let Some(added) = shape.len().checked_sub(self.shape().len()).filter(fits) else {
            self.graph.shape_bug(format_args!("{} cannot be broadcast to {shape:?}", self.ty));
        };
        self.moved(Op::Broadcast((added..shape.len()).collect()), &[self], shape.to_vec())
    }

    /// The part of one axis that `range` covers.
    pub fn slice(&self, axis: isize, range: Range<usize>) -> Tensor {
        let axis = self.axis(axis);
        if range.is_empty() || range.end > self.shape()[axis] {
            self.graph.shape_bug(format_args!("axis {axis} of {} has no {range:?}", self.ty));
        }
        if range.len() == self.shape()[axis] {
            return self.clone();
        }
        let (mut starts, mut shape) = (vec![0; self.shape().len()], self.shape().to_vec());
        (starts[axis], shape[axis]) = (range.start, range.len());
        self.moved(Op::Slice(starts), &[self], shape)
    }

    /// Consecutive parts of the last axis, of these widths.
    pub fn split<const N: usize>(&self, widths: [usize; N]) -> [Tensor; N] {
        let mut end = 0;
        widths.map(|width| {
            end += width;
            self.slice(-1, end - width..end)
        })
    }

    /// One index of an axis, with that axis removed.
    pub fn pick(&self, axis: isize, index: usize) -> Tensor {
        let mut shape = self.shape().to_vec();
        shape.remove(self.axis(axis));
        self.slice(axis, index..index + 1).reshape(&shape)
    }

    /// Joins tensors along an axis that they have.
    pub fn concat(parts: &[Tensor], axis: isize) -> Tensor {
        let (first, rest) = parts.split_first().expect("concat needs at least one tensor");
        let axis = first.axis(axis);
        let without_axis = |part: &Tensor| {
            let mut ty = part.ty.clone();
            ty.shape.remove(part.axis(axis as isize));
            ty
        };
        if let Some(odd) = rest.iter().find(|part| without_axis(part) != without_axis(first)) {
            first.graph.shape_bug(format_args!("{} and {} cannot be joined", first.ty, odd.ty));
        }
        if rest.is_empty() {
            return first.clone();
        }
        let mut shape = first.shape().to_vec();
        shape[axis] = parts.iter().map(|part| part.shape()[axis]).sum();
        let joined = first.moved(Op::Concat(axis), &parts.iter().collect::<Vec<_>>(), shape);
        let carrier = rest.iter().fold(first.carrier, |all, part| all.promote(part.carrier));
        Tensor { carrier, ..joined }
    }

    /// Joins tensors along a new axis.
    pub fn stack(parts: &[Tensor], axis: isize) -> Tensor {
        Self::concat(&parts.iter().map(|part| part.unsqueeze(axis)).collect::<Vec<_>>(), axis)
    }

    /// `self[indices]`: the result has the shape of `indices`, then that of one row of `self`.
    pub fn take_rows(&self, indices: &Tensor) -> Tensor {
        indices.require(Elem::I32, "take_rows");
        let row = &self.shape()[self.axis(0) + 1..];
        let count = indices.shape().iter().product();
        let flat = indices.reshape(&[count, 1]);
        let rows = self.moved(Op::TakeRows, &[self, &flat], [&[count], row].concat());
        rows.reshape(&[indices.shape(), row].concat())
    }

    /// The same values, in a kernel that takes in none of the steps that use them.
    pub fn kept_apart(&self) -> Tensor {
        self.moved(Op::Barrier, &[self], self.shape().to_vec())
    }

    /// `self` with `update` written at `starts`: one i32 scalar for each axis.
    pub fn update_slice(&self, update: &Tensor, starts: &[Tensor]) -> Tensor {
        let rank = self.shape().len();
        let fits = update.ty.elem == self.ty.elem
            && update.shape().len() == rank
            && update.shape().iter().zip(self.shape()).all(|(part, whole)| part <= whole)
            && starts.len() == rank
            && starts.iter().all(|start| start.ty.elem == Elem::I32 && start.shape().is_empty());
        if !fits {
            let (part, whole) = (&update.ty, &self.ty);
            self.graph.shape_bug(format_args!("{part} cannot go into {whole} at {starts:?}"));
        }
        let operands: Vec<_> = [self, update].into_iter().chain(starts).collect();
        let updated = self.moved(Op::UpdateSlice, &operands, self.shape().to_vec());
        Tensor { carrier: self.carrier.promote(update.carrier), ..updated }
    }
}
