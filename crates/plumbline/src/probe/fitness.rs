//! Whether a checkpoint can be probed, and the hash of what is read of it.

use std::collections::BTreeSet;

use checkpoint::{Checkpoint, Float, Values};
use serde_json::{Map, Value};

use super::survey::Survey;
use crate::{Error, Result};

/// With no choice of layers, `gelu_topk` is what the probe is for.
pub(super) fn check_first_layer_is_sparse(name: &str, survey: &Survey) -> Result<()> {
    if survey.layers[0].kind.is_sparse {
        return Ok(());
    }
    Err(Error::input(
        format!(
            "{name}: `activation_sparsity_pattern` leaves layer 0 without the `gelu_topk` that is probed"
        ),
        "say which layers to probe with --layers, or use `validate` for this model",
    ))
}

/// Refuses layers that mlx-lm would compute otherwise than the config's `keys` say.
pub(super) fn check_config(name: &str, keys: &Map<String, Value>, survey: &Survey) -> Result<()> {
    let cause = if !survey.shapes.contains_key(&survey.probed[0].mlp(".act_fn:tanh")) {
        "`hidden_activation` is not the tanh GELU, which is all that mlx-lm implements"
    } else if survey.weights.keys().any(|weight| weight.ends_with(".bias")) {
        "`attention_bias` is set, which mlx-lm does not implement"
    } else if survey.probed.iter().any(|layer| layer.kind.is_full) && scales_full_attention(keys) {
        "RoPE is scaled in the layers of full attention, which mlx-lm does not implement"
    } else {
        return Ok(());
    };
    Err(Error::input(format!("{name}: {cause}"), "use `validate` for this model"))
}

fn scales_full_attention(keys: &Map<String, Value>) -> bool {
    let keys = Value::from(keys.clone());
    let text = if keys["text_config"].is_object() { &keys["text_config"] } else { &keys };
    let sections = [&text["rope_scaling"], &text["rope_parameters"]["full_attention"]];
    sections.iter().any(|section| section["rope_type"].as_str().is_some_and(|kind| kind != "default"))
}

/// Reads the tensors that are needed, which must be finite bf16. Returns their hash, and how matrices are stored.
pub(super) fn inspect(name: &str, checkpoint: &Checkpoint, survey: &Survey) -> Result<(String, String)> {
    let (mut hasher, mut kinds) = (blake3::Hasher::new(), BTreeSet::new());
    hasher.update(Value::Object(checkpoint.config().keys.clone()).to_string().as_bytes());
    for stored in survey.weights.values() {
        checkpoint.check_finite(stored)?;
        let parts = match checkpoint.tensor(stored)?.values {
            Values::Dense(floats) => vec![floats],
            Values::Affine(affine) => {
                kinds.insert(format!("MLX {}-bit/{}", affine.packing.bits, affine.packing.group_size));
                hasher.update(affine.codes);
                vec![affine.scales, affine.biases]
            }
        };
        for floats in parts {
            if floats.float != Float::Bf16 {
                return Err(Error::input(
                    format!("{name}: `{stored}` holds {}, and the probe needs bf16", floats.float.name()),
                    "convert the model with `mlx_lm.convert --dtype bfloat16`, or use `validate`",
                ));
            }
            hasher.update(floats.bytes);
        }
    }
    let storage = if kinds.is_empty() { "bf16".into() } else { Vec::from_iter(kinds).join(" and ") };
    Ok((hasher.finalize().to_string(), storage))
}
