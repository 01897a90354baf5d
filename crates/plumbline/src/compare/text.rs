//! The tokens that both checkpoints are fed: a text, cut into windows of one length.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Comparison, FEWEST_TOKENS, Pair};
use crate::{Error, Result, Vocabulary};

const BUILT_IN: &str = include_str!("text.txt");
const USUAL_TOKENS: usize = 2048;
const USUAL_WINDOW: usize = 128;
const MOST_BYTES: u64 = 64 << 20;
/// Only so much of a text is tokenized for each token that is wanted. Prose takes about four.
const BYTES_PER_TOKEN: usize = 32;

/// A text, with plain line ends and no byte-order mark.
pub struct Text {
    /// `None` for the built-in one.
    file: Option<PathBuf>,
    content: String,
}

/// The sequences that are fed.
pub struct Windows {
    /// All have one length, and only ids that both models have.
    pub ids: Vec<Vec<u32>>,
    pub origin: Origin,
}

/// Where the tokens came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// `ran_out` is whether it has fewer tokens than were wanted.
    BuiltIn { ran_out: bool },
    /// The user's file, and how many of its bytes the windows hold.
    File { path: PathBuf, used_bytes: usize, bytes: usize },
    /// Neither checkpoint has a tokenizer.
    Seeded,
}

impl Text {
    /// The text that a comparison names, or the built-in one.
    pub fn of(comparison: &Comparison) -> Result<Self> {
        let content = match &comparison.text {
            Some(file) => read(file)?,
            None => BUILT_IN.to_owned(),
        };
        Ok(Self { file: comparison.text.clone(), content: content.replace("\r\n", "\n").replace('\r', "\n") })
    }

    /// Its windows from the start on, as the source's tokenizer reads it.
    pub fn windows(&self, comparison: &Comparison, pair: Pair) -> Result<Windows> {
        let traits = pair.source.traits.against(&pair.converted.traits);
        let tokens = comparison.tokens.unwrap_or(USUAL_TOKENS.max(comparison.window.unwrap_or(0)));
        let size = Size {
            tokens,
            window: comparison.window.unwrap_or(USUAL_WINDOW).min(tokens).min(traits.max_positions).max(2),
            vocab: pair.source.traits.vocab.min(pair.converted.traits.vocab) as u32,
        };
        let vocabularies = [&pair.source.vocabulary, &pair.converted.vocabulary];
        match (vocabularies.into_iter().find(|vocabulary| vocabulary.has_text()), &self.file) {
            (Some(vocabulary), _) => self.cut(vocabulary, size),
            (None, None) => Ok(seeded(size)),
            (None, Some(file)) => Err(Error::input(
                format!("{}: neither checkpoint has a tokenizer to read it with", file.display()),
                "put the model's tokenizer.json in the source's folder, or drop --text",
            )),
        }
    }

    fn cut(&self, vocabulary: &Vocabulary, size: Size) -> Result<Windows> {
        let start = &self.content[..self.content.floor_char_boundary(size.tokens * BYTES_PER_TOKEN)];
        let (mut opening, added) = (vocabulary.encode(start)?, vocabulary.encode("")?);
        // What the tokenizer puts before every text, such as a BOS, begins every window.
        let opening_length = added.iter().zip(&opening).take_while(|(added, id)| added == id).count();
        let mut body = opening.split_off(opening_length);
        body.truncate(body.len().saturating_sub(added.len() - opening_length));
        opening.truncate(size.window - 1);

        if body.len() < FEWEST_TOKENS {
            let Some(file) = &self.file else { return Ok(seeded(size)) };
            return Err(Error::input(
                format!("{}: is too short: it has {}", file.display(), crate::count(body.len(), "token")),
                format!("give a text of {FEWEST_TOKENS} tokens at least, and better some thousands"),
            ));
        }
        let step = (size.window - opening.len()).min(body.len());
        let count = (body.len() / step).min(size.tokens / size.window);
        let used = &body[..count * step];
        // A tokenizer may know more tokens than a model does.
        let window = |piece: &[u32]| opening.iter().chain(piece).map(|id| id % size.vocab).collect();
        let origin = match &self.file {
            None => Origin::BuiltIn { ran_out: count < size.tokens / size.window },
            Some(path) => {
                let bytes = self.content.len();
                let used_bytes = vocabulary.decode(used).map_or(0, |text| text.len()).min(bytes);
                Origin::File { path: path.clone(), used_bytes, bytes }
            }
        };
        Ok(Windows { ids: used.chunks(step).map(window).collect(), origin })
    }
}

/// The most tokens in all and in a window, and the ids that both models have.
#[derive(Clone, Copy)]
struct Size {
    tokens: usize,
    window: usize,
    vocab: u32,
}

fn seeded(size: Size) -> Windows {
    let ids: Vec<u32> = (0..size.tokens).map(|index| draw("token", index) % size.vocab).collect();
    Windows { ids: ids.chunks_exact(size.window).map(Vec::from).collect(), origin: Origin::Seeded }
}

/// A hash, not a library's generator, so that a figure never changes with that library.
fn draw(purpose: &str, index: usize) -> u32 {
    u32::from_le_bytes(blake3::hash(format!("{purpose} {index}").as_bytes()).as_bytes().as_chunks().0[0])
}

fn read(file: &Path) -> Result<String> {
    let refuse = |cause: &str, hint: &str| Error::input(format!("{}: {cause}", file.display()), hint);
    let mut bytes = Vec::new();
    // A pipe has no length to ask for.
    std::fs::File::open(file)
        .and_then(|opened| opened.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(&format!("cannot be read: {error}"), "give --text a text file"))?;
    if bytes.len() as u64 > MOST_BYTES {
        let cause = format!("is over the limit of {} MiB for a text", MOST_BYTES >> 20);
        return Err(refuse(&cause, "give a part of it: only its first --tokens tokens are used"));
    }
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(refuse("is UTF-16", "save it as UTF-8"));
    }
    if bytes.contains(&0) {
        let cause = "has NUL bytes, so it is binary or UTF-16";
        return Err(refuse(cause, "give plain text in UTF-8, not an archive or a data set's own format"));
    }
    let text = String::from_utf8(bytes).map_err(|error| {
        let cause = format!("is not UTF-8, from byte {} on", error.utf8_error().valid_up_to());
        refuse(&cause, "save it as UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(refuse("is empty", "give a file with some thousands of words"));
    }
    Ok(text.to_owned())
}
