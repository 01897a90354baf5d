//! Each part that is particular to Gemma 3n is checked by `validate`.

use plumbline::report::Status;
use serde_json::json;

use crate::common::gemma3n::{MLX_LM, PROMPT, logits, quantized, resave};
use crate::common::tools::{shown, validate};

#[test]
fn breaking_any_of_its_parts_fails() {
    let source = quantized();
    let configured = |settings| resave(&source, MLX_LM, settings, |_, _| ());
    let changed = |tensor: &str, change: fn(&mut [u8])| {
        resave(&source, MLX_LM, json!({}), |name, bytes| {
            if name == tensor {
                change(bytes)
            }
        })
    };
    let words = format!("{PROMPT} --reference {}", source.display());
    assert_eq!(logits(&validate(configured(json!({})).path(), &words)), Status::Pass);
    for (part, broken) in [
        (
            "AltUp's prediction",
            changed("layers.3.altup.prediction_coefs.weight", |bytes| bytes.rotate_left(8)),
        ),
        (
            "AltUp's correction",
            changed("layers.3.altup.correction_coefs.weight", |bytes| bytes.rotate_left(8)),
        ),
        ("LAuReL", changed("layers.3.laurel.post_laurel_norm.weight", |bytes| bytes.fill(0))),
        ("sparsity", configured(json!({"activation_sparsity_pattern": [0.95, 0.0, 0.0, 0.0]}))),
        ("KV sharing", configured(json!({"num_kv_shared_layers": 1}))),
        ("the window", configured(json!({"sliding_window": 11}))),
    ] {
        let report = validate(broken.path(), &words);
        assert!(logits(&report) == Status::Fail && report.exit_status() == 1, "{part}:\n{}", shown(&report));
    }
}
