//! Tells which token a server means by a text, where only one token has that text.

use std::collections::HashMap;
use std::sync::OnceLock;

use plumbline::Vocabulary;

/// A token, as a server names it.
#[derive(Clone)]
pub(super) enum Token {
    Id(u32),
    /// The text that it adds to a sequence.
    Piece(String),
    /// Either that, or its text when it is decoded alone. Some decoders then drop its leading space.
    Alone(String),
}

/// The texts of a vocabulary's tokens. They are worked out when one is first needed.
pub(super) struct Pieces {
    pub vocabulary: Vocabulary,
    /// How many tokens the model has.
    size: usize,
    tables: OnceLock<Tables>,
}

#[derive(Default)]
struct Tables {
    by_piece: HashMap<String, Vec<u32>>,
    by_text_alone: HashMap<String, Vec<u32>>,
}

impl Token {
    pub fn id(&self) -> Option<u32> {
        match self {
            Self::Id(id) => Some(*id),
            Self::Piece(_) | Self::Alone(_) => None,
        }
    }
}

impl Pieces {
    pub fn new(vocabulary: Vocabulary, size: usize) -> Self {
        Self { vocabulary, size, tables: OnceLock::new() }
    }

    pub fn identify(&self, token: &Token) -> Option<u32> {
        let (text, table) = match token {
            Token::Id(id) => return Some(*id),
            Token::Piece(text) => (text, &self.tables().by_piece),
            Token::Alone(text) => (text, &self.tables().by_text_alone),
        };
        // A server may hide a token, and shows any part of a character as the replacement character.
        if text.is_empty() || text.contains(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        let mut ids = table.get(text)?.clone();
        if ids.len() > 1 {
            // A tokenizer falls back on a byte's token only for a character that has no token of its own.
            ids.retain(|&id| !self.vocabulary.is_fallback_byte(id));
        }
        (ids.len() == 1).then(|| ids[0])
    }

    fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| {
            let mut tables = Tables::default();
            for id in (0..).take(self.size) {
                let Some(piece) = self.vocabulary.piece(id) else { continue };
                if let Some(alone) = self.vocabulary.decode(&[id]).filter(|alone| *alone != piece) {
                    tables.by_text_alone.entry(alone).or_default().push(id);
                }
                tables.by_text_alone.entry(piece.clone()).or_default().push(id);
                tables.by_piece.entry(piece).or_default().push(id);
            }
            tables
        })
    }
}
