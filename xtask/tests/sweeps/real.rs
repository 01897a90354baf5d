//! Published checkpoints, and MLX's conversions of them.

use serde_json::json;

use crate::common::tools::{SESSION, assert_passes, published, shown, validate};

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
fn smollm2_and_its_4_bit_form_pass_through_mlx_lm() {
    let source = published(SMALL);
    let quantized = SESSION.driver.quantize(&source, &json!({"bits": 4, "group_size": 64})).unwrap();
    for (checkpoint, precision) in [(&source, "f32"), (&quantized, "f32"), (&source, "bf16")] {
        let report =
            validate(checkpoint, &format!("--engine mlx --precision {precision} --max-new 12 --maxcap 8"));
        println!("{}", shown(&report));
        assert_passes(&report);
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
