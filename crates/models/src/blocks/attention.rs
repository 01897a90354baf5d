//! Causal attention over a KV cache, as public steps: project, rotate, cache, attend.

use hlo::{Elem, Tensor, Type};

use super::{Linear, Norm, Rope, Span, softcap};
use crate::{Config, Error, Result, Scope, Sizes};

/// Grouped-query attention. Consecutive query heads share a key-value head.
#[derive(Clone, Copy, Debug)]
pub struct Attention {
    /// Query heads.
    pub heads: usize,
    /// Key-value heads.
    pub kv_heads: usize,
    /// The width of a head.
    pub head_dim: usize,
    /// What scores are multiplied by.
    pub scale: f64,
    /// The cap on scores, if any.
    pub softcap: Option<f64>,
    /// Whether the query, key and value projections have biases.
    pub qkv_bias: bool,
    /// Whether the output projection has one.
    pub out_bias: bool,
}

/// One call's queries, keys and values, each `[batch, seq, heads, head_dim]`.
pub struct Qkv {
    /// The queries.
    pub q: Tensor,
    /// The keys.
    pub k: Tensor,
    /// The values.
    pub v: Tensor,
}

/// A layer's cache with this call's tokens in it. Each part lies as its product reads it, or IREE would
/// transpose all of it at every step.
#[derive(Clone)]
pub struct KeyValues {
    /// `[batch, kv_heads, head_dim, context]`.
    keys: Tensor,
    /// `[batch, kv_heads, context, head_dim]`.
    values: Tensor,
}

impl Attention {
    /// The head counts of a config, with a scale of `1/√head_dim`, and no bias or cap.
    pub fn read(config: &Config) -> Result<Self> {
        let (hidden, heads) = (config.size("hidden_size")?, config.size("num_attention_heads")?);
        let kv_heads = config.optional_size("num_key_value_heads")?.unwrap_or(heads);
        Self::new(heads, kv_heads, config.optional_size("head_dim")?.unwrap_or(hidden / heads))
    }

    /// These heads, with a scale of `1/√head_dim`, and no bias or cap.
    pub fn new(heads: usize, kv_heads: usize, head_dim: usize) -> Result<Self> {
        if !heads.is_multiple_of(kv_heads) || head_dim == 0 {
            let cause = format!(
                "{heads} attention heads of width {head_dim} cannot share {kv_heads} key-value heads"
            );
            return Err(Error::invalid(cause));
        }
        let scale = 1.0 / (head_dim as f64).sqrt();
        Ok(Self { heads, kv_heads, head_dim, scale, softcap: None, qkv_bias: false, out_bias: false })
    }

    /// The same, with or without biases on all four projections.
    pub fn biased(self, bias: bool) -> Self {
        Self { qkv_bias: bias, out_bias: bias, ..self }
    }

    /// The usual composition of the steps below: `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor, rope: &Rope, span: Span) -> Tensor {
        self.finish(s, self.project(s, x).rotate(s, rope), span, x.size(-1))
    }

    /// `q_proj`, `k_proj` and `v_proj`, split into heads.
    pub fn project(&self, s: &Scope, x: &Tensor) -> Qkv {
        let q = self.project_heads(&s.at("q_proj"), x, self.heads);
        let k = self.project_heads(&s.at("k_proj"), x, self.kv_heads);
        Qkv { q, k, v: self.project_heads(&s.at("v_proj"), x, self.kv_heads) }
    }

    /// One projection, as `[batch, seq, heads, head_dim]`.
    pub fn project_heads(&self, s: &Scope, x: &Tensor, heads: usize) -> Tensor {
        let linear = Linear { out: heads * self.head_dim, bias: self.qkv_bias };
        linear.apply(s, x).unflatten(-1, &[heads, self.head_dim])
    }

    /// The width of one projection that gives the queries, the keys and the values side by side.
    pub fn fused_width(&self) -> usize {
        (self.heads + 2 * self.kv_heads) * self.head_dim
    }

    /// Splits the output of such a projection.
    pub fn split(&self, fused: &Tensor) -> Qkv {
        let (keys, values) = (self.heads, self.heads + self.kv_heads);
        let all = fused.unflatten(-1, &[values + self.kv_heads, self.head_dim]);
        Qkv { q: all.slice(2, 0..keys), k: all.slice(2, keys..values), v: all.slice(2, values..all.size(2)) }
    }

    /// Caches, attends, and applies `o_proj` to give `[batch, seq, hidden]`.
    pub fn finish(&self, s: &Scope, Qkv { q, k, v }: Qkv, span: Span, hidden: usize) -> Tensor {
        self.project_out(s, &self.attend(s, &q, &KeyValues::cache(s, &k, &v), span), hidden)
    }

    /// `o_proj` of what the heads attended to.
    pub fn project_out(&self, s: &Scope, context: &Tensor, hidden: usize) -> Tensor {
        Linear { out: hidden, bias: self.out_bias }.apply(&s.at("o_proj"), context)
    }

    /// Attends to a cache, giving `[batch, seq, heads · head_dim]`.
    pub fn attend(&self, s: &Scope, q: &Tensor, cache: &KeyValues, span: Span) -> Tensor {
        self.attend_where(s, q, cache, || span.mask(s))
    }

    /// The same under any `[batch, seq, context]` mask, which is made after the scores.
    pub(crate) fn attend_where(
        &self,
        s: &Scope,
        q: &Tensor,
        cache: &KeyValues,
        visible: impl FnOnce() -> Tensor,
    ) -> Tensor {
        let scores = self.scores(s, q, cache);
        self.weigh(s, Self::masked(s, &scores, visible()).softmax(-1), cache)
    }

    /// The first step of that: `[batch, kv_heads, seq, heads of each, context]`.
    pub fn scores(&self, s: &Scope, q: &Tensor, cache: &KeyValues) -> Tensor {
        let q = q.unflatten(2, &[self.kv_heads, self.heads / self.kv_heads]);
        let scores = s.matmul("bthgd,bhds->bhtgs", &q, &cache.keys) * self.scale;
        s.tap("scores", softcap(scores, self.softcap))
    }

    /// The second: such scores, at minus infinity where `[batch, seq, context]` is not `visible`.
    pub fn masked(s: &Scope, scores: &Tensor, visible: Tensor) -> Tensor {
        scores.keep_where(&s.tap("mask", visible).unsqueeze(1).unsqueeze(3), f64::NEG_INFINITY)
    }

    /// The last: the values, weighted by probabilities in the shape of the scores.
    pub fn weigh(&self, s: &Scope, probabilities: Tensor, cache: &KeyValues) -> Tensor {
        s.matmul("bhtgs,bhsd->bthgd", &s.tap("probabilities", probabilities), &cache.values).flatten_from(2)
    }
}

