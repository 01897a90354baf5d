//! Rotary position embeddings.

use hlo::{Carrier, Tensor};
use serde_json::{Value, json};

use super::Span;
use super::frequencies::{self, Frequencies};
use crate::{Boundary, BoundaryKind, Config, Error, Result, Scope};

/// Turns pairs of a head's channels by angles that grow with the position.
#[derive(Clone, Debug)]
pub struct Rope {
    name: &'static str,
    frequencies: Frequencies,
    pairing: Pairing,
}

/// Which of the rotated channels turn together.
#[derive(Clone, Copy, Debug)]
enum Pairing {
    /// The first half against the second.
    Halves,
    /// Each even channel against the next.
    Neighbours,
}

impl Rope {
    /// The config's RoPE over the whole of a head of this width, pairing its halves.
    pub fn read(config: &Config, head_dim: usize) -> Result<Self> {
        Self::whole(&Self::parameters(config)?, head_dim)
    }

    /// `rope_parameters`, or the older `rope_theta` and `rope_scaling`, as one object.
    pub fn parameters(config: &Config) -> Result<Config> {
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
        completed(section, config, config.optional("rope_theta")?.unwrap_or(10_000.0))
    }

    /// Whether each layer has RoPE. Despite its name, `no_rope_layers` has a one for each layer that does.
    /// Without that list, every `no_rope_layer_interval`th layer has none.
    pub fn read_rotating_layers(config: &Config, layers: usize) -> Result<Vec<bool>> {
        if let Some(list) = config.per_layer::<u8>("no_rope_layers", layers)? {
            return Ok(list.into_iter().map(|entry| entry != 0).collect());
        }
        let interval = config.size("no_rope_layer_interval")?;
        Ok((1..=layers).map(|number| !number.is_multiple_of(interval)).collect())
    }

    /// Where a config has its trained length, as a [`Limit`](crate::Limit)'s key.
    pub fn trained_length_key(config: &Config) -> &'static str {
        let at_top = "original_max_position_embeddings";
        let places = [
            (at_top, at_top),
            ("rope_scaling", "rope_scaling.original_max_position_embeddings"),
            ("rope_parameters", "rope_parameters.original_max_position_embeddings"),
        ];
        places.into_iter().find(|(key, _)| config.states(key)).map_or(at_top, |(_, place)| place)
    }

    /// The kind of scaling that such [`parameters`](Self::parameters) name.
    pub fn kind(parameters: &Config) -> Result<String> {
        frequencies::kind(parameters)
    }

    /// A RoPE over the first `partial_rotary_factor` of a head's channels. The rest pass unchanged.
    pub fn partial(parameters: &Config, head_dim: usize) -> Result<Self> {
        let share = parameters.optional_positive("partial_rotary_factor")?.unwrap_or(1.0);
        let width = (head_dim as f64 * share) as usize;
        if !width.is_multiple_of(2) || !(2..=head_dim).contains(&width) {
            return Err(Error::invalid(format!(
                "RoPE turns pairs of channels, but a head has {head_dim} and `partial_rotary_factor` picks {width}"
            )));
        }
        Ok(Self::new(Frequencies::read(parameters, width)?))
    }

    /// A RoPE that pairs all of a head's channels, from such [`parameters`](Self::parameters).
    pub fn whole(parameters: &Config, head_dim: usize) -> Result<Self> {
        if !head_dim.is_multiple_of(2) {
            return Err(Error::invalid(format!("RoPE turns pairs of channels, but a head has {head_dim}")));
        }
        if Self::kind(parameters)? == "proportional" {
            return Ok(Self::new(Frequencies::proportional(parameters, head_dim)?));
        }
        parameters.refuse_unless("partial_rotary_factor", 1)?;
        Self::partial(parameters, head_dim)
    }

    fn new(frequencies: Frequencies) -> Self {
        Self { name: "rope", frequencies, pairing: Pairing::Halves }
    }

    /// The same, pairing each even channel with the next.
    pub fn pairing_neighbours(self) -> Self {
        Self { pairing: Pairing::Neighbours, ..self }
    }

    /// The same, with another name for its table, as a model that has two needs.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Rotates `[batch, seq, heads, head_dim]` to each token's position: in f32, rounded once.
    pub fn rotate(&self, s: &Scope, x: &Tensor) -> Tensor {
        self.rotate_to(s, x, || s.positions())
    }

    /// The same, to these `[batch, seq]` positions.
    pub fn rotate_to(&self, s: &Scope, x: &Tensor, positions: impl FnOnce() -> Tensor) -> Tensor {
        let pairs = self.frequencies.per_position.len();
        let turns = self.turns(s, positions);
        // Where a pair's first channel goes is (cos, sin), and its second (-sin, cos). Summing the two
        // makes one kernel of the rotation; computing each half and joining them makes four.
        let across = Tensor::concat(&[-turns.slice(2, 1..2), turns.slice(2, 0..1)], 2);
        let wide = s.tap("unrotated", x.clone()).on(Carrier::F32);
        let turned = wide.slice(-1, 0..2 * pairs);
        let (paired, axis, [turns, across]) = match self.pairing {
            Pairing::Halves => (turned.unflatten(-1, &[2, pairs]), 3, [turns, across]),
            Pairing::Neighbours => {
                (turned.unflatten(-1, &[pairs, 2]), 4, [turns, across].map(|t| t.transpose(&[0, 1, 3, 2])))
            }
        };
        let rotated =
            paired.slice(axis, 0..1) * turns.unsqueeze(2) + paired.slice(axis, 1..2) * across.unsqueeze(2);
        let mut parts = vec![rotated.flatten_from(3)];
        parts.extend((2 * pairs < x.size(-1)).then(|| wide.slice(-1, 2 * pairs..x.size(-1))));
        s.tap("rotated", Tensor::concat(&parts, -1).on(x.carrier()))
    }

    /// `[batch, seq, 2, pairs]`: each token's cosines and sines.
    fn turns(&self, s: &Scope, positions: impl FnOnce() -> Tensor) -> Tensor {
        let context = s.sizes().context;
        let table = |name: &str, per_position: &[f32]| {
            s.table(name, &[context, 2, per_position.len()], || self.table(per_position, context))
        };
        let usual = table(self.name, &self.frequencies.per_position);
        let positions = s.tap("positions", positions());
        let turns = s.tap("turns", usual.take_rows(&positions));
        let Some((length, long)) = &self.frequencies.beyond else { return turns };
        s.boundary(Boundary { kind: BoundaryKind::RopeSwitch, length: *length });
        let short = s.extent().reshape(&[s.sizes().batch, 1, 1, 1]).le(*length as f64);
        turns.keep_where(&short, table(&format!("{}.long", self.name), long).take_rows(&positions))
    }

    /// For each position, the cosines and then the sines. They are made here because IREE's own are
    /// off by up to 4e-3 at large angles.
    fn table(&self, per_position: &[f32], context: usize) -> Vec<f32> {
        let mut table = Vec::with_capacity(context * 2 * per_position.len());
        for position in 0..context {
            for function in [libm::cos, libm::sin] {
                let angles = per_position.iter().map(|frequency| f64::from(position as f32 * frequency));
                table.extend(angles.map(|angle| function(angle) as f32 * self.frequencies.amplitude));
            }
        }
        table
    }
}

