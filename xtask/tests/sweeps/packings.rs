//! Products with quantized weights, at every packing and at sizes that no tile divides.

use serde_json::json;

use crate::common::tools::{assert_passes, tiny, validate};

#[test]
fn every_packing_passes_at_awkward_sizes() {
    let packings = [(2, 128, 3), (3, 32, 4), (4, 32, 5), (5, 64, 2), (6, 32, 6), (8, 64, 4)];
    let models = [("llama-tiny", 128), ("mixtral-tiny", 384)];
    for ((fixture, hidden), (bits, group_size, batch)) in models.into_iter().cycle().zip(packings) {
        // The keys' projection has 48 rows, and the hidden size is one group or a few.
        let changes = json!({
            "hidden_size": hidden, "intermediate_size": 384, "head_dim": 24,
            "num_attention_heads": 16, "num_key_value_heads": 2,
            "quantization": {"bits": bits, "group_size": group_size},
        });
        let checkpoint = tiny(fixture, changes);
        assert_passes(&validate(&checkpoint, &format!("--case short-3 --case serve --batch {batch}")));
    }
}
