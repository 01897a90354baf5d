//! The example on candle, and through it `plumbline-engine`: what passes, and what must fail.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use plumbline::Report;
use plumbline::report::{GateName, Status};
use serde_json::{Value, json};

use crate::common::tools::{SESSION, assert_passes, published, shown, tiny, validate};
use crate::common::{copy, edit, root};
use crate::install::succeed;
use crate::real::SMALL;

const EXAMPLE: &str = "candle-engine";
const EVERY_OPTION: &str = "examples/every-option";

/// The folder of the two programs.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("candle");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root().join("examples/candle")).args(["build", "--locked", "--bins", "--examples"]);
    succeed(cargo.arg("--target-dir").arg(&target));
    target.join("debug")
});

fn validate_with(program: &str, checkpoint: &Path, words: &str) -> Report {
    let report = validate(checkpoint, &format!("--engine cmd:{} {words}", BUILT.join(program).display()));
    println!("{}", shown(&report));
    report
}

/// A tiny Llama with only the options that candle's has, and then these changes.
fn tiny_llama(changes: Value) -> PathBuf {
    let mut keys = json!({"attention_bias": false, "mlp_bias": false, "head_dim": 16});
    keys.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    tiny("llama-tiny", keys)
}

fn status(report: &Report, gate: GateName) -> Status {
    report.gate(gate).unwrap().status
}

/// candle's Llama has no batch of sequences at different positions, so `serve` must not claim one.
#[track_caller]
fn assert_passes_without_batching(report: &Report) {
    let gates = [GateName::TokenExact, GateName::Logits, GateName::Serve].map(|gate| status(report, gate));
    assert_eq!(gates, [Status::Pass, Status::Pass, Status::Skip], "{}", shown(report));
    assert_eq!(report.exit_status(), 0, "{}", shown(report));
}

#[track_caller]
fn assert_fails(report: &Report, gate: GateName) {
    assert_eq!((status(report, gate), report.exit_status()), (Status::Fail, 1), "{}", shown(report));
}

#[test]
fn smollm2_passes() {
    assert_passes_without_batching(&validate_with(EXAMPLE, SMALL.as_ref(), ""));
}

#[test]
fn smollm2_with_another_rope_base_fails() {
    let original = published(SMALL);
    let wrong = copy(&original, &[""]);
    edit(&wrong.path().join("config.json"), r#""rope_theta": 100000"#, r#""rope_theta": 101000"#);
    let report = validate_with(EXAMPLE, wrong.path(), &format!("--reference {}", original.display()));
    assert_fails(&report, GateName::Logits);
}

#[test]
fn a_tiny_llama_passes_in_f32_and_f16() {
    for numerics in ["f32", "f16"] {
        let report = validate_with(EXAMPLE, &tiny_llama(json!({})), &format!("--numerics {numerics}"));
        assert_passes_without_batching(&report);
    }
}

/// `docs/rust-engines.md` lists these. If a later candle passes one, take it out of both places.
#[test]
fn the_options_that_candle_ignores_fail() {
    let rope = json!({"rope_type": "default", "rope_theta": 500.0});
    let ignored = [
        json!({"rope_parameters": rope, "rope_scaling": null, "rope_theta": 10000.0}),
        json!({"attention_bias": true}),
        json!({"mlp_bias": true}),
        json!({"hidden_act": "gelu"}),
    ];
    for changes in ignored {
        assert_fails(&validate_with(EXAMPLE, &tiny_llama(changes), ""), GateName::Logits);
    }
}

#[test]
fn a_panic_in_candle_is_an_error_that_shows_its_message() {
    let report = validate_with(EXAMPLE, &tiny_llama(json!({"head_dim": 24})), "");
    let said = shown(&report);
    assert_eq!(report.exit_status(), 3, "{said}");
    assert!(said.contains("the engine panicked") && said.contains("shape mismatch"), "{said}");
}

#[test]
fn the_optional_methods_pass_and_a_fault_in_each_fails() {
    let checkpoint = tiny_llama(json!({}));
    let report = validate_with(EVERY_OPTION, &checkpoint, "");
    assert_passes(&report);
    assert!(!shown(&report).contains("the top 256"), "{}", shown(&report));

    let with_fault = |fault| {
        let engine = format!("cmd:{} {fault}", BUILT.join(EVERY_OPTION).display());
        SESSION.validate([checkpoint.to_str().unwrap(), "--engine", &engine]).unwrap()
    };
    let report = with_fault("batch");
    assert_fails(&report, GateName::Serve);
    assert_eq!(status(&report, GateName::Logits), Status::Pass);
}
