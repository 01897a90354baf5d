//! Small faults in a real engine: they are caught under bf16's noise and named, live and from a file.

use std::path::Path;

use plumbline::outcome::Sight;
use plumbline::report::{GateName, Status};
use plumbline::validation::Engine;
use plumbline::{Outcome, Validation};
use serde_json::json;

use crate::common::flawed::program;
use crate::common::tools::{SESSION, shown, tiny};
use crate::common::{edit, read_json};

/// transformers with these traits, on a tiny Llama, for these cases.
fn validation(numerics: &str, traits: &str, cases: &[&str]) -> Validation {
    let mut validation = Validation::of(tiny("llama-tiny", json!({})));
    validation.candidate.engine = Engine::Command(vec![program(traits).display().to_string()]);
    validation.numerics = Some(numerics.parse().unwrap());
    validation.cases = cases.iter().map(ToString::to_string).collect();
    validation
}

fn in_bf16(fault: &str, file: Option<&Path>) -> Outcome {
    let mut validation = validation("bf16", &format!("dtype=bfloat16,{fault}"), &["passages", "short-1"]);
    validation.max_new = Some(1);
    validation.oracle = file.map(Into::into);
    SESSION.run(&validation)
}

#[track_caller]
fn assert_cause(outcome: &Outcome, id: &str, layer: Option<usize>, estimate: Option<f64>) {
    let text = shown(outcome.report());
    let cause = outcome.causes().first().unwrap_or_else(|| panic!("no cause in:\n{text}"));
    assert_eq!((outcome.exit_status(), &*cause.id, cause.layer), (1, id, layer), "\n{text}");
    assert!(estimate.is_none_or(|truth| (cause.estimate.unwrap() / truth - 1.0).abs() < 0.002), "\n{text}");
    assert!(text.starts_with("cause "), "\n{text}");
}

#[test]
fn a_fault_under_the_noise_of_bf16_is_named_with_the_oracle_and_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("oracle.json");
    let honest = in_bf16("", Some(&file));
    assert_eq!(honest.exit_status(), 0, "{}", shown(honest.report()));
    assert!(honest.causes().is_empty() && honest.fingerprints().unwrap().searched_places);
    assert!(honest.power().iter().any(|entry| entry.id == "head.scale" && entry.detectable));

    let stored = in_bf16("", Some(&file));
    assert_eq!((stored.exit_status(), stored.power()), (0, honest.power()));
    assert_cause(&in_bf16("logit-scale=1.007", Some(&file)), "head.scale", None, Some(1.007));
    let in_one_layer = in_bf16("attention-scale=0.98@1", None);
    assert_cause(&in_one_layer, "attention.scale", Some(1), Some(0.98 / 24_f64.sqrt()));
    assert!(in_one_layer.report().reproduce.as_ref().unwrap().contains("--case passages"));

    // A file without fingerprints is judged as it was when it was written, and the report says so.
    assert_eq!(read_json(&file)["version"], 1);
    edit(&file, "\"fingerprints\":", "\"unknown\":");
    let mut older = validation("bf16", "dtype=bfloat16", &[]);
    older.oracle = Some(file);
    let older = SESSION.run(&older);
    assert!(
        older.power().is_empty() && shown(older.report()).contains("the oracle file has no fingerprints")
    );
}

#[test]
fn a_failure_in_f32_has_its_cause_or_none_and_narrow_rounding_is_recognised() {
    let run = |traits: &str| SESSION.run(&validation("f32", traits, &["short-3"]));
    assert_cause(&run("rope-base=613"), "rope.base", None, Some(613.0));
    let negated = run("negate-weights=model.layers.1.self_attn.v_proj.weight:1217");
    assert_cause(&negated, "weights.values", Some(1), Some(-1.0));

    let unknown = run("leak=0.3");
    assert!(unknown.exit_status() == 1 && unknown.causes().is_empty() && unknown.looks_like().is_none());
    let narrow = run("dtype=float16");
    assert!(narrow.causes().is_empty(), "{}", shown(narrow.report()));
    assert!(shown(narrow.report()).contains("pass --numerics f16"), "{}", shown(narrow.report()));
}

#[test]
fn controls_for_anothers_engine_come_from_its_power() {
    let mut validation = validation("f32", "", &["passages"]);
    validation.controls = true;
    validation.effort = "quick".parse().unwrap();
    let outcome = SESSION.run(&validation);
    let report = outcome.report();
    assert_eq!(report.gate(GateName::Controls).unwrap().status, Status::Pass, "{}", shown(report));
    assert_eq!(outcome.exit_status(), 0);
    for id in ["norm.epsilon", "attention.head", "rope.offset", "weights.values"] {
        assert!(
            report.controls.iter().any(|control| control.name == id && control.caught),
            "{}",
            shown(report)
        );
    }
    assert!(outcome.power().iter().all(|entry| entry.sight != Sight::DependsOnPlace));
}
