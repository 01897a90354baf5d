//! The stages, in the order that the model computes them.

use super::passes::{Pass, Survey};
use super::rules::Rule;
use super::sparse::{STEPS, Step};
use super::{ALTUP, ATTENTION, LAYER, MLP, ROWS};
use crate::contracts::{Arithmetic, Carrier};

pub(super) const GELU_TOPK: &str = "layer0_sparse_gelu_topk_whole";
pub(super) const WHOLE_LAYER: &str = "layer0_whole";

/// What one stage compares, and how.
pub(super) struct Spec {
    pub name: String,
    /// The name of the reference's value.
    pub reference: String,
    pub candidate: Candidate,
    pub rule: Rule,
}

/// What the reference's value is compared with.
pub(super) enum Candidate {
    /// A tap of the port, in one pass.
    Tap(Pass, String),
    /// Another of the reference's values, to show that its steps are what mlx-lm computes.
    Reference(String),
}

impl Spec {
    /// Whether it holds the reference to itself, and so shows nothing of the candidate.
    pub fn is_self_check(&self) -> bool {
        matches!(self.candidate, Candidate::Reference(_))
    }

    /// The candidate's tap, if this is the pass that records it.
    pub fn tap_in(&self, pass: Pass) -> Option<&String> {
        match &self.candidate {
            Candidate::Tap(own, tap) if *own == pass => Some(tap),
            _ => None,
        }
    }
}

pub(super) fn list(survey: &Survey, arithmetic: Arithmetic) -> Vec<Spec> {
    let mut list = List { survey, specs: Vec::new() };
    list.inputs();
    list.prediction();
    list.attention(arithmetic);
    list.mlp();
    list.correction();
    list.injection();
    list.proof("layer0_steps_vs_untouched", format!("{LAYER}:untouched"), format!("{LAYER}:out"));
    list.push(WHOLE_LAYER, format!("{LAYER}:untouched"), Pass::Layer, format!("{LAYER}:out"), Rule::Drift);
    list.specs
}

struct List<'a> {
    survey: &'a Survey,
    specs: Vec<Spec>,
}

