//! Typed access to a config's keys, with transformers' defaults behind them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Error, Result};

/// The most layers accepted.
const MAX_LAYERS: usize = 1024;
/// The limit on a size, by the first of these words that its key holds. Each is several times what any
/// real model has, and together they keep a graph's tables and tensor counts small enough to build.
const LIMITS: [(&[&str], usize); 6] = [
    (&["position", "window"], 1 << 30),
    (&["vocab"], 1 << 22),
    (&["hidden_size", "n_embd"], 1 << 16),
    (&["head_dim", "state_size", "d_state", "experts"], 1 << 11),
    (&["head", "groups"], 1 << 10),
    (&["kernel", "d_conv", "L_cache"], 1 << 6),
];
/// The limit on any other size, such as an MLP's width.
const MAX_WIDTH: usize = 1 << 20;

/// One JSON object of a config. Every error names its key.
#[derive(Clone, Debug, Default)]
pub struct Config {
    path: String,
    keys: Map<String, Value>,
    defaults: Map<String, Value>,
    /// The keys that were null, and have been taken out of `keys`.
    nulls: Vec<String>,
}

impl Config {
    pub(crate) fn new(keys: Map<String, Value>) -> Self {
        Self { keys, ..Self::default() }
    }

    /// This config, with the keys of the object `defaults` standing in for those that it lacks.
    pub fn or(mut self, defaults: Value) -> Self {
        let Value::Object(defaults) = defaults else { panic!("defaults are a JSON object, not {defaults}") };
        self.defaults.extend(defaults);
        self
    }

