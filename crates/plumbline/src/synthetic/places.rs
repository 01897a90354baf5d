//! The keys that count a config's layers, or say which of them have some feature.

use std::ops::Range;

use serde_json::{Value, json};

use super::keys::{Keys, first_size, is_like_any, look_up, size};

/// How a key's value refers to layers.
#[derive(Clone, Copy)]
enum Place {
    /// Their number, or a multiple of it.
    Count,
    /// The number of layers before some point.
    First,
    /// The number of layers after some point.
    Last,
    /// The number of layers that follow as many as this other key says.
    After(&'static str),
    /// The index of the last layer before some point.
    LastIndex,
    /// A list of layers, in which the first one has this number.
    Indices(usize),
    /// For each layer, the index of the one whose results it uses.
    Sources,
    /// A letter for each layer.
    Letters,
    /// An entry for each layer, and then some for layers that are no part of the model.
    Padded,
    /// Pairs of a list with an entry for each of some layers, and the times that it repeats.
    Repeats,
    /// An object with settings for some layers, under their indices.
    Overrides,
    /// An object that has more such keys.
    Section,
}

/// Any other list with an entry for each layer is taken to be about them.
const PLACES: &[(&str, Place)] = &[
    ("num_hidden_layers", Place::Count),
    ("num_layers", Place::Count),
    ("num_layers_per_stack", Place::Count),
    ("num_blocks", Place::Count),
    ("n_layer", Place::Count),
    ("n_layers", Place::Count),
    ("*coder_layers", Place::Count),
    ("max_window_layers", Place::First),
    ("first_k_dense_replace", Place::First),
    ("num_dense_*", Place::First),
    ("dense_mlp_idx", Place::First),
    ("num_hash_layers", Place::First),
    ("n_input_layers", Place::First),
    ("moe_layer_start_index", Place::First),
    ("loop_layer_index_*", Place::First),
    ("core_start", Place::First),
    ("core_end", Place::First),
    ("num_kv_shared_layers", Place::Last),
    ("n_output_layers", Place::Last),
    ("n_recurrent_layers", Place::After("n_input_layers")),
    ("moe_layer_end_index", Place::LastIndex),
    ("mlp_only_layers", Place::Indices(0)),
    ("moe_layers", Place::Indices(0)),
    ("index_layers", Place::Indices(0)),
    ("cross_attention_layers", Place::Indices(0)),
    ("attn_layer_indices", Place::Indices(0)),
    ("full_attn_idxs", Place::Indices(0)),
    ("local_layer_ids", Place::Indices(0)),
    ("hybrid_layer_ids", Place::Indices(0)),
    ("full_attn_layers", Place::Indices(1)),
    ("kda_layers", Place::Indices(1)),
    ("ple_layer_ids", Place::Indices(1)),
    ("kv_source_layers", Place::Sources),
    ("hybrid_override_pattern", Place::Letters),
    ("index_topk_pattern", Place::Letters),
    ("compress_ratios", Place::Padded),
    ("no_rope_layers", Place::Padded),
    ("attention_types", Place::Repeats),
    ("per_layer_config", Place::Overrides),
    ("linear_attn_config", Place::Section),
    ("sparse_attention_config", Place::Section),
    ("loop_config", Place::Section),
];
/// Lists that have as many entries as there are layers only by chance.
const OTHER_LISTS: [&str; 4] = ["*_token_id", "*_multipliers", "time_step_limit", "architectures"];

/// The keys of a text model, as they refer to its layers.
pub struct Places<'a> {
    keys: &'a Keys,
    layers: usize,
    /// How many layers the keys count for each of the model's. Some count attention and the MLP apart.
    parts: usize,
}

impl<'a> Places<'a> {
    pub fn new(keys: &'a Keys, layers: usize) -> Self {
        let listed = keys.get("layer_types").and_then(Value::as_array).map_or(0, Vec::len);
        Self { keys, layers, parts: listed.checked_div(layers).unwrap_or(0).max(1) }
    }

    /// What the keys say about one layer, where that may not show in the layer itself.
    pub fn roles(&self, layer: usize) -> Vec<String> {
        roles(self.keys, self.layers * self.parts, layer * self.parts)
    }

    /// The length of the pattern in each list with an entry for each layer that repeats one.
    pub fn periods(&self) -> Vec<usize> {
        let layers = self.layers * self.parts;
        let lists = self.keys.iter().filter_map(|(key, value)| per_layer(key, value, layers));
        let repeats = |list: &[Value], step: usize| list[step..] == list[..layers - step];
        lists
            .filter_map(|list| (1..=self.layers / 2).find(|period| repeats(list, period * self.parts)))
            .collect()
    }

