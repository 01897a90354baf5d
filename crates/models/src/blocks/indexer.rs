//! The indexer of sparse attention (DeepSeek-AI, 2025): a small attention that picks the keys of the large one.

use hlo::Tensor;
use serde::Deserialize;

use super::attention::cached;
use super::{Linear, Norm, Rope, Span, is_among_top};
use crate::{Config, Error, Limit, Result, Scope};

/// The norm on the indexer's key. No key of a config changes its epsilon.
const KEY_NORM: Norm = Norm::Layer(1e-6);

/// The module `indexer`. Its heads share one key for each token, which it keeps in a cache of its own.
#[derive(Clone, Debug)]
pub struct Indexer {
    heads: usize,
    head_dim: usize,
    /// The most keys that a query attends to.
    limit: usize,
    /// Over the first `qk_rope_head_dim` channels of a head.
    rope: Rope,
}

/// The one entry of `layer_types` that a model with an indexer can have.
#[derive(Deserialize)]
enum LayerType {
    #[serde(rename = "indexed_attention", alias = "deepseek_sparse_attention")]
    Indexed,
}

impl Indexer {
    /// Reads the usual keys. Its RoPE pairs a head's halves.
    pub fn read(config: &Config, layers: usize) -> Result<Self> {
        config.per_layer::<LayerType>("layer_types", layers)?;
        let head_dim = config.size("index_head_dim")?;
        let rotated = config.size("qk_rope_head_dim")?;
        if rotated > head_dim {
            let (key, rotated_key) = (config.name("index_head_dim"), config.name("qk_rope_head_dim"));
            return Err(Error::invalid(format!("{key} is {head_dim}, but {rotated_key} is {rotated}")));
        }
        Ok(Self {
            heads: config.size("index_n_heads")?,
            head_dim,
            limit: config.size("index_topk")?,
            rope: Rope::read(config, rotated)?,
        })
    }

    /// The same, with a RoPE that pairs each even channel with the next.
    pub fn pairing_neighbours(self) -> Self {
        Self { rope: self.rope.pairing_neighbours(), ..self }
    }

    /// `[batch, seq, context]`: whether each query attends to each position of the cache. Of two keys
    /// that are equally relevant, the earlier is taken.
    pub fn choose(&self, s: &Scope, x: &Tensor, query_source: &Tensor) -> Tensor {
        s.limit(Limit::of_attention("index-topk", "index_topk", self.limit));
        let is_past = Span::Full.mask(s);
        let relevance = self.relevance(s, x, query_source).keep_where(&is_past, f64::NEG_INFINITY);
        s.tap("chosen_keys", is_among_top(&s.tap("relevance", relevance), self.limit) & is_past)
    }

    /// `[batch, seq, context]`: a weighted sum over the heads of `ReLU(q·k)`.
    fn relevance(&self, s: &Scope, x: &Tensor, query_source: &Tensor) -> Tensor {
        let queries = Linear::plain(self.heads * self.head_dim).apply(&s.at("wq_b"), query_source);
        let queries = self.rope.rotate(&s.at("query"), &queries.unflatten(-1, &[self.heads, self.head_dim]));

        let key = KEY_NORM.apply(&s.at("k_norm"), &Linear::plain(self.head_dim).apply(&s.at("wk"), x));
        let key = self.rope.rotate(&s.at("key"), &key.unsqueeze(2));
        let keys = cached(s, "index_keys", &key, [0, 2, 3, 1], &s.start()).pick(1, 0);

        let products = s.matmul("bthd,bds->bths", &queries, &keys) * (1.0 / (self.head_dim as f64).sqrt());
        let weights = Linear::plain(self.heads).apply(&s.at("weights_proj"), x);
        let weights = weights * (1.0 / (self.heads as f64).sqrt());
        s.matmul("bth,bths->bts", &weights, &products.maximum(0.0))
    }
}
