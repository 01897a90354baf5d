//! A model that goes through the alphabet, and its tokenizer.

use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::common::{config, zeros};

pub const EOS: u32 = 7;
/// A special token that ends nothing.
pub const PAD: u32 = 8;
/// The first byte of a character.
pub const PART: u32 = 9;
const A: u32 = 10;
const Z: u32 = A + 25;
pub const VOCAB: usize = 311;

/// Its tokens, as a tokenizer stores them. `ab` is one, and `c` also has a byte's token.
pub fn stored() -> Vec<String> {
    let first = [" ", ",", "Q", "ab", "<0x63>", "<unk>", "1", "</s>", "<pad>", "<0xE5>"];
    first.into_iter().map(String::from).chain(('a'..='z').map(String::from)).collect()
}

/// The text that a server shows for a token.
pub fn text_of(id: u32) -> String {
    match id {
        EOS | PAD => String::new(),
        PART => "\u{fffd}".into(),
        _ => stored()[id as usize].clone(),
    }
}

pub fn encode(mut text: &str) -> Vec<u32> {
    let stored = stored();
    let mut ids = Vec::new();
    while !text.is_empty() {
        // `ab` comes before `a`.
        let id = stored.iter().position(|token| text.starts_with(token)).unwrap();
        text = &text[stored[id].len()..];
        ids.push(id as u32);
    }
    ids
}

/// The log-probabilities after these tokens, the largest first. The next letters lead, but `m` is followed by
/// EOS and `x` by a part of a character. After `e`, such a part comes third.
pub fn ranked(ids: &[u32]) -> Vec<(u32, f32)> {
    let last = *ids.last().unwrap();
    let mut order: Vec<u32> = (A..=Z).cycle().skip((last + 1).saturating_sub(A) as usize).take(24).collect();
    match stored()[last as usize].as_str() {
        "m" => order.insert(0, EOS),
        "x" => order.insert(0, PART),
        "e" => order.insert(2, PART),
        _ => {}
    }
    order.into_iter().zip(0..).map(|(id, rank)| (id, -(rank as f32) - ids.len() as f32 / 64.0)).collect()
}

/// One greedy generation.
pub struct Run {
    pub prompt: Vec<u32>,
    pub picks: Vec<u32>,
    pub tops: Vec<Vec<(u32, f32)>>,
}

impl Run {
    /// `prompt` is ids or text, and `bias` is OpenAI's `logit_bias`.
    pub fn new(prompt: &Value, budget: &Value, top: &Value, bias: &Value) -> Self {
        let prompt = prompt.as_str().map_or_else(|| serde_json::from_value(prompt.clone()).unwrap(), encode);
        let favoured = bias.as_object().map(|bias| bias.keys().next().unwrap().parse().unwrap());
        let mut run = Self { prompt, picks: Vec::new(), tops: Vec::new() };
        while run.picks.len() < budget.as_u64().unwrap() as usize && run.finish() != "stop" {
            let mut ranked = ranked(&[&run.prompt[..], &run.picks].concat());
            run.picks.push(favoured.unwrap_or(ranked[0].0));
            ranked.truncate(top.as_u64().unwrap_or(0) as usize);
            run.tops.push(ranked);
        }
        run
    }

    pub fn finish(&self) -> &'static str {
        if self.picks.last() == Some(&EOS) { "stop" } else { "length" }
    }

    pub fn text(&self) -> String {
        self.picks.iter().copied().map(text_of).collect()
    }

    pub fn usage(&self) -> Value {
        json!({"prompt_tokens": self.prompt.len(), "completion_tokens": self.picks.len()})
    }
}

/// A checkpoint with its tokenizer. The weights are never read.
pub fn checkpoint() -> TempDir {
    let folder = zeros(&config("llama-tiny", json!({})));
    let vocab: Map<_, _> = stored().into_iter().zip((0..).map(Value::from)).collect();
    let special = |id: u32| {
        json!({
            "id": id, "content": stored()[id as usize], "special": true,
            "single_word": false, "lstrip": false, "rstrip": false, "normalized": false,
        })
    };
    let tokenizer = json!({
        "added_tokens": [special(EOS), special(PAD)],
        "decoder": {"type": "Sequence", "decoders": [{"type": "ByteFallback"}, {"type": "Fuse"}]},
        "model": {"type": "BPE", "vocab": vocab, "merges": ["a b"], "unk_token": "<unk>", "byte_fallback": true},
    });
    std::fs::write(folder.path().join("tokenizer.json"), tokenizer.to_string()).unwrap();
    folder
}
