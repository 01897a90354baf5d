//! Mamba (Gu and Dao, 2023): no attention and no MLP. Each layer is a short convolution and a selective
//! state space with a decay for each channel and state, under a gate.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{ChannelMixer, Decoder, MixerKeys, Norm, mixer_stack};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["mamba"],
    defaults: || {
        json!({
            "vocab_size": 50280, "hidden_size": 768, "num_hidden_layers": 32, "expand": 2, "state_size": 16,
            "time_step_rank": "auto", "conv_kernel": 4, "use_conv_bias": true, "hidden_act": "silu",
            "layer_norm_epsilon": 1e-5, "tie_word_embeddings": true,
        })
    },
    read,
};

struct Mamba {
    decoder: Decoder,
    norm: Norm,
    mixer: ChannelMixer,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // Nothing in the model depends on a position.
    let decoder = Decoder::read(&c.clone().with("max_position_embeddings", i32::MAX))?;
    let width = c.optional_size("intermediate_size")?.unwrap_or(c.size("expand")? * decoder.hidden);
    Ok(Box::new(Mamba {
        decoder,
        norm: Norm::Rms(c.positive("layer_norm_epsilon")?),
        mixer: ChannelMixer::read(c, &MixerKeys::ALONE, width)?,
    }))
}

impl Model for Mamba {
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
