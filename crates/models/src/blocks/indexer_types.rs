//! Which layers of sparse attention have an indexer of their own.

use serde::Deserialize;
use serde_json::Value;

use crate::{Config, Error, Result};

/// Where a layer gets its choice of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IndexerType {
    /// From its own indexer.
    Full,
    /// From the last layer that has one.
    Shared,
}

impl IndexerType {
    /// Each layer's type, from the first of `indexer_types`, `index_topk_pattern` and `index_topk_freq`
    /// that the config has.
    pub fn read_layers(config: &Config, layers: usize) -> Result<Vec<Self>> {
        let (key, types) = if let Some(types) = config.per_layer("indexer_types", layers)? {
            ("indexer_types", types)
        } else if let Some(types) = Self::of_pattern(config, layers)? {
            ("index_topk_pattern", types)
        } else {
            ("index_skip_topk_offset", Self::of_period(config, layers)?)
        };
        if types[0] == Self::Shared {
            let cause = format!("{} has the first layer share an earlier one's indexer", config.name(key));
            return Err(Error::invalid(cause));
        }
        Ok(types)
    }

    /// The pattern is a list of types, or a string of their initials.
    fn of_pattern(config: &Config, layers: usize) -> Result<Option<Vec<Self>>> {
        let key = "index_topk_pattern";
        let Some(Value::String(initials)) = config.optional(key)? else {
            return config.per_layer(key, layers);
        };
        if initials.len() != layers || initials.contains(|initial| !"FS".contains(initial)) {
            let cause = format!("{} must be an F or an S for each of {layers} layers", config.name(key));
            return Err(Error::invalid(cause));
        }
        Ok(Some(initials.chars().map(|initial| Self::full_if(initial == 'F')).collect()))
    }

    /// The first `index_skip_topk_offset` layers have an indexer, and then every `index_topk_freq`th.
    fn of_period(config: &Config, layers: usize) -> Result<Vec<Self>> {
        let period = config.get::<usize>("index_topk_freq")?.max(1);
        let first: usize = config.get("index_skip_topk_offset")?;
        let has_indexer = |layer: usize| (layer + 1).saturating_sub(first).is_multiple_of(period);
        Ok((0..layers).map(|layer| Self::full_if(has_indexer(layer))).collect())
    }

    fn full_if(has_indexer: bool) -> Self {
        if has_indexer { Self::Full } else { Self::Shared }
    }
}
