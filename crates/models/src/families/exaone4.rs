//! EXAONE 4.0 (LG AI Research, 2025): norms after each block, and on each head of the queries and keys.
//! In a model with a window, only the layers that slide have positions.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, post_norm_layer};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["exaone4"],
    defaults: || {
        json!({
            "vocab_size": 102400, "hidden_size": 4096, "intermediate_size": 16384, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 32, "max_position_embeddings": 2048,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "sliding_window": 4096, "sliding_window_pattern": 4,
        })
    },
    read,
};

struct Exaone4 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    has_window: bool,
    rope: Rope,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (decoder, attention) = (Decoder::read(c)?, Attention::read(c)?);
    let window = c.optional_size("sliding_window")?;
    // Beside a list of layer types the pattern is unused, and may be text such as "LLLG".
    let spans = if c.states("layer_types") {
        Span::read_layers(c, decoder.layers, window, |_| false)?
    } else if let (Some(_), Some(period)) = (window, c.optional_size("sliding_window_pattern")?) {
        Span::read_periodic(c, decoder.layers, period)?
    } else {
        let key = c.name("layer_types");
        return Err(Error::invalid(format!("{key} is missing, and the window or its pattern is null")));
    };
    Ok(Box::new(Exaone4 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans,
        has_window: window.is_some(),
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Exaone4 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let span = self.spans[layer];
            let rotates = span != Span::Full || !self.has_window;
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x).norm_each_head(s, self.norm);
                let qkv = if rotates { qkv.rotate(s, &self.rope) } else { qkv };
                self.attention.finish(s, qkv, span, self.decoder.hidden)
            };
            post_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
