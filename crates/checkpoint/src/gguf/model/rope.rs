//! RoPE's keys and tensors, as transformers' `rope_parameters`.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use super::settings::{Settings, shortest_decimal};
use crate::Error;

/// A divisor for each frequency.
const DIVISORS: &str = "rope_freqs.weight";
/// The same, up to the trained length and beyond it.
const SHORT_DIVISORS: &str = "rope_factors_short.weight";
const LONG_DIVISORS: &str = "rope_factors_long.weight";
/// These become keys of the config, and are not weights.
pub(super) const TENSORS: [&str; 3] = [DIVISORS, SHORT_DIVISORS, LONG_DIVISORS];

/// Llama 3's own trained length first. Where no frequency is blended, several give the same divisors.
const LLAMA3_LENGTHS: [u32; 12] = [8192, 32, 64, 128, 256, 512, 1024, 2048, 4096, 16384, 32768, 65536];
const LLAMA3_LOW: f64 = 1.0;
const LLAMA3_HIGH: f64 = 4.0;
/// How far the converter's f32 arithmetic may move a blended divisor, as a share of it.
const LLAMA3_ROUNDING: f64 = 1e-5;

pub(super) struct Rope<'a> {
    pub base: f64,
    /// The context's length before any scaling.
    pub trained_length: usize,
    /// The channels of a head that turn.
    width: usize,
    settings: &'a Settings<'a>,
}

impl<'a> Rope<'a> {
    pub fn read(s: &'a Settings<'a>) -> Result<Self, Error> {
        let trained_length = s.optional_size("rope.scaling.original_context_length")?;
        Ok(Self {
            base: s.optional_number("rope.freq_base")?.unwrap_or(10_000.0),
            trained_length: trained_length.unwrap_or(s.size("context_length")?),
            width: s.optional_size("rope.dimension_count")?.unwrap_or(s.head_dim()?),
            settings: s,
        })
    }

    /// For a family that turns the whole of each head, alike in every layer.
    pub fn whole(&self) -> Result<Value, Error> {
        if self.settings.optional_number("rope.freq_base_swa")?.is_some_and(|base| base != self.base) {
            return Err(self
                .settings
                .unsupported("rope.freq_base_swa", "differs from the other layers' base"));
        }
        self.over_whole_heads()
    }

    /// For one that may turn only a part of each head.
    pub fn partial(&self) -> Result<Value, Error> {
        let head_dim = self.settings.head_dim()?;
        if self.width > head_dim {
            return Err(self.settings.invalid("rope.dimension_count", "is more than a head's length"));
        }
        let mut share = self.width as f64 / head_dim as f64;
        // transformers rounds the product down.
        if share * (head_dim as f64) < self.width as f64 {
            share = share.next_up();
        }
        let mut parameters = self.parameters()?;
        parameters["partial_rotary_factor"] = share.into();
        Ok(parameters)
    }

    /// For one whose sliding layers are not scaled, and have this base unless the file gives another.
    pub fn by_layer_type(&self, sliding_base: f64) -> Result<Value, Error> {
        let sliding_base = self.settings.optional_number("rope.freq_base_swa")?.unwrap_or(sliding_base);
        Ok(json!({
            "full_attention": self.over_whole_heads()?,
            "sliding_attention": { "rope_type": "default", "rope_theta": sliding_base },
        }))
    }

    fn over_whole_heads(&self) -> Result<Value, Error> {
        if self.width != self.settings.head_dim()? {
            return Err(self.settings.unsupported("rope.dimension_count", "differs from a head's length"));
        }
        self.parameters()
    }

    fn parameters(&self) -> Result<Value, Error> {
        let s = self.settings;
        let older_factor = s.optional_number("rope.scale_linear")?;
        let factor = s.optional_number("rope.scaling.factor")?.or(older_factor).unwrap_or(1.0);
        let amplitude = s.optional_number("rope.scaling.attn_factor")?.unwrap_or(1.0);
        let mut parameters = match s.get("rope.scaling.type")?.unwrap_or("linear") {
            "none" => self.divided(1.0, amplitude)?,
            "linear" | "longrope" => self.divided(factor, amplitude)?,
            "yarn" => self.yarn(factor, amplitude)?,
            other => return Err(s.unsupported("rope.scaling.type", &format!("is {other:?}"))),
        };
        parameters["rope_theta"] = self.base.into();
        Ok(parameters)
    }

