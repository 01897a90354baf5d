//! `compare` on real conversions: an honest one passes however coarse, and a faulty one is named.

use std::path::Path;
use std::sync::LazyLock;

use plumbline::report::Status;
use plumbline::{Comparison, Outcome};
use serde_json::json;
use tempfile::TempDir;

use crate::common::checks::{shown, tokenizer};
use crate::common::llama_server::Gguf;
use crate::common::tools::{SESSION, tiny};
use crate::common::{copy, plumbline, read_json};

/// A Llama whose tokenizer adds a BOS.
static SOURCE: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = copy(&tiny("llama-tiny", json!({"bos_token_id": 0, "eos_token_id": 1})), &[""]);
    let settings =
        json!({"tokenizer_class": "PreTrainedTokenizerFast", "bos_token": "<s>", "eos_token": "</s>"});
    for (name, json) in [("tokenizer.json", tokenizer()), ("tokenizer_config.json", settings)] {
        std::fs::write(folder.path().join(name), json.to_string()).unwrap();
    }
    folder
});

fn compare(converted: &Path, source: &Path, max_kl: Option<f64>) -> Outcome {
    let mut comparison = Comparison::of(converted, source);
    comparison.tokens = Some(512);
    comparison.max_kl = max_kl;
    SESSION.compare(&comparison)
}

fn statuses(outcome: &Outcome) -> Vec<Status> {
    outcome.report().gates.iter().map(|gate| gate.status).collect()
}

#[test]
fn a_coarse_quantization_passes_until_its_cost_is_given_a_limit() {
    let gguf = Gguf::write(SOURCE.path(), "Q4_0");
    let outcome = compare(&gguf.file(), SOURCE.path(), None);
    assert_eq!(
        (outcome.exit_status(), statuses(&outcome)),
        (0, vec![Status::Pass; 3]),
        "{}",
        shown(&outcome)
    );
    let quality = outcome.quality().unwrap();
    assert!(quality.kl_mean > 0.01 && quality.top1_agreement < 0.95, "{}", shown(&outcome));

    let limited = compare(&gguf.file(), SOURCE.path(), Some(0.01));
    assert_eq!(statuses(&limited), [Status::Pass, Status::Pass, Status::Fail], "{}", shown(&limited));
    assert_eq!(limited.quality(), Some(quality));
    assert!(limited.report().reproduce.as_ref().unwrap().ends_with("--tokens 512 --max-kl 0.01"));

    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, limited.to_json()).unwrap();
    assert!(read_json(saved.path())["quality"]["kl_mean"].as_f64().unwrap() > 0.01);
    let again = plumbline("report").arg(saved.path()).exits(1).prints("FAIL  cost ");
    assert_eq!(again.stdout, limited.to_terminal(false));
}

/// The outcome for a Q4_0 file with the fault that these flags of the writer plant.
#[track_caller]
fn failure_with(flags: &[&str]) -> Outcome {
    let outcome = compare(&Gguf::with_flags(SOURCE.path(), "Q4_0", flags).file(), SOURCE.path(), None);
    assert_eq!(outcome.exit_status(), 1, "{flags:?}: {}", shown(&outcome));
    outcome
}

#[test]
fn a_fault_in_one_layer_is_put_in_that_layer() {
    for (flag, layer) in [("--unpermuted-layer", 1), ("--swap-gate-up", 0)] {
        let outcome = failure_with(&[flag, &layer.to_string()]);
        let blamed = outcome.report().first_divergence.as_ref().and_then(|stage| stage.layer);
        assert_eq!((blamed, statuses(&outcome)[0]), (Some(layer), Status::Pass), "{}", shown(&outcome));
        assert_eq!(outcome.quality().unwrap().costliest_layers()[0].layer, Some(layer));
    }
}

#[test]
fn a_wrong_setting_is_the_cause_and_no_tensor_is_blamed() {
    for (flags, cause) in [(&["--rope-base", "1000"][..], "rope.base"), (&["--drop-bos"], "tokenizer.ids")] {
        let outcome = failure_with(flags);
        let causes: Vec<_> = outcome.causes().iter().map(|cause| &*cause.id).collect();
        assert_eq!((causes, statuses(&outcome)[1]), (vec![cause], Status::Pass), "{}", shown(&outcome));
    }
}

#[test]
fn slow_a_checkpoint_costs_nothing_against_itself_and_an_unrelated_one_fails() {
    let source = tiny("llama-tiny", json!({}));
    let same = compare(&source, &source, Some(0.0));
    assert_eq!((same.exit_status(), same.quality().unwrap().kl_mean), (0, 0.0), "{}", shown(&same));

    let reseeded = SESSION.driver.synthesize(&crate::common::config("llama-tiny", json!({})), 1).unwrap();
    let others = [
        reseeded,
        tiny("llama-tiny", json!({"intermediate_size": 192})),
        tiny("llama-tiny", json!({"num_hidden_layers": 3})),
        tiny("gpt2-tiny", json!({})),
        tiny("mamba2-tiny", json!({})),
    ];
    for other in others {
        let outcome = compare(&other, &source, None);
        assert_eq!((outcome.exit_status(), outcome.report().errors.len()), (1, 0), "{}", shown(&outcome));
    }
}

#[test]
fn slow_two_bits_of_mlx_pass() {
    let sizes = json!({"head_dim": 32, "intermediate_size": 192});
    let mut quantized = sizes.clone();
    quantized["quantization"] = json!({"bits": 2, "group_size": 64});
    let outcome = compare(&tiny("llama-tiny", quantized), &tiny("llama-tiny", sizes), None);
    assert_eq!(outcome.exit_status(), 0, "{}", shown(&outcome));
    assert!(outcome.quality().unwrap().kl_mean > 0.3, "{}", shown(&outcome));
}
