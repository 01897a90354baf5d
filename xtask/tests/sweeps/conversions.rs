//! `compare`'s check of the tensors on what real quantizers write, and on faults planted in that.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use driver::PythonEnv;
use plumbline::report::{GateName, Status};
use plumbline::{Comparison, Outcome};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::common::llama_server::Gguf;
use crate::common::root;
use crate::common::tools::{SESSION, published, tiny};
use crate::install::succeed;

const SMOL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
/// What `llama-quantize` writes without an importance matrix, and what it is then given one for.
const PLAIN_TYPES: &str = "BF16 Q8_0 Q6_K Q5_K_M Q5_1 Q4_K_M Q4_1 Q4_0 IQ4_XS Q3_K_M IQ3_S Q2_K TQ2_0 TQ1_0";
const WEIGHTED_TYPES: &str = "Q4_K_M Q4_0 IQ4_NL IQ3_XXS Q2_K_S IQ2_M IQ2_XS IQ2_XXS IQ1_M IQ1_S";

fn script(module: &str) -> Command {
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", module]);
    python
}

fn compare(converted: &Path, source: &Path) -> Outcome {
    let mut comparison = Comparison::of(converted, source);
    comparison.tokens = Some(256);
    let outcome = SESSION.compare(&comparison);
    println!("{}{:?}", outcome.to_terminal(false), outcome.report().errors);
    outcome
}

#[track_caller]
fn assert_faithful(converted: &Path, source: &Path) -> Outcome {
    let outcome = compare(converted, source);
    assert_eq!(outcome.report().gate(GateName::Stages).unwrap().status, Status::Pass);
    outcome
}

/// Checks that these layers fail and no other, and that each of `phrases` is in some cause.
#[track_caller]
fn assert_finds(converted: &Path, source: &Path, layers: &[usize], phrases: &[&str]) {
    let outcome = compare(converted, source);
    let report = outcome.report();
    assert_eq!(outcome.exit_status(), 1);
    assert_eq!(report.first_divergence.as_ref().unwrap().layer, layers.iter().min().copied());
    let failing = report.stage_errors.iter().filter(|stage| !stage.passes()).map(|stage| stage.layer);
    assert_eq!(failing.collect::<BTreeSet<_>>(), layers.iter().copied().map(Some).collect());
    for phrase in phrases {
        assert!(outcome.causes().iter().any(|cause| cause.says.contains(phrase)), "no cause has {phrase:?}");
    }
}

/// An F16 file, and what llama.cpp makes of it.
struct Quantizer {
    whole: Gguf,
    folder: TempDir,
}

impl Quantizer {
    fn of(source: &Path, flags: &[&str]) -> Self {
        Self { whole: Gguf::with_flags(source, "F16", flags), folder: tempdir().unwrap() }
    }

    fn importance(&self) -> PathBuf {
        let file = self.folder.path().join("importance.gguf");
        let mut command = Command::new("llama-imatrix");
        command.arg("-m").arg(self.whole.file()).arg("-f").arg(root().join("LICENSE-APACHE"));
        succeed(command.arg("-o").arg(&file).args(["-c", "128", "--chunks", "4", "-t", "1"]));
        file
    }

    fn write(&self, stored_type: &str, importance: Option<&Path>) -> PathBuf {
        let file = self.folder.path().join("quantized.gguf");
        let mut command = Command::new("llama-quantize");
        if let Some(importance) = importance {
            command.arg("--imatrix").arg(importance);
        }
        succeed(command.arg(self.whole.file()).arg(&file).args([stored_type, "1"]));
        file
    }
}

/// Its rows are long enough for every type of ggml's.
fn wide_llama() -> PathBuf {
    tiny("llama-tiny", json!({"hidden_size": 256, "intermediate_size": 256, "num_hidden_layers": 2}))
}

#[test]
#[ignore = "it needs llama.cpp; `cargo xtask test --full` runs it where that is on the path"]
fn every_type_of_llama_cpps_passes_and_a_fault_shows_in_the_coarsest() {
    let source = wide_llama();
    let honest = Quantizer::of(&source, &["--made-up-tokenizer"]);
    for stored_type in PLAIN_TYPES.split(' ') {
        assert_faithful(&honest.write(stored_type, None), &source);
    }
    let importance = honest.importance();
    for stored_type in WEIGHTED_TYPES.split(' ') {
        assert_faithful(&honest.write(stored_type, Some(&importance)), &source);
    }
    let faulty = Quantizer::of(&source, &["--made-up-tokenizer", "--unpermuted-layer=0", "--swap-gate-up=1"]);
    for stored_type in ["Q4_K_M", "Q2_K", "IQ1_S", "TQ1_0"] {
        let file = faulty.write(stored_type, Some(&importance));
        assert_finds(&file, &source, &[0, 1], &["RoPE's pairs", "is swapped with"]);
    }
}

#[test]
#[ignore = "it needs llama.cpp; `cargo xtask test --full` runs it where that is on the path"]
fn a_trained_model_passes_with_and_without_an_importance_matrix() {
    let source = published(SMOL);
    let quantizer = Quantizer::of(&source, &[]);
    assert_faithful(&quantizer.whole.file(), &source);
    assert_faithful(&quantizer.write("Q2_K", None), &source);
    assert_faithful(&quantizer.write("Q4_K_M", Some(&quantizer.importance())), &source);
}

#[test]
fn plain_rounding_passes_in_each_format_of_safetensors() {
    let source = wide_llama();
    let formats =
        ["fp8", "ct-fp8-tensor", "ct-int8-channel", "w4a16", "w2a16", "ct-nvfp4", "awq", "gptq-actorder"];
    let folder = tempdir().unwrap();
    succeed(script("tests.write_quantized").arg(&source).arg(folder.path()).args(formats));
    for format in formats {
        let outcome = assert_faithful(&folder.path().join(format), &source);
        assert!(outcome.checks().iter().all(|check| check.id != "tensors.outputs"));
    }
}

/// Each fault is planted in an early, a middle and a late layer. The three methods differ in which is last.
fn check_method(method: &str, bits: &str, faults: [&str; 3]) {
    let source = published(SMOL);
    let (honest, faulty) = (tempdir().unwrap(), tempdir().unwrap());
    let mut write = script("tests.write_calibrated");
    write.arg(&source).arg(honest.path()).args(["--method", method, "--bits", bits]);
    succeed(write.arg("--text").arg(root().join("LICENSE-APACHE")));
    let outcome = assert_faithful(honest.path(), &source);
    assert!(outcome.checks().iter().any(|check| check.id == "tensors.outputs"));

    let layers = [0, 1, 2, 14, 15, 16, 27, 28, 29];
    let planted = faults.iter().cycle().zip(layers).map(|(fault, layer)| format!("{fault}:{layer}"));
    succeed(script("tests.plant_in_conversion").arg(honest.path()).arg(faulty.path()).args(planted));
    assert_finds(faulty.path(), &source, &layers, &["RoPE's pairs", "is swapped with", "has a wrong scale"]);
}

#[test]
fn awq_passes_and_hides_no_fault() {
    check_method("awq", "4", ["swap", "pairing", "scale"]);
}

#[test]
fn gptq_passes_and_hides_no_fault() {
    check_method("gptq", "4", ["scale", "swap", "pairing"]);
}

#[test]
fn smooth_quant_passes_and_hides_no_fault() {
    check_method("smooth", "8", ["pairing", "scale", "swap"]);
}
