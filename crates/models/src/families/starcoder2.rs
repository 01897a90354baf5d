//! StarCoder2 (Lozhkov et al., 2024): layer norms, biases throughout, an MLP without a gate, and one
//! sliding window on every layer.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Activation, Attention, Decoder, Linear, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["starcoder2"],
    defaults: || {
        json!({
            "vocab_size": 49152, "hidden_size": 3072, "intermediate_size": 12288, "num_hidden_layers": 30,
            "num_attention_heads": 24, "num_key_value_heads": 2, "max_position_embeddings": 4096,
            "hidden_act": "gelu_pytorch_tanh", "norm_epsilon": 1e-5, "use_bias": true,
            "tie_word_embeddings": true,
        })
    },
    read,
};

struct Starcoder2 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    span: Span,
    rope: Rope,
    widen: Linear,
    activation: Activation,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (decoder, bias) = (Decoder::read(c)?, c.flag("use_bias")?);
    let attention = Attention::read(c)?.biased(bias);
    Ok(Box::new(Starcoder2 {
        decoder,
        norm: Norm::Layer(c.positive("norm_epsilon")?),
        attention,
        span: Span::read_uniform(c, decoder.layers, c.optional_size("sliding_window")?)?,
        rope: Rope::read(c, attention.head_dim)?,
        widen: Linear { out: c.size("intermediate_size")?, bias },
        activation: Activation::read(c, "hidden_act")?,
    }))
}

impl Model for Starcoder2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            let attention = |s: &Scope, x: &Tensor| self.attention.apply(s, x, &self.rope, self.span);
            pre_norm_layer(s, h, self.norm, attention, |s, x| {
                let wide = self.widen.apply(&s.at("c_fc"), x);
                let activated = s.at("act").module(&wide, |wide| self.activation.apply(&wide));
                Linear { out: self.decoder.hidden, ..self.widen }.apply(&s.at("c_proj"), &activated)
            })
        })
    }
}
