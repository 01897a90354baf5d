//! `--engine mlx`, through real mlx-lm.

use plumbline::report::Status::{Fail, Pass};
use serde_json::json;

use super::{assert_ends, assert_shows};
use crate::common::tools::{SESSION, shown, validate, with_negated_group};

fn llama() -> std::path::PathBuf {
    let config = json!({
        "model_type": "llama", "dtype": "bfloat16", "vocab_size": 211, "hidden_size": 64, "intermediate_size": 96,
        "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 128,
    });
    SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap()
}

#[test]
fn a_llama_passes_single_and_batched_in_each_form() {
    let quantized = SESSION.driver.quantize(&llama(), &json!({"bits": 4, "group_size": 32})).unwrap();
    let worst = |checkpoint: &std::path::Path, words: &str| {
        let report = validate(checkpoint, &format!("--engine mlx --max-new 12 {words}"));
        assert_ends(&report, 0, [Pass; 3]);
        report.cases.iter().flat_map(|case| &case.rows).map(|row| row.error).fold(0.0, f32::max)
    };
    worst(&quantized, "");
    assert!(100.0 * worst(&llama(), "") < worst(&llama(), "--precision bf16"), "it did not run in bf16");
}

#[test]
fn a_wrong_weight_is_located_and_no_other_stage_is_blamed() {
    let (source, stage) = (llama(), "model.layers.1.mlp.up_proj");
    let broken = with_negated_group(&source, &format!("{stage}.weight"));
    let report =
        validate(broken.path(), &format!("--engine mlx --max-new 12 --reference {}", source.display()));
    let blamed: Vec<_> =
        report.stage_errors.iter().filter(|stage| !stage.passes()).map(|stage| &stage.stage).collect();
    assert!(
        report.exit_status() == 1 && blamed == [stage] && report.stage_errors.len() > 40,
        "{}",
        shown(&report)
    );
}

/// mlx-lm 0.32.2 ignores Gemma 2's window. Once a later pin mends that, this fails, and so does a line of the manual.
#[test]
fn gemma2_fails_past_its_window_in_the_first_windowed_attention() {
    let config = json!({
        "model_type": "gemma2", "vocab_size": 211, "hidden_size": 64, "intermediate_size": 96, "head_dim": 16,
        "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 4, "sliding_window": 30,
    });
    let checkpoint = SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap();
    let report = validate(&checkpoint, "--engine mlx --max-new 8 --max-context 64");
    assert_ends(&report, 1, [Fail; 3]);
    let failing = report.cases.iter().flat_map(|case| &case.rows).filter(|row| row.fails(false));
    assert_eq!(failing.map(|row| row.position).min(), Some(30), "{}", shown(&report));
    assert_shows(&report, &["first bad stage    model.layers.0.self_attn,"]);
}
