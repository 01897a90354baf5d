//! The K types: 256 values in groups of 16 or 32. A group's scale is a small integer times the block's.

use super::{bits, fields, fill, half, striped};

pub fn q2_k(block: &[u8], out: &mut [f32]) {
    let [factors, codes, scale, minimum] = fields(block, [16, 64, 2, 2]);
    for (group, out) in out.chunks_exact_mut(16).enumerate() {
        let scale = half(scale) * f32::from(bits(factors[group], 4, 0));
        let minimum = half(minimum) * f32::from(bits(factors[group], 4, 1));
        let codes = group_codes::<16>(codes, 2, 32, group);
        fill(out, |index| scale * f32::from(codes[index]) - minimum);
    }
}

pub fn q3_k(block: &[u8], out: &mut [f32]) {
    let [high, low, low_factors, high_factors, scale] = fields(block, [32, 64, 8, 4, 2]);
    for (group, out) in out.chunks_exact_mut(16).enumerate() {
        let factor = striped(high_factors, 2, group) << 4 | striped(low_factors, 4, group);
        let scale = half(scale) * (f32::from(factor) - 32.0);
        let high = group_codes::<16>(high, 1, 32, group);
        let low = group_codes::<16>(low, 2, 32, group);
        fill(out, |index| scale * (f32::from(high[index] << 2 | low[index]) - 4.0));
    }
}

pub fn q4_k(block: &[u8], out: &mut [f32]) {
    let [header, codes] = fields(block, [16, 128]);
    for (group, out) in out.chunks_exact_mut(32).enumerate() {
        let (scale, minimum) = scale_and_minimum(header, group);
        let codes = group_codes::<32>(codes, 4, 32, group);
        fill(out, |index| scale * f32::from(codes[index]) - minimum);
    }
}

pub fn q5_k(block: &[u8], out: &mut [f32]) {
    let [header, high, low] = fields(block, [16, 32, 128]);
    for (group, out) in out.chunks_exact_mut(32).enumerate() {
        let (scale, minimum) = scale_and_minimum(header, group);
        let high = group_codes::<32>(high, 1, 32, group);
        let low = group_codes::<32>(low, 4, 32, group);
        fill(out, |index| scale * f32::from(high[index] << 4 | low[index]) - minimum);
    }
}

pub fn q6_k(block: &[u8], out: &mut [f32]) {
    let [low, high, factors, scale] = fields(block, [128, 64, 16, 2]);
    for (group, out) in out.chunks_exact_mut(16).enumerate() {
        let scale = half(scale) * f32::from(factors[group].cast_signed());
        let high = group_codes::<16>(high, 2, 32, group);
        let low = group_codes::<16>(low, 4, 64, group);
        fill(out, |index| scale * (f32::from(high[index] << 4 | low[index]) - 32.0));
    }
}

/// The `N` codes of one group. Codes of `width` bits are [`striped`] over each `stripe` bytes in turn.
#[inline(always)]
pub(super) fn group_codes<const N: usize>(
    bytes: &[u8],
    width: usize,
    stripe: usize,
    group: usize,
) -> [u8; N] {
    let codes_per_stripe = stripe * 8 / width;
    let first = group * N;
    let bytes = &bytes[first / codes_per_stripe * stripe + first % stripe..][..N];
    let field = first % codes_per_stripe / stripe;
    std::array::from_fn(|index| bits(bytes[index], width, field))
}

/// Those of a group of Q4_K or Q5_K. Each has a 6-bit factor. The first four groups' have a byte each, and
/// the last four's have a nibble each and the top two bits of those bytes.
#[inline(always)]
fn scale_and_minimum(header: &[u8], group: usize) -> (f32, f32) {
    let [scale, minimum, scale_bytes, minimum_bytes, nibbles] = fields(header, [2, 2, 4, 4, 4]);
    let factor = |bytes: &[u8], nibble: usize| match group {
        0..4 => bytes[group] & 63,
        _ => bits(bytes[group - 4], 2, 3) << 4 | bits(nibbles[group - 4], 4, nibble),
    };
    (half(scale) * f32::from(factor(scale_bytes, 0)), half(minimum) * f32::from(factor(minimum_bytes, 1)))
}
