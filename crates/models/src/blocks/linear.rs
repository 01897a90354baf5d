//! A linear layer.

use hlo::Tensor;

use crate::Scope;

/// `x · Wᵀ + b`, with `W` stored as `[out, in]`.
#[derive(Clone, Copy, Debug)]
pub struct Linear {
    /// The width of the output.
    pub out: usize,
    /// Whether there is a `b`.
    pub bias: bool,
}

impl Linear {
    /// A layer without a bias.
    pub fn plain(out: usize) -> Self {
        Self { out, bias: false }
    }

    /// `[..., in]` to `[..., out]`.
    pub fn apply(self, s: &Scope, x: &Tensor) -> Tensor {
        s.module(x, |x| {
            let y = s.weight("weight", &[self.out, x.size(-1)]).project(&x);
            if self.bias { y + s.weight("bias", &[self.out]).value() } else { y }
        })
    }
}
