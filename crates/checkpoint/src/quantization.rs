//! The `quantization` section of a config: a default packing, and overrides by module path.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value};

use crate::{Error, Packing};

/// What MLX uses for a setting that is absent or null. An override does not inherit from the top level.
const MLX_DEFAULT: Packing = Packing { bits: 4, group_size: 64 };
const CONVERT: &str =
    "use the unquantized checkpoint, or an affine one made from it with `mlx_lm.convert -q`";

/// How an MLX checkpoint's modules are packed.
#[derive(Clone, Debug)]
pub struct Quantization {
    default: Packing,
    overrides: BTreeMap<String, Option<Packing>>,
    /// The same overrides, by [`bare_path`].
    bare_overrides: BTreeMap<String, Option<Packing>>,
}

impl Quantization {
    /// The packing of the module at this path, or `None` if the config exempts it.
    pub fn packing(&self, module: &str) -> Option<Packing> {
        self.own_packing(module).unwrap_or(Some(self.default))
    }

    /// The override for this module. The config and the tensors need not give it the same prefix.
    pub(crate) fn own_packing(&self, module: &str) -> Option<Option<Packing>> {
        self.overrides.get(module).or_else(|| self.bare_overrides.get(bare_path(module))).copied()
    }

    pub(crate) fn from_config(path: &Path, config: &Map<String, Value>) -> Result<Option<Self>, Error> {
        let nested = config.get("text_config").and_then(Value::as_object);
        let found = [Some(config), nested].into_iter().flatten().find_map(|level| {
            let present = |key| Some((key, level.get(key).filter(|value| !value.is_null())?));
            ["quantization", "quantization_config"].into_iter().find_map(present)
        });
        let Some((key, section)) = found else { return Ok(None) };
        let Some(section) = section.as_object() else {
            return Err(Error::new(path, format!("`{key}` is {section}, not an object"), CONVERT));
        };
        if let Some(method) = section.get("quant_method").filter(|method| !method.is_null()) {
            let cause = format!("quantization method {method} is not supported, only MLX's affine mode");
            return Err(Error::new(path, cause, CONVERT));
        }

        let default = packing(path, key, section)?;
        let mut overrides = BTreeMap::new();
        for (module, value) in section {
            let packing = match value {
                Value::Bool(quantized) => quantized.then_some(default),
                Value::Object(settings) => Some(packing(path, &format!("{key}.{module}"), settings)?),
                _ => continue,
            };
            overrides.insert(module.clone(), packing);
        }
        let bare = overrides.iter().map(|(module, packing)| (bare_path(module).to_owned(), *packing));
        Ok(Some(Self { default, bare_overrides: bare.collect(), overrides }))
    }
}

/// A path without the prefixes that wrappers of a language model put before it.
pub(crate) fn bare_path(mut path: &str) -> &str {
    while let Some(("model" | "language_model", inner)) = path.split_once('.') {
        path = inner;
    }
    path
}

fn packing(path: &Path, key: &str, settings: &Map<String, Value>) -> Result<Packing, Error> {
    let setting = |name| settings.get(name).filter(|value| !value.is_null());
    if let Some(mode) = setting("mode").filter(|mode| *mode != "affine") {
        return Err(Error::new(
            path,
            format!("`{key}.mode` is {mode}; only \"affine\" is supported"),
            CONVERT,
        ));
    }
    let one_of = |name, allowed: &[usize], default| match setting(name) {
        None => Ok(default),
        Some(value) => (allowed.iter().copied().find(|&allowed| *value == allowed)).ok_or_else(|| {
            Error::new(path, format!("`{key}.{name}` is {value}, not one of {allowed:?}"), CONVERT)
        }),
    };
    Ok(Packing {
        bits: one_of("bits", &Packing::BITS, MLX_DEFAULT.bits)?,
        group_size: one_of("group_size", &Packing::GROUP_SIZES, MLX_DEFAULT.group_size)?,
    })
}
