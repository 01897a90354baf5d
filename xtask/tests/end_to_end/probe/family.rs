//! The family under `validate`: in 4 bits, and in every layout.

use std::path::Path;

use plumbline::report::Status;
use serde_json::json;

use crate::common::gemma3n::{MLX_LM, PROMPT, logits, quantized, resave};
use crate::common::tools::{assert_passes, shown, validate};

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
