//! Gemma 3's text model (Gemma Team, 2025): Gemma 2 with norms on queries and keys in place of the cap
//! on scores, five sliding layers to each full one, and a RoPE for each kind.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Attention, Decoder, GatedMlp, Norm, RopeBySpan, Span, sandwich_layer, softcap, text_tensor_name,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gemma3_text", "gemma3"],
    defaults: || {
        json!({
            "vocab_size": 262208, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26,
            "num_attention_heads": 8, "num_key_value_heads": 4, "max_position_embeddings": 131072,
            "hidden_activation": "gelu_pytorch_tanh", "head_dim": 256, "rms_norm_eps": 1e-6,
            "tie_word_embeddings": true, "query_pre_attn_scalar": 256, "sliding_window": 4096,
            "sliding_window_pattern": 6, "rope_theta": 1e6, "rope_local_base_freq": 1e4,
        })
    },
    read,
};

struct Gemma3 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    ropes: RopeBySpan,
    mlp: GatedMlp,
    logit_cap: Option<f64>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    c.refuse_unless("use_bidirectional_attention", false)?;
    let decoder = Decoder::read(c)?;
    let attention = Attention {
        scale: 1.0 / c.positive("query_pre_attn_scalar")?.sqrt(),
        ..Attention::read(c)?.biased(c.flag("attention_bias")?)
    };
    Ok(Box::new(Gemma3 {
        decoder,
        norm: Norm::RmsPlusOne(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_periodic(c, decoder.layers, c.size("sliding_window_pattern")?)?,
        ropes: RopeBySpan::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_activation")?,
        logit_cap: c.optional_positive("final_logit_softcapping")?,
    }))
}

impl Model for Gemma3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let logits = self.decoder.run(s, (self.decoder.hidden as f64).sqrt(), self.norm, |s, layer, h| {
            let span = self.spans[layer];
            let attention = |s: &Scope, x: &Tensor| {
                let qkv =
                    self.attention.project(s, x).norm_each_head(s, self.norm).rotate(s, self.ropes.of(span));
                self.attention.finish(s, qkv, span, self.decoder.hidden)
            };
            sandwich_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        });
        softcap(logits, self.logit_cap)
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        text_tensor_name(stored)
    }
}
