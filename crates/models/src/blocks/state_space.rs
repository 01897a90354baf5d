//! Recurrent blocks, whose state has a fixed size. Unlike a KV cache, it must never take in padding.

use hlo::{Tensor, einsum};

use crate::{Scope, Sizes};

/// A convolution over time, channel by channel, that sees only the past.
#[derive(Clone, Copy, Debug)]
pub struct CausalConv {
    /// The positions that it sees, counting the token's own.
    pub kernel: usize,
    /// Whether it has a bias.
    pub bias: bool,
}

impl CausalConv {
    /// `[batch, seq, channels]` to the same.
    pub fn apply(self, s: &Scope, x: &Tensor) -> Tensor {
        self.apply_with(s, x, || s.weight("weight", &[x.size(2), 1, self.kernel]).value())
    }

    /// The same, with a `[channels, 1, kernel]` weight that is not simply the stored one.
    pub fn apply_with(self, s: &Scope, x: &Tensor, weight: impl FnOnce() -> Tensor) -> Tensor {
        let (seq, channels) = (x.size(1), x.size(2));
        let inputs = self.with_history(s, x);
        let weight = weight().pick(1, 0);
        let term = |offset| inputs.slice(1, offset..offset + seq) * weight.pick(1, offset);
        let y = (1..self.kernel).fold(term(0), |sum, offset| sum + term(offset));
        if self.bias { y + s.weight("bias", &[channels]).value() } else { y }
    }

    /// `x` after the `kernel - 1` inputs that came before it. The last real ones are kept for the next call.
    fn with_history(self, s: &Scope, x: &Tensor) -> Tensor {
        let Sizes { batch, seq, .. } = s.sizes();
        let (kept, channels) = (self.kernel - 1, x.size(2));
        let mut inputs = x.clone();
        if kept > 0 {
            s.state("history", &[kept, channels], |old| {
                inputs = Tensor::concat(&[old, x.clone()], 1);
                let real = (s.extent() - s.start()).minimum(seq as f64);
                let first = s.graph().iota(batch) * (kept + seq) as f64 + real;
                let rows = inputs.reshape(&[batch * (kept + seq), channels]);
                rows.take_rows(&(first.unsqueeze(1) + s.graph().iota(kept)))
            });
        }
        inputs
    }
}

/// One call's inputs to a selective state space: `hₜ = exp(Δₜ·a)·hₜ₋₁ + Δₜ·xₜ·bₜᵀ` and `yₜ = hₜ·cₜ`.
/// The heads of a group share `b` and `c`.
pub struct Scan {
    /// `[batch, seq, groups, heads, head_dim]`.
    pub x: Tensor,
    /// `Δ`, `[batch, seq, groups, heads]`.
    pub step: Tensor,
    /// `[groups, heads]`, below zero.
    pub a: Tensor,
    /// `[batch, seq, groups, state]`.
    pub b: Tensor,
    /// `[batch, seq, groups, state]`.
    pub c: Tensor,
}

impl Scan {
    /// `y`, shaped as `x`. The tokens of a call are taken at once, in the recurrence's dual form: a
    /// masked attention among them, plus what is left of the state that they began with. A recurrence
    /// compounds its errors, so its products stay in f32 at every precision.
    pub fn run(self, s: &Scope) -> Tensor {
        let Self { x, step, a, b, c } = self;
        let seq = s.sizes().seq;
        // A step of zero neither decays the state nor adds to it.
        let real = s.positions().lt(s.extent().unsqueeze(1));
        let step = step.keep_where(&real.unsqueeze(-1).unsqueeze(-1), 0.0);
        let written = &x * step.unsqueeze(-1);

        // Each stretch is summed by itself: a difference of running sums would cancel.
        let rate = (step * a).transpose(&[0, 2, 3, 1]);
        let time = s.graph().iota(seq);
        let reached = time.le(time.unsqueeze(1));
        let decay = |rate: Tensor, during: &Tensor| rate.keep_where(during, 0.0).sum(-1).exp().pick(-1, 0);
        let since_start = decay(rate.unsqueeze(3), &reached);
        let stretch = reached.unsqueeze(1) & time.gt(time.unsqueeze(1));
        let between = decay(rate.unsqueeze(3).unsqueeze(3), &stretch).keep_where(&reached, 0.0);

        let scores = einsum("btgn,bsgn->bgts", &c, &b).unsqueeze(2) * &between;
        let mut y = einsum("bghts,bsghp->btghp", &scores, &written);
        let by_token = |decay: &Tensor| decay.transpose(&[0, 3, 1, 2]).unsqueeze(-1);
        s.state("recurrent", &[x.size(2), x.size(3), x.size(4), b.size(3)], |old| {
            y = &y + einsum("btgn,bghpn->btghp", &c, &old) * by_token(&since_start);
            let added = einsum("bsghp,bsgn->bghpn", &(written * by_token(&between.pick(3, seq - 1))), &b);
            old * since_start.slice(3, seq - 1..seq).unsqueeze(-1) + added
        });
        y
    }
}

