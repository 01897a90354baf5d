//! Each gate passes an honest run, and fails for the right reason.

use plumbline::report::{GateName, Status};
use serde_json::json;

use crate::common::tools::{assert_passes, shown, tiny, validate};
use crate::common::{checkout, copy, edit, plumbline, read_json};

#[test]
fn the_program_passes_on_both_cpu_devices_and_reports_the_documented_fields() {
    let (checkpoint, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    assert_passes(&validate(&checkpoint, "--prompt-ids 5,6,7 --device local-sync"));

    let file = folder.path().join("report.json");
    let ran = plumbline("validate --prompt-ids 5,6,7 --json")
        .arg(&file)
        .arg(&checkpoint)
        .exits(0)
        .prints("verdict: PASS");
    // A busy machine adds reminders of what is still going on.
    let steps: Vec<_> = ran.stderr.lines().filter(|line| !line.starts_with("  still ")).collect();
    assert_eq!(
        steps,
        [
            "running the candidate",
            "checking prompts around the sizes of chunks",
            "checking prompts that share prefixes",
            "checking where requests stop"
        ],
        "the oracle and the modules are cached, and the candidate is not"
    );
    let report = read_json(&file);
    let gates: Vec<_> = report["gates"]
        .as_array()
        .unwrap()
        .iter()
        .map(|gate| format!("{} {}", gate["name"], gate["status"]))
        .collect();
    assert_eq!(
        gates,
        ["structural", "token-exact", "logits", "serve"].map(|name| format!("\"{name}\" \"pass\""))
    );
    let case = &report["cases"][0];
    assert_eq!((&case["prompt_ids"], case["token_ids"].as_array().unwrap().len()), (&json!([5, 6, 7]), 40));
    assert_eq!(case["token_ids"], case["ref_token_ids"]);
    assert_eq!(report["reference"]["settings"]["attention"], "eager");
    assert!(
        report["reference"]["versions"]["transformers"].is_string()
            && report["candidate"]["versions"]["iree-compile"].is_string()
    );
}

#[test]
fn an_oracle_file_is_written_then_needs_no_python_and_a_wrong_token_in_it_fails() {
    let (checkpoint, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    let file = folder.path().join("oracle.json");
    assert_passes(&validate(&checkpoint, &format!("--oracle {}", file.display())));
    let run = || {
        plumbline("validate --oracle").arg(&file).arg(&checkpoint).env("PLUMBLINE_PYTHON", "/no/such/python")
    };
    run().exits(0).prints("PASS  logits");

    let mut oracle = read_json(&file);
    let tokens_only = json!({"prompt_text": "", "prompt_ids": oracle["prompt_ids"], "ref_token_ids": oracle["ref_token_ids"]});
    let right = oracle["ref_token_ids"][6].as_u64().unwrap();
    let wrong = (right + 1) % 311;
    oracle["ref_token_ids"][6] = wrong.into();
    std::fs::write(&file, oracle.to_string()).unwrap();
    run()
        .exits(1)
        .prints("FAIL  token-exact")
        .prints(&format!("step 6: expected token {wrong}, got token {right}"))
        .prints("PASS  serve");

    std::fs::write(&file, tokens_only.to_string()).unwrap();
    run().exits(0).prints("40 tokens in 1 case").prints("SKIP  logits");
    run().arg("--require=logits").exits(3).prints("required, but did not run: logits");
}

#[test]
fn slow_a_scheduler_that_mixes_up_slots_fails_serve_alone() {
    let (checkpoint, checkout) = (tiny("llama-tiny", json!({})), checkout());
    assert_passes(&validate(&checkpoint, ""));
    edit(
        &checkout.path().join("crates/scheduler/src/batch.rs"),
        "batch.admit(slot,",
        "batch.admit(slot ^ 1,",
    );
    let ran = plumbline("validate").arg(&checkpoint).env("PLUMBLINE_CHECKOUT", checkout.path()).exits(1);
    ran.prints("PASS  token-exact")
        .prints("PASS  logits")
        .prints("FAIL  serve")
        .prints("request-1 (slot 0): ");
}

#[test]
fn serve_honours_eos_and_cases_do_not() {
    let original = tiny("llama-tiny", json!({}));
    let before = validate(&original, "");
    let checkpoint = copy(&original, &[""]);
    let every_fifth: Vec<_> = (0..311).step_by(5).collect();
    std::fs::write(
        checkpoint.path().join("generation_config.json"),
        json!({"eos_token_id": every_fifth}).to_string(),
    )
    .unwrap();
    let after = validate(checkpoint.path(), "--requests 12");
    assert_passes(&after);
    let compared = |report: &plumbline::Report, gate| report.gate(gate).unwrap().comparisons;
    assert_eq!(compared(&after, GateName::TokenExact), compared(&before, GateName::TokenExact));
    assert!(compared(&after, GateName::Serve) < compared(&before, GateName::Serve), "{}", shown(&after));
}

#[test]
fn serve_is_skipped_without_reuse() {
    let report = validate(&tiny("llama-tiny", json!({})), "--requests 4");
    let serve = report.gate(GateName::Serve).unwrap();
    assert!(
        serve.status == Status::Skip && serve.summary.starts_with("no reuse") && report.exit_status() == 0,
        "{}",
        shown(&report)
    );
}

#[test]
fn a_compiler_that_fails_is_an_error_and_never_a_verdict() {
    let report = validate(&tiny("llama-tiny", json!({})), "--compile-flag --no-such-flag");
    assert!(
        report.exit_status() == 3 && report.errors[0].message.contains("--no-such-flag"),
        "{}",
        shown(&report)
    );
    assert!(report.gates[1..].iter().all(|gate| gate.status == Status::Error));
}
