//! The checks in other numerics, families and kinds of engine, and on a published model.

use std::path::Path;

use plumbline::Outcome;
use plumbline::report::Status::Pass;
use plumbline::validation::Effort::{self, Normal, Thorough};
use serde_json::json;

use crate::common::checks::{CHUNKS, LONG, PREFIX, ended, shown, validation, with_text};
use crate::common::tools::{SESSION, published, tiny};

const F32: (&str, &str) = ("f32", "float32");
const F16: (&str, &str) = ("f16", "float16");
const BF16: (&str, &str) = ("bf16", "bfloat16");

/// transformers in a type, which is named as `--numerics` and as torch name it.
fn run(
    checkpoint: &Path,
    (numerics, dtype): (&str, &str),
    traits: &str,
    effort: Effort,
    checks: &[&str],
) -> Outcome {
    let mut validation = validation(checkpoint, &format!("dtype={dtype},{traits}"), effort, checks);
    validation.numerics = Some(numerics.parse().unwrap());
    let outcome = SESSION.run(&validation);
    let causes: Vec<_> = outcome.causes().iter().map(|cause| &cause.id).collect();
    println!("{numerics} {traits}: exit {}, causes {causes:?}", outcome.exit_status());
    outcome
}

/// Checks that each outcome fails, with its cause first.
#[track_caller]
fn assert_named(outcomes: &[(Outcome, &str)]) {
    let is_named = |outcome: &Outcome, id: &str| outcome.causes().first().is_some_and(|cause| cause.id == id);
    let missed = outcomes.iter().filter(|(outcome, id)| outcome.exit_status() != 1 || !is_named(outcome, id));
    let reports: String = missed.map(|(outcome, _)| shown(outcome)).collect();
    assert!(reports.is_empty(), "{reports}");
}

#[test]
fn honest_engines_pass_in_every_type() {
    let mut alarms = String::new();
    for family in ["llama", "gemma2", "qwen3", "phi3", "mixtral"] {
        let checkpoint = tiny(&format!("{family}-tiny"), json!({"max_position_embeddings": 2048}));
        for numerics in [F32, F16, BF16] {
            for traits in ["attention=eager", "attention=sdpa,no-forced-tokens"] {
                // transformers' SDPA has no cap on the scores.
                let traits = if family == "gemma2" { &traits.replace("sdpa", "eager") } else { traits };
                // This Phi-3 switches its RoPE too early for a prefix to be shared.
                let checks: &[_] = if family == "phi3" { &[CHUNKS, LONG] } else { &[CHUNKS, LONG, PREFIX] };
                let outcome = run(&checkpoint, numerics, traits, Normal, checks);
                if outcome.exit_status() != 0 {
                    alarms += &shown(&outcome);
                }
            }
        }
    }
    assert!(alarms.is_empty(), "{alarms}");
}

#[test]
fn faults_in_chunks_and_prefixes_are_named_in_whole_runs() {
    let faults = [
        ("chunk-positions=32", CHUNKS),
        ("chunk-positions=128", CHUNKS),
        ("chunk-positions=512", CHUNKS),
        ("chunk-positions=1024", CHUNKS),
        ("chunk-mask=128", CHUNKS),
        ("chunk-mask=512,no-forced-tokens", CHUNKS),
        ("full-chunk=512", CHUNKS),
        ("prefix-positions", PREFIX),
        ("prefix-positions,always-cached", PREFIX),
        ("prefix-partial", PREFIX),
        ("prefix-partial=1,always-cached", PREFIX),
        ("prefix-partial,always-cached,no-forced-tokens", PREFIX),
    ];
    let mut outcomes = Vec::new();
    for numerics in [F32, BF16] {
        for (traits, id) in faults {
            outcomes.push((run(&with_text(), numerics, traits, Normal, &[]), id));
        }
    }
    // A window that the model lacks begins at a power of two as well.
    let windowless = crate::common::flawed::windowless();
    outcomes.push((run(&windowless, F32, "window=512", Normal, &[]), "attention.window"));
    assert_named(&outcomes);
}

#[test]
fn positions_in_f16_pass_until_they_are_long_enough() {
    let plain = tiny("llama-tiny", json!({"max_position_embeddings": 8192}));
    assert_eq!(run(&plain, F32, "rope-positions=float16", Normal, &[LONG]).exit_status(), 0);
    let thorough = run(&plain, F32, "rope-positions=float16", Thorough, &[LONG]);

    let traits = "rope-positions=float16";
    let mut far = validation(&plain, traits, Normal, &[LONG]);
    far.max_context = Some(2200);
    assert_named(&[(thorough, "rope.precision"), (SESSION.run(&far), "rope.precision")]);
}

#[test]
fn smollm2_in_16_bits_passes_and_its_faults_fail() {
    let model = published("HuggingFaceTB/SmolLM2-135M-Instruct");
    let honest = run(&model, BF16, "threads=2", Normal, &[CHUNKS, PREFIX, LONG]);
    assert_eq!(ended(&honest, Pass), [CHUNKS, PREFIX, LONG], "\n{}", shown(&honest));
    let faults = [
        ("chunk-positions=512", CHUNKS, CHUNKS),
        ("chunk-mask=512", CHUNKS, CHUNKS),
        ("prefix-positions", PREFIX, PREFIX),
        ("prefix-partial", PREFIX, PREFIX),
        ("rope-angles=bfloat16", LONG, "rope.precision"),
    ];
    let faulty =
        |(traits, check, id)| (run(&model, BF16, &format!("threads=2,{traits}"), Normal, &[check]), id);
    assert_named(&faults.map(faulty));
}
