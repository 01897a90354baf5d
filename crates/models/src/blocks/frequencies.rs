//! RoPE's frequencies under each kind of scaling.
//!
//! They are computed in f32, as transformers computes them: a frequency's last bit is multiplied by
//! the position. `libm` makes them the same on every platform.

use std::f64::consts::TAU;

use serde_json::json;

use crate::{Config, Error, Result};

/// The angle by which each pair of channels turns per position, and a factor on its cosine and sine.
#[derive(Clone, Debug)]
pub(super) struct Frequencies {
    pub per_position: Vec<f32>,
    pub amplitude: f32,
    /// A length, and the angles that take over in any pass that makes a sequence longer than it.
    pub beyond: Option<(usize, Vec<f32>)>,
}

/// The kind of scaling that an object of RoPE parameters names.
pub(super) fn kind(rope: &Config) -> Result<String> {
    Ok(rope.optional("rope_type")?.or(rope.optional("type")?).unwrap_or_else(|| "default".into()))
}

impl Frequencies {
    /// Reads one object of RoPE parameters, for a rotated width of `dim`.
    pub fn read(rope: &Config, dim: usize) -> Result<Self> {
        let theta = rope.positive("rope_theta")?;
        let periods = periods(theta, dim);
        let plain = periods.iter().map(|period| 1.0 / period);
        let unit = |per_position| Ok(Self { per_position, amplitude: 1.0, beyond: None });

        match kind(rope)?.as_str() {
            // Dynamic scaling starts past `max_position_embeddings`, where no sequence may go.
            "default" | "dynamic" => unit(plain.collect()),
            "linear" => {
                let factor = rope.positive("factor")? as f32;
                unit(plain.map(|frequency| frequency / factor).collect())
            }
            "llama3" => unit(llama3(rope, plain)?),
            "yarn" => yarn(rope, &periods, theta),
            "longrope" => longrope(rope, &periods),
            other => Err(Error::unsupported(format!(
                "{}: {other:?} RoPE is not supported",
                rope.name("rope_type")
            ))),
        }
    }

    /// The frequencies of a whole head, of which only the first `partial_rotary_factor` turn. Unlike in a
    /// partial RoPE, the pairs and their frequencies are still those of the whole head.
    pub fn proportional(rope: &Config, head_dim: usize) -> Result<Self> {
        let share = rope.optional_positive("partial_rotary_factor")?.unwrap_or(1.0);
        if share > 1.0 {
            let key = rope.name("partial_rotary_factor");
            return Err(Error::invalid(format!("{key} is {share}, which is more than a whole head")));
        }
        let turning = (share * head_dim as f64 / 2.0) as usize;
        let factor = rope.clone().or(json!({"factor": 1})).positive("factor")? as f32;
        let periods = periods(rope.positive("rope_theta")?, head_dim);
        let mut per_position: Vec<f32> = periods.iter().map(|period| 1.0 / period / factor).collect();
        per_position[turning..].fill(0.0);
        Ok(Self { per_position, amplitude: 1.0, beyond: None })
    }
}

/// For each pair of `dim` channels, the positions in which it turns by one radian before any scaling.
fn periods(theta: f64, dim: usize) -> Vec<f32> {
    let exponents = (0..dim).step_by(2).map(|channel| channel as f32 / dim as f32);
    exponents.map(|exponent| libm::pow(f64::from(theta as f32), f64::from(exponent)) as f32).collect()
}

/// Slows the long wavelengths, keeps the short ones, and blends those between.
fn llama3(rope: &Config, plain: impl Iterator<Item = f32>) -> Result<Vec<f32>> {
    let factor = rope.positive("factor")? as f32;
    let (low, high) = (rope.positive("low_freq_factor")?, rope.positive("high_freq_factor")?);
    let trained = rope.positive("original_max_position_embeddings")?;
    let scale = |frequency: f32| {
        // PyTorch divides a number by a tensor through the tensor's reciprocal.
        let wavelength = frequency.recip() * TAU as f32;
        if wavelength > (trained / low) as f32 {
            frequency / factor
        } else if wavelength < (trained / high) as f32 {
            frequency
        } else {
            let kept = (wavelength.recip() * trained as f32 - low as f32) / (high - low) as f32;
            (1.0 - kept) * frequency / factor + kept * frequency
        }
    };
    Ok(plain.map(scale).collect())
}

/// YaRN (Peng et al., 2023): a ramp from kept to slowed frequencies, and a larger amplitude.
fn yarn(rope: &Config, periods: &[f32], theta: f64) -> Result<Frequencies> {
    let trained = rope.positive("original_max_position_embeddings")?;
    let factor =
        rope.optional_positive("factor")?.unwrap_or(rope.positive("max_position_embeddings")? / trained);
    let nonzero = |key| Ok::<_, Error>(rope.optional::<f64>(key)?.filter(|&value| value != 0.0));

    let gain = |weight: f64| if factor <= 1.0 { 1.0 } else { 0.1 * weight * libm::log(factor) + 1.0 };
    let amplitude = match (rope.optional("attention_factor")?, nonzero("mscale")?, nonzero("mscale_all_dim")?)
    {
        (Some(given), ..) => given,
        (None, Some(weight), Some(all_dims)) => gain(weight) / gain(all_dims),
        _ => gain(1.0),
    };

    let dim = 2.0 * periods.len() as f64;
    let pair_turning = |turns: f64| dim * libm::log(trained / (turns * TAU)) / (2.0 * libm::log(theta));
    let mut first = pair_turning(nonzero("beta_fast")?.unwrap_or(32.0));
    let mut last = pair_turning(nonzero("beta_slow")?.unwrap_or(1.0));
    if rope.optional("truncate")?.unwrap_or(true) {
        (first, last) = (first.floor(), last.ceil());
    }
    let (first, last) = (first.max(0.0), last.min(dim - 1.0));
    let ramp = if first == last { 0.001 } else { last - first };

    let blend = |(pair, period): (usize, &f32)| {
        let kept = 1.0 - ((pair as f32 - first as f32) / ramp as f32).clamp(0.0, 1.0);
        1.0 / (factor as f32 * period) * (1.0 - kept) + 1.0 / period * kept
    };
    Ok(Frequencies {
        per_position: periods.iter().enumerate().map(blend).collect(),
        amplitude: amplitude as f32,
        beyond: None,
    })
}

/// LongRoPE (Ding et al., 2024): a factor for each frequency, from one list up to the trained length
/// and from another beyond it.
fn longrope(rope: &Config, periods: &[f32]) -> Result<Frequencies> {
    let slowed = |key| {
        let factors: Vec<f32> = rope.get(key)?;
        if factors.len() != periods.len() || !factors.iter().all(|factor| factor.is_normal() && *factor > 0.0)
        {
            return Err(Error::invalid(format!(
                "{} must hold {} positive numbers, one for each pair of rotated channels",
                rope.name(key),
                periods.len()
            )));
        }
        Ok(factors.iter().zip(periods).map(|(factor, period)| 1.0 / (factor * period)).collect())
    };
    let trained = rope.size("original_max_position_embeddings")?;
    let factor = rope
        .optional_positive("factor")?
        .unwrap_or(rope.positive("max_position_embeddings")? / trained as f64);
    let usual =
        if factor <= 1.0 { 1.0 } else { (1.0 + libm::log(factor) / libm::log(trained as f64)).sqrt() };
    Ok(Frequencies {
        per_position: slowed("short_factor")?,
        amplitude: rope.optional("attention_factor")?.unwrap_or(usual) as f32,
        beyond: Some((trained, slowed("long_factor")?)),
    })
}
