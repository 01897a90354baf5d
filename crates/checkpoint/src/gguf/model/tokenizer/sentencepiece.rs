//! SentencePiece's kind of tokenizer: merges of characters, ranked by the score of the token that they make.

use serde_json::{Value, json};

use super::vocabulary::{Vocabulary, ids_by_token};
use crate::Error;

const SPACE: &str = "▁";

/// The parts of `tokenizer.json` that are this kind's own.
pub(super) fn tokenizer(vocabulary: &Vocabulary) -> Result<Value, Error> {
    let mut normalizers = vec![json!({ "type": "Replace", "pattern": { "String": " " }, "content": SPACE })];
    let mut decoders = vec![
        json!({ "type": "Replace", "pattern": { "String": SPACE }, "content": " " }),
        json!({ "type": "ByteFallback" }),
        json!({ "type": "Fuse" }),
    ];
    // A normalizer works on each stretch between added tokens, so each gets the space, as in llama.cpp.
    if vocabulary.metadata.get("tokenizer.ggml.add_space_prefix")?.unwrap_or(true) {
        normalizers.push(json!({ "type": "Prepend", "prepend": SPACE }));
        decoders.push(json!({ "type": "Strip", "content": " ", "start": 1, "stop": 0 }));
    }
    Ok(json!({
        "normalizer": { "type": "Sequence", "normalizers": normalizers },
        "model": { "type": "BPE", "byte_fallback": true, "merges": merges(vocabulary)? },
        "decoder": { "type": "Sequence", "decoders": decoders },
    }))
}

/// Every way to make a token out of two, best score first.
///
/// Of merges with equal scores, as those of runs of spaces have, llama.cpp takes the leftmost. So a run grows
/// from its left end, and ranking the merges with longer left parts first does the same.
fn merges<'a>(vocabulary: &'a Vocabulary) -> Result<Vec<(&'a str, &'a str)>, Error> {
    let scores = vocabulary.metadata.list::<f32>("tokenizer.ggml.scores")?.unwrap_or_default();
    let ids = ids_by_token(&vocabulary.tokens);
    let mut scored = Vec::new();
    for (id, token) in vocabulary.tokens.iter().enumerate() {
        // Adding zero makes -0 equal to 0.
        let score = scores.get(id).unwrap_or(&0.0) + 0.0;
        for (cut, _) in token.char_indices().skip(1) {
            let (left, right) = token.split_at(cut);
            if ids.contains_key(left) && ids.contains_key(right) {
                scored.push((score, left, right));
            }
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.len().cmp(&a.1.len())));
    Ok(scored.into_iter().map(|(_, left, right)| (left, right)).collect())
}
