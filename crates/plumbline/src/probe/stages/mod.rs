//! The stages, in the order that the model computes them.

mod layer;

use super::ROWS;
use super::layer::FIRST_PLANES;
use super::passes::Pass;
use super::rules::Rule;
use super::survey::Survey;
use crate::contracts::{Arithmetic, Carrier};

/// The names of two stages within their layer.
pub(super) const GELU_TOPK: &str = "sparse_gelu_topk_whole";
pub(super) const WHOLE_LAYER: &str = "whole";

/// What one stage compares, and how.
pub(super) struct Spec {
    pub name: String,
    /// The name of the reference's value.
    pub reference: String,
    pub candidate: Candidate,
    pub rule: Rule,
    /// Taps before it at which the candidate goes on from the reference's value, even if they are no stage.
    pub inputs: Vec<String>,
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
    for &layer in &survey.probed {
        list.layer(layer, arithmetic);
    }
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
            "model.layers.0:own_input".into(),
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
        self.tap("altup_planes", FIRST_PLANES.into(), Rule::Bits);
        self.proof("altup_steps_vs_untouched", "model:untouched".into(), FIRST_PLANES.into());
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
        let candidate = Candidate::Tap(pass, tap);
        self.specs.push(Spec { name: name.into(), reference, candidate, rule, inputs: Vec::new() });
    }

    fn last_is_fed(&mut self, taps: impl IntoIterator<Item = String>) {
        self.specs.last_mut().expect("a stage has been added").inputs.extend(taps);
    }

    fn proof(&mut self, name: &str, reference: String, stepped: String) {
        self.specs.push(Spec {
            name: name.into(),
            reference,
            candidate: Candidate::Reference(stepped),
            rule: Rule::Bits,
            inputs: Vec::new(),
        });
    }
}
