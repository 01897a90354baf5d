//! One layer of Gemma 3n.

use std::f64::consts::FRAC_1_SQRT_2;

use hlo::Tensor;

use super::{Gemma3n, sparsity};
use crate::blocks::{KeyValues, Linear, Norm};
use crate::{Config, Error, Result, Scope};

/// How the MLP differs from layer to layer.
pub struct Layer {
    mlp_width: usize,
    /// If activations are sparse: their cutoff, in standard deviations above the mean.
    deviations: Option<f64>,
}

impl Layer {
    pub fn read_all(c: &Config, layers: usize) -> Result<Vec<Self>> {
        let widths = match c.get::<serde_json::Value>("intermediate_size")?.is_array() {
            true => c.per_layer::<usize>("intermediate_size", layers)?.unwrap_or_default(),
            false => vec![c.size("intermediate_size")?; layers],
        };
        let usual = || (0..layers).map(|layer| if layer < 10 && layers > 10 { 0.95 } else { 0.0 }).collect();
        let sparsities: Vec<f64> = c.per_layer("activation_sparsity_pattern", layers)?.unwrap_or_else(usual);

        let layer = |index: usize| {
            let sparsity = sparsities[index];
            if sparsity >= 1.0 {
                return Err(Error::invalid(format!(
                    "`activation_sparsity_pattern` has {sparsity}, which leaves nothing"
                )));
            }
            Ok(Self {
                mlp_width: c.clone().with("intermediate_size", widths[index]).size("intermediate_size")?,
                deviations: (sparsity > 0.0).then(|| sparsity::deviations(sparsity)),
            })
        };
        (0..layers).map(layer).collect()
    }
}

impl Gemma3n {
    /// From planes to planes. `input` is this layer's embedding, and `caches` holds those of the earlier layers.
    pub(super) fn layer(
        &self,
        s: &Scope,
        index: usize,
        planes: &Tensor,
        input: &Tensor,
        caches: &mut Vec<KeyValues>,
    ) -> Tensor {
        let norm = |name, x: &Tensor| Norm::Rms(self.eps).apply(&s.at(name), x);
        let linear = |name, out, x: &Tensor| Linear::plain(out).apply(&s.at(name), x);
        let (altup, hidden) = (s.at("altup"), self.decoder.hidden);

        let predictions = self.altup.predict(&altup, planes);
        let h = predictions.pick(2, self.altup.active);
        let normed = norm("input_layernorm", &h);
        let laurel = s.at("laurel").module(&normed, |x| {
            let low_rank =
                linear("laurel.linear_right", hidden, &linear("laurel.linear_left", self.laurel_rank, &x));
            x + norm("laurel.post_laurel_norm", &low_rank)
        });
        let attention = &self.attentions[index];
        let attended = attention.apply(&s.at("self_attn"), &normed, self.ropes.of(attention.span), caches);
        let h = s.tap("attended", (h + norm("post_attention_layernorm", &attended) + laurel) * FRAC_1_SQRT_2);
        let fed = self.mlp(&s.at("mlp"), &self.layers[index], &norm("pre_feedforward_layernorm", &h));
        let h = s.tap("fed", h + norm("post_feedforward_layernorm", &fed));
        let corrected = self.altup.correct(&altup, &predictions, &h);

        let mut active = corrected.pick(2, self.altup.active);
        if self.altup.scales_output {
            active = active * altup.weight("correct_output_scale", &[hidden]).value();
        }
        let injection = self.per_layer.injection(s, &active, input);
        Tensor::concat(
            &[corrected.slice(2, 0..1), corrected.slice(2, 1..planes.size(2)) + injection.unsqueeze(2)],
            2,
        )
    }

    fn mlp(&self, s: &Scope, layer: &Layer, x: &Tensor) -> Tensor {
        let linear = |name, out, x: &Tensor| Linear::plain(out).apply(&s.at(name), x);
        let gate = linear("gate_proj", layer.mlp_width, x);
        let gate =
            layer.deviations.map_or(gate.clone(), |deviations| sparsity::above_cutoff(s, &gate, deviations));
        let activated = self.activation.apply_module(&s.at("act_fn"), &gate);
        linear("down_proj", x.size(-1), &(activated * linear("up_proj", layer.mlp_width, x)))
    }
}
