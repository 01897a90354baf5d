//! What most formats come down to: codes, less a zero point, times the scale of their block.

use std::fmt;

use safetensors::Dtype;

use super::numbers::{E2M1, E4M3};
use super::parts::{Part, Parts};
use crate::{Error, Weight};

/// The types that the scales of FP8 weights come in.
const FP8_SCALES: [Dtype; 5] = [Dtype::F32, Dtype::F16, Dtype::BF16, Dtype::U8, Dtype::F8_E8M0];

/// The rows and the columns that share a scale. `None` is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub height: Option<usize>,
    pub width: Option<usize>,
}

impl Block {
    pub const TENSOR: Self = Self { height: None, width: None };
    pub const CHANNEL: Self = Self::group(None);

    pub const fn group(width: Option<usize>) -> Self {
        Self { height: Some(1), width }
    }

    pub fn of([height, width]: [usize; 2]) -> Self {
        Self { height: Some(height), width: Some(width) }
    }
}

/// As it follows a type's name.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.height, self.width) {
            (None, _) => write!(f, " per tensor"),
            (_, None) => write!(f, " per channel"),
            (Some(1), Some(width)) => write!(f, "/{width}"),
            (Some(height), Some(width)) => write!(f, " {height}x{width}"),
        }
    }
}

/// A matrix or a stack of them, cut into blocks. Those at the edges may be short.
pub struct Tiling {
    shape: Vec<usize>,
    block: Block,
    /// Under activation order, the block of each column.
    groups: Option<Vec<usize>>,
}

/// Where a block is among the scales: down through all of a stack's matrices, and across.
#[derive(Clone, Copy)]
pub struct Place {
    pub down: usize,
    pub across: usize,
    /// In row-major order.
    pub index: usize,
}

impl Tiling {
    /// `shape` has at least two axes, and none is empty.
    pub fn new(shape: &[usize], block: Block) -> Self {
        Self { shape: shape.to_vec(), block, groups: None }
    }

    /// The same with the groups that this part gives the columns, if it is there.
    pub fn reordered_by(self, parts: &Parts, part: &str, is_reordered: Option<bool>) -> Result<Self, Error> {
        let groups = parts.groups_of_columns(part, self.sizes()[1], self.block_sizes()[1], is_reordered)?;
        Ok(Self { groups, ..self })
    }

    fn sizes(&self) -> [usize; 2] {
        *self.shape.last_chunk().expect("it has two axes")
    }

    fn block_sizes(&self) -> [usize; 2] {
        let [height, width] = self.sizes();
        [self.block.height.unwrap_or(height), self.block.width.unwrap_or(width)]
    }

    /// The blocks down and across one matrix.
    pub fn counts(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.sizes()[axis].div_ceil(self.block_sizes()[axis]))
    }

    /// A part with a value for each block. Writers differ on the axes of length 1 where a block is rows.
    pub fn per_block<'a>(&self, parts: &Parts<'a>, part: &str, types: &[Dtype]) -> Result<Part<'a>, Error> {
        let expected = [&self.shape[..self.shape.len() - 2], &self.counts()].concat();
        let found = parts.get(part, types)?;
        if self.block.width.is_none() && squeezed(found.shape) == squeezed(&expected) {
            return Ok(found);
        }
        parts.shaped(part, types, &expected)
    }

    /// The weight whose values are `(code - zero) · scale`. `codes` writes those of a row.
    pub fn weight<'a>(
        self,
        format: String,
        codes: impl Fn(usize, &mut [f32]) + Send + Sync + 'a,
        scale_and_zero: impl Fn(Place) -> (f32, f32) + Send + Sync + 'a,
    ) -> Weight<'a> {
        let [height, _] = self.sizes();
        let [block_height, block_width] = self.block_sizes();
        let [blocks_down, blocks_across] = self.counts();
        let Self { shape, groups, .. } = self;
        Weight::encoded(shape, format, move |row, out| {
            codes(row, out);
            let down = row / height * blocks_down + row % height / block_height;
            let of_block =
                |across| scale_and_zero(Place { down, across, index: down * blocks_across + across });
            if let Some(groups) = &groups {
                let blocks: Vec<_> = (0..blocks_across).map(of_block).collect();
                for (value, &group) in out.iter_mut().zip(groups) {
                    let (scale, zero) = blocks[group];
                    *value = (*value - zero) * scale;
                }
                return;
            }
            for (across, values) in out.chunks_mut(block_width).enumerate() {
                let (scale, zero) = of_block(across);
                values.iter_mut().for_each(|value| *value = (*value - zero) * scale);
            }
        })
    }
}

fn squeezed(shape: &[usize]) -> Vec<usize> {
    shape.iter().copied().filter(|&size| size != 1).collect()
}

/// Reads rows of 8-bit floats.
pub fn e4m3_rows(bytes: &[u8]) -> impl Fn(usize, &mut [f32]) + Send + Sync {
    move |row, out| {
        let codes = &bytes[row * out.len()..];
        out.iter_mut().zip(codes).for_each(|(value, &code)| *value = E4M3[usize::from(code)]);
    }
}

/// Reads rows of 4-bit floats, of which a byte holds two neighbours, the low one first.
pub fn e2m1_rows(bytes: &[u8]) -> impl Fn(usize, &mut [f32]) + Send + Sync {
    move |row, out| {
        let pairs = out.as_chunks_mut().0;
        let codes = &bytes[row * pairs.len()..];
        for (pair, &byte) in pairs.iter_mut().zip(codes) {
            *pair = [E2M1[usize::from(byte & 15)], E2M1[usize::from(byte >> 4)]];
        }
    }
}

/// `weight` in e4m3, times the part named `scale`.
pub fn fp8<'a>(parts: &Parts<'a>, scale: &str, block: Block) -> Result<Weight<'a>, Error> {
    let codes = parts.stack("weight", Dtype::F8_E4M3)?;
    let tiling = Tiling::new(codes.shape, block);
    let scales = tiling.per_block(parts, scale, &FP8_SCALES)?;
    Ok(tiling.weight(format!("FP8{block}"), e4m3_rows(codes.bytes), move |at| (scales.number(at.index), 0.0)))
}

/// The part named `codes` as e2m1, times `weight_scale` in e4m3 for each 16, as `rescale` changes that.
pub fn nvfp4<'a>(
    parts: &Parts<'a>,
    codes: &str,
    rescale: impl Fn(f32) -> f32 + Send + Sync + 'a,
) -> Result<Weight<'a>, Error> {
    let (codes, [height, pairs]) = parts.matrix(codes, Dtype::U8)?;
    let tiling = Tiling::new(&[height, 2 * pairs], Block::group(Some(16)));
    let scales = tiling.per_block(parts, "weight_scale", &[Dtype::F8_E4M3])?;
    Ok(tiling
        .weight("NVFP4".into(), e2m1_rows(codes.bytes), move |at| (rescale(scales.number(at.index)), 0.0)))
}

/// The value of a part that is one number for a whole matrix.
pub fn scalar(parts: &Parts, part: &str) -> Result<f32, Error> {
    Ok(Tiling::new(&[1, 1], Block::TENSOR).per_block(parts, part, &super::numbers::FLOATS)?.number(0))
}
