//! Mamba-2 (Dao and Gu, 2024): no attention and no MLP. Each layer is a short convolution and a
//! selective state space, under a gate.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, HeadMixer, MixerKeys, Norm, mixer_stack};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["mamba2"],
    defaults: || {
        json!({
            "vocab_size": 32768, "hidden_size": 4096, "num_hidden_layers": 64, "num_heads": 128,
            "head_dim": 64, "expand": 2, "n_groups": 8, "state_size": 128, "conv_kernel": 4,
            "use_conv_bias": true, "hidden_act": "silu", "layer_norm_epsilon": 1e-5,
        })
    },
    read,
};

struct Mamba2 {
    decoder: Decoder,
    norm: Norm,
    mixer: HeadMixer,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // Nothing in the model depends on a position.
    let decoder = Decoder::read(&c.clone().with("max_position_embeddings", i32::MAX))?;
    let mixer = HeadMixer::read(c, &MixerKeys::ALONE)?;
    if mixer.heads * mixer.head_dim != c.size("expand")? * decoder.hidden {
        return Err(Error::invalid("`num_heads` times `head_dim` is not `expand` times `hidden_size`"));
    }
    Ok(Box::new(Mamba2 { decoder, norm: Norm::Rms(c.positive("layer_norm_epsilon")?), mixer }))
}

impl Model for Mamba2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        mixer_stack(s, "backbone", &self.decoder, self.norm, |s, _, x| self.mixer.apply(s, x))
    }

    fn embedding(&self) -> &str {
        "backbone.embeddings"
    }
}
