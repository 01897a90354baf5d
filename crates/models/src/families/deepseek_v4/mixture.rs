//! Experts with a clamped gate, one of which every token uses.

use hlo::Tensor;
use serde::Deserialize;

use crate::blocks::{Choice, Decoder, ExpertMlps, Linear, corrected, read_counts};
use crate::{Config, Result, Scope};

const USUAL_TABLE_LAYERS: usize = 3;

#[derive(Clone, Copy)]
pub struct Mixture {
    chooser: Chooser,
    scoring: Scoring,
    chosen: usize,
    scale: f64,
    experts: ExpertMlps,
    limit: f64,
    shared_bias: bool,
    vocab: usize,
}

/// An entry of `mlp_layer_types`. The router's scores weigh the experts either way.
#[derive(Clone, Copy, Deserialize)]
enum Chooser {
    /// A table with each token's experts.
    #[serde(rename = "hash_moe")]
    Table,
    /// The best scores, after a correction.
    #[serde(rename = "moe")]
    Scores,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Scoring {
    SqrtSoftplus,
    Sigmoid,
}

impl Mixture {
    pub fn read_layers(c: &Config, decoder: &Decoder) -> Result<Vec<Self>> {
        // transformers overlooks these keys, but other engines go by them.
        c.refuse_unless("norm_topk_prob", true)?;
        c.refuse_unless("n_shared_experts", 1)?;
        c.refuse_unless("topk_method", "noaux_tc")?;
        let c = &c.clone().aliased("n_routed_experts", "num_local_experts");
        let c = &c.clone().aliased("moe_intermediate_size", "intermediate_size");
        let mixture = Self {
            chooser: Chooser::Scores,
            scoring: c.get("scoring_func")?,
            chosen: read_counts(c, "n_routed_experts", "num_experts_per_tok")?.1,
            scale: c.positive("routed_scaling_factor")?,
            experts: ExpertMlps::read(c, "n_routed_experts", "moe_intermediate_size")?,
            limit: c.positive("swiglu_limit")?,
            shared_bias: c.flag("mlp_bias")?,
            vocab: decoder.vocab,
        };
        let tables = c.optional("num_hash_layers")?.unwrap_or(USUAL_TABLE_LAYERS);
        let usual =
            (0..decoder.layers).map(|layer| if layer < tables { Chooser::Table } else { Chooser::Scores });
        let choosers =
            c.leading_layers("mlp_layer_types", decoder.layers)?.unwrap_or_else(|| usual.collect());
        Ok(choosers.into_iter().map(|chooser| Self { chooser, ..mixture }).collect())
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let choice = self.choose(&s.at("gate"), x);
        let routed = s.at("experts").module(x, |x| {
            let inner = self.gated(self.experts.widen(s, &x, &choice));
            choice.mix(&self.experts.narrow(s, &inner, &choice, x.size(-1)))
        });
        let shared = s.at("shared_experts");
        let linear =
            |name, out, x: &Tensor| Linear { out, bias: self.shared_bias }.apply(&shared.at(name), x);
        let inner = self.gated(["gate_proj", "up_proj"].map(|name| linear(name, self.experts.width, x)));
        routed + linear("down_proj", x.size(-1), &inner)
    }

    fn choose(&self, s: &Scope, x: &Tensor) -> Choice {
        let count = self.experts.count;
        let logits = Linear::plain(count).apply(s, x);
        let scores = match self.scoring {
            Scoring::SqrtSoftplus => logits.softplus().sqrt(),
            Scoring::Sigmoid => logits.sigmoid(),
        };
        let choice = match self.chooser {
            Chooser::Table => {
                Choice::given(s.weight("tid2eid", &[self.vocab, self.chosen]).indices(&s.tokens()), &scores)
            }
            Chooser::Scores => {
                let ranks = corrected(s, &scores, &s.weight("e_score_correction_bias", &[count]).value());
                Choice::top(s, &ranks, &s.tap("weights", scores), self.chosen)
            }
        };
        choice.renormalised(1e-20).scaled(s, self.scale)
    }

    fn gated(&self, [gate, up]: [Tensor; 2]) -> Tensor {
        self.experts.activation.apply(&gate.minimum(self.limit)) * up.clamp(-self.limit, self.limit)
    }
}
