//! Mixtures of experts through transformers as an outside engine: honest ones pass, and faulty ones fail.

use std::path::Path;

use plumbline::Report;
use plumbline::report::GateName;
use serde_json::json;

use crate::common::config;
use crate::common::flawed::{engine, tied_mixture};
use crate::common::tools::{SESSION, shown, validate};

const SEEDS: std::ops::RangeInclusive<u64> = 1..=3;

fn run(checkpoint: &Path, precision: &str, traits: &str, words: &str) -> Report {
    let dtype = match precision {
        "bf16" => "bfloat16",
        "f16" => "float16",
        _ => "float32",
    };
    let report = validate(
        checkpoint,
        &format!("--precision {precision} {words} {}", engine(&format!("dtype={dtype},{traits}"))),
    );
    let logits = report.gate(GateName::Logits).map(|gate| gate.summary.as_str()).unwrap_or_default();
    println!("{precision} {traits}: exit {}; {logits}", report.exit_status());
    report
}

/// Has `check` try each seed of a model with 8 of 64 experts, and of one with 3 of 5.
fn for_each_mixture(check: impl Fn(&Path)) {
    for seed in SEEDS {
        println!("8 of 64 experts, seed {seed}");
        check(tied_mixture(seed).path());
        println!("Mixtral, seed {seed}");
        check(&SESSION.driver.synthesize(&config("mixtral-tiny", json!({})), seed).unwrap());
    }
}

#[test]
fn honest_engines_pass() {
    let honest = [
        ("f32", "last-of-equals"),
        ("bf16", ""),
        ("bf16", "report-experts,attention=sdpa"),
        ("f16", "attention=sdpa"),
    ];
    for_each_mixture(|checkpoint| {
        for (precision, traits) in honest {
            let report = run(checkpoint, precision, traits, "");
            assert_eq!(report.exit_status(), 0, "{}", shown(&report));
        }
    });
}

#[test]
fn faulty_engines_fail_in_bf16() {
    for_each_mixture(|checkpoint| {
        for traits in ["skip-an-expert", "no-last-mlp-from=287"] {
            let report = run(checkpoint, "bf16", traits, "--case long");
            assert_eq!(report.exit_status(), 1, "{}", shown(&report));
        }
    });
}
