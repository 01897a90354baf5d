//! A twin's layers: few, but at least one of every kind.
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

    // A pattern that repeats survives only if whole periods are dropped.
    let mut choices: Vec<_> = (1..=layers).map(|period| novel_runs(&kinds, period)).collect();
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
