//! One layer of the model: its kind, and the names of its stages and taps.

use std::fmt;

/// The tap at which the layers begin.
pub(super) const FIRST_PLANES: &str = "model.layers.0:in";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layer {
    pub index: usize,
    pub kind: Kind,
}

/// Layers of one kind have the same operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kind {
    /// Whether it attends to every position, and not to a window.
    pub is_full: bool,
    /// Whether its MLP has `gelu_topk`, and not a plain GELU.
    pub is_sparse: bool,
    /// Whether it attends to an earlier layer's keys and values, and has none of its own.
    pub shares_kv: bool,
}

impl Layer {
    /// The name of one of its stages, such as `layer0_q_proj`.
    pub fn stage(self, name: &str) -> String {
        format!("layer{}_{name}", self.index)
    }

    /// The name of one of its modules or taps. `rest` begins with a dot or a colon.
    pub fn path(self, rest: &str) -> String {
        format!("model.layers.{}{rest}", self.index)
    }

    pub fn altup(self, rest: &str) -> String {
        self.path(".altup") + rest
    }

    pub fn attention(self, rest: &str) -> String {
        self.path(".self_attn") + rest
    }

    pub fn mlp(self, rest: &str) -> String {
        self.path(".mlp") + rest
    }

    /// The tap of the keys that it attends to, `[token, KV head, head_dim]`.
    pub fn keys(self) -> String {
        self.attention(if self.kind.shares_kv { ":shared_keys" } else { ".k_rope:rotated" })
    }

    /// That of the values.
    pub fn values(self) -> String {
        self.attention(if self.kind.shares_kv { ":shared_values" } else { ".v_norm:out" })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let attention = if self.is_full { "full" } else { "sliding" };
        let mlp = if self.is_sparse { "sparse" } else { "dense" };
        let kv = if self.shares_kv { "shared" } else { "its own" };
        write!(formatter, "{attention} attention, {kv} KV and a {mlp} MLP")
    }
}
