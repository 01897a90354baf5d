//! Loops over whole rows of logits. They have a crate of their own, so that it alone is optimised in full.
//!
//! A loop becomes vector code only if it never ends early and compares integers. Floats that are not
//! negative have the order of their bits, with NaN above infinity.

const INFINITY: u32 = f32::INFINITY.to_bits();
/// Values whose largest error is found at once, before it is asked which of them has it.
const BLOCK: usize = 256;

/// The largest difference between two rows, and its first index. Any non-finite value makes it infinite.
#[inline(never)]
pub fn largest_error(a: &[f32], b: &[f32]) -> (f32, usize) {
    let (mut largest, mut start) = (0, 0);
    for (block, (a, b)) in a.chunks(BLOCK).zip(b.chunks(BLOCK)).enumerate() {
        let in_block = errors(a, b).fold(0, u32::max);
        if in_block > largest {
            (largest, start) = (in_block, block * BLOCK);
        }
    }
    let offset = errors(&a[start..], &b[start..]).position(|error| error == largest);
    (f32::from_bits(largest), start + offset.unwrap_or(0))
}

/// The bits of each difference.
fn errors(a: &[f32], b: &[f32]) -> impl Iterator<Item = u32> {
    a.iter().zip(b).map(|(a, b)| (a - b).abs().to_bits().min(INFINITY))
}

/// The largest magnitude in a row, leaving out any NaN.
#[inline(never)]
pub fn largest_magnitude(row: &[f32]) -> f32 {
    let bits = row.iter().map(|value| if value.is_nan() { 0 } else { value.abs().to_bits() });
    f32::from_bits(bits.fold(0, u32::max))
}

/// The largest value of a row, or NaN if it has one.
#[inline(never)]
pub fn largest(row: &[f32]) -> f32 {
    // Negative floats have the order of their bits once all but the sign are flipped.
    let flipped = |bits: i32| if bits < 0 { bits ^ i32::MAX } else { bits };
    let rank = |value: f32| if value.is_nan() { i32::MAX } else { flipped(value.to_bits() as i32) };
    let best = row.iter().map(|&value| rank(value)).fold(rank(f32::NEG_INFINITY), i32::max);
    f32::from_bits(flipped(best) as u32)
}

/// Whether any value of a row is greater than `limit`.
#[inline(never)]
pub fn any_above(row: &[f32], limit: f32) -> bool {
    row.iter().fold(false, |found, &value| found | (value > limit))
}

/// Whether two rows hold the same bits.
#[inline(never)]
pub fn are_identical(a: &[f32], b: &[f32]) -> bool {
    a.iter().zip(b).fold(true, |same, (a, b)| same & (a.to_bits() == b.to_bits()))
}

/// The sum of the products of two rows' values.
#[inline(never)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `a` and `factor` times `b`.
#[inline(never)]
pub fn plus_multiple(a: &[f32], factor: f32, b: &[f32]) -> Vec<f32> {
    a.iter().zip(b).map(|(a, b)| a + factor * b).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Few distinct values, so that equal errors are common, and now and then one that is not finite.
    fn value() -> impl Strategy<Value = f32> {
        prop_oneof![
            3000 => (-40..40).prop_map(|halves| halves as f32 / 2.0),
            1 => prop::sample::select(&[f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -0.0][..]),
        ]
    }

    proptest! {
        #[test]
        fn each_loop_gives_what_a_plain_one_does(pairs in prop::collection::vec((value(), value()), 0..900)) {
            let (a, b): (Vec<f32>, Vec<f32>) = pairs.iter().copied().unzip();
            let mut worst = (0.0, 0);
            for (index, (a, b)) in pairs.iter().enumerate() {
                let error = if (a - b).is_finite() { (a - b).abs() } else { f32::INFINITY };
                if error > worst.0 {
                    worst = (error, index);
                }
            }
            prop_assert_eq!(largest_error(&a, &b), worst);
            prop_assert_eq!(largest_magnitude(&a), a.iter().map(|value| value.abs()).fold(0.0, f32::max));
            match a.iter().any(|value| value.is_nan()) {
                true => prop_assert!(largest(&a).is_nan()),
                false => prop_assert_eq!(largest(&a), a.iter().copied().fold(f32::NEG_INFINITY, f32::max)),
            }
            prop_assert_eq!(any_above(&a, 19.5), a.contains(&f32::INFINITY));

            prop_assert!(are_identical(&a, &a));
            let mut flipped = a.clone();
            if let Some(last) = flipped.last_mut() {
                *last = -*last;
                prop_assert!(!are_identical(&a, &flipped));
            }
        }
    }
}
