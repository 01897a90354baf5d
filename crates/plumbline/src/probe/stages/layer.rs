//! The stages of one layer.

use super::{Candidate, GELU_TOPK, List, Spec, WHOLE_LAYER};
use crate::contracts::{Arithmetic, Carrier};
use crate::probe::layer::Layer;
use crate::probe::passes::Pass;
use crate::probe::rules::Rule;
use crate::probe::sparse::{STEPS, Step};

impl List<'_> {
    pub(super) fn layer(&mut self, layer: Layer, arithmetic: Arithmetic) {
        self.prediction(layer);
        self.attention(layer, arithmetic);
        self.mlp(layer);
        self.correction(layer);
        self.injection(layer);
        let untouched = layer.path(":untouched");
        self.proof(&layer.stage("steps_vs_untouched"), untouched.clone(), layer.path(":out"));
        self.push(&layer.stage(WHOLE_LAYER), untouched, Pass::Layer, layer.path(":out"), Rule::Drift(layer));
        self.last_is_fed([layer.path(":in")]);
    }

    fn prediction(&mut self, layer: Layer) {
        self.weight(&layer.stage("router"), &layer.altup(".modality_router"), false);
        self.router(layer, "prediction", "");
        self.one_row(&layer.stage("router"), &layer.altup(".modality_router"));
        self.tap(&layer.stage("predictions"), layer.altup(":predictions"), Rule::Predictions(layer));
        self.norm(&layer.stage("input_norm"), &layer.path(".input_layernorm"), "");
        self.linear(&layer.stage("laurel_left"), &layer.path(".laurel.linear_left"));
        self.linear(&layer.stage("laurel_right"), &layer.path(".laurel.linear_right"));
        self.norm(&layer.stage("laurel_norm"), &layer.path(".laurel.post_laurel_norm"), "");
        self.tap(&layer.stage("laurel"), layer.path(".laurel:out"), Rule::Bits);
    }

    fn attention(&mut self, layer: Layer, arithmetic: Arithmetic) {
        let projected: &[&str] = if layer.kind.shares_kv { &["q"] } else { &["q", "k", "v"] };
        for part in projected {
            self.linear(&layer.stage(&format!("{part}_proj")), &layer.attention(&format!(".{part}_proj")));
            self.norm(&layer.stage(&format!("{part}_norm")), &layer.attention(&format!(".{part}_norm")), "");
        }
        self.rope(layer, "q");
        if layer.kind.shares_kv {
            self.shared_kv(layer);
        } else {
            self.rope(layer, "k");
        }
        self.tap(&layer.stage("scores"), layer.attention(":scores"), Rule::Scores(layer));
        self.tap(
            &layer.stage("probabilities"),
            layer.attention(":probabilities"),
            Rule::Probabilities(layer),
        );
        let manual = layer.attention(":manual");
        let context = layer.attention(".o_proj:in");
        self.push(
            &layer.stage("context"),
            manual.clone(),
            Pass::Operators,
            context.clone(),
            Rule::Context(layer),
        );
        if !arithmetic.fused_attention {
            self.proof(&layer.stage("context_manual_vs_fast"), context, manual);
        }
        self.linear(&layer.stage("o_proj"), &layer.attention(".o_proj"));
        self.norm(&layer.stage("post_attention_norm"), &layer.path(".post_attention_layernorm"), "");
        self.tap(&layer.stage("attention_residual"), layer.path(":attended"), Rule::Bits);
    }

    fn rope(&mut self, layer: Layer, part: &str) {
        let rule = Rule::Rope { layer, input: layer.attention(&format!(".{part}_norm:out")) };
        self.tap(
            &layer.stage(&format!("{part}_rope")),
            layer.attention(&format!(".{part}_rope:rotated")),
            rule,
        );
    }

    /// The candidate is fed the keys and values of every layer that has some, and must pick the ones that mlx-lm does.
    fn shared_kv(&mut self, layer: Layer) {
        let survey = self.survey;
        self.tap(&layer.stage("shared_keys"), layer.keys(), Rule::Bits);
        self.last_is_fed(survey.owners_of_kv().map(|owner| owner.keys()));
        self.tap(&layer.stage("shared_values"), layer.values(), Rule::Bits);
        self.last_is_fed(survey.owners_of_kv().map(|owner| owner.values()));
    }

    fn mlp(&mut self, layer: Layer) {
        self.norm(&layer.stage("pre_feedforward_norm"), &layer.path(".pre_feedforward_layernorm"), "");
        self.linear(&layer.stage("gate_proj"), &layer.mlp(".gate_proj"));
        self.linear(&layer.stage("up_proj"), &layer.mlp(".up_proj"));
        if layer.kind.is_sparse {
            self.sparse_activation(layer);
        } else {
            let gelu = Rule::Gelu { input: layer.mlp(".gate_proj:out") };
            self.tap(&layer.stage("dense_activation"), layer.mlp(".act_fn:out"), gelu);
            self.tap(&layer.stage("dense_product"), layer.mlp(".down_proj:in"), Rule::Bits);
        }
        self.linear(&layer.stage("down_proj"), &layer.mlp(".down_proj"));
        self.norm(&layer.stage("post_feedforward_norm"), &layer.path(".post_feedforward_layernorm"), "");
        self.tap(&layer.stage("feedforward_residual"), layer.path(":fed"), Rule::Bits);
    }

    fn sparse_activation(&mut self, layer: Layer) {
        let manual = layer.mlp(".act_fn:manual");
        let compiled = layer.mlp(".act_fn:out");
        for (step, name, tap) in STEPS {
            let stage = layer.stage(&format!("sparse_{name}"));
            let reference = if step == Step::Activation { manual.clone() } else { layer.mlp(tap) };
            self.push(&stage, reference, Pass::Operators, layer.mlp(tap), Rule::Sparse(layer, step));
        }
        self.specs.push(Spec {
            name: layer.stage("sparse_activation_manual_vs_compiled"),
            reference: compiled.clone(),
            candidate: Candidate::Reference(manual),
            rule: Rule::GeluTopk(layer),
            inputs: Vec::new(),
        });
        self.push(&layer.stage(GELU_TOPK), compiled.clone(), Pass::GeluTopk, compiled, Rule::GeluTopk(layer));
    }

    fn correction(&mut self, layer: Layer) {
        self.router(layer, "correction", "#2");
        self.tap(&layer.stage("correction_plus_one"), layer.altup(":correction"), Rule::Bits);
        self.tap(&layer.stage("innovation"), layer.altup(":innovation"), Rule::Bits);
        self.tap(&layer.stage("corrected"), layer.altup(":corrected"), Rule::Corrected(layer));
    }

    fn injection(&mut self, layer: Layer) {
        let gate = layer.path(".per_layer_input_gate");
        let projection = layer.path(".per_layer_projection");
        self.tap(&layer.stage("injection_scale"), format!("{gate}:in"), Rule::Bits);
        self.linear(&layer.stage("injection_gate"), &gate);
        let gelu = Rule::Gelu { input: format!("{gate}:out") };
        self.tap(&layer.stage("injection_gelu"), layer.path(".act_fn:out"), gelu);
        self.tap(&layer.stage("injection_product"), format!("{projection}:in"), Rule::Bits);
        self.linear(&layer.stage("injection_proj"), &projection);
        self.norm(&layer.stage("injection_norm"), &layer.path(".post_per_layer_input_norm"), "");
        self.tap(&layer.stage("injection"), layer.path(":out"), Rule::Bits);
    }

    /// From a plane to the coefficients of AltUp's `step`. The router runs twice, and `call` ends the names of its taps.
    fn router(&mut self, layer: Layer, step: &str, call: &str) {
        let name = layer.stage(step);
        let router = layer.altup(".modality_router");
        self.norm(&format!("{name}_router_norm"), &layer.altup(".router_norm"), call);
        self.tap(&format!("{name}_router_scale"), format!("{router}:in{call}"), Rule::Bits);
        self.product(&format!("{name}_router"), &router, call, Carrier::Bf16);
        let tanh = Rule::Tanh { input: format!("{router}:out{call}") };
        self.tap(&format!("{name}_modalities"), layer.altup(&format!(":modalities{call}")), tanh);
        self.product(&format!("{name}_coefs"), &layer.altup(&format!(".{step}_coefs")), "", Carrier::F32);
    }
}
