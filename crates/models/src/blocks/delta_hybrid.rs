//! A stack of Gated DeltaNet layers with a few of gated attention among them.

use hlo::Tensor;

use super::{
    Activation, Attention, Decoder, DeltaNet, KeyValues, LayerKind, Linear, Norm, Qkv, Rope, Span,
    pre_norm_layer, text_tensor_name,
};
use crate::{Config, Result, Scope};

/// The whole of such a model but its feed-forward blocks. Its norms scale by `1 + weight`.
#[derive(Clone, Debug)]
pub struct DeltaHybrid {
    /// Its outer dimensions.
    pub decoder: Decoder,
    projections: DeltaProjections,
    eps: f64,
    kinds: Vec<LayerKind>,
    delta: DeltaNet,
    attention: Attention,
    rope: Rope,
}

/// How a delta layer stores the projections to its queries, keys, values, gate `z`, and `b` and `a`.
#[derive(Clone, Copy, Debug)]
pub enum DeltaProjections {
    /// `in_proj_qkv`, `in_proj_z`, `in_proj_b` and `in_proj_a`.
    Apart,
    /// `in_proj_qkvz` and `in_proj_ba`, each holding all that belongs to one key head before the next's.
    ByKeyHead,
}

impl DeltaHybrid {
    /// Reads the usual keys. Without `layer_types`, every `full_attention_interval`th layer attends.
    pub fn read(config: &Config, projections: DeltaProjections) -> Result<Self> {
        // transformers gates the output whatever this says, and other engines do not.
        config.refuse_unless("attn_output_gate", true)?;
        let decoder = Decoder::read(config)?;
        let attention = Attention::read(config)?.biased(config.flag("attention_bias")?);
        let interval = config.size("full_attention_interval")?;
        Ok(Self {
            decoder,
            projections,
            eps: config.positive("rms_norm_eps")?,
            kinds: LayerKind::read_layers(config, decoder.layers, |layer| {
                (layer + 1).is_multiple_of(interval)
            })?,
            delta: DeltaNet::read(config)?,
            attention,
            rope: Rope::partial(&Rope::parameters(config)?, attention.head_dim)?,
        })
    }

    /// From tokens to logits. `mlp` gets its scope, its layer's index and its input.
    pub fn run(&self, s: &Scope, mlp: impl Fn(&Scope, usize, &Tensor) -> Tensor) -> Tensor {
        let norm = Norm::RmsPlusOne(self.eps);
        self.decoder.run(s, 1.0, norm, |s, layer, h| {
            let mixer = |self_attn: &Scope, x: &Tensor| match self.kinds[layer] {
                LayerKind::Recurrent => self.recur(&s.at("linear_attn"), x),
                LayerKind::Attention => self.attend(self_attn, x, norm),
            };
            pre_norm_layer(s, h, norm, mixer, |s, x| mlp(s, layer, x))
        })
    }

    /// For [`Model::tensor_name`](crate::Model::tensor_name). The layer that drafts further tokens has no
    /// part in the logits.
    pub fn tensor_name(stored: &str) -> Option<String> {
        text_tensor_name(stored).filter(|name| !name.starts_with("model.mtp."))
    }

    fn recur(&self, s: &Scope, x: &Tensor) -> Tensor {
        let [qkv, z, b, a] = match self.projections {
            DeltaProjections::Apart => self.project_apart(s, x),
            DeltaProjections::ByKeyHead => self.project_by_key_head(s, x),
        };
        let y = self.delta.mix(s, &qkv, self.delta.log_decay_by_head(s, &a), DeltaNet::beta(s, b));
        let gated = self.delta.gated_norm(&s.at("norm"), self.eps, &y, &Activation::Silu.apply(&z));
        Linear::plain(self.decoder.hidden).apply(&s.at("out_proj"), &gated)
    }

    fn project_apart(&self, s: &Scope, x: &Tensor) -> [Tensor; 4] {
        let project = |name, width| Linear::plain(width).apply(&s.at(name), x);
        [
            project("in_proj_qkv", self.delta.widths().iter().sum()),
            project("in_proj_z", self.delta.value_width()),
            project("in_proj_b", self.delta.value_heads),
            project("in_proj_a", self.delta.value_heads),
        ]
    }

    fn project_by_key_head(&self, s: &Scope, x: &Tensor) -> [Tensor; 4] {
        let DeltaNet { key_heads, value_heads, key_dim, value_dim, .. } = self.delta;
        let sharing = value_heads / key_heads;
        let values = sharing * value_dim;
        let project = |name, each| {
            Linear::plain(key_heads * each).apply(&s.at(name), x).unflatten(-1, &[key_heads, each])
        };
        let qkvz = project("in_proj_qkvz", 2 * (key_dim + values)).split([key_dim, key_dim, values, values]);
        let [q, k, v, z] = qkvz.map(|part| part.flatten_from(2));
        let [b, a] = project("in_proj_ba", 2 * sharing).split([sharing; 2]).map(|part| part.flatten_from(2));
        [Tensor::concat(&[q, k, v], -1), z, b, a]
    }

    /// The second half of each head of `q_proj` gates that head's output.
    fn attend(&self, s: &Scope, x: &Tensor, norm: Norm) -> Tensor {
        let Attention { heads, kv_heads, head_dim, qkv_bias, out_bias, .. } = self.attention;
        let doubled = Linear { out: 2 * heads * head_dim, bias: qkv_bias }.apply(&s.at("q_proj"), x);
        let [q, gate] = doubled.unflatten(-1, &[heads, 2 * head_dim]).split([head_dim; 2]);
        let k = self.attention.project_heads(&s.at("k_proj"), x, kv_heads);
        let v = self.attention.project_heads(&s.at("v_proj"), x, kv_heads);
        let Qkv { q, k, v } = Qkv { q, k, v }.norm_each_head(s, norm).rotate(s, &self.rope);
        let context = self.attention.attend(s, &q, &KeyValues::cache(s, &k, &v), Span::Full);
        let gated = context * s.tap("output_gate", gate.flatten_from(2).sigmoid());
        Linear { out: self.decoder.hidden, bias: out_bias }.apply(&s.at("o_proj"), &gated)
    }
}
