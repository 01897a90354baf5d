//! Families on published checkpoints, in variants of their fixtures, and their bits in a batch.

use serde_json::json;

use crate::common::tools::{
    assert_passes, assert_proves_much, batching_changes_bits, tiny, tiny_fixtures, validate,
};

#[test]
fn distilgpt2_passes() {
    assert_passes(&validate("distilbert/distilgpt2".as_ref(), ""));
}

#[test]
fn a_batch_changes_no_bit_but_in_the_families_that_the_manual_lists() {
    // In these a batch differs from single runs by rounding, with IREE's own products too.
    let listed = [
        "deepseek-v4-tiny",
        "exaone4-tiny",
        "gemma3n-tiny",
        "gemma4-tiny",
        "llama4-tiny",
        "jamba-tiny",
        "kimi-linear-tiny",
        "lfm2-moe-tiny",
        "lfm2-tiny",
        "olmo-hybrid-tiny",
        "olmo2-tiny",
        "olmo3-tiny",
        "qwen2-moe-tiny",
        "qwen3-5-moe-tiny",
        "qwen3-next-tiny",
    ];
    let changes_bits = |name: &str, words: &str| {
        let report = validate(format!("--synthetic={name}").as_ref(), words);
        assert_passes(&report);
        batching_changes_bits(&report)
    };
    let mut inexact = Vec::from_iter(tiny_fixtures().map(|fixture| fixture.name));
    inexact.retain(|name| !listed.contains(&name.as_str()) && changes_bits(name, ""));
    // Compiled for AVX-512, so do a few more. They must not when they are compiled for AVX2.
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        println!("other bits under AVX-512: {inexact:?}");
        let for_avx2 = "--case short-1,serve --compile-flag=--iree-llvmcpu-target-cpu=x86-64-v3";
        inexact.retain(|name| changes_bits(name, for_avx2));
    }
    assert_eq!(inexact, [""; 0], "these give other bits in a batch");
}

#[test]
fn the_twin_of_a_large_multimodal_config_passes() {
    let folder = tempfile::tempdir().unwrap();
    let text = json!({"sliding_window_pattern": 3, "rope_scaling": {"rope_type": "linear", "factor": 8.0}});
    let file = folder.path().join("config.json");
    std::fs::write(&file, json!({"model_type": "gemma3", "text_config": text}).to_string()).unwrap();
    let report = validate(format!("--synthetic={}", file.display()).as_ref(), "");
    assert_proves_much(&report, "the twin");
    assert_eq!(report.checkpoint.unwrap().description, "gemma3_text, 6 layers, f32");
}

#[test]
fn the_branches_that_fixtures_turn_away_from_pass() {
    for (fixture, changes) in [
        ("stablelm-tiny", json!({"use_parallel_residual": false, "qk_layernorm": false})),
        ("mamba2-tiny", json!({"conv_kernel": 1, "use_conv_bias": false, "tie_word_embeddings": true})),
    ] {
        assert_passes(&validate(&tiny(fixture, changes), "--case short-1,serve"));
    }
}
