//! The floating-point types that weights are stored in.

use half::{bf16, f16};

/// A stored floating-point type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    /// bfloat16.
    Bf16,
    /// IEEE half precision.
    F16,
    /// IEEE single precision.
    F32,
}

impl Float {
    /// Bytes in one value.
    pub fn size(self) -> usize {
        if self == Self::F32 { 4 } else { 2 }
    }

    /// The type's short name, such as `bf16`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bf16 => "bf16",
            Self::F16 => "f16",
            Self::F32 => "f32",
        }
    }
}

/// Little-endian floats, at any alignment.
#[derive(Clone, Copy, Debug)]
pub struct Floats<'a> {
    /// Their type.
    pub float: Float,
    /// Their bytes.
    pub bytes: &'a [u8],
}

impl Floats<'_> {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.bytes.len() / self.float.size()
    }

    /// One value, widened exactly.
    pub fn get(&self, index: usize) -> f32 {
        match self.float {
            Float::Bf16 => bf16::from_le_bytes(self.bytes.as_chunks().0[index]).to_f32(),
            Float::F16 => f16::from_le_bytes(self.bytes.as_chunks().0[index]).to_f32(),
            Float::F32 => f32::from_le_bytes(self.bytes.as_chunks().0[index]),
        }
    }

    /// Every value, widened exactly.
    pub fn to_f32(&self) -> Vec<f32> {
        (0..self.count()).map(|index| self.get(index)).collect()
    }

    /// The index of the first NaN or infinity.
    pub fn first_non_finite(&self) -> Option<usize> {
        // A fold over exponent bits vectorises; a search that can stop early does not.
        let halves = |exponent: u16| {
            let values = self.bytes.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes));
            values.fold(false, |found, bits| found | (bits & exponent == exponent))
        };
        let found = match self.float {
            Float::Bf16 => halves(0x7f80),
            Float::F16 => halves(0x7c00),
            Float::F32 => (self.bytes.as_chunks().0.iter())
                .fold(false, |found, &bytes| found | !f32::from_le_bytes(bytes).is_finite()),
        };
        found.then(|| (0..self.count()).position(|index| !self.get(index).is_finite())).flatten()
    }
}
