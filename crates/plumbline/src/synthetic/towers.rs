//! The parts of a multimodal twin that serve other modalities. No case runs them, but an engine loads them.

use serde_json::{Value, json};

use super::heads::{self, HEADS};
use super::keys::{Keys, first_size, is_like_any, nested, size};
use super::vocabulary;
use super::width::{Narrowing, Resized};

const TOWERS: [&str; 4] = ["vision*_config", "visual*_config", "audio*_config", "perceiver_config"];
const LAYERS: usize = 2;
const LAYER_COUNTS: [&str; 6] =
    ["*num_hidden_layers", "depth", "num_blocks", "num_layers", "encoder_layers", "num_global_layers"];
const LAYER_INDICES: [&str; 2] = ["*_indexes", "*_indices"];
const HIDDEN: [&str; 3] = ["embed_dim", "hidden_size", "d_model"];
const WIDTHS: [&str; 6] = ["*hidden_size", "*input_size", "*intermediate_size", "d_model", "*_dim", "*_dims"];

/// Makes small each tower of `config`, and the keys that it has beside those of a nested text model.
pub fn shrink(config: &mut Keys, text: &Narrowing) {
    if nested(config).is_some() {
        vocabulary::shrink_outer(config);
        for (key, value) in config.iter_mut() {
            if is_like_any(key, &WIDTHS) && size(value) == Some(text.hidden.old) {
                *value = json!(text.hidden.new);
            }
        }
    }
    for (key, value) in config {
        if let Some(tower) = value.as_object_mut().filter(|_| is_like_any(key, &TOWERS)) {
            shrink_tower(tower, text);
        }
    }
}

/// A tower becomes as wide as the text model, so a width that equalled either one's still does.
fn shrink_tower(tower: &mut Keys, text: &Narrowing) {
    let layers = first_size(tower, &["num_hidden_layers", "depth", "encoder_layers"]);
    let heads = first_size(tower, &heads::COUNTS).or(first_size(tower, &["encoder_attention_heads"]));
    // Without both, the config has sizes of the tower under names that are not known.
    let hidden = first_size(tower, &HIDDEN).filter(|_| heads.is_some());
    let hidden = hidden.map(|old| Resized { old, new: text.hidden.new });

    for (key, value) in tower {
        if let Value::Array(list) = value {
            if is_like_any(key, &LAYER_INDICES) {
                *list = (0..list.len()).map(|index| json!(index.min(LAYERS - 1))).collect();
            } else if Some(list.len()) == layers {
                list.truncate(LAYERS);
            }
        } else if let Value::Object(section) = value {
            // Settings for single layers are under their indices.
            section.retain(|layer, _| !layer.parse().is_ok_and(|layer: usize| layer >= LAYERS));
        } else if let Some(new) = size(value).and_then(|old| resized(key, old, hidden, text)) {
            *value = json!(new);
        }
    }
}

/// `hidden` is None for a tower whose own widths stay.
fn resized(key: &str, old: usize, hidden: Option<Resized>, text: &Narrowing) -> Option<usize> {
    if is_like_any(key, &LAYER_COUNTS) {
        return Some(old.min(LAYERS));
    }
    if is_like_any(key, &WIDTHS) && old == text.hidden.old && (hidden.is_some() || !HIDDEN.contains(&key)) {
        return Some(text.hidden.new);
    }
    let hidden = hidden?;
    if is_like_any(key, &heads::COUNTS) || is_like_any(key, &heads::GROUPS) {
        Some(HEADS)
    } else if key.ends_with("head_dim") {
        Some(hidden.new / HEADS)
    } else if !is_like_any(key, &WIDTHS) || old < hidden.old {
        None
    } else if old.is_multiple_of(hidden.old) {
        Some(hidden.in_proportion(old))
    } else {
        Some(hidden.new + text.unit)
    }
}
