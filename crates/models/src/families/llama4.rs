//! Llama 4's text model (Meta, 2025): layers with RoPE attend within chunks, and the others see everything
//! and have no positions. The router's weight scales an expert's input.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Attention, Choice, Chunk, Decoder, GatedMlp, KeyValues, Norm, Qkv, QueryScale, Rope, Span, read_counts,
    text_tensor_name,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["llama4_text", "llama4"],
    defaults: || {
        json!({
            "vocab_size": 202048, "hidden_size": 5120, "intermediate_size": 8192, "num_hidden_layers": 48,
            "num_attention_heads": 40, "num_key_value_heads": 8, "max_position_embeddings": 131072,
            "hidden_act": "silu", "head_dim": 128, "rms_norm_eps": 1e-5, "rope_theta": 5e5,
            "intermediate_size_mlp": 16384, "num_local_experts": 16, "num_experts_per_tok": 1,
            "interleave_moe_layer_step": 1, "no_rope_layer_interval": 4, "attention_chunk_size": 8192,
            "use_qk_norm": true, "attn_temperature_tuning": true, "floor_scale": 8192, "attn_scale": 0.1,
        })
    },
    read,
};

struct Llama4 {
    decoder: Decoder,
    norm: Norm,
    attention: Attention,
    chunks: Vec<Option<Chunk>>,
    rope: Rope,
    rotates: Vec<bool>,
    /// On the queries and keys of the layers that rotate.
    head_norm: Option<Norm>,
    /// On the queries of those that do not.
    query_scale: Option<QueryScale>,
    dense: GatedMlp,
    sparse_layers: Vec<usize>,
    /// Each expert, and the shared one.
    expert: GatedMlp,
    experts: usize,
    chosen: usize,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    let (decoder, eps) = (Decoder::read(c)?, c.positive("rms_norm_eps")?);
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    // The first published configs have an empty list, which stands for none.
    let list = c.optional::<Vec<u8>>("no_rope_layers")?.filter(|list| !list.is_empty());
    let rotates = Rope::read_rotating_layers(&c.clone().with("no_rope_layers", list), decoder.layers)?;
    let query_scale = QueryScale::read(c, "attn_scale", "floor_scale", 1)?;
    let step = c.size("interleave_moe_layer_step")?;
    let every_step = (step - 1..decoder.layers).step_by(step).collect();
    let expert = GatedMlp::read(c, "hidden_act")?;
    let (experts, chosen) = read_counts(c, "num_local_experts", "num_experts_per_tok")?;
    Ok(Box::new(Llama4 {
        decoder,
        norm: Norm::Rms(eps),
        attention,
        chunks: Chunk::read_layers(c, decoder.layers, |layer| rotates[layer])?,
        rope: Rope::read(c, attention.head_dim)?.pairing_neighbours(),
        rotates,
        head_norm: c.flag("use_qk_norm")?.then_some(Norm::RmsUnscaled(eps)),
        query_scale: c.flag("attn_temperature_tuning")?.then_some(query_scale),
        dense: GatedMlp { width: c.size("intermediate_size_mlp")?, ..expert },
        sparse_layers: c.optional("moe_layers")?.unwrap_or(every_step),
        expert,
        experts,
        chosen,
    }))
}

impl Model for Llama4 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.decoder.run(s, 1.0, self.norm, |s, layer, h| {
            let x = self.norm.apply(&s.at("input_layernorm"), &h);
            let h = h + self.attend(&s.at("self_attn"), layer, &x);
            let x = self.norm.apply(&s.at("post_attention_layernorm"), &h);
            h + self.feed_forward(&s.at("feed_forward"), layer, &x)
        })
    }

    fn tensor_name(&self, stored: &str) -> Option<String> {
        text_tensor_name(stored)
    }
}

impl Llama4 {
    fn attend(&self, s: &Scope, layer: usize, x: &Tensor) -> Tensor {
        let qkv = self.attention.project(s, x);
        let qkv = match (self.rotates[layer], self.head_norm, self.query_scale) {
            (true, Some(norm), _) => qkv.rotate(s, &self.rope).norm_each_head(s, norm),
            (true, None, _) => qkv.rotate(s, &self.rope),
            (false, _, Some(scale)) => Qkv { q: scale.apply(s, &qkv.q), ..qkv },
            (false, _, None) => qkv,
        };
        let cache = KeyValues::cache(s, &qkv.k, &qkv.v);
        let context = match self.chunks[layer] {
            Some(chunk) => self.attention.attend_where(s, &qkv.q, &cache, || chunk.mask(s)),
            None => self.attention.attend(s, &qkv.q, &cache, Span::Full),
        };
        self.attention.project_out(s, &context, x.size(-1))
    }

    fn feed_forward(&self, s: &Scope, layer: usize, x: &Tensor) -> Tensor {
        if !self.sparse_layers.contains(&layer) {
            return self.dense.apply_naming(s, "activation_fn", x);
        }
        let (hidden, width) = (x.size(-1), self.expert.width);
        let router = s.at("router");
        let logits = router.weight("weight", &[self.experts, hidden]).project(&router.tap("in", x.clone()));
        let choice = Choice::top(&router, &logits, &logits.sigmoid(), self.chosen);

        let project = |name, out, x: &Tensor| {
            choice.project_transposed(&s.weight(name, &[self.experts, x.size(-1), out]), x)
        };
        let weighted = x.unsqueeze(2) * choice.weights.unsqueeze(-1);
        let [gate, up] = project("experts.gate_up_proj", 2 * width, &weighted).split([width; 2]);
        let outputs = project("experts.down_proj", hidden, &(up * self.expert.activation.apply(&gate)));
        self.expert.apply_naming(&s.at("shared_expert"), "activation_fn", x) + outputs.sum(2).pick(2, 0)
    }
}
