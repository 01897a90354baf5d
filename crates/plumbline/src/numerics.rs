//! What an honest engine rounds, and where.

use std::fmt;
use std::str::FromStr;

use checkpoint::RoundedInputs;
use models::Precision;
use serde::{Deserialize, Serialize};

/// How an engine rounds. This one value decides what the oracle emulates, the bounds, and what a report says.
///
/// It is parsed from the text that `--numerics` takes.
///
/// ```
/// let numerics: plumbline::Numerics = "bf16,kv=fp8".parse()?;
/// assert_eq!(numerics.to_string(), "bf16 matmul inputs and activations, with the KV cache in fp8");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numerics {
    /// What the inputs of matrix products are rounded to.
    matmul_inputs: Inputs,
    /// The type that activations are kept in between operators.
    activations: Precision,
    /// What keys and values are cached as, if not as is usual for such an engine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kv: Option<Cache>,
}

/// What the inputs of matrix products are rounded to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Inputs {
    #[default]
    F32,
    /// f32's range, with 10 bits of mantissa.
    Tf32,
    F16,
    Bf16,
    /// e4m3 in the layers' products with weights, and bf16 in the rest.
    Fp8,
    /// The same with 8-bit integers.
    Int8,
    /// The same with blocks of e2m1.
    Fp4,
    /// In products with weights, what suits each one's type: for a quantized one, blocks of 8-bit integers.
    /// In attention, f16.
    Ggml,
}

/// What keys and values are cached as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cache {
    F16,
    Bf16,
    Q8_0,
    Fp8,
}

impl Numerics {
    /// Only matmul inputs are rounded to `precision`, as in Plumbline's own graphs.
    pub fn matmul_inputs(precision: Precision) -> Self {
        Self { matmul_inputs: precision.into(), activations: Precision::F32, kv: None }
    }

    /// Activations are rounded to it too, as in most engines.
    pub fn throughout(precision: Precision) -> Self {
        Self { matmul_inputs: precision.into(), activations: precision, kv: None }
    }

    /// With the activations and the cache that such an engine usually has.
    fn usual_for(matmul_inputs: Inputs) -> Self {
        let numerics = Self { matmul_inputs, ..Self::default() };
        Self { activations: numerics.precision(), ..numerics }
    }

    /// From the two fields that jobs, plans and oracle files store.
    #[doc(hidden)]
    pub fn from_fields(precision: Precision, narrow_activations: bool) -> Self {
        if narrow_activations { Self::throughout(precision) } else { Self::matmul_inputs(precision) }
    }

    /// The type that a job tells an engine to load the model in: f32 for `tf32` and `ggml`, and bf16 for `fp8`,
    /// `int8` and `fp4`. It does not say whether anything is rounded; [`is_f32`](Self::is_f32) does.
    pub fn precision(self) -> Precision {
        match self.matmul_inputs {
            Inputs::F32 | Inputs::Tf32 | Inputs::Ggml => Precision::F32,
            Inputs::F16 => Precision::F16,
            Inputs::Bf16 | Inputs::Fp8 | Inputs::Int8 | Inputs::Fp4 => Precision::Bf16,
        }
    }

    /// Whether nothing is narrower than f32.
    pub fn is_f32(self) -> bool {
        self == Self::default()
    }

    /// Whether activations are narrower than f32.
    pub fn narrows_activations(self) -> bool {
        self.activations != Precision::F32
    }

    /// Whether it is llama.cpp's arithmetic on quantized weights.
    #[doc(hidden)]
    pub fn is_ggml(self) -> bool {
        self.matmul_inputs == Inputs::Ggml
    }

    /// Whether the inputs of products may have 8 bits or fewer.
    pub(crate) fn quantizes_inputs(self) -> bool {
        matches!(self.matmul_inputs, Inputs::Fp8 | Inputs::Int8 | Inputs::Fp4 | Inputs::Ggml)
    }

    /// The gap between 1 and the next value, in the type that constants and activations are kept in.
    pub fn epsilon(self) -> f32 {
        match self.activations {
            Precision::F32 => f32::EPSILON,
            Precision::F16 => half::f16::EPSILON.to_f32(),
            Precision::Bf16 => half::bf16::EPSILON.to_f32(),
        }
    }

    /// The same for the coarsest type that any operator works in. ggml looks some activations up in f16.
    pub(crate) fn coarsest_step(self) -> f32 {
        let precision = if self.is_ggml() { Precision::F16 } else { self.precision() };
        Self::throughout(precision).epsilon()
    }

    /// The text that `--numerics` takes for it.
    pub fn flag(self) -> String {
        match self.kv {
            Some(cache) => format!("{},kv={}", self.matmul_inputs.name(), cache.name()),
            None => self.matmul_inputs.name().to_owned(),
        }
    }

    /// Whether `--precision` can say it too. The built-in engine has no other numerics.
    pub(crate) fn is_a_precision(self) -> bool {
        self.kv.is_none() && self.matmul_inputs == self.precision().into()
    }

    /// What its flag means for the built-in engine, which keeps activations in f32, or for another's.
    pub(crate) fn for_engine(self, is_outside: bool) -> Self {
        if self.is_a_precision() { Self::from_fields(self.precision(), is_outside) } else { self }
    }
}

