//! Gemma 2 (Gemma Team, 2024): norms on both sides of each block, sliding and full attention in
//! turn, and caps on the scores and the logits.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, sandwich_layer, softcap};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gemma2"],
    defaults: || {
        json!({
            "vocab_size": 256000, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26,
            "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "rms_norm_eps": 1e-6,
            "hidden_activation": "gelu_pytorch_tanh", "max_position_embeddings": 8192, "tie_word_embeddings": true,
            "query_pre_attn_scalar": 256, "sliding_window": 4096,
            "attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0,
        })
    },
    read,
};

struct Gemma2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    mlp: GatedMlp,
    logit_cap: Option<f64>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    c.refuse_unless("use_bidirectional_attention", false)?;
    let decoder = Decoder::read(c)?;
    let attention = Attention {
        scale: 1.0 / c.positive("query_pre_attn_scalar")?.sqrt(),
        softcap: c.optional_positive("attn_logit_softcapping")?,
        ..Attention::read(c)?.biased(c.flag("attention_bias")?)
    };
    Ok(Box::new(Gemma2 {
        decoder,
        norm: Norm::RmsPlusOne(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_layers(c, decoder.layers, c.optional_size("sliding_window")?, |layer| {
            layer % 2 == 0
        })?,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_activation")?,
        logit_cap: c.optional_positive("final_logit_softcapping")?,
    }))
}

impl Model for Gemma2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let logits = self.decoder.run(s, (self.decoder.hidden as f64).sqrt(), self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, self.spans[layer]);
            sandwich_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        });
        softcap(logits, self.logit_cap)
    }
}