impl Qkv {
    /// Passes the queries and the keys through `step`, at the modules `q_<name>` and `k_<name>`.
    pub fn through(self, s: &Scope, name: &str, step: impl Fn(&Scope, &Tensor) -> Tensor) -> Self {
        let q = step(&s.at(format!("q_{name}")), &self.q);
        Self { q, k: step(&s.at(format!("k_{name}")), &self.k), v: self.v }
    }

    /// `q_norm` and `k_norm` over each head, with one weight that the heads share.
    pub fn norm_each_head(self, s: &Scope, norm: Norm) -> Self {
        self.through(s, "norm", |s, x| norm.apply(s, x))
    }

    /// `q_norm` and `k_norm` over all heads together.
    pub fn norm_across_heads(self, s: &Scope, norm: Norm) -> Self {
        self.through(s, "norm", |s, x| norm.apply(s, &x.flatten_from(2)).reshape(x.shape()))
    }

    /// Rotates the queries and keys to their positions.
    pub fn rotate(self, s: &Scope, rope: &Rope) -> Self {
        self.through(s, "rope", |s, x| rope.rotate(s, x))
    }
}

impl KeyValues {
    /// Writes `[batch, seq, kv_heads, head_dim]` keys and values into this layer's cache, at each
    /// row's own position. Padding is written too: a later token overwrites it before it is visible.
    pub fn cache(s: &Scope, k: &Tensor, v: &Tensor) -> Self {
        let start = s.tap("cache_start", s.start());
        let keys = cached(s, "keys", k, [0, 2, 3, 1], &start);
        Self { keys, values: cached(s, "values", v, [0, 2, 1, 3], &start) }
    }

    /// This cache, for a later layer that shares it. Hooks see each part as `[batch, context, kv_heads, head_dim]`.
    pub(crate) fn shared_with(&self, s: &Scope) -> Self {
        if s.trace.options.hooks.is_empty() {
            return self.clone();
        }
        Self {
            keys: s.tap("shared_keys", self.keys.transpose(&[0, 3, 1, 2])).transpose(&[0, 2, 3, 1]),
            values: s.tap("shared_values", self.values.transpose(&[0, 2, 1, 3])).transpose(&[0, 2, 1, 3]),
        }
    }
}

/// The state `name`, with `[batch, seq, heads, head_dim]` values written at each row's own position. It has
/// those axes in this `order`, and `context` in place of `seq`.
pub(crate) fn cached(s: &Scope, name: &str, new: &Tensor, order: [usize; 4], start: &Tensor) -> Tensor {
    let Sizes { batch, context, .. } = s.sizes();
    let index = |value: usize| s.graph().full(Type::new(Elem::I32, []), value as f64);
    let shape = order.map(|axis| if axis == 1 { context } else { new.shape()[axis] });
    let new = s.tap(&format!("new_{name}"), new.clone()).transpose(&order);
    // One update for each row: a `select` is three times slower, and a `scatter` does not compile.
    let cache = s.cache(name, &shape[1..], |old| {
        (0..batch).fold(old, |cache, row| {
            let at = [index(row), start.pick(0, row), index(0), index(0)];
            let at = order.map(|axis| at[axis].clone());
            cache.update_slice(&new.slice(0, row..row + 1), &at)
        })
    });
    s.tap(name, cache.on(new.carrier()))
}
