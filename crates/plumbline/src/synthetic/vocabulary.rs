//! A twin's vocabulary, and the tokens that its config names.

use serde_json::{Value, json};

use super::keys::{Keys, first_size, is_like, is_like_any, size};

const VOCAB: usize = 503;
/// The rows of a table that was shorter than the vocabulary. Every named token is among them.
const SHORTER: usize = VOCAB - 20;
const TOKENS: [&str; 3] = ["*_token_id", "*_token_ids", "*_token_index"];

/// Makes the text model's vocabulary small. Tables that were shorter than it still are.
pub fn shrink(text: &mut Keys) {
    let vocab = first_size(text, &["vocab_size"]);
    for (key, rows) in text.iter_mut() {
        if key == "vocab_size" || is_like(key, "*vocab_size*") && size(rows) > Some(VOCAB) {
            *rows = json!(if size(rows) < vocab { SHORTER } else { VOCAB });
        }
    }
    // transformers' default may lie outside the new vocabulary, and it then builds no embedding.
    text.entry("pad_token_id").or_insert(json!(0));
    move_tokens(text);
}

/// The same for the keys that a multimodal model has beside its text model's.
pub fn shrink_outer(config: &mut Keys) {
    if let Some(rows) = config.get_mut("vocab_size") {
        *rows = json!(VOCAB);
    }
    move_tokens(config);
}

fn move_tokens(keys: &mut Keys) {
    for (_, named) in keys.iter_mut().filter(|(key, _)| is_like_any(key, &TOKENS)) {
        let ids = match named {
            Value::Array(list) => list.as_mut_slice(),
            one => std::slice::from_mut(one),
        };
        for id in ids {
            if let Some(old) = size(id) {
                *id = json!(old % SHORTER);
            }
        }
    }
}
