//! The IQ types of 1 to 3 bits: 256 values, of which each four or eight are one of a table's [`points`].

use half::f16;

use super::{fields, fill, half, packed, points};

const IQ1_LEVELS: [f32; 3] = [-1.0, 0.0, 1.0];
/// The IQ1 types move a whole point up or down by this.
const IQ1_SHIFT: f32 = 0.125;
const IQ2_LEVELS: [f32; 3] = [8.0, 25.0, 43.0];
const IQ3_XXS_LEVELS: [f32; 8] = [4.0, 12.0, 20.0, 28.0, 36.0, 44.0, 52.0, 62.0];
const IQ3_S_LEVELS: [f32; 8] = [1.0, 3.0, 5.0, 7.0, 9.0, 11.0, 13.0, 15.0];

/// Each 32 values have a word with the top 3 bits of four indices, 3 bits of factor, and the shift's sign.
pub fn iq1_s(block: &[u8], out: &mut [f32]) {
    let [scale, low, words] = fields(block, [2, 32, 16]);
    for (point, out) in out.chunks_exact_mut(8).enumerate() {
        let word = u16_at(words, point / 4);
        let index = ((word >> (3 * (point % 4))) & 7) << 8 | usize::from(low[point]);
        let scale = half(scale) * odd_factor((word >> 12) & 7);
        write_shifted(points::IQ1[index], scale, word >> 15 == 1, out);
    }
}

/// A point has a nibble with its index's top 3 bits and its shift's sign. Each of four words has four 3-bit
/// factors, and above them a quarter of the scale.
pub fn iq1_m(block: &[u8], out: &mut [f32]) {
    let [low, nibbles, words] = fields(block, [32, 16, 8]);
    let scale_bits: usize = (0..4).map(|quarter| (u16_at(words, quarter) >> 12) << (4 * quarter)).sum();
    let scale = f16::from_bits(scale_bits as u16).to_f32();
    for (point, out) in out.chunks_exact_mut(8).enumerate() {
        let nibble = usize::from(packed(nibbles, 4, point));
        let index = (nibble & 7) << 8 | usize::from(low[point]);
        let group = point / 2;
        let factor = (u16_at(words, group / 4) >> (3 * (group % 4))) & 7;
        write_shifted(points::IQ1[index], scale * odd_factor(factor), nibble >> 3 == 1, out);
    }
}

/// Each 32 values have four indices, and then their signs and factor.
pub fn iq2_xxs(block: &[u8], out: &mut [f32]) {
    let [scale, groups] = fields(block, [2, 64]);
    for (point, out) in out.chunks_exact_mut(8).enumerate() {
        let [indices, word] = fields(&groups[point / 4 * 8..], [4, 4]);
        let (signs, factor) = signs_and_factor(word, point % 4);
        let scale = half(scale) * (0.5 + factor) * 0.25;
        write_signed(points::IQ2_XXS[usize::from(indices[point % 4])], &IQ2_LEVELS, scale, signs, out);
    }
}

/// A point has a word with 9 bits of index and 7 of signs.
pub fn iq2_xs(block: &[u8], out: &mut [f32]) {
    let [scale, words, factors] = fields(block, [2, 64, 8]);
    for (point, out) in out.chunks_exact_mut(8).enumerate() {
        let word = u16_at(words, point);
        let scale = half(scale) * (0.5 + f32::from(packed(factors, 4, point / 2))) * 0.25;
        write_signed(
            points::IQ2_XS[word & 511],
            &IQ2_LEVELS,
            scale,
            with_eighth_sign((word >> 9) as u8),
            out,
        );
    }
}

pub fn iq2_s(block: &[u8], out: &mut [f32]) {
    let [scale, low, signs, high, factors] = fields(block, [2, 32, 32, 8, 8]);
    for (point, out) in out.chunks_exact_mut(8).enumerate() {
        let index = usize::from(packed(high, 2, point)) << 8 | usize::from(low[point]);
        let scale = half(scale) * (0.5 + f32::from(packed(factors, 4, point / 2))) * 0.25;
        write_signed(points::IQ2_S[index], &IQ2_LEVELS, scale, signs[point], out);
    }
}

pub fn iq3_xxs(block: &[u8], out: &mut [f32]) {
    let [scale, indices, words] = fields(block, [2, 64, 32]);
    for (point, out) in out.chunks_exact_mut(4).enumerate() {
        let (signs_of_pair, factor) = signs_and_factor(&words[point / 8 * 4..], point / 2 % 4);
        let signs = signs_of_pair >> (4 * (point % 2));
        let scale = half(scale) * (0.5 + factor) * 0.5;
        write_signed(points::IQ3_XXS[usize::from(indices[point])], &IQ3_XXS_LEVELS, scale, signs, out);
    }
}

pub fn iq3_s(block: &[u8], out: &mut [f32]) {
    let [scale, low, high, signs, factors] = fields(block, [2, 64, 8, 32, 4]);
    for (point, out) in out.chunks_exact_mut(4).enumerate() {
        let index = usize::from(packed(high, 1, point)) << 8 | usize::from(low[point]);
        let scale = half(scale) * odd_factor(packed(factors, 4, point / 8).into());
        write_signed(points::IQ3_S[index], &IQ3_S_LEVELS, scale, packed(signs, 4, point), out);
    }
}

/// Writes a point, and negates each coordinate whose bit is set in `signs`.
#[inline(always)]
fn write_signed(point: u16, levels: &[f32], scale: f32, signs: u8, out: &mut [f32]) {
    let width = 16 / out.len();
    fill(out, |coordinate| {
        let value = scale * levels[level_index(point, width, coordinate)];
        // Signs are random, so a branch on them would be slow.
        let sign_bit = u32::from(signs >> coordinate) << 31;
        f32::from_bits(value.to_bits() ^ sign_bit)
    });
}

#[inline(always)]
fn write_shifted(point: u16, scale: f32, is_downward: bool, out: &mut [f32]) {
    let shift = if is_downward { -IQ1_SHIFT } else { IQ1_SHIFT };
    fill(out, |coordinate| scale * (IQ1_LEVELS[level_index(point, 2, coordinate)] + shift));
}

#[inline(always)]
fn level_index(point: u16, width: usize, coordinate: usize) -> usize {
    (usize::from(point) >> (width * coordinate)) & ((1 << width) - 1)
}

/// The XXS types' 32-bit word holds 7 signs for each of four runs of eight values, and then a 4-bit factor.
#[inline(always)]
fn signs_and_factor(bytes: &[u8], run: usize) -> (u8, f32) {
    let word = u32::from_le_bytes(bytes.as_chunks().0[0]);
    (with_eighth_sign((word >> (7 * run)) as u8 & 127), (word >> 28) as f32)
}

/// An even number of eight values are negative, so the last one's sign is not stored.
#[inline(always)]
fn with_eighth_sign(seven_signs: u8) -> u8 {
    seven_signs | (seven_signs.count_ones() as u8 & 1) << 7
}

#[inline(always)]
fn odd_factor(code: usize) -> f32 {
    f32::from(2 * code as u8 + 1)
}

#[inline(always)]
fn u16_at(bytes: &[u8], index: usize) -> usize {
    u16::from_le_bytes(bytes.as_chunks().0[index]).into()
}
