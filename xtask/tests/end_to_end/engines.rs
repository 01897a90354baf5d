//! `--engine`: the same gates, on engines that are not ours.

mod command;
mod dialects;
mod flawed;
mod living;
mod llama_server;
mod mlx;
mod python_file;
mod server;
mod started;
mod twins;

use std::path::{Path, PathBuf};

use plumbline::Report;
use plumbline::report::{GateName, Status};
use serde_json::json;

use crate::common::root;
use crate::common::tools::{SESSION, shown};

/// Checks the exit status, and the statuses of `token-exact`, `logits` and `serve`.
#[track_caller]
fn assert_ends(report: &Report, exit: u8, statuses: [Status; 3]) {
    let gates = [GateName::Structural, GateName::TokenExact, GateName::Logits, GateName::Serve];
    let [structural, actual @ ..] = gates.map(|name| report.gate(name).map(|gate| gate.status));
    assert_eq!(
        (report.exit_status(), structural, actual),
        (exit, Some(Status::Skip), statuses.map(Some)),
        "\n{}",
        shown(report)
    );
}

/// Checks that the report, or one of its errors, has each of these texts.
#[track_caller]
fn assert_shows(report: &Report, texts: &[&str]) {
    let shown = shown(report);
    assert!(texts.iter().all(|text| shown.contains(text)), "not all of {texts:?} are in:\n{shown}");
}

/// Checks that a page of the manual has the whole of a Python example.
#[track_caller]
fn assert_quoted(page: &str, example: &Path) {
    let source = std::fs::read_to_string(example).unwrap();
    let text = std::fs::read_to_string(root().join(page)).unwrap();
    assert!(text.contains(&format!("```python\n{source}```")), "{page} must quote {}", example.display());
}

/// A checkpoint that the built-in engine cannot run.
fn family_that_we_lack() -> PathBuf {
    let config = json!({
        "model_type": "gpt_neox", "vocab_size": 211, "hidden_size": 48, "intermediate_size": 80,
        "num_hidden_layers": 2, "num_attention_heads": 3, "max_position_embeddings": 128,
    });
    SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap()
}
