//! Where generated prompts come from: a passage of prose, or seeded ids if there is no tokenizer.

use crate::{Result, Vocabulary};

const PASSAGE: &str = include_str!("passage.txt");
const SHORT: [&str; 3] = [
    "The capital of France is",
    "def fibonacci(n):\n    if n <",
    "Once upon a time, in a village by the sea, there lived",
];
/// The lengths of the short prompts when there is no tokenizer.
const SHORT_LENGTHS: [usize; 3] = [5, 11, 19];

/// A tokenizer that finds fewer words than this in the passage spells them out.
const FEWEST_WORDS: usize = 100;

/// Makes prompts of any length for one model.
pub(super) struct Prompts<'v> {
    vocabulary: &'v Vocabulary,
    vocab: u32,
    /// What the tokenizer puts before every text, such as a BOS token.
    opening: Vec<u32>,
    passage: Vec<u32>,
    has_only_words: bool,
}

impl<'v> Prompts<'v> {
    pub fn new(vocabulary: &'v Vocabulary, vocab: usize) -> Result<Self> {
        let mut prompts = Self {
            vocabulary,
            vocab: vocab as u32,
            opening: Vec::new(),
            passage: Vec::new(),
            has_only_words: false,
        };
        if vocabulary.has_text() {
            let (specials, mut passage) = (prompts.encode("")?, prompts.encode(PASSAGE)?);
            let opening = specials.iter().zip(&passage).take_while(|(a, b)| a == b).count();
            prompts.passage = passage.split_off(opening);
            prompts.opening = passage;
        }
        if prompts.passage.is_empty() {
            // A hash, not a library's generator, so that the ids never change under a stored oracle file.
            let id = |index: u32| {
                u32::from_le_bytes(blake3::hash(&index.to_le_bytes()).as_bytes().as_chunks().0[0])
            };
            prompts.passage = (0..1021).map(|index| id(index) % prompts.vocab).collect();
        }
        Ok(prompts)
    }

    /// The same, made only of the passage's tokens that begin a word. Any run of those has a text that is
    /// read as the same tokens, wherever it is cut or spliced.
    pub fn of_words(mut self) -> Self {
        let begins_a_word = |piece: String| {
            piece
                .strip_prefix(' ')
                .is_some_and(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
        };
        let is_word = |&id: &u32| self.vocabulary.piece(id).is_some_and(begins_a_word);
        let words: Vec<_> = self.passage.iter().copied().filter(is_word).collect();
        if words.len() >= FEWEST_WORDS {
            self.passage = words;
            self.has_only_words = true;
        }
        self
    }

    /// A few short prompts, with their text if they have one.
    pub fn short(&self) -> Result<Vec<(Option<String>, Vec<u32>)>> {
        let prompt = |(index, text): (usize, &str)| {
            let ids = if self.vocabulary.has_text() { self.encode(text)? } else { Vec::new() };
            if ids.is_empty() {
                return Ok((None, self.excerpt(100 * (index + 1), SHORT_LENGTHS[index])));
            }
            Ok((Some(text.to_owned()), ids))
        };
        SHORT.into_iter().enumerate().map(prompt).collect()
    }

    /// `length` tokens of the passage from `offset` on, going round if need be.
    pub fn excerpt(&self, offset: usize, length: usize) -> Vec<u32> {
        let body = self.passage.iter().cycle().skip(offset % self.passage.len());
        self.opening.iter().chain(body).copied().take(length).collect()
    }

    /// `length` tokens in short pieces of the passage, with other tokens of the vocabulary between some.
    /// They read enough like text, and no two seeds share much more than a piece.
    pub fn spliced(&self, seed: usize, length: usize) -> Vec<u32> {
        let mut tokens = self.opening.clone();
        while tokens.len() < length {
            let hash = blake3::hash(format!("{seed} {}", tokens.len()).as_bytes());
            let draw = |index: usize| u32::from_le_bytes(hash.as_bytes().as_chunks().0[index]);
            let piece = self.passage.iter().cycle().skip(draw(0) as usize % self.passage.len());
            tokens.extend(piece.take(3 + draw(1) as usize % 10));
            if draw(2) % 2 == 0 && !self.has_only_words {
                tokens.push(self.ordinary_token(draw(3)));
            }
        }
        tokens.truncate(length);
        tokens
    }

    /// Special and unused tokens are at either end of a vocabulary. Engines may treat those apart.
    fn ordinary_token(&self, draw: u32) -> u32 {
        self.vocab / 10 + draw % (self.vocab * 7 / 10).max(1)
    }

    /// A tokenizer may know more tokens than the model does.
    fn encode(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.vocabulary.encode(text)?.into_iter().map(|id| id % self.vocab).collect())
    }
}
