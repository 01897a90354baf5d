//! Element types, tensor types and carriers.

use std::fmt;

use half::bf16;

/// How one element of a tensor is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Elem {
    /// IEEE single precision: the only type that real arithmetic is done in.
    F32,
    /// bfloat16, for stored weights and demoted matmul inputs.
    Bf16,
    /// IEEE half precision, for stored weights and demoted matmul inputs.
    F16,
    /// Token ids, positions and packed bits.
    I32,
    /// The result of a comparison.
    Bool,
}

impl Elem {
    /// Whether this is a floating-point type.
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::Bf16 | Self::F16)
    }
}

impl fmt::Display for Elem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::F32 => "f32",
            Self::Bf16 => "bf16",
            Self::F16 => "f16",
            Self::I32 => "i32",
            Self::Bool => "i1",
        })
    }
}

/// The precision that the values of an f32 tensor are kept to.
///
/// Arithmetic on a bf16 carrier is done in f32 and rounded with `reduce_precision` after every
/// operation. Native bf16 operations would not do: IREE drops their roundings inside a fused kernel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Carrier {
    /// No rounding beyond f32's own.
    #[default]
    F32,
    /// Every result is rounded to the nearest bfloat16.
    Bf16,
}

impl Carrier {
    /// The nearest value that this carrier holds.
    pub fn round(self, value: f32) -> f32 {
        match self {
            Self::F32 => value,
            Self::Bf16 => bf16::from_f32(value).to_f32(),
        }
    }

    /// The carrier of a result whose operands are on `self` and `other`: the wider of the two.
    pub fn promote(self, other: Self) -> Self {
        if self == other { self } else { Self::F32 }
    }
}

/// How [`plus_product`](crate::Tensor::plus_product) rounds on a narrow carrier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MultiplyAdd {
    /// The product is rounded, and then the sum.
    #[default]
    Sequential,
    /// Only the sum is rounded.
    Fused,
}

impl MultiplyAdd {
    /// Both forms.
    pub const ALL: [Self; 2] = [Self::Sequential, Self::Fused];
}

impl fmt::Display for MultiplyAdd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sequential => "sequential",
            Self::Fused => "fused",
        })
    }
}

/// A tensor's element type and static shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    /// The element type.
    pub elem: Elem,
    /// The size of each axis; empty for a scalar.
    pub shape: Vec<usize>,
}

impl Type {
    /// A type of this element and shape.
    pub fn new(elem: Elem, shape: impl Into<Vec<usize>>) -> Self {
        Self { elem, shape: shape.into() }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("tensor<")?;
        for size in &self.shape {
            write!(f, "{size}x")?;
        }
        write!(f, "{}>", self.elem)
    }
}
