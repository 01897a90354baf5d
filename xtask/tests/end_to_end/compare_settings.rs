//! `compare` on the same weights beside another config, tokenizer, chat template or list of stop tokens.

use std::path::Path;

use plumbline::report::Status;
use plumbline::{Comparison, Outcome};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::checks::{IDS, STOP, TEMPLATE, ended, shown, with_text};
use crate::common::llama_server::Gguf;
use crate::common::tools::SESSION;
use crate::common::{copy, read_json};

const CONFIG: &str = "config.value";

/// A copy of the source, with a JSON merge patch applied to each of these files.
fn patched(patches: &[(&str, Value)]) -> TempDir {
    let folder = copy(&with_text(), &[""]);
    for (name, patch) in patches {
        let file = folder.path().join(name);
        let mut keys = read_json(&file);
        json_patch::merge(&mut keys, patch);
        std::fs::write(file, keys.to_string()).unwrap();
    }
    folder
}

fn compare(converted: &Path, source: &Path) -> Outcome {
    let mut comparison = Comparison::of(converted, source);
    comparison.tokens = Some(128);
    SESSION.compare(&comparison)
}

fn causes(outcome: &Outcome) -> Vec<&str> {
    outcome.causes().iter().map(|cause| &*cause.id).collect()
}

#[test]
fn settings_that_change_no_result_pass() {
    let harmless = json!({"attention_dropout": 0.1, "max_position_embeddings": 4096, "written_by": "a tool"});
    let template = read_json(&with_text().join("tokenizer_config.json"))["chat_template"].clone();
    let commented = format!("{{# the same #}}{}", template.as_str().unwrap());
    let converted = patched(&[
        ("config.json", harmless),
        ("tokenizer_config.json", json!({"chat_template": commented, "add_bos_token": true})),
        ("generation_config.json", json!({"eos_token_id": [0, 1, 2, 3]})),
    ]);
    let outcome = compare(converted.path(), &with_text());
    assert_eq!(outcome.exit_status(), 0, "{}", shown(&outcome));
    assert!(ended(&outcome, Status::Pass).starts_with(&[CONFIG, IDS, TEMPLATE, STOP]), "{}", shown(&outcome));
    assert!(shown(&outcome).contains("changed no logit beyond rounding: attention_dropout and written_by"));
}

#[test]
fn each_wrong_setting_is_a_cause_and_hides_no_other() {
    let converted = patched(&[
        ("config.json", json!({"rope_theta": 650.0, "rms_norm_eps": 0.0011})),
        ("tokenizer.json", json!({"post_processor": null})),
        ("tokenizer_config.json", json!({"chat_template": "{{ messages[-1].content }}"})),
        ("generation_config.json", json!({"eos_token_id": 1})),
    ]);
    let outcome = compare(converted.path(), &with_text());
    assert_eq!(ended(&outcome, Status::Fail), [CONFIG, IDS, TEMPLATE, STOP], "{}", shown(&outcome));
    assert_eq!(causes(&outcome), ["rope.base", "norm.epsilon", IDS, TEMPLATE, STOP]);
    let base = &outcome.causes()[0];
    assert_eq!((outcome.exit_status(), base.expected, base.estimate), (1, Some(500.0), Some(650.0)));
    assert!(outcome.report().first_divergence.is_none(), "a setting is blamed on a layer");
}

#[test]
fn slow_each_fault_of_a_tokenizer_is_named() {
    let tokenizer = read_json(&with_text().join("tokenizer.json"));
    let bytes = &tokenizer["pre_tokenizer"]["pretokenizers"][1];
    let (a, b) = (&tokenizer["model"]["vocab"]["a"], &tokenizer["model"]["vocab"]["b"]);
    let without_the_last = &tokenizer["added_tokens"].as_array().unwrap()[..3];
    let faults = [
        ("tokenizer.json", json!({"pre_tokenizer": {"pretokenizers": [bytes]}}), "such as digits"),
        ("tokenizer.json", json!({"model": {"vocab": {"a": b, "b": a}}}), "differs in 2 tokens"),
        ("tokenizer.json", json!({"added_tokens": without_the_last}), "splits 1 special token"),
        ("tokenizer_config.json", json!({"add_bos_token": false}), "the source asks for one"),
        ("tokenizer_config.json", json!({"bos_token": "<call>"}), "the BOS is"),
        ("config.json", json!({"bos_token_id": 3}), "the BOS is"),
        ("tokenizer_config.json", json!({"eos_token": "<s>"}), "the EOS is"),
        ("tokenizer_config.json", json!({"chat_template": null}), "template is gone"),
        ("generation_config.json", json!({"eos_token_id": [3, 40]}), "also stops at"),
    ];
    for (file, patch, text) in faults {
        let outcome = compare(patched(&[(file, patch)]).path(), &with_text());
        let is_said = outcome.causes().iter().any(|cause| cause.says.contains(text));
        assert!(outcome.exit_status() == 1 && is_said, "no {text:?} in:\n{}", shown(&outcome));
    }
}

#[test]
fn slow_weights_without_a_tokenizer_pass_and_the_report_says_what_was_not_compared() {
    let converted = patched(&[]);
    std::fs::remove_file(converted.path().join("tokenizer.json")).unwrap();
    let outcome = compare(converted.path(), &with_text());
    assert_eq!(outcome.exit_status(), 0, "{}", shown(&outcome));
    assert!(ended(&outcome, Status::Skip).starts_with(&[IDS, TEMPLATE]));
    assert!(shown(&outcome).contains("PASS (without the tokenizer and the chat template)"));
}

#[test]
fn slow_a_tokenizer_that_cannot_be_run_is_still_held_to_what_it_states() {
    let in_gguf = |flags: &[&str]| {
        let gguf =
            Gguf::with_flags(&with_text(), "F32", &[&["--pre-tokenizer", "of-next-year"], flags].concat());
        compare(&gguf.file(), &with_text())
    };
    let honest = in_gguf(&[]);
    assert!(ended(&honest, Status::Skip).starts_with(&[IDS, TEMPLATE]), "{}", shown(&honest));
    assert!(shown(&honest).contains("`tokenizer.ggml.pre` is \"of-next-year\""));

    let faulty = in_gguf(&["--drop-bos", "--chat-template", "{{ messages }}"]);
    assert!(ended(&faulty, Status::Fail).starts_with(&[IDS, TEMPLATE]), "{}", shown(&faulty));
}
