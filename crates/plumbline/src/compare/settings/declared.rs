//! What a checkpoint's `tokenizer_config.json` says of its special tokens.

use serde_json::{Map, Value};

use crate::{Result, Subject};

const FILE: &str = "tokenizer_config.json";

/// Each is `None` where the file does not say.
pub(super) struct Declared {
    pub adds_bos: Option<bool>,
    pub bos: Option<u32>,
    pub eos: Option<u32>,
}

impl Declared {
    pub fn of(subject: &Subject) -> Result<Self> {
        let checkpoint = &subject.checkpoint;
        let keys = match checkpoint.companion(FILE)? {
            Some(text) => checkpoint::parse_json(&checkpoint.companion_path(FILE), &text)?,
            None => Map::new(),
        };
        // Older files have a token as an object.
        let id_of = |key: &str| {
            let token = keys.get(key)?;
            subject.vocabulary.id_of(token.get("content").unwrap_or(token).as_str()?)
        };
        let adds_bos = keys.get("add_bos_token").and_then(Value::as_bool);
        Ok(Self { adds_bos, bos: id_of("bos_token"), eos: id_of("eos_token") })
    }
}
