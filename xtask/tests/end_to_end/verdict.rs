//! Subtle faults are caught and located, and honest runs at a lower precision pass.

use plumbline::report::{GateName, Status};
use serde_json::json;

use crate::common::tools::{assert_controls_hold, assert_passes, shown, tiny, validate, with_negated_group};
use crate::common::{copy, edit, plumbline, read_json};

const BROKEN: &str = "model.layers.1.mlp.down_proj";

#[test]
fn every_control_that_applies_is_caught_and_located() {
    let report = validate(&tiny("llama-tiny", json!({})), "--controls --max-context 64 --max-new 8");
    assert_controls_hold(&report);
    assert!(
        report.controls.len() >= 23
            && report.controls_not_applicable.iter().any(|name| name.starts_with("window")),
        "{}",
        shown(&report)
    );
    assert!(
        report.controls.iter().any(|control| control.caught_by == ["logits"]),
        "some faults leave every token as it was"
    );
}

#[test]
fn a_control_that_goes_uncaught_fails_the_gate() {
    // With a single token there is nothing for RoPE to turn.
    let report = validate(
        &tiny("llama-tiny", json!({})),
        "--controls --max-context 64 --max-new 1 --case single-token",
    );
    let gate = report.gate(GateName::Controls).unwrap();
    assert!(
        report.exit_status() == 1
            && gate.details.contains(&"not caught: rope: base ten times too large".into()),
        "{}",
        shown(&report)
    );
}

#[test]
fn one_negated_group_is_named_kept_and_reproduced() {
    let source = tiny("llama-tiny", json!({}));
    let (broken, out) =
        (with_negated_group(&source, &format!("{BROKEN}.weight")), tempfile::tempdir().unwrap());
    assert_passes(&validate(broken.path(), ""));
    let report =
        validate(broken.path(), &format!("--reference {} --keep {}", source.display(), out.path().display()));
    let blamed = report.first_divergence.as_ref().unwrap_or_else(|| panic!("{}", shown(&report)));
    assert_eq!(
        (report.exit_status(), blamed.layer, blamed.stage.as_str(), blamed.channel),
        (1, Some(1), BROKEN, 0)
    );
    assert_eq!(
        report.stage_errors.iter().filter(|stage| !stage.passes()).count(),
        1,
        "no error is passed on"
    );
    assert!(report.hints[0].starts_with(&format!("{BROKEN}.weight: 64 of ")), "{:?}", report.hints);

    let kept = |file: &str| protocol::read_tensors(&out.path().join(format!("{file}.safetensors"))).unwrap();
    let (expected, actual) = (&kept("expected")[&blamed.tap], &kept("actual")[&blamed.tap]);
    assert_eq!(
        (expected.row(blamed.position)[0], actual.row(blamed.position)[0]),
        (blamed.expected, blamed.actual)
    );
    assert_eq!(Vec::from_iter(kept("input").into_keys()), [format!("{BROKEN}:in")]);
    assert!(
        std::fs::read_to_string(out.path().join("stage.mlir"))
            .unwrap()
            .contains(&format!("%{BROKEN}.weight"))
    );

    let command = shlex::split(report.reproduce.as_ref().unwrap()).unwrap();
    assert_eq!(command[command.len() - 2..], ["--stage", "model.layers.1.*"]);
    let again = command[2..].iter().fold(plumbline(""), |run, word| run.arg(word));
    again
        .arg("--json")
        .arg(out.path().join("again.json"))
        .exits(1)
        .prints(&format!("first bad stage    {BROKEN}"));
    let again = read_json(&out.path().join("again.json"));
    assert_eq!(
        (&again["first_divergence"]["layer"], &again["first_divergence"]["stage"]),
        (&json!(1), &json!(BROKEN))
    );
}

#[test]
fn a_difference_that_changes_nothing_is_only_a_hint() {
    let source = tiny("llama-tiny", json!({}));
    let other = copy(&source, &[""]);
    edit(&other.path().join("config.json"), "{", r#"{"attention_dropout": 0.5,"#);
    let report = validate(other.path(), &format!("--reference {}", source.display()));
    assert_passes(&report);
    assert_eq!(
        report.hints,
        [
            "config: attention_dropout is 0.5 here and absent in the reference",
            "every tensor that both have is equal"
        ]
    );
}

#[test]
fn slow_a_lower_precision_passes_when_honest_and_fails_on_a_gross_fault() {
    let source = tiny("llama-tiny", json!({}));
    let worst = |precision| {
        let report = validate(&source, &format!("--precision {precision} --effort quick"));
        assert_passes(&report);
        report.cases.iter().flat_map(|case| &case.rows).map(|row| row.error).fold(0.0, f32::max)
    };
    let (f32, f16, bf16) = (worst("f32"), worst("f16"), worst("bf16"));
    assert!(f32 * 20.0 < f16 && f16 * 2.0 < bf16, "the graphs are not demoted: {f32} {f16} {bf16}");

    let wrong = copy(&source, &[""]);
    edit(&wrong.path().join("config.json"), "500.0", "5.0");
    let report = validate(wrong.path(), &format!("--precision bf16 --reference {}", source.display()));
    assert_eq!(report.gate(GateName::Logits).unwrap().status, Status::Fail, "{}", shown(&report));
    assert_eq!(report.first_divergence.unwrap().stage, "model.layers.0.self_attn");
    plumbline("validate")
        .arg(&source)
        .arg("--effort=quick")
        .env("PLUMBLINE_PRECISION", "bf16")
        .exits(0)
        .prints("SKIP  structural   the snapshots are of f32 graphs");
}

#[test]
fn a_window_that_a_conversion_lost_is_crossed() {
    let source = tiny("gemma2-tiny", json!({"sliding_window": 300}));
    let lost = copy(&source, &[""]);
    edit(&lost.path().join("config.json"), "{", r#"{"layer_types": ["full_attention", "full_attention"],"#);
    let report = validate(
        lost.path(),
        &format!("--reference {} --max-new 8 --case long,window-300-prefill", source.display()),
    );
    assert_eq!(
        report.first_divergence.as_ref().map(|stage| &*stage.stage),
        Some("model.layers.0.self_attn"),
        "{}",
        shown(&report)
    );
}

#[test]
fn a_window_that_is_too_long_to_cross_is_shrunk_on_both_sides() {
    let report =
        validate(&tiny("gemma2-tiny", json!({"sliding_window": 400})), "--max-context 64 --max-new 8");
    assert_passes(&report);
    let shrunk: Vec<_> = report
        .cases
        .iter()
        .filter(|case| !case.case.config_patch.is_empty())
        .map(|case| &case.case.name)
        .collect();
    assert_eq!(shrunk, ["shrunk-window-20-prefill", "shrunk-window-20-decode"]);
    assert!(
        report.not_exercised.iter().any(|what| what.contains("real length of 400")),
        "{}",
        shown(&report)
    );
}
