//! Stable LM (Bellagente et al., 2024): layer norms, RoPE on a part of each head, and optionally a norm
//! for each head and a parallel residual.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Norm, Rope, Span, parallel_layer, pre_norm_layer};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["stablelm"],
    defaults: || {
        json!({
            "vocab_size": 50304, "hidden_size": 2560, "intermediate_size": 6912, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 32, "max_position_embeddings": 4096,
            "hidden_act": "silu", "layer_norm_eps": 1e-5, "partial_rotary_factor": 0.25,
        })
    },
    read,
};

struct StableLm {
    decoder: Decoder,
    eps: f64,
    attention: Attention,
    qk_norm: bool,
    rope: Rope,
    mlp: GatedMlp,
    parallel: bool,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?.without_window(c)?;
    let attention = Attention { qkv_bias: c.flag("use_qkv_bias")?, ..Attention::read(c)? };
    c.refuse_unless("head_dim", decoder.hidden / attention.heads)?;
    Ok(Box::new(StableLm {
        decoder,
        eps: c.positive("layer_norm_eps")?,
        attention,
        qk_norm: c.flag("qk_layernorm")?,
        rope: Rope::partial(&Rope::parameters(c)?, attention.head_dim)?,
        mlp: GatedMlp::read(c, "hidden_act")?,
        parallel: c.flag("use_parallel_residual")?,
    }))
}

impl Model for StableLm {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let norm = Norm::Layer(self.eps);
        self.decoder.run(s, 1.0, norm, |s, _, h| {
            let layer = if self.parallel { parallel_layer } else { pre_norm_layer };
            layer(
                s,
                h,
                norm,
                |s: &Scope, x: &Tensor| self.attend(s, x),
                |s: &Scope, x: &Tensor| self.mlp.apply(s, x),
            )
        })
    }
}

impl StableLm {
    fn attend(&self, s: &Scope, x: &Tensor) -> Tensor {
        let mut qkv = self.attention.project(s, x);
        if self.qk_norm {
            qkv = qkv.through(s, "layernorm", |s, x| self.norm_heads(s, x));
        }
        self.attention.finish(s, qkv.rotate(s, &self.rope), Span::Full, self.decoder.hidden)
    }

    /// A layer norm without a bias for each head, whose weights are stored one by one.
    fn norm_heads(&self, s: &Scope, x: &Tensor) -> Tensor {
        let parts: Vec<_> = (0..x.size(2)).map(|head| format!("norms.{head}.weight")).collect();
        let unit = Norm::RmsUnscaled(self.eps).apply(&s.at("centred"), &(x - x.mean(-1)));
        unit * s.stacked_weight("norms.weight", &parts, &[x.size(3)]).value()
    }
}
