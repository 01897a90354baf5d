//! What a server that takes only text is sure to read and to show, whatever its dialect.

use std::fmt;
use std::sync::Arc;

use plumbline::judge::Spelling;

use super::pieces::{Pieces, Token};

pub(super) struct TextSpelling {
    pub pieces: Arc<Pieces>,
    /// The tokens that it may take for the end of a sequence.
    pub ends: Vec<u32>,
}

impl Spelling for TextSpelling {
    fn can_send(&self, ids: &[u32]) -> bool {
        self.pieces.vocabulary.spell(ids).is_some_and(|text| !has_spaces_before_a_digit(&text))
    }

    fn can_tell(&self, token: u32) -> bool {
        let vocabulary = &self.pieces.vocabulary;
        let Some((piece, alone)) = vocabulary.piece(token).zip(vocabulary.decode(&[token])) else {
            return false;
        };
        // A server may trim spaces, and may hold back what looks like the start of a tag such as `<think>`.
        let may_be_hidden =
            piece.trim().is_empty() || piece.contains(['<', '[']) || self.ends.contains(&token);
        let is_known = |shown: Token| self.pieces.identify(&shown) == Some(token);
        !may_be_hidden && is_known(Token::Piece(piece)) && is_known(Token::Alone(alone))
    }
}

impl fmt::Debug for TextSpelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextSpelling").finish_non_exhaustive()
    }
}

/// transformers 5 drops the rule that splits off digits from a `tokenizer.json` such as SmolLM2's, and then reads
/// such a text as more tokens. A server that does the same is not at fault, but cannot be sent those ids.
pub(super) fn has_spaces_before_a_digit(text: &str) -> bool {
    let characters: Vec<char> = text.chars().collect();
    characters
        .windows(3)
        .any(|three| three[0].is_whitespace() && three[1].is_whitespace() && three[2].is_numeric())
}
