//! A checkpoint that is a GGUF file, through the engines that need no server.

use std::sync::LazyLock;

use plumbline::report::GateName;
use serde_json::json;

use crate::common::llama_server::Gguf;
use crate::common::tools::{assert_controls_hold, assert_passes, shown, tiny, validate};
use crate::common::{plumbline, script};

static Q4_0: LazyLock<Gguf> = LazyLock::new(|| Gguf::write(&tiny("llama-tiny", json!({})), "Q4_0"));

#[test]
fn the_built_in_engine_is_held_to_the_files_own_weights_and_not_blamed_for_their_loss() {
    let words = "--case short-1 --max-new 1";
    let own = validate(&Q4_0.file(), words);
    assert_eq!(own.exit_status(), 0, "{}", shown(&own));
    let checkpoint = own.checkpoint.as_ref().unwrap();
    assert_eq!(checkpoint.description, "llama, 2 layers, Q4_0 and Q8_0");
    assert_eq!(checkpoint.path, Q4_0.file().canonicalize().unwrap());

    // The library's own dequantized weights are the same model, under names and a config that we did not make.
    let reference = Q4_0.dequantized();
    let independent = validate(&Q4_0.file(), &format!("{words} --reference {}", reference.display()));
    assert_eq!(independent.exit_status(), 0, "{}", shown(&independent));
}

#[test]
fn a_program_is_given_the_file_itself_and_stays_in_f32() {
    let folder = tempfile::tempdir().unwrap();
    let (program, seen) = (folder.path().join("engine"), folder.path().join("seen"));
    script(&program, &format!("cp \"$1/job.json\" {}; exit 1", seen.display()));
    let report = validate(&Q4_0.file(), &format!("--engine cmd:{}", program.display()));
    let job = crate::common::read_json(&seen);
    assert_eq!(job["checkpoint"], json!(Q4_0.file().canonicalize().unwrap()));
    assert!(!report.notes.contains_key("numerics"), "{}", shown(&report));
}

#[test]
fn slow_its_source_as_the_reference_fails_and_points_to_compare() {
    let source = tiny("llama-tiny", json!({}));
    let report = validate(&Q4_0.file(), &format!("--case short-1 --reference {}", source.display()));
    assert!(report.has_failed(GateName::Logits), "{}", shown(&report));
    assert!(report.hints.last().unwrap().contains("`compare`"), "{}", shown(&report));
}

#[test]
fn slow_mlx_runs_its_weights_and_the_report_says_that_it_did_not_read_the_file() {
    let qwen = Gguf::write(&tiny("qwen3-tiny", json!({"attention_bias": false})), "Q8_0");
    for file in [Q4_0.file(), qwen.file()] {
        let report = validate(&file, "--engine mlx --effort quick");
        assert_passes(&report);
        assert!(report.not_exercised.iter().any(|line| line.starts_with("reading this file")));
    }
}

#[test]
fn slow_controls_are_planted_in_a_copy_of_it() {
    let in_f16 = Gguf::write(&tiny("llama-tiny", json!({})), "F16");
    for file in [in_f16.file(), Q4_0.file()] {
        assert_controls_hold(&validate(&file, "--controls"));
    }
}

#[test]
fn slow_a_bundle_holds_it() {
    let folder = tempfile::tempdir().unwrap();
    let (copy, bundle) = (folder.path().join("renamed.gguf"), folder.path().join("bundle"));
    std::fs::copy(Q4_0.file(), &copy).unwrap();
    plumbline("validate --bundle").arg(&bundle).arg(&copy).exits(0);
    std::fs::remove_file(copy).unwrap();
    plumbline("run").arg(&bundle).exits(0).prints("Q4_0").prints("verdict: PASS");
}
