//! NVIDIA's ModelOpt: NVFP4, and FP8 with a scale for each matrix or row.

use std::collections::BTreeMap;

use safetensors::Dtype;

use super::scaled::{self, Block};
use super::{Codec, Parts, Section, with_suffix};
use crate::quantization::bare_path;
use crate::{Error, RoundedInputs, Weight};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Algorithm {
    Fp8,
    Fp8PerChannel,
    Nvfp4,
    Nvfp4WeightsOnly,
}

#[derive(Debug)]
enum ModelOpt {
    Uniform(Algorithm),
    /// By [`bare_path`]. Experts are listed by the module that holds them all.
    Mixed(BTreeMap<String, Algorithm>),
}

pub fn read(settings: &Section) -> Result<Box<dyn Codec>, Error> {
    // `hf_quant_config.json` has them one level down.
    let nested = settings.section("quantization")?;
    let settings = nested.as_ref().unwrap_or(settings);
    if settings.word("quant_algo")?.as_deref() != Some("mixed_precision") {
        return Ok(Box::new(ModelOpt::Uniform(algorithm(settings)?)));
    }
    let mut by_module = BTreeMap::new();
    for (module, own) in settings.sections("quantized_layers")? {
        by_module.insert(bare_path(module).to_owned(), algorithm(&own)?);
    }
    Ok(Box::new(ModelOpt::Mixed(by_module)))
}

fn algorithm(settings: &Section) -> Result<Algorithm, Error> {
    let names = ["FP8", "FP8_PER_CHANNEL_PER_TOKEN", "NVFP4", "W4A16_NVFP4"];
    let algorithm = match settings.choice("quant_algo", &names)? {
        None => return Err(settings.refuse("quant_algo", &format!("one of {names:?}"))),
        Some("FP8") => return Ok(Algorithm::Fp8),
        Some("FP8_PER_CHANNEL_PER_TOKEN") => return Ok(Algorithm::Fp8PerChannel),
        Some("NVFP4") => Algorithm::Nvfp4,
        Some(_) => Algorithm::Nvfp4WeightsOnly,
    };
    settings.number("group_size", &[16])?;
    Ok(algorithm)
}

impl ModelOpt {
    fn algorithm(&self, module: &str) -> Option<Algorithm> {
        match self {
            Self::Uniform(algorithm) => Some(*algorithm),
            Self::Mixed(by_module) => {
                let mut paths =
                    std::iter::successors(Some(bare_path(module)), |path| Some(path.rsplit_once('.')?.0));
                paths.find_map(|path| by_module.get(path).copied())
            }
        }
    }
}

impl Codec for ModelOpt {
    fn parts(&self) -> &'static [&'static str] {
        &["weight_scale", "weight_scale_2", "input_scale"]
    }

    fn weight_in(&self, stored_name: &str, dtype: Dtype) -> Option<String> {
        with_suffix(stored_name, "weight").filter(|_| matches!(dtype, Dtype::F8_E4M3 | Dtype::U8))
    }

    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let algorithm = self.algorithm(parts.module()).ok_or_else(|| parts.not_in_config())?;
        let weight = match algorithm {
            Algorithm::Fp8 => scaled::fp8(parts, "weight_scale", Block::TENSOR)?,
            Algorithm::Fp8PerChannel => scaled::fp8(parts, "weight_scale", Block::CHANNEL)?,
            Algorithm::Nvfp4 | Algorithm::Nvfp4WeightsOnly => {
                let of_matrix = scaled::scalar(parts, "weight_scale_2")?;
                scaled::nvfp4(parts, "weight", move |scale| scale * of_matrix)?
            }
        };
        if matches!(algorithm, Algorithm::Fp8 | Algorithm::Nvfp4) {
            parts.check_input_scale("input_scale")?;
        }
        Ok(weight)
    }

    fn rounded_inputs(&self, module: &str) -> Option<RoundedInputs> {
        match self.algorithm(module)? {
            Algorithm::Fp8 | Algorithm::Fp8PerChannel => Some(RoundedInputs::Fp8),
            Algorithm::Nvfp4 => Some(RoundedInputs::Fp4),
            Algorithm::Nvfp4WeightsOnly => None,
        }
    }

    fn has_cache_scales(&self) -> bool {
        true
    }
}
