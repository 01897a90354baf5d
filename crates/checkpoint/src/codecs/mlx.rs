//! MLX's modes: affine, which a graph takes as it is, and mxfp4, nvfp4 and mxfp8.

use safetensors::Dtype;

use super::numbers::FLOATS;
use super::parts::Part;
use super::scaled::{Block, Place, Tiling, e2m1_rows, e4m3_rows};
use super::{Codec, Parts, with_suffix};
use crate::quantization::{Mode, bare_path};
use crate::{Affine, ConfigFile, Error, Packing, Quantization, RoundedInputs, Tensor, Values, Weight};

/// `global_scale` is an expert's largest value, which the largest code times the largest scale stands for.
const LARGEST_NVFP4: f32 = 6.0 * 448.0;

/// It is also the codec of a config with no settings, under which a packed weight is an error.
#[derive(Debug)]
pub(crate) struct Mlx {
    settings: Option<Quantization>,
    has_embedding: bool,
    rounds_inputs: bool,
}

impl Mlx {
    pub fn new<'a>(config: &ConfigFile, mut stored_names: impl Iterator<Item = &'a String>) -> Self {
        Self {
            settings: config.quantization.clone(),
            has_embedding: stored_names.any(|name| bare_path(name) == "embed_tokens.weight"),
            rounds_inputs: config.keys.get("quantize_activations").is_some_and(|value| *value == true),
        }
    }

    /// A tied table that is stored only under the head's name may have its override under the embedding's.
    fn mode(&self, module: &str) -> Option<Mode> {
        let settings = self.settings.as_ref()?;
        let is_only_table = bare_path(module) == "lm_head" && !self.has_embedding;
        if is_only_table && settings.own_mode(module).is_none() {
            return settings.mode("embed_tokens");
        }
        settings.mode(module)
    }
}

impl Codec for Mlx {
    fn parts(&self) -> &'static [&'static str] {
        &["scales", "biases", "global_scale"]
    }

    fn weight_in(&self, stored_name: &str, dtype: Dtype) -> Option<String> {
        with_suffix(stored_name, "weight").filter(|_| dtype == Dtype::U32)
    }

    /// The packing comes from the config: 8 bits in groups of 64 and 4 bits in groups of 128 have the
    /// same shapes, so it cannot be told from the tensors.
    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let module = parts.module();
        let misdescribed = |error: Error| Error {
            hint: format!(
                "give `quantization` in config.json the right mode, bits and group_size for \"{module}\""
            ),
            ..error
        };
        let mode = self.mode(module).ok_or_else(|| misdescribed(parts.not_in_config()))?;
        let is_affine = matches!(mode, Mode::Affine(_));
        let words = parts.get("weight", &[Dtype::U32])?;
        let scales = parts.get("scales", if is_affine { &FLOATS } else { &[Dtype::U8] })?;
        let packing = mode.packing();
        let Some(shape) = shape_of(words.shape, scales.shape, packing) else {
            return Err(misdescribed(parts.error(format!(
                "`{module}` has words {:?} and scales {:?}, which is not {} bits in groups of {}",
                words.shape, scales.shape, packing.bits, packing.group_size
            ))));
        };
        for (part, belongs) in [("biases", is_affine), ("global_scale", mode == Mode::Nvfp4)] {
            if parts.find(part).is_some() && !belongs {
                let cause = format!("`{}` has no meaning in the mode {}", parts.name(part), mode.name());
                return Err(misdescribed(parts.error(cause)));
            }
        }
        if !is_affine {
            return small_floats(parts, mode, &shape, scales);
        }
        let biases = parts.shaped("biases", &FLOATS, scales.shape)?;
        let [scales, biases] = [scales, biases].map(|part| part.floats().expect("its type was checked"));
        let affine = Affine { packing, codes: words.bytes, scales, biases };
        Ok(Tensor { shape, values: Values::Affine(affine) }.into())
    }

    fn rounded_inputs(&self, module: &str) -> Option<RoundedInputs> {
        match self.mode(module).filter(|_| self.rounds_inputs)? {
            Mode::Nvfp4 => Some(RoundedInputs::Fp4),
            Mode::Mxfp8 => Some(RoundedInputs::Fp8),
            Mode::Affine(_) | Mode::Mxfp4 => None,
        }
    }
}

/// The shape of the weight that these words and scales make, if they fit the packing.
fn shape_of(words: &[usize], scales: &[usize], packing: Packing) -> Option<Vec<usize>> {
    let (word_count, rows) = words.split_last()?;
    let (group_count, same_rows) = scales.split_last()?;
    let width = group_count.checked_mul(packing.group_size)?;
    let fits = rows == same_rows && word_count.checked_mul(32)? == width.checked_mul(packing.bits)?;
    fits.then(|| [rows, &[width]].concat())
}

fn small_floats<'a>(
    parts: &Parts<'a>,
    mode: Mode,
    shape: &[usize],
    scales: Part<'a>,
) -> Result<Weight<'a>, Error> {
    let codes = parts.stack("weight", Dtype::U32)?.bytes;
    let scales = if mode == Mode::Nvfp4 { Part { dtype: Dtype::F8_E4M3, ..scales } } else { scales };
    let of_matrices = Tiling::new(shape, Block::TENSOR);
    let largest = parts.find("global_scale").map(|_| of_matrices.per_block(parts, "global_scale", &FLOATS));
    let largest = largest.transpose()?;

    let tiling = Tiling::new(shape, Block::group(Some(mode.packing().group_size)));
    let [height, _] = tiling.counts();
    let scale_and_zero = move |at: Place| {
        let factor = largest.map_or(1.0, |largest| largest.number(at.down / height) / LARGEST_NVFP4);
        (scales.number(at.index) * factor, 0.0)
    };
    let format = format!("MLX {}", mode.name());
    Ok(match mode {
        Mode::Mxfp8 => tiling.weight(format, e4m3_rows(codes), scale_and_zero),
        _ => tiling.weight(format, e2m1_rows(codes), scale_and_zero),
    })
}
