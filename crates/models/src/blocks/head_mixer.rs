//! A state-space mixer with one decay for each head: a convolution and a [`Scan`], under a gate.

use hlo::Tensor;
use serde_json::Value;

use super::mixer_keys::size_or_auto;
use super::state_space::{skip, time_step};
use super::{Activation, CausalConv, Linear, MixerKeys, Norm, Scan};
use crate::{Config, Error, Result, Scope};

/// The mixer of Dao and Gu (2024).
#[derive(Clone, Copy, Debug)]
pub struct HeadMixer {
    /// Heads.
    pub heads: usize,
    /// The width of a head.
    pub head_dim: usize,
    /// Groups of heads, which share `b`, `c` and a norm.
    pub groups: usize,
    /// The size of each channel's state.
    pub state: usize,
    /// Over `x`, `b` and `c`.
    pub conv: CausalConv,
    /// Applied after the convolution.
    pub activation: Activation,
    /// What follows the scan.
    pub gating: Gating,
    /// Whether `in_proj` has a bias.
    pub in_bias: bool,
    /// Whether `out_proj` has one.
    pub out_bias: bool,
}

/// How the scan's output meets its gate. A norm has this epsilon, and takes each group by itself.
#[derive(Clone, Copy, Debug)]
pub enum Gating {
    /// The gate, and no norm.
    GateOnly,
    /// The gate, and then the norm.
    GateThenNorm(f64),
    /// The norm, and then the gate.
    NormThenGate(f64),
}

impl HeadMixer {
    /// A mixer whose norm follows its gate.
    pub fn read(config: &Config, keys: &MixerKeys) -> Result<Self> {
        refuse_step_limit(config)?;
        let heads = config.size(keys.heads)?;
        let groups = config.size(keys.groups)?;
        if !heads.is_multiple_of(groups) {
            let key = config.name(keys.groups);
            return Err(Error::invalid(format!("{key} is {groups}, which does not divide {heads} heads")));
        }
        let bias = config.flag(keys.bias)?;
        Ok(Self {
            heads,
            head_dim: config.size(keys.head_dim)?,
            groups,
            state: config.size(keys.state)?,
            conv: keys.read_conv(config)?,
            activation: Activation::read(config, keys.activation)?,
            gating: Gating::GateThenNorm(config.positive(keys.epsilon)?),
            in_bias: bias,
            out_bias: bias,
        })
    }

    /// The same under [`MixerKeys::HYBRID`], with heads that together are `width` wide. That comes from
    /// `width_key`, and the width of one may be left as `"auto"`.
    pub fn read_filling(config: &Config, width: usize, width_key: &str) -> Result<Self> {
        let keys = MixerKeys::HYBRID;
        let heads = config.size(keys.heads)?;
        let head_dim = size_or_auto(config, keys.head_dim, width / heads)?;
        if heads * head_dim != width {
            let [heads_key, head_key, width_key] =
                [keys.heads, keys.head_dim, width_key].map(|key| config.name(key));
            return Err(Error::invalid(format!(
                "{heads_key} times {head_key} is {}, but {width_key} makes the mixer {width} wide",
                heads * head_dim
            )));
        }
        // Here transformers takes null for false, and not for the default.
        let has_conv_bias = config.optional(keys.conv_bias)?.unwrap_or(false);
        Self::read(&config.clone().with(keys.head_dim, head_dim).with(keys.conv_bias, has_conv_bias), &keys)
    }

    /// The widths of what `in_proj` gives: the gate, `x`, `b`, `c` and the step.
    pub fn widths(&self) -> [usize; 5] {
        let inner = self.heads * self.head_dim;
        let shared = self.groups * self.state;
        [inner, inner, shared, shared, self.heads]
    }

    /// The two steps below: `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        self.finish(s, &self.project(s, x), x.size(-1))
    }

    /// `in_proj`.
    pub fn project(&self, s: &Scope, x: &Tensor) -> Tensor {
        Linear { out: self.widths().iter().sum(), bias: self.in_bias }.apply(&s.at("in_proj"), x)
    }

    /// Convolves, scans, gates, and applies `out_proj` to give `[batch, seq, hidden]`.
    pub fn finish(&self, s: &Scope, projected: &Tensor, hidden: usize) -> Tensor {
        let [inner, _, shared, _, heads] = self.widths();
        let [gate, mixed, step] = projected.split([inner, inner + 2 * shared, heads]);
        let mixed = self.activation.apply(&s.tap("convolved", self.conv.apply(&s.at("conv1d"), &mixed)));
        let gated = self.gated(s, &self.scan(s, mixed.split([inner, shared, shared]), &step), &gate);
        Linear { out: hidden, bias: self.out_bias }.apply(&s.at("out_proj"), &gated)
    }

    fn scan(&self, s: &Scope, [x, b, c]: [Tensor; 3], step: &Tensor) -> Tensor {
        let Self { heads, head_dim, groups, state, .. } = *self;
        let by_group = [groups, heads / groups];
        let per_head = |name| s.weight(name, &[heads]).value().reshape(&by_group);
        let x = x.unflatten(-1, &[groups, heads / groups, head_dim]);
        let scan = Scan {
            x: x.clone(),
            step: time_step(s, step.unflatten(-1, &by_group), per_head("dt_bias")),
            a: -per_head("A_log").exp(),
            b: b.unflatten(-1, &[groups, state]),
            c: c.unflatten(-1, &[groups, state]),
        };
        (scan.run(s) + skip(s, &x, per_head("D").unsqueeze(-1))).flatten_from(2)
    }

    fn gated(&self, s: &Scope, y: &Tensor, gate: &Tensor) -> Tensor {
        let norm = s.at("norm");
        let opening = || Activation::Silu.apply(gate);
        match self.gating {
            Gating::GateOnly => y * opening(),
            Gating::GateThenNorm(eps) => norm.module(y, |y| self.normed(&norm, &(y * opening()), eps)),
            Gating::NormThenGate(eps) => norm.module(y, |y| self.normed(&norm, &y, eps) * opening()),
        }
    }

    fn normed(&self, s: &Scope, y: &Tensor, eps: f64) -> Tensor {
        let width = y.size(-1);
        let by_group = y.unflatten(-1, &[self.groups, width / self.groups]);
        let unit = Norm::RmsUnscaled(eps).apply(&s.at("groups"), &by_group);
        unit.flatten_from(2) * s.weight("weight", &[width]).value()
    }
}

/// transformers limits the step in a prompt and not while decoding, so a limit has no one meaning.
fn refuse_step_limit(config: &Config) -> Result<()> {
    let Some((low, high)) = config.optional::<(f64, Value)>("time_step_limit")? else { return Ok(()) };
    if low <= 0.0 && (high == "Infinity" || high["__float__"] == "Infinity") {
        return Ok(());
    }
    let key = config.name("time_step_limit");
    Err(Error::unsupported(format!("{key} is [{low}, {high}], and only [0, Infinity] is supported")))
}