impl List<'_> {
    fn inputs(&mut self) {
        for (name, module) in
            [("embedding", "model.embed_tokens"), ("per_layer_embedding", "model.embed_tokens_per_layer")]
        {
            self.weight(name, module, true);
            self.tap(name, format!("{module}:out"), Rule::Bits);
        }
        self.linear("per_layer_projection", "model.per_layer_model_projection");
        self.tap("per_layer_scale", "model.per_layer_projection_norm:in".into(), Rule::Bits);
        self.norm("per_layer_norm", "model.per_layer_projection_norm", "");
        self.tap("per_layer_sum", "model:per_layer_inputs".into(), Rule::Bits);
        self.proof(
            "per_layer_steps_vs_untouched",
            "model:untouched_input".into(),
            format!("{LAYER}:own_input"),
        );

        let magnitude = Rule::Magnitude { input: "model.embed_tokens:out".into() };
        self.tap("altup_target_magnitude", "model.altup_projections:target_magnitude".into(), magnitude);
        for index in 0.. {
            let module = format!("model.altup_projections.{index}");
            let input = format!("{module}:out");
            if !self.survey.shapes.contains_key(&input) {
                break;
            }
            self.linear(&format!("altup_projection{index}"), &module);
            self.tap(
                &format!("altup_magnitude{index}"),
                format!("{module}:magnitude"),
                Rule::Magnitude { input },
            );
        }
        self.tap("altup_planes", format!("{LAYER}:in"), Rule::Bits);
        self.proof("altup_steps_vs_untouched", "model:untouched".into(), format!("{LAYER}:in"));
    }

    fn prediction(&mut self) {
        self.weight("layer0_router", &format!("{ALTUP}.modality_router"), false);
        self.router("layer0_prediction", "", "prediction_coefs");
        self.one_row("layer0_router", &format!("{ALTUP}.modality_router"));
        self.tap("layer0_predictions", format!("{ALTUP}:predictions"), Rule::Predictions);
        self.norm("layer0_input_norm", &format!("{LAYER}.input_layernorm"), "");
        self.linear("layer0_laurel_left", &format!("{LAYER}.laurel.linear_left"));
        self.linear("layer0_laurel_right", &format!("{LAYER}.laurel.linear_right"));
        self.norm("layer0_laurel_norm", &format!("{LAYER}.laurel.post_laurel_norm"), "");
        self.tap("layer0_laurel", format!("{LAYER}.laurel:out"), Rule::Bits);
    }

    fn attention(&mut self, arithmetic: Arithmetic) {
        for part in ["q", "k", "v"] {
            self.linear(&format!("layer0_{part}_proj"), &format!("{ATTENTION}.{part}_proj"));
            self.norm(&format!("layer0_{part}_norm"), &format!("{ATTENTION}.{part}_norm"), "");
        }
        for part in ["q", "k"] {
            let rope = Rule::Rope { input: format!("{ATTENTION}.{part}_norm:out") };
            self.tap(&format!("layer0_{part}_rope"), format!("{ATTENTION}.{part}_rope:rotated"), rope);
        }
        self.tap("layer0_scores", format!("{ATTENTION}:scores"), Rule::Scores);
        self.tap("layer0_probabilities", format!("{ATTENTION}:probabilities"), Rule::Probabilities);
        let (manual, context) = (format!("{ATTENTION}:manual"), format!("{ATTENTION}.o_proj:in"));
        self.push("layer0_context", manual.clone(), Pass::Operators, context.clone(), Rule::Context);
        if !arithmetic.fused_attention {
            self.proof("layer0_context_manual_vs_fast", context, manual);
        }
        self.linear("layer0_o_proj", &format!("{ATTENTION}.o_proj"));
        self.norm("layer0_post_attention_norm", &format!("{LAYER}.post_attention_layernorm"), "");
        self.tap("layer0_attention_residual", format!("{LAYER}:attended"), Rule::Bits);
    }

    fn mlp(&mut self) {
        self.norm("layer0_pre_feedforward_norm", &format!("{LAYER}.pre_feedforward_layernorm"), "");
        self.linear("layer0_gate_proj", &format!("{MLP}.gate_proj"));
        self.linear("layer0_up_proj", &format!("{MLP}.up_proj"));
        let (manual, compiled) = (format!("{MLP}.act_fn:manual"), format!("{MLP}.act_fn:out"));
        for (step, name, tap) in STEPS {
            let tap = format!("{MLP}{tap}");
            let reference = if step == Step::Activation { manual.clone() } else { tap.clone() };
            self.push(&format!("layer0_sparse_{name}"), reference, Pass::Operators, tap, Rule::Sparse(step));
        }
        self.specs.push(Spec {
            name: "layer0_sparse_activation_manual_vs_compiled".into(),
            reference: compiled.clone(),
            candidate: Candidate::Reference(manual),
            rule: Rule::GeluTopk,
        });
        self.push(GELU_TOPK, compiled.clone(), Pass::GeluTopk, compiled, Rule::GeluTopk);
        self.linear("layer0_down_proj", &format!("{MLP}.down_proj"));
        self.norm("layer0_post_feedforward_norm", &format!("{LAYER}.post_feedforward_layernorm"), "");
        self.tap("layer0_feedforward_residual", format!("{LAYER}:fed"), Rule::Bits);
    }

    fn correction(&mut self) {
        self.router("layer0_correction", "#2", "correction_coefs");
        self.tap("layer0_correction_plus_one", format!("{ALTUP}:correction"), Rule::Bits);
        self.tap("layer0_innovation", format!("{ALTUP}:innovation"), Rule::Bits);
        self.tap("layer0_corrected", format!("{ALTUP}:corrected"), Rule::Corrected);
    }

    fn injection(&mut self) {
        let (gate, projection) =
            (format!("{LAYER}.per_layer_input_gate"), format!("{LAYER}.per_layer_projection"));
        self.tap("layer0_injection_scale", format!("{gate}:in"), Rule::Bits);
        self.linear("layer0_injection_gate", &gate);
        self.tap(
            "layer0_injection_gelu",
            format!("{LAYER}.act_fn:out"),
            Rule::Gelu { input: format!("{gate}:out") },
        );
        self.tap("layer0_injection_product", format!("{projection}:in"), Rule::Bits);
        self.linear("layer0_injection_proj", &projection);
        self.norm("layer0_injection_norm", &format!("{LAYER}.post_per_layer_input_norm"), "");
        self.tap("layer0_injection", format!("{LAYER}:out"), Rule::Bits);
    }

    /// From a plane to AltUp's coefficients. The router runs twice, and `call` ends the names of its taps.
    fn router(&mut self, name: &str, call: &str, coefficients: &str) {
        let router = format!("{ALTUP}.modality_router");
        self.norm(&format!("{name}_router_norm"), &format!("{ALTUP}.router_norm"), call);
        self.tap(&format!("{name}_router_scale"), format!("{router}:in{call}"), Rule::Bits);
        self.product(&format!("{name}_router"), &router, call, Carrier::Bf16);
        let tanh = Rule::Tanh { input: format!("{router}:out{call}") };
        self.tap(&format!("{name}_modalities"), format!("{ALTUP}:modalities{call}"), tanh);
        self.product(&format!("{name}_coefs"), &format!("{ALTUP}.{coefficients}"), "", Carrier::F32);
    }

    fn linear(&mut self, name: &str, module: &str) {
        self.weight(name, module, false);
        self.product(name, module, "", Carrier::Bf16);
        self.one_row(name, module);
    }

    fn weight(&mut self, name: &str, module: &str, is_embedding: bool) {
        if self.survey.is_quantized(module) {
            let rule = Rule::Carrier { module: module.into(), is_embedding };
            self.tap(&format!("{name}_weight"), format!("{module}:dequantized"), rule);
        }
    }

    fn product(&mut self, name: &str, module: &str, call: &str, carrier: Carrier) {
        let rule =
            Rule::Linear { module: module.into(), input: format!("{module}:in{call}"), rows: ROWS, carrier };
        self.tap(name, format!("{module}:out{call}"), rule);
    }

    fn one_row(&mut self, name: &str, module: &str) {
        let rule = Rule::Linear {
            module: module.into(),
            input: format!("{module}:in"),
            rows: 1,
            carrier: Carrier::Bf16,
        };
        self.push(
            &format!("{name}_one_row"),
            format!("{module}:one_row"),
            Pass::OneRow,
            format!("{module}:out"),
            rule,
        );
    }

    fn norm(&mut self, name: &str, module: &str, call: &str) {
        self.tap(
            name,
            format!("{module}:out{call}"),
            Rule::Norm { module: module.into(), input: format!("{module}:in{call}") },
        );
    }

    fn tap(&mut self, name: &str, tap: String, rule: Rule) {
        self.push(name, tap.clone(), Pass::Operators, tap, rule);
    }

    fn push(&mut self, name: &str, reference: String, pass: Pass, tap: String, rule: Rule) {
        self.specs.push(Spec { name: name.into(), reference, candidate: Candidate::Tap(pass, tap), rule });
    }

    fn proof(&mut self, name: &str, reference: String, stepped: String) {
        self.specs.push(Spec {
            name: name.into(),
            reference,
            candidate: Candidate::Reference(stepped),
            rule: Rule::Bits,
        });
    }
}
