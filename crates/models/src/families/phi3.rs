//! Phi-3 (Abdin et al., 2024): Mistral's layer with fused projections, and LongRoPE over some or all of
//! each head.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Activation, Attention, Decoder, Linear, Norm, Rope, Span, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["phi3"],
    defaults: || {
        json!({
            "vocab_size": 32064, "hidden_size": 3072, "intermediate_size": 8192, "num_hidden_layers": 32,
            "num_attention_heads": 32, "max_position_embeddings": 4096, "hidden_act": "silu",
            "original_max_position_embeddings": 4096, "rms_norm_eps": 1e-5,
        })
    },
    read,
};

struct Phi3 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    span: Span,
    rope: Rope,
    mlp_width: usize,
    activation: Activation,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (decoder, attention) = (Decoder::read(c)?, Attention::read(c)?);
    let rope = Rope::parameters(c)?;
    let rope = match Rope::kind(&rope)?.as_str() {
        // What early releases called LongRoPE.
        "su" | "yarn" => rope.with("rope_type", "longrope"),
        _ => rope,
    };
    if Rope::kind(&rope)? != "longrope" {
        rope.refuse_unless("rope_type", "default")?;
        rope.refuse_unless("type", "default")?;
    }
    Ok(Box::new(Phi3 {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        span: Span::read_uniform(c, decoder.layers, c.optional_size("sliding_window")?)?,
        rope: Rope::partial(&rope, attention.head_dim)?,
        mlp_width: c.size("intermediate_size")?,
        activation: Activation::read(c, "hidden_act")?,
    }))
}

impl Model for Phi3 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, _, h| {
            pre_norm_layer(s, h, self.norm, |s, x| self.attend(s, x), |s, x| self.mlp(s, x))
        })
    }
}

impl Phi3 {
    fn attend(&self, s: &Scope, x: &Tensor) -> Tensor {
        let fused = Linear::plain(self.attention.fused_width()).apply(&s.at("qkv_proj"), x);
        let qkv = self.attention.split(&fused).rotate(s, &self.rope);
        self.attention.finish(s, qkv, self.span, self.decoder.hidden)
    }

    fn mlp(&self, s: &Scope, x: &Tensor) -> Tensor {
        let width = self.mlp_width;
        let fused = Linear::plain(2 * width).apply(&s.at("gate_up_proj"), x);
        let gate =
            s.at("activation_fn").module(&fused.slice(-1, 0..width), |gate| self.activation.apply(&gate));
        Linear::plain(self.decoder.hidden)
            .apply(&s.at("down_proj"), &(gate * fused.slice(-1, width..2 * width)))
    }
}
