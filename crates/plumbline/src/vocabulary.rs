//! Between text and token ids.

use std::path::{Path, PathBuf};

use tokenizers::Tokenizer;

use crate::{Error, Result};

/// A checkpoint's `tokenizer.json`, if it has one. Without it, tokens are shown as their ids.
#[derive(Default)]
pub struct Vocabulary {
    path: PathBuf,
    tokenizer: Option<Tokenizer>,
}

impl Vocabulary {
    /// Reads the tokenizer of the checkpoint in `folder`.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join("tokenizer.json");
        if !path.exists() {
            return Ok(Self { path, tokenizer: None });
        }
        let unusable = |cause| {
            let hint = "fetch it again, or remove it and give prompts with --prompt-ids";
            Error::input(format!("{}: is not a tokenizer: {cause}", path.display()), hint)
        };
        let bytes = fs_err::read(&path)?;
        let mut tokenizer =
            Tokenizer::from_bytes(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))
                .map_err(unusable)?;
        tokenizer.with_padding(None).with_truncation(None).map_err(unusable)?;
        Ok(Self { path, tokenizer: Some(tokenizer) })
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
        let tokenizer =
            self.tokenizer.as_ref().ok_or_else(|| failed("is missing, so text cannot be encoded".into()))?;
        Ok(tokenizer.encode(text, true).map_err(|error| failed(error.to_string()))?.get_ids().to_vec())
    }

    /// The text of these tokens.
    pub fn decode(&self, ids: &[u32]) -> Option<String> {
        self.tokenizer.as_ref()?.decode(ids, false).ok()
    }

    /// The text that one token adds to a sequence.
    pub fn piece(&self, id: u32) -> Option<String> {
        // Some decoders drop a sequence's leading space, so the token is decoded after itself.
        let (once, twice) = (self.decode(&[id])?, self.decode(&[id, id])?);
        Some(twice.strip_prefix(&once).map_or(once.clone(), str::to_owned))
    }

    /// A token for a message: `" Paris" (7042)`, or `token 7042`.
    pub fn show(&self, id: u32) -> String {
        self.piece(id).map_or_else(|| format!("token {id}"), |piece| format!("{piece:?} ({id})"))
    }
}
