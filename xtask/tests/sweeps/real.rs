//! Published checkpoints, and MLX's conversions of them.

use serde_json::json;

use crate::common::tools::{SESSION, assert_passes, validate};

#[test]
fn smollm2_and_its_conversions_pass() {
    let report = validate("HuggingFaceTB/SmolLM2-135M-Instruct".as_ref(), "");
    assert_passes(&report);
    let source = report.checkpoint.unwrap().path;
    for bits in [4, 8] {
        assert_passes(&validate(
            &SESSION.driver.quantize(&source, &json!({"bits": bits, "group_size": 64})).unwrap(),
            "",
        ));
    }
}
