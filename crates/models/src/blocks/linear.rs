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
        s.module(x, |x| self.add_bias(s, s.weight("weight", &[self.out, x.size(-1)]).project(&x)))
    }

    /// The same for `[batch, seq, in]`, with `W` stored as `[in, out]`: transformers' `Conv1D`.
    pub fn apply_transposed(self, s: &Scope, x: &Tensor) -> Tensor {
        s.module(x, |x| {
            self.add_bias(s, s.weight("weight", &[x.size(-1), self.out]).contract("bti,io->bto", &x))
        })
    }

    fn add_bias(self, s: &Scope, y: Tensor) -> Tensor {
        if self.bias { y + s.weight("bias", &[self.out]).value() } else { y }
    }
}
