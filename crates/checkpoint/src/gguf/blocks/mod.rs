//! The types of ggml's tensors, and which function decodes a block of each.
//!
//! Products are taken in the order that ggml takes them, so that every value has the same bits.

mod k_quants;
mod lattice;
mod legacy;
mod lookup;
mod points;
mod ternary;

use half::f16;

use crate::{Float, Floats};

/// How a tensor's values are stored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TensorType {
    /// ggml's name for it, such as `Q4_K`.
    pub name: &'static str,
    /// The values in a block.
    pub block_values: usize,
    /// The bytes of a block.
    pub block_size: usize,
    codec: Codec,
}

#[derive(Clone, Copy, Debug)]
enum Codec {
    Floats(Float),
    /// Decodes one block.
    Blocks(fn(&[u8], &mut [f32])),
}

impl TensorType {
    /// The type that a file means by this number. The error goes on from "the tensor".
    pub(super) fn with_id(id: u32) -> Result<Self, String> {
        Ok(match id {
            0 => Self::floats("F32", Float::F32),
            1 => Self::floats("F16", Float::F16),
            2 => Self::blocks("Q4_0", 32, 18, legacy::q4_0),
            3 => Self::blocks("Q4_1", 32, 20, legacy::q4_1),
            6 => Self::blocks("Q5_0", 32, 22, legacy::q5_0),
            7 => Self::blocks("Q5_1", 32, 24, legacy::q5_1),
            8 => Self::blocks("Q8_0", 32, 34, legacy::q8_0),
            10 => Self::blocks("Q2_K", 256, 84, k_quants::q2_k),
            11 => Self::blocks("Q3_K", 256, 110, k_quants::q3_k),
            12 => Self::blocks("Q4_K", 256, 144, k_quants::q4_k),
            13 => Self::blocks("Q5_K", 256, 176, k_quants::q5_k),
            14 => Self::blocks("Q6_K", 256, 210, k_quants::q6_k),
            16 => Self::blocks("IQ2_XXS", 256, 66, lattice::iq2_xxs),
            17 => Self::blocks("IQ2_XS", 256, 74, lattice::iq2_xs),
            18 => Self::blocks("IQ3_XXS", 256, 98, lattice::iq3_xxs),
            19 => Self::blocks("IQ1_S", 256, 50, lattice::iq1_s),
            20 => Self::blocks("IQ4_NL", 32, 18, lookup::iq4_nl),
            21 => Self::blocks("IQ3_S", 256, 110, lattice::iq3_s),
            22 => Self::blocks("IQ2_S", 256, 82, lattice::iq2_s),
            23 => Self::blocks("IQ4_XS", 256, 136, lookup::iq4_xs),
            29 => Self::blocks("IQ1_M", 256, 56, lattice::iq1_m),
            30 => Self::floats("BF16", Float::Bf16),
            34 => Self::blocks("TQ1_0", 256, 54, ternary::tq1_0),
            35 => Self::blocks("TQ2_0", 256, 66, ternary::tq2_0),
            39 => Self::blocks("MXFP4", 32, 17, lookup::mxfp4),
            40 => Self::blocks("NVFP4", 64, 36, lookup::nvfp4),
            _ => return Err(why_not_read(id)),
        })
    }

    fn floats(name: &'static str, float: Float) -> Self {
        Self { name, block_values: 1, block_size: float.size(), codec: Codec::Floats(float) }
    }

    fn blocks(
        name: &'static str,
        block_values: usize,
        block_size: usize,
        decode: fn(&[u8], &mut [f32]),
    ) -> Self {
        Self { name, block_values, block_size, codec: Codec::Blocks(decode) }
    }

    /// Its floats' type, if it is not quantized.
    pub fn float(self) -> Option<Float> {
        match self.codec {
            Codec::Floats(float) => Some(float),
            Codec::Blocks(_) => None,
        }
    }

    /// Decodes whole blocks.
    pub(super) fn decode(self, bytes: &[u8], out: &mut [f32]) {
        match self.codec {
            Codec::Floats(float) => fill(out, |index| Floats { float, bytes }.get(index)),
            Codec::Blocks(decode) => {
                let blocks = bytes.chunks_exact(self.block_size);
                for (block, values) in blocks.zip(out.chunks_exact_mut(self.block_values)) {
                    decode(block, values);
                }
            }
        }
    }
}

fn why_not_read(id: u32) -> String {
    let name = match id {
        4 | 5 | 31..=33 | 36..=38 => return format!("has the type {id}, which llama.cpp no longer reads"),
        9 => "Q8_1",
        15 => "Q8_K",
        24 => "I8",
        25 => "I16",
        26 => "I32",
        27 => "I64",
        28 => "F64",
        41 => "Q1_0",
        _ => return format!("has the unknown type {id}"),
    };
    format!("has the type {name}, which is not supported")
}

/// Sets each value from its index.
#[inline(always)]
fn fill(out: &mut [f32], value_at: impl Fn(usize) -> f32) {
    for (index, value) in out.iter_mut().enumerate() {
        *value = value_at(index);
    }
}

/// Cuts a block into fields of these sizes.
#[inline(always)]
fn fields<const N: usize>(mut block: &[u8], sizes: [usize; N]) -> [&[u8]; N] {
    sizes.map(|size| {
        let (field, rest) = block.split_at(size);
        block = rest;
        field
    })
}

/// The f16 that `bytes` begin with.
#[inline(always)]
fn half(bytes: &[u8]) -> f32 {
    f16::from_le_bytes([bytes[0], bytes[1]]).to_f32()
}

/// Field `index` of the `width`-bit fields of a byte, counted from its low end.
#[inline(always)]
fn bits(byte: u8, width: usize, index: usize) -> u8 {
    (byte >> (width * index)) & ((1 << width) - 1)
}

/// Code `index` of a run in which the bytes' lowest fields come first, then their next fields, and so on.
#[inline(always)]
fn striped(bytes: &[u8], width: usize, index: usize) -> u8 {
    bits(bytes[index % bytes.len()], width, index / bytes.len())
}

/// Code `index` of a run in which neighbours share a byte.
#[inline(always)]
fn packed(bytes: &[u8], width: usize, index: usize) -> u8 {
    let per_byte = 8 / width;
    bits(bytes[index / per_byte], width, index % per_byte)
}
