//! What configs call the settings of a state-space mixer.

use serde_json::Value;

use super::CausalConv;
use crate::{Config, Result};

/// The key of each setting. A mixer reads only those that it has.
#[derive(Clone, Copy, Debug)]
pub struct MixerKeys {
    /// The number of heads.
    pub heads: &'static str,
    /// The width of a head.
    pub head_dim: &'static str,
    /// The number of groups of heads.
    pub groups: &'static str,
    /// The size of each channel's state.
    pub state: &'static str,
    /// The width that the step is projected through.
    pub step_rank: &'static str,
    /// The length of the convolution.
    pub kernel: &'static str,
    /// Whether the convolution has a bias.
    pub conv_bias: &'static str,
    /// Whether the projections in and out have biases.
    pub bias: &'static str,
    /// The activation after the convolution.
    pub activation: &'static str,
    /// The epsilon of the mixer's norms.
    pub epsilon: &'static str,
}

impl MixerKeys {
    /// The keys of a model that has only such mixers.
    pub const ALONE: Self = Self {
        heads: "num_heads",
        head_dim: "head_dim",
        groups: "n_groups",
        state: "state_size",
        step_rank: "time_step_rank",
        kernel: "conv_kernel",
        conv_bias: "use_conv_bias",
        bias: "use_bias",
        activation: "hidden_act",
        epsilon: "layer_norm_epsilon",
    };

    /// The keys of one that has attention too.
    pub const HYBRID: Self = Self {
        heads: "mamba_n_heads",
        head_dim: "mamba_d_head",
        groups: "mamba_n_groups",
        state: "mamba_d_state",
        step_rank: "mamba_dt_rank",
        kernel: "mamba_d_conv",
        conv_bias: "mamba_conv_bias",
        bias: "mamba_proj_bias",
        activation: "hidden_act",
        epsilon: "rms_norm_eps",
    };

    pub(super) fn read_conv(&self, config: &Config) -> Result<CausalConv> {
        Ok(CausalConv { kernel: config.size(self.kernel)?, bias: config.flag(self.conv_bias)? })
    }
}

/// The size under `key`, or `auto` if the config has that word there.
pub(super) fn size_or_auto(config: &Config, key: &str, auto: usize) -> Result<usize> {
    if config.get::<Value>(key)? == "auto" { Ok(auto) } else { config.size(key) }
}
