//! Multimodal models whose text model may be of any family. Its own `model_type` chooses that.

use hlo::Tensor;
use serde_json::{Value, json};

use crate::blocks::{Decoder, text_tensor_name};
use crate::{Config, Model, Result, Scope};

/// A multimodal model that passes text to its text model, and returns that one's logits as they are.
#[doc(hidden)]
pub struct Wrapper {
    /// Its `model_type`.
    pub model_type: &'static str,
    /// The `text_config` that transformers gives a config without one.
    usual_text: fn() -> Value,
}

/// Every such model that is supported.
#[doc(hidden)]
pub const WRAPPERS: &[Wrapper] = &[
    Wrapper { model_type: "lfm2_vl", usual_text: || json!({"model_type": "lfm2"}) },
    Wrapper {
        model_type: "mistral3",
        usual_text: || {
            json!({
                "model_type": "mistral", "vocab_size": 131072, "hidden_size": 5120, "intermediate_size": 32768,
                "num_hidden_layers": 40, "head_dim": 128, "rms_norm_eps": 1e-5, "rope_theta": 1e9,
                "sliding_window": null,
            })
        },
    },
];

impl Wrapper {
    /// The config of the text model inside this one. It always has a `model_type`.
    pub(crate) fn text_config(&self, outer: &Config) -> Result<Config> {
        let usual = (self.usual_text)();
        let text_type = json!({"model_type": usual["model_type"]});
        let text = outer.clone().without_null(&["text_config"]).or(json!({"text_config": usual}));
        Ok(text.section("text_config")?.unwrap_or_default().or(text_type))
    }
}

/// A text model whose tensors are stored beside those of other modalities.
pub(crate) struct Wrapped(pub Box<dyn Model>);

impl Model for Wrapped {
    fn decoder(&self) -> &Decoder {
        self.0.decoder()
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.0.forward(s)
    }

    fn embedding(&self) -> &str {
        self.0.embedding()
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        self.0.tensor_name(&text_tensor_name(stored)?)
    }
}
