//! The frame of a decoder-only model: embedding, the stack of layers, and the head.

use hlo::Tensor;

use super::Norm;
use crate::{Config, Result, Scope, Weight};

/// A model's outer dimensions.
#[derive(Clone, Copy, Debug)]
pub struct Decoder {
    /// Tokens in the vocabulary.
    pub vocab: usize,
    /// The width of the residual stream.
    pub hidden: usize,
    /// Layers.
    pub layers: usize,
    /// The longest sequence that the model is defined for.
    pub max_positions: usize,
    /// Whether the head shares the embedding's weight.
    pub tied: bool,
}

impl Decoder {
    pub(crate) const EMBEDDING: &str = "model.embed_tokens";

    /// Reads the usual keys.
    pub fn read(config: &Config) -> Result<Self> {
        Ok(Self {
            vocab: config.size("vocab_size")?,
            hidden: config.size("hidden_size")?,
            layers: config.layer_count("num_hidden_layers")?,
            max_positions: config.get("max_position_embeddings")?,
            tied: config.flag("tie_word_embeddings")?,
        })
    }

    /// For a family that has no sliding attention. If its config sets a window all the same,
    /// transformers applies it while decoding and not in prefill, so longer sequences have no one meaning.
    pub fn without_window(self, config: &Config) -> Result<Self> {
        let window = config.optional_size("sliding_window")?.unwrap_or(usize::MAX);
        Ok(Self { max_positions: self.max_positions.min(window), ..self })
    }

    /// The usual model, from tokens to logits: `model.embed_tokens` times `scale`, `layer` for each of
    /// `model.layers`, `model.norm` and `lm_head`.
    pub fn run(
        &self,
        s: &Scope,
        scale: f64,
        norm: Norm,
        layer: impl FnMut(&Scope, usize, Tensor) -> Tensor,
    ) -> Tensor {
        let embedding = s.at(Self::EMBEDDING);
        let table = self.table(&embedding);
        let rows = table.rows(&s.tokens());
        let h = embedding.tap("out", if scale == 1.0 { rows } else { rows * scale });
        let h = self.stack(&s.at("model.layers"), h, layer);
        self.head(s, &table, &norm.apply(&s.at("model.norm"), &h))
    }

    /// The `[vocab, hidden]` weight of the module at `s`.
    pub fn table(&self, s: &Scope) -> Weight {
        s.weight("weight", &[self.vocab, self.hidden])
    }

    /// Passes `h` through each layer under `s`. `layer` gets its scope, its index and its input.
    pub fn stack(
        &self,
        s: &Scope,
        h: Tensor,
        mut layer: impl FnMut(&Scope, usize, Tensor) -> Tensor,
    ) -> Tensor {
        (0..self.layers).fold(h, |h, index| {
            let s = s.at(index);
            s.module(&h, |h| layer(&s, index, h))
        })
    }

    /// `lm_head`. As in transformers, one that the checkpoint stores is used even if the config ties it.
    pub fn head(&self, s: &Scope, embedding: &Weight, h: &Tensor) -> Tensor {
        let s = s.at("lm_head");
        let weight = if self.tied && !s.stores("weight") { embedding.clone() } else { self.table(&s) };
        s.module(h, |h| weight.project(&h))
    }
}

/// A layer with a norm before `self_attn` and before `mlp`, each of which adds to the residual.
pub fn pre_norm_layer(
    s: &Scope,
    h: Tensor,
    norm: Norm,
    attention: impl FnOnce(&Scope, &Tensor) -> Tensor,
    mlp: impl FnOnce(&Scope, &Tensor) -> Tensor,
) -> Tensor {
    let h = &h + attention(&s.at("self_attn"), &norm.apply(&s.at("input_layernorm"), &h));
    &h + mlp(&s.at("mlp"), &norm.apply(&s.at("post_attention_layernorm"), &h))
}

/// A layer with a norm after `self_attn` and after `mlp`, and none before them.
pub fn post_norm_layer(
    s: &Scope,
    h: Tensor,
    norm: Norm,
    attention: impl FnOnce(&Scope, &Tensor) -> Tensor,
    mlp: impl FnOnce(&Scope, &Tensor) -> Tensor,
) -> Tensor {
    let h = &h + norm.apply(&s.at("post_attention_layernorm"), &attention(&s.at("self_attn"), &h));
    &h + norm.apply(&s.at("post_feedforward_layernorm"), &mlp(&s.at("mlp"), &h))
}

/// A layer in which `self_attn` and `mlp` read the same normed input.
pub fn parallel_layer(
    s: &Scope,
    h: Tensor,
    norm: Norm,
    attention: impl FnOnce(&Scope, &Tensor) -> Tensor,
    mlp: impl FnOnce(&Scope, &Tensor) -> Tensor,
) -> Tensor {
    let x = norm.apply(&s.at("input_layernorm"), &h);
    h + attention(&s.at("self_attn"), &x) + mlp(&s.at("mlp"), &x)
}

/// A layer with norms both before and after `self_attn` and `mlp`.
pub fn sandwich_layer(
    s: &Scope,
    h: Tensor,
    norm: Norm,
    attention: impl FnOnce(&Scope, &Tensor) -> Tensor,
    mlp: impl FnOnce(&Scope, &Tensor) -> Tensor,
) -> Tensor {
    let norm = |name, x: &Tensor| norm.apply(&s.at(name), x);
    let attended = attention(&s.at("self_attn"), &norm("input_layernorm", &h));
    let h = h + norm("post_attention_layernorm", &attended);
    let fed = mlp(&s.at("mlp"), &norm("pre_feedforward_layernorm", &h));
    h + norm("post_feedforward_layernorm", &fed)
}

/// For [`Model::tensor_name`](crate::Model::tensor_name): a name with each old part replaced by its new one.
pub fn renamed(stored: &str, renames: &[(&str, &str)]) -> String {
    renames.iter().fold(stored.to_owned(), |name, (old, new)| name.replace(old, new))
}

/// For [`Model::tensor_name`](crate::Model::tensor_name): a tensor's name in the text-only form of a
/// model that may be stored inside a multimodal one, or `None` if it belongs to another modality.
pub fn text_tensor_name(stored: &str) -> Option<String> {
    const OTHER_MODALITIES: &[&str] = &[
        "vision_tower.",
        "vision_model.",
        "visual.",
        "audio_tower.",
        "embed_vision.",
        "embed_audio.",
        "multi_modal_projector.",
    ];
    let inner = stored.strip_prefix("model.").unwrap_or(stored);
    if OTHER_MODALITIES.iter().any(|prefix| inner.starts_with(prefix)) {
        return None;
    }
    Some(match inner.strip_prefix("language_model.") {
        Some(name) if name.starts_with("model.model.") => name.replacen("model.", "", 1),
        Some(name) if name.starts_with("model.") || name.starts_with("lm_head.") => name.to_owned(),
        Some(name) => format!("model.{name}"),
        None => stored.to_owned(),
    })
}
