//! GPT-2's kind of tokenizer: merges of bytes, within words.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::splitting::Splitting;

/// The parts of `tokenizer.json` that are this kind's own.
pub(super) fn tokenizer(splitting: &Splitting, merges: &[(&str, &str)]) -> Value {
    let bytes =
        json!({ "type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false, "use_regex": false });
    let mut steps = Vec::new();
    for pattern in splitting.patterns {
        steps.push(json!({ "type": "Split", "pattern": { "Regex": pattern }, "behavior": "Isolated", "invert": false }));
    }
    steps.push(bytes.clone());
    // llama.cpp ranks a repeated merge by its first place, and the `tokenizers` library by its last.
    let mut seen = HashSet::new();
    let merges: Vec<_> = merges.iter().filter(|merge| seen.insert(**merge)).collect();
    json!({
        "pre_tokenizer": { "type": "Sequence", "pretokenizers": steps },
        "model": { "type": "BPE", "ignore_merges": splitting.ignores_merges, "merges": merges },
        "decoder": bytes,
    })
}
