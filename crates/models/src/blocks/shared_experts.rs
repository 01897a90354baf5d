//! A mixture with a sigmoid router and experts that every token uses, after some dense layers.

use hlo::Tensor;
use serde::Deserialize;

use super::{ExpertMlps, GatedMlp, SigmoidRouter};
use crate::{Config, Result, Scope};

/// A sigmoid router called `gate`, its `experts`, and `shared_experts`, which are stored as one wide MLP.
#[derive(Clone, Copy, Debug)]
pub struct SigmoidMixture {
    router: SigmoidRouter,
    experts: ExpertMlps,
    shared: GatedMlp,
}

impl SigmoidMixture {
    /// Reads the usual keys.
    pub fn read(config: &Config) -> Result<Self> {
        // transformers overlooks these keys, but the models' own code and other engines go by them.
        config.refuse_unless("scoring_func", "sigmoid")?;
        config.refuse_unless("topk_method", "noaux_tc")?;
        config.refuse_unless("moe_layer_freq", 1)?;
        let config = &config.clone().aliased("n_routed_experts", "num_local_experts");
        let experts = ExpertMlps::read(config, "n_routed_experts", "moe_intermediate_size")?;
        let width = experts.width * config.size("n_shared_experts")?;
        Ok(Self {
            router: SigmoidRouter::read(config, "n_routed_experts")?,
            experts,
            shared: GatedMlp { width, activation: experts.activation, bias: false },
        })
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let routed = self.experts.apply(s, x, &self.router.choose(&s.at("gate"), x));
        routed + self.shared.apply(&s.at("shared_experts"), x)
    }
}

/// A layer's feed-forward block, in a model that has such a mixture in only some layers.
#[derive(Clone, Copy, Debug)]
pub enum SigmoidFeedForward {
    /// One MLP.
    Dense(GatedMlp),
    /// A mixture.
    Sparse(SigmoidMixture),
}

/// An entry of `mlp_layer_types`.
#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum MlpType {
    Dense,
    Sparse,
}

impl SigmoidFeedForward {
    /// Each layer's block, where the first `dense` layers have no experts.
    pub fn read_layers(config: &Config, layers: usize, dense: usize) -> Result<Vec<Self>> {
        (0..layers).map(|layer| Self::read(config, layer < dense)).collect()
    }

    /// The same, unless `mlp_layer_types` says which layers have them.
    pub fn read_listed(config: &Config, layers: usize, dense: usize) -> Result<Vec<Self>> {
        match config.per_layer::<MlpType>("mlp_layer_types", layers)? {
            Some(types) => types.iter().map(|kind| Self::read(config, *kind == MlpType::Dense)).collect(),
            None => Self::read_layers(config, layers, dense),
        }
    }

    fn read(config: &Config, is_dense: bool) -> Result<Self> {
        if is_dense {
            return GatedMlp::read(config, "hidden_act").map(Self::Dense);
        }
        SigmoidMixture::read(config).map(Self::Sparse)
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        match self {
            Self::Dense(mlp) => mlp.apply(s, x),
            Self::Sparse(mixture) => mixture.apply(s, x),
        }
    }
}
