//! The checkpoint that is probed when the user has none.

use serde_json::{Map, Value, json};

use super::Layers;
use super::layer::{Kind, Layer};
use crate::Result;

/// mlx-lm takes no model without a layer of full attention, and E2B's first is its fifth.
const LEAST_LAYERS: usize = 5;
/// The width of an MLP that is not probed: one group of weights.
const NARROW_MLP: usize = 64;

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

/// The same with E2B's own layers, as far as the last that is `chosen`. Those that are not chosen only lead up to
/// the others, so their MLPs are narrow.
pub fn e2b_config_with(chosen: &Layers) -> Result<Map<String, Value>> {
    let mut layers = e2b_layers();
    let probed = chosen.among("E2B", &layers)?;
    layers.truncate(probed.iter().map(|layer| layer.index + 1).fold(LEAST_LAYERS, usize::max));

    let mut config = e2b_config();
    let mut types = Vec::new();
    let mut sparsities = Vec::new();
    let mut widths = Vec::new();
    for layer in &layers {
        types.push(if layer.kind.is_full { "full_attention" } else { "sliding_attention" });
        sparsities.push(if layer.kind.is_sparse { 0.95 } else { 0.0 });
        widths.push(if probed.contains(layer) {
            config["intermediate_size"].clone()
        } else {
            NARROW_MLP.into()
        });
    }
    config["num_hidden_layers"] = layers.len().into();
    config["num_kv_shared_layers"] = layers.iter().filter(|layer| layer.kind.shares_kv).count().into();
    config["layer_types"] = types.into();
    config["activation_sparsity_pattern"] = sparsities.into();
    config["intermediate_size"] = widths.into();
    Ok(config)
}

/// As in its published config.
pub(super) fn e2b_layers() -> Vec<Layer> {
    let kind = |index| Kind { is_full: index % 5 == 4, is_sparse: index < 10, shares_kv: index >= 20 };
    (0..30).map(|index| Layer { index, kind: kind(index) }).collect()
}
