//! A gated short convolution, and the frame of a model in which most layers have one in place of attention.

use hlo::Tensor;
use serde::Deserialize;

use super::{Activation, Attention, CausalConv, Decoder, KeyValues, Linear, Norm, Rope, Span};
use crate::{Config, Result, Scope};

/// `out_proj(c · conv(b · x))`, where `in_proj` gives `b`, `c` and `x`. It has no activation.
#[derive(Clone, Copy, Debug)]
pub struct ShortConv {
    /// The convolution. If it has a bias, so do both projections.
    pub conv: CausalConv,
}

impl ShortConv {
    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let hidden = x.size(-1);
        let linear = |name, out, x: &Tensor| Linear { out, bias: self.conv.bias }.apply(&s.at(name), x);
        let [b, c, x] = linear("in_proj", 3 * hidden, x).split([hidden; 3]);
        let convolved = s.tap("convolved", self.conv.apply(&s.at("conv"), &(b * x)));
        linear("out_proj", hidden, &(c * convolved))
    }
}

/// What mixes the tokens in a layer.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Operator {
    Conv,
    #[serde(alias = "attention")]
    FullAttention,
}

/// All of such a model but its feed-forward blocks.
#[derive(Clone, Debug)]
pub struct ShortConvStack {
    /// Its outer dimensions.
    pub decoder: Decoder,
    norm: Norm,
    operators: Vec<Operator>,
    conv: ShortConv,
    attention: Attention,
    rope: Rope,
}

impl ShortConvStack {
    /// Without `layer_types`, the layers of `full_attn_idxs` attend, and without that too, all do.
    pub fn read(config: &Config) -> Result<Self> {
        let decoder = Decoder::read(&config.clone().aliased("tie_word_embeddings", "tie_embedding"))?;
        let attending = config.optional::<Vec<usize>>("full_attn_idxs")?;
        let by_index = (0..decoder.layers).map(|layer| match &attending {
            Some(attending) if !attending.contains(&layer) => Operator::Conv,
            _ => Operator::FullAttention,
        });
        let conv = CausalConv { kernel: config.size("conv_L_cache")?, bias: config.flag("conv_bias")? };
        let attention = Attention::read(config)?;
        Ok(Self {
            decoder,
            norm: Norm::Rms(config.positive("norm_eps")?),
            operators: config.per_layer("layer_types", decoder.layers)?.unwrap_or_else(|| by_index.collect()),
            conv: ShortConv { conv },
            attention,
            rope: Rope::read(config, attention.head_dim)?,
        })
    }

    /// From tokens to logits. `feed_forward` gets its scope, its layer's index and its normed input.
    pub fn run(&self, s: &Scope, feed_forward: impl Fn(&Scope, usize, &Tensor) -> Tensor) -> Tensor {
        let embedding = s.at(Decoder::EMBEDDING);
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens()));
        let h = self.decoder.stack(&s.at("model.layers"), h, |s, layer, h| {
            let x = self.norm.apply(&s.at("operator_norm"), &h);
            let h = h + match self.operators[layer] {
                Operator::Conv => self.conv.apply(&s.at("conv"), &x),
                Operator::FullAttention => self.attend(&s.at("self_attn"), &x),
            };
            &h + feed_forward(&s.at("feed_forward"), layer, &self.norm.apply(&s.at("ffn_norm"), &h))
        });
        // In spite of its name, this norm comes last.
        self.decoder.head(s, &table, &self.norm.apply(&s.at("model.embedding_norm"), &h))
    }

    /// The usual feed-forward block of such a model: `w2(silu(w1(x)) · w3(x))`.
    pub fn mlp(s: &Scope, x: &Tensor, width: usize) -> Tensor {
        let gate = Activation::Silu.apply(&Linear::plain(width).apply(&s.at("w1"), x));
        let up = Linear::plain(width).apply(&s.at("w3"), x);
        Linear::plain(x.size(-1)).apply(&s.at("w2"), &(gate * up))
    }

    fn attend(&self, s: &Scope, x: &Tensor) -> Tensor {
        let qkv = self.attention.project(s, x).through(s, "layernorm", |s, x| self.norm.apply(s, x));
        let qkv = qkv.rotate(s, &self.rope);
        let context = self.attention.attend(s, &qkv.q, &KeyValues::cache(s, &qkv.k, &qkv.v), Span::Full);
        Linear::plain(x.size(-1)).apply(&s.at("out_proj"), &context)
    }
}
