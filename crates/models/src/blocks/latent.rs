//! Multi-head latent attention (DeepSeek-AI, 2024): keys and values made from one narrow vector for each token.

use hlo::Tensor;

use super::{Attention, KeyValues, Linear, Norm, Rope, Span};
use crate::{Config, Error, Result, Scope};

/// The norm on a low-rank vector. No key of a config changes its epsilon.
const LATENT_NORM: Norm = Norm::Rms(1e-6);

/// Attention in which each head's key is a part of its own, then a part that all heads share. Only the
/// shared part is rotated. The cache holds whole keys and values, so a token is expanded only once.
#[derive(Clone, Debug)]
pub struct LatentAttention {
    core: Attention,
    /// The width that queries are made from, unless they are made from the input itself.
    query_rank: Option<usize>,
    /// The width that the heads' own keys and their values are made from.
    rank: usize,
    own_dim: usize,
    shared_dim: usize,
    value_dim: usize,
    /// Whether the projections that read or write the residual stream have biases. `q_proj` never has.
    bias: bool,
    rope: Option<Rope>,
}

impl LatentAttention {
    /// Reads the usual keys, for attention with no RoPE.
    pub fn read(config: &Config) -> Result<Self> {
        let heads = config.size("num_attention_heads")?;
        config.refuse_unless("num_key_value_heads", heads)?;
        let own_dim = config.size("qk_nope_head_dim")?;
        let shared_dim = config.size("qk_rope_head_dim")?;
        Ok(Self {
            core: Attention::new(heads, heads, own_dim + shared_dim)?,
            query_rank: config.optional_size("q_lora_rank")?,
            rank: config.size("kv_lora_rank")?,
            own_dim,
            shared_dim,
            value_dim: config.size("v_head_dim")?,
            bias: config.flag("attention_bias")?,
            rope: None,
        })
    }

    /// The same with the config's RoPE, which pairs neighbours if it `is_interleaved`.
    pub fn with_rope(self, config: &Config, is_interleaved: bool) -> Result<Self> {
        let rope = Rope::read(config, self.shared_dim)?;
        let rope = if is_interleaved { rope.pairing_neighbours() } else { rope };
        let scale = self.core.scale * score_factor(&Rope::parameters(config)?)?;
        Ok(Self { core: Attention { scale, ..self.core }, rope: Some(rope), ..self })
    }

    /// `[batch, seq, hidden]` to the same, over every earlier position.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        self.attend(s, x, &self.query_source(s, x), Span::Full.mask(s))
    }

    /// The first step of that: what the queries are made from.
    pub fn query_source(&self, s: &Scope, x: &Tensor) -> Tensor {
        let Some(rank) = self.query_rank else { return x.clone() };
        let latent = Linear { out: rank, bias: self.bias }.apply(&s.at("q_a_proj"), x);
        LATENT_NORM.apply(&s.at("q_a_layernorm"), &latent)
    }

    /// The rest, over the positions at which `[batch, seq, context]` is `visible`.
    pub fn attend(&self, s: &Scope, x: &Tensor, query_source: &Tensor, visible: Tensor) -> Tensor {
        let queries = self.queries(s, query_source);
        let cache = self.keys_and_values(s, x);
        let attended = self.core.attend_where(s, &queries, &cache, || visible);
        Linear { out: x.size(-1), bias: self.bias }.apply(&s.at("o_proj"), &attended)
    }

    fn queries(&self, s: &Scope, source: &Tensor) -> Tensor {
        let name = if self.query_rank.is_some() { "q_b_proj" } else { "q_proj" };
        let queries = self.core.project_heads(&s.at(name), source, self.core.heads);
        let Some(rope) = &self.rope else { return queries };
        let [own, shared] = queries.split([self.own_dim, self.shared_dim]);
        Tensor::concat(&[own, rope.rotate(&s.at("q_rope"), &shared)], -1)
    }

    fn keys_and_values(&self, s: &Scope, x: &Tensor) -> KeyValues {
        let compress = Linear { out: self.rank + self.shared_dim, bias: self.bias };
        let compressed = compress.apply(&s.at("kv_a_proj_with_mqa"), x);
        let [latent, shared] = compressed.split([self.rank, self.shared_dim]);

        let latent = LATENT_NORM.apply(&s.at("kv_a_layernorm"), &latent);
        let (heads, width) = (self.core.heads, self.own_dim + self.value_dim);
        let expanded = Linear::plain(heads * width).apply(&s.at("kv_b_proj"), &latent);
        let [own, values] = expanded.unflatten(-1, &[heads, width]).split([self.own_dim, self.value_dim]);

        let mut shared = shared.unsqueeze(2);
        if let Some(rope) = &self.rope {
            shared = rope.rotate(&s.at("k_rope"), &shared);
        }
        let shared = shared.broadcast_to(&[x.size(0), x.size(1), heads, self.shared_dim]);
        KeyValues::cache(s, &Tensor::concat(&[own, shared], -1), &values)
    }
}

/// YaRN's gain for `mscale_all_dim`, once for the query and once for the key. As in transformers, it
/// applies under any kind of scaling.
fn score_factor(rope: &Config) -> Result<f64> {
    let weight = rope.optional::<f64>("mscale_all_dim")?.unwrap_or(0.0);
    if weight == 0.0 || Rope::kind(rope)? == "default" {
        return Ok(1.0);
    }
    let gain = 0.1 * weight * libm::log(rope.positive("factor")?.max(1.0)) + 1.0;
    if !((gain * gain) as f32).is_finite() {
        let key = rope.name("mscale_all_dim");
        return Err(Error::invalid(format!(
            "{key} is {weight}, which scales the scores past what f32 holds"
        )));
    }
    Ok(gain * gain)
}
