//! Reads `config.json` as Python's `json` module would.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::gguf::{GgufModel, is_gguf};
use crate::{Error, Quantization};

/// The largest JSON file that is read. The shard index of a large mixture of experts is under 20 MiB.
const MAX_JSON_BYTES: u64 = 64 << 20;
/// The largest other text. The largest tokenizers are under 40 MiB.
const MAX_TEXT_BYTES: u64 = 256 << 20;

/// A model's `config.json`.
#[derive(Clone, Debug)]
pub struct ConfigFile {
    /// Where it was read from.
    pub path: PathBuf,
    /// Its keys. Non-finite numbers are the strings `Infinity`, `-Infinity` and `NaN`.
    pub keys: Map<String, Value>,
    /// Its MLX quantization settings, if it has any.
    pub quantization: Option<Quantization>,
}

impl ConfigFile {
    /// Reads a config, and refuses one whose weights are quantized in a way that cannot be read.
    /// A GGUF file gives the same keys, from its metadata.
    pub fn read(path: &Path) -> Result<Self, Error> {
        if is_gguf(path) {
            return Ok(GgufModel::open(path)?.config);
        }
        let keys = read_json(path)?;
        let quantization = Quantization::from_config(path, &keys)?;
        Ok(Self { path: path.to_owned(), keys, quantization })
    }
}

/// Reads a text file of at most 256 MiB, without its byte-order mark if it has one.
pub fn read_text(path: &Path) -> Result<String, Error> {
    read_up_to(path, MAX_TEXT_BYTES)
}

fn read_up_to(path: &Path, limit: u64) -> Result<String, Error> {
    let too_large = || {
        let cause = format!("is over the limit of {} MiB for a file of its kind", limit >> 20);
        Error::new(path, cause, "check that it is the right file")
    };
    if path.metadata().is_ok_and(|file| file.len() > limit) {
        return Err(too_large());
    }
    // A pipe has no length.
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::unreadable(path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(too_large());
    }
    crate::mapping::refuse_lfs_pointer(path, &bytes)?;
    let mut text =
        String::from_utf8(bytes).map_err(|_| Error::new(path, "is not UTF-8 text", "save it as UTF-8"))?;
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

/// Reads a file that holds one JSON object. It may have a byte-order mark, and the bare `NaN` and
/// `Infinity` that Python writes, which become strings.
pub fn read_json(path: &Path) -> Result<Map<String, Value>, Error> {
    parse_json(path, &read_up_to(path, MAX_JSON_BYTES)?)
}

/// The same for the text of the file at `path`.
#[doc(hidden)]
pub fn parse_json(path: &Path, text: &str) -> Result<Map<String, Value>, Error> {
    let invalid = |cause: String| Error::new(path, cause, "correct the file, or fetch it again");
    match serde_json::from_str(&quote_non_finite(text)) {
        Ok(Value::Object(keys)) => Ok(keys),
        Ok(_) => Err(invalid("holds JSON that is not an object".into())),
        Err(error) if error.to_string().starts_with("recursion limit") => {
            Err(invalid(format!("is nested past the limit of 127 levels, on line {}", error.line())))
        }
        Err(error) => Err(invalid(format!("is not valid JSON: {error}"))),
    }
}

/// `text` with the bare `NaN` and `Infinity` that Python writes in JSON put in quotes.
#[doc(hidden)]
pub fn quote_non_finite(text: &str) -> String {
    let (mut quoted, mut rest) = (String::with_capacity(text.len()), text);
    let (mut in_string, mut escaped) = (false, false);
    while let Some(c) = rest.chars().next() {
        let word =
            ["NaN", "Infinity", "-Infinity"].into_iter().find(|word| !in_string && rest.starts_with(word));
        if let Some(word) = word {
            quoted.extend(["\"", word, "\""]);
            rest = &rest[word.len()..];
            continue;
        }
        in_string ^= c == '"' && !escaped;
        escaped = in_string && c == '\\' && !escaped;
        quoted.push(c);
        rest = &rest[c.len_utf8()..];
    }
    quoted
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn quotes_only_bare_words() {
        assert_eq!(
            quote_non_finite(r#"{"a\"NaN\\": [NaN, -Infinity, -1], "é Infinity": Infinity}"#),
            r#"{"a\"NaN\\": ["NaN", "-Infinity", -1], "é Infinity": "Infinity"}"#
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn leaves_strict_json_alone(strings in prop::collection::vec(r#"(NaN|-Infinity|"|\\|\PC){0,6}"#, 0..5)) {
            let text = serde_json::to_string(&strings).unwrap();
            prop_assert_eq!(quote_non_finite(&text), text);
        }
    }
}
