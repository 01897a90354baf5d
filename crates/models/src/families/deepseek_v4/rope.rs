//! A RoPE on the last channels of a head, with one table for plain layers and one for those that compress.

use hlo::{Elem, Tensor};
use serde_json::json;

use crate::blocks::Rope;
use crate::{Config, Error, Result, Scope};

const SHARE: &str = "partial_rotary_factor";
const USUAL_SHARE: f64 = 64.0 / 512.0;

#[derive(Clone)]
pub struct TailRope {
    rope: Rope,
    /// The channels that it turns.
    pub width: usize,
}

impl TailRope {
    /// That of plain layers, and that of the others.
    pub fn read_both(c: &Config) -> Result<[Self; 2]> {
        let stated = c.section("rope_scaling")?.or(c.section("rope_parameters")?).unwrap_or_default();
        let (plain, compressing) = match (stated.section("main")?, stated.section("compress")?) {
            (Some(plain), Some(compressing)) => (plain, compressing),
            _ => from_older_keys(c, stated)?,
        };
        Ok([Self::read(c, plain, "rope.main")?, Self::read(c, compressing, "rope.compress")?])
    }

    fn read(c: &Config, parameters: Config, name: &'static str) -> Result<Self> {
        // transformers overlooks this under a layer type.
        parameters.refuse_unless("truncate", true)?;
        if let kind @ ("longrope" | "proportional") = Rope::kind(&parameters)?.as_str() {
            let key = parameters.name("rope_type");
            return Err(Error::unsupported(format!("{key}: {kind:?} RoPE is not supported in this family")));
        }
        let head_dim = c.size("head_dim")?;
        let width = (head_dim as f64 * parameters.positive(SHARE)?) as usize;
        if width > head_dim {
            return Err(Error::invalid(format!(
                "RoPE would turn {width} channels, but a head has {head_dim}"
            )));
        }
        let positions = c.size("max_position_embeddings")?;
        let parameters = parameters
            .with(SHARE, 1)
            .with("max_position_embeddings", positions)
            .or(json!({"original_max_position_embeddings": positions}));
        Ok(Self { rope: Rope::whole(&parameters, width)?.pairing_neighbours().named(name), width })
    }

    /// Rotates `[batch, seq, heads, head_dim]` to each token's position.
    pub fn rotate(&self, s: &Scope, x: &Tensor) -> Tensor {
        self.on_tail(x, |tail| self.rope.rotate(s, tail))
    }

    /// The same for entries that are not tokens, at `[batch, entries]` positions.
    pub fn rotate_to(&self, s: &Scope, x: &Tensor, positions: Tensor) -> Tensor {
        self.on_tail(x, |tail| self.rope.rotate_to(s, tail, || positions))
    }

    /// Undoes `rotate`: in a mirror, a rotation goes the other way.
    pub fn rotate_back(&self, s: &Scope, x: &Tensor) -> Tensor {
        let mirror = s.graph().integers([1, -1].into_iter().cycle().take(self.width)).convert(Elem::F32);
        let mirror = mirror.on(x.carrier());
        self.on_tail(x, |tail| self.rope.rotate(s, &(tail * &mirror)) * &mirror)
    }

    fn on_tail(&self, x: &Tensor, turn: impl FnOnce(&Tensor) -> Tensor) -> Tensor {
        if self.width == x.size(-1) {
            return turn(x);
        }
        let [head, tail] = x.split([x.size(-1) - self.width, self.width]);
        Tensor::concat(&[head, turn(&tail)], -1)
    }
}

/// Any scaling is for the layers that compress, and leaves their amplitude alone.
fn from_older_keys(c: &Config, scaling: Config) -> Result<(Config, Config)> {
    let share = match (c.optional_positive(SHARE)?, c.optional_size("qk_rope_head_dim")?) {
        (Some(share), _) => share,
        (None, Some(width)) => width as f64 / c.size("head_dim")? as f64,
        (None, None) => USUAL_SHARE,
    };
    let plain = Config::default().with("rope_theta", c.positive("rope_theta")?);
    let compressing =
        scaling.with("rope_theta", c.positive("compress_rope_theta")?).or(json!({"attention_factor": 1.0}));
    Ok((plain.with(SHARE, share), compressing.with(SHARE, share)))
}
