//! compressed-tensors: FP8, INT8, integers packed in words, NVFP4, MXFP4 and MXFP8.

mod schemes;

use safetensors::Dtype;

use self::schemes::{Number, Scheme, Schemes};
use super::numbers::{FLOATS, POWERS_OF_TWO, field, fields};
use super::parts::Part;
use super::scaled::{self, Block, Place, Tiling};
use super::{Codec, Parts, Section, with_suffix};
use crate::{Error, RoundedInputs, Weight};

#[derive(Debug)]
struct CompressedTensors(Schemes);

pub fn read(settings: &Section) -> Result<Box<dyn Codec>, Error> {
    Ok(Box::new(CompressedTensors(Schemes::read(settings)?)))
}

impl Codec for CompressedTensors {
    fn parts(&self) -> &'static [&'static str] {
        &[
            "weight_packed",
            "weight_shape",
            "weight_scale",
            "weight_global_scale",
            "weight_zero_point",
            "weight_g_idx",
            "input_scale",
            "input_global_scale",
            "input_zero_point",
        ]
    }

    fn weight_in(&self, stored_name: &str, dtype: Dtype) -> Option<String> {
        let unpacked =
            with_suffix(stored_name, "weight").filter(|_| matches!(dtype, Dtype::F8_E4M3 | Dtype::I8));
        unpacked.or_else(|| with_suffix(stored_name, "weight_packed"))
    }

    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let scheme = self.0.of_module(parts.module()).ok_or_else(|| parts.not_in_config())?;
        // Older releases stored the zero points of a symmetric scheme too.
        let zeros = parts.find("weight_zero_point");
        if scheme.is_symmetric && zeros.is_some_and(|zeros| zeros.bytes.iter().any(|&byte| byte != 0)) {
            let name = parts.name("weight_zero_point");
            return Err(parts.error(format!("`{name}` is not zero, but the config's scheme is symmetric")));
        }
        let weight = match scheme.number {
            Number::Integer { bits } => integers(parts, scheme, bits)?,
            Number::Fp8 => scaled::fp8(parts, "weight_scale", scheme.block)?,
            Number::Fp4 if scheme.block.width == Some(32) => mxfp4(parts)?,
            Number::Fp4 => {
                let of_matrix = scaled::scalar(parts, "weight_global_scale")?;
                scaled::nvfp4(parts, "weight_packed", move |scale| scale / of_matrix)?
            }
        };
        if scheme.has_input_scale {
            let is_fp4 = scheme.inputs == Some(RoundedInputs::Fp4);
            parts.check_input_scale(if is_fp4 { "input_global_scale" } else { "input_scale" })?;
        }
        Ok(weight)
    }

    fn rounded_inputs(&self, module: &str) -> Option<RoundedInputs> {
        self.0.of_module(module)?.inputs
    }

    fn has_cache_scales(&self) -> bool {
        true
    }
}

fn mxfp4<'a>(parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
    let (codes, [height, pairs]) = parts.matrix("weight_packed", Dtype::U8)?;
    let tiling = Tiling::new(&[height, 2 * pairs], Block::group(Some(32)));
    let scales = tiling.per_block(parts, "weight_scale", &POWERS_OF_TWO)?;
    Ok(tiling
        .weight("MXFP4".into(), scaled::e2m1_rows(codes.bytes), move |at| (scales.number(at.index), 0.0)))
}

fn integers<'a>(parts: &Parts<'a>, scheme: Scheme, bits: usize) -> Result<Weight<'a>, Error> {
    let is_packed = parts.find("weight_packed").is_some();
    let (codes, sizes) =
        if is_packed { packed_codes(parts, bits)? } else { parts.matrix("weight", Dtype::I8)? };
    let tiling = Tiling::new(&sizes, scheme.block);
    let scales = tiling.per_block(parts, "weight_scale", &FLOATS)?;
    let zeros = if scheme.is_symmetric { None } else { Some(zero_points(parts, &tiling, bits)?) };
    let tiling = tiling.reordered_by(parts, "weight_g_idx", Some(scheme.is_reordered))?;

    let row_bytes = codes.bytes.len() / sizes[0];
    let read_codes = move |row: usize, out: &mut [f32]| {
        let own = &codes.bytes[row * row_bytes..][..row_bytes];
        if is_packed {
            fields(own, bits, out);
            out.iter_mut().for_each(|value| *value -= packed_zero(bits));
        } else {
            out.iter_mut().zip(own).for_each(|(value, byte)| *value = f32::from(byte.cast_signed()));
        }
    };
    let scale_and_zero =
        move |at: Place| (scales.number(at.index), zeros.map_or(0.0, |zeros| zero_point(zeros, bits, at)));
    Ok(tiling.weight(format!("INT{bits}{}", scheme.block), read_codes, scale_and_zero))
}

/// The field that stands for zero in a word.
fn packed_zero(bits: usize) -> f32 {
    (1 << (bits - 1)) as f32
}

/// The words, and the height and the width of the weight that they hold.
fn packed_codes<'a>(parts: &Parts<'a>, bits: usize) -> Result<(Part<'a>, [usize; 2]), Error> {
    let shape = parts.shaped("weight_shape", &[Dtype::I64, Dtype::I32], &[2])?.bytes;
    let (height, width) = shape.split_at(shape.len() / 2);
    let [height, width] = [height, width].map(little_endian);
    parts.matrix("weight_packed", Dtype::I32)?;
    let words = width.div_ceil(32 / bits);
    Ok((parts.shaped("weight_packed", &[Dtype::I32], &[height, words])?, [height, width]))
}

fn little_endian(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte))
}

/// They are packed along the outputs if they are words.
fn zero_points<'a>(parts: &Parts<'a>, tiling: &Tiling, bits: usize) -> Result<Part<'a>, Error> {
    let part = "weight_zero_point";
    if parts.get(part, &[Dtype::I32, Dtype::I8])?.dtype == Dtype::I8 {
        return tiling.per_block(parts, part, &[Dtype::I8]);
    }
    let [down, across] = tiling.counts();
    parts.shaped(part, &[Dtype::I32], &[down.div_ceil(32 / bits), across])
}

fn zero_point(zeros: Part, bits: usize, at: Place) -> f32 {
    if zeros.dtype == Dtype::I8 {
        return zeros.number(at.index);
    }
    let in_word = 32 / bits;
    let word = at.down / in_word * zeros.shape[1] + at.across;
    f32::from(field(&zeros.bytes[4 * word..], bits, at.down % in_word)) - packed_zero(bits)
}
