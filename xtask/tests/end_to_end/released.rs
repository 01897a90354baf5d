//! The first release's oracle files and example engine still give the results that they gave.

use std::path::Path;

use driver::PythonEnv;
use plumbline::Report;
use plumbline::report::{GateName, Status};
use serde_json::{Value, json};

use crate::common::tools::{SESSION, assert_passes, shown, validate, with_negated_group};
use crate::common::{copy, read_json, released, script};

const TWO_CASES: &str = "--max-new 6 --case short-1,short-2";

/// Validates from a copy of an oracle file, so that no fault can write over the original.
fn with_oracle_file(checkpoint: &Path, name: &str, words: &str) -> Report {
    let folder = copy(&released(""), &[name, &format!("{name}.safetensors")]);
    validate(checkpoint, &format!("--oracle {} {words}", folder.path().join(name).display()))
}

/// Checks that the run has each case of a released report, with the oracle's tokens of then.
#[track_caller]
fn assert_has_the_cases_of(report: &Report, name: &str) {
    let then = read_json(&released(name));
    let now = json!(report.cases);
    for case in then["cases"].as_array().unwrap() {
        let is_it = |other: &&Value| other["name"] == case["name"];
        let again = now.as_array().unwrap().iter().find(is_it).expect("a case is lost");
        for field in ["prompt_ids", "ref_token_ids"] {
            assert_eq!(again[field], case[field], "`{field}` of {}", case["name"]);
        }
        assert_eq!(again["rows"].as_array().unwrap().len(), case["rows"].as_array().unwrap().len());
    }
}

#[track_caller]
fn assert_passes_on_logits(report: &Report) {
    let logits = report.gate(GateName::Logits).map(|gate| gate.status);
    assert_eq!((report.exit_status(), logits), (0, Some(Status::Pass)), "\n{}", shown(report));
}

#[test]
fn the_oracle_files_pass_the_checkpoint() {
    let checkpoint = released("checkpoint");
    let report = with_oracle_file(&checkpoint, "oracle-f32.json", "");
    assert_passes(&report);
    assert_has_the_cases_of(&report, "pass.json");

    let report = with_oracle_file(&checkpoint, "oracle-bf16.json", &format!("--precision bf16 {TWO_CASES}"));
    assert_passes_on_logits(&report);
    assert_has_the_cases_of(&report, "pass-bf16.json");
}

#[test]
fn the_same_fault_fails_from_the_file_and_is_blamed_on_the_same_stage() {
    let checkpoint = released("checkpoint");
    let broken = with_negated_group(&checkpoint, "model.layers.0.mlp.down_proj.weight");
    let reference = format!("--reference {}", checkpoint.display());
    let report = with_oracle_file(broken.path(), "oracle-f32.json", &reference);
    assert_eq!(report.exit_status(), 1, "\n{}", shown(&report));

    let report = validate(broken.path(), &format!("{reference} {TWO_CASES}"));
    let then = read_json(&released("fail.json"));
    assert_eq!(report.exit_status(), 1, "\n{}", shown(&report));
    assert_eq!(report.checkpoint.unwrap().hash, then["checkpoint"]["hash"]);
    for field in ["layer", "stage"] {
        assert_eq!(json!(report.first_divergence)[field], then["first_divergence"][field]);
    }
}

#[test]
fn the_example_engine_passes_live_and_from_its_oracle_file() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("engine");
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    script(&program, &format!("exec '{}' '{}' \"$@\"", python.display(), released("engine.py").display()));
    let checkpoint = released("checkpoint");
    let words = format!("--engine cmd:{} {TWO_CASES}", program.display());

    assert_passes_on_logits(&validate(&checkpoint, &words));
    let words = format!("{words} --precision bf16");
    assert_passes_on_logits(&with_oracle_file(&checkpoint, "oracle-bf16-engine.json", &words));
}
