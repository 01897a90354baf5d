//! A planted fault, and the cause that a report should give for it.

use serde_json::Value;

/// What is planted, and the truth about it.
#[derive(Clone, Default)]
pub struct Fault {
    /// Its trait in `scripts/tests/planted_faults.py`, or what was done to another engine.
    pub words: String,
    /// The id of its cause. A fault outside the catalogue has none.
    pub id: Option<&'static str>,
    /// The true value of its parameter, if a report should estimate one.
    pub parameter: Option<f64>,
    layer: Option<u64>,
    head: Option<u64>,
    /// The module whose weights are wrong.
    module: Option<&'static str>,
}

impl Fault {
    /// One that the catalogue has under this id. If `words` end in `@LAYER`, the cause must have that layer.
    pub fn known(id: &'static str, words: &str) -> Self {
        let layer = words.split_once('@').map(|(_, layer)| layer.parse().unwrap());
        Self { id: Some(id), layer, ..Self::unknown(words) }
    }

    /// One that no catalogue has.
    pub fn unknown(words: &str) -> Self {
        Self { words: words.into(), ..Self::default() }
    }

    /// A known one whose trait has the value that a report should estimate.
    pub fn with_value(id: &'static str, name: &str, value: f64) -> Self {
        Self::known(id, &format!("{name}={value}")).estimated_as(value)
    }

    /// The softmax's scale, in a model that divides its scores by the root of `width`.
    pub fn attention_scale(factor: f64, width: f64) -> Self {
        Self::known("attention.scale", &format!("attention-scale={factor}"))
            .estimated_as(factor / width.sqrt())
    }

    pub fn dropped_head(head: u64, layer: u64) -> Self {
        Self {
            head: Some(head),
            ..Self::known("attention.head", &format!("drop-head={head}")).in_layer(layer)
        }
    }

    /// 64 weights of a module, from the one at `first`.
    pub fn negated_weights(module: &'static str, first: usize) -> Self {
        let words = format!("negate-weights={module}.weight:{first}");
        Self { module: Some(module), ..Self::known("weights.values", &words) }
    }

    pub fn scaled_tensor(module: &'static str, factor: f64) -> Self {
        let words = format!("scale-tensor={module}.weight:{factor}");
        Self { module: Some(module), ..Self::known("weights.values", &words) }
    }

    pub fn in_layer(self, layer: u64) -> Self {
        Self { words: format!("{}@{layer}", self.words), layer: Some(layer), ..self }
    }

    pub fn estimated_as(self, parameter: f64) -> Self {
        Self { parameter: Some(parameter), ..self }
    }

    /// Whether an entry of a report's `causes` has this fault's id and its place.
    pub fn is_named_by(&self, cause: &Value) -> bool {
        let has_place = match self.module {
            Some(module) => cause["tensor"].as_str().is_some_and(|tensor| tensor.starts_with(module)),
            None => cause["layer"].as_u64() == self.layer && cause["head"].as_u64() == self.head,
        };
        self.id.is_some_and(|id| cause["id"] == id) && has_place
    }
}
