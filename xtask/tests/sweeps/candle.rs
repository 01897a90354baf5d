//! The example on candle, and through it `plumbline-engine`: what passes, and what must fail.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use plumbline::report::GateName::{self, Logits, Serve, TokenExact};
use plumbline::report::Status::{self, Fail, Pass, Skip};
use plumbline::validation::{Effort, Engine};
use plumbline::{Outcome, Precision, Validation};
use serde_json::{Value, json};

use crate::common::checks::{assert_blames, ended, shown};
use crate::common::tools::{SESSION, assert_passes, published, tiny};
use crate::common::{copy, edit, root};
use crate::install::succeed;
use crate::real::SMALL;

const EXAMPLE: &[&str] = &["candle-engine"];
const EVERY_OPTION: &str = "examples/every-option";
const PREFIX: &str = "cache.prefix";

/// The folder of the two programs.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("candle");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root().join("examples/candle")).args(["build", "--locked", "--bins", "--examples"]);
    succeed(cargo.arg("--target-dir").arg(&target));
    target.join("debug")
});

/// `words` are one of the programs and its first arguments.
fn validation(words: &[&str], checkpoint: &Path) -> Validation {
    let mut command: Vec<String> = words.iter().map(ToString::to_string).collect();
    command[0] = BUILT.join(words[0]).display().to_string();
    let mut validation = Validation::of(checkpoint);
    validation.candidate.engine = Engine::Command(command);
    validation
}

fn run(validation: &Validation) -> Outcome {
    let outcome = SESSION.run(validation);
    println!("{}", shown(&outcome));
    outcome
}

/// A tiny Llama with only the options that candle's has, and then these changes.
fn tiny_llama(changes: Value) -> PathBuf {
    let mut keys = json!({"attention_bias": false, "mlp_bias": false, "head_dim": 16});
    keys.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    tiny("llama-tiny", keys)
}

fn status(outcome: &Outcome, gate: GateName) -> Status {
    outcome.report().gate(gate).unwrap().status
}

/// candle's Llama has no batch of sequences at different positions, so `serve` must not claim one.
#[track_caller]
fn assert_passes_without_batching(outcome: &Outcome) {
    let gates = [TokenExact, Logits, Serve].map(|gate| status(outcome, gate));
    assert_eq!((gates, outcome.exit_status()), ([Pass, Pass, Skip], 0));
}

#[track_caller]
fn assert_fails(outcome: &Outcome, gate: GateName) {
    assert_eq!((status(outcome, gate), outcome.exit_status()), (Fail, 1));
}

#[test]
fn smollm2_passes_every_check() {
    let outcome = run(&validation(EXAMPLE, &published(SMALL)));
    assert_passes_without_batching(&outcome);
    let checks =
        ["prefill.chunks", PREFIX, "positions.long", "tokenizer.ids", "tokenizer.template", "sampling.stop"];
    assert_eq!(ended(&outcome, Pass), checks);
}

#[test]
fn smollm2_with_another_rope_base_fails() {
    let original = published(SMALL);
    let wrong = copy(&original, &[""]);
    edit(&wrong.path().join("config.json"), r#""rope_theta": 100000"#, r#""rope_theta": 101000"#);
    let mut validation = validation(EXAMPLE, wrong.path());
    validation.reference = Some(original);
    validation.cases = vec!["short-1".into()];
    assert_fails(&run(&validation), Logits);
}

#[test]
fn a_tiny_llama_passes_in_each_precision() {
    for precision in [Precision::F32, Precision::F16, Precision::Bf16] {
        let mut validation = validation(EXAMPLE, &tiny_llama(json!({})));
        validation.precision = Some(precision);
        assert_passes_without_batching(&run(&validation));
    }
}

/// `docs/rust-engines.md` lists these. If a later candle passes one, take it out of both places.
#[test]
fn the_options_that_candle_ignores_fail() {
    let rope = json!({"rope_type": "default", "rope_theta": 500.0});
    let ignored = [
        json!({"rope_parameters": rope, "rope_scaling": null, "rope_theta": 10000.0}),
        json!({"attention_bias": true}),
        json!({"mlp_bias": true}),
        json!({"hidden_act": "gelu"}),
    ];
    for changes in ignored {
        let mut validation = validation(EXAMPLE, &tiny_llama(changes));
        validation.effort = Effort::Quick;
        assert_fails(&run(&validation), Logits);
    }
}

#[test]
fn a_panic_in_candle_is_an_error_that_shows_its_message() {
    let outcome = run(&validation(EXAMPLE, &tiny_llama(json!({"head_dim": 24}))));
    let said = shown(&outcome);
    assert_eq!(outcome.exit_status(), 3);
    assert!(said.contains("the engine panicked") && said.contains("shape mismatch"));
}

#[test]
fn the_optional_methods_pass_and_their_faults_fail() {
    let checkpoint = tiny_llama(json!({}));
    let honest = run(&validation(&[EVERY_OPTION], &checkpoint));
    assert_passes(honest.report());
    assert!(ended(&honest, Pass).contains(&PREFIX));
    assert!(shown(&honest).contains("PASS (tokens and logits;"));

    let wrong_batch = run(&validation(&[EVERY_OPTION, "batch"], &checkpoint));
    assert_fails(&wrong_batch, Serve);
    assert_eq!(status(&wrong_batch, Logits), Pass);

    let wrong_prefix = run(&validation(&[EVERY_OPTION, "prefix"], &checkpoint));
    assert_blames(&wrong_prefix, PREFIX, PREFIX, "wrong when it is sent again");
}
