//! Kimi Linear (Kimi Team, 2025): delta layers whose state decays channel by channel, among layers of latent
//! attention with no RoPE. Its experts are DeepSeek-V3's.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Activation, Decoder, DeltaNet, LatentAttention, LayerKind, Linear, Norm, SigmoidFeedForward,
    pre_norm_layer, renamed,
};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["kimi_linear"],
    defaults: || {
        json!({
            "vocab_size": 163840, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 27,
            "num_attention_heads": 32, "num_key_value_heads": 32, "max_position_embeddings": 1048576,
            "hidden_act": "silu", "rms_norm_eps": 1e-5, "kv_lora_rank": 512, "qk_nope_head_dim": 128,
            "qk_rope_head_dim": 64, "v_head_dim": 128, "linear_head_dim": 128, "linear_num_heads": 32,
            "linear_conv_kernel_dim": 4, "first_k_dense_replace": 1, "num_local_experts": 256,
            "n_shared_experts": 1, "moe_intermediate_size": 1024, "num_experts_per_tok": 8, "n_group": 1,
            "topk_group": 1, "norm_topk_prob": true, "routed_scaling_factor": 2.446,
        })
    },
    read,
};

/// Each usual key, and the one that published configs have in its place.
const ALIASES: [(&str, &str); 6] = [
    ("max_position_embeddings", "model_max_length"),
    ("norm_topk_prob", "moe_renormalize"),
    ("n_group", "num_expert_group"),
    ("num_local_experts", "num_experts"),
    ("num_experts_per_tok", "num_experts_per_token"),
    ("n_shared_experts", "num_shared_experts"),
];

const RENAMES: [(&str, &str); 7] = [
    (".self_attn.f_", ".self_attn.forget_gate.f_"),
    (".self_attn.dt_bias", ".self_attn.forget_gate.dt_bias"),
    (".self_attn.A_log", ".self_attn.forget_gate.A_log"),
    (".block_sparse_moe.", ".mlp."),
    (".w1.", ".gate_proj."),
    (".w3.", ".up_proj."),
    (".w2.", ".down_proj."),
];

struct KimiLinear {
    decoder: Decoder,
    eps: f64,
    kinds: Vec<LayerKind>,
    delta: DeltaNet,
    attention: LatentAttention,
    blocks: Vec<SigmoidFeedForward>,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // transformers overlooks these, and other engines do not.
    c.refuse_unless("mla_use_nope", true)?;
    c.refuse_unless("moe_router_activation_func", "sigmoid")?;
    c.refuse_unless("use_grouped_topk", true)?;
    c.refuse_unless("tie_word_embeddings", false)?;
    let c = &ALIASES.iter().fold(c.clone(), |c, (key, alias)| c.aliased(key, alias));
    let c = &c.clone().with("n_routed_experts", c.size("num_local_experts")?);
    let decoder = Decoder::read(c)?;
    let linear = c.section("linear_attn_config")?.unwrap_or_default();
    Ok(Box::new(KimiLinear {
        decoder,
        eps: c.positive("rms_norm_eps")?,
        kinds: read_kinds(c, &linear, decoder.layers)?,
        delta: read_delta(c, &linear)?,
        attention: LatentAttention::read(c)?,
        blocks: SigmoidFeedForward::read_listed(c, decoder.layers, c.get("first_k_dense_replace")?)?,
    }))
}

/// `layer_types` outranks the lists in `linear_attn_config`, which count from one.
fn read_kinds(c: &Config, linear: &Config, layers: usize) -> Result<Vec<LayerKind>> {
    let attending = linear.optional::<Vec<usize>>("full_attn_layers")?;
    let recurrent = linear.optional::<Vec<usize>>("kda_layers")?;
    let is_spelled_out = c.per_layer::<LayerKind>("layer_types", layers)?.is_some();
    let Some((attending, recurrent)) = attending.zip(recurrent).filter(|_| !is_spelled_out) else {
        return LayerKind::read_layers(c, layers, |layer| layer > 0 && layer.is_multiple_of(4));
    };
    let mut listed = [attending.as_slice(), &recurrent].concat();
    listed.sort_unstable();
    if !listed.into_iter().eq(1..=layers) {
        let keys = format!("{} and {}", linear.name("full_attn_layers"), linear.name("kda_layers"));
        return Err(Error::invalid(format!("{keys} do not name each layer from 1 to {layers} once")));
    }
    LayerKind::read_layers(c, layers, |layer| attending.contains(&(layer + 1)))
}

/// The sizes in `linear_attn_config` outrank those beside it.
fn read_delta(c: &Config, linear: &Config) -> Result<DeltaNet> {
    let size = |inner, outer| linear.optional_size(inner)?.map_or_else(|| c.size(outer), Ok);
    let heads = size("num_heads", "linear_num_heads")?;
    let head_dim = size("head_dim", "linear_head_dim")?;
    Ok(DeltaNet {
        key_heads: heads,
        value_heads: heads,
        key_dim: head_dim,
        value_dim: head_dim,
        kernel: size("short_conv_kernel_size", "linear_conv_kernel_dim")?,
        activation: Activation::read(c, "hidden_act")?,
    })
}

impl Model for KimiLinear {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let norm = Norm::Rms(self.eps);
        self.decoder.run(s, 1.0, norm, |s, layer, h| {
            let mixer = |s: &Scope, x: &Tensor| match self.kinds[layer] {
                LayerKind::Recurrent => self.recur(s, x),
                LayerKind::Attention => self.attention.apply(s, x),
            };
            pre_norm_layer(s, h, norm, mixer, |s, x| self.blocks[layer].apply(s, x))
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        Some(renamed(stored, &RENAMES))
    }
}

impl KimiLinear {
    fn recur(&self, s: &Scope, x: &Tensor) -> Tensor {
        let qkv = self.delta.project(s, x);
        let log_decay = self.log_decay(&s.at("forget_gate"), x);
        let beta = DeltaNet::beta(s, Linear::plain(self.delta.value_heads).apply(&s.at("b_proj"), x));
        let y = self.delta.mix(s, &qkv, log_decay, beta);
        let gated = self.delta.gated_norm(&s.at("o_norm"), self.eps, &y, &self.low_rank(s, "g", x).sigmoid());
        Linear::plain(self.decoder.hidden).apply(&s.at("o_proj"), &gated)
    }

    /// Each channel has its own step, and each head its own rate.
    fn log_decay(&self, s: &Scope, x: &Tensor) -> Tensor {
        let DeltaNet { value_heads: heads, key_dim, .. } = self.delta;
        let step = (self.low_rank(s, "f", x) + s.weight("dt_bias", &[heads * key_dim]).value()).softplus();
        -s.weight("A_log", &[1, 1, heads, 1]).value().exp() * step.unflatten(-1, &[heads, key_dim])
    }

    /// `<name>_a_proj` down to one head's width, and `<name>_b_proj` up to that of all.
    fn low_rank(&self, s: &Scope, name: &str, x: &Tensor) -> Tensor {
        let narrow = Linear::plain(self.delta.value_dim).apply(&s.at(format!("{name}_a_proj")), x);
        Linear::plain(self.delta.value_width()).apply(&s.at(format!("{name}_b_proj")), &narrow)
    }
}
