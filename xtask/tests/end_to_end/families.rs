//! Every family passes every gate, on a checkpoint that transformers wrote.

use std::collections::BTreeSet;

use plumbline::{Port, Precision, Shapes, goldens};
use serde_json::json;

use crate::common::root;
use crate::common::tools::{assert_passes, tiny, validate};

#[test]
fn every_tiny_fixture_passes() {
    let fixtures = goldens::discover(&root().join("assets")).unwrap();
    for fixture in fixtures.iter().filter(|fixture| fixture.name.ends_with("-tiny")) {
        let checkpoint = tiny(&fixture.name, json!({}));
        let report = validate(&checkpoint, "");
        assert_passes(&report);
        assert_eq!(report.not_exercised, [""; 0], "{}", fixture.name);
        let tokens: BTreeSet<_> = report.cases.iter().flat_map(|case| &case.ref_token_ids).collect();
        assert!(tokens.len() > 20, "{} repeats itself, which proves little", fixture.name);

        let graphs = |config| {
            Port::of_config(&checkpoint.join(config)).unwrap().graphs(Shapes::GOLDEN, Precision::F32).unwrap()
        };
        assert!(
            graphs("config.json") == graphs("config.resaved.json"),
            "{}: transformers' own spelling differs",
            fixture.name
        );
    }
}
