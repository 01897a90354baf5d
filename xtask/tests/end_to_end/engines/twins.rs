//! `--synthetic` with an outside engine, for a family that we lack.

use plumbline::report::GateName;
use plumbline::report::Status::Fail;
use serde_json::json;

use super::assert_shows;
use crate::common::tools::shown;
use crate::common::twins::validate_with;

#[test]
fn an_engine_that_ignores_the_window_fails_only_past_it() {
    let config = json!({"model_type": "ministral", "head_dim": 128, "sliding_window": 4096});
    let words = "--max-new 2 --case single-token --case window-21-prefill";
    let report = validate_with(&config, "config.sliding_window = 4096", words);
    assert_eq!(report.gate(GateName::Logits).unwrap().status, Fail, "{}", shown(&report));
    assert_shows(&report, &["ministral, 2 layers", "window-21-prefill"]);
    let failed = report.cases.iter().flat_map(|case| &case.rows).filter(|row| !row.passes());
    assert!(failed.map(|row| row.position).min() >= Some(21), "{}", shown(&report));
}
