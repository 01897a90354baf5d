//! Nemotron-H (NVIDIA, 2025): each layer is one of Mamba-2's mixer, attention without RoPE, an MLP without
//! a gate, and a mixture of such MLPs.

use hlo::Tensor;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::blocks::{
    Activation, Attention, Decoder, HeadMixer, Linear, MixerKeys, Norm, SigmoidRouter, Span, expert_stack,
    mixer_stack,
};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["nemotron_h"],
    defaults: || {
        json!({
            "vocab_size": 131072, "hidden_size": 4096, "intermediate_size": 21504,
            "hybrid_override_pattern": "ME*-", "num_attention_heads": 32, "num_key_value_heads": 8,
            "head_dim": 128, "max_position_embeddings": 4096, "mlp_hidden_act": "relu2",
            "layer_norm_epsilon": 1e-5, "mamba_num_heads": 128, "mamba_head_dim": 64, "n_groups": 8,
            "ssm_state_size": 128, "conv_kernel": 4, "use_conv_bias": true, "mamba_hidden_act": "silu",
            "n_routed_experts": 8, "num_experts_per_tok": 2, "n_group": 1, "topk_group": 1,
            "norm_topk_prob": true, "routed_scaling_factor": 1.0, "moe_intermediate_size": 7688,
            "moe_shared_expert_intermediate_size": 7688,
        })
    },
    read,
};

/// Each key, and another spelling that wins over it.
const ALIASES: [(&str, &str); 6] = [
    ("layers_block_type", "layer_types"),
    ("n_routed_experts", "num_local_experts"),
    ("n_groups", "mamba_n_groups"),
    ("conv_kernel", "mamba_d_conv"),
    ("use_conv_bias", "mamba_conv_bias"),
    ("time_step_limit", "mamba_dt_limit"),
];

const MIXER_KEYS: MixerKeys = MixerKeys {
    heads: "mamba_num_heads",
    head_dim: "mamba_head_dim",
    state: "ssm_state_size",
    activation: "mamba_hidden_act",
    ..MixerKeys::ALONE
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    #[serde(alias = "mamba")]
    LinearAttention,
    #[serde(alias = "attention")]
    FullAttention,
    Mlp,
    Moe,
}

enum Layer {
    Recurrent(HeadMixer),
    Attention(Attention),
    Mlp { width: usize },
    Mixture { router: SigmoidRouter, width: usize, latent_width: Option<usize>, shared_width: usize },
}

struct NemotronH {
    decoder: Decoder,
    norm: Norm,
    layers: Vec<Layer>,
    activation: Activation,
    mlp_bias: bool,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let c = &ALIASES.iter().fold(c.clone(), |c, (key, alias)| c.aliased(key, alias));
    // transformers overlooks these, so a model that sets them is not the one that it builds.
    for key in ["attention_bias", "mamba_proj_bias", "tie_word_embeddings"] {
        c.refuse_unless(key, false)?;
    }
    c.refuse_unless("sliding_window", Value::Null)?;
    c.refuse_unless("n_shared_experts", 1)?;
    let kinds = read_kinds(c)?;
    Ok(Box::new(NemotronH {
        decoder: Decoder::read(&c.clone().with("num_hidden_layers", kinds.len()))?,
        norm: Norm::Rms(c.positive("layer_norm_epsilon")?),
        layers: kinds.into_iter().map(|kind| read_layer(c, kind)).collect::<Result<_>>()?,
        activation: Activation::read(c, "mlp_hidden_act")?,
        mlp_bias: c.flag("mlp_bias")?,
    }))
}

fn read_kinds(c: &Config) -> Result<Vec<Kind>> {
    if let Some(kinds) = c.optional("layers_block_type")? {
        return Ok(kinds);
    }
    let pattern: String = c.get("hybrid_override_pattern")?;
    let kinds = pattern.chars().map(|letter| match letter {
        'M' => Ok(Kind::LinearAttention),
        '*' => Ok(Kind::FullAttention),
        '-' => Ok(Kind::Mlp),
        'E' => Ok(Kind::Moe),
        _ => Err(Error::invalid(format!("`hybrid_override_pattern` has {letter:?}, which is none of M*-E"))),
    });
    kinds.collect()
}

fn read_layer(c: &Config, kind: Kind) -> Result<Layer> {
    Ok(match kind {
        Kind::LinearAttention => Layer::Recurrent(HeadMixer::read(c, &MIXER_KEYS)?),
        Kind::FullAttention => Layer::Attention(Attention::read(c)?),
        Kind::Mlp => Layer::Mlp { width: c.size("intermediate_size")? },
        Kind::Moe => Layer::Mixture {
            router: SigmoidRouter::read(c, "n_routed_experts")?,
            width: c.size("moe_intermediate_size")?,
            latent_width: c.optional_size("moe_latent_size")?,
            shared_width: c.size("moe_shared_expert_intermediate_size")?,
        },
    })
}

impl Model for NemotronH {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        mixer_stack(s, "model", &self.decoder, self.norm, |s, layer, x| match self.layers[layer] {
            Layer::Recurrent(mixer) => mixer.apply(s, x),
            Layer::Attention(attention) => {
                attention.finish(s, attention.project(s, x), Span::Full, x.size(-1))
            }
            Layer::Mlp { width } => self.mlp(s, x, width),
            Layer::Mixture { router, width, latent_width, shared_width } => {
                self.routed(s, x, router, width, latent_width)
                    + self.mlp(&s.at("shared_experts"), x, shared_width)
            }
        })
    }

    fn embedding(&self) -> &str {
        "model.embeddings"
    }

    /// Checkpoints call the base model `backbone`, and may hold layers that predict further tokens.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        (!stored.starts_with("model.mtp.")).then(|| stored.replacen("model.backbone.", "model.", 1))
    }
}

impl NemotronH {
    fn mlp(&self, s: &Scope, x: &Tensor, width: usize) -> Tensor {
        let up = self.linear(&s.at("up_proj"), x, width);
        let inner = s.at("act_fn").module(&up, |up| self.activation.apply(&up));
        self.linear(&s.at("down_proj"), &inner, x.size(-1))
    }

    /// The router reads `x` itself, even if the experts work in a latent width.
    fn routed(
        &self,
        s: &Scope,
        x: &Tensor,
        router: SigmoidRouter,
        width: usize,
        latent: Option<usize>,
    ) -> Tensor {
        let choice = router.choose(&s.at("gate"), x);
        let experts = |x: Tensor| {
            let up = choice.project(&expert_stack(s, "up_proj", router.count, [width, x.size(-1)]), &x);
            let down = expert_stack(s, "down_proj", router.count, [x.size(-1), width]);
            choice.mix(&choice.project(&down, &self.activation.apply(&up)))
        };
        let Some(latent) = latent else { return s.at("experts").module(x, experts) };
        let mixed = s.at("experts").module(&self.linear(&s.at("fc1_latent_proj"), x, latent), experts);
        self.linear(&s.at("fc2_latent_proj"), &mixed, x.size(-1))
    }

    fn linear(&self, s: &Scope, x: &Tensor, out: usize) -> Tensor {
        Linear { out, bias: self.mlp_bias }.apply(s, x)
    }
}
