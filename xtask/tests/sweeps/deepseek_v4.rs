//! DeepSeek-V4: its real widths, its published format, and a limit of its indexer that no case reaches.

use serde_json::json;

use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate};
use crate::quantization::in_formats;

#[test]
fn real_widths_pass() {
    let keys = json!({
        "model_type": "deepseek_v4", "dtype": "bfloat16", "vocab_size": 503, "num_hidden_layers": 1,
        "compress_ratios": [4], "num_hash_layers": 0, "n_routed_experts": 7, "sliding_window": 21, "index_topk": 5,
    });
    let checkpoint = SESSION.driver.synthesize(keys.as_object().unwrap(), 0).unwrap();
    let report = validate(&checkpoint, "--case index-topk-23-decode,serve --max-new 8 --maxcap 6");
    println!("{}", shown(&report));
    assert_passes(&report);
}

#[test]
fn fp8_with_experts_in_fp4_passes() {
    let packed = in_formats(&tiny("deepseek-v4-tiny", json!({})), &["fp8-fp4"]);
    let report = validate(packed.path(), "--case short-3");
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
    assert!(report.checkpoint.unwrap().description.contains("MXFP4"));
}

#[test]
fn a_far_limit_of_the_indexer_is_shrunk_on_both_sides() {
    let changes = json!({"index_topk": 80, "scoring_func": "sigmoid", "compress_rate_hca": 128});
    let report =
        validate(&tiny("deepseek-v4-tiny", changes), "--max-context 64 --case shrunk-index-topk-20-decode");
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
}