    fn yarn(&self, factor: f64, amplitude: f64) -> Result<Value, Error> {
        let s = self.settings;
        if let Some(name) = TENSORS.iter().find(|name| s.has_tensor(name)) {
            return Err(
                s.unsupported("rope.scaling.type", &format!("is \"yarn\" beside the tensor `{name}`"))
            );
        }
        let usual_amplitude = 1.0 + 0.1 * factor.max(1.0).ln();
        // The converter writes two settings of different meanings under the first key.
        for (key, usual) in
            [("rope.scaling.yarn_attn_factor", usual_amplitude), ("rope.scaling.yarn_ext_factor", 1.0)]
        {
            if let Some(stated) = s.get::<f32>(key)?.filter(|stated| *stated != usual as f32) {
                return Err(s.unsupported(key, &format!("is {stated} and not {}", usual as f32)));
            }
        }
        let mut parameters = json!({
            "rope_type": "yarn", "factor": factor, "original_max_position_embeddings": self.trained_length,
        });
        for key in ["beta_fast", "beta_slow"] {
            if let Some(turns) = s.optional_number(&format!("rope.scaling.yarn_{key}"))? {
                parameters[key] = turns.into();
            }
        }
        if amplitude != 1.0 {
            parameters["attention_factor"] = (amplitude * usual_amplitude).into();
        }
        Ok(parameters)
    }

    /// Every frequency is divided by `factor`, and by its own divisor if the file has those.
    fn divided(&self, factor: f64, amplitude: f64) -> Result<Value, Error> {
        let always = self.divisors(DIVISORS)?;
        let by_length = (self.divisors(SHORT_DIVISORS)?, self.divisors(LONG_DIVISORS)?);
        let context = self.settings.size("context_length")?;
        let longrope = |short: &[f64], long: &[f64], trained_length: usize| {
            json!({
                "rope_type": "longrope",
                "short_factor": Vec::from_iter(short.iter().map(|divisor| divisor * factor)),
                "long_factor": Vec::from_iter(long.iter().map(|divisor| divisor * factor)),
                "original_max_position_embeddings": trained_length,
                "factor": context as f64 / trained_length as f64,
                "attention_factor": amplitude,
            })
        };
        Ok(match (always, by_length) {
            (None, (None, None)) if amplitude != 1.0 => {
                let state = "is set without YaRN or tensors of factors";
                return Err(self.settings.unsupported("rope.scaling.attn_factor", state));
            }
            (None, (None, None)) if factor == 1.0 => json!({ "rope_type": "default" }),
            (None, (None, None)) => json!({ "rope_type": "linear", "factor": factor }),
            (None, (Some(short), Some(long))) => longrope(&short, &long, self.trained_length),
            (Some(divisors), (None, None)) => match self.as_llama3(&divisors) {
                Some(parameters) if factor == 1.0 && amplitude == 1.0 => parameters,
                _ => longrope(&divisors, &divisors, context),
            },
            _ => {
                let cause = format!(
                    "should hold either `{DIVISORS}` or both `{SHORT_DIVISORS}` and `{LONG_DIVISORS}`"
                );
                return Err(Error::damaged(&self.settings.files.files[0].0, cause));
            }
        })
    }

    fn divisors(&self, name: &str) -> Result<Option<Vec<f64>>, Error> {
        let files = self.settings.files;
        let Some(tensor) = files.tensors.get(name) else { return Ok(None) };
        let pairs = self.width / 2;
        let floats = files.floats(tensor).filter(|_| tensor.shape == [pairs]);
        match floats.map(|floats| floats.to_f32()) {
            Some(divisors) if divisors.iter().all(|divisor| divisor.is_normal() && *divisor > 0.0) => {
                Ok(Some(divisors.into_iter().map(shortest_decimal).collect()))
            }
            _ => {
                let cause =
                    format!("`{name}` should hold {pairs} positive floats, one for each pair of channels");
                Err(Error::damaged(files.path(tensor), cause))
            }
        }
    }

    /// The parameters of Llama 3's scaling that give these divisors, if some usual ones do.
    fn as_llama3(&self, divisors: &[f64]) -> Option<Value> {
        let factor = divisors.last().copied().filter(|factor| *factor > 1.0)?;
        let fits = |length: u32, pair: usize| {
            let wavelength = TAU * self.base.powf(2.0 * pair as f64 / self.width as f64);
            let kept =
                ((f64::from(length) / wavelength - LLAMA3_LOW) / (LLAMA3_HIGH - LLAMA3_LOW)).clamp(0.0, 1.0);
            let allowed = if kept == 0.0 || kept == 1.0 { 1e-12 } else { LLAMA3_ROUNDING };
            (divisors[pair] * ((1.0 - kept) / factor + kept) - 1.0).abs() <= allowed
        };
        let length =
            LLAMA3_LENGTHS.into_iter().find(|&length| (0..divisors.len()).all(|pair| fits(length, pair)))?;
        Some(json!({
            "rope_type": "llama3", "factor": factor, "original_max_position_embeddings": length,
            "low_freq_factor": LLAMA3_LOW, "high_freq_factor": LLAMA3_HIGH,
        }))
    }
}
