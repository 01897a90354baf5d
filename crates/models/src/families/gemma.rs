//! Gemma (Gemma Team, 2024): Llama's layer with a scaled embedding, norms that multiply by one plus
//! their weight, and GELU.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Activation, Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gemma"],
    defaults: || {
        json!({
            "vocab_size": 256000, "hidden_size": 3072, "intermediate_size": 24576, "num_hidden_layers": 28,
            "num_attention_heads": 16, "num_key_value_heads": 16, "max_position_embeddings": 8192,
            "hidden_act": "gelu_pytorch_tanh", "head_dim": 256, "rms_norm_eps": 1e-6,
            "tie_word_embeddings": true,
        })
    },
    read,
};

struct Gemma {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    c.refuse_unless("use_bidirectional_attention", false)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    let mut mlp = GatedMlp::read(c, "hidden_act")?;
    // The first releases say "gelu" and mean the tanh form, which is how transformers reads them.
    if c.get::<String>("hidden_act")? == "gelu" {
        mlp.activation = Activation::GeluTanh;
    }
    Ok(Box::new(Gemma {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::RmsPlusOne(c.positive("rms_norm_eps")?),
        attention,
        rope: Rope::read(c, attention.head_dim)?,
        mlp,
    }))
}

impl Model for Gemma {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, (self.decoder.hidden as f64).sqrt(), self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, Span::Full);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
