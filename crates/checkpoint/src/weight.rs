//! A weight in any format, read a few rows at a time.

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;

use crate::{Tensor, Values};

/// The values that one thread decodes at least.
const LEAST_WORK: usize = 1 << 16;

/// Writes the row with this index in f32. Every axis but the last counts rows.
type ReadRow<'a> = Box<dyn Fn(usize, &mut [f32]) + Send + Sync + 'a>;

/// One weight of a checkpoint, in the layout that transformers has for it, however it is stored.
pub struct Weight<'a> {
    shape: Vec<usize>,
    format: String,
    held: Held<'a>,
}

enum Held<'a> {
    InPlace(Values<'a>),
    Encoded(ReadRow<'a>),
}

impl<'a> Weight<'a> {
    /// One that `read_row` decodes. The codec has checked that every row of `shape` can be read.
    pub(crate) fn encoded(
        shape: Vec<usize>,
        format: impl Into<String>,
        read_row: impl Fn(usize, &mut [f32]) + Send + Sync + 'a,
    ) -> Self {
        Self { shape, format: format.into(), held: Held::Encoded(Box::new(read_row)) }
    }

    /// Its shape as weights, not as packed words.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// How it is stored, for a report: `bf16`, `Q4_K` or `MLX 4-bit/64`.
    pub fn format(&self) -> &str {
        &self.format
    }

    /// Its stored values, if they are in a form that a graph takes as it is.
    pub fn in_place(&self) -> Option<Values<'a>> {
        match self.held {
            Held::InPlace(values) => Some(values),
            Held::Encoded(_) => None,
        }
    }

    /// The values in a row: the length of its last axis.
    pub fn width(&self) -> usize {
        self.shape.last().copied().unwrap_or(1)
    }

    /// Its rows, along all the other axes.
    pub fn height(&self) -> usize {
        self.shape.iter().rev().skip(1).product()
    }

    /// Every value in f32, in row-major order.
    pub fn to_f32(&self) -> Vec<f32> {
        self.rows(0..self.height())
    }

    /// The same in pieces of whole rows, each of a few megabytes.
    pub fn pieces(&self) -> impl Iterator<Item = Vec<f32>> {
        let (height, step) = (self.height(), (1usize << 20).div_ceil(self.width().max(1)));
        (0..height).step_by(step).map(move |first| self.rows(first..height.min(first + step)))
    }

    fn rows(&self, rows: Range<usize>) -> Vec<f32> {
        let width = self.width();
        let mut values = vec![0.0; rows.len() * width];
        if width > 0 {
            let each = values.par_chunks_exact_mut(width).zip(rows);
            each.with_min_len(LEAST_WORK.div_ceil(width)).for_each(|(out, row)| self.read_row(row, out));
        }
        values
    }

    fn read_row(&self, row: usize, out: &mut [f32]) {
        let width = out.len();
        match &self.held {
            Held::Encoded(read_row) => read_row(row, out),
            Held::InPlace(Values::Affine(affine)) => {
                out.copy_from_slice(&affine.row(row, width).dequantize())
            }
            Held::InPlace(Values::Dense(floats)) => {
                for (column, value) in out.iter_mut().enumerate() {
                    *value = floats.get(row * width + column);
                }
            }
        }
    }
}

impl<'a> From<Tensor<'a>> for Weight<'a> {
    fn from(Tensor { shape, values }: Tensor<'a>) -> Self {
        let format = match values {
            Values::Dense(floats) => floats.float.name().to_owned(),
            Values::Affine(affine) => {
                format!("MLX {}-bit/{}", affine.packing.bits, affine.packing.group_size)
            }
        };
        Self { shape, format, held: Held::InPlace(values) }
    }
}

impl fmt::Debug for Weight<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.format, self.shape)
    }
}
