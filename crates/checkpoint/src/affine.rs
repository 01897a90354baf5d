//! MLX's affine quantization: `weight = code · scale + bias`, with a scale and a bias for each group.

use rayon::prelude::*;

use crate::Floats;

/// How a tensor's codes are packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packing {
    /// Bits in one code.
    pub bits: usize,
    /// Consecutive weights that share a scale and a bias.
    pub group_size: usize,
}

impl Packing {
    /// The code widths that MLX writes.
    pub const BITS: [usize; 6] = [2, 3, 4, 5, 6, 8];
    /// The group sizes that MLX writes.
    pub const GROUP_SIZES: [usize; 3] = [32, 64, 128];
}

/// A quantized tensor, in row-major order.
#[derive(Clone, Copy, Debug)]
pub struct Affine<'a> {
    /// The width of a code and the size of a group.
    pub packing: Packing,
    /// One little-endian bit stream of codes. Those of 3, 5 and 6 bits cross word boundaries.
    pub codes: &'a [u8],
    /// One for each group. They may be negative.
    pub scales: Floats<'a>,
    /// One for each group.
    pub biases: Floats<'a>,
}

impl Affine<'_> {
    /// Every weight as `code · scale + bias` in f32. This is MLX's own result when its scales and
    /// biases are widened first; on narrow ones `mx.dequantize` rounds, and gives other weights.
    pub fn dequantize(&self) -> Vec<f32> {
        self.dequantize_with(|code, scale, bias| code * scale + bias)
    }

    /// `weight(code, scale, bias)` for every code.
    pub fn dequantize_with<F: Fn(f32, f32, f32) -> f32 + Sync>(&self, weight: F) -> Vec<f32> {
        let Packing { bits, group_size } = self.packing;
        let unpack = match bits {
            2 => unpack::<2, F>,
            3 => unpack::<3, F>,
            4 => unpack::<4, F>,
            5 => unpack::<5, F>,
            6 => unpack::<6, F>,
            8 => unpack::<8, F>,
            _ => panic!("MLX has no {bits}-bit codes"),
        };
        let mut weights = vec![0.0; self.scales.count() * group_size];
        let groups =
            weights.par_chunks_exact_mut(group_size).zip(self.codes.par_chunks_exact(group_size * bits / 8));
        groups.enumerate().with_min_len(1024).for_each(|(group, (weights, codes))| {
            unpack(codes, self.scales.get(group), self.biases.get(group), &weight, weights);
        });
        weights
    }

    /// One row of a matrix that is `width` weights wide.
    pub fn row(&self, index: usize, width: usize) -> Self {
        let (bytes, groups) = (width * self.packing.bits / 8, width / self.packing.group_size);
        let [scales, biases] = [self.scales, self.biases].map(|Floats { float, bytes }| {
            let size = groups * float.size();
            Floats { float, bytes: &bytes[index * size..][..size] }
        });
        Self { codes: &self.codes[index * bytes..][..bytes], scales, biases, ..*self }
    }
}

/// Eight codes fill exactly `BITS` bytes, at every width.
fn unpack<const BITS: usize, F: Fn(f32, f32, f32) -> f32>(
    codes: &[u8],
    scale: f32,
    bias: f32,
    value: &F,
    weights: &mut [f32],
) {
    for (packed, eight) in codes.as_chunks::<BITS>().0.iter().zip(weights.as_chunks_mut::<8>().0) {
        let mut bytes = [0; 8];
        bytes[..BITS].copy_from_slice(packed);
        let stream = u64::from_le_bytes(bytes);
        for (index, weight) in eight.iter_mut().enumerate() {
            let code = (stream >> (index * BITS)) as u32 & ((1 << BITS) - 1);
            *weight = value(code as i32 as f32, scale, bias);
        }
    }
}
