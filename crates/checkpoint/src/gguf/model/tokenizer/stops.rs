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

/// A converter names only one of a model's stop tokens, and leaves llama.cpp to know the rest by their text.
pub(super) fn generation_config(metadata: &Metadata) -> Result<Option<Value>, Error> {
    let mut ids = BTreeSet::new();
    for role in ["eos", "eot", "eom"] {
        ids.extend(stated_id(metadata, role)?);
    }
    let tokens = tokens(metadata).unwrap_or_default();
    // In gpt-oss's format, `<|end|>` ends only one message of a reply.
    let is_harmony = tokens.iter().any(|token| token == "<|call|>" || token == "<|calls|>");
    for (id, token) in tokens.iter().enumerate() {
        if STOP_TOKENS.contains(&&**token) && !(is_harmony && token == "<|end|>") {
            ids.insert(id);
        }
    }
    Ok((!ids.is_empty()).then(|| json!({ "eos_token_id": ids })))
}
