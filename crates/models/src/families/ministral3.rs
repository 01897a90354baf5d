//! Ministral 3 (Mistral AI, 2025): Mistral with YaRN, and with queries that grow past the trained length.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Qkv, QueryScale, Rope, Span, pre_norm_layer};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["ministral3"],
    defaults: || {
        json!({
            "vocab_size": 131072, "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 34,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 262144,
            "hidden_act": "silu", "head_dim": 128, "rms_norm_eps": 1e-5,
            "rope_parameters": {
                "type": "yarn", "rope_theta": 1e6, "factor": 16.0, "original_max_position_embeddings": 16384,
                "mscale": 1.0, "mscale_all_dim": 1.0, "llama_4_scaling_beta": 0.1,
            },
        })
    },
    read,
};

struct Ministral3 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    span: Span,
    rope: Rope,
    query_scale: QueryScale,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (decoder, attention) = (Decoder::read(c)?, Attention::read(c)?);
    let rope = Rope::parameters(c)?;
    // Under the other kinds, transformers looks for the trained length in other places.
    if Rope::kind(&rope)? != "yarn" {
        return Err(Error::unsupported(format!(
            "{}: this family takes only \"yarn\"",
            rope.name("rope_type")
        )));
    }
    Ok(Box::new(Ministral3 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        span: Span::read_uniform(c, decoder.layers, c.optional_size("sliding_window")?)?,
        rope: Rope::whole(&rope, attention.head_dim)?,
        query_scale: QueryScale::read(&rope, "llama_4_scaling_beta", Rope::trained_length_key(c), 0)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

impl Model for Ministral3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| {
                let qkv = self.attention.project(s, x).rotate(s, &self.rope);
                let qkv = Qkv { q: self.query_scale.apply(s, &qkv.q), ..qkv };
                self.attention.finish(s, qkv, self.span, self.decoder.hidden)
            };
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mlp.apply(s, x))
        })
    }
}
