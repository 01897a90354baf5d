//! Text for the engine: `tokenizers` for its ids, MiniJinja for its chat template, and its configs' EOS ids.

use std::path::Path;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, context};
use plumbline_engine::{Chat, Result, Text};
use serde_json::Value;
use tokenizers::Tokenizer;

struct CheckpointText {
    tokenizer: Tokenizer,
    tokenizer_config: Value,
    template: Option<String>,
    eos_ids: Vec<Value>,
}

/// The checkpoint's text, if it has a tokenizer.
pub fn open(checkpoint: &Path) -> Result<Option<Box<dyn Text>>> {
    let Some(tokenizer) = read_if_present(&checkpoint.join("tokenizer.json"))? else { return Ok(None) };
    let tokenizer_config = read_json(&checkpoint.join("tokenizer_config.json"))?;
    let template = read_if_present(&checkpoint.join("chat_template.jinja"))?;
    let template = template.or(tokenizer_config["chat_template"].as_str().map(str::to_owned));

    let mut eos_ids = Vec::new();
    for name in ["config.json", "generation_config.json"] {
        match &read_json(&checkpoint.join(name))?["eos_token_id"] {
            Value::Array(ids) => eos_ids.extend_from_slice(ids),
            id => eos_ids.push(id.clone()),
        }
    }
    Ok(Some(Box::new(CheckpointText { tokenizer: tokenizer.parse()?, tokenizer_config, template, eos_ids })))
}

impl Text for CheckpointText {
    fn tokenize(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.tokenizer.encode(text, true)?.get_ids().to_vec())
    }

    fn chat_prompt(&self, chat: &Chat) -> Result<Option<Vec<u32>>> {
        let Some(template) = &self.template else { return Ok(None) };
        let mut jinja = Environment::new();
        jinja.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        let variables = context! {
            messages => Serde(&chat.messages),
            tools => Serde((!chat.tools.is_empty()).then_some(&chat.tools)),
            bos_token => self.special_token("bos_token"),
            eos_token => self.special_token("eos_token"),
            add_generation_prompt => true,
        };
        // The template writes any BOS itself, so the tokenizer must not add another.
        let prompt = self.tokenizer.encode(jinja.render_str(template, variables)?, false)?;
        Ok(Some(prompt.get_ids().to_vec()))
    }

    fn stops_at(&self, token: u32) -> Result<Option<bool>> {
        Ok(Some(self.eos_ids.contains(&token.into())))
    }
}

impl CheckpointText {
    /// A config has either the token's text, or an object with that as its `content`.
    fn special_token(&self, name: &str) -> &str {
        let token = &self.tokenizer_config[name];
        token.as_str().or(token["content"].as_str()).unwrap_or_default()
    }
}

fn read_if_present(file: &Path) -> Result<Option<String>> {
    Ok(file.exists().then(|| fs_err::read_to_string(file)).transpose()?)
}

/// Null if there is no such file.
fn read_json(file: &Path) -> Result<Value> {
    let Some(json) = read_if_present(file)? else { return Ok(Value::Null) };
    Ok(serde_json::from_str(&json).map_err(|error| format!("{}: {error}; correct it", file.display()))?)
}
