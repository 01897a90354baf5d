//! A twin's widths and counts: small and unequal, and related to each other as the original's are.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::heads::Heads;
use super::keys::{Keys, first_size, is_like_any, look_up, size};

/// The residual stream's width, in units.
const HIDDEN: usize = 3;
pub const HIDDEN_KEYS: [&str; 5] = ["hidden_size", "n_embd", "n_embed", "d_model", "emb_dim"];

/// Widths that may have to equal the residual stream's, or a multiple of it.
const RELATIVE: [&str; 14] = [
    "embedding_dim",
    "*embedding_size",
    "word_embed_proj_dim",
    "ple_embed_dim",
    "attention_hidden_size",
    "cross_attention_hidden_size",
    "block_dim",
    "conv_dim",
    "conv_dim_out",
    "lru_width",
    "d_inner",
    "mamba_d_ssm",
    "shape_embed_dim",
    "pronunciation_embed_dim",
];

/// Inner widths, in units. A list has one for each layer.
const INNER: &[(&str, usize)] = &[
    ("intermediate_size", 5),
    ("*shared*intermediate_size", 4),
    ("moe_intermediate_size", 2),
    ("expert_*_size", 2),
    ("*intermediate_size*", 6),
    ("*ffn_dim", 5),
    ("*_ff_dim", 5),
    ("ffn_hidden_size", 5),
    ("feed_forward_size", 5),
    ("n_inner", 5),
    ("dim_ff", 5),
    ("dff", 5),
    ("hidden_size_per_layer_input", 2),
    ("moe_latent_size", 1),
    ("router_hidden_size", 1),
    ("*q_lora_rank", 2),
    ("*_lora_rank", 1),
    ("laurel_rank", 1),
];

const EXPERTS: [&str; 4] = ["num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts"];
const EXPERT_GROUPS: [&str; 2] = ["n_group", "num_expert_group"];
const MOST_EXPERTS: usize = 7;
const MOST_EXPERT_GROUPS: usize = 3;
/// More than the two best, by which a group is ranked.
const EXPERTS_IN_A_GROUP: usize = 4;

const STATE_SPACE_HEADS: [&str; 3] = ["mamba_n_heads", "mamba_num_heads", "n_mamba_heads"];
const STATE_SPACE_HEAD_WIDTHS: [&str; 3] = ["mamba_d_head", "mamba_head_dim", "mamba_headdim"];
const MOST_STATE_SPACE_HEADS: usize = 4;

/// Counts and small widths, and the most that a twin has of each.
const MOST: &[(&str, usize)] = &[
    ("*experts_per_tok*", 3),
    ("top_k_experts", 3),
    ("moe_k", 3),
    ("moe_top*k", 3),
    ("zero_expert_num", 3),
    ("*_shared_experts", 2),
    ("n_group", MOST_EXPERT_GROUPS),
    ("num_expert_group", MOST_EXPERT_GROUPS),
    ("topk_group", 2),
    // State-space and delta-rule layers.
    ("*state_size", 24),
    ("mamba_d_state", 24),
    ("chunk_size", 40),
    ("mamba_chunk_size", 40),
    ("time_step_rank", 12),
    ("mamba_dt_rank", 12),
    ("mamba_*groups", 2),
    ("n_groups", 2),
    ("o_groups", 2),
    // With few heads, an indexer's scores tie at zero.
    ("index*_n_heads", 16),
    ("index_num_heads", 3),
    ("*_rank", 40),
    ("hc_lowrank", 40),
    ("split_ngram_parts", 2),
];

/// Objects that hold more of the text model's sizes.
const SECTIONS: [&str; 5] =
    ["*attn_config", "*attention_config", "ffn_config", "loop_config", "per_layer_config"];
const ROPE_SECTIONS: [&str; 2] = ["rope_scaling", "rope_parameters"];

/// A size in the original, and in the twin.
#[derive(Clone, Copy)]
pub struct Resized {
    pub old: usize,
    pub new: usize,
}

impl Resized {
    /// Another size that changes by the same factor.
    pub fn in_proportion(self, old: usize) -> usize {
        old.saturating_mul(self.new) / self.old
    }
}

/// How the sizes of one text model shrink.
pub struct Narrowing<'a> {
    text: &'a Keys,
    pub unit: usize,
    pub hidden: Resized,
    pub heads: Heads<'a>,
}

impl<'a> Narrowing<'a> {
    pub fn new(text: &'a Keys, unit: usize) -> Self {
        let hidden = Resized { old: first_size(text, &HIDDEN_KEYS).unwrap_or(1), new: HIDDEN * unit };
        Self { text, unit, hidden, heads: Heads::new(text, hidden, unit) }
    }

