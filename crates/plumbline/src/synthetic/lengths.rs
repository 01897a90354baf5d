//! The lengths past which a twin behaves differently: so short that short cases cross them.

use serde_json::{Value, json};

use super::keys::{Keys, look_up, size};

/// Each key's most. Those that one model can have together differ, and none is a multiple of the prefill chunk.
const LENGTHS: &[(&str, usize)] = &[
    // Windows, and one that is given as its width on both sides of a token.
    ("sliding_window", 21),
    ("sliding_window_size", 21),
    ("attention_window_size", 21),
    ("local_attention_window", 21),
    ("window_size", 21),
    ("local_attention", 42),
    ("attention_chunk_size", 27),
    // The reach of a relative bias, and where queries start to be scaled.
    ("rel_extent", 29),
    ("floor_scale", 33),
    ("log_scaling_n_floor", 33),
    // Sparse attention: the keys that it picks, singly or in blocks, and those that it picks from or always sees.
    ("index_topk", 25),
    ("keep_window_size", 25),
    ("indexer_budget", 24),
    ("index_topk_blocks", 5),
    ("sparse_topk_blocks", 5),
    ("index_block_size", 5),
    ("sparse_block_size", 5),
    ("index_pool_size", 60),
    ("index_compression", 4),
    ("index_num_local_tokens", 7),
];

const SWITCH: &str = "original_max_position_embeddings";
const SWITCH_LENGTH: usize = 37;
/// With one of these in RoPE's parameters, something changes at that length. Otherwise it only shapes the frequencies.
const SWITCHED: [&str; 2] = ["long_factor", "llama_4_scaling_beta"];

/// Shortens each length of the text model that a sequence could reach.
pub fn shorten(text: &mut Keys, max_positions: Option<usize>) {
    let is_switched = has_switch(text);
    let most = |key: &str| look_up(LENGTHS, key).or((key == SWITCH && is_switched).then_some(SWITCH_LENGTH));
    shorten_within(text, &most, max_positions.unwrap_or(usize::MAX));
}

fn shorten_within(keys: &mut Keys, most: &dyn Fn(&str) -> Option<usize>, max_positions: usize) {
    for (key, value) in keys {
        match value {
            Value::Object(section) => shorten_within(section, most, max_positions),
            _ => {
                let reachable = size(value).filter(|&length| length < max_positions);
                if let Some((length, most)) = reachable.zip(most(key)) {
                    *value = json!(length.min(most));
                }
            }
        }
    }
}

fn has_switch(keys: &Keys) -> bool {
    keys.iter().any(|(key, value)| match value {
        Value::Object(section) => has_switch(section),
        _ => SWITCHED.contains(&key.as_str()) && !value.is_null(),
    })
}
