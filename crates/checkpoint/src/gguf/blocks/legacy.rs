//! The first block types: 32 values with one scale, and in the `_1` types a minimum.

use super::{fields, fill, half, packed, striped};

pub fn q4_0(block: &[u8], out: &mut [f32]) {
    let [scale, codes] = fields(block, [2, 16]);
    let scale = half(scale);
    fill(&mut out[..32], |index| scale * (f32::from(striped(codes, 4, index)) - 8.0));
}

pub fn q4_1(block: &[u8], out: &mut [f32]) {
    let [scale, minimum, codes] = fields(block, [2, 2, 16]);
    let scale = half(scale);
    let minimum = half(minimum);
    fill(&mut out[..32], |index| scale * f32::from(striped(codes, 4, index)) + minimum);
}

pub fn q5_0(block: &[u8], out: &mut [f32]) {
    let [scale, high, low] = fields(block, [2, 4, 16]);
    let scale = half(scale);
    fill(&mut out[..32], |index| scale * (five_bit_code(high, low, index) - 16.0));
}

pub fn q5_1(block: &[u8], out: &mut [f32]) {
    let [scale, minimum, high, low] = fields(block, [2, 2, 4, 16]);
    let scale = half(scale);
    let minimum = half(minimum);
    fill(&mut out[..32], |index| scale * five_bit_code(high, low, index) + minimum);
}

pub fn q8_0(block: &[u8], out: &mut [f32]) {
    let [scale, codes] = fields(block, [2, 32]);
    let scale = half(scale);
    fill(&mut out[..32], |index| scale * f32::from(codes[index].cast_signed()));
}

#[inline(always)]
fn five_bit_code(high: &[u8], low: &[u8], index: usize) -> f32 {
    f32::from(packed(high, 1, index) << 4 | striped(low, 4, index))
}
