//! The routers that many families share. One that is a family's own is written from the steps of [`Choice`].

use hlo::Tensor;

use super::{Choice, Linear, is_among_top};
use crate::{Config, Error, Result, Scope};

/// How many experts there are, under `count_key`, and how many each token uses, under `chosen_key`.
pub fn read_counts(config: &Config, count_key: &str, chosen_key: &str) -> Result<(usize, usize)> {
    let (count, chosen) = (config.size(count_key)?, config.size(chosen_key)?);
    if chosen > count {
        let (chosen_key, count_key) = (config.name(chosen_key), config.name(count_key));
        return Err(Error::invalid(format!("{chosen_key} is {chosen}, but {count_key} is {count}")));
    }
    Ok((count, chosen))
}

/// A softmax over all experts, of which the highest are taken.
#[derive(Clone, Copy, Debug)]
pub struct SoftmaxRouter {
    /// How many experts there are.
    pub count: usize,
    /// How many each token uses.
    pub chosen: usize,
    /// Whether the chosen ones' weights are scaled to sum to one.
    pub renormalise: bool,
}

impl SoftmaxRouter {
    /// Reads the usual keys, with the number of experts under `count_key`.
    pub fn read(config: &Config, count_key: &str) -> Result<Self> {
        let (count, chosen) = read_counts(config, count_key, "num_experts_per_tok")?;
        Ok(Self { count, chosen, renormalise: config.flag("norm_topk_prob")? })
    }

    /// The choice of the router at `s` for `[batch, seq, hidden]`.
    pub fn choose(&self, s: &Scope, x: &Tensor) -> Choice {
        let logits = Linear::plain(self.count).apply(s, x);
        let choice = Choice::top(s, &logits, &logits.softmax(-1), self.chosen);
        if self.renormalise { choice.renormalised(0.0) } else { choice }
    }
}

/// A sigmoid for each expert. A stored bias counts in the choice and not in the weights, and only the
/// experts of the best groups can be chosen.
#[derive(Clone, Copy, Debug)]
pub struct SigmoidRouter {
    /// How many experts there are.
    pub count: usize,
    /// How many each token uses.
    pub chosen: usize,
    /// How many equal groups they form.
    pub groups: usize,
    /// How many of those a token may use.
    pub chosen_groups: usize,
    /// Whether the chosen ones' weights are scaled to sum to one.
    pub renormalise: bool,
    /// What the weights are then multiplied by.
    pub scale: f64,
}

impl SigmoidRouter {
    /// Reads the usual keys, with the number of experts under `count_key`.
    pub fn read(config: &Config, count_key: &str) -> Result<Self> {
        let (count, chosen) = read_counts(config, count_key, "num_experts_per_tok")?;
        let (groups, chosen_groups) = read_counts(config, "n_group", "topk_group")?;
        if !count.is_multiple_of(groups) || count / groups < 2 {
            let key = config.name("n_group");
            let cause = format!("{key} is {groups}, but {count} experts form no such groups of two or more");
            return Err(Error::invalid(cause));
        }
        // transformers would fill the choice up with experts that all tie at one masked score.
        if chosen > chosen_groups * (count / groups) {
            let (chosen_key, groups_key) = (config.name("num_experts_per_tok"), config.name("topk_group"));
            let cause =
                format!("{chosen_key} is {chosen}, but the groups of {groups_key} hold fewer experts");
            return Err(Error::invalid(cause));
        }
        let renormalise = config.flag("norm_topk_prob")?;
        let scale = config.positive("routed_scaling_factor")?;
        Ok(Self { count, chosen, groups, chosen_groups, renormalise, scale })
    }

    /// The choice of the router at `s` for `[batch, seq, hidden]`.
    pub fn choose(&self, s: &Scope, x: &Tensor) -> Choice {
        let scores = Linear::plain(self.count).apply(s, x).sigmoid();
        let bias = s.weight("e_score_correction_bias", &[self.count]).value();
        let ranks = self.in_best_groups(s, corrected(s, &scores, &bias));
        let choice = Choice::top(s, &ranks, &s.tap("weights", scores), self.chosen);
        let choice = if self.renormalise { choice.renormalised(1e-20) } else { choice };
        choice.scaled(s, self.scale)
    }

    /// A group counts as much as its best two experts together.
    fn in_best_groups(&self, s: &Scope, ranks: Tensor) -> Tensor {
        if self.chosen_groups == self.groups {
            return ranks;
        }
        let by_group = ranks.unflatten(-1, &[self.groups, self.count / self.groups]);
        let best_two = by_group.keep_where(&is_among_top(&by_group, 2), 0.0).sum_from(-1);
        let is_open = is_among_top(&best_two, self.chosen_groups).unsqueeze(-1);
        s.tap("in_best_groups", by_group.keep_where(&is_open, f64::NEG_INFINITY).flatten_from(2))
    }
}

/// The scores of the router at `s` plus its correction `bias`, which only the choice goes by.
pub fn corrected(s: &Scope, scores: &Tensor, bias: &Tensor) -> Tensor {
    s.tap("corrected", s.tap("uncorrected", scores.clone()) + bias)
}