    /// This config, with one key set.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.keys.insert(key.to_owned(), value.into());
        self
    }

    /// This config, with `key` taking the value of `alias` if that is set: transformers' `attribute_map`.
    pub fn aliased(self, key: &str, alias: &str) -> Self {
        match self.keys.get(alias).filter(|value| !value.is_null()).cloned() {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// This config, with the keys of `other` set over its own.
    pub fn overlaid(mut self, other: Option<Self>) -> Self {
        if let Some(other) = other {
            self.keys.extend(other.keys);
            self.path = other.path;
        }
        self
    }

    /// The object under `key`, unless it is absent, null or empty.
    pub fn section(&self, key: &str) -> Result<Option<Self>> {
        let keys = self.optional::<Map<_, _>>(key)?.filter(|keys| !keys.is_empty());
        Ok(keys.map(|keys| Self { path: format!("{}{key}.", self.path), ..Self::new(keys) }))
    }

    /// The keys that the config itself has.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.keys().map(String::as_str)
    }

    /// A key that must have a value. Null counts as absent.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T> {
        match self.value(key) {
            Some(value) => self.parse(key, value),
            None => Err(Error::invalid(format!("{} is missing", self.name(key)))),
        }
    }

    /// A key for which null means "none". Only an absent one takes the default.
    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.keys.get(key).or(self.defaults.get(key)).map_or(Ok(None), |value| self.parse(key, value))
    }

    /// Whether the config itself, and not a default, gives a key a value.
    pub(crate) fn states(&self, key: &str) -> bool {
        self.keys.get(key).is_some_and(|value| !value.is_null())
    }

    /// Whether the config itself has null for a key, even for one whose null otherwise counts as absent.
    pub(crate) fn is_null(&self, key: &str) -> bool {
        self.keys.get(key).map_or(self.nulls.iter().any(|null| null == key), Value::is_null)
    }

    /// A boolean that is false unless the config or the defaults say otherwise. Null counts as absent.
    pub fn flag(&self, key: &str) -> Result<bool> {
        self.value(key).map_or(Ok(false), |value| self.parse(key, value))
    }

    /// A dimension or a count: at least one, and no larger than any real model needs.
    pub fn size(&self, key: &str) -> Result<usize> {
        self.within(key, self.get(key)?, limit(key))
    }

    /// A [`size`](Self::size) for which null means "none".
    pub fn optional_size(&self, key: &str) -> Result<Option<usize>> {
        self.optional(key)?.map(|size| self.within(key, size, limit(key))).transpose()
    }

    /// The number of layers.
    pub fn layer_count(&self, key: &str) -> Result<usize> {
        self.within(key, self.get(key)?, MAX_LAYERS)
    }

    /// A number above zero that f32 can hold.
    pub fn positive(&self, key: &str) -> Result<f64> {
        self.above_zero(key, self.get(key)?)
    }

    /// A [`positive`](Self::positive) number for which null means "none".
    pub fn optional_positive(&self, key: &str) -> Result<Option<f64>> {
        self.optional(key)?.map(|value| self.above_zero(key, value)).transpose()
    }

    /// A list of exactly `N` [`positive`](Self::positive) numbers.
    pub fn positives<const N: usize>(&self, key: &str) -> Result<[f64; N]> {
        let list: Vec<f64> = self.get(key)?;
        for &value in &list {
            self.above_zero(key, value)?;
        }
        let count = list.len();
        list.try_into()
            .map_err(|_| Error::invalid(format!("{} has {count} entries, not {N}", self.name(key))))
    }

    /// A list with one entry for each layer, if the config has it.
    pub fn per_layer<T: DeserializeOwned>(&self, key: &str, layers: usize) -> Result<Option<Vec<T>>> {
        match self.optional::<Vec<T>>(key)? {
            Some(list) if list.len() != layers => Err(Error::invalid(format!(
                "{} has {} entries for {layers} layers",
                self.name(key),
                list.len()
            ))),
            list => Ok(list),
        }
    }

    /// The same for a list that may go on, for layers that are no part of the model.
    pub fn leading_layers<T: DeserializeOwned>(&self, key: &str, layers: usize) -> Result<Option<Vec<T>>> {
        match self.optional::<Vec<T>>(key)? {
            Some(list) if list.len() > layers => Ok(Some(list.into_iter().take(layers).collect())),
            _ => self.per_layer(key, layers),
        }
    }

    /// Refuses an option that is not implemented, unless it is absent, null or `harmless`.
    pub fn refuse_unless(&self, key: &str, harmless: impl Into<Value>) -> Result<()> {
        let harmless = harmless.into();
        let same =
            |value: &Value| *value == harmless || value.is_number() && value.as_f64() == harmless.as_f64();
        match self.optional::<Value>(key)? {
            Some(value) if !same(&value) => Err(Error::unsupported(format!(
                "{} is {value}, and only {harmless} is supported",
                self.name(key)
            ))),
            _ => Ok(()),
        }
    }

    /// The key as a message should show it.
    pub fn name(&self, key: &str) -> String {
        format!("`{}{key}`", self.path)
    }

    /// This config, with those of these keys that are null taken out.
    pub(crate) fn without_null(mut self, keys: &[&str]) -> Self {
        for &key in keys {
            if self.is_null(key) {
                self.keys.remove(key);
                self.nulls.push(key.to_owned());
            }
        }
        self
    }

    fn value(&self, key: &str) -> Option<&Value> {
        [&self.keys, &self.defaults]
            .into_iter()
            .find_map(|keys| keys.get(key).filter(|value| !value.is_null()))
    }

    fn parse<T: DeserializeOwned>(&self, key: &str, value: &Value) -> Result<T> {
        T::deserialize(value).map_err(|error| Error::invalid(format!("{}: {error}", self.name(key))))
    }

    fn within(&self, key: &str, size: usize, limit: usize) -> Result<usize> {
        if (1..=limit).contains(&size) {
            return Ok(size);
        }
        Err(Error::invalid(format!("{} is {size}, outside the limits of 1 to {limit}", self.name(key))))
    }

    fn above_zero(&self, key: &str, value: f64) -> Result<f64> {
        if (value as f32).is_normal() && value > 0.0 {
            return Ok(value);
        }
        Err(Error::invalid(format!("{} is {value}, not a positive number that f32 can hold", self.name(key))))
    }
}

fn limit(key: &str) -> usize {
    let listed = LIMITS.iter().find(|(words, _)| words.iter().any(|word| key.contains(word)));
    listed.map_or(MAX_WIDTH, |&(_, limit)| limit)
}
