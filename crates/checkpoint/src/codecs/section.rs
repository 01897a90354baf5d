//! Quantization settings in a JSON file, read with errors that name the key.

use std::path::Path;

use regex_lite::Regex;
use serde_json::{Map, Value};

use crate::Error;

const OTHER_RELEASE: &str =
    "use the unquantized checkpoint, or a release in one of the formats that docs/quantization.md lists";
/// Where a config may have its settings. The first that is present counts.
const KEYS: [&str; 3] = ["quantization", "quantization_config", "compression_config"];

/// One JSON object of settings. A key that is null is absent.
#[derive(Clone, Debug)]
pub(crate) struct Section<'a> {
    file: &'a Path,
    /// The keys that lead to it, each followed by a dot.
    prefix: String,
    keys: &'a Map<String, Value>,
}

impl<'a> Section<'a> {
    /// The whole of a file.
    pub fn new(file: &'a Path, keys: &'a Map<String, Value>) -> Self {
        Self { file, prefix: String::new(), keys }
    }

    /// A config's quantization settings, which may be those of its language model.
    pub fn of_config(file: &'a Path, config: &'a Map<String, Value>) -> Result<Option<Self>, Error> {
        let nested = config.get("text_config").and_then(Value::as_object);
        for level in [Some(config), nested].into_iter().flatten() {
            for key in KEYS {
                if let Some(section) = Self::new(file, level).section(key)? {
                    return Ok(Some(section));
                }
            }
        }
        Ok(None)
    }

    pub fn get(&self, key: &str) -> Option<&'a Value> {
        self.keys.get(key).filter(|value| !value.is_null())
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.keys.keys().map(String::as_str)
    }

    pub fn section(&self, key: &str) -> Result<Option<Self>, Error> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let keys = value.as_object().ok_or_else(|| self.refuse(key, "an object"))?;
        Ok(Some(Self { file: self.file, prefix: format!("{}{key}.", self.prefix), keys }))
    }

    /// The objects that the object at `key` holds, by their keys.
    pub fn sections(&self, key: &str) -> Result<Vec<(&'a str, Self)>, Error> {
        let Some(outer) = self.section(key)? else { return Ok(Vec::new()) };
        let mut sections = Vec::new();
        for name in outer.keys() {
            sections.push((name, outer.section(name)?.ok_or_else(|| outer.refuse(name, "an object"))?));
        }
        Ok(sections)
    }

    /// A string, in lower case.
    pub fn word(&self, key: &str) -> Result<Option<String>, Error> {
        let read = |value: &Value| value.as_str().map(str::to_lowercase);
        self.get(key).map(|value| read(value).ok_or_else(|| self.refuse(key, "a string"))).transpose()
    }

    /// One of these words, in any case.
    pub fn choice(&self, key: &str, allowed: &[&'static str]) -> Result<Option<&'static str>, Error> {
        let Some(word) = self.word(key)? else { return Ok(None) };
        match allowed.iter().find(|allowed| allowed.eq_ignore_ascii_case(&word)) {
            Some(found) => Ok(Some(found)),
            None => Err(self.refuse(key, &format!("one of {allowed:?}"))),
        }
    }

    /// One of these numbers.
    pub fn number(&self, key: &str, allowed: &[usize]) -> Result<Option<usize>, Error> {
        let Some(value) = self.get(key) else { return Ok(None) };
        match allowed.iter().find(|&&allowed| *value == allowed) {
            Some(found) => Ok(Some(*found)),
            None => Err(self.refuse(key, &format!("one of {allowed:?}"))),
        }
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Error> {
        self.get(key)
            .map(|value| value.as_bool().ok_or_else(|| self.refuse(key, "true or false")))
            .transpose()
    }

    pub fn strings(&self, key: &str) -> Result<Vec<&'a str>, Error> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let strings = value.as_array().and_then(|items| items.iter().map(Value::as_str).collect());
        strings.ok_or_else(|| self.refuse(key, "a list of strings"))
    }

    /// The columns that share a scale. `None` is a whole row, which configs write as -1.
    pub fn group_size(&self, key: &str, default: Option<usize>) -> Result<Option<usize>, Error> {
        match self.get(key) {
            None => Ok(default),
            Some(value) if *value == -1 => Ok(None),
            Some(value) => {
                positive(value).map(Some).ok_or_else(|| self.refuse(key, "a positive number or -1"))
            }
        }
    }

    /// A height and a width, as a list or as `128x128`.
    pub fn two_sizes(&self, key: &str) -> Result<Option<[usize; 2]>, Error> {
        let sizes: Option<Vec<usize>> = match self.get(key) {
            None => return Ok(None),
            Some(Value::Array(sizes)) => sizes.iter().map(positive).collect(),
            Some(Value::String(sizes)) => {
                sizes.split('x').map(|size| positive(&size.parse().ok()?)).collect()
            }
            Some(_) => None,
        };
        let two = sizes.and_then(|sizes| sizes.try_into().ok());
        two.map(Some).ok_or_else(|| self.refuse(key, "two positive numbers"))
    }

    /// Fails if this key turns something on.
    pub fn refuse_if_set(&self, key: &str) -> Result<(), Error> {
        match self.get(key) {
            None | Some(Value::Bool(false)) => Ok(()),
            Some(Value::Object(keys)) if keys.is_empty() => Ok(()),
            Some(_) => {
                Err(self.error(format!("`{}{key}` changes the result, and is not supported", self.prefix)))
            }
        }
    }

    /// A pattern found at `key`, which matches from the start of a module's path as in Python's `re.match`.
    pub fn pattern(&self, key: &str, pattern: &str) -> Result<Regex, Error> {
        Regex::new(&format!("^(?:{pattern})")).map_err(|error| {
            self.error(format!("`{}{key}` has the pattern {pattern:?}, but {error}", self.prefix))
        })
    }

    /// The error for a value that is not what is `expected`.
    pub fn refuse(&self, key: &str, expected: &str) -> Error {
        let found = self.get(key).map_or("missing".into(), Value::to_string);
        self.error(format!("`{}{key}` is {found:.200}, not {expected}", self.prefix))
    }

    pub fn error(&self, cause: String) -> Error {
        Error::new(self.file, cause, OTHER_RELEASE)
    }
}

fn positive(value: &Value) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok().filter(|&size| size > 0)
}
