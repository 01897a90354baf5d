//! A twin's heads. They stay ungrouped, grouped or all in one group, and fill the residual stream only if they did.

use serde_json::Value;

use super::keys::{Keys, first_size, is_like_any, look_up};
use super::width::Resized;

pub const HEADS: usize = 6;
/// The heads of a model with groups of at least `LARGE_GROUP`. Some of its layers may halve those groups.
const MANY_HEADS: usize = 12;
const LARGE_GROUP: usize = 16;
const USUAL_GROUPS: usize = 2;
/// The groups in layers that have another number of them than most.
const OTHER_GROUPS: usize = 3;

pub const COUNTS: [&str; 9] = [
    "num_attention_heads",
    "n_head",
    "n_heads",
    "num_heads",
    "attention_heads",
    "decoder_attention_heads",
    "*_attention_heads",
    "num_attention_heads_per_layer",
    "linear_num_heads",
];
pub const GROUPS: [&str; 4] = ["*_key_value_heads", "num_kv_heads", "kv_n_heads", "num_query_groups"];
const WIDTHS: [&str; 6] =
    ["head_dim", "attention_head_dim", "attention_head_size", "kv_channels", "d_head", "dim_head"];
const ROTATED_SHARES: [&str; 2] = ["partial_rotary_factor", "rotary_pct"];
/// The parts of a head of latent attention, in quarters of a unit.
const UNROTATED: (&str, usize) = ("qk_nope_head_dim", 2);
const ROTATED: (&str, usize) = ("qk_rope_head_dim", 1);

/// How the attention heads of one config shrink.
pub struct Heads<'a> {
    text: &'a Keys,
    unit: usize,
    count: Resized,
    width: Resized,
}

impl<'a> Heads<'a> {
    pub fn new(text: &'a Keys, hidden: Resized, unit: usize) -> Self {
        let heads = first_size(text, &COUNTS).unwrap_or(1);
        let groups = first_size(text, &["num_key_value_heads"]).unwrap_or(heads);
        let has_large_groups = groups > 1 && heads / groups >= LARGE_GROUP;
        let count = Resized { old: heads, new: if has_large_groups { MANY_HEADS } else { HEADS } };
        // In a model with no attention, the heads are those of a wider state-space layer.
        let expand = first_size(text, &["expand"]).filter(|_| !text.contains_key(COUNTS[0])).unwrap_or(1);
        let filling = hidden.old.saturating_mul(expand) / count.old;
        let stated = first_size(text, &WIDTHS).filter(|_| !text.contains_key(UNROTATED.0));
        let old = stated.unwrap_or(filling).max(1);
        let new = hidden.new * expand / count.new * if old == filling { 1 } else { 2 };
        Self { text, unit, count, width: Resized { old, new } }
    }

    /// The new value of a key of `level`, if it counts or measures attention heads.
    pub fn resized(&self, level: &Keys, key: &str, old: usize) -> Option<usize> {
        if is_like_any(key, &COUNTS) {
            return Some(self.heads(old));
        }
        if is_like_any(key, &GROUPS) {
            return Some(self.groups(level, key, old));
        }
        if let Some(width) = self.latent_width(level, key, old) {
            return Some(width);
        }
        if is_like_any(key, &["*rotary_dim", "*qk_rope_head_dim"]) {
            return Some(self.width.in_proportion(old).next_multiple_of(2));
        }
        let is_width = is_like_any(key, &WIDTHS) || is_like_any(key, &["*_head_dim", "sparse_index_dim"]);
        is_width.then(|| match old.cmp(&self.width.old) {
            std::cmp::Ordering::Less => self.width.new * 3 / 4,
            std::cmp::Ordering::Equal => self.width.new,
            std::cmp::Ordering::Greater => self.width.new * 3 / 2,
        })
    }

    /// Layers that have another number of heads than most still do.
    fn heads(&self, old: usize) -> usize {
        if old == self.count.old { self.count.new } else { 2 * self.count.new }
    }

    fn groups(&self, level: &Keys, key: &str, old: usize) -> usize {
        let own_heads = self.beside(level, key, COUNTS[0]).unwrap_or(self.count.old);
        let usual_groups = first_size(self.text, &["num_key_value_heads"]).unwrap_or(old);
        if old == own_heads {
            self.heads(own_heads)
        } else if old == usual_groups {
            old.min(USUAL_GROUPS)
        } else if old / 2 == usual_groups && self.heads(own_heads).is_multiple_of(2 * USUAL_GROUPS) {
            old.min(2 * USUAL_GROUPS)
        } else if old == 1 {
            1
        } else {
            OTHER_GROUPS
        }
    }

    /// A width of latent attention. One that equalled a part of the head, or all of it, still does.
    fn latent_width(&self, level: &Keys, key: &str, old: usize) -> Option<usize> {
        let part = |(name, quarters): (&str, usize)| {
            Some(Resized { old: self.beside(level, key, name)?, new: quarters * self.unit / 4 })
        };
        let (unrotated, rotated) = (part(UNROTATED)?, part(ROTATED)?);
        let whole =
            Resized { old: unrotated.old.saturating_add(rotated.old), new: unrotated.new + rotated.new };
        let like = |parts: [Resized; 2]| parts.into_iter().find(|part| part.old == old).map(|part| part.new);
        let widths = [
            ("*qk_nope_head_dim", Some(unrotated.new)),
            ("*qk_rope_head_dim", Some(rotated.new)),
            ("*qk_head_dim", Some(whole.new)),
            ("*v_head_dim", like([unrotated, whole]).or(Some(self.unit))),
            ("head_dim", like([rotated, whole]).filter(|_| level.contains_key(UNROTATED.0))),
        ];
        look_up(&widths, key).flatten()
    }

    /// The size called `name` in the layers that `key` is about. A prefix says that those have a window.
    fn beside(&self, level: &Keys, key: &str, name: &str) -> Option<usize> {
        let prefixed = key.starts_with("swa_").then(|| first_size(level, &[&format!("swa_{name}")]));
        prefixed.flatten().or(first_size(level, &[name])).or(first_size(self.text, &[name]))
    }

    /// The width of what RoPE rotates, or of the head that it rotates a share of.
    pub fn rotated(&self) -> Resized {
        match first_size(self.text, &[ROTATED.0]).filter(|_| self.text.contains_key(UNROTATED.0)) {
            Some(old) => Resized { old, new: ROTATED.1 * self.unit / 4 },
            None => self.width,
        }
    }

    /// Whether each RoPE over a share of a head has whole pairs of channels to rotate.
    pub fn rotate_whole_pairs(&self) -> bool {
        let width = self.rotated().new as f64;
        let channels = rotated_shares(self.text).into_iter().map(|share| (width * share) as usize);
        channels.into_iter().all(|channels| channels.is_multiple_of(2))
    }
}

fn rotated_shares(keys: &Keys) -> Vec<f64> {
    let mut shares = Vec::new();
    for (key, value) in keys {
        match value {
            Value::Object(section) => shares.extend(rotated_shares(section)),
            _ if ROTATED_SHARES.contains(&key.as_str()) => shares.extend(value.as_f64()),
            _ => {}
        }
    }
    shares
}
