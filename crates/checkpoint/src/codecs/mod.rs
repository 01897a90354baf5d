//! The quantized formats of safetensors files, one file for each. The config chooses among them.

mod awq;
mod compressed;
mod fp8;
mod gptq;
mod mlx;
mod modelopt;
mod mxfp4;
mod numbers;
mod parts;
mod scaled;
mod section;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use safetensors::Dtype;

pub(crate) use self::mlx::Mlx;
pub(crate) use self::parts::{Part, Parts};
pub(crate) use self::section::Section;
use crate::{Error, RoundedInputs, Weight};

/// One quantization method, with the settings that a config gives it.
pub(crate) trait Codec: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Every tensor that a quantized weight may be made of.
    fn parts(&self) -> &'static [&'static str];

    /// The name of the weight whose codes this stored tensor holds, if it holds any.
    fn weight_in(&self, stored_name: &str, dtype: Dtype) -> Option<String>;

    /// The weight, of which no row is read yet. Parts that do not fit the settings are an error.
    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error>;

    /// What an engine rounds the inputs of this quantized module to.
    fn rounded_inputs(&self, _module: &str) -> Option<RoundedInputs> {
        None
    }

    /// Whether its checkpoints may have scales for an engine that rounds its cache.
    fn has_cache_scales(&self) -> bool {
        false
    }

    /// Whether its writers give a bias of zeros to a layer that has none.
    fn fills_biases(&self) -> bool {
        false
    }
}

type Read = fn(&Section) -> Result<Box<dyn Codec>, Error>;

/// By `quant_method`. MLX's settings have none.
const METHODS: [(&str, Read); 7] = [
    ("awq", awq::read),
    ("compressed-tensors", compressed::read),
    ("fbgemm_fp8", fp8::read_fbgemm),
    ("fp8", fp8::read),
    ("gptq", gptq::read),
    ("modelopt", modelopt::read),
    ("mxfp4", mxfp4::read),
];

/// The files in which older tools keep their settings, and the method that each implies.
#[doc(hidden)]
pub const SETTINGS_FILES: [(&str, &str); 3] =
    [("hf_quant_config.json", "modelopt"), ("quantize_config.json", "gptq"), ("quant_config.json", "awq")];

/// The codec of the method that the settings name, or else of `implied`. `None` is MLX's.
pub(crate) fn of_method(settings: &Section, implied: Option<&str>) -> Result<Option<Box<dyn Codec>>, Error> {
    let implied = implied.or(settings.get("quant_algo").map(|_| "modelopt"));
    let named = settings.word("quant_method")?;
    let Some(method) = named.as_deref().or(implied) else { return Ok(None) };
    let Some((_, read)) = METHODS.iter().find(|(name, _)| *name == method) else {
        let known = METHODS.map(|(name, _)| name).join(", ");
        return Err(settings
            .error(format!("quantization method {method:?} is not supported, only MLX's and {known}")));
    };
    read(settings).map(Some)
}

/// `<module>.weight`, if this is `<module>.<suffix>`.
fn with_suffix(stored_name: &str, suffix: &str) -> Option<String> {
    let (module, last) = stored_name.rsplit_once('.')?;
    (last == suffix).then(|| format!("{module}.weight"))
}

/// Whether this is what an engine that rounds its cache, or attention's operands, scales those by.
pub(crate) fn is_cache_scale(stored_name: &str) -> bool {
    let Some((module, last)) = stored_name.rsplit_once('.') else { return false };
    match last.split_once('_') {
        Some(("q" | "k" | "v" | "kv" | "prob", "scale" | "zero_point")) => true,
        Some(("output", "scale")) => module.ends_with(".k_proj") || module.ends_with(".v_proj"),
        _ => false,
    }
}