impl From<RoundedInputs> for Numerics {
    fn from(inputs: RoundedInputs) -> Self {
        Self::usual_for(match inputs {
            RoundedInputs::Fp8 => Inputs::Fp8,
            RoundedInputs::Int8 => Inputs::Int8,
            RoundedInputs::Fp4 => Inputs::Fp4,
            RoundedInputs::Ggml => Inputs::Ggml,
        })
    }
}

impl Inputs {
    const ALL: [Self; 8] =
        [Self::F32, Self::Tf32, Self::F16, Self::Bf16, Self::Fp8, Self::Int8, Self::Fp4, Self::Ggml];

    fn name(self) -> &'static str {
        match self {
            Self::F32 => "f32",
            Self::Tf32 => "tf32",
            Self::F16 => "f16",
            Self::Bf16 => "bf16",
            Self::Fp8 => "fp8",
            Self::Int8 => "int8",
            Self::Fp4 => "fp4",
            Self::Ggml => "ggml",
        }
    }

    /// The cache that such an engine has unless it is told otherwise. `None` is f32.
    fn usual_cache(self) -> Option<Cache> {
        match self {
            Self::F32 | Self::Tf32 => None,
            Self::F16 | Self::Ggml => Some(Cache::F16),
            Self::Bf16 | Self::Fp8 | Self::Int8 | Self::Fp4 => Some(Cache::Bf16),
        }
    }
}

impl From<Precision> for Inputs {
    fn from(precision: Precision) -> Self {
        match precision {
            Precision::F32 => Self::F32,
            Precision::F16 => Self::F16,
            Precision::Bf16 => Self::Bf16,
        }
    }
}

impl Cache {
    const ALL: [Self; 4] = [Self::F16, Self::Bf16, Self::Q8_0, Self::Fp8];

    fn name(self) -> &'static str {
        match self {
            Self::F16 => "f16",
            Self::Bf16 => "bf16",
            Self::Q8_0 => "q8_0",
            Self::Fp8 => "fp8",
        }
    }

    /// Reads what follows the comma, such as `kv=f16`.
    fn of_option(option: &str) -> Result<Self, String> {
        let name = option.strip_prefix("kv=");
        let cache = Self::ALL.into_iter().find(|cache| Some(cache.name()) == name);
        cache.ok_or_else(|| {
            format!("expected kv=f16, kv=bf16, kv=q8_0 or kv=fp8 after the comma, not {option:?}")
        })
    }
}

/// Case and spaces do not matter. Naming the cache that the engine has anyway changes nothing.
impl FromStr for Numerics {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace(char::is_whitespace, "");
        let (name, option) = match text.split_once(',') {
            Some((name, option)) => (name, Some(option)),
            None => (text.as_str(), None),
        };
        let Some(matmul_inputs) = Inputs::ALL.into_iter().find(|inputs| inputs.name() == name) else {
            return Err(
                "expected f32, tf32, f16, bf16, fp8, int8, fp4 or ggml, which a cache may follow, as \
                        in bf16,kv=fp8"
                    .into(),
            );
        };
        let cache = option.map(Cache::of_option).transpose()?;

        let kv = cache.filter(|&cache| Some(cache) != matmul_inputs.usual_cache());
        Ok(Self { kv, ..Self::usual_for(matmul_inputs) })
    }
}

impl fmt::Display for Numerics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.matmul_inputs.name();
        match self.matmul_inputs {
            Inputs::F32 => f.write_str(name)?,
            Inputs::Fp8 | Inputs::Int8 | Inputs::Fp4 => {
                write!(f, "{name} matmul inputs and {} activations", self.activations)?
            }
            Inputs::Ggml => f.write_str("ggml's matmul inputs")?,
            _ if self.narrows_activations() => write!(f, "{name} matmul inputs and activations")?,
            _ => write!(f, "{name} matmul inputs")?,
        }
        match self.kv {
            Some(cache) => write!(f, ", with the KV cache in {}", cache.name()),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parsed(text: &str) -> Numerics {
        text.parse().unwrap()
    }

    #[test]
    fn every_value_comes_back_from_its_flag_and_its_json_and_only_f32_rounds_nothing() {
        for inputs in Inputs::ALL {
            for option in ["", ",kv=f16", ",kv=bf16", ",kv=q8_0", ",kv=fp8"] {
                let text = format!("{}{option}", inputs.name());
                let numerics = parsed(&text);
                assert_eq!(parsed(&numerics.flag()), numerics);
                assert_eq!(serde_json::from_value::<Numerics>(json!(numerics)).unwrap(), numerics);
                assert_eq!(numerics.is_f32(), text == "f32");
            }
        }
    }

    #[test]
    fn case_spaces_and_the_usual_cache_make_no_difference() {
        assert_eq!(parsed(" GGML , KV = Q8_0 ").flag(), "ggml,kv=q8_0");
        assert_eq!(parsed("ggml,kv=f16"), parsed("ggml"));
        assert_eq!(parsed("bf16,kv=bf16"), Numerics::throughout(Precision::Bf16));
    }

    #[test]
    fn its_json_names_a_cache_only_if_there_is_one() {
        assert_eq!(json!(parsed("bf16")), json!({"matmul_inputs": "bf16", "activations": "bf16"}));
        assert_eq!(
            json!(parsed("ggml,kv=q8_0")),
            json!({"matmul_inputs": "ggml", "activations": "f32", "kv": "q8_0"})
        );
    }
}