    /// `level`, which is the text model's keys or an object among them, with every size that is known made small.
    pub fn apply(&self, level: &Keys) -> Keys {
        let mut narrow = level.clone();
        for (key, value) in &mut narrow {
            let is_a_layers = key.parse::<usize>().is_ok();
            match value {
                Value::Object(rope) if ROPE_SECTIONS.contains(&key.as_str()) => self.fit_rope(rope),
                Value::Object(section) if is_a_layers || is_like_any(key, &SECTIONS) => {
                    *section = self.apply(section);
                }
                Value::Array(list) => self.resize_list(level, key, list),
                _ => {
                    if let Some(new) = self.resized(level, key, value) {
                        *value = json!(new);
                    }
                }
            }
        }
        narrow
    }

    /// Layers that differ in an inner width still do.
    fn resize_list(&self, level: &Keys, key: &str, list: &mut [Value]) {
        let step = if look_up(INNER, key).is_some() { self.unit } else { 0 };
        let distinct: BTreeSet<_> = list.iter().map(size).collect();
        for entry in list {
            if let Some(new) = self.resized(level, key, entry) {
                *entry = json!(new + step * distinct.range(..size(entry)).count());
            }
        }
    }

    /// None if the key is not known. A size of zero turns something off, and stays.
    fn resized(&self, level: &Keys, key: &str, value: &Value) -> Option<usize> {
        let old = size(value).filter(|&old| old > 0)?;
        if HIDDEN_KEYS.contains(&key) {
            return Some(self.hidden.new);
        }
        if is_like_any(key, &RELATIVE) || self.is_expanded(key, old) {
            return Some(self.relative(old));
        }
        if EXPERTS.contains(&key) {
            return Some(self.experts(old));
        }
        look_up(INNER, key)
            .map(|units| units * self.unit)
            .or_else(|| look_up(MOST, key).map(|most| old.min(most)))
            .or_else(|| self.recurrent(key, old))
            .or_else(|| self.heads.resized(level, key, old))
    }

    /// A multiple of the residual stream's width is the same multiple. Any other width is narrower or wider, as it was.
    fn relative(&self, old: usize) -> usize {
        if old.is_multiple_of(self.hidden.old) {
            self.hidden.in_proportion(old)
        } else if old < self.hidden.old {
            self.hidden.new - self.unit
        } else {
            self.hidden.new + self.unit
        }
    }

    /// In a model with no heads at all, `intermediate_size` is the width of its state-space layer.
    fn is_expanded(&self, key: &str, old: usize) -> bool {
        let expanded =
            first_size(self.text, &["expand"]).map(|expand| expand.saturating_mul(self.hidden.old));
        key == "intermediate_size" && expanded == Some(old) && !self.text.contains_key("num_attention_heads")
    }

    fn experts(&self, old: usize) -> usize {
        match first_size(self.text, &EXPERT_GROUPS) {
            Some(groups @ 2..) => groups.min(MOST_EXPERT_GROUPS) * (old / groups).min(EXPERTS_IN_A_GROUP),
            _ => old.min(MOST_EXPERTS),
        }
    }

    /// The heads of state-space and delta-rule layers, in a model that has attention too.
    fn recurrent(&self, key: &str, old: usize) -> Option<usize> {
        let get = |names: &[&str]| first_size(self.text, names);
        let times = |name| (old / get(&[name]).unwrap_or(old)).clamp(1, 3);
        match key {
            "linear_num_key_heads" => Some(2),
            "linear_num_value_heads" => Some(2 * times("linear_num_key_heads")),
            "linear_key_head_dim" => Some(self.unit / 2),
            "linear_value_head_dim" => Some(self.unit / 2 * times("linear_key_head_dim")),
            _ if STATE_SPACE_HEADS.contains(&key) => Some(old.min(MOST_STATE_SPACE_HEADS)),
            _ if STATE_SPACE_HEAD_WIDTHS.contains(&key) => {
                let heads = get(&STATE_SPACE_HEADS)?;
                Some(self.relative(heads.saturating_mul(old)) / heads.min(MOST_STATE_SPACE_HEADS))
            }
            _ => None,
        }
    }

    /// Some of RoPE's parameters have an entry for each pair of rotated channels, or share the pairs out.
    fn fit_rope(&self, rope: &mut Keys) {
        let rotated = self.heads.rotated();
        for (key, value) in rope {
            match (key.as_str(), value) {
                (_, Value::Object(of_a_layer_type)) => self.fit_rope(of_a_layer_type),
                ("short_factor" | "long_factor", Value::Array(factors)) if !factors.is_empty() => {
                    let pairs = rotated.in_proportion(factors.len());
                    *factors = (0..pairs).map(|pair| factors[pair * factors.len() / pairs].clone()).collect();
                }
                ("mrope_section", Value::Array(sections)) => share_out(sections, rotated),
                _ => {}
            }
        }
    }
}

/// Resizes each section so that the sum changes in proportion. Earlier ones are rounded up.
fn share_out(sections: &mut [Value], by: Resized) {
    let mut old_end: usize = 0;
    let mut new_end = 0;
    for section in sections {
        old_end = old_end.saturating_add(size(section).unwrap_or(0));
        let new_start = new_end;
        new_end = old_end.saturating_mul(by.new).div_ceil(by.old);
        *section = json!(new_end - new_start);
    }
}
