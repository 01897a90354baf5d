//! Operations on each element: arithmetic, comparisons, conversions and rounding.

use std::ops;

use crate::graph::Op;
use crate::{Carrier, Elem, Tensor, Type};

/// The other side of an elementwise operation: a tensor, or a number. A number takes the tensor's
/// element type and is rounded to its carrier.
pub trait Operand {
    /// This operand as a tensor that can be combined with `like`.
    fn beside(self, like: &Tensor) -> Tensor;
}

impl Operand for Tensor {
    fn beside(self, _: &Tensor) -> Tensor {
        self
    }
}

impl Operand for &Tensor {
    fn beside(self, _: &Tensor) -> Tensor {
        self.clone()
    }
}

impl Operand for f64 {
    fn beside(self, like: &Tensor) -> Tensor {
        let value = match like.ty.elem {
            Elem::F32 => f64::from(like.carrier.round(self as f32)),
            _ => self,
        };
        Tensor { carrier: like.carrier, ..like.graph.full(like.ty.clone(), value) }
    }
}

macro_rules! functions {
    ($($(#[$doc:meta])* $name:ident => $op:literal,)*) => {$(
        $(#[$doc])*
        pub fn $name(&self) -> Tensor {
            self.require(Elem::F32, $op);
            self.graph.push(Op::Elementwise($op), &[self], self.ty.clone()).on(self.carrier)
        }
    )*};
}

macro_rules! comparisons {
    ($($name:ident => $direction:literal $symbol:literal,)*) => {$(
        #[doc = concat!("`self ", $symbol, " other`, as booleans.")]
        pub fn $name(&self, other: impl Operand) -> Tensor {
            let (a, b) = self.paired(other, $symbol);
            self.graph.push(Op::Compare($direction), &[&a, &b], Type::new(Elem::Bool, a.shape()))
        }
    )*};
}

impl Tensor {
    functions! {
        /// `eˣ`.
        exp => "stablehlo.exponential",
        /// The natural logarithm.
        log => "stablehlo.log",
        /// `log(1 + x)`, accurate near zero.
        log1p => "stablehlo.log_plus_one",
        /// The hyperbolic tangent.
        tanh => "stablehlo.tanh",
        /// `1 / (1 + e⁻ˣ)`.
        sigmoid => "stablehlo.logistic",
        /// The square root.
        sqrt => "stablehlo.sqrt",
        /// `1 / √x`.
        rsqrt => "stablehlo.rsqrt",
        /// The absolute value.
        abs => "stablehlo.abs",
        /// The Gauss error function.
        erf => "chlo.erf",
    }

    comparisons! {
        lt => "LT" "<",
        le => "LE" "<=",
        gt => "GT" ">",
        ge => "GE" ">=",
        equals => "EQ" "==",
    }

    /// `x²`.
    pub fn square(&self) -> Tensor {
        self * self
    }

    /// `log(1 + eˣ)`, in a form that cannot overflow.
    pub fn softplus(&self) -> Tensor {
        self.maximum(0.0) + (-self.abs()).exp().log1p()
    }

    /// The larger of each pair.
    pub fn maximum(&self, other: impl Operand) -> Tensor {
        self.exact("stablehlo.maximum", other)
    }

    /// The smaller of each pair.
    pub fn minimum(&self, other: impl Operand) -> Tensor {
        self.exact("stablehlo.minimum", other)
    }

    /// Each element, limited to `low..=high`.
    pub fn clamp(&self, low: f64, high: f64) -> Tensor {
        self.maximum(low).minimum(high)
    }

    /// `self` where `condition` holds, and `otherwise` elsewhere.
    pub fn keep_where(&self, condition: &Tensor, otherwise: impl Operand) -> Tensor {
        condition.require(Elem::Bool, "select");
        let shape = self.common_shape(condition);
        let (a, b) = self.broadcast_to(&shape).paired(otherwise, "select");
        let condition = condition.broadcast_to(a.shape());
        let picked = self.graph.push(Op::Select, &[&condition, &a, &b], a.ty.clone());
        Tensor { carrier: a.carrier.promote(b.carrier), ..picked }
    }

    /// The same values stored as `elem`, on the f32 carrier.
    pub fn convert(&self, elem: Elem) -> Tensor {
        if self.ty.elem == elem {
            return Tensor { carrier: Carrier::F32, ..self.clone() };
        }
        self.graph.push(Op::Convert, &[self], Type::new(elem, self.shape()))
    }

    /// This f32 tensor moved to `carrier`, rounded if that is narrower than its own.
    pub fn on(&self, carrier: Carrier) -> Tensor {
        if carrier == Carrier::Bf16 && self.carrier != carrier {
            self.require(Elem::F32, "reduce_precision");
            return Tensor { carrier, ..self.graph.push(Op::RoundToBf16, &[self], self.ty.clone()) };
        }
        Tensor { carrier, ..self.clone() }
    }

    pub(crate) fn require(&self, elem: Elem, op: &str) {
        if self.ty.elem != elem {
            self.graph.shape_bug(format_args!("{op} takes {elem}, not {}", self.ty));
        }
    }

    /// A binary operation whose result needs no rounding.
    fn exact(&self, op: &'static str, other: impl Operand) -> Tensor {
        let (a, b) = self.paired(other, op);
        let result = self.graph.push(Op::Elementwise(op), &[&a, &b], a.ty.clone());
        Tensor { carrier: a.carrier.promote(b.carrier), ..result }
    }

    fn rounded(&self, op: &'static str, other: impl Operand) -> Tensor {
        let result = self.exact(op, other);
        Tensor { carrier: Carrier::F32, ..result.clone() }.on(result.carrier)
    }

    /// Both operands, broadcast to one shape.
    fn paired(&self, other: impl Operand, op: &str) -> (Tensor, Tensor) {
        let other = other.beside(self);
        if self.ty.elem != other.ty.elem {
            self.graph.shape_bug(format_args!("{op} of {} and {}", self.ty, other.ty));
        }
        let shape = self.common_shape(&other);
        (self.broadcast_to(&shape), other.broadcast_to(&shape))
    }

    fn common_shape(&self, other: &Tensor) -> Vec<usize> {
        let rank = self.shape().len().max(other.shape().len());
        let size = |shape: &[usize], axis: usize| {
            (axis + shape.len()).checked_sub(rank).map_or(1, |axis| shape[axis])
        };
        (0..rank)
            .map(|axis| match (size(self.shape(), axis), size(other.shape(), axis)) {
                (1, n) | (n, 1) => n,
                (n, m) if n == m => n,
                _ => self.graph.shape_bug(format_args!("{} and {} differ", self.ty, other.ty)),
            })
            .collect()
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident => $how:ident $op:literal,)*) => {$(
        impl<T: Operand> ops::$trait<T> for &Tensor {
            type Output = Tensor;
            fn $method(self, other: T) -> Tensor {
                self.$how($op, other)
            }
        }

        impl<T: Operand> ops::$trait<T> for Tensor {
            type Output = Tensor;
            fn $method(self, other: T) -> Tensor {
                self.$how($op, other)
            }
        }
    )*};
}

operators! {
    Add add => rounded "stablehlo.add",
    Sub sub => rounded "stablehlo.subtract",
    Mul mul => rounded "stablehlo.multiply",
    Div div => rounded "stablehlo.divide",
    BitAnd bitand => exact "stablehlo.and",
    BitOr bitor => exact "stablehlo.or",
    Shl shl => exact "stablehlo.shift_left",
    Shr shr => exact "stablehlo.shift_right_logical",
}

impl ops::Neg for &Tensor {
    type Output = Tensor;
    fn neg(self) -> Tensor {
        self.moved(Op::Elementwise("stablehlo.negate"), &[self], self.shape().to_vec())
    }
}

impl ops::Neg for Tensor {
    type Output = Tensor;
    fn neg(self) -> Tensor {
        -&self
    }
}
