//! A twin's widths: small and unequal, and related to each other as the original's are.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Keys, nested, size, text_keys, with};
use crate::{Port, Result};

const VOCAB: usize = 503;
const HEADS: usize = 6;
/// The residual stream's width, in units.
const HIDDEN: usize = 3;

const HIDDEN_KEYS: [&str; 2] = ["hidden_size", "n_embd"];
const HEAD_KEYS: [&str; 3] = ["num_attention_heads", "n_head", "num_heads"];
/// How many groups the heads form.
const GROUP_KEYS: [&str; 2] = ["num_key_value_heads", "n_groups"];
/// Inner widths, in units. A list has one for each layer.
const INNER: [(&str, usize); 6] = [
    ("intermediate_size", 5),
    ("n_inner", 5),
    ("shared_expert_intermediate_size", 4),
    ("moe_intermediate_size", 2),
    ("hidden_size_per_layer_input", 2),
    ("laurel_rank", 1),
];
/// Counts, and the most that a twin has of each.
const COUNTS: [(&str, usize); 5] = [
    ("num_experts", 7),
    ("num_local_experts", 7),
    ("num_experts_per_tok", 3),
    ("state_size", 24),
    ("chunk_size", 40),
];

/// The port with every width made small.
pub fn narrow(port: &Port, quantization: Option<&Keys>) -> Result<Port> {
    let keys = text_keys(port);
    // MLX leaves a matrix alone unless its rows are whole groups.
    let overrides =
        quantization.into_iter().flat_map(|settings| settings.values().filter_map(Value::as_object));
    let groups = overrides.chain(quantization).filter_map(|settings| size(settings.get("group_size")?));
    let unit = groups.fold(64, usize::max);

    let narrowed = |unit| {
        let mut changes = widths(&keys, unit);
        changes.extend(heads(&keys, port.decoder().hidden, unit));
        changes.extend(vocabulary(&keys, port.decoder().vocab));
        with(port, changes)
    };
    // A RoPE over part of a head needs a head of which that part is whole pairs.
    let narrow = (1..=8).find_map(|times| narrowed(times * unit).ok()).map_or_else(|| narrowed(unit), Ok)?;
    match nested(port.keys()) {
        Some(_) => narrow.patched(&token_ids(port.keys())),
        None => Ok(narrow),
    }
}

fn widths(keys: &Keys, unit: usize) -> Keys {
    let mut changes = Keys::new();
    for (key, units) in INNER.into_iter().chain(HIDDEN_KEYS.map(|key| (key, HIDDEN))) {
        let width = match keys.get(key) {
            // Layers that differ in width still do.
            Some(Value::Array(list)) => {
                let distinct: BTreeSet<_> = list.iter().map(size).collect();
                list.iter().map(|width| (units + distinct.range(..size(width)).count()) * unit).collect()
            }
            Some(_) => json!(units * unit),
            None => continue,
        };
        changes.insert(key.into(), width);
    }
    for (key, most) in COUNTS {
        changes.extend(keys.get(key).and_then(size).map(|count| (key.into(), count.min(most).into())));
    }
    changes
}

/// Heads stay ungrouped, grouped or all in one group, and fill the residual stream only if they did.
fn heads(keys: &Keys, hidden: usize, unit: usize) -> Keys {
    let get = |key: &str| keys.get(key).and_then(size);
    let Some(heads) = HEAD_KEYS.into_iter().find_map(get) else { return Keys::new() };
    let mut changes = Keys::new();
    let mut set = |key: &str, value: usize| changes.extend(get(key).map(|_| (key.into(), value.into())));
    for key in HEAD_KEYS {
        set(key, HEADS);
    }
    for key in GROUP_KEYS {
        set(key, get(key).map_or(1, |groups| if groups == heads { HEADS } else { groups.min(2) }));
    }
    let expand = get("expand").unwrap_or(1);
    let filling = hidden * expand / heads;
    let old = get("head_dim").unwrap_or(filling).max(1);
    let new = HIDDEN * unit * expand / HEADS * if old == filling { 1 } else { 2 };
    set("head_dim", new);

    // LongRoPE has a factor for each pair of rotated channels.
    let share = |level: &Keys| level.get("partial_rotary_factor")?.as_f64();
    for section in ["rope_scaling", "rope_parameters"] {
        let Some(rope) = keys.get(section).and_then(Value::as_object) else { continue };
        let pairs = (new as f64 * share(rope).or(share(keys)).unwrap_or(1.0)) as usize / 2;
        let lists = ["short_factor", "long_factor"].into_iter().filter_map(|key| {
            let factors = rope.get(key)?.as_array()?;
            let sampled = (0..pairs).filter_map(|pair| factors.get(pair * factors.len() / pairs).cloned());
            Some((key.to_owned(), sampled.collect::<Value>()))
        });
        changes.insert(section.into(), lists.collect());
    }
    changes
}

/// Tables that were shorter than the vocabulary still are.
fn vocabulary(keys: &Keys, vocab: usize) -> Keys {
    let tables = keys.iter().filter(|(key, _)| key.starts_with("vocab_size"));
    let rows = |old| if size(old) < Some(vocab) { VOCAB - 20 } else { VOCAB };
    let mut changes: Keys = tables.map(|(key, old)| (key.clone(), rows(old).into())).collect();
    // transformers' default may lie outside the new vocabulary, and it then builds no embedding.
    changes.insert("pad_token_id".into(), json!(0));
    changes.extend(token_ids(keys));
    changes
}

/// The special tokens, moved into the new vocabulary.
fn token_ids(keys: &Keys) -> Keys {
    let moved = |id: &Value| size(id).map_or(id.clone(), |id| (id % (VOCAB - 20)).into());
    let ids = keys.iter().filter(|(key, ids)| key.ends_with("_token_id") && !ids.is_null());
    ids.map(|(key, ids)| {
        (key.clone(), ids.as_array().map_or(moved(ids), |list| list.iter().map(moved).collect()))
    })
    .collect()
}
