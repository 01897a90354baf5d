//! Feed-forward blocks.

use hlo::Tensor;

use super::{Activation, Linear};
use crate::{Config, Result, Scope};

/// `down_proj(activation(gate_proj(x)) · up_proj(x))`.
#[derive(Clone, Copy, Debug)]
pub struct GatedMlp {
    /// The inner width.
    pub width: usize,
    /// Applied to the gate.
    pub activation: Activation,
    /// Whether all three projections have biases.
    pub bias: bool,
}

impl GatedMlp {
    /// A block without biases, `intermediate_size` wide, with the activation named under `activation_key`.
    pub fn read(config: &Config, activation_key: &str) -> Result<Self> {
        let activation = Activation::read(config, activation_key)?;
        Ok(Self { width: config.size("intermediate_size")?, activation, bias: false })
    }

    /// `[..., hidden]` to `[..., hidden]`.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        self.apply_naming(s, "act_fn", x)
    }

    /// The same, where transformers has another name for the activation's module.
    pub fn apply_naming(&self, s: &Scope, activation: &str, x: &Tensor) -> Tensor {
        let linear = |name, out, x: &Tensor| Linear { out, bias: self.bias }.apply(&s.at(name), x);
        let gate =
            s.at(activation).module(&linear("gate_proj", self.width, x), |gate| self.activation.apply(&gate));
        linear("down_proj", x.size(-1), &(gate * linear("up_proj", self.width, x)))
    }
}
