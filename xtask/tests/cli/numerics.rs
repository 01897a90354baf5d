//! `--numerics` and `--effort`: what they refuse, and which of the flags and the environment decides.

use serde_json::json;

use crate::common::{config, plumbline, zeros};

#[test]
fn bad_values_and_contradictions_are_refused_before_anything_is_installed() {
    let checkpoint = zeros(&config("llama-tiny", json!({})));
    let home = tempfile::tempdir().unwrap();
    for (words, expected) in [
        ("--numerics int4", "expected f32, tf32, f16, bf16, fp8, int8, fp4 or ggml"),
        ("--numerics kv=f16", "as in bf16,kv=fp8"),
        ("--numerics bf16,kv=q4_0", "expected kv=f16, kv=bf16, kv=q8_0 or kv=fp8"),
        ("--numerics bf16,kv=f16,kv=fp8", "after the comma"),
        ("--effort most", "expected quick, normal or thorough"),
        ("--engine mlx --precision f16 --numerics bf16", "--precision f16 and --numerics bf16 disagree"),
        ("--engine mlx --precision f32 --numerics ggml", "--precision f32 and --numerics ggml disagree"),
        ("--numerics ggml", "the built-in engine cannot round as --numerics ggml says"),
        ("--numerics f32,kv=f16", "name the engine that rounds so with --engine"),
    ] {
        let run = plumbline(&format!("validate {words}")).arg(checkpoint.path());
        run.env("PLUMBLINE_HOME", home.path()).exits(2).says(expected);
    }
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "something was installed");
}

#[test]
fn the_flag_beats_the_environment_and_may_repeat_the_precision() {
    let snapshots = |words: &str| plumbline(&format!("validate --structural-only {words}"));
    snapshots("--numerics F32 --effort quick").env("PLUMBLINE_PRECISION", "bf16").exits(0);
    for words in ["--numerics bf16", "--numerics bf16 --precision bf16"] {
        snapshots(words).env("PLUMBLINE_PRECISION", "f32").exits(2).says("the snapshots are of f32 graphs");
    }
}

#[test]
fn an_oracle_file_for_other_numerics_is_refused() {
    let checkpoint = zeros(&config("llama-tiny", json!({})));
    let file = checkpoint.path().join("oracle.json");
    let ggml = json!({"matmul_inputs": "ggml", "activations": "f32"});
    for (mut contents, words, expected) in [
        (json!({"noise_precision": "f32", "numerics": ggml}), "", "made for --numerics ggml, not f32"),
        (
            json!({"noise_precision": "f32"}),
            "--engine mlx --numerics tf32",
            "made for --numerics f32, not tf32",
        ),
        (json!({"noise_precision": "f16"}), "--precision bf16", "made for --precision f16, not bf16"),
        (json!({"noise_precision": "bf16"}), "--engine mlx --numerics bf16", "made without --engine"),
    ] {
        contents["prompt_ids"] = json!([1, 2]);
        contents["ref_token_ids"] = json!([4]);
        std::fs::write(&file, contents.to_string()).unwrap();
        let run = plumbline(&format!("validate {words} --oracle")).arg(&file).arg(checkpoint.path());
        run.exits(2).says(expected);
    }
}
