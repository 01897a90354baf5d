//! Gemma 3n's text model: several planes of residual stream (AltUp), a low-rank branch beside
//! attention (LAuReL), an embedding for each layer, sparse activations, and layers that share KV caches.

mod altup;
mod layer;
mod sparsity;

use hlo::Tensor;
use serde_json::json;

use self::altup::AltUp;
use self::layer::Layer;
use crate::blocks::{
    Activation, Attention, Decoder, Norm, PerLayerInputs, RopeBySpan, SharedAttention, Span, softcap,
    text_tensor_name,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["gemma3n_text", "gemma3n"],
    defaults: || {
        json!({
            "vocab_size": 262400, "hidden_size": 2048, "intermediate_size": 16384, "num_hidden_layers": 35,
            "num_attention_heads": 8, "num_key_value_heads": 2, "head_dim": 256, "rms_norm_eps": 1e-6,
            "hidden_activation": "gelu_pytorch_tanh", "max_position_embeddings": 32768,
            "tie_word_embeddings": true, "sliding_window": 512, "final_logit_softcapping": 30.0,
            "rope_theta": 1e6, "rope_local_base_freq": 1e4, "num_kv_shared_layers": 15, "laurel_rank": 64,
            "vocab_size_per_layer_input": 262144, "hidden_size_per_layer_input": 256,
            "altup_active_idx": 0, "altup_correct_scale": true, "altup_num_inputs": 4,
        })
    },
    read,
};

struct Gemma3n {
    decoder: Decoder,
    eps: f64,
    attentions: Vec<SharedAttention>,
    ropes: RopeBySpan,
    activation: Activation,
    altup: AltUp,
    laurel_rank: usize,
    layers: Vec<Layer>,
    per_layer: PerLayerInputs,
    logit_cap: Option<f64>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    c.refuse_unless("use_bidirectional_attention", false)?;
    let (decoder, eps) = (Decoder::read(c)?, c.positive("rms_norm_eps")?);
    let attention = Attention { scale: 1.0, ..Attention::read(c)?.biased(c.flag("attention_bias")?) };
    let spans =
        Span::read_layers(c, decoder.layers, Some(c.size("sliding_window")?), |layer| layer % 5 != 4)?;
    let activation = Activation::read(c, "hidden_activation")?;
    Ok(Box::new(Gemma3n {
        decoder,
        eps,
        attentions: SharedAttention::read_layers(c, &spans, attention, eps)?,
        ropes: RopeBySpan::read(c, attention.head_dim)?,
        activation,
        altup: AltUp::read(c, Norm::Rms(eps))?,
        laurel_rank: c.size("laurel_rank")?,
        layers: Layer::read_all(c, decoder.layers)?,
        per_layer: PerLayerInputs::read(c, decoder.layers, Norm::Rms(eps), activation)?,
        logit_cap: c.optional_positive("final_logit_softcapping")?,
    }))
}

impl Model for Gemma3n {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let (model, embedding) = (s.at("model"), s.at("model.embed_tokens"));
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens()) * (self.decoder.hidden as f64).sqrt());
        let inputs = self.per_layer.embed(&model, &h);

        let mut caches = Vec::new();
        let planes =
            self.decoder.stack(&model.at("layers"), self.altup.spread(&model, &h), |s, index, planes| {
                self.layer(s, index, &planes, &inputs.pick(2, index), &mut caches)
            });
        let h = Norm::Rms(self.eps).apply(&model.at("norm"), &self.altup.gather(&model, &planes));
        softcap(self.decoder.head(s, &table, &h), self.logit_cap)
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        text_tensor_name(stored).filter(|name| !SharedAttention::is_spare(&self.attentions, name))
    }
}
