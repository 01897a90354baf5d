//! Olmo Hybrid (Team Olmo, 2026): Gated DeltaNet layers with norms before their blocks, among OLMo 2's
//! layers, whose RoPE may be off.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Activation, Attention, Decoder, DeltaNet, GatedMlp, LayerKind, Linear, Norm, Rope, Span, post_norm_layer,
    pre_norm_layer, renamed,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["olmo_hybrid"],
    defaults: || {
        json!({
            "vocab_size": 100352, "hidden_size": 3840, "intermediate_size": 11008, "num_hidden_layers": 32,
            "num_attention_heads": 30, "max_position_embeddings": 65536, "hidden_act": "silu",
            "rms_norm_eps": 1e-6, "linear_conv_kernel_dim": 4, "linear_allow_neg_eigval": true,
        })
    },
    read,
};

/// The epsilon of a delta layer's output norm, whatever the config says.
const OUTPUT_EPS: f64 = 1e-5;

struct OlmoHybrid {
    decoder: Decoder,
    norm: Norm,
    kinds: Vec<LayerKind>,
    delta: DeltaNet,
    doubles_beta: bool,
    attention: Attention,
    rope: Option<Rope>,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    let period = decoder.layers.min(4);
    Ok(Box::new(OlmoHybrid {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        kinds: LayerKind::read_layers(c, decoder.layers, |layer| (layer + 1).is_multiple_of(period))?,
        delta: read_delta(c, decoder.hidden, attention.heads)?,
        doubles_beta: c.flag("linear_allow_neg_eigval")?,
        attention,
        rope: if has_rope(c)? { Some(Rope::read(c, attention.head_dim)?) } else { None },
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

/// A null `rope_theta` turns RoPE off. One among the RoPE's parameters outranks one beside them.
fn has_rope(c: &Config) -> Result<bool> {
    let section = c.section("rope_scaling")?.or(c.section("rope_parameters")?).unwrap_or_default();
    let level = if section.keys().any(|key| key == "rope_theta") { &section } else { c };
    Ok(!level.is_null("rope_theta"))
}

/// The sizes that a config leaves out follow from the others.
fn read_delta(c: &Config, hidden: usize, heads: usize) -> Result<DeltaNet> {
    let key_heads = c.optional_size("linear_num_key_heads")?.unwrap_or(heads);
    let key_dim = c.optional_size("linear_key_head_dim")?.unwrap_or(3 * hidden / (4 * key_heads));
    DeltaNet::read(&c.clone().or(json!({
        "linear_num_key_heads": key_heads, "linear_num_value_heads": heads,
        "linear_key_head_dim": key_dim, "linear_value_head_dim": 2 * key_dim,
    })))
}

impl Model for OlmoHybrid {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let mlp = |s: &Scope, x: &Tensor| self.mlp.apply(s, x);
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| match self.kinds[layer] {
            LayerKind::Attention => post_norm_layer(s, h, self.norm, |s, x| self.attend(s, x), mlp),
            LayerKind::Recurrent => {
                pre_norm_layer(s, h, self.norm, |_, x| self.recur(&s.at("linear_attn"), x), mlp)
            }
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        let renames = [
            (".attention_layer_norm.", ".input_layernorm."),
            (".feedforward_layer_norm.", ".post_attention_layernorm."),
        ];
        (!stored.starts_with("model.mtp.")).then(|| renamed(stored, &renames))
    }
}

impl OlmoHybrid {
    fn attend(&self, s: &Scope, x: &Tensor) -> Tensor {
        let mut qkv = self.attention.project(s, x).norm_across_heads(s, self.norm);
        if let Some(rope) = &self.rope {
            qkv = qkv.rotate(s, rope);
        }
        self.attention.finish(s, qkv, Span::Full, self.decoder.hidden)
    }

    fn recur(&self, s: &Scope, x: &Tensor) -> Tensor {
        let delta = &self.delta;
        let project = |name, width| Linear::plain(width).apply(&s.at(name), x);
        let qkv = delta.project(s, x);
        let beta = DeltaNet::beta(s, project("b_proj", delta.value_heads));
        let beta = if self.doubles_beta { beta * 2.0 } else { beta };
        let y = delta.mix(s, &qkv, delta.log_decay_by_head(s, &project("a_proj", delta.value_heads)), beta);
        let gate = Activation::Silu.apply(&project("g_proj", delta.value_width()));
        let gated = delta.gated_norm(&s.at("o_norm"), OUTPUT_EPS, &y, &gate);
        Linear::plain(self.decoder.hidden).apply(&s.at("o_proj"), &gated)
    }
}
