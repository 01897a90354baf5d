//! `fp8` and `fbgemm_fp8`: e4m3 weights, with a scale for each block, matrix or row. Experts may be in FP4.

use safetensors::Dtype;

use super::numbers::POWERS_OF_TWO;
use super::scaled::{self, Block, Tiling};
use super::{Codec, Parts, Section};
use crate::{Error, RoundedInputs, Weight};

/// Despite its name, `weight_scale_inv` multiplies as the others do.
const SCALES: [&str; 3] = ["weight_scale_inv", "weight_scale", "scale"];
const INPUT_SCALES: [&str; 2] = ["input_scale", "activation_scale"];

#[derive(Debug)]
struct Fp8 {
    block: Block,
    /// Whether the scales of the inputs are stored.
    is_static: bool,
}

pub fn read(settings: &Section) -> Result<Box<dyn Codec>, Error> {
    with_usual_block(settings, Block::TENSOR)
}

pub fn read_fbgemm(settings: &Section) -> Result<Box<dyn Codec>, Error> {
    with_usual_block(settings, Block::CHANNEL)
}

fn with_usual_block(settings: &Section, usual: Block) -> Result<Box<dyn Codec>, Error> {
    settings.choice("fmt", &["e4m3", "float8_e4m3fn"])?;
    settings.choice("scale_fmt", &["float", "ue8m0"])?;
    let block = settings.two_sizes("weight_block_size")?.map_or(usual, Block::of);
    let is_static = settings.choice("activation_scheme", &["dynamic", "static"])? == Some("static");
    Ok(Box::new(Fp8 { block, is_static }))
}

impl Codec for Fp8 {
    fn parts(&self) -> &'static [&'static str] {
        &["weight_scale_inv", "weight_scale", "scale", "input_scale", "activation_scale", "input_scale_ub"]
    }

    fn weight_in(&self, stored_name: &str, dtype: Dtype) -> Option<String> {
        let is_in_fp4 = dtype == Dtype::I8 && stored_name.contains(".experts.");
        (dtype == Dtype::F8_E4M3 || is_in_fp4).then(|| stored_name.to_owned())
    }

    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let scale = parts.first_of(&SCALES)?;
        let weight = match parts.find("weight") {
            Some(codes) if codes.dtype == Dtype::I8 => fp4_expert(parts, scale)?,
            _ => scaled::fp8(parts, scale, self.block)?,
        };
        if self.is_static {
            parts.check_input_scale(parts.first_of(&INPUT_SCALES)?)?;
        }
        Ok(weight)
    }

    fn rounded_inputs(&self, _module: &str) -> Option<RoundedInputs> {
        Some(RoundedInputs::Fp8)
    }

    fn has_cache_scales(&self) -> bool {
        true
    }
}

/// Pairs of e2m1 values in signed bytes, with a power of two for each 32.
fn fp4_expert<'a>(parts: &Parts<'a>, scale: &str) -> Result<Weight<'a>, Error> {
    let (codes, [height, pairs]) = parts.matrix("weight", Dtype::I8)?;
    let tiling = Tiling::new(&[height, 2 * pairs], Block::group(Some(32)));
    let scales = tiling.per_block(parts, scale, &POWERS_OF_TWO)?;
    Ok(tiling
        .weight("MXFP4".into(), scaled::e2m1_rows(codes.bytes), move |at| (scales.number(at.index), 0.0)))
}
