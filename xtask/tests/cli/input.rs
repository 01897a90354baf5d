//! Bad input exits 2, and a missing tool exits 3, before anything is installed.

use serde_json::json;

use crate::common::{config, plumbline, read_json, script, zeros};

#[test]
fn bad_flags_are_refused_before_anything_is_installed() {
    let (checkpoint, home) = (zeros(&config("llama-tiny", json!({}))), tempfile::tempdir().unwrap());
    for (words, expected) in [
        ("--prompt-ids 1,311", "token 311, outside the model's vocabulary"),
        ("--prompt-ids 1,x", "\"x\" is not a token id"),
        ("--prompt-ids ,", "prompt 1 is empty"),
        ("--prompt=", "prompt 1 is empty"),
        ("--prompt-ids 4294967296", "is not a token id"),
        ("--requests 0", "--requests"),
        ("--maxcap 513", "the model takes 512"),
        ("--max-context 99999999999999999999", "--max-context"),
        ("--prompt hello", "tokenizer.json: is missing"),
        ("--max-new 0", "--max-new"),
        ("--max-new 600", "the model takes 512"),
        ("--batch 100000", "--batch"),
        ("--case shortest", "there is no case \"shortest\""),
        ("--require speed", "unknown variant `speed`"),
    ] {
        plumbline(&format!("validate {words}"))
            .arg(checkpoint.path())
            .env("PLUMBLINE_HOME", home.path())
            .exits(2)
            .says(expected);
    }
    plumbline("validate ./no/such/folder").exits(2).says("no such file or folder");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "something was installed");
}

#[test]
fn a_bad_prompt_is_refused_before_any_weight_is_read() {
    let checkpoint = zeros(&config("llama-tiny", json!({})));
    std::fs::write(checkpoint.path().join("model.safetensors"), "not even a header").unwrap();
    plumbline("validate --prompt-ids 311").arg(checkpoint.path()).exits(2).says("token 311");
}

#[test]
fn an_oracle_file_for_something_else_is_refused() {
    let checkpoint = zeros(&config("llama-tiny", json!({})));
    let file = checkpoint.path().join("oracle.json");
    for (contents, expected) in [
        (json!({"prompt_ids": [1, 3], "ref_token_ids": [4]}), "was made for another prompt"),
        (json!({"prompt_ids": [1, 2], "ref_token_ids": [4000]}), "token 4000 in `ref_token_ids`"),
        (json!({"prompt_ids": [1, 2], "ref_token_ids": []}), "has 0 tokens"),
        (json!({"prompt_ids": [1, 2], "ref_token_ids": [4], "checkpoint_hash": "00"}), "another checkpoint"),
        (json!({"prompt_ids": [1, 2], "ref_token_ids": [4], "version": 99}), "format version 99"),
        (
            json!({"prompt_ids": [1, 2], "ref_token_ids": [4], "config_patch": {"head_dim": 1 << 20}}),
            "`config_patch` for prompt-1 that cannot be used",
        ),
        (json!({"prompt_ids": [1, 2]}), "missing field `ref_token_ids`"),
    ] {
        std::fs::write(&file, contents.to_string()).unwrap();
        plumbline("validate --prompt-ids 1,2 --oracle")
            .arg(&file)
            .arg(checkpoint.path())
            .exits(2)
            .says(expected);
    }
}

#[test]
fn an_error_replaces_an_earlier_report() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.json");
    plumbline("validate --structural-only --json").arg(&report).exits(0);
    assert_eq!(read_json(&report)["verdict"], "pass");
    plumbline("validate --json").arg(&report).arg(folder.path()).exits(2).says("has no config.json");
    assert_eq!(read_json(&report)["verdict"], "error");
}

#[test]
fn an_old_python_is_named_before_anything_is_fetched() {
    let (checkpoint, home) = (zeros(&config("llama-tiny", json!({}))), tempfile::tempdir().unwrap());
    let python = home.path().join("python3.8");
    script(&python, "echo 3.8");
    let run = |words| plumbline(words).env("PLUMBLINE_HOME", home.path()).env("PLUMBLINE_PYTHON", &python);
    run("validate")
        .arg(checkpoint.path())
        .exits(3)
        .says("Python 3.11 or newer is needed")
        .says("is Python 3.8");
    run("doctor").exits(3).prints("MISSING: Python 3.11 or newer").prints("compiler    not installed");
}
