//! The ternary types: 256 values that are each the scale, its negative or zero.

use super::k_quants::group_codes;
use super::{fields, fill, half};

/// A byte is a fraction of 256 whose digits in base 3 are five codes, or in the last run four. In a run, all
/// the bytes' first digits come first.
pub fn tq1_0(block: &[u8], out: &mut [f32]) {
    let [first, second, third, scale] = fields(block, [32, 16, 4, 2]);
    let scale = half(scale);
    let mut start = 0;
    for (run, digits) in [(first, 5), (second, 5), (third, 4)] {
        for digit in 0..digits {
            let power = 3u8.pow(digit);
            fill(&mut out[start..][..run.len()], |index| {
                let code = (u16::from(run[index].wrapping_mul(power)) * 3) >> 8;
                scale * (f32::from(code) - 1.0)
            });
            start += run.len();
        }
    }
}

pub fn tq2_0(block: &[u8], out: &mut [f32]) {
    let [codes, scale] = fields(block, [64, 2]);
    let scale = half(scale);
    for (group, out) in out.chunks_exact_mut(32).enumerate() {
        let codes = group_codes::<32>(codes, 2, 32, group);
        fill(out, |index| scale * (f32::from(codes[index]) - 1.0));
    }
}
