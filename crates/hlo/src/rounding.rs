//! Operations whose roundings on a narrow carrier are not one for each step.

use crate::graph::Op;
use crate::{Carrier, Elem, MultiplyAdd, Operand, Tensor, Type};

impl Tensor {
    /// `self + a · b`, rounded as the graph's [`MultiplyAdd`] says.
    pub fn plus_product(&self, a: &Tensor, b: impl Operand) -> Tensor {
        let form = self.graph.0.borrow().multiply_add;
        let product = a * b;
        match form {
            MultiplyAdd::Sequential => self + product,
            MultiplyAdd::Fused => self + product.with_rounding(Tensor::clone),
        }
    }

    /// `x³`, rounded once.
    pub fn cube(&self) -> Tensor {
        let wide = self.on(Carrier::F32);
        (wide.square() * &wide).on(self.carrier)
    }

    /// This value with `round` in place of the rounding that made it, and still on its carrier. A
    /// value that was not just rounded is returned as it is.
    pub fn with_rounding(&self, round: impl FnOnce(&Tensor) -> Tensor) -> Tensor {
        let node = self.graph.0.borrow().list[self.id].clone();
        let operand = || {
            let id = node.operands[0];
            Tensor { id, ty: self.graph.0.borrow().list[id].ty.clone(), ..self.clone() }
        };
        match node.op {
            Op::RoundToBf16 => Tensor { carrier: self.carrier, ..round(&operand().on(Carrier::F32)) },
            Op::Reshape => operand().with_rounding(round).reshape(self.shape()),
            _ => self.clone(),
        }
    }

    /// The same bits, read as another 32-bit type.
    pub fn bitcast(&self, elem: Elem) -> Tensor {
        if ![self.ty.elem, elem].iter().all(|elem| matches!(elem, Elem::F32 | Elem::I32)) {
            self.graph.shape_bug(format_args!("the bits of {} cannot be read as {elem}", self.ty));
        }
        self.graph.push(Op::Bitcast, &[self], Type::new(elem, self.shape()))
    }
}
