//! Granite 4 (IBM, 2025): Granite's constant factors, Mamba-2's mixer in place of most attention, and a
//! shared MLP that may have experts beside it.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{
    Activation, Attention, Decoder, Experts, HeadMixer, LayerKind, Linear, Norm, Rope, Span, renamed,
};
use crate::{Config, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["granitemoehybrid"],
    defaults: || {
        json!({
            "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
            "num_attention_heads": 32, "max_position_embeddings": 2048, "hidden_act": "silu",
            "rms_norm_eps": 1e-6, "embedding_multiplier": 1.0, "attention_multiplier": 1.0,
            "residual_multiplier": 1.0, "logits_scaling": 1.0, "num_local_experts": 8,
            "num_experts_per_tok": 2, "shared_intermediate_size": 1024, "mamba_n_heads": 128,
            "mamba_n_groups": 1, "mamba_d_state": 256, "mamba_d_head": "auto", "mamba_d_conv": 4,
            "mamba_expand": 2, "mamba_conv_bias": true,
        })
    },
    read,
};

struct GraniteHybrid {
    decoder: Decoder,
    norm: Norm,
    kinds: Vec<LayerKind>,
    mixer: HeadMixer,
    attention: Attention,
    rope: Option<Rope>,
    mixture: Option<Experts>,
    shared_width: usize,
    activation: Activation,
    embedding_scale: f64,
    branch_scale: f64,
    logit_divisor: f64,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // A softmax over the chosen experts is one over all of them, renormalised.
    let c = &c.clone().aliased("layer_types", "layers_block_type").with("norm_topk_prob", true);
    let decoder = Decoder::read(c)?;
    let attention = Attention::read(c)?.biased(c.flag("attention_bias")?);
    let has_rope = c.optional::<String>("position_embedding_type")?.is_some_and(|kind| kind == "rope");
    let has_experts = c.get::<usize>("num_local_experts")? > 0;
    Ok(Box::new(GraniteHybrid {
        decoder,
        norm: Norm::Rms(c.positive("rms_norm_eps")?),
        kinds: LayerKind::read_layers(c, decoder.layers, |_| false)?,
        mixer: HeadMixer::read_filling(c, c.size("mamba_expand")? * decoder.hidden, "mamba_expand")?,
        attention: Attention { scale: c.positive("attention_multiplier")?, ..attention },
        rope: has_rope.then(|| Rope::read(c, attention.head_dim)).transpose()?,
        mixture: has_experts
            .then(|| Experts::read(c, "num_local_experts", "intermediate_size"))
            .transpose()?,
        shared_width: c.size("shared_intermediate_size")?,
        activation: Activation::read(c, "hidden_act")?,
        embedding_scale: c.positive("embedding_multiplier")?,
        branch_scale: c.positive("residual_multiplier")?,
        logit_divisor: c.positive("logits_scaling")?,
    }))
}

impl Model for GraniteHybrid {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let embedding = s.at(self.embedding());
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens())) * self.embedding_scale;
        let h = self.decoder.stack(&s.at("model.layers"), h, |s, layer, h| {
            let x = self.norm.apply(&s.at("input_layernorm"), &h);
            let mixed = match self.kinds[layer] {
                LayerKind::Recurrent => self.mixer.apply(&s.at("mamba"), &x),
                LayerKind::Attention => self.attend(&s.at("self_attn"), &x),
            };
            let h = h + mixed * self.branch_scale;
            let x = self.norm.apply(&s.at("post_attention_layernorm"), &h);
            h + self.feed_forward(s, &x) * self.branch_scale
        });
        self.decoder.head(s, &table, &self.norm.apply(&s.at("model.norm"), &h)) / self.logit_divisor
    }

    /// Checkpoints keep the names of the first release, which transformers changes as it loads them.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        let renames = [
            ("moe.input_linear.weight", "moe.experts.gate_up_proj"),
            ("moe.output_linear.weight", "moe.experts.down_proj"),
            ("moe.router.layer.", "moe.router."),
        ];
        Some(renamed(stored, &renames))
    }
}

impl GraniteHybrid {
    fn attend(&self, s: &Scope, x: &Tensor) -> Tensor {
        match &self.rope {
            Some(rope) => self.attention.apply(s, x, rope, Span::Full),
            None => self.attention.finish(s, self.attention.project(s, x), Span::Full, self.decoder.hidden),
        }
    }

    fn feed_forward(&self, s: &Scope, x: &Tensor) -> Tensor {
        let Some((router, experts)) = self.mixture.as_ref().map(Experts::parts) else {
            return self.shared_mlp(s, x);
        };
        let sparse = &s.at("block_sparse_moe");
        experts.apply(sparse, x, &router.choose(&sparse.at("router"), x)) + self.shared_mlp(s, x)
    }

    fn shared_mlp(&self, s: &Scope, x: &Tensor) -> Tensor {
        let s = s.at("shared_mlp");
        let both = Linear::plain(2 * self.shared_width).apply(&s.at("input_linear"), x);
        let [gate, up] = both.split([self.shared_width; 2]);
        let gate = s.at("activation").module(&gate, |gate| self.activation.apply(&gate));
        Linear::plain(self.decoder.hidden).apply(&s.at("output_linear"), &(gate * up))
    }
}
