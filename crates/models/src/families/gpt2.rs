//! GPT-2 (Radford et al., 2019): learned positions, layer norms, fused attention inputs, and weights
//! stored as `[in, out]`.

use hlo::Tensor;
use serde_json::{Value, json};

use crate::blocks::{Activation, Attention, Decoder, KeyValues, Linear, Norm, Qkv, Span};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gpt2"],
    defaults: || {
        json!({
            "vocab_size": 50257, "n_embd": 768, "n_layer": 12, "n_head": 12, "n_positions": 1024,
            "activation_function": "gelu_new", "layer_norm_epsilon": 1e-5, "scale_attn_weights": true,
            "tie_word_embeddings": true,
        })
    },
    read,
};

struct Gpt2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    /// Whether the scores of the `n`th layer are divided by `n`.
    scale_by_depth: bool,
    mlp_width: usize,
    activation: Activation,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    c.refuse_unless("add_cross_attention", false)?;
    // transformers will not run this in fp64, so the oracle's noise could not be measured.
    c.refuse_unless("reorder_and_upcast_attn", false)?;
    let c = &c
        .clone()
        .aliased("n_embd", "hidden_size")
        .aliased("n_layer", "num_hidden_layers")
        .aliased("n_head", "num_attention_heads")
        .aliased("n_positions", "max_position_embeddings");
    let (hidden, heads) = (c.size("n_embd")?, c.size("n_head")?);
    if !hidden.is_multiple_of(heads) {
        return Err(Error::invalid(format!("`n_embd` is {hidden}, which {heads} heads cannot share")));
    }
    let decoder = Decoder {
        vocab: c.size("vocab_size")?,
        hidden,
        layers: c.layer_count("n_layer")?,
        max_positions: c.size("n_positions")?,
        tied: c.flag("tie_word_embeddings")?,
    };
    c.refuse_unless("sliding_window", Value::Null)?;
    let attention = Attention::new(heads, heads, hidden / heads)?;
    Ok(Box::new(Gpt2 {
        decoder,
        norm: Norm::Layer(c.positive("layer_norm_epsilon")?),
        attention: if c.flag("scale_attn_weights")? {
            attention
        } else {
            Attention { scale: 1.0, ..attention }
        },
        scale_by_depth: c.flag("scale_attn_by_inverse_layer_idx")?,
        mlp_width: c.optional_size("n_inner")?.unwrap_or(4 * hidden),
        activation: Activation::read(c, "activation_function")?,
    }))
}

impl Model for Gpt2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let Decoder { hidden, max_positions, .. } = self.decoder;
        let (wte, wpe) = (s.at(self.embedding()), s.at("transformer.wpe"));
        let table = self.decoder.table(&wte);
        // Padding may lie past the last position.
        let positions = s.positions().minimum((max_positions - 1) as f64);
        let places = wpe.weight("weight", &[max_positions, hidden]).rows(&positions);
        let h = wte.tap("out", table.rows(&s.tokens())) + wpe.tap("out", places);
        let h = self.decoder.stack(&s.at("transformer.h"), h, |s, layer, h| {
            let h = &h + self.attend(&s.at("attn"), layer, &self.norm.apply(&s.at("ln_1"), &h));
            &h + self.mlp(&s.at("mlp"), &self.norm.apply(&s.at("ln_2"), &h))
        });
        self.decoder.head(s, &table, &self.norm.apply(&s.at("transformer.ln_f"), &h))
    }

    fn embedding(&self) -> &str {
        "transformer.wte"
    }

    /// The original checkpoints store each layer's mask.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        let is_mask = stored.ends_with(".attn.bias") || stored.ends_with(".attn.masked_bias");
        (!is_mask).then(|| stored.to_owned())
    }
}

impl Gpt2 {
    fn attend(&self, s: &Scope, layer: usize, x: &Tensor) -> Tensor {
        let depth = if self.scale_by_depth { layer + 1 } else { 1 };
        let attention = Attention { scale: self.attention.scale / depth as f64, ..self.attention };
        let Qkv { q, k, v } = attention.split(&linear(&s.at("c_attn"), attention.fused_width(), x));
        let context = attention.attend(s, &q, &KeyValues::cache(s, &k, &v), Span::Full);
        linear(&s.at("c_proj"), self.decoder.hidden, &context)
    }

    fn mlp(&self, s: &Scope, x: &Tensor) -> Tensor {
        let wide = linear(&s.at("c_fc"), self.mlp_width, x);
        let activated = s.at("act").module(&wide, |wide| self.activation.apply(&wide));
        linear(&s.at("c_proj"), self.decoder.hidden, &activated)
    }
}

fn linear(s: &Scope, out: usize, x: &Tensor) -> Tensor {
    Linear { out, bias: true }.apply_transposed(s, x)
}
