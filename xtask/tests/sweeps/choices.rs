//! Each kind of router, and an indexer, in transformers as an outside engine: ties are allowed for, and only ties.

use std::path::Path;

use plumbline::Report;
use plumbline::report::{GateName, Status};
use serde_json::json;

use crate::common::flawed::{engine, with_equal_rows};
use crate::common::tools::{shown, tiny, tiny_fixtures, validate};

const BF16: &str = "--precision bf16 --case short-1,short-2";
const HONEST: &str = "experts=eager,dtype=bfloat16";

#[track_caller]
fn assert_exits(status: u8, checkpoint: &Path, traits: &str, words: &str) -> Report {
    // In 16 bits, transformers' grouped products take only widths that are multiples of 8.
    let engine = engine(&format!("experts=eager,{traits}"));
    let report = validate(checkpoint, &format!("--effort quick {words} {engine}"));
    let logits = report.gate(GateName::Logits).map(|gate| gate.summary.as_str()).unwrap_or_default();
    println!("{traits}: exit {}; {logits}", report.exit_status());
    assert_eq!(report.exit_status(), status, "{}", shown(&report));
    report
}

#[test]
fn in_bf16_every_mixture_passes_and_is_held_to_the_experts_that_it_reports() {
    for fixture in tiny_fixtures() {
        let config = std::fs::read_to_string(fixture.config()).unwrap();
        if !config.contains("experts") || config.contains("index_topk") {
            continue;
        }
        println!("{}", fixture.name);
        let checkpoint = tiny(&fixture.name, json!({}));
        assert_exits(0, &checkpoint, "dtype=bfloat16", BF16);
        let reporting = shown(&assert_exits(0, &checkpoint, "dtype=bfloat16,report-experts", BF16));
        assert!(!reporting.contains("other choices") && !reporting.contains("not used"), "{reporting}");
        let wrong =
            shown(&assert_exits(1, &checkpoint, "dtype=bfloat16,report-experts,skip-an-expert", BF16));
        assert!(wrong.contains("the engine chose an expert that is not the oracle's"), "{wrong}");
    }
}

#[test]
fn a_tie_between_groups_is_replayed_and_excuses_nothing_after_it() {
    // The first two of four groups get the same scores.
    let router = ["model.layers.1.mlp.gate.weight", "model.layers.1.mlp.gate.e_score_correction_bias"];
    let tied = with_equal_rows(&tiny("deepseek-v3-tiny", json!({})), &router, &[(0, 3), (1, 4), (2, 5)]);
    let words = "--case short-1 --max-new 12";
    let honest = shown(&assert_exits(0, tied.path(), "last-of-equals", words));
    assert!(honest.contains("once the oracle took the other expert at"), "{honest}");
    assert_exits(0, tied.path(), "last-of-equals,report-experts", words);
    assert_exits(1, tied.path(), "last-of-equals,no-last-mlp-from=14", words);
}

#[test]
fn a_tie_between_keys_is_replayed_and_another_limit_is_not() {
    // With so few heads, several keys often score exactly zero.
    let tied = tiny("deepseek-v32-tiny", json!({"index_n_heads": 2}));
    let words = "--case index-topk-13-decode --max-new 20";
    // The built-in engine takes the first of equal keys, so one of the two differs from the oracle.
    let built_in = validate(&tied, words);
    assert_eq!(built_in.exit_status(), 0, "{}", shown(&built_in));
    let honest = shown(&built_in) + &shown(&assert_exits(0, &tied, "last-of-equals", words));
    assert!(honest.contains("once the oracle took the other expert at"), "{honest}");
    assert_exits(1, &tied, "last-of-equals,index-topk=14", words);
}

#[test]
fn in_bf16_an_honest_indexer_passes_on_its_logits_and_one_that_is_ignored_fails() {
    for fixture in ["deepseek-v32-tiny", "glm-moe-dsa-tiny"] {
        let checkpoint = tiny(fixture, json!({}));
        assert_exits(0, &checkpoint, "dtype=bfloat16", "--precision bf16 --case passages");
        // With so few keys kept, the cases' tokens can diverge on too many ties for a verdict.
        let whole = validate(&checkpoint, &format!("--effort quick --precision bf16 {}", engine(HONEST)));
        let has_right_logits = whole.gate(GateName::Logits).is_some_and(|gate| gate.status == Status::Pass);
        assert!(has_right_logits && whole.exit_status() != 1, "{}", shown(&whole));
        assert_exits(1, &checkpoint, "dtype=bfloat16,index-topk=none", BF16);
    }
}
