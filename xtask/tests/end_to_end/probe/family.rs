//! The family under `validate`: in 4 bits, in every layout, and broken.

use std::path::Path;

use plumbline::Report;
use plumbline::report::{GateName, Status};
use serde_json::json;

use super::layouts::{MLX_LM, resave};
use super::quantized;
use crate::common::tools::{assert_passes, shown, validate};

/// One pass over a prompt that is longer than the window: only a prefill graph is compiled.
const PROMPT: &str =
    "--case prompt-1 --max-new 1 --prompt-ids 3,14,15,92,65,35,89,79,32,38,46,26,43,300,27,9";

fn logits(report: &Report) -> Status {
    report.gate(GateName::Logits).unwrap_or_else(|| panic!("{}", shown(report))).status
}

#[test]
fn passes_in_four_bits() {
    let report = validate(&quantized(), "--case short-1,serve");
    assert_passes(&report);
    assert!(report.checkpoint.unwrap().description.contains("MLX 4-bit/32"));
}

#[test]
fn both_sides_read_every_prefix_and_ignore_the_towers() {
    let errors = |checkpoint: &Path| {
        let report = validate(checkpoint, PROMPT);
        assert!(logits(&report) == Status::Pass && report.exit_status() == 0, "{}", shown(&report));
        report.cases[0].rows.iter().map(|row| row.error).collect::<Vec<_>>()
    };
    let (source, expected) = (quantized(), errors(&quantized()));
    for prefix in ["model.", MLX_LM, "language_model.model.", "language_model."] {
        assert_eq!(errors(resave(&source, prefix, json!({}), |_, _| ()).path()), expected, "{prefix}");
    }
}

#[test]
fn breaking_any_of_its_parts_fails() {
    let source = quantized();
    let configured = |settings| resave(&source, MLX_LM, settings, |_, _| ());
    let changed = |tensor: &str, change: fn(&mut [u8])| {
        resave(&source, MLX_LM, json!({}), |name, bytes| {
            if name == tensor {
                change(bytes)
            }
        })
    };
    let words = format!("{PROMPT} --reference {}", source.display());
    assert_eq!(logits(&validate(configured(json!({})).path(), &words)), Status::Pass);
    for (part, broken) in [
        (
            "AltUp's prediction",
            changed("layers.3.altup.prediction_coefs.weight", |bytes| bytes.rotate_left(8)),
        ),
        (
            "AltUp's correction",
            changed("layers.3.altup.correction_coefs.weight", |bytes| bytes.rotate_left(8)),
        ),
        ("LAuReL", changed("layers.3.laurel.post_laurel_norm.weight", |bytes| bytes.fill(0))),
        ("sparsity", configured(json!({"activation_sparsity_pattern": [0.95, 0.0, 0.0, 0.0]}))),
        ("KV sharing", configured(json!({"num_kv_shared_layers": 1}))),
        ("the window", configured(json!({"sliding_window": 11}))),
    ] {
        let report = validate(broken.path(), &words);
        assert!(logits(&report) == Status::Fail && report.exit_status() == 1, "{part}:\n{}", shown(&report));
    }
}
