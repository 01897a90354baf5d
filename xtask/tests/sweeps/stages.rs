//! A family's taps are where transformers' modules are. One that is not would take the blame for every fault.

use serde_json::json;

use crate::common::tools::{shown, tiny, tiny_fixtures, validate};

#[test]
fn no_stage_of_an_honest_port_is_out_of_bounds() {
    let mut wrong = Vec::new();
    for fixture in tiny_fixtures() {
        let report = validate(&tiny(&fixture.name, json!({})), "--case short-3 --stage *");
        let stages = &report.stage_errors;
        if report.exit_status() != 0 || stages.len() < 12 || !stages.iter().all(|stage| stage.passes()) {
            wrong.push(format!("{}:\n{}", fixture.name, shown(&report)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
