//! The checkpoint that is probed when the user has none.

use serde_json::{Map, Value, json};

/// Gemma 3n E2B's widths in MLX 4-bit, with a small vocabulary and the fewest layers that mlx-lm takes.
pub fn e2b_config() -> Map<String, Value> {
    let config = json!({
        "model_type": "gemma3n_text", "dtype": "bfloat16", "quantization": {"bits": 4, "group_size": 64},
        "hidden_size": 2048, "intermediate_size": 8192, "hidden_size_per_layer_input": 256, "laurel_rank": 64,
        "num_attention_heads": 8, "num_key_value_heads": 2, "head_dim": 256, "altup_num_inputs": 4,
        "vocab_size": 1024, "vocab_size_per_layer_input": 960,
        "num_hidden_layers": 2, "num_kv_shared_layers": 0,
        "layer_types": ["sliding_attention", "full_attention"], "activation_sparsity_pattern": [0.95, 0.0],
    });
    let Value::Object(keys) = config else { unreachable!("it is written as an object") };
    keys
}
