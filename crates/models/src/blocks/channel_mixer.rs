//! A state-space mixer with a decay for each channel and state: a convolution and a [`ChannelScan`],
//! under a gate.

use hlo::Tensor;

use super::mixer_keys::size_or_auto;
use super::state_space::{skip, time_step};
use super::{Activation, CausalConv, ChannelScan, Linear, MixerKeys, Norm};
use crate::{Config, Result, Scope};

/// The mixer of Gu and Dao (2023).
#[derive(Clone, Copy, Debug)]
pub struct ChannelMixer {
    /// Channels.
    pub width: usize,
    /// The size of each channel's state.
    pub state: usize,
    /// The width that the step is projected through.
    pub step_rank: usize,
    /// Over `x`.
    pub conv: CausalConv,
    /// Applied after the convolution.
    pub activation: Activation,
    /// The norm on each of the step, `b` and `c`, if there is one.
    pub norm: Option<Norm>,
    /// Whether `in_proj` and `out_proj` have biases.
    pub bias: bool,
}

impl ChannelMixer {
    /// A mixer of this width, without norms.
    pub fn read(config: &Config, keys: &MixerKeys, width: usize) -> Result<Self> {
        Ok(Self {
            width,
            state: config.size(keys.state)?,
            step_rank: size_or_auto(config, keys.step_rank, config.size("hidden_size")?.div_ceil(16))?,
            conv: keys.read_conv(config)?,
            activation: Activation::read(config, keys.activation)?,
            norm: None,
            bias: config.flag(keys.bias)?,
        })
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let projected = Linear { out: 2 * self.width, bias: self.bias }.apply(&s.at("in_proj"), x);
        let [inner, gate] = projected.split([self.width; 2]);
        let inner = self.activation.apply(&s.tap("convolved", self.conv.apply(&s.at("conv1d"), &inner)));
        let gated = self.scan(s, &inner) * Activation::Silu.apply(&gate);
        Linear { out: x.size(-1), bias: self.bias }.apply(&s.at("out_proj"), &gated)
    }

    fn scan(&self, s: &Scope, x: &Tensor) -> Tensor {
        let Self { width, state, step_rank, .. } = *self;
        let selection = Linear::plain(step_rank + 2 * state).apply(&s.at("x_proj"), x);
        let [low_step, b, c] = selection.split([step_rank, state, state]);
        let low_step = self.normed(&s.at("dt_layernorm"), low_step);
        let b = self.normed(&s.at("b_layernorm"), b);
        let c = self.normed(&s.at("c_layernorm"), c);
        // transformers uses the two tensors of `dt_proj` apart, so that is no stage.
        let step = s.weight("dt_proj.weight", &[width, step_rank]).project(&low_step);
        let step = time_step(s, step, s.weight("dt_proj.bias", &[width]).value());
        let a = -s.weight("A_log", &[width, state]).value().exp();
        ChannelScan { x: x.clone(), step, a, b, c }.run(s) + skip(s, x, s.weight("D", &[width]).value())
    }

    fn normed(&self, s: &Scope, x: Tensor) -> Tensor {
        match self.norm {
            Some(norm) => norm.apply(s, &x),
            None => x,
        }
    }
}
