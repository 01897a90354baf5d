//! Mamba-2 (Dao and Gu, 2024): no attention and no MLP. Each layer is a short convolution and a
//! selective state space, under a gate.

use hlo::Tensor;
use serde_json::{Value, json};

use crate::blocks::{Activation, CausalConv, Decoder, Linear, Norm, Scan};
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
    eps: f64,
    heads: usize,
    head_dim: usize,
    groups: usize,
    state: usize,
    bias: bool,
    conv: CausalConv,
    activation: Activation,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    // transformers limits the step in a prompt and not while decoding, so a limit has no one meaning.
    if let Some((low, high)) = c.optional::<(f64, Value)>("time_step_limit")?
        && (low > 0.0 || high != "Infinity" && high["__float__"] != "Infinity")
    {
        return Err(Error::unsupported(format!(
            "`time_step_limit` is [{low}, {high}], and only [0, Infinity] is supported"
        )));
    }
    // Nothing in the model depends on a position.
    let decoder = Decoder::read(&c.clone().with("max_position_embeddings", i32::MAX))?;
    let (heads, head_dim, groups) = (c.size("num_heads")?, c.size("head_dim")?, c.size("n_groups")?);
    if heads * head_dim != c.size("expand")? * decoder.hidden {
        return Err(Error::invalid("`num_heads` times `head_dim` is not `expand` times `hidden_size`"));
    }
    if !heads.is_multiple_of(groups) {
        return Err(Error::invalid(format!("`n_groups` is {groups}, which does not divide {heads} heads")));
    }
    Ok(Box::new(Mamba2 {
        decoder,
        eps: c.positive("layer_norm_epsilon")?,
        heads,
        head_dim,
        groups,
        state: c.size("state_size")?,
        bias: c.flag("use_bias")?,
        conv: CausalConv { kernel: c.size("conv_kernel")?, bias: c.flag("use_conv_bias")? },
        activation: Activation::read(c, "hidden_act")?,
    }))
}

impl Model for Mamba2 {
    fn decoder(&self) -> &Decoder {
        &self.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        let (embedding, norm) = (s.at(self.embedding()), Norm::Rms(self.eps));
        let table = self.decoder.table(&embedding);
        let h = embedding.tap("out", table.rows(&s.tokens()));
        let h = self.decoder.stack(&s.at("backbone.layers"), h, |s, _, h| {
            &h + self.mix(&s.at("mixer"), &norm.apply(&s.at("norm"), &h))
        });
        self.decoder.head(s, &table, &norm.apply(&s.at("backbone.norm_f"), &h))
    }

    fn embedding(&self) -> &str {
        "backbone.embeddings"
    }
}

impl Mamba2 {
    fn mix(&self, s: &Scope, x: &Tensor) -> Tensor {
        let Self { heads, head_dim, groups, state, bias, .. } = *self;
        let (inner, shared, by_group) = (heads * head_dim, groups * state, [groups, heads / groups]);
        let per_head = |name| s.weight(name, &[heads]).value().reshape(&by_group);

        let projected = Linear { out: 2 * inner + 2 * shared + heads, bias }.apply(&s.at("in_proj"), x);
        let [gate, mixed, step] = projected.split([inner, inner + 2 * shared, heads]);
        let mixed = self.activation.apply(&s.tap("convolved", self.conv.apply(&s.at("conv1d"), &mixed)));
        let [x, b, c] = mixed.split([inner, shared, shared]);
        let x = x.unflatten(-1, &[groups, heads / groups, head_dim]);
        let scan = Scan {
            x: x.clone(),
            step: (step.unflatten(-1, &by_group) + per_head("dt_bias")).softplus(),
            a: -per_head("A_log").exp(),
            b: b.unflatten(-1, &[groups, state]),
            c: c.unflatten(-1, &[groups, state]),
        };
        let y = (scan.run(s) + x * per_head("D").unsqueeze(-1)).flatten_from(2);

        let normed = s.at("norm").module(&y, |y| {
            let gated = (y * Activation::Silu.apply(&gate)).unflatten(-1, &[groups, inner / groups]);
            let unit = Norm::RmsUnscaled(self.eps).apply(&s.at("norm.groups"), &gated);
            unit.flatten_from(2) * s.weight("norm.weight", &[inner]).value()
        });
        Linear { out: self.decoder.hidden, bias }.apply(&s.at("out_proj"), &normed)
    }
}
