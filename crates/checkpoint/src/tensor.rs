//! The stored forms that a graph takes as they are.

use crate::{Affine, Floats};

/// One weight of a checkpoint, in place. A [`Weight`](crate::Weight) may be in any format.
#[derive(Clone, Debug)]
pub struct Tensor<'a> {
    /// Its shape as weights, not as packed words.
    pub shape: Vec<usize>,
    /// Its stored values.
    pub values: Values<'a>,
}

/// A weight's values as they are stored.
#[derive(Clone, Copy, Debug)]
pub enum Values<'a> {
    /// One float for each weight.
    Dense(Floats<'a>),
    /// MLX's affine quantization.
    Affine(Affine<'a>),
}

impl Tensor<'_> {
    /// The weights in f32, in row-major order.
    pub fn to_f32(&self) -> Vec<f32> {
        match &self.values {
            Values::Dense(floats) => floats.to_f32(),
            Values::Affine(affine) => affine.dequantize(),
        }
    }
}
