//! Models with sinks, chunks, scaled queries or shared caches: their other kinds, their real widths and their faults.

use std::path::PathBuf;

use plumbline::Validation;
use plumbline::validation::Engine;
use safetensors::Dtype;
use serde_json::{Value, json};

use crate::common::flawed;
use crate::common::forms::{Stored, edit_config, edited};
use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate};

const SLIDING: &str = "sliding_attention";
const FULL: &str = "full_attention";

#[test]
fn the_branches_that_fixtures_turn_away_from_pass() {
    for (fixture, changes) in [
        ("exaone4-tiny", json!({"sliding_window": null, "layer_types": [FULL, FULL]})),
        (
            "llama4-tiny",
            json!({"use_qk_norm": false, "attn_temperature_tuning": false, "num_experts_per_tok": 1}),
        ),
    ] {
        assert_passes(&validate(&tiny(fixture, changes), "--case short-1,serve"));
    }
}

#[test]
fn limits_that_no_case_reaches_are_shrunk_on_both_sides() {
    let yarn = json!({"type": "yarn", "factor": 2.0, "original_max_position_embeddings": 300, "llama_4_scaling_beta": 0.3});
    for (fixture, changes, cases) in [
        ("ministral3-tiny", json!({"rope_parameters": yarn}), "shrunk-query-scale-20-decode"),
        (
            "llama4-tiny",
            json!({"attention_chunk_size": 300, "floor_scale": 300}),
            "shrunk-query-scale-20-prefill,shrunk-attention-chunk-20-decode",
        ),
    ] {
        let report = validate(&tiny(fixture, changes), &format!("--max-context 64 --case {cases}"));
        assert_eq!(report.exit_status(), 0, "{}", shown(&report));
        assert!(
            report.not_exercised.iter().any(|line| line.starts_with("the query-scale at its real length"))
        );
    }
}

/// The blocks and the scales of an `[experts, inputs, outputs]` stack, with codes taken from its own bytes.
fn in_mxfp4(stack: &Stored) -> [Stored; 2] {
    let &[experts, inputs, outputs] = &stack.shape[..] else { panic!("{} is no stack", stack.name) };
    let blocks = experts * outputs * inputs / 32;
    let part = |ending: &str, shape: &[usize], bytes| Stored {
        name: format!("{}_{ending}", stack.name),
        dtype: Dtype::U8,
        shape: shape.into(),
        bytes,
    };
    let codes = stack.bytes.iter().step_by(4).copied().collect();
    let exponents = (0..blocks).map(|block| 121 + (block % 3) as u8).collect();
    [
        part("blocks", &[experts, outputs, inputs / 32, 16], codes),
        part("scales", &[experts, outputs, inputs / 32], exponents),
    ]
}

#[test]
fn experts_in_mxfp4_pass() {
    let packed = edited(&tiny("gpt-oss-tiny", json!({})), |tensors| {
        let stacks: Vec<_> = tensors.extract_if(.., |tensor| tensor.shape.len() == 3).collect();
        tensors.extend(stacks.iter().flat_map(in_mxfp4));
    });
    edit_config(packed.path(), json!({"quantization_config": {"quant_method": "mxfp4"}}), &[]);
    let report = validate(packed.path(), "--case short-1,serve");
    assert_passes(&report);
    assert!(report.checkpoint.unwrap().description.contains("MXFP4"));
}

/// A checkpoint with these keys, a small vocabulary, and transformers' defaults for the rest.
fn seeded(mut keys: Value) -> PathBuf {
    keys["vocab_size"] = json!(503);
    keys["dtype"] = json!("bfloat16");
    SESSION.driver.synthesize(keys.as_object().unwrap(), 0).unwrap()
}

#[track_caller]
fn assert_passes_at_its_widths(keys: Value, case: &str) {
    let report =
        validate(&seeded(keys), &format!("--case {case},serve --max-new 8 --maxcap 6 --max-context 160"));
    println!("{}", shown(&report));
    assert_passes(&report);
}

#[test]
fn real_widths_of_gpt_oss() {
    let keys = json!({"model_type": "gpt_oss", "num_hidden_layers": 1, "num_local_experts": 5, "sliding_window": 21});
    assert_passes_at_its_widths(keys, "window-21-decode");
}

#[test]
fn real_widths_of_ministral3() {
    let keys = json!({
        "model_type": "ministral3", "num_hidden_layers": 1, "hidden_size": 3072, "intermediate_size": 9216,
        "original_max_position_embeddings": 21,
    });
    assert_passes_at_its_widths(keys, "query-scale-21-decode");
}

#[test]
fn real_widths_of_llama4() {
    let keys = json!({
        "model_type": "llama4_text", "num_hidden_layers": 1, "num_local_experts": 2, "attention_chunk_size": 21,
    });
    assert_passes_at_its_widths(keys, "attention-chunk-21-decode");
}

#[test]
fn real_widths_of_gemma4_with_shared_caches() {
    let keys = json!({
        "model_type": "gemma4_text", "hidden_size": 2560, "intermediate_size": 10240, "num_key_value_heads": 2,
        "num_hidden_layers": 4, "layer_types": [SLIDING, FULL, SLIDING, FULL], "num_kv_shared_layers": 2,
        "vocab_size_per_layer_input": 503, "sliding_window": 21, "final_logit_softcapping": 30.0,
    });
    assert_passes_at_its_widths(keys, "window-21-decode");
}

#[test]
fn real_widths_of_gemma4_with_experts() {
    let keys = json!({
        "model_type": "gemma4_text", "hidden_size": 2816, "intermediate_size": 2112, "num_hidden_layers": 2,
        "num_attention_heads": 16, "num_key_value_heads": 8, "num_global_key_value_heads": 2,
        "attention_k_eq_v": true, "hidden_size_per_layer_input": 0, "sliding_window": 21,
        "enable_moe_block": true, "num_experts": 10, "top_k_experts": 8, "moe_intermediate_size": 704,
    });
    assert_passes_at_its_widths(keys, "window-21-decode");
}

#[test]
fn a_fault_in_another_engine_is_named() {
    let mut wrong = Vec::new();
    for (fixture, words, id) in [
        ("ministral3-tiny", "query-growth=0", "attention.query_scale"),
        ("gpt-oss-tiny", "no-sinks", "attention.sinks"),
        ("gpt-oss-tiny", "set-key=swiglu_limit:1e9", "mlp.swiglu"),
        ("gpt-oss-tiny", "swiglu=plain-up", "mlp.swiglu"),
        ("llama4-tiny", "chunks-slide", "attention.chunks"),
        ("llama4-tiny", "chunk=none", "attention.chunks"),
        ("llama4-tiny", "query-growth=0", "attention.query_scale"),
        ("llama4-tiny", "weighted-outputs", "router.weights"),
        ("gemma4-tiny", "no-norm=v_norm", "norm.missing"),
        ("gemma4-tiny", "not-loaded=layer_scalar", "residual.layer_scalar"),
        ("gemma4-tiny", "not-loaded=per_expert_scale", "router.expert_scale"),
        ("gemma4-tiny", "partial-rope", "rope.scaling"),
    ] {
        let mut validation = Validation::of(tiny(fixture, json!({})));
        validation.candidate.engine = Engine::Command(vec![flawed::program(words).display().to_string()]);
        validation.cases = vec!["short-3".into()];
        let outcome = SESSION.run(&validation);
        if outcome.exit_status() != 1 || outcome.causes().first().is_none_or(|cause| cause.id != id) {
            wrong.push(format!("{words} in {fixture}:\n{}", shown(outcome.report())));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
