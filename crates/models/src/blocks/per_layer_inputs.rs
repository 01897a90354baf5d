//! A second embedding of each token, of which every layer takes a part of its own.

use std::f64::consts::FRAC_1_SQRT_2;

use hlo::Tensor;

use super::{Activation, Linear, Norm};
use crate::{Config, Result, Scope};

/// The embedding, and the way that a layer takes its part in.
#[derive(Clone, Copy, Debug)]
pub struct PerLayerInputs {
    /// Rows in its table.
    pub vocab: usize,
    /// The width of one layer's part.
    width: usize,
    layers: usize,
    norm: Norm,
    activation: Activation,
}

impl PerLayerInputs {
    /// Reads the usual keys.
    pub fn read(config: &Config, layers: usize, norm: Norm, activation: Activation) -> Result<Self> {
        let vocab = config.size("vocab_size_per_layer_input")?;
        Ok(Self { vocab, width: config.size("hidden_size_per_layer_input")?, layers, norm, activation })
    }

    /// `[batch, seq, layers, width]`: each layer's own embedding of a token, mixed with a projection of the
    /// main one, `h`. `s` is the base model.
    pub fn embed(&self, s: &Scope, h: &Tensor) -> Tensor {
        let Self { vocab, width, layers, .. } = *self;
        // Tokens of other modalities may lie past this table's end, and use its first row.
        let tokens = s.tokens().keep_where(&s.tokens().lt(vocab as f64), 0.0);
        let embedding = s.at("embed_tokens_per_layer");
        let rows = embedding.weight("weight", &[vocab, layers * width]).rows(&tokens);
        let own = embedding.tap("out", rows * (width as f64).sqrt());

        let projected = Linear::plain(layers * width).apply(&s.at("per_layer_model_projection"), h);
        let scaled = (projected * (1.0 / (h.size(-1) as f64).sqrt())).unflatten(-1, &[layers, width]);
        let normed = self.norm.apply(&s.at("per_layer_projection_norm"), &scaled);
        s.tap("per_layer_inputs", (normed + own.unflatten(-1, &[layers, width])) * FRAC_1_SQRT_2)
    }

    /// What the layer at `s` adds to the residual: its `input`, gated by `h` and projected to the width of that.
    pub fn injection(&self, s: &Scope, h: &Tensor, input: &Tensor) -> Tensor {
        let gate = Linear::plain(self.width).apply(&s.at("per_layer_input_gate"), h);
        let gate = self.activation.apply_module(&s.at("act_fn"), &gate);
        let projected = Linear::plain(h.size(-1)).apply(&s.at("per_layer_projection"), &(gate * input));
        self.norm.apply(&s.at("post_per_layer_input_norm"), &projected)
    }
}
