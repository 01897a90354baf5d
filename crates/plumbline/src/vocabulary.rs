//! Between text and token ids.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use checkpoint::Checkpoint;
use tokenizers::Tokenizer;

use crate::{Error, Result};

const FILE: &str = "tokenizer.json";

/// A checkpoint's `tokenizer.json`, if it has one. Without it, tokens are shown as their ids.
#[derive(Clone, Default)]
pub struct Vocabulary {
    path: PathBuf,
    tokenizer: Option<Arc<Tokenizer>>,
}

impl Vocabulary {
    /// Reads the tokenizer of the checkpoint in `folder`.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let text = path.exists().then(|| checkpoint::read_text(&path)).transpose()?;
        Self::parse(path, text)
    }

    /// The tokenizer of a checkpoint in any format.
    pub fn of(checkpoint: &Checkpoint) -> Result<Self> {
        Self::parse(checkpoint.companion_path(FILE), checkpoint.companion(FILE)?)
    }

    fn parse(path: PathBuf, text: Option<String>) -> Result<Self> {
        let Some(text) = text else { return Ok(Self { path, tokenizer: None }) };
        let unusable = |cause| {
            let hint = "fetch it again, or remove it and give prompts with --prompt-ids";
            Error::input(format!("{}: is not a tokenizer: {cause}", path.display()), hint)
        };
        let mut tokenizer = unwinding(|| text.parse::<Tokenizer>()).map_err(unusable)?;
        tokenizer.with_padding(None).with_truncation(None).map_err(unusable)?;
        Ok(Self { path, tokenizer: Some(Arc::new(tokenizer)) })
    }

    /// Whether there is a tokenizer.
    pub fn has_text(&self) -> bool {
        self.tokenizer.is_some()
    }

    /// The ids of `text`, with the special tokens that the tokenizer adds, and no chat template.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        let failed = |cause| {
            Error::input(format!("{}: {cause}", self.path.display()), "give the prompt with --prompt-ids")
        };
        let lack = if self.path.ends_with(FILE) { "is missing" } else { "has no tokenizer that can be read" };
        let tokenizer =
            self.tokenizer.as_ref().ok_or_else(|| failed(format!("{lack}, so text cannot be encoded")))?;
        let encoded =
            unwinding(|| tokenizer.encode(text, true)).map_err(|error| failed(error.to_string()))?;
        Ok(encoded.get_ids().to_vec())
    }

    /// The ids of its special tokens.
    pub fn special_ids(&self) -> Vec<u32> {
        let added = self.tokenizer.iter().flat_map(|tokenizer| tokenizer.get_added_tokens_decoder());
        added.filter(|(_, token)| token.special).map(|(id, _)| id).collect()
    }

    /// A token as the tokenizer lists it.
    pub(crate) fn stored_form(&self, id: u32) -> Option<String> {
        self.tokenizer.as_ref()?.id_to_token(id)
    }

    /// The id of a token that is listed so.
    pub(crate) fn id_of(&self, stored_form: &str) -> Option<u32> {
        self.tokenizer.as_ref()?.token_to_id(stored_form)
    }

    /// The text of these tokens.
    pub fn decode(&self, ids: &[u32]) -> Option<String> {
        let tokenizer = self.tokenizer.as_ref()?;
        unwinding(|| tokenizer.decode(ids, false)).ok()
    }

    /// A text that [`Self::encode`] turns into just these ids, if their own text is one.
    #[doc(hidden)]
    pub fn spell(&self, ids: &[u32]) -> Option<String> {
        // The tokens that the tokenizer adds by itself, such as a BOS, are no part of the text.
        let added = self.encode("").ok()?;
        let opening = added.iter().zip(ids).take_while(|(added, given)| added == given).count();
        let text = self.decode(&ids[opening..])?;
        (!text.is_empty() && self.encode(&text).ok()? == ids).then_some(text)
    }

    /// The text that one token adds to a sequence.
    pub fn piece(&self, id: u32) -> Option<String> {
        // Some decoders drop a sequence's leading space, so the token is decoded after itself.
        let (once, twice) = (self.decode(&[id])?, self.decode(&[id, id])?);
        Some(twice.strip_prefix(&once).map_or(once.clone(), str::to_owned))
    }

    /// Whether a token stands for one byte of a character that the vocabulary lacks, as `<0x0A>` does.
    #[doc(hidden)]
    pub fn is_fallback_byte(&self, id: u32) -> bool {
        self.stored_form(id)
            .is_some_and(|token| token.len() == 6 && token.starts_with("<0x") && token.ends_with('>'))
    }

    /// A token for a message: `" Paris" (7042)`, or `token 7042`.
    pub fn show(&self, id: u32) -> String {
        self.piece(id).map_or_else(|| format!("token {id}"), |piece| format!("{piece:?} ({id})"))
    }
}

/// `tokenizers` panics on some malformed files. That is the file's fault, so it becomes an error.
fn unwinding<T>(work: impl FnOnce() -> tokenizers::Result<T>) -> tokenizers::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let said = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(format!("the tokenizer library gave up on it: {:.200}", said.unwrap_or("no reason given")).into())
    })
}
