//! gpt-oss (OpenAI, 2025): attention with sinks, in which every other layer slides, and experts with
//! biases and a clamped SwiGLU.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Attention, Choice, Decoder, KeyValues, Linear, Norm, Qkv, Rope, Span, pre_norm_layer, read_counts,
    softmax_with_sinks,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gpt_oss"],
    defaults: || {
        json!({
            "vocab_size": 201088, "hidden_size": 2880, "intermediate_size": 2880, "num_hidden_layers": 36,
            "num_attention_heads": 64, "num_key_value_heads": 8, "max_position_embeddings": 131072,
            "head_dim": 64, "rms_norm_eps": 1e-5, "attention_bias": true, "sliding_window": 128,
            "num_local_experts": 128, "num_experts_per_tok": 4, "swiglu_alpha": 1.702, "swiglu_limit": 7.0,
            "rope_theta": 150000.0,
            "rope_parameters": {
                "rope_type": "yarn", "factor": 32.0, "truncate": false, "original_max_position_embeddings": 4096,
            },
        })
    },
    read,
};

struct GptOss {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    spans: Vec<Span>,
    rope: Rope,
    experts: usize,
    chosen: usize,
    width: usize,
    /// The factor inside the gate's sigmoid.
    sharpness: f64,
    limit: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("num_local_experts", "num_experts");
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    let (experts, chosen) = read_counts(c, "num_local_experts", "num_experts_per_tok")?;
    Ok(Box::new(GptOss {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        attention,
        spans: Span::read_periodic(c, decoder.layers, 2)?,
        rope: Rope::read(c, attention.head_dim)?,
        experts,
        chosen,
        width: c.size("intermediate_size")?,
        sharpness: c.positive("swiglu_alpha")?,
        limit: c.positive("swiglu_limit")?,
    }))
}

impl Model for GptOss {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let attention = |s: &Scope, x: &Tensor| self.attend(s, x, self.spans[layer]);
            pre_norm_layer(s, h, self.norm, attention, |s, x| self.mixture(s, x))
        })
    }
}

impl GptOss {
    fn attend(&self, s: &Scope, x: &Tensor, span: Span) -> Tensor {
        let Qkv { q, k, v } = self.attention.project(s, x).rotate(s, &self.rope);
        let cache = KeyValues::cache(s, &k, &v);
        let scores = Attention::masked(s, &self.attention.scores(s, &q, &cache), span.mask(s));
        let context = self.attention.weigh(s, softmax_with_sinks(s, &scores), &cache);
        self.attention.project_out(s, &context, x.size(-1))
    }

    fn mixture(&self, s: &Scope, x: &Tensor) -> Tensor {
        let router = s.at("router");
        let logits = Linear { out: self.experts, bias: true }.apply(&router, x);
        let choice = Choice::top(&router, &logits, &logits, self.chosen).softmax();

        let s = s.at("experts");
        let project = |name: &str, out, x: &Tensor| {
            let product = choice.project_transposed(&s.weight(name, &[self.experts, x.size(-1), out]), x);
            product + choice.rows(&s.weight(&format!("{name}_bias"), &[self.experts, out]))
        };
        s.module(x, |x| {
            // The gate's channels alternate with the other factor's.
            let pairs = project("gate_up_proj", 2 * self.width, &x).unflatten(-1, &[self.width, 2]);
            let gate = pairs.pick(-1, 0).minimum(self.limit);
            let up = pairs.pick(-1, 1).clamp(-self.limit, self.limit);
            let gated = s.tap("up_plus_one", up + 1.0) * (&gate * (&gate * self.sharpness).sigmoid());
            choice.mix(&project("down_proj", x.size(-1), &gated))
        })
    }
}
