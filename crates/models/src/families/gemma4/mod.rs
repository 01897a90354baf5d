//! Gemma 4's text model: Gemma 3 with wider heads in its full layers, a norm on the values, and a factor on
//! each layer's output. The small models add Gemma 3n's per-layer inputs and shared caches, and the
//! mixture has experts beside each MLP.

mod attention;
mod mixture;

use hlo::Tensor;
use serde_json::json;

use self::mixture::Mixture;
use crate::blocks::{
    Decoder, GatedMlp, KeyValues, Norm, PerLayerInputs, RopeBySpan, SharedAttention, softcap,
    text_tensor_name,
};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gemma4_text", "gemma4"],
    defaults: || {
        json!({
            "vocab_size": 262144, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 30,
            "num_attention_heads": 8, "num_key_value_heads": 4, "max_position_embeddings": 131072,
            "hidden_activation": "gelu_pytorch_tanh", "head_dim": 256, "rms_norm_eps": 1e-6,
            "tie_word_embeddings": true, "sliding_window": 512, "num_kv_shared_layers": 0,
            "vocab_size_per_layer_input": 262144, "hidden_size_per_layer_input": 256,
            "global_head_dim": 512, "per_layer_config": null,
            "rope_parameters": {
                "sliding_attention": {"rope_theta": 1e4},
                "full_attention": {"rope_type": "proportional", "partial_rotary_factor": 0.25, "rope_theta": 1e6},
            },
        })
    },
    read,
};

struct Gemma4 {
    decoder: Decoder,
    norm: Norm,
    attentions: Vec<SharedAttention>,
    ropes: RopeBySpan,
    mlp: GatedMlp,
    /// That of a layer which borrows its keys and values.
    borrowers_mlp: GatedMlp,
    mixture: Option<Mixture>,
    per_layer: Option<PerLayerInputs>,
    logit_cap: Option<f64>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // With "vision", only an image's tokens see ahead.
    c.refuse_unless("use_bidirectional_attention", "vision")?;
    let (decoder, eps) = (Decoder::read(c)?, c.positive("rms_norm_eps")?);
    let (attentions, ropes) = attention::read(c, decoder.layers, eps)?;
    let mlp = GatedMlp::read(c, "hidden_activation")?;
    let widening = if c.flag("use_double_wide_mlp")? { 2 } else { 1 };
    let per_layer = match c.get::<usize>("hidden_size_per_layer_input")? {
        0 => None,
        _ => Some(PerLayerInputs::read(c, decoder.layers, Norm::Rms(eps), mlp.activation)?),
    };
    if per_layer.is_some_and(|inputs| inputs.vocab < decoder.vocab) {
        let key = c.name("vocab_size_per_layer_input");
        return Err(Error::invalid(format!("{key} leaves some tokens of the vocabulary without a row")));
    }
    Ok(Box::new(Gemma4 {
        decoder,
        norm: Norm::Rms(eps),
        attentions,
        ropes,
        mlp,
        borrowers_mlp: GatedMlp { width: widening * mlp.width, ..mlp },
        mixture: c.flag("enable_moe_block")?.then(|| Mixture::read(c, eps, mlp.activation)).transpose()?,
        per_layer,
        logit_cap: c.optional_positive("final_logit_softcapping")?,
    }))
}

impl Model for Gemma4 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let (model, embedding) = (s.at("model"), s.at("model.embed_tokens"));
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens()) * (self.decoder.hidden as f64).sqrt());
        let inputs = self.per_layer.map(|per_layer| (per_layer, per_layer.embed(&model, &h)));

        let mut caches = Vec::new();
        let h = self.decoder.stack(&model.at("layers"), h, |s, index, h| {
            let mut h = self.sandwich(s, &self.attentions[index], h, &mut caches);
            if let Some((per_layer, inputs)) = &inputs {
                h = &h + per_layer.injection(s, &h, &inputs.pick(2, index));
            }
            h * s.tap("layer_scalar", s.weight("layer_scalar", &[1]).value())
        });
        softcap(self.decoder.head(s, &table, &self.norm.apply(&model.at("norm"), &h)), self.logit_cap)
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        text_tensor_name(stored).filter(|name| !SharedAttention::is_spare(&self.attentions, name))
    }
}

impl Gemma4 {
    /// A layer's attention and MLP, with a norm before and after each.
    fn sandwich(
        &self,
        s: &Scope,
        attention: &SharedAttention,
        h: Tensor,
        caches: &mut Vec<KeyValues>,
    ) -> Tensor {
        let norm = |name, x: &Tensor| self.norm.apply(&s.at(name), x);
        let rope = self.ropes.of(attention.span);
        let attended = attention.apply(&s.at("self_attn"), &norm("input_layernorm", &h), rope, caches);
        let h = h + norm("post_attention_layernorm", &attended);

        let mlp = if attention.borrows.is_some() { &self.borrowers_mlp } else { &self.mlp };
        let mut fed = mlp.apply(&s.at("mlp"), &norm("pre_feedforward_layernorm", &h));
        if let Some(mixture) = &self.mixture {
            fed = norm("post_feedforward_layernorm_1", &fed) + mixture.apply(s, &h);
        }
        h + norm("post_feedforward_layernorm", &fed)
    }
}
