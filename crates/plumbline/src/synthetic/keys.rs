//! Finding and changing the keys of a config.

use serde_json::{Map, Value};

pub type Keys = Map<String, Value>;

pub const TEXT: &str = "text_config";

/// The keys of a multimodal model's text model.
pub fn nested(config: &Keys) -> Option<&Keys> {
    config.get(TEXT)?.as_object()
}

/// `config` with its text model's keys, which were `old`, made `new`. A default that stays is not written out.
pub fn with_text(config: &Keys, old: &Keys, new: Keys) -> Keys {
    let changes = new.into_iter().filter(|(key, value)| old.get(key) != Some(value));
    let mut config = config.clone();
    match config.get_mut(TEXT) {
        Some(Value::Object(text)) => text.extend(changes),
        _ => config.extend(changes),
    }
    config
}

/// A whole number that is not negative.
pub fn size(value: &Value) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok()
}

/// The size under the first of these keys that has one above zero.
pub fn first_size(keys: &Keys, names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| size(keys.get(*name)?).filter(|&size| size > 0))
}

/// Whether `key` is like `pattern`, in which a `*` stands for any text.
pub fn is_like(key: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return key == pattern };
    let Some(tail) = key.strip_prefix(start) else { return false };
    (0..=tail.len()).filter_map(|skipped| tail.get(skipped..)).any(|tail| is_like(tail, rest))
}

pub fn is_like_any(key: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| is_like(key, pattern))
}

/// What a table has for the first pattern that `key` is like.
pub fn look_up<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|(pattern, _)| is_like(key, pattern)).map(|&(_, found)| found)
}

/// `model.layers.3.mlp` as `model.layers`, 3 and `.mlp`.
pub fn split_at_layer(name: &str) -> Option<(&str, usize, &str)> {
    name.match_indices('.').find_map(|(dot, _)| {
        let tail = &name[dot + 1..];
        let (index, rest) = tail.split_at(tail.find(['.', ':']).unwrap_or(tail.len()));
        Some((&name[..dot], index.parse().ok()?, rest))
    })
}
