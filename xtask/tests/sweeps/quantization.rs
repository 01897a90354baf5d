//! Quantized safetensors from end to end: each format passes, and an engine that misreads one fails.

use std::path::Path;
use std::process::Command;

use driver::PythonEnv;
use plumbline::Report;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::root;
use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate};
use crate::install::succeed;

const QUICK: &str = "--effort quick";

fn python(words: &str) -> Command {
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m"]).args(words.split(' '));
    python
}

/// A folder that holds the checkpoint in each of two or more formats, under the format's name.
pub fn in_formats(source: &Path, formats: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    succeed(python("tests.write_quantized").arg(source).arg(folder.path()).args(formats));
    folder
}

/// Its attention has biases, and its other projections have none. mlx-lm ties the head unless it is told not to.
fn llama() -> std::path::PathBuf {
    tiny("llama-tiny", json!({"mlp_bias": false, "tie_word_embeddings": false}))
}

#[track_caller]
fn assert_passes_as(report: &Report, format: &str) {
    assert_passes(report);
    let description = &report.checkpoint.as_ref().unwrap().description;
    assert!(description.contains(format), "{description}");
}

fn assert_each_passes(source: &Path, formats: &[(&str, &str)]) {
    let folder = in_formats(source, &formats.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    for (name, format) in formats {
        println!("{name}");
        assert_passes_as(&validate(&folder.path().join(name), QUICK), format);
    }
}

#[test]
fn each_format_passes_on_the_built_in_engine() {
    assert_each_passes(
        &llama(),
        &[
            ("fp8", "FP8 32x48"),
            ("fp8-static", "FP8 per tensor"),
            ("fbgemm-fp8", "FP8 per channel"),
            ("ct-int8-channel", "INT8 per channel"),
            ("w4a16-asym", "INT4/32"),
            ("w4a16-actorder", "INT4/32"),
            ("ct-nvfp4", "NVFP4"),
            ("ct-mxfp4", "MXFP4"),
            ("ct-mixed", "FP8 per channel, INT4/32"),
            ("modelopt-side-file", "NVFP4"),
            ("awq", "AWQ 4-bit/32"),
            ("gptq-3bit", "GPTQ 3-bit/64"),
            ("gptq-side-file", "GPTQ 4-bit/32"),
        ],
    );
}

#[test]
fn quantized_experts_pass_on_the_built_in_engine() {
    let formats = [("fp8", "FP8 32x48"), ("w4a16", "INT4/32"), ("gptq-actorder", "GPTQ 4-bit/32")];
    assert_each_passes(&tiny("mixtral-tiny", json!({})), &formats);
}

#[test]
fn each_mode_of_mlx_passes_on_the_built_in_engine_and_on_mlx() {
    let mixed = json!({
        "mode": "mxfp4",
        "model.layers.0.self_attn.q_proj": {"bits": 8, "group_size": 32},
        "model.layers.1.self_attn.o_proj": {"mode": "mxfp8", "bits": 8, "group_size": 32},
        "model.layers.1.block_sparse_moe.switch_mlp.down_proj": {"mode": "nvfp4", "bits": 4, "group_size": 16},
    });
    for (fixture, quantization, format) in [
        ("llama-tiny", json!({"mode": "nvfp4"}), "MLX nvfp4"),
        ("llama-tiny", json!({"mode": "mxfp8"}), "MLX mxfp8"),
        ("mixtral-tiny", mixed, "MLX 8-bit/32, MLX mxfp4, MLX mxfp8 and MLX nvfp4"),
    ] {
        // mlx-lm's Mixtral has neither a window nor a size of head of its own.
        let changes = json!({"head_dim": 16, "sliding_window": null, "quantization": quantization});
        let checkpoint = tiny(fixture, changes);
        assert_passes_as(&validate(&checkpoint, QUICK), format);
        let report = validate(&checkpoint, &format!("{QUICK} --engine mlx --numerics bf16"));
        assert_eq!(report.exit_status(), 0, "{}", shown(&report));
    }
}

/// It repacks the weights with code of its own, and takes the type of their scales for the model's.
#[test]
fn mlx_passes_on_awq_in_f16() {
    let folder = tempfile::tempdir().unwrap();
    succeed(python("tests.write_quantized").arg(llama()).arg(folder.path()).arg("awq"));
    let report = validate(folder.path(), &format!("{QUICK} --engine mlx --numerics f16"));
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
}

/// `tests/quantized_engine.py` passes on this checkpoint, and fails with each of these mistakes.
fn assert_tells_mistakes(checkpoint: &Path, mistakes: &[&str]) {
    let file = root().join("scripts/tests/quantized_engine.py");
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    let words =
        format!("{QUICK} --numerics f32 --engine py:{} --engine-python {}", file.display(), python.display());
    for (mistake, status) in [("", 0)].into_iter().chain(mistakes.iter().map(|mistake| (*mistake, 1))) {
        std::fs::write(checkpoint.join("mistake"), mistake).unwrap();
        let report = validate(checkpoint, &words);
        assert_eq!(report.exit_status(), status, "{checkpoint:?} {mistake}\n{}", shown(&report));
    }
}

#[test]
fn an_engine_that_misreads_a_format_fails() {
    let folder = in_formats(&llama(), &["fp8", "awq", "gptq-actorder"]);
    assert_tells_mistakes(&folder.path().join("fp8"), &["block-size-from-shapes"]);
    assert_tells_mistakes(&folder.path().join("awq"), &["nibble-order"]);
    assert_tells_mistakes(&folder.path().join("gptq-actorder"), &["zero-point", "no-g_idx"]);
}

#[test]
fn gpt_oss_is_checked_through_an_outside_engine() {
    let Value::Object(config) = json!({
        "model_type": "gpt_oss", "dtype": "bfloat16", "vocab_size": 311, "num_hidden_layers": 2,
        "hidden_size": 64, "intermediate_size": 96, "num_local_experts": 5, "num_experts_per_tok": 2,
        "num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 24, "sliding_window": 13,
        "max_position_embeddings": 512,
    }) else {
        unreachable!()
    };
    let folder = tempfile::tempdir().unwrap();
    let source = SESSION.driver.synthesize(&config, 0).unwrap();
    succeed(python("tests.write_quantized").arg(source).arg(folder.path()).arg("mxfp4"));
    assert_tells_mistakes(folder.path(), &["nibble-order"]);
}

#[test]
fn the_oracle_reads_awq_gptq_and_nvfp4_as_their_first_libraries_do() {
    let (libraries, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let install = "pip install --quiet --no-deps";
    succeed(python(&format!("{install} --no-build-isolation autoawq==0.2.9 --target")).arg(libraries.path()));
    succeed(python(&format!("{install} nvidia-modelopt==0.49.0 --target")).arg(libraries.path()));
    // Only its Python is used, so any of its wheels will do.
    let wheel = "--only-binary :all: --python-version 3.11 --platform manylinux2014_x86_64";
    succeed(python(&format!("{install} {wheel} auto-gptq==0.7.1 --target")).arg(libraries.path()));
    succeed(python("tests.check_first_libraries").arg(libraries.path()).arg(scratch.path()));
}
