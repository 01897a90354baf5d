//! `validate model.gguf` with a real `llama-server`, on SmolLM2 as `llama-quantize` stores it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Instant;

use plumbline::validation::{Effort, Engine};
use plumbline::{Outcome, Validation};

use crate::common::checks::shown;
use crate::common::llama_server::Gguf;
use crate::common::tools::{SESSION, published};
use crate::install::succeed;
use crate::real::SMALL;

const WRONG_BASE: &str = "llama-server -m {model} --port {port} -np 4 -c 4096 --rope-freq-base 130000";

static F16: LazyLock<Gguf> = LazyLock::new(|| Gguf::write(&published(SMALL), "F16"));

fn quantized(kind: &str) -> PathBuf {
    let file = F16.file().with_file_name(format!("{kind}.gguf"));
    if !file.exists() {
        succeed(Command::new("llama-quantize").arg(F16.file()).arg(&file).arg(kind));
    }
    file
}

fn run(file: &Path, engine: Engine, effort: Effort, numerics: Option<&str>, cases: &[&str]) -> Outcome {
    let mut validation = Validation::of(file);
    validation.candidate.engine = engine;
    validation.effort = effort;
    validation.numerics = numerics.map(|text| text.parse().unwrap());
    validation.cases = cases.iter().map(ToString::to_string).collect();
    let start = Instant::now();
    let outcome = SESSION.run(&validation);
    println!("{}{:.0?}\n", shown(&outcome), start.elapsed());
    outcome
}

/// The honest server gets a whole run. `cache_flags` are what `numerics` has Plumbline give it.
fn assert_tells_right_from_wrong(file: &Path, effort: Effort, numerics: Option<&str>, cache_flags: &str) {
    let honest = run(file, Engine::LlamaCpp, effort, numerics, &[]);
    assert_eq!(honest.exit_status(), 0);
    assert_eq!(honest.coverage().unwrap().numerics.flag(), numerics.unwrap_or("ggml"));

    let words = WRONG_BASE.split(' ').chain(cache_flags.split_whitespace()).map(String::from).collect();
    let wrong = run(file, Engine::Serve(words), effort, numerics, &["short-1", "passages"]);
    assert_eq!(wrong.exit_status(), 1);
    let cause = &wrong.causes()[0];
    assert_eq!((&*cause.id, cause.expected), ("rope.base", Some(100_000.0)));
    assert!((cause.estimate.unwrap() / 130_000.0 - 1.0).abs() < 0.1);
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn in_f16() {
    assert_tells_right_from_wrong(&F16.file(), Effort::Normal, None, "");
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn in_q4_0() {
    assert_tells_right_from_wrong(&quantized("Q4_0"), Effort::Normal, None, "");
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn in_q4_k_m() {
    assert_tells_right_from_wrong(&quantized("Q4_K_M"), Effort::Quick, None, "");
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn in_q8_0_with_the_usual_cache_and_with_a_quantized_one() {
    let file = quantized("Q8_0");
    assert_tells_right_from_wrong(&file, Effort::Quick, None, "");
    assert_tells_right_from_wrong(&file, Effort::Quick, Some("ggml,kv=q8_0"), "-ctk q8_0 -ctv q8_0 -fa on");
}
