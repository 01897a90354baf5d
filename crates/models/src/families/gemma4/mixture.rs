//! The experts that a layer of Gemma 4 may have beside its MLP.

use hlo::Tensor;

use crate::blocks::{Activation, Choice, ExpertMlps, Linear, Norm, read_counts};
use crate::{Config, Result, Scope};

pub struct Mixture {
    experts: ExpertMlps,
    chosen: usize,
    eps: f64,
}

impl Mixture {
    pub fn read(c: &Config, eps: f64, activation: Activation) -> Result<Self> {
        let (count, chosen) = read_counts(c, "num_experts", "top_k_experts")?;
        Ok(Self {
            experts: ExpertMlps { count, width: c.size("moe_intermediate_size")?, activation },
            chosen,
            eps,
        })
    }

    /// What the experts of the layer at `s` make of the residual, `h`.
    pub fn apply(&self, s: &Scope, h: &Tensor) -> Tensor {
        let norm = |name, x: &Tensor| Norm::Rms(self.eps).apply(&s.at(name), x);
        let choice = self.choose(&s.at("router"), h);
        let mixed = self.experts.apply(s, &norm("pre_feedforward_layernorm_2", h), &choice);
        norm("post_feedforward_layernorm_2", &mixed)
    }

    /// The router has a norm of its own, and a factor for each expert.
    fn choose(&self, s: &Scope, h: &Tensor) -> Choice {
        let (hidden, count) = (h.size(-1), self.experts.count);
        let shares = s.module(h, |h| {
            let normed = Norm::RmsUnscaled(self.eps).apply(&s.at("norm"), &h);
            let scaled = normed * s.weight("scale", &[hidden]).value() * (1.0 / (hidden as f64).sqrt());
            Linear::plain(count).apply(&s.at("proj"), &scaled).softmax(-1)
        });
        let choice = Choice::top(s, &shares, &shares, self.chosen).renormalised(0.0);
        let factors = choice.rows(&s.weight("per_expert_scale", &[count]));
        Choice { weights: &choice.weights * factors, ..choice }
    }
}
