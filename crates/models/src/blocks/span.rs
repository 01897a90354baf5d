//! How far back each layer's attention sees.

use hlo::Tensor;
use serde::Deserialize;

use crate::{Boundary, BoundaryKind, Config, Error, Result, Scope};

/// How far back a layer sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// Every earlier position.
    Full,
    /// This many positions, counting the query's own.
    Window(usize),
}

impl Span {
    /// Each layer's span: from `layer_types` if the config has it, else from `slides(layer)`.
    pub fn read_layers(
        config: &Config,
        layers: usize,
        window: Option<usize>,
        slides: impl Fn(usize) -> bool,
    ) -> Result<Vec<Self>> {
        #[derive(Deserialize, PartialEq)]
        #[serde(rename_all = "snake_case")]
        enum LayerType {
            FullAttention,
            SlidingAttention,
        }
        let types = config.per_layer::<LayerType>("layer_types", layers)?;
        let slides =
            |layer| types.as_ref().map_or(slides(layer), |types| types[layer] == LayerType::SlidingAttention);
        let span = |layer| match window {
            _ if !slides(layer) => Ok(Self::Full),
            Some(window) => Ok(Self::Window(window)),
            None => Err(Error::invalid(format!(
                "layer {layer} has sliding attention, but no `sliding_window` is in force"
            ))),
        };
        (0..layers).map(span).collect()
    }

    /// Each layer's span where, unless `layer_types` says otherwise, all slide but every `period`th.
    pub fn read_periodic(config: &Config, layers: usize, period: usize) -> Result<Vec<Self>> {
        let window = config.optional_size("sliding_window")?;
        Self::read_layers(config, layers, window, |layer| !(layer + 1).is_multiple_of(period))
    }

    /// The span of a family whose layers are all alike. transformers masks those by the window but
    /// trims their caches by `layer_types`, so a list that disagrees has no one meaning.
    pub fn read_uniform(config: &Config, layers: usize, window: Option<usize>) -> Result<Self> {
        let span = window.map_or(Self::Full, Self::Window);
        if Self::read_layers(config, layers, window, |_| window.is_some())?.iter().all(|own| *own == span) {
            return Ok(span);
        }
        Err(Error::unsupported(format!(
            "{} exempts layers from `sliding_window`, which this family applies to all",
            config.name("layer_types")
        )))
    }

    /// `sliding_window`, if `use_sliding_window` turns it on.
    pub fn switched_window(config: &Config) -> Result<Option<usize>> {
        if config.flag("use_sliding_window")? { config.optional_size("sliding_window") } else { Ok(None) }
    }

    /// `[batch, seq, context]`: whether each query sees each position of the cache.
    pub fn mask(self, s: &Scope) -> Tensor {
        let age = s.positions().unsqueeze(-1) - s.graph().iota(s.sizes().context);
        match self {
            Self::Full => age.ge(0.0),
            Self::Window(length) => {
                s.boundary(Boundary { kind: BoundaryKind::Window, length });
                age.ge(0.0) & s.tap("within_window", age.lt(length as f64))
            }
        }
    }
}
