//! The 4-bit types whose codes index sixteen uneven levels: IQ4_NL, IQ4_XS, MXFP4 and NVFP4.

use super::{bits, fields, half, packed};

const IQ4_LEVELS: [i8; 16] = [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113];
/// Twice the values of E2M1. ggml halves the scale instead, and has no negative zero.
const DOUBLED_E2M1: [i8; 16] = [0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12];

pub fn iq4_nl(block: &[u8], out: &mut [f32]) {
    let [scale, codes] = fields(block, [2, 16]);
    look_up(codes, &IQ4_LEVELS, half(scale), out);
}

pub fn iq4_xs(block: &[u8], out: &mut [f32]) {
    let [scale, high_factors, low_factors, codes] = fields(block, [2, 2, 4, 128]);
    for (group, out) in out.chunks_exact_mut(32).enumerate() {
        let factor = packed(high_factors, 2, group) << 4 | packed(low_factors, 4, group);
        look_up(&codes[16 * group..][..16], &IQ4_LEVELS, half(scale) * (f32::from(factor) - 32.0), out);
    }
}

/// The scale is `2^(byte - 127)`, and so its half is `2^(byte - 128)`.
pub fn mxfp4(block: &[u8], out: &mut [f32]) {
    let [exponent, codes] = fields(block, [1, 16]);
    look_up(codes, &DOUBLED_E2M1, power_of_two(i32::from(exponent[0]) - 128), out);
}

/// Each 16 values have a scale in E4M3.
pub fn nvfp4(block: &[u8], out: &mut [f32]) {
    let [scales, codes] = fields(block, [4, 32]);
    for (group, out) in out.chunks_exact_mut(16).enumerate() {
        look_up(&codes[8 * group..][..8], &DOUBLED_E2M1, 0.5 * unsigned_e4m3(scales[group]), out);
    }
}

/// The bytes' low nibbles are the first half of the values, and their high nibbles the second.
#[inline(always)]
fn look_up(codes: &[u8], levels: &[i8; 16], scale: f32, out: &mut [f32]) {
    for (index, &byte) in codes.iter().enumerate() {
        out[index] = scale * f32::from(levels[usize::from(bits(byte, 4, 0))]);
        out[index + codes.len()] = scale * f32::from(levels[usize::from(bits(byte, 4, 1))]);
    }
}

/// As ggml reads it: the sign bit is ignored, and the positive NaN is 0.
fn unsigned_e4m3(byte: u8) -> f32 {
    let exponent = i32::from((byte >> 3) & 15);
    let mantissa = f32::from(byte & 7);
    match (byte, exponent) {
        (0x7f, _) => 0.0,
        (_, 0) => mantissa * power_of_two(-9),
        _ => (8.0 + mantissa) * power_of_two(exponent - 10),
    }
}

fn power_of_two(exponent: i32) -> f32 {
    f64::from_bits(((1023 + exponent) as u64) << 52) as f32
}
