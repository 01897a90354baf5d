//! Latent attention, its indexer and the mixture beside them: at real widths, and in variants of the fixtures.

use plumbline::Report;
use serde_json::{Value, json};

use crate::common::tools::{SESSION, assert_controls_hold, assert_passes, shown, tiny, validate};

/// One layer of a family, with a small vocabulary. Any other size is transformers' default, that of a published model.
fn one_layer_passes(mut config: Value, words: &str) -> Report {
    config["num_hidden_layers"] = 1.into();
    config["vocab_size"] = 503.into();
    config["dtype"] = "bfloat16".into();
    let checkpoint = SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap();
    let report = validate(&checkpoint, &format!("--max-new 4 --requests 3 --batch 2 --maxcap 4 {words}"));
    println!("{}", shown(&report));
    assert_passes(&report);
    report
}

/// Its attention, its indexer and its router of 256 experts are whole. The experts are narrow.
#[test]
fn a_layer_of_deepseek_v32_passes_at_its_real_widths() {
    let yarn = json!({
        "rope_type": "yarn", "factor": 40, "mscale": 1, "mscale_all_dim": 1, "original_max_position_embeddings": 4096,
    });
    let config = json!({
        "model_type": "deepseek_v32", "first_k_dense_replace": 0, "moe_intermediate_size": 16, "index_topk": 12,
        "rope_scaling": yarn,
    });
    one_layer_passes(config, "--max-context 32 --case index-topk-12-prefill,index-topk-12-decode,serve");
}

/// Its experts are whole, and there are 8 in place of 64.
#[test]
fn a_layer_of_glm_4_7_flash_passes_at_its_real_widths() {
    let config = json!({"model_type": "glm4_moe_lite", "mlp_layer_types": ["sparse"], "n_routed_experts": 8});
    one_layer_passes(config, "--max-context 32 --case short-1,serve");
}

#[test]
fn an_indexer_is_crossed_at_its_real_limit() {
    let checkpoint = tiny("deepseek-v32-tiny", json!({"index_topk": 2048, "max_position_embeddings": 4096}));
    let report = validate(&checkpoint, "--max-context 2056 --max-new 8 --case index-topk-2048-decode");
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
}

#[test]
fn a_limit_that_is_out_of_reach_is_shrunk_and_crossed() {
    let checkpoint = tiny("glm-moe-dsa-tiny", json!({"index_topk": 300}));
    let report = validate(&checkpoint, "--max-context 64 --case shrunk-index-topk-20-prefill");
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
    assert_eq!(json!(report.cases[0].case.config_patch), json!({"index_topk": 20}));
}

#[test]
fn planted_faults_are_caught_and_located() {
    let report = validate(&tiny("deepseek-v32-tiny", json!({})), "--controls --max-context 64 --max-new 8");
    assert_controls_hold(&report);
}
