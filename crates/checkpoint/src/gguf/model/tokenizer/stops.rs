//! The tokens that end a reply.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::stated_id;
use super::vocabulary::tokens;
use crate::Error;
use crate::gguf::Metadata;

/// llama.cpp stops at a token with one of these texts, whatever the file says.
pub(super) const STOP_TOKENS: [&str; 21] = [
    "</s>",
    "<EOT>",
    "<end_of_turn>",
    "<end_of_utterance>",
    "<eos>",
    "<turn|>",
    "<|call|>",
    "<|calls|>",
    "<|end|>",
    "<|end_of_text|>",
    "<|endoftext|>",
    "<|eom_id|>",
    "<|eot_id|>",
    "<|flush|>",
    "<|im_end|>",
    "<|return|>",
    "<|tool_response>",
    "<｜end▁of▁sentence｜>",
    "[EOS]",
    "[EOT]",
    "_<EOT>",
];

/// `eos_token_id` has the ids that the file names. Its converter writes only one of a model's, and leaves the
/// rest for llama.cpp to know by their text: `implied_eos_token_id` has the further ids that it stops at.
pub(super) fn generation_config(metadata: &Metadata) -> Result<Option<Value>, Error> {
    let mut stated = BTreeSet::new();
    for role in ["eos", "eot", "eom"] {
        stated.extend(stated_id(metadata, role)?);
    }
    let tokens = tokens(metadata).unwrap_or_default();
    // In gpt-oss's format, `<|end|>` ends only one message of a reply.
    let is_harmony = tokens.iter().any(|token| token == "<|call|>" || token == "<|calls|>");
    let mut implied = Vec::new();
    for (id, token) in tokens.iter().enumerate() {
        let stops = STOP_TOKENS.contains(&&**token) && !(is_harmony && token == "<|end|>");
        if stops && !stated.contains(&id) {
            implied.push(id);
        }
    }
    let is_silent = stated.is_empty() && implied.is_empty();
    Ok((!is_silent).then(|| json!({ "eos_token_id": stated, "implied_eos_token_id": implied })))
}
