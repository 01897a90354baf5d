//! `llama-server` with its usual f16 cache, through the real program and the flags that a user would type.

use std::path::Path;
use std::time::Instant;

use super::fault::Fault;
use super::ledger::{Ledger, Run};
use crate::common::llama_server::{Gguf, LlamaServer};
use crate::common::tools::published;
use crate::common::{plumbline, read_json};
use crate::real::SMALL;

const THREADS: &str = "-t 2";

/// A run with these further words, of a server that is taken to be honest, and what the program printed.
fn validate(server: &LlamaServer, stored_type: &str, checkpoint: &Path, words: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    let mut command =
        plumbline(&format!("validate {} {words} --json", server.engine())).arg(&file).arg(checkpoint);
    let start = Instant::now();
    let output = command.0.output().unwrap();
    assert!(file.exists(), "{}", String::from_utf8_lossy(&output.stderr));

    let mut from_numerics = words.split(' ').skip_while(|word| !["--numerics", "--precision"].contains(word));
    let run = Run {
        model: "SmolLM2-135M-Instruct".into(),
        engine: format!("llama-server, {stored_type}"),
        numerics: from_numerics.nth(1).unwrap_or("f32").into(),
        fault: None,
        size: None,
        report: read_json(&file),
        exit_status: output.status.code().unwrap().try_into().unwrap(),
        time: start.elapsed(),
    };
    (run, String::from_utf8_lossy(&output.stdout).into_owned())
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn a_wrong_rope_base_is_named_in_bf16() {
    let source = published(SMALL);
    let gguf = Gguf::write(&source, "F32");
    let server = LlamaServer::start(&gguf, &format!("{THREADS} --rope-freq-base 130000"));
    let (run, _) = validate(&server, "F32", &source, "--precision bf16 --case passages");
    let mut ledger = Ledger::default();
    ledger.record(Run { fault: Some(Fault::with_value("rope.base", "--rope-freq-base", 130_000.0)), ..run });
    ledger.assert_targets();
}

/// The oracle runs the values that the file holds, so only the engine's arithmetic is judged.
#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn honest_f16_and_quantized_files_pass() {
    let source = published(SMALL);
    let mut ledger = Ledger::default();
    for (stored_type, numerics) in [("F16", "f16"), ("Q8_0", "ggml"), ("Q4_0", "ggml")] {
        let gguf = Gguf::write(&source, stored_type);
        let server = LlamaServer::start(&gguf, THREADS);
        let words = format!("--numerics {numerics} --case passages");
        ledger.record(validate(&server, stored_type, &gguf.dequantized(), &words).0);
    }
    ledger.assert_targets();
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn with_no_flag_its_defaults_fail_and_look_like_f16() {
    let source = published(SMALL);
    let gguf = Gguf::write(&source, "F32");
    let server = LlamaServer::start(&gguf, THREADS);
    let (run, printed) = validate(&server, "F32", &source, "");
    run.print();
    assert_eq!((run.exit_status, run.report["looks_like"].as_str()), (1, Some("f16")), "{printed}");
    assert!(run.report["causes"][0].is_null() && printed.contains("--numerics"), "{printed}");
}
