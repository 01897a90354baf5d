//! An expert that every token uses, as far as a gate of its own lets it.

use hlo::Tensor;

use super::{Activation, FeedForward, GatedMlp, Linear};
use crate::{Config, Result, Scope};

/// The modules `shared_expert` and `shared_expert_gate`.
#[derive(Clone, Copy, Debug)]
pub struct GatedSharedExpert(GatedMlp);

impl GatedSharedExpert {
    /// Reads `shared_expert_intermediate_size` and `hidden_act`.
    pub fn read(config: &Config) -> Result<Self> {
        let width = config.size("shared_expert_intermediate_size")?;
        Ok(Self(GatedMlp { width, activation: Activation::read(config, "hidden_act")?, bias: false }))
    }

    /// The output of `block` for `[batch, seq, hidden]`, plus this expert's if the block is a mixture.
    pub fn beside(&self, block: &FeedForward, s: &Scope, x: &Tensor) -> Tensor {
        let FeedForward::Sparse(mixture) = block else { return block.apply(s, x) };
        let shared = self.0.apply(&s.at("shared_expert"), x);
        let gate = Linear::plain(1).apply(&s.at("shared_expert_gate"), x).sigmoid();
        mixture.apply(s, x) + gate * shared
    }
}
