//! Attention that stays within chunks of the sequence.

use hlo::{Elem, Tensor, Type};
use serde::Deserialize;

use crate::{Config, Error, Limit, Result, Scope};

const KEY: &str = "attention_chunk_size";

/// The sequence is cut into chunks of this length, and a query sees the earlier positions in its own.
#[derive(Clone, Copy, Debug)]
pub struct Chunk(usize);

impl Chunk {
    /// That of each layer that has one: those that `layer_types` names if the config has it, else those for
    /// which `is_chunked(layer)` holds.
    pub fn read_layers(
        config: &Config,
        layers: usize,
        is_chunked: impl Fn(usize) -> bool,
    ) -> Result<Vec<Option<Self>>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum LayerType {
            FullAttention,
            ChunkedAttention,
        }
        let chunk = config.optional_size(KEY)?.map(Self);
        let types = config.per_layer::<LayerType>("layer_types", layers)?;
        let of_layer = |layer: usize| match types.as_ref().map(|types| &types[layer]) {
            None => Ok(chunk.filter(|_| is_chunked(layer))),
            Some(LayerType::FullAttention) => Ok(None),
            Some(LayerType::ChunkedAttention) if chunk.is_some() => Ok(chunk),
            Some(LayerType::ChunkedAttention) => Err(Error::invalid(format!(
                "layer {layer} has chunked attention, but {} is null",
                config.name(KEY)
            ))),
        };
        (0..layers).map(of_layer).collect()
    }

    /// `[batch, seq, context]`: whether each query sees each position of the cache.
    pub fn mask(self, s: &Scope) -> Tensor {
        let age = s.positions().unsqueeze(-1) - s.graph().iota(s.sizes().context);
        s.limit(Limit::of_attention("attention-chunk", KEY, self.0));
        let positions = s.positions().unsqueeze(-1);
        let length = s.tap("chunk_length", s.graph().full(Type::new(Elem::I32, []), self.0 as f64));
        let into_chunk = &positions - &positions / &length * &length;
        age.ge(0.0) & s.tap("within_chunk", age.le(into_chunk))
    }
}
