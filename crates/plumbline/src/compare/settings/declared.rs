//! What a checkpoint's files say of its special tokens and its chat template.

use serde_json::{Map, Value};

use crate::{Result, Subject};

const FILE: &str = "tokenizer_config.json";

/// Each is `None` where the files do not say.
pub(super) struct Declared {
    pub adds_bos: Option<bool>,
    pub bos: Option<u32>,
    pub eos: Option<u32>,
    /// The text of the usual template.
    pub template: Option<String>,
}

impl Declared {
    pub fn of(subject: &Subject) -> Result<Self> {
        let checkpoint = &subject.checkpoint;
        let keys = match checkpoint.companion(FILE)? {
            Some(text) => checkpoint::parse_json(&checkpoint.companion_path(FILE), &text)?,
            None => checkpoint.unread_tokenizer()?.map(|unread| unread.config).unwrap_or_default(),
        };
        // Older files have a token as an object.
        let id_of = |key: &str| {
            let token = keys.get(key)?;
            subject.vocabulary.id_of(token.get("content").unwrap_or(token).as_str()?)
        };
        let stated_bos = keys.get("bos_token_id").and_then(Value::as_u64).and_then(|id| id.try_into().ok());
        Ok(Self {
            adds_bos: keys.get("add_bos_token").and_then(Value::as_bool),
            bos: id_of("bos_token").or(stated_bos),
            eos: id_of("eos_token"),
            template: checkpoint.companion("chat_template.jinja")?.or_else(|| template(&keys)),
        })
    }
}

/// It is a text, or one of a list of named ones.
fn template(keys: &Map<String, Value>) -> Option<String> {
    let text = match keys.get("chat_template")? {
        Value::Array(named) => &named.iter().find(|each| each["name"] == "default")?["template"],
        only => only,
    };
    text.as_str().map(String::from)
}
