//! MLX's `quantization` section of a config: a default mode, and overrides by module path.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value};

use crate::codecs::{self, Section};
use crate::{Error, Packing};

/// What MLX uses for a setting that is absent or null. An override does not inherit from the top level.
const MLX_DEFAULT: Packing = Packing { bits: 4, group_size: 64 };

/// How an MLX checkpoint's modules are packed.
#[derive(Clone, Debug)]
pub struct Quantization {
    default: Mode,
    overrides: BTreeMap<String, Option<Mode>>,
    /// The same overrides, by [`bare_path`].
    bare_overrides: BTreeMap<String, Option<Mode>>,
}

/// What MLX's codes and scales mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Affine(Packing),
    Mxfp4,
    Nvfp4,
    Mxfp8,
}

impl Quantization {
    /// The affine packing of the module at this path, or `None` if the config exempts it or gives it
    /// another mode.
    pub fn packing(&self, module: &str) -> Option<Packing> {
        match self.mode(module)? {
            Mode::Affine(packing) => Some(packing),
            _ => None,
        }
    }

    pub(crate) fn mode(&self, module: &str) -> Option<Mode> {
        self.own_mode(module).unwrap_or(Some(self.default))
    }

    /// The override for this module. The config and the tensors need not give it the same prefix.
    pub(crate) fn own_mode(&self, module: &str) -> Option<Option<Mode>> {
        self.overrides.get(module).or_else(|| self.bare_overrides.get(bare_path(module))).copied()
    }

    /// A config's settings if they are MLX's. Those of another method are only checked.
    pub(crate) fn from_config(path: &Path, config: &Map<String, Value>) -> Result<Option<Self>, Error> {
        let Some(section) = Section::of_config(path, config)? else { return Ok(None) };
        if codecs::of_method(&section, None)?.is_some() {
            return Ok(None);
        }
        let default = Mode::read(&section)?;
        let mut overrides = BTreeMap::new();
        for module in section.keys() {
            let mode = match section.get(module) {
                Some(Value::Bool(quantized)) => quantized.then_some(default),
                Some(Value::Object(_)) => section.section(module)?.as_ref().map(Mode::read).transpose()?,
                _ => continue,
            };
            overrides.insert(module.to_owned(), mode);
        }
        let bare = overrides.iter().map(|(module, mode)| (bare_path(module).to_owned(), *mode));
        Ok(Some(Self { default, bare_overrides: bare.collect(), overrides }))
    }
}

impl Mode {
    fn read(settings: &Section) -> Result<Self, Error> {
        let all = [Self::Affine(MLX_DEFAULT), Self::Mxfp4, Self::Nvfp4, Self::Mxfp8];
        let name = settings.choice("mode", &all.map(Self::name))?;
        if let Some(&mode) = all[1..].iter().find(|mode| Some(mode.name()) == name) {
            settings.number("bits", &[mode.packing().bits])?;
            settings.number("group_size", &[mode.packing().group_size])?;
            return Ok(mode);
        }
        Ok(Self::Affine(Packing {
            bits: settings.number("bits", &Packing::BITS)?.unwrap_or(MLX_DEFAULT.bits),
            group_size: settings
                .number("group_size", &Packing::GROUP_SIZES)?
                .unwrap_or(MLX_DEFAULT.group_size),
        }))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Affine(_) => "affine",
            Self::Mxfp4 => "mxfp4",
            Self::Nvfp4 => "nvfp4",
            Self::Mxfp8 => "mxfp8",
        }
    }

    pub fn packing(self) -> Packing {
        match self {
            Self::Affine(packing) => packing,
            Self::Mxfp4 => Packing { bits: 4, group_size: 32 },
            Self::Nvfp4 => Packing { bits: 4, group_size: 16 },
            Self::Mxfp8 => Packing { bits: 8, group_size: 32 },
        }
    }
}

/// A path without the prefixes that wrappers of a language model put before it.
pub(crate) fn bare_path(mut path: &str) -> &str {
    while let Some(("model" | "language_model", inner)) = path.split_once('.') {
        path = inner;
    }
    path
}
