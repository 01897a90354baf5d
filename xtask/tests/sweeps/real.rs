//! Published checkpoints, and MLX's conversions of them.

use serde_json::json;

use crate::common::tools::{SESSION, assert_passes, shown, validate};

pub const SMALL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
pub const LARGER: &str = "HuggingFaceTB/SmolLM2-360M-Instruct";

#[test]
fn smollm2_and_its_conversions_pass() {
    let report = validate(SMALL.as_ref(), "");
    assert_passes(&report);
    let source = report.checkpoint.unwrap().path;
    for bits in [4, 8] {
        let conversion = SESSION.driver.quantize(&source, &json!({"bits": bits, "group_size": 64})).unwrap();
        assert_passes(&validate(&conversion, ""));
    }
}

#[test]
fn both_sizes_pass_the_default_cases_in_bf16() {
    for model in [SMALL, LARGER] {
        let report = validate(model.as_ref(), "--precision bf16");
        println!("{}", shown(&report));
        assert_passes(&report);
    }
}
