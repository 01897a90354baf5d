//! A mixture of experts: a router, and gated MLPs of which it picks a few for each token.

use hlo::{Elem, Tensor, Type};

use super::{Activation, GatedMlp, Linear};
use crate::{Config, Error, Result, Scope};

/// The router `gate` and its `experts`.
///
/// Every expert runs on every token, and the router's weights are zero for those that it did not
/// choose. That keeps shapes static, and a token's result independent of its neighbours' choices.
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
    /// Reads the usual keys, with the count and the width under these.
    pub fn read(config: &Config, count_key: &str, width_key: &str) -> Result<Self> {
        let (count, chosen) = (config.size(count_key)?, config.size("num_experts_per_tok")?);
        if chosen > count {
            let (chosen_key, count_key) = (config.name("num_experts_per_tok"), config.name(count_key));
            return Err(Error::invalid(format!("{chosen_key} is {chosen}, but {count_key} is {count}")));
        }
        Ok(Self {
            count,
            chosen,
            width: config.size(width_key)?,
            activation: Activation::read(config, "hidden_act")?,
            renormalise: config.flag("norm_topk_prob")?,
        })
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let routing = s.tap("routing", self.route(&Linear::plain(self.count).apply(&s.at("gate"), x)));
        let weights = routing.unsqueeze(-1);
        s.at("experts").module(x, |x| {
            // An expert that was not chosen may overflow, and zero times infinity is not zero.
            let outputs = self.run_all(s, &x).keep_where(&weights.gt(0.0), 0.0);
            (outputs * &weights).sum(2).reshape(x.shape())
        })
    }

    /// From the router's logits to each expert's weight. Of two equal logits, the earlier ranks higher.
    fn route(&self, logits: &Tensor) -> Tensor {
        let (own, other) = (logits.unsqueeze(-1), logits.unsqueeze(-2));
        let index = logits.graph().iota(self.count);
        let ahead = other.gt(&own) | (other.equals(&own) & index.lt(index.unsqueeze(-1)));
        let one = logits.graph().full(Type::new(Elem::F32, []), 1.0);
        let rank = one.keep_where(&ahead, 0.0).sum(-1).reshape(logits.shape());
        let weights = logits.softmax(-1).keep_where(&rank.lt(self.chosen as f64), 0.0);
        if self.renormalise { &weights / weights.sum(-1) } else { weights }
    }

    /// `[batch, seq, experts, hidden]`. The weights may be a tensor for each expert, as transformers
    /// saves them; stacked and fused, as it holds them; or stacked under `switch_mlp`, as MLX has them.
    fn run_all(&self, s: &Scope, x: &Tensor) -> Tensor {
        let (count, width, hidden) = (self.count, self.width, x.size(-1));
        let stacked = |name: &str, [out, input]: [usize; 2]| {
            let whole = [format!("switch_mlp.{name}.weight"), format!("experts.{name}")];
            if let Some(whole) = whole.iter().find(|whole| s.stores(whole)) {
                return s.weight(whole, &[count, out, input]);
            }
            let parts: Vec<_> = (0..count).map(|expert| format!("experts.{expert}.{name}.weight")).collect();
            s.stacked_weight(&format!("experts.{name}"), &parts, &[out, input])
        };
        let widen = |name, out| stacked(name, [out, hidden]).contract("bth,eih->btei", x);
        let (gate, up) = if s.stores("experts.gate_up_proj") {
            let both = widen("gate_up_proj", 2 * width);
            (both.slice(-1, 0..width), both.slice(-1, width..2 * width))
        } else {
            (widen("gate_proj", width), widen("up_proj", width))
        };
        stacked("down_proj", [hidden, width]).contract("btei,ehi->bteh", &(self.activation.apply(&gate) * up))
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
            Self::Sparse(experts) => experts.apply(s, x),
        }
    }
}
