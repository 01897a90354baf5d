//! transformers' config for each architecture.
//!
//! What a file leaves unsaid is as llama.cpp has it: its default, or what its code fixes for the architecture.

mod gemma;
mod layer_norm;
mod like_llama;
mod mixtures;

use serde_json::{Map, Value, json};

pub(super) use self::gemma::*;
pub(super) use self::layer_norm::*;
pub(super) use self::like_llama::*;
pub(super) use self::mixtures::*;
use super::architectures::Architecture;
use super::rope::Rope;
use super::settings::Settings;
use super::tokenizer::stated_id;
use crate::Error;

const RMS_EPSILON: &str = "attention.layer_norm_rms_epsilon";
const WINDOW: &str = "attention.sliding_window";
const WINDOW_PATTERN: &str = "attention.sliding_window_pattern";
const GELU: &str = "gelu_pytorch_tanh";

/// An object of keys.
type Keys = Result<Value, Error>;

pub(super) fn read(architecture: &Architecture, s: &Settings) -> Result<Map<String, Value>, Error> {
    if s.get("attention.causal")? == Some(false) {
        return Err(s.unsupported("attention.causal", "is false"));
    }
    let metadata = &s.files.metadata;
    let shared = json!({
        "vocab_size": vocabulary_size(s)?,
        "tie_word_embeddings": !s.has_tensor("output.weight"),
        "bos_token_id": stated_id(metadata, "bos")?,
        "eos_token_id": stated_id(metadata, "eos")?,
        // Some of transformers' defaults lie outside a small vocabulary.
        "pad_token_id": null,
    });
    let Value::Object(keys) = merged(shared, (architecture.config)(s)?) else { unreachable!() };
    s.check_all_read()?;
    Ok(keys)
}

fn vocabulary_size(s: &Settings) -> Result<usize, Error> {
    let stated = s.optional_size("vocab_size")?;
    let rows = s.files.tensors.get("token_embd.weight").and_then(|table| table.shape.first().copied());
    match rows.or(stated) {
        Some(size) => Ok(size),
        None => Err(Error::damaged(&s.files.files[0].0, "has no tensor `token_embd.weight`")),
    }
}

fn merged(mut keys: Value, more: Value) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut keys, more) {
        keys.extend(more);
    }
    keys
}

/// The sizes that nearly every family names alike, with a family's own keys over them.
fn decoder(s: &Settings, model_type: &str, own: Value) -> Keys {
    let heads = s.size("attention.head_count")?;
    let mut keys = json!({
        "model_type": model_type,
        "hidden_size": s.size("embedding_length")?,
        "num_hidden_layers": s.layers()?,
        "num_attention_heads": heads,
        "num_key_value_heads": s.optional_size("attention.head_count_kv")?.unwrap_or(heads),
        "head_dim": s.head_dim()?,
        "max_position_embeddings": s.size("context_length")?,
    });
    // A mixture of experts may have no use for it.
    if let Some(width) = s.optional_size("feed_forward_length")? {
        keys["intermediate_size"] = width.into();
    } else if s.has_tensor("blk.0.ffn_up.weight") {
        return Err(s.invalid("feed_forward_length", "is missing or zero"));
    }
    Ok(merged(keys, own))
}

/// The same, with RMS norms, one RoPE over whole heads, and attention's biases if it has them.
fn like_llama(s: &Settings, model_type: &str, own: Value) -> Keys {
    let mut keys =
        json!({ "rms_norm_eps": s.number(RMS_EPSILON)?, "rope_parameters": Rope::read(s)?.whole()? });
    if s.has_tensor("blk.0.attn_output.bias") {
        keys["attention_bias"] = true.into();
    }
    if s.has_tensor("blk.0.ffn_gate.bias") {
        keys["mlp_bias"] = true.into();
    }
    decoder(s, model_type, merged(keys, own))
}

/// Unless the file says otherwise, all layers slide but every `period`th.
fn layer_types(s: &Settings, period: usize) -> Result<Vec<&'static str>, Error> {
    let layers = s.layers()?;
    let slides = match s.list::<bool>(WINDOW_PATTERN)? {
        Some(slides) if slides.len() == layers => slides,
        Some(_) => return Err(s.invalid(WINDOW_PATTERN, "does not have one entry for each layer")),
        None => {
            // With a period of zero, every layer slides.
            let period = s.get(WINDOW_PATTERN)?.unwrap_or(period);
            (1..=layers).map(|number| !number.is_multiple_of(period)).collect()
        }
    };
    Ok(slides.into_iter().map(|slides| if slides { "sliding_attention" } else { "full_attention" }).collect())
}