/// An object of RoPE parameters, with what it leaves out taken from the rest of the config.
fn completed(section: Config, config: &Config, theta: f64) -> Result<Config> {
    let positions = config.get::<usize>("max_position_embeddings")?;
    let section = section.without_null(&["partial_rotary_factor"]);
    Ok(section.with("max_position_embeddings", positions).or(json!({
        "rope_theta": theta,
        "partial_rotary_factor": config.optional::<f64>("partial_rotary_factor")?,
        "original_max_position_embeddings": positions,
    })))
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
        let by_type = Self::by_type(config)?;
        let scaling = config.section("rope_scaling")?;
        // Here transformers overlooks the older spelling `type`. Either reading of it could be the wrong one.
        if let Some(scaling) = &scaling {
            scaling.refuse_unless("type", scaling.optional::<String>("rope_type")?)?;
        }
        let rope = |layer_type, overlay, theta_key| {
            let section = by_type.section(layer_type)?.unwrap_or_default().overlaid(overlay);
            Self::of_one_type(section, config, config.get(theta_key)?, head_dim)
        };
        let local = rope("sliding_attention", None, "rope_local_base_freq")?;
        Ok(Self::new(local, rope("full_attention", scaling, "rope_theta")?))
    }

    /// The same for a family that has none of the older keys, and a width of head for each type of layer.
    pub fn read_unequal(config: &Config, local_dim: usize, global_dim: usize) -> Result<Self> {
        config.refuse_unless("rope_scaling", Value::Null)?;
        let by_type = Self::by_type(config)?;
        let rope = |layer_type: &str, head_dim| {
            let Some(section) = by_type.section(layer_type)? else {
                let key = config.name(&format!("rope_parameters.{layer_type}"));
                return Err(Error::invalid(format!("{key} is missing")));
            };
            let theta = section.positive("rope_theta")?;
            Self::of_one_type(section, config, theta, head_dim)
        };
        Ok(Self::new(rope("sliding_attention", local_dim)?, rope("full_attention", global_dim)?))
    }

    fn new(local: Rope, global: Rope) -> Self {
        Self { local: local.named("rope.local"), global: global.named("rope.global") }
    }

    /// `rope_parameters`. transformers overlooks those that are not under a layer type.
    fn by_type(config: &Config) -> Result<Config> {
        let by_type = config.section("rope_parameters")?.unwrap_or_default();
        for key in ["rope_type", "type", "rope_theta", "truncate"] {
            by_type.refuse_unless(key, Value::Null)?;
        }
        Ok(by_type)
    }

    fn of_one_type(section: Config, config: &Config, theta: f64, head_dim: usize) -> Result<Rope> {
        // transformers overlooks this under a layer type too.
        section.refuse_unless("truncate", true)?;
        if Rope::kind(&section)? == "longrope" {
            let key = section.name("rope_type");
            return Err(Error::unsupported(format!("{key}: LongRoPE by layer type is not supported")));
        }
        Rope::whole(&completed(section, config, theta)?, head_dim)
    }

    /// The RoPE of a layer with this span.
    pub fn of(&self, span: Span) -> &Rope {
        if span == Span::Full { &self.global } else { &self.local }
    }
}
