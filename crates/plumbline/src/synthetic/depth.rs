//! A twin's layers: few, but two of every kind, so that one layer cannot use another's state unnoticed.
//!
//! A choice of layers is taken only if the shortened config is described with the very kinds that were chosen.

use std::collections::BTreeSet;

use super::description::if_valid;
use super::keys::{Keys, with_text};
use super::places::Places;
use super::{Describer, Description, quantization};
use crate::Result;

/// A config with some of its original's layers.
pub struct Shortened {
    pub config: Keys,
    /// The index that each layer had.
    pub kept: Vec<usize>,
    pub parameters: usize,
}

/// Layers that MLX's settings pack differently are of different kinds too.
pub fn shorten(
    config: Keys,
    original: Description,
    packing: Option<&Keys>,
    describe: Describer,
) -> Result<Shortened> {
    let text = original.text_keys(&config);
    let layers = original.kinds.len();
    let places = Places::new(&text, layers);
    let mut kinds = Vec::new();
    for (layer, kind) in original.kinds.iter().enumerate() {
        kinds.push((kind, places.roles(layer), quantization::of_layer(packing, layer)));
    }

    // A pattern that repeats survives only if whole periods are dropped. One that is listed must survive too,
    // since an engine may go by the period that the config states or implies.
    let listed_periods = places.periods();
    let periods = (1..=layers).filter(|period| listed_periods.iter().all(|&own| period.is_multiple_of(own)));
    let mut choices: Vec<_> =
        periods.map(|period| with_seconds(novel_runs(&kinds, period), &original.kinds, period)).collect();
    choices.retain(|kept| (2..layers).contains(&kept.len()));
    choices.sort_by_key(Vec::len);
    choices.dedup();
    for kept in choices {
        let short = with_text(&config, &text, places.keeping(&kept));
        let Some(description) = if_valid(describe(&short))? else { continue };
        if description.kinds.iter().eq(kept.iter().map(|&layer| &original.kinds[layer])) {
            return Ok(Shortened { config: short, kept, parameters: description.parameters });
        }
    }
    Ok(Shortened { config, kept: (0..layers).collect(), parameters: original.parameters })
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

/// `kept`, and the first further runs of `period` that give each kind a second layer.
fn with_seconds(mut kept: Vec<usize>, kinds: &[String], period: usize) -> Vec<usize> {
    for (first, run) in (0..).step_by(period).zip(kinds.chunks(period)) {
        let is_alone = |kind: &String| kept.iter().filter(|&&layer| kinds[layer] == *kind).count() < 2;
        if !kept.contains(&first) && run.iter().any(is_alone) {
            kept.extend(first..first + run.len());
        }
    }
    kept.sort_unstable();
    kept
}
