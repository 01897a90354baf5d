//! gpt-oss's experts: blocks of 32 e2m1 values, each with a power of two, in the transpose of their stack.

use safetensors::Dtype;

use super::numbers::{E2M1, POWERS_OF_TWO, e8m0};
use super::{Codec, Parts, Section};
use crate::{Error, Weight};

const BLOCK: usize = 32;

#[derive(Debug)]
struct Mxfp4;

pub fn read(_settings: &Section) -> Result<Box<dyn Codec>, Error> {
    Ok(Box::new(Mxfp4))
}

impl Codec for Mxfp4 {
    fn parts(&self) -> &'static [&'static str] {
        &["blocks", "scales"]
    }

    fn weight_in(&self, stored_name: &str, _dtype: Dtype) -> Option<String> {
        stored_name.strip_suffix("_blocks").map(String::from)
    }

    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let codes = parts.stack("blocks", Dtype::U8)?;
        let &[experts, outputs, blocks, 16] = codes.shape else {
            return Err(parts.misshapen("blocks", codes, "not [experts, outputs, blocks, 16]"));
        };
        let scales = parts.shaped("scales", &POWERS_OF_TWO, &[experts, outputs, blocks])?;
        let inputs = BLOCK * blocks;
        // A row reads one cache line for each output, and the next 127 rows find those lines in the cache.
        Ok(Weight::encoded(vec![experts, inputs, outputs], "MXFP4", move |row, out| {
            let (expert, input) = (row / inputs, row % inputs);
            for (output, value) in out.iter_mut().enumerate() {
                let index = (expert * outputs + output) * inputs + input;
                let code = codes.bytes[index / 2] >> (4 * (index % 2)) & 15;
                *value = E2M1[usize::from(code)] * e8m0(scales.bytes[index / BLOCK]);
            }
        }))
    }
}
