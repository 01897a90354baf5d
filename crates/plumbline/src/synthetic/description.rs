//! What must be known of a model to make its twin, and how our own port tells that.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use models::hlo::Tensor;
use models::{Hook, Precision, Scope, Signature, Source};
use serde::Deserialize;

use super::keys::{Keys, nested, split_at_layer};
use crate::{ErrorKind, Graph, Port, Result, Shapes};

/// Describes the model of a config. A config that makes no model is bad input.
pub type Describer<'a> = &'a dyn Fn(&Keys) -> Result<Description>;

/// The text model of one config.
#[derive(Clone, Debug, Deserialize)]
pub struct Description {
    /// The values that it takes for keys that the config leaves out.
    pub(super) defaults: Keys,
    pub(super) parameters: usize,
    /// The longest sequence that it is defined for, if there is one.
    pub(super) max_positions: Option<usize>,
    /// A text for each layer. Layers have the same one if they differ only in their weights.
    pub(super) kinds: Vec<String>,
}

impl Description {
    /// A layer's kind is found by tracing it, so no family has to describe its own.
    pub(super) fn of_port(config: &Keys, path: &Path) -> Result<Self> {
        let port = Port::of_keys(config.clone(), path)?;
        let census = Arc::new(Census::default());
        let mut options = Shapes::GOLDEN.options(Graph::Decode, Precision::F32);
        options.hooks.push(census.clone());
        let signature = port.emit(&options)?.signature;
        let mut taps = census.0.lock().expect("the trace has ended");

        let family = models::FAMILIES.iter().find(|family| family.model_types[0] == port.family());
        let defaults = family.and_then(|family| (family.defaults)().as_object().cloned());
        Ok(Self {
            defaults: defaults.unwrap_or_default(),
            parameters: parameters(&signature),
            max_positions: Some(port.decoder().max_positions),
            kinds: (0..port.decoder().layers).map(|layer| taps.remove(&layer).unwrap_or_default()).collect(),
        })
    }

    /// The keys of `config`'s text model that have a value, defaults included.
    pub(super) fn text_keys(&self, config: &Keys) -> Keys {
        let mut keys = self.defaults.clone();
        keys.extend(nested(config).unwrap_or(config).clone());
        keys.retain(|_, value| !value.is_null());
        keys
    }
}

/// None if the config was refused. An error of any other kind stays one.
pub(super) fn if_valid(described: Result<Description>) -> Result<Option<Description>> {
    match described {
        Err(error) if error.kind == ErrorKind::Input => Ok(None),
        described => described.map(Some),
    }
}

fn parameters(signature: &Signature) -> usize {
    let weights = signature.arguments.iter().filter(|argument| matches!(argument.source, Source::Weight(_)));
    let sizes = weights.map(|weight| weight.ty.shape.iter().copied().fold(1, usize::saturating_mul));
    sizes.fold(0, usize::saturating_add)
}

/// Notes the names and shapes of the taps inside each layer. A numbered module with nothing inside it is
/// not a layer.
#[derive(Default)]
struct Census(Mutex<BTreeMap<usize, String>>);

impl Hook for Census {
    fn visit(&self, _: &Scope, name: &str, value: Tensor) -> Tensor {
        if let Some((_, layer, rest)) = split_at_layer(name).filter(|(.., rest)| rest.starts_with('.')) {
            let tap = format!("{rest} {:?}\n", value.shape());
            self.0.lock().expect("no hook has panicked").entry(layer).or_default().push_str(&tap);
        }
        value
    }
}
