//! Layers past a model's last, which only draft later tokens for speculative decoding.

use std::ops::Range;

use super::Decoder;
use crate::{Config, Result};

/// The numbers of those layers. They have no part in the model's logits.
#[derive(Clone, Debug)]
pub struct DraftLayers(Range<usize>);

impl DraftLayers {
    /// The `num_nextn_predict_layers` that follow the decoder's own.
    pub fn read(config: &Config, decoder: &Decoder) -> Result<Self> {
        let config = config.clone().aliased("num_nextn_predict_layers", "num_mtp_layers");
        let count: usize = config.optional("num_nextn_predict_layers")?.unwrap_or(0);
        Ok(Self(decoder.layers..decoder.layers.saturating_add(count)))
    }

    /// For [`Model::tensor_name`](crate::Model::tensor_name): the name as it is, or `None` if it is in one of them.
    pub fn unless_inside(&self, stored: &str) -> Option<String> {
        let is_inside = layer_of(stored).is_some_and(|layer| self.0.contains(&layer));
        (!is_inside).then(|| stored.to_owned())
    }
}

fn layer_of(name: &str) -> Option<usize> {
    let (number, _) = name.strip_prefix("model.layers.")?.split_once('.')?;
    number.parse().ok()
}