    /// The keys, with only the `kept` layers.
    pub fn keeping(&self, kept: &[usize]) -> Keys {
        let parts = kept.iter().flat_map(|layer| layer * self.parts..(layer + 1) * self.parts);
        keeping(self.keys, self.layers * self.parts, &Vec::from_iter(parts))
    }
}

fn roles(keys: &Keys, layers: usize, layer: usize) -> Vec<String> {
    let role = |(key, value): (&String, &Value)| match look_up(PLACES, key) {
        Some(Place::Sources) => Some((size(value.get(layer)?)? == layer).to_string()),
        Some(Place::Indices(first)) => Some(value.as_array()?.contains(&json!(layer + first)).to_string()),
        Some(place) => Some(span(place, value, keys, layers)?.contains(&layer).to_string()),
        None => Some(per_layer(key, value, layers)?[layer].to_string()),
    };
    keys.iter().filter_map(role).collect()
}

fn keeping(keys: &Keys, layers: usize, kept: &[usize]) -> Keys {
    let mut short = keys.clone();
    for (key, value) in &mut short {
        let new = match look_up(PLACES, key) {
            Some(place) => moved(place, value, keys, layers, kept),
            None => per_layer(key, value, layers).and_then(|list| entries(list, kept)).map(Value::from),
        };
        if let Some(new) = new {
            *value = new;
        }
    }
    short
}

/// None if the value is not of the form that `place` says.
fn moved(place: Place, value: &Value, keys: &Keys, layers: usize, kept: &[usize]) -> Option<Value> {
    let new_index = |layer: usize| kept.binary_search(&layer).ok();
    let kept_in_span = || {
        let span = span(place, value, keys, layers)?;
        Some(kept.iter().filter(|layer| span.contains(layer)).count())
    };
    Some(match place {
        Place::Count => json!(kept.len() * (size(value)? / layers).max(1)),
        Place::First | Place::Last | Place::After(_) => json!(kept_in_span()?),
        Place::LastIndex => json!(kept_in_span()?.checked_sub(1)?),
        Place::Indices(first) => {
            let listed = value.as_array()?.iter().filter_map(|number| size(number)?.checked_sub(first));
            listed.filter_map(new_index).map(|index| index + first).collect()
        }
        Place::Sources => {
            let sources = entries(value.as_array()?, kept)?;
            sources.iter().map(|source| new_index(size(source)?)).collect::<Option<Value>>()?
        }
        Place::Letters => {
            let letters = Vec::from_iter(value.as_str()?.chars());
            json!(String::from_iter(entries(&letters, kept)?))
        }
        Place::Padded => {
            let list = value.as_array()?;
            json!([entries(list, kept)?.as_slice(), list.get(layers..)?].concat())
        }
        Place::Repeats => json!([[entries(&repeated(value)?, kept)?, 1]]),
        Place::Overrides => {
            let renumbered = |(layer, settings): (&String, &Value)| {
                Some((new_index(layer.parse().ok()?)?.to_string(), settings.clone()))
            };
            value.as_object()?.iter().filter_map(renumbered).collect()
        }
        Place::Section => keeping(value.as_object()?, layers, kept).into(),
    })
}

/// The run of layers that a number stands for.
fn span(place: Place, value: &Value, keys: &Keys, layers: usize) -> Option<Range<usize>> {
    let number = size(value)?;
    match place {
        Place::First => Some(0..number),
        Place::LastIndex => Some(0..number.saturating_add(1)),
        Place::Last => Some(layers.saturating_sub(number)..layers),
        Place::After(key) => {
            let start = first_size(keys, &[key]).unwrap_or(0);
            Some(start..start.saturating_add(number))
        }
        _ => None,
    }
}

fn per_layer<'a>(key: &str, value: &'a Value, layers: usize) -> Option<&'a Vec<Value>> {
    value.as_array().filter(|list| list.len() == layers && !is_like_any(key, &OTHER_LISTS))
}

fn entries<T: Clone>(list: &[T], kept: &[usize]) -> Option<Vec<T>> {
    kept.iter().map(|&layer| list.get(layer).cloned()).collect()
}

/// `[[["a", "b"], 2]]` as `["a", "b", "a", "b"]`.
fn repeated(pairs: &Value) -> Option<Vec<Value>> {
    let mut list = Vec::new();
    for pair in pairs.as_array()? {
        let run = pair[0].as_array()?;
        let times = u8::try_from(size(&pair[1])?).ok()?;
        for _ in 0..times {
            list.extend_from_slice(run);
        }
    }
    Some(list)
}
