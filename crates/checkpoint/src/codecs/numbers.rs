//! The small number types of quantized formats, and fields of a few bits.

use safetensors::Dtype;

pub const FLOATS: [Dtype; 3] = [Dtype::F32, Dtype::F16, Dtype::BF16];
pub const POWERS_OF_TWO: [Dtype; 2] = [Dtype::U8, Dtype::F8_E8M0];

/// The value of each 4-bit float.
pub const E2M1: [f32; 16] =
    [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, -0.0, -0.5, -1.0, -1.5, -2.0, -3.0, -4.0, -6.0];

/// The value of each 8-bit float. It has no infinity, and its largest pattern is NaN.
pub static E4M3: [f32; 256] = {
    let mut values = [f32::NAN; 256];
    let mut code = 0;
    while code < 0x7f {
        let (exponent, mantissa) = (code >> 3, code & 7);
        // In units of 2^-9, the least value above zero.
        let units = if exponent == 0 { mantissa } else { (8 + mantissa) << (exponent - 1) };
        values[code] = units as f32 / 512.0;
        values[code + 0x80] = -values[code];
        code += 1;
    }
    values
};

/// `2^(byte - 127)`. The largest byte is NaN.
pub fn e8m0(byte: u8) -> f32 {
    match byte {
        0 => f32::MIN_POSITIVE / 2.0,
        255 => f32::NAN,
        _ => f32::from_bits(u32::from(byte) << 23),
    }
}

/// The little-endian word with this index.
pub fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes.as_chunks().0[index])
}

/// The field with this index in a stream of bits, the low ones first. It is at most 8 bits wide.
pub fn field(stream: &[u8], bits: usize, index: usize) -> u8 {
    let (byte, shift) = (index * bits / 8, index * bits % 8);
    let window = u16::from_le_bytes([stream[byte], stream.get(byte + 1).copied().unwrap_or(0)]);
    (window >> shift & ((1 << bits) - 1)) as u8
}

/// The first fields of such a stream, as many as `out` holds.
pub fn fields(stream: &[u8], bits: usize, out: &mut [f32]) {
    // Eight fields fill exactly `bits` bytes.
    for (packed, eight) in stream.chunks(bits).zip(out.chunks_mut(8)) {
        let mut window = packed.iter().rev().fold(0, |window, &byte| window << 8 | u64::from(byte));
        for value in eight {
            *value = f32::from((window & ((1 << bits) - 1)) as u8);
            window >>= bits;
        }
    }
}

/// The transpose of a matrix of 32-bit words.
///
/// A row of a transposed format is a column of words, each in another cache line and often in another page.
/// Reading them in place would fetch every line once for each row that it serves.
pub fn transposed_words(bytes: &[u8], [height, width]: [usize; 2]) -> Vec<u8> {
    /// The words in a cache line.
    const TILE: usize = 16;
    let words = bytes.as_chunks::<4>().0;
    let mut transposed = vec![[0; 4]; words.len()];
    for first in (0..height).step_by(TILE) {
        for column in 0..width {
            for row in first..height.min(first + TILE) {
                transposed[column * height + row] = words[row * width + column];
            }
        }
    }
    transposed.into_flattened()
}
