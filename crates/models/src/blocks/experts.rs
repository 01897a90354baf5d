//! A mixture of experts: gated MLPs, of which a router picks a few for each token.

use hlo::Tensor;

use super::{Activation, Choice, GatedMlp, SoftmaxRouter};
use crate::{Config, Result, Scope, Weight};

/// The module `experts`. Only those that a token chose run on it.
#[derive(Clone, Copy, Debug)]
pub struct ExpertMlps {
    /// How many there are.
    pub count: usize,
    /// The inner width of each.
    pub width: usize,
    /// Applied to each one's gate.
    pub activation: Activation,
}

impl ExpertMlps {
    /// Reads the count and the width under these keys, and `hidden_act`.
    pub fn read(config: &Config, count_key: &str, width_key: &str) -> Result<Self> {
        let activation = Activation::read(config, "hidden_act")?;
        Ok(Self { count: config.size(count_key)?, width: config.size(width_key)?, activation })
    }

    /// `[batch, seq, hidden]` to the same. `s` is the module that holds `experts`.
    pub fn apply(&self, s: &Scope, x: &Tensor, choice: &Choice) -> Tensor {
        s.at("experts").module(x, |x| {
            let [gate, up] = self.widen(s, &x, choice);
            choice.mix(&self.narrow(s, &(self.activation.apply(&gate) * up), choice, x.size(-1)))
        })
    }

    /// The chosen experts' `gate_proj` and `up_proj` of `x`, whether or not they are stored fused.
    pub fn widen(&self, s: &Scope, x: &Tensor, choice: &Choice) -> [Tensor; 2] {
        let project = |name, out| choice.project(&expert_stack(s, name, self.count, [out, x.size(-1)]), x);
        if s.stores("experts.gate_up_proj") {
            return project("gate_up_proj", 2 * self.width).split([self.width; 2]);
        }
        [project("gate_proj", self.width), project("up_proj", self.width)]
    }

    /// The chosen experts' `down_proj` of `[batch, seq, chosen, width]`.
    pub fn narrow(&self, s: &Scope, inner: &Tensor, choice: &Choice, hidden: usize) -> Tensor {
        choice.project(&expert_stack(s, "down_proj", self.count, [hidden, self.width]), inner)
    }
}

/// The matrix `name` of every expert under `s`, as `[count, ...shape]`. It may be a tensor for each expert,
/// as transformers saves them; one stack, as it holds them; or one under `switch_mlp`, as MLX has them.
pub fn expert_stack(s: &Scope, name: &str, count: usize, shape: [usize; 2]) -> Weight {
    let stacks = [format!("switch_mlp.{name}.weight"), format!("experts.{name}")];
    if let Some(stack) = stacks.iter().find(|stack| s.stores(stack)) {
        return s.weight(stack, &[count, shape[0], shape[1]]);
    }
    let parts: Vec<_> = (0..count).map(|expert| format!("experts.{expert}.{name}.weight")).collect();
    s.stacked_weight(&format!("experts.{name}"), &parts, &shape)
}

/// The usual mixture: a softmax router called `gate`, and its `experts`.
#[derive(Clone, Copy, Debug)]
pub struct Experts {
    /// How many there are.
    pub count: usize,
    /// How many each token uses.
    pub chosen: usize,
    /// The inner width of each.
    pub width: usize,
    /// Applied to each one's gate.
    pub activation: Activation,
    /// Whether the chosen ones' weights are scaled to sum to one.
    pub renormalise: bool,
}

impl Experts {
    /// Reads the usual keys, with the experts' count and width under these.
    pub fn read(config: &Config, count_key: &str, width_key: &str) -> Result<Self> {
        let SoftmaxRouter { count, chosen, renormalise } = SoftmaxRouter::read(config, count_key)?;
        let ExpertMlps { width, activation, .. } = ExpertMlps::read(config, count_key, width_key)?;
        Ok(Self { count, chosen, width, activation, renormalise })
    }

    /// What chooses, and what it chooses from.
    pub(crate) fn parts(&self) -> (SoftmaxRouter, ExpertMlps) {
        let Self { count, chosen, width, activation, renormalise } = *self;
        (SoftmaxRouter { count, chosen, renormalise }, ExpertMlps { count, width, activation })
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let (router, mlps) = self.parts();
        mlps.apply(s, x, &router.choose(&s.at("gate"), x))
    }
}

/// A layer's feed-forward block, in a model that has experts in only some layers.
#[derive(Clone, Copy, Debug)]
pub enum FeedForward {
    /// One MLP.
    Dense(GatedMlp),
    /// A mixture.
    Sparse(Experts),
}

impl FeedForward {
    /// Each layer's block: experts in every `decoder_sparse_step`th, but for the `mlp_only_layers`.
    pub fn read_layers(config: &Config, layers: usize) -> Result<Vec<Self>> {
        let dense: Vec<usize> = config.optional("mlp_only_layers")?.unwrap_or_default();
        let (count, step) = (config.get::<usize>("num_experts")?, config.size("decoder_sparse_step")?);
        let block = |layer: usize| {
            if count > 0 && (layer + 1).is_multiple_of(step) && !dense.contains(&layer) {
                Experts::read(config, "num_experts", "moe_intermediate_size").map(Self::Sparse)
            } else {
                GatedMlp::read(config, "hidden_act").map(Self::Dense)
            }
        };
        (0..layers).map(block).collect()
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        match self {
            Self::Dense(mlp) => mlp.apply(s, x),
            Self::Sparse(mixture) => mixture.apply(s, x),
        }
    }
}
