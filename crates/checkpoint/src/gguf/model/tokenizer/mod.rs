//! The tokenizer in a file's metadata, as the files that transformers would have for it.

mod byte_level;
mod sentencepiece;
mod splitting;
mod stops;
mod vocabulary;

use serde_json::{Map, Value, json};

use self::vocabulary::{Kind, Unread, Vocabulary};
use crate::gguf::Metadata;
use crate::{Error, UnreadTokenizer};

const TEMPLATE: &str = "tokenizer.chat_template";

/// One of the [`COMPANIONS`](crate::COMPANIONS). A tokenizer whose rules are not known has none of its files.
pub(super) fn companion(metadata: &Metadata, name: &str) -> Result<Option<Value>, Error> {
    match name {
        "generation_config.json" => stops::generation_config(metadata),
        "tokenizer.json" => {
            Vocabulary::read(metadata)?.ok().map(|vocabulary| tokenizer(&vocabulary)).transpose()
        }
        "tokenizer_config.json" => {
            Vocabulary::read(metadata)?.ok().map(|vocabulary| config(&vocabulary)).transpose()
        }
        _ => Ok(None),
    }
}

/// What the file states of a tokenizer that has no companions. `None` if it has them.
pub(super) fn unread(metadata: &Metadata) -> Result<Option<UnreadTokenizer>, Error> {
    let (why, is_broken) = match Vocabulary::read(metadata)? {
        Ok(_) => return Ok(None),
        Err(Unread::Unknown(why)) => (why, false),
        Err(Unread::Broken(why)) => (why.to_owned(), true),
    };
    let config = Map::from_iter([
        ("add_bos_token".into(), json!(metadata.get::<bool>("tokenizer.ggml.add_bos_token")?)),
        ("bos_token_id".into(), json!(stated_id(metadata, "bos")?)),
        ("chat_template".into(), json!(chat_template(metadata)?)),
    ]);
    let tokens = vocabulary::tokens(metadata).into_iter().flatten().map(String::from).collect();
    Ok(Some(UnreadTokenizer { why, is_broken, tokens, config }))
}

/// The id that the file gives to a role such as `bos`.
pub(super) fn stated_id(metadata: &Metadata, role: &str) -> Result<Option<usize>, Error> {
    // Some writers put -1 for none, in a signed or an unsigned type.
    let id = metadata.get::<i64>(&format!("tokenizer.ggml.{role}_token_id"))?;
    Ok(id.filter(|id| *id < u32::MAX.into()).and_then(|id| id.try_into().ok()))
}

fn tokenizer(vocabulary: &Vocabulary) -> Result<Value, Error> {
    let mut tokenizer = match &vocabulary.kind {
        Kind::ByteLevel { splitting, merges } => byte_level::tokenizer(splitting, merges),
        Kind::SentencePiece => sentencepiece::tokenizer(vocabulary)?,
    };
    let ids = vocabulary.tokens.iter().enumerate();
    tokenizer["model"]["vocab"] = ids.map(|(id, token)| (token.to_string(), Value::from(id))).collect();
    tokenizer["added_tokens"] = vocabulary.added_tokens()?.into();
    tokenizer["post_processor"] = post_processor(vocabulary);
    tokenizer["version"] = "1.0".into();
    Ok(tokenizer)
}

/// Puts BOS before a text and EOS after it, if the file asks for them.
fn post_processor(vocabulary: &Vocabulary) -> Value {
    let before = vocabulary.bos.filter(|_| vocabulary.adds_bos);
    let after = vocabulary.eos.filter(|_| vocabulary.adds_eos);
    let piece = |id: usize| json!({ "SpecialToken": { "id": vocabulary.tokens[id], "type_id": 0 } });
    let around = |sequence: &str| {
        let text = json!({ "Sequence": { "id": sequence, "type_id": 0 } });
        Vec::from_iter([before.map(piece), Some(text), after.map(piece)].into_iter().flatten())
    };
    let mut special_tokens = json!({});
    for id in before.into_iter().chain(after) {
        let token = &*vocabulary.tokens[id];
        special_tokens[token] = json!({ "id": token, "ids": [id], "tokens": [token] });
    }
    json!({
        "type": "TemplateProcessing",
        "single": around("A"),
        "pair": ([around("A"), around("B")].concat()),
        "special_tokens": special_tokens,
    })
}

fn config(vocabulary: &Vocabulary) -> Result<Value, Error> {
    let token = |id: Option<usize>| id.map(|id| &vocabulary.tokens[id]);
    let mut config = json!({
        // With any other class, transformers would rebuild the tokenizer by that class's rules.
        "tokenizer_class": "PreTrainedTokenizerFast",
        "bos_token": token(vocabulary.bos),
        "eos_token": token(vocabulary.eos),
        "clean_up_tokenization_spaces": false,
    });
    if let Some(template) = chat_template(vocabulary.metadata)? {
        config["chat_template"] = template;
    }
    Ok(config)
}

/// The text of the only template, or a list of named ones.
fn chat_template(metadata: &Metadata) -> Result<Option<Value>, Error> {
    let Some(default) = metadata.get::<&str>(TEMPLATE)? else { return Ok(None) };
    let mut templates = vec![json!({ "name": "default", "template": default })];
    for key in metadata.keys() {
        if let Some(name) = key.strip_prefix(TEMPLATE).and_then(|rest| rest.strip_prefix('.')) {
            templates.push(json!({ "name": name, "template": metadata.require::<&str>(key)? }));
        }
    }
    Ok(Some(if templates.len() == 1 { default.into() } else { templates.into() }))
}
