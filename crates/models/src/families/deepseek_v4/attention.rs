//! Attention with one head that is both key and value, over a window and the compressed past.

use hlo::Tensor;
use serde::Deserialize;
use serde_json::json;

use super::compressor::Compressor;
use super::rope::TailRope;
use crate::blocks::{self, Linear, Norm, Span, cached, softmax_with_sinks};
use crate::{Config, Error, Result, Scope};

#[derive(Clone)]
pub struct Attention {
    heads: usize,
    head_dim: usize,
    query_rank: usize,
    /// The heads' outputs form this many groups, each of which is narrowed to `output_rank`.
    output_groups: usize,
    output_rank: usize,
    epsilon: f64,
    window: Span,
    rope: TailRope,
    compressor: Option<Compressor>,
}

#[derive(Clone, Copy, Deserialize)]
enum LayerType {
    #[serde(rename = "sliding_attention")]
    Sliding,
    #[serde(rename = "compressed_sparse_attention")]
    Sparse,
    #[serde(rename = "heavily_compressed_attention")]
    Heavy,
}

impl Attention {
    pub fn read_layers(c: &Config, layers: usize) -> Result<Vec<Self>> {
        let [plain_rope, rope] = TailRope::read_both(c)?;
        let plain = Self::read(c, plain_rope)?;
        let usual = json!({"compressed_sparse_attention": 4, "heavily_compressed_attention": 128});
        let rates = c.section("compress_rates")?.unwrap_or_default().or(usual);
        let compressor = |key, older_key| {
            let rate = c.optional_size(older_key)?.map_or_else(|| rates.size(key), Ok)?;
            Compressor::new(c, rate, rope.clone())
        };
        let layer = |layer_type| {
            let compressor = match layer_type {
                LayerType::Sliding => return Ok(plain.clone()),
                LayerType::Sparse => {
                    compressor("compressed_sparse_attention", "compress_rate_csa")?.indexed(c)?
                }
                LayerType::Heavy => compressor("heavily_compressed_attention", "compress_rate_hca")?,
            };
            Ok(Self { rope: rope.clone(), compressor: Some(compressor), ..plain.clone() })
        };
        layer_types(c, layers)?.into_iter().map(layer).collect()
    }

    fn read(c: &Config, rope: TailRope) -> Result<Self> {
        // transformers overlooks these keys, but other engines go by them.
        c.refuse_unless("num_key_value_heads", 1)?;
        c.refuse_unless("attention_bias", false)?;
        let (heads, head_dim) = (c.size("num_attention_heads")?, c.size("head_dim")?);
        let output_groups = c.size("o_groups")?;
        if !(heads * head_dim).is_multiple_of(output_groups) {
            let key = c.name("o_groups");
            let cause =
                format!("{key} is {output_groups}, which does not divide {heads} heads of {head_dim}");
            return Err(Error::invalid(cause));
        }
        Ok(Self {
            heads,
            head_dim,
            query_rank: c.size("q_lora_rank")?,
            output_groups,
            output_rank: c.size("o_lora_rank")?,
            epsilon: c.positive("rms_norm_eps")?,
            window: Span::Window(c.size("sliding_window")?),
            rope,
            compressor: None,
        })
    }

    /// `[batch, seq, hidden]` to the same.
    pub fn apply(&self, s: &Scope, x: &Tensor) -> Tensor {
        let linear = |name, out, x: &Tensor| Linear::plain(out).apply(&s.at(name), x);
        let norm = |name, x: &Tensor| Norm::Rms(self.epsilon).apply(&s.at(name), x);
        let query_source = norm("q_a_norm", &linear("q_a_proj", self.query_rank, x));
        let q = linear("q_b_proj", self.heads * self.head_dim, &query_source);
        let q = q.unflatten(-1, &[self.heads, self.head_dim]);
        let q = self.rope.rotate(&s.at("q_rope"), &Norm::RmsUnscaled(self.epsilon).apply(&s.at("query"), &q));
        let new = norm("kv_norm", &linear("kv_proj", self.head_dim, x)).unsqueeze(2);
        let new = self.rope.rotate(&s.at("k_rope"), &new);

        let mut entries = cached(s, "keys", &new, [0, 1, 2, 3], &s.start()).pick(2, 0);
        let mut visible = self.window.mask(s);
        if let Some(compressor) = &self.compressor {
            let (pooled, is_seen) = compressor.apply(&s.at("compressor"), x, &query_source, self.head_dim);
            entries = Tensor::concat(&[entries, pooled], 1);
            visible = Tensor::concat(&[visible, is_seen], 2);
        }

        let scores = s.matmul("bthd,bsd->bths", &q, &entries) / (self.head_dim as f64).sqrt();
        let masked = blocks::Attention::masked(s, &s.tap("scores", scores.unsqueeze(1)), visible);
        let probabilities = s.tap("probabilities", softmax_with_sinks(s, &masked)).pick(1, 0);
        // The values were rotated with the keys.
        let attended = s.matmul("bths,bsd->bthd", &probabilities, &entries);
        let attended = self.rope.rotate_back(&s.at("o_rope"), &attended);
        linear("o_b_proj", x.size(-1), &self.narrow_groups(&s.at("o_a_proj"), &attended).flatten_from(2))
    }

    /// `[batch, seq, heads, head_dim]` to `[batch, seq, groups, rank]`.
    fn narrow_groups(&self, s: &Scope, attended: &Tensor) -> Tensor {
        let (groups, rank) = (self.output_groups, self.output_rank);
        let width = self.heads * self.head_dim / groups;
        let matrices = s.weight("weight", &[groups * rank, width]).value().unflatten(0, &[groups, rank]);
        let grouped = attended.flatten_from(2).unflatten(-1, &[groups, width]);
        s.module(&grouped, |grouped| s.matmul("btgk,grk->btgr", &grouped, &matrices))
    }
}

fn layer_types(c: &Config, layers: usize) -> Result<Vec<LayerType>> {
    if let Some(types) = c.leading_layers("layer_types", layers)? {
        return Ok(types);
    }
    let Some(ratios) = c.leading_layers::<usize>("compress_ratios", layers)? else {
        let usual = |layer| if layer >= 3 && layer % 2 == 1 { LayerType::Sparse } else { LayerType::Heavy };
        return Ok((0..layers).map(usual).collect());
    };
    let of_ratio = |ratio| match ratio {
        0 => Ok(LayerType::Sliding),
        4 => Ok(LayerType::Sparse),
        128 => Ok(LayerType::Heavy),
        other => Err(Error::unsupported(format!(
            "{} has {other}, and only 0, 4 and 128 are supported",
            c.name("compress_ratios")
        ))),
    };
    ratios.into_iter().map(of_ratio).collect()
}