/// One call's inputs to the same recurrence, with a decay for each channel and each part of its state.
/// All channels share `b` and `c`.
pub struct ChannelScan {
    /// `[batch, seq, channels]`.
    pub x: Tensor,
    /// `Δ`, `[batch, seq, channels]`.
    pub step: Tensor,
    /// `[channels, state]`, below zero.
    pub a: Tensor,
    /// `[batch, seq, state]`.
    pub b: Tensor,
    /// `[batch, seq, state]`.
    pub c: Tensor,
}

impl ChannelScan {
    /// `y`, shaped as `x`. As in [`Scan::run`] the tokens of a call are taken at once, in f32.
    pub fn run(self, s: &Scope) -> Tensor {
        let Self { x, step, a, b, c } = self;
        let seq = s.sizes().seq;
        let real = s.positions().lt(s.extent().unsqueeze(1));
        let step = step.keep_where(&real.unsqueeze(-1), 0.0);
        let written = (&x * &step).transpose(&[0, 2, 1]);

        // The time that passes in each channel: `[batch, channels, t]` through token `t`, and
        // `[batch, channels, t, s]` from after token `s` through token `t`.
        let step = step.transpose(&[0, 2, 1]).unsqueeze(2);
        let time = s.graph().iota(seq);
        let reached = time.le(time.unsqueeze(1));
        let stretch = reached.unsqueeze(1) & time.gt(time.unsqueeze(1));
        let since_start = step.keep_where(&reached, 0.0).sum_from(-1);
        let between = step.unsqueeze(2).keep_where(&stretch, 0.0).sum_from(-1);

        let a = a.unsqueeze(1);
        let overlaps = (c.unsqueeze(2) * b.unsqueeze(1)).unsqueeze(1);
        let scores = ((between.unsqueeze(-1) * a.unsqueeze(1)).exp() * overlaps).sum_from(-1);
        let mut y = (scores.keep_where(&reached, 0.0) * written.unsqueeze(2)).sum_from(-1);
        s.state("recurrent", &[x.size(2), b.size(2)], |old| {
            let left = old.unsqueeze(2) * (since_start.unsqueeze(-1) * &a).exp();
            y = &y + (&left * c.unsqueeze(1)).sum_from(-1);
            let until_end = (between.pick(2, seq - 1).unsqueeze(-1) * &a).exp();
            let added = written.unsqueeze(-1) * b.unsqueeze(1) * until_end;
            left.pick(2, seq - 1) + added.sum(2).pick(2, 0)
        });
        y.transpose(&[0, 2, 1])
    }
}

/// `Δ`, from its projection and its stored bias. `s` is the mixer's scope.
pub(super) fn time_step(s: &Scope, projected: Tensor, bias: Tensor) -> Tensor {
    (projected + s.tap("step_bias", bias)).softplus()
}

/// What goes past a scan: its input times the stored `D`.
pub(super) fn skip(s: &Scope, x: &Tensor, d: Tensor) -> Tensor {
    s.tap("skip", x * d)
}
