//! A family's taps are where transformers' modules are. One that is not would take the blame for every fault.

use plumbline::goldens;
use serde_json::json;

use crate::common::root;
use crate::common::tools::{shown, tiny, validate};

#[test]
fn no_stage_of_an_honest_port_is_out_of_bounds() {
    let fixtures = goldens::discover(&root().join("assets")).unwrap();
    let mut wrong = Vec::new();
    for fixture in fixtures.iter().filter(|fixture| fixture.name.ends_with("-tiny")) {
        let report = validate(&tiny(&fixture.name, json!({})), "--case short-3 --stage *");
        let stages = &report.stage_errors;
        if report.exit_status() != 0 || stages.len() < 12 || !stages.iter().all(|stage| stage.passes()) {
            wrong.push(format!("{}:\n{}", fixture.name, shown(&report)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
