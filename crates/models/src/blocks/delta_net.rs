//! The steps of a layer around the gated delta rule: a short convolution, the gates, and the output's norm.

use hlo::Tensor;

use super::{Activation, CausalConv, DeltaRule, Linear, Norm};
use crate::{Config, Error, Result, Scope};

/// What is added to the squared length of a query or a key, whatever the config's epsilon is.
const LENGTH_EPS: f64 = 1e-6;
/// The modules of a convolution that is stored in three parts.
const CONV_PARTS: [&str; 3] = ["q_conv1d", "k_conv1d", "v_conv1d"];

/// The sizes of a Gated DeltaNet layer. Consecutive value heads share a query and a key.
#[derive(Clone, Copy, Debug)]
pub struct DeltaNet {
    /// Heads of queries and keys.
    pub key_heads: usize,
    /// Heads of values, each with a state.
    pub value_heads: usize,
    /// The width of a query or a key.
    pub key_dim: usize,
    /// The width of a value.
    pub value_dim: usize,
    /// The positions that the convolution sees.
    pub kernel: usize,
    /// Applied after the convolution.
    pub activation: Activation,
}

impl DeltaNet {
    /// Reads the usual `linear_*` keys, and `hidden_act`.
    pub fn read(config: &Config) -> Result<Self> {
        let key_heads = config.size("linear_num_key_heads")?;
        let value_heads = config.size("linear_num_value_heads")?;
        if !value_heads.is_multiple_of(key_heads) {
            return Err(Error::invalid(format!(
                "{} is {key_heads}, which does not divide the {value_heads} of {}",
                config.name("linear_num_key_heads"),
                config.name("linear_num_value_heads")
            )));
        }
        Ok(Self {
            key_heads,
            value_heads,
            key_dim: config.size("linear_key_head_dim")?,
            value_dim: config.size("linear_value_head_dim")?,
            kernel: config.size("linear_conv_kernel_dim")?,
            activation: Activation::read(config, "hidden_act")?,
        })
    }

    /// The widths of all queries, all keys and all values.
    pub fn widths(&self) -> [usize; 3] {
        let keys = self.key_heads * self.key_dim;
        [keys, keys, self.value_width()]
    }

    /// The width of all values, which is that of the output and of its gate.
    pub fn value_width(&self) -> usize {
        self.value_heads * self.value_dim
    }

    /// `q_proj`, `k_proj` and `v_proj`, side by side.
    pub fn project(&self, s: &Scope, x: &Tensor) -> Tensor {
        let parts = ["q_proj", "k_proj", "v_proj"].into_iter().zip(self.widths());
        let parts: Vec<_> = parts.map(|(name, width)| Linear::plain(width).apply(&s.at(name), x)).collect();
        Tensor::concat(&parts, -1)
    }

    /// `−exp(A_log) · softplus(a + dt_bias)`, from an `a` with one value for each head.
    pub fn log_decay_by_head(&self, s: &Scope, a: &Tensor) -> Tensor {
        let stored = |name| s.weight(name, &[self.value_heads]).value();
        (-stored("A_log").exp() * (a + stored("dt_bias")).softplus()).unsqueeze(-1)
    }

    /// How strongly each token corrects the state, from zero to one.
    pub fn beta(s: &Scope, b: Tensor) -> Tensor {
        s.tap("beta", s.tap("raw_beta", b).sigmoid())
    }

    /// Convolves the queries, keys and values that lie side by side in `qkv`, and runs the rule on them.
    /// Gives `[batch, seq, value_heads, value_dim]`.
    pub fn mix(&self, s: &Scope, qkv: &Tensor, log_decay: Tensor, beta: Tensor) -> Tensor {
        let conv = CausalConv { kernel: self.kernel, bias: false };
        let convolved = conv.apply_with(&s.at("conv1d"), qkv, || self.conv_weight(s));
        let [q, k, v] = self.activation.apply(&convolved).split(self.widths());
        let rule = DeltaRule {
            q: self.unit_heads(s, "q", &q) * (self.key_dim as f64).sqrt().recip(),
            k: self.unit_heads(s, "k", &k),
            v: v.unflatten(-1, &[self.value_heads, self.value_dim]),
            log_decay: s.tap("log_decay", log_decay),
            beta,
        };
        rule.run(s)
    }

    /// The norm at `s` over each head of `y`, times a `gate` that is as wide as all heads together.
    pub fn gated_norm(&self, s: &Scope, eps: f64, y: &Tensor, gate: &Tensor) -> Tensor {
        // It has no taps of its own: transformers' module mostly takes tokens and heads as one axis.
        let unit = Norm::RmsUnscaled(eps).apply(&s.at("heads"), y);
        (unit * s.weight("weight", &[self.value_dim]).value()).flatten_from(2) * gate
    }

    /// The queries or the keys, made unit length and repeated for the value heads that share them.
    fn unit_heads(&self, s: &Scope, name: &str, x: &Tensor) -> Tensor {
        let (batch, seq) = (x.size(0), x.size(1));
        let heads = x.unflatten(-1, &[self.key_heads, 1, self.key_dim]);
        let scale = s.tap(&format!("{name}_scale"), (heads.square().sum(-1) + LENGTH_EPS).rsqrt());
        let sharing = self.value_heads / self.key_heads;
        let repeated = (heads * scale).broadcast_to(&[batch, seq, self.key_heads, sharing, self.key_dim]);
        s.tap(&format!("{name}_heads"), repeated).reshape(&[batch, seq, self.value_heads, self.key_dim])
    }

    /// `[channels, 1, kernel]`. It is stored whole, or in three parts. Published checkpoints cut those by
    /// queries, keys and values, but transformers saves equal thirds.
    fn conv_weight(&self, s: &Scope) -> Tensor {
        let channels: usize = self.widths().iter().sum();
        let stored = |name: &str, rows| s.at(name).weight("weight", &[rows, 1, self.kernel]).value();
        let Some(first_shape) = s.at(CONV_PARTS[0]).stored_shape("weight") else {
            return stored("conv1d", channels);
        };
        let third = channels.div_ceil(3);
        let is_in_thirds = first_shape.first() == Some(&third) && channels > 2 * third;
        let rows = if is_in_thirds { [third, third, channels - 2 * third] } else { self.widths() };
        let parts: Vec<_> = CONV_PARTS.into_iter().zip(rows).map(|(name, rows)| stored(name, rows)).collect();
        Tensor::concat(&parts, 0)
    }
}
