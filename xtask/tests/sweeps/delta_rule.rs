//! Delta layers: at the widths of published models, in the forms that fixtures lack, and with faults.

use std::process::Command;

use driver::PythonEnv;
use plumbline::validation::Engine;
use plumbline::{Outcome, Validation};
use serde_json::{Value, json};

use crate::common::flawed::program;
use crate::common::root;
use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate};

/// One layer of each kind, with a small vocabulary, passes with prompts of several chunks and in a batch.
fn passes_at_real_widths(keys: Value) {
    let mut keys = keys.as_object().unwrap().clone();
    let cut_down = json!({
        "num_hidden_layers": 2, "layer_types": ["linear_attention", "full_attention"], "vocab_size": 1009,
        "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 7, "dtype": "bfloat16",
    });
    keys.extend(cut_down.as_object().unwrap().clone());
    let checkpoint = SESSION.driver.synthesize(&keys, 0).unwrap();
    let report = validate(&checkpoint, "--case short-1,short-3,serve --max-new 8");
    println!("{}", shown(&report));
    assert_passes(&report);
}

/// Qwen3.5-35B-A3B, with 3 of 8 experts.
#[test]
fn a_decay_by_head_passes_at_real_widths() {
    passes_at_real_widths(json!({
        "model_type": "qwen3_5_moe_text", "hidden_size": 2048, "num_attention_heads": 16, "head_dim": 256,
        "linear_num_key_heads": 16, "linear_num_value_heads": 32, "linear_key_head_dim": 128,
        "linear_value_head_dim": 128, "rope_theta": 1e7, "num_experts": 8, "num_experts_per_tok": 3,
    }));
}

/// Kimi-Linear-48B-A3B, with 2 of 4 experts.
#[test]
fn a_decay_by_channel_passes_at_real_widths() {
    passes_at_real_widths(json!({
        "model_type": "kimi_linear", "hidden_size": 2304, "linear_num_heads": 32, "linear_head_dim": 128,
        "first_k_dense_replace": 0, "num_experts": 4, "num_experts_per_token": 2,
    }));
}

#[test]
fn the_branches_that_fixtures_turn_away_from_pass() {
    for (fixture, changes) in [
        ("olmo-hybrid-tiny", json!({"rope_parameters": null, "linear_allow_neg_eigval": false})),
        ("kimi-linear-tiny", json!({"q_lora_rank": 28, "num_expert_group": 3, "topk_group": 2})),
    ] {
        assert_passes(&validate(&tiny(fixture, changes), "--case short-3,serve"));
    }
}

/// The synthetic checkpoints have the published layouts.
#[test]
fn what_transformers_saves_passes_too() {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = ["qwen3-5-moe-tiny", "olmo-hybrid-tiny", "kimi-linear-tiny"];
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", "tests.write_resaved_checkpoints"]);
    for fixture in fixtures {
        python.arg(tiny(fixture, json!({}))).arg(folder.path().join(fixture));
    }
    assert!(python.status().unwrap().success());
    for fixture in fixtures {
        let reference = tiny(fixture, json!({}));
        let words = format!("--case short-3 --reference {}", reference.display());
        let report = validate(&folder.path().join(fixture), &words);
        assert_eq!(report.exit_status(), 0, "{fixture}:\n{}", shown(&report));
    }
}

/// transformers with these traits, as an outside engine.
fn outside(fixture: &str, numerics: &str, traits: &str, cases: &[&str]) -> Outcome {
    let mut validation = Validation::of(tiny(fixture, json!({})));
    validation.candidate.engine = Engine::Command(vec![program(traits).display().to_string()]);
    validation.numerics = Some(numerics.parse().unwrap());
    validation.cases = cases.iter().map(ToString::to_string).collect();
    SESSION.run(&validation)
}

#[test]
fn each_planted_fault_is_named() {
    let mut misnamed = Vec::new();
    for (fixture, fault, case, id) in [
        ("qwen3-5-tiny", "no-correction", "short-3", "delta.correction"),
        ("qwen3-5-tiny", "raw-lengths", "short-3", "delta.lengths"),
        ("qwen3-5-tiny", "tile-key-heads", "short-3", "delta.grouping"),
        ("qwen3-5-tiny", "late-decay", "short-3", "delta.decay"),
        ("qwen3-5-tiny", "gate-first", "short-3", "delta.gate"),
        ("qwen3-5-tiny", "no-output-gate", "short-3", "attention.gate"),
        ("olmo-hybrid-tiny", "plain-beta", "short-3", "delta.beta"),
        ("kimi-linear-tiny", "decay-rate=1.3", "short-3", "delta.decay"),
        ("kimi-linear-tiny", "delta-gate=silu", "short-3", "delta.gate"),
        ("qwen3-5-tiny", "kept-state", "serve", "batch.slot"),
        ("mamba2-tiny", "kept-state", "serve", "batch.slot"),
    ] {
        let outcome = outside(fixture, "f32", fault, &[case]);
        if outcome.exit_status() != 1 || outcome.causes().first().is_none_or(|cause| cause.id != id) {
            misnamed.push(format!("{fault} in {fixture}:\n{}", shown(outcome.report())));
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
fn honest_engines_pass_in_bf16() {
    for fixture in ["qwen3-5-tiny", "kimi-linear-tiny"] {
        let outcome = outside(fixture, "bf16", "dtype=bfloat16", &["passages", "short-3"]);
        assert_eq!(outcome.exit_status(), 0, "{fixture}:\n{}", shown(outcome.report()));
    }
}
