//! Falcon-H1 (TII, 2025): Mamba-2's mixer and attention side by side in each layer, with a constant factor
//! on nearly every product.

use std::iter::{repeat_n, zip};

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Attention, Decoder, GatedMlp, Gating, HeadMixer, Linear, Norm, Qkv, Rope, Span};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["falcon_h1"],
    defaults: || {
        json!({
            "vocab_size": 128000, "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 8192,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "mamba_d_ssm": 1024, "mamba_n_heads": 128,
            "mamba_d_head": "auto", "mamba_n_groups": 1, "mamba_d_state": 256, "mamba_d_conv": 4,
            "mamba_expand": 2, "mamba_conv_bias": true, "mamba_norm_before_gate": true,
            "embedding_multiplier": 1.0, "lm_head_multiplier": 1.0, "attention_in_multiplier": 1.0,
            "key_multiplier": 1.0, "attention_out_multiplier": 1.0, "ssm_in_multiplier": 1.0,
            "ssm_multipliers": [1.0, 1.0, 1.0, 1.0, 1.0], "ssm_out_multiplier": 1.0,
            "mlp_multipliers": [1.0, 1.0],
        })
    },
    read,
};

struct FalconH1 {
    decoder: Decoder,
    norm: Norm,
    mixer: HeadMixer,
    attention: Attention,
    rope: Rope,
    mlp: GatedMlp,
    times: Multipliers,
}

struct Multipliers {
    embedding: f64,
    logits: f64,
    attention_in: f64,
    keys: f64,
    attention_out: f64,
    mixer_in: f64,
    /// One for each of the mixer's [`widths`](HeadMixer::widths).
    mixer_parts: [f64; 5],
    mixer_out: f64,
    mlp_gate: f64,
    mlp_out: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let eps = c.positive("rms_norm_eps")?;
    let mixer = match c.optional_size("mamba_d_ssm")? {
        Some(width) => HeadMixer::read_filling(c, width, "mamba_d_ssm")?,
        None => HeadMixer::read_filling(c, c.size("mamba_expand")? * decoder.hidden, "mamba_expand")?,
    };
    let gating = match (c.flag("mamba_rms_norm")?, c.optional("mamba_norm_before_gate")?) {
        (false, _) => Gating::GateOnly,
        (true, Some(true)) => Gating::NormThenGate(eps),
        (true, _) => Gating::GateThenNorm(eps),
    };
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    Ok(Box::new(FalconH1 {
        decoder,
        norm: Norm::Rms(eps),
        mixer: HeadMixer { gating, out_bias: c.flag("projectors_bias")?, ..mixer },
        attention,
        rope: Rope::read(c, attention.head_dim)?,
        mlp: GatedMlp { bias: c.flag("mlp_bias")?, ..GatedMlp::read(c, "hidden_act")? },
        times: read_multipliers(c)?,
    }))
}

fn read_multipliers(c: &Config) -> Result<Multipliers> {
    let [mlp_gate, mlp_out] = c.positives("mlp_multipliers")?;
    Ok(Multipliers {
        embedding: c.positive("embedding_multiplier")?,
        logits: c.positive("lm_head_multiplier")?,
        attention_in: c.positive("attention_in_multiplier")?,
        keys: c.positive("key_multiplier")?,
        attention_out: c.positive("attention_out_multiplier")?,
        mixer_in: c.positive("ssm_in_multiplier")?,
        mixer_parts: c.positives("ssm_multipliers")?,
        mixer_out: c.positive("ssm_out_multiplier")?,
        mlp_gate,
        mlp_out,
    })
}

impl Model for FalconH1 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let embedding = s.at(self.embedding());
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens())) * self.times.embedding;
        let h = self.decoder.stack(&s.at("model.layers"), h, |s, _, h| {
            let x = self.norm.apply(&s.at("input_layernorm"), &h);
            let h = h + (self.mix(&s.at("mamba"), &x) + self.attend(&s.at("self_attn"), &x));
            &h + self.feed_forward(&s.at("feed_forward"), &self.norm.apply(&s.at("pre_ff_layernorm"), &h))
        });
        self.decoder.head(s, &table, &self.norm.apply(&s.at("model.final_layernorm"), &h)) * self.times.logits
    }
}

impl FalconH1 {
    fn mix(&self, s: &Scope, x: &Tensor) -> Tensor {
        let projected = self.mixer.project(s, &(x * self.times.mixer_in));
        let by_channel = s.table("ssm_multipliers", &[projected.size(-1)], || {
            let parts = zip(self.times.mixer_parts, self.mixer.widths());
            parts.flat_map(|(factor, width)| repeat_n(factor as f32, width)).collect()
        });
        self.mixer.finish(s, &(projected * by_channel), self.decoder.hidden) * self.times.mixer_out
    }

    fn attend(&self, s: &Scope, x: &Tensor) -> Tensor {
        let Qkv { q, k, v } = self.attention.project(s, &(x * self.times.attention_in));
        let qkv = Qkv { q, k: k * self.times.keys, v }.rotate(s, &self.rope);
        self.attention.finish(s, qkv, Span::Full, self.decoder.hidden) * self.times.attention_out
    }

    fn feed_forward(&self, s: &Scope, x: &Tensor) -> Tensor {
        let GatedMlp { width, activation, bias } = self.mlp;
        let linear = |name, out, x: &Tensor| Linear { out, bias }.apply(&s.at(name), x);
        let gate = linear("gate_proj", width, x) * self.times.mlp_gate;
        let gate = s.at("act_fn").module(&gate, |gate| activation.apply(&gate));
        linear("down_proj", self.decoder.hidden, &(gate * linear("up_proj", width, x))) * self.times.mlp_out
    }
}
