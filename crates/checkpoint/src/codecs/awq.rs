//! AWQ's `gemm` layout: 4-bit codes and zero points, transposed, with eight outputs shuffled in each word.

use std::sync::LazyLock;

use safetensors::Dtype;

use super::numbers::{FLOATS, transposed_words, word};
use super::scaled::{Block, Place, Tiling};
use super::{Codec, Parts, Section, with_suffix};
use crate::{Error, Weight};

/// The nibble that holds each of a word's outputs.
const NIBBLES: [usize; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

#[derive(Debug)]
struct Awq {
    block: Block,
}

pub fn read(settings: &Section) -> Result<Box<dyn Codec>, Error> {
    for key in ["version", "format", "checkpoint_format"] {
        settings.choice(key, &["gemm"])?;
    }
    if settings.flag("zero_point")? == Some(false) {
        return Err(settings.refuse("zero_point", "true"));
    }
    // `quant_config.json` has the second spellings.
    settings.number("bits", &[4])?;
    settings.number("w_bit", &[4])?;
    let group = settings.group_size("q_group_size", settings.group_size("group_size", Some(128))?)?;
    Ok(Box::new(Awq { block: Block::group(group) }))
}

impl Codec for Awq {
    fn parts(&self) -> &'static [&'static str] {
        &["qweight", "qzeros", "scales"]
    }

    fn weight_in(&self, stored_name: &str, _dtype: Dtype) -> Option<String> {
        with_suffix(stored_name, "qweight")
    }

    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let (stored, [width, words]) = parts.matrix("qweight", Dtype::I32)?;
        let height = 8 * words;
        let tiling = Tiling::new(&[height, width], self.block);
        let [_, groups] = tiling.counts();
        let scales = parts.shaped("scales", &FLOATS, &[groups, height])?;
        let zeros = parts.shaped("qzeros", &[Dtype::I32], &[groups, words])?;

        let transposed = LazyLock::new(move || transposed_words(stored.bytes, [width, words]));
        let codes = move |row: usize, out: &mut [f32]| {
            let own = &transposed.as_chunks().0[row / 8 * width..];
            for (value, &bytes) in out.iter_mut().zip(own) {
                *value = nibble(u32::from_le_bytes(bytes), row);
            }
        };
        let scale_and_zero = move |Place { down, across, .. }| {
            (
                scales.number(across * height + down),
                nibble(word(zeros.bytes, across * words + down / 8), down),
            )
        };
        Ok(tiling.weight(format!("AWQ 4-bit{}", self.block), codes, scale_and_zero))
    }
}

/// An output's field of the word that holds it.
fn nibble(word: u32, output: usize) -> f32 {
    f32::from((word >> (4 * NIBBLES[output % 8]) & 15) as u8)
}
