//! Granite (IBM, 2024): Llama with constant factors on the embedding, the scores, each residual branch
//! and the logits.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["granite"],
    defaults: || {
        json!({
            "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
            "num_attention_heads": 32, "max_position_embeddings": 2048, "hidden_act": "silu",
            "rms_norm_eps": 1e-6, "embedding_multiplier": 1.0, "attention_multiplier": 1.0,
            "residual_multiplier": 1.0, "logits_scaling": 1.0,
        })
    },
    read,
};

struct Granite {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    rope: Rope,
    mlp: GatedMlp,
    embedding_scale: f64,
    branch_scale: f64,
    logit_divisor: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let attention = Attention {
        scale: c.positive("attention_multiplier")?,
        ..Attention::read(c)?.biased(c.flag("attention_bias")?)
    };
    Ok(Box::new(Granite {
        decoder: Decoder::read(c)?.without_window(c)?,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp { bias: c.flag("mlp_bias")?, ..GatedMlp::read(c, "hidden_act")? },
        embedding_scale: c.positive("embedding_multiplier")?,
        branch_scale: c.positive("residual_multiplier")?,
        logit_divisor: c.positive("logits_scaling")?,
    }))
}

impl Model for Granite {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        // Unlike Gemma's, this scale is applied after the embedding module, not inside it.
        let embedding = s.at("model.embed_tokens");
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens())) * self.embedding_scale;
        let h = self.decoder.stack(&s.at("model.layers"), h, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| {
                self.attention.apply(s, x, &self.rope, Span::Full) * self.branch_scale
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x) * self.branch_scale)
        });
        self.decoder.head(s, &table, &self.norm.apply(&s.at("model.norm"), &h)) / self.logit_divisor
    }
}
