//! A twin's layers: few, but at least one of every kind.
//!
//! A layer's kind is found by tracing it, so no family has to describe its own. A choice of layers is
//! taken only if the shortened config traces to the very kinds that were chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use models::hlo::Tensor;
use models::{Hook, Precision, Scope};
use serde_json::Value;

use super::{Keys, size, text_keys, with};
use crate::{Graph, Port, Result, Shapes};

/// The names and shapes of a layer's taps, in order.
type Kind = Vec<(String, Vec<usize>)>;

/// The port with as few layers as keep every kind, and MLX's overrides renumbered to match.
pub fn shorten(port: &Port, quantization: Option<Keys>) -> Result<(Port, Option<Keys>)> {
    let (traced, keys) = (kinds(port)?, text_keys(port));
    let overrides = |layer| {
        let own = quantization.iter().flatten().filter_map(|(path, packing)| {
            let (_, index, rest) = split_at_layer(path)?;
            (index == layer).then(|| (rest, packing.to_string()))
        });
        own.collect::<Vec<_>>()
    };
    let packed: Vec<_> = traced.iter().enumerate().map(|(layer, kind)| (kind, overrides(layer))).collect();

    // A pattern that repeats survives only if whole periods are dropped. The last choice drops nothing.
    let mut choices: Vec<_> = (1..=traced.len()).map(|period| novel_runs(&packed, period)).collect();
    choices.sort_by_key(Vec::len);
    choices.dedup();
    for kept in choices.iter().filter(|kept| kept.len() >= traced.len().min(2)) {
        let Ok(short) = with(port, keeping(&keys, traced.len(), kept)) else { continue };
        if kinds(&short)?.iter().eq(kept.iter().map(|&layer| &traced[layer])) {
            return Ok((short, quantization.as_ref().map(|settings| renumbered(settings, kept))));
        }
    }
    Ok((with(port, Keys::new())?, quantization))
}

/// The layers of each run of `period` that has a kind which no earlier run has.
fn novel_runs<K: Ord>(kinds: &[K], period: usize) -> Vec<usize> {
    let mut seen = BTreeSet::new();
    let mut kept = Vec::new();
    for (first, run) in (0..).step_by(period).zip(kinds.chunks(period)) {
        let known = seen.len();
        seen.extend(run);
        if seen.len() > known {
            kept.extend(first..first + run.len());
        }
    }
    kept
}

/// The changes that leave only the `kept` of a config's layers.
fn keeping(keys: &Keys, layers: usize, kept: &[usize]) -> Keys {
    let before = |end: usize| kept.partition_point(|&layer| layer < end);
    let change = |(key, value): (&String, &Value)| {
        let new: Value = match key.as_str() {
            "num_hidden_layers" | "n_layer" => kept.len().into(),
            // A count of the first layers, a count of the last ones, and a list of indices.
            "max_window_layers" => before(size(value)?).into(),
            "num_kv_shared_layers" => (kept.len() - before(layers.saturating_sub(size(value)?))).into(),
            "mlp_only_layers" => {
                value.as_array()?.iter().filter_map(|layer| kept.binary_search(&size(layer)?).ok()).collect()
            }
            _ => {
                let list = value.as_array().filter(|list| list.len() == layers)?;
                kept.iter().map(|&layer| list[layer].clone()).collect()
            }
        };
        Some((key.clone(), new))
    };
    keys.iter().filter_map(change).collect()
}

fn renumbered(settings: &Keys, kept: &[usize]) -> Keys {
    let path = |path: &str| match split_at_layer(path) {
        Some((stack, layer, rest)) => Some(format!("{stack}.{}{rest}", kept.binary_search(&layer).ok()?)),
        None => Some(path.to_owned()),
    };
    settings.iter().filter_map(|(key, value)| Some((path(key)?, value.clone()))).collect()
}

/// `model.layers.3.mlp` as `model.layers`, 3 and `.mlp`.
fn split_at_layer(name: &str) -> Option<(&str, usize, &str)> {
    name.match_indices('.').find_map(|(dot, _)| {
        let tail = &name[dot + 1..];
        let (index, rest) = tail.split_at(tail.find(['.', ':']).unwrap_or(tail.len()));
        Some((&name[..dot], index.parse().ok()?, rest))
    })
}

fn kinds(port: &Port) -> Result<Vec<Kind>> {
    let census = Arc::new(Census::default());
    let mut options = Shapes::GOLDEN.options(Graph::Decode, Precision::F32);
    options.hooks.push(census.clone());
    port.emit(&options)?;
    let mut taps = census.0.lock().expect("the trace has ended");
    Ok((0..port.decoder().layers).map(|layer| taps.remove(&layer).unwrap_or_default()).collect())
}

/// Notes the taps inside each layer. A numbered module with nothing inside it is not a layer.
#[derive(Default)]
struct Census(Mutex<BTreeMap<usize, Kind>>);

impl Hook for Census {
    fn visit(&self, _: &Scope, name: &str, value: Tensor) -> Tensor {
        if let Some((_, layer, rest)) = split_at_layer(name).filter(|(.., rest)| rest.starts_with('.')) {
            let tap = (rest.to_owned(), value.shape().to_vec());
            self.0.lock().expect("no hook has panicked").entry(layer).or_default().push(tap);
        }
        value
    }
}
