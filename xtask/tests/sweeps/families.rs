//! Families on published checkpoints, and their bits in a batch.

use crate::common::tools::{assert_passes, batching_changes_bits, tiny_fixtures, validate};

#[test]
fn distilgpt2_passes() {
    assert_passes(&validate("distilbert/distilgpt2".as_ref(), ""));
}

#[test]
fn a_batch_changes_no_bit_but_in_the_families_that_the_manual_lists() {
    // In these a batch differs from single runs by rounding, with IREE's own products too.
    let listed = ["gemma3n-tiny", "olmo2-tiny", "olmo3-tiny", "qwen2-moe-tiny"];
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
