//! A file's tokens, their types and their roles, with llama.cpp's defaults.

use std::borrow::Cow;
use std::collections::HashMap;

use serde_json::{Value, json};

use super::splitting::Splitting;
use super::stated_id;
use super::stops::STOP_TOKENS;
use crate::Error;
use crate::gguf::Metadata;

const UNKNOWN: i64 = 2;
const CONTROL: i64 = 3;
const USER_DEFINED: i64 = 4;
/// The most bytes in a token. Finding the merges that make one takes their square.
const LONGEST_TOKEN: usize = 1 << 12;

pub(super) struct Vocabulary<'a> {
    pub metadata: &'a Metadata,
    pub kind: Kind<'a>,
    pub tokens: Vec<Cow<'a, str>>,
    pub bos: Option<usize>,
    pub eos: Option<usize>,
    pub adds_bos: bool,
    pub adds_eos: bool,
}

pub(super) enum Kind<'a> {
    ByteLevel { splitting: &'static Splitting, merges: Vec<(&'a str, &'a str)> },
    SentencePiece,
}

/// Why a file's tokenizer cannot be written as a `tokenizer.json`.
pub(super) enum Unread {
    /// It is missing, or follows rules that we do not have.
    Unknown(String),
    /// It lacks something that any engine would need.
    Broken(&'static str),
}

impl<'a> Vocabulary<'a> {
    pub fn read(metadata: &'a Metadata) -> Result<Result<Self, Unread>, Error> {
        let unknown = |why: &str| Ok(Err(Unread::Unknown(why.into())));
        let Some(tokens) = tokens(metadata) else { return unknown("it lists no tokens") };
        let ids = ids_by_token(&tokens);
        if ids.len() != tokens.len() || tokens.iter().any(|token| token.len() > LONGEST_TOKEN) {
            return unknown("a token is listed twice, or is over 4096 bytes long");
        }
        let (kind, usual_bos, usual_eos, usually_adds_bos) = match metadata.get("tokenizer.ggml.model")? {
            Some("llama") => (Kind::SentencePiece, Some(1), Some(2), true),
            Some("gpt2") => {
                let rule = metadata.get("tokenizer.ggml.pre")?.unwrap_or("");
                let Some(listed) = metadata.list::<&str>("tokenizer.ggml.merges")? else {
                    return Ok(Err(Unread::Broken("it has no `tokenizer.ggml.merges`")));
                };
                let Some(splitting) = Splitting::named(rule) else {
                    return unknown(&format!("`tokenizer.ggml.pre` is {rule:?}, whose rule is not known"));
                };
                let Some(merges) = merges(listed, &ids) else {
                    return unknown("a merge does not make a token out of two");
                };
                (Kind::ByteLevel { splitting, merges }, None, None, splitting.adds_bos)
            }
            _ => return unknown("`tokenizer.ggml.model` is neither \"llama\" nor \"gpt2\""),
        };
        let is_token = |id: &usize| *id < tokens.len();
        let vocabulary = Self {
            metadata,
            kind,
            bos: stated_id(metadata, "bos")?.filter(is_token).or(usual_bos).filter(is_token),
            eos: stated_id(metadata, "eos")?.filter(is_token).or(usual_eos).filter(is_token),
            adds_bos: metadata.get("tokenizer.ggml.add_bos_token")?.unwrap_or(usually_adds_bos),
            adds_eos: metadata.get("tokenizer.ggml.add_eos_token")?.unwrap_or(false),
            tokens,
        };
        Ok(if vocabulary.adds_bos && vocabulary.bos.is_none() {
            Err(Unread::Broken("it adds a BOS, and `tokenizer.ggml.bos_token_id` names none"))
        } else if vocabulary.adds_eos && vocabulary.eos.is_none() {
            Err(Unread::Broken("it adds an EOS, and `tokenizer.ggml.eos_token_id` names none"))
        } else {
            Ok(vocabulary)
        })
    }

    /// The tokens that are looked for whole in a text, before it is split.
    pub fn added_tokens(&self) -> Result<Vec<Value>, Error> {
        let types = self.metadata.list::<i64>("tokenizer.ggml.token_type")?.unwrap_or_default();
        // No key says that Phi-3's tokens take the spaces after them. llama.cpp goes by the model's name.
        let name = self.metadata.get::<&str>("general.name")?.unwrap_or_default().to_lowercase();
        let is_phi3 = name.contains("phi-3") || name.contains("phi3");
        let mut added = Vec::new();
        for (id, token) in self.tokens.iter().enumerate() {
            let token_type = types.get(id).copied();
            let is_special = matches!(token_type, Some(UNKNOWN | CONTROL)) || STOP_TOKENS.contains(&&**token);
            if is_special || token_type == Some(USER_DEFINED) {
                added.push(json!({
                    "id": id, "content": token, "special": is_special,
                    "rstrip": is_phi3 && !["<unk>", "<s>", "<|endoftext|>"].contains(&&**token),
                    "lstrip": false, "single_word": false, "normalized": false,
                }));
            }
        }
        Ok(added)
    }
}

/// `None` unless they are all text. llama.cpp names an empty token by its id.
pub(super) fn tokens(metadata: &Metadata) -> Option<Vec<Cow<'_, str>>> {
    let listed = metadata.list::<&str>("tokenizer.ggml.tokens").ok()??;
    let named = |(id, token)| match token {
        "" => Cow::Owned(format!("[EMPTY_{id}]")),
        text => Cow::Borrowed(text),
    };
    Some(listed.into_iter().enumerate().map(named).collect())
}

pub(super) fn ids_by_token<'a>(tokens: &'a [Cow<str>]) -> HashMap<&'a str, usize> {
    tokens.iter().enumerate().map(|(id, token)| (&**token, id)).collect()
}

/// `None` unless each one makes a token out of two.
fn merges<'a>(listed: Vec<&'a str>, ids: &HashMap<&str, usize>) -> Option<Vec<(&'a str, &'a str)>> {
    let parts = |merge: &'a str| {
        let (left, right) = merge.split_once(' ')?;
        let are_tokens = [left, right, &format!("{left}{right}")].iter().all(|text| ids.contains_key(text));
        are_tokens.then_some((left, right))
    };
    listed.into_iter().map(parts).collect()
}
