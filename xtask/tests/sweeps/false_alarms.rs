//! Honest runs pass: on ill-conditioned prompts, on quantized weights, on many seeds, in f32 and in bf16.

use std::path::Path;

use plumbline::Report;
use plumbline::report::GateName;
use serde_json::json;

use crate::common::config;
use crate::common::tools::{SESSION, assert_passes, shown, validate};
use crate::real::{LARGER, SMALL};

const PRECISIONS: [&str; 2] = ["f32", "bf16"];

/// The largest share of a bound that any position used.
fn used(report: &Report) -> f32 {
    report
        .cases
        .iter()
        .flat_map(|case| &case.rows)
        .filter(|row| row.passes())
        .map(|row| row.used())
        .fold(0.0, f32::max)
}

/// 300 prompts of one to three random tokens, a few of which are ill-conditioned.
fn random_prompts() -> String {
    let id = |prompt: u8, high: u8, place: u8| {
        u16::from_le_bytes(blake3::hash(&[prompt, high, place]).as_bytes().as_chunks().0[0]) % 49152
    };
    let prompt = |index: u16| {
        let [low, high] = index.to_le_bytes();
        let ids: Vec<_> = (0..=(index % 3) as u8).map(|place| id(low, high, place).to_string()).collect();
        format!(" --prompt-ids {} --case prompt-{}", ids.join(","), index + 1)
    };
    (0..300).map(prompt).collect()
}

fn sweep(model: &str) {
    let source = validate(model.as_ref(), "--case serve --requests 1 --maxcap 1").checkpoint.unwrap().path;
    let quantized =
        |bits| SESSION.driver.quantize(&source, &json!({"bits": bits, "group_size": 64})).unwrap();
    let forms: [(&str, &Path); 3] = [("bf16", &source), ("4-bit", &quantized(4)), ("8-bit", &quantized(8))];
    for ((form, checkpoint), precision) in
        forms.into_iter().flat_map(|form| PRECISIONS.map(|precision| (form, precision)))
    {
        let report = validate(
            checkpoint,
            &format!(
                "--precision {precision} --measure-noise --max-new 1 --require logits {}",
                random_prompts()
            ),
        );
        let summary = &report.gate(GateName::TokenExact).map(|gate| gate.summary.clone()).unwrap_or_default();
        println!("{model} {form} in {precision}: {:.0}% of a bound; {summary}", 100.0 * used(&report));
        assert_eq!((report.exit_status(), report.cases.len()), (0, 300), "{}", shown(&report));
    }
}

#[test]
fn random_prompts_on_the_small_model() {
    sweep(SMALL);
}

#[test]
fn random_prompts_on_the_larger_model() {
    sweep(LARGER);
}

#[test]
fn twenty_seeds_of_tiny_models() {
    for precision in PRECISIONS {
        let mut worst = 0.0_f32;
        for (seed, fixture) in
            (1..=20).zip(["llama-tiny", "gemma2-tiny", "qwen2-tiny", "mixtral-tiny"].into_iter().cycle())
        {
            let checkpoint = SESSION.driver.synthesize(&config(fixture, json!({})), seed).unwrap();
            let report = validate(&checkpoint, &format!("--precision {precision} --measure-noise"));
            assert_passes(&report);
            worst = worst.max(used(&report));
        }
        println!("tiny models in {precision}: {:.0}% of a bound", 100.0 * worst);
    }
}
