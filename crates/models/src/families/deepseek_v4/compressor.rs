//! Pools each block of tokens into one entry that attention can see, and chooses among those entries.

use hlo::{Elem, Tensor, Type};

use super::rope::TailRope;
use crate::blocks::{Linear, Norm, cached, is_among_top};
use crate::{Config, Error, Limit, Result, Scope};

/// The module `compressor`.
#[derive(Clone)]
pub struct Compressor {
    /// The tokens in a block.
    rate: usize,
    norm: Norm,
    rope: TailRope,
    /// With one, an entry pools the block before its own too. Without, a query sees every entry.
    indexer: Option<Indexer>,
}

#[derive(Clone, Copy)]
struct Indexer {
    heads: usize,
    head_dim: usize,
    /// The most entries that a query attends to.
    limit: usize,
}

impl Compressor {
    pub fn new(c: &Config, rate: usize, rope: TailRope) -> Result<Self> {
        Ok(Self { rate, norm: Norm::RmsUnscaled(c.positive("rms_norm_eps")?), rope, indexer: None })
    }

    pub fn indexed(self, c: &Config) -> Result<Self> {
        let head_dim = c.size("index_head_dim")?;
        if head_dim < self.rope.width {
            let (key, rotated) = (c.name("index_head_dim"), self.rope.width);
            return Err(Error::invalid(format!("{key} is {head_dim}, but RoPE turns {rotated} channels")));
        }
        let indexer = Indexer { heads: c.size("index_n_heads")?, head_dim, limit: c.size("index_topk")? };
        Ok(Self { indexer: Some(indexer), ..self })
    }

    /// The entries, `[batch, blocks, width]`, and whether each query sees each, `[batch, seq, blocks]`.
    pub fn apply(&self, s: &Scope, x: &Tensor, query_source: &Tensor, width: usize) -> (Tensor, Tensor) {
        let entries = self.entries(s, x, width);
        let last_positions = (s.graph().iota(entries.size(1)) + 1.0) * self.rate as f64 - 1.0;
        let is_complete = s.positions().unsqueeze(-1).ge(last_positions);
        let Some(indexer) = self.indexer else { return (entries, is_complete) };

        let length = (indexer.limit + 1) * self.rate - 1;
        s.limit(Limit { step: self.rate, ..Limit::of_attention("index-topk", "index_topk", length) });
        let s = s.at("indexer");
        let relevance = self.relevance(&s, indexer, x, query_source);
        let relevance = s.tap("relevance", relevance.keep_where(&is_complete, f64::NEG_INFINITY));
        (entries, s.tap("chosen_keys", is_among_top(&relevance, indexer.limit) & is_complete))
    }

    /// `[batch, seq, blocks]`: a weighted sum over the indexer's heads of `ReLU(q·k)`.
    fn relevance(&self, s: &Scope, indexer: Indexer, x: &Tensor, query_source: &Tensor) -> Tensor {
        let Indexer { heads, head_dim, .. } = indexer;
        let keys = self.entries(s, x, head_dim);
        let queries = Linear::plain(heads * head_dim).apply(&s.at("q_b_proj"), query_source);
        let queries = self.rope.rotate(&s.at("query"), &queries.unflatten(-1, &[heads, head_dim]));
        let products = s.matmul("bthd,bsd->bths", &queries, &keys).maximum(0.0) / (head_dim as f64).sqrt();
        let weights = Linear::plain(heads).apply(&s.at("scorer.weights_proj"), x) / (heads as f64).sqrt();
        (products * weights.unsqueeze(-1)).sum(2).pick(2, 0)
    }

    /// Every block's entry is pooled afresh from a cache of its tokens. So padding needs no care: no query
    /// sees a block before its last token has been written.
    fn entries(&self, s: &Scope, x: &Tensor, width: usize) -> Tensor {
        let halves = if self.indexer.is_some() { 2 } else { 1 };
        let values = self.in_blocks(s, "kv_proj", x, halves * width);
        let bias = s.weight("position_bias", &[self.rate, halves * width]).value();
        let gates = self.in_blocks(s, "gate_proj", x, halves * width) + bias;
        let (values, gates) = match self.indexer {
            Some(_) => (overlapping(&values, 0.0), overlapping(&gates, f64::NEG_INFINITY)),
            None => (values, gates),
        };
        let pooled = (values * gates.softmax(2)).sum(2);
        let normed = self.norm.apply(&s.at("pooled"), &pooled) * s.weight("kv_norm.weight", &[width]).value();
        let starts = (s.graph().iota(normed.size(1)) * self.rate as f64).broadcast_to(&normed.shape()[..2]);
        self.rope.rotate_to(&s.at("entries"), &normed, starts).pick(2, 0)
    }

    /// A projection of every token so far, as `[batch, blocks, rate, width]`.
    fn in_blocks(&self, s: &Scope, projection: &str, x: &Tensor, width: usize) -> Tensor {
        let new = Linear::plain(width).apply(&s.at(projection), x).unsqueeze(2);
        let all = cached(s, &format!("{projection}_cache"), &new, [0, 1, 2, 3], &s.start()).pick(2, 0);
        let blocks = all.size(1).div_ceil(self.rate);
        let whole_blocks = match blocks * self.rate - all.size(1) {
            0 => all,
            missing => Tensor::concat(&[all.clone(), filler(&all, missing, 0.0)], 1),
        };
        whole_blocks.unflatten(1, &[blocks, self.rate])
    }
}

/// For each block, the first half of the channels of the block before it, and then the second half of its own.
fn overlapping(blocks: &Tensor, before_the_first: f64) -> Tensor {
    let [for_the_next, own] = blocks.split([blocks.size(-1) / 2; 2]);
    let shifted = Tensor::concat(&[filler(&own, 1, before_the_first), for_the_next], 1);
    Tensor::concat(&[shifted.slice(1, 0..own.size(1)), own], 2)
}

/// `value`, in a shape that adds `length` to the second axis of `like`.
fn filler(like: &Tensor, length: usize, value: f64) -> Tensor {
    let mut shape = like.shape().to_vec();
    shape[1] = length;
    like.graph().full(Type::new(Elem::F32, shape), value).on(like.carrier())
}
