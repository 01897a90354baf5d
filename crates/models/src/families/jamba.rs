//! Jamba (AI21, 2024): Mamba's mixer with norms inside it, and in every few layers attention without RoPE.
//! Every few MLPs are a mixture of experts.

use hlo::Tensor;
use serde_json::{Value, json};

use crate::blocks::{Attention, ChannelMixer, Decoder, Experts, GatedMlp, MixerKeys, Norm, Span};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["jamba"],
    defaults: || {
        json!({
            "vocab_size": 65536, "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 262144,
            "hidden_act": "silu", "rms_norm_eps": 1e-6, "num_experts": 16, "num_experts_per_tok": 2,
            "expert_layer_period": 2, "expert_layer_offset": 1, "attn_layer_period": 8,
            "attn_layer_offset": 4, "mamba_d_state": 16, "mamba_d_conv": 4, "mamba_expand": 2,
            "mamba_dt_rank": "auto", "mamba_conv_bias": true,
        })
    },
    read,
};

struct Jamba {
    decoder: Decoder,
    norm: Norm,
    attends: Vec<bool>,
    attention: Attention,
    mixer: ChannelMixer,
    is_sparse: Vec<bool>,
    mixture: Option<Experts>,
    mlp: GatedMlp,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &c.clone().aliased("num_experts", "num_local_experts").with("norm_topk_prob", false);
    // transformers overlooks a window, so a model that has one is not the one that it builds.
    c.refuse_unless("sliding_window", Value::Null)?;
    let decoder = Decoder::read(c)?;
    let norm = Norm::Rms(c.positive("rms_norm_eps")?);
    let mixer = ChannelMixer::read(c, &MixerKeys::HYBRID, c.size("mamba_expand")? * decoder.hidden)?;
    let has_experts = c.get::<usize>("num_experts")? > 1;
    Ok(Box::new(Jamba {
        decoder,
        norm,
        attends: periodic(c, "attn_layer_period", "attn_layer_offset", decoder.layers)?,
        attention: Attention::read(c)?,
        mixer: ChannelMixer { norm: Some(norm), ..mixer },
        is_sparse: periodic(c, "expert_layer_period", "expert_layer_offset", decoder.layers)?,
        mixture: has_experts.then(|| Experts::read(c, "num_experts", "intermediate_size")).transpose()?,
        mlp: GatedMlp::read(c, "hidden_act")?,
    }))
}

/// Whether each layer lies at the offset within its period.
fn periodic(c: &Config, period_key: &str, offset_key: &str, layers: usize) -> Result<Vec<bool>> {
    let period = c.size(period_key)?;
    let offset: usize = c.get(offset_key)?;
    if offset >= period {
        return Err(Error::invalid(format!(
            "`{offset_key}` is {offset}, but `{period_key}` is only {period}"
        )));
    }
    Ok((0..layers).map(|layer| layer % period == offset).collect())
}

impl Model for Jamba {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let embedding = s.at(self.embedding());
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens()));
        let h = self.decoder.stack(&s.at("model.layers"), h, |s, layer, h| {
            let h = &h + self.mix(s, layer, &self.norm.apply(&s.at("input_layernorm"), &h));
            let x = self.norm.apply(&s.at("pre_ff_layernorm"), &h);
            h + self.feed_forward(&s.at("feed_forward"), layer, &x)
        });
        self.decoder.head(s, &table, &self.norm.apply(&s.at("model.final_layernorm"), &h))
    }
}

impl Jamba {
    fn mix(&self, s: &Scope, layer: usize, x: &Tensor) -> Tensor {
        if !self.attends[layer] {
            return self.mixer.apply(&s.at("mamba"), x);
        }
        let s = &s.at("self_attn");
        self.attention.finish(s, self.attention.project(s, x), Span::Full, self.decoder.hidden)
    }

    fn feed_forward(&self, s: &Scope, layer: usize, x: &Tensor) -> Tensor {
        match &self.mixture {
            Some(mixture) if self.is_sparse[layer] => {
                let (router, experts) = mixture.parts();
                experts.apply(s, x, &router.choose(&s.at("router"), x))
            }
            _ => self.mlp.apply(s, x),
        }
    }
}
