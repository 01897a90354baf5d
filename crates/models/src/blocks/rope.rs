//! Rotary position embeddings.

use hlo::{Carrier, Tensor};
use serde_json::{Value, json};

use super::Span;
use super::frequencies::Frequencies;
use crate::{Config, Error, Result, Scope};

/// Rotates each head's first half of channels against its second.
#[derive(Clone, Debug)]
pub struct Rope {
    name: String,
    frequencies: Frequencies,
}

impl Rope {
    /// Reads `rope_parameters`, or the older `rope_theta` and `rope_scaling`, for heads of this width.
    pub fn read(config: &Config, head_dim: usize) -> Result<Self> {
        let section =
            config.section("rope_scaling")?.or(config.section("rope_parameters")?).unwrap_or_default();
        for layer_type in ["full_attention", "sliding_attention"] {
            section.refuse_unless(layer_type, Value::Null)?;
        }
        // As in transformers, a trained length at the top level wins over one among the parameters.
        let key = "original_max_position_embeddings";
        let section = match config.optional_size(key)? {
            Some(trained) => section.with(key, trained),
            None => section,
        };
        Self::of_section(
            "rope",
            config,
            section,
            config.optional("rope_theta")?.unwrap_or(10_000.0),
            head_dim,
        )
    }

    fn of_section(name: &str, config: &Config, section: Config, theta: f64, head_dim: usize) -> Result<Self> {
        let positions = config.get::<usize>("max_position_embeddings")?;
        let rope = section.or(json!({
            "rope_theta": theta,
            "partial_rotary_factor": config.optional::<f64>("partial_rotary_factor")?,
            "max_position_embeddings": positions,
            "original_max_position_embeddings": positions,
        }));
        rope.refuse_unless("partial_rotary_factor", 1)?;
        if !head_dim.is_multiple_of(2) {
            return Err(Error::invalid(format!("RoPE turns pairs of channels, but a head has {head_dim}")));
        }
        Ok(Self { name: name.into(), frequencies: Frequencies::read(&rope, head_dim)? })
    }

    /// Rotates `[batch, seq, heads, head_dim]` to each token's position: in f32, rounded once.
    pub fn rotate(&self, s: &Scope, x: &Tensor) -> Tensor {
        let pairs = self.frequencies.per_position.len();
        let context = s.sizes().context;
        let table = s.table(&self.name, &[context, 2, pairs], || self.table(context));
        let turns = table.take_rows(&s.tap("positions", s.positions()));
        let (cos, sin) = (turns.slice(2, 0..1), turns.slice(2, 1..2));
        let wide = s.tap("unrotated", x.clone()).on(Carrier::F32);
        let (a, b) = (wide.slice(-1, 0..pairs), wide.slice(-1, pairs..2 * pairs));
        s.tap("rotated", Tensor::concat(&[&a * &cos - &b * &sin, &b * &cos + &a * &sin], -1).on(x.carrier()))
    }

    /// For each position, the cosines and then the sines. They are made here because IREE's own are
    /// off by up to 4e-3 at large angles.
    fn table(&self, context: usize) -> Vec<f32> {
        let Frequencies { per_position, amplitude } = &self.frequencies;
        let mut table = Vec::with_capacity(context * 2 * per_position.len());
        for position in 0..context {
            for function in [libm::cos, libm::sin] {
                let angles = per_position.iter().map(|frequency| f64::from(position as f32 * frequency));
                table.extend(angles.map(|angle| function(angle) as f32 * amplitude));
            }
        }
        table
    }
}

/// One RoPE for the layers that slide, and another for those that see everything.
#[derive(Clone, Debug)]
pub struct RopeBySpan {
    local: Rope,
    global: Rope,
}

impl RopeBySpan {
    /// Reads `rope_parameters` by layer type. Of the older keys, `rope_local_base_freq` is for the
    /// sliding layers, and `rope_theta` and `rope_scaling` are for the others.
    pub fn read(config: &Config, head_dim: usize) -> Result<Self> {
        let by_type = config.section("rope_parameters")?.unwrap_or_default();
        let section = |layer_type| Ok::<_, Error>(by_type.section(layer_type)?.unwrap_or_default());
        let global = section("full_attention")?.overlaid(config.section("rope_scaling")?);
        let local_theta = config.get("rope_local_base_freq")?;
        Ok(Self {
            local: Rope::of_section(
                "rope.local",
                config,
                section("sliding_attention")?,
                local_theta,
                head_dim,
            )?,
            global: Rope::of_section("rope.global", config, global, config.get("rope_theta")?, head_dim)?,
        })
    }

    /// The RoPE of a layer with this span.
    pub fn of(&self, span: Span) -> &Rope {
        if span == Span::Full { &self.global } else { &self.local }
    }
}
