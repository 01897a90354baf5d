//! The cost that `compare` measures on a published model, against `llama-perplexity --kl-divergence`.

use std::path::Path;
use std::process::Command;

use plumbline::Comparison;

use crate::common::checks::shown;
use crate::common::llama_server::Gguf;
use crate::common::root;
use crate::common::tools::{SESSION, published};

const WINDOW: usize = 128;
const WINDOWS: usize = 8;

/// What `llama-perplexity` prints for a file, with a cache in f32.
fn llama_perplexity(gguf: &Gguf, text: &Path, logits: &Path, flags: &str) -> String {
    let mut command = Command::new("llama-perplexity");
    command.arg("-m").arg(gguf.file()).arg("-f").arg(text).arg("--kl-divergence-base").arg(logits);
    let flags = format!("-c {WINDOW} --chunks {WINDOWS} -t 1 -fa off -ctk f32 -ctv f32 --no-escape {flags}");
    let output = command.args(flags.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn the_mean_kl_is_that_of_llama_perplexity() {
    let source = published("HuggingFaceTB/SmolLM2-135M-Instruct");
    let text = root().join("crates/plumbline/src/compare/text.txt");
    let quantized = Gguf::write(&source, "Q4_0");

    // llama.cpp rounds the inputs of a quantized matrix, so it is given the same weights in F32.
    let scratch = tempfile::tempdir().unwrap();
    let logits = scratch.path().join("source.logits");
    llama_perplexity(&Gguf::write(&source, "F32"), &text, &logits, "");
    let printed =
        llama_perplexity(&Gguf::write(&quantized.dequantized(), "F32"), &text, &logits, "--kl-divergence");
    let (_, figures) = printed.split_once("Mean    KLD:").unwrap_or_else(|| panic!("{printed}"));
    let theirs: f32 = figures.split_whitespace().next().unwrap().parse().unwrap();

    let mut comparison = Comparison::of(quantized.file(), &source);
    comparison.text = Some(text);
    comparison.tokens = Some(WINDOWS * WINDOW);
    comparison.window = Some(WINDOW);
    let outcome = SESSION.compare(&comparison);
    // It scores only the second half of each window.
    let second_half =
        &outcome.quality().unwrap_or_else(|| panic!("{}", shown(&outcome))).kl_by_position[WINDOW / 2..];
    let ours = second_half.iter().sum::<f32>() / second_half.len() as f32;
    println!("compare: {ours}; llama-perplexity: {theirs}");
    // It stores the source's log-probabilities in 16 bits, and leaves out those under -16.
    assert!((ours / theirs - 1.0).abs() < 0.002, "compare has {ours}, and llama-perplexity {theirs}");
    assert_eq!(outcome.exit_status(), 0, "{}", shown(&outcome));
}
