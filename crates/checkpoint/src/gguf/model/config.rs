//! transformers' config for each architecture.
//!
//! What a file leaves unsaid is as llama.cpp has it: its default, or what its code fixes for the architecture.

use serde_json::{Map, Value, json};

use super::architectures::Architecture;
use super::rope::Rope;
use super::settings::Settings;
use super::tokenizer::stated_id;
use crate::Error;

const RMS_EPSILON: &str = "attention.layer_norm_rms_epsilon";
const EPSILON: &str = "attention.layer_norm_epsilon";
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

fn experts(s: &Settings) -> Keys {
    Ok(json!({ "num_experts": s.size("expert_count")?, "num_experts_per_tok": s.size("expert_used_count")? }))
}

fn expert_width(s: &Settings) -> Result<usize, Error> {
    match s.optional_size("expert_feed_forward_length")? {
        Some(width) => Ok(width),
        None => Ok(s.size("feed_forward_length")? / s.size("expert_used_count")?),
    }
}

/// Mistral and Mixtral are written under this architecture too.
pub(super) fn llama(s: &Settings) -> Keys {
    let window = s.optional_size(WINDOW)?;
    if let Some(count) = s.optional_size("expert_count")? {
        let used = s.size("expert_used_count")?;
        let own =
            json!({ "num_local_experts": count, "num_experts_per_tok": used, "sliding_window": window });
        return like_llama(s, "mixtral", own);
    }
    match window {
        Some(window) => like_llama(s, "mistral", json!({ "sliding_window": window })),
        None => like_llama(s, "llama", json!({})),
    }
}

pub(super) fn qwen2(s: &Settings) -> Keys {
    like_llama(s, "qwen2", json!({}))
}

pub(super) fn qwen3(s: &Settings) -> Keys {
    like_llama(s, "qwen3", json!({}))
}

pub(super) fn qwen2_moe(s: &Settings) -> Keys {
    let shared_width = match s.optional_size("expert_shared_feed_forward_length")? {
        Some(width) => width,
        None => s.size("feed_forward_length")?,
    };
    let own = json!({
        "moe_intermediate_size": expert_width(s)?,
        "shared_expert_intermediate_size": shared_width,
        "norm_topk_prob": false,
        "qkv_bias": s.has_tensor("blk.0.attn_q.bias"),
    });
    like_llama(s, "qwen2_moe", merged(experts(s)?, own))
}

pub(super) fn qwen3_moe(s: &Settings) -> Keys {
    let own = json!({ "moe_intermediate_size": expert_width(s)?, "norm_topk_prob": true });
    like_llama(s, "qwen3_moe", merged(experts(s)?, own))
}

pub(super) fn gemma(s: &Settings) -> Keys {
    like_llama(s, "gemma", json!({ "hidden_act": GELU }))
}

/// No file says how Gemma scales its scores. llama.cpp knows the 27B models, which differ, by their depth.
fn gemma_score_divisor(s: &Settings, layers_of_27b: usize) -> Result<usize, Error> {
    if s.layers()? == layers_of_27b {
        return Ok(s.size("embedding_length")? / s.size("attention.head_count")?);
    }
    s.head_dim()
}

pub(super) fn gemma2(s: &Settings) -> Keys {
    let own = json!({
        "hidden_activation": GELU,
        "query_pre_attn_scalar": gemma_score_divisor(s, 46)?,
        "attn_logit_softcapping": s.optional_number("attn_logit_softcapping")?.unwrap_or(50.0),
        "final_logit_softcapping": s.optional_number("final_logit_softcapping")?.unwrap_or(30.0),
        "sliding_window": s.optional_size(WINDOW)?.unwrap_or(4096),
        "layer_types": layer_types(s, 2)?,
    });
    like_llama(s, "gemma2", own)
}

pub(super) fn gemma3(s: &Settings) -> Keys {
    let mut own = json!({
        "hidden_activation": GELU,
        "rms_norm_eps": s.number(RMS_EPSILON)?,
        "rope_parameters": Rope::read(s)?.by_layer_type(10_000.0)?,
        "query_pre_attn_scalar": gemma_score_divisor(s, 62)?,
        "final_logit_softcapping": s.optional_number("final_logit_softcapping")?,
        "layer_types": layer_types(s, 6)?,
    });
    match s.optional_size(WINDOW)? {
        Some(window) => own["sliding_window"] = window.into(),
        None => own["layer_types"] = vec!["full_attention"; s.layers()?].into(),
    }
    decoder(s, "gemma3_text", own)
}

pub(super) fn phi3(s: &Settings) -> Keys {
    let rope = Rope::read(s)?;
    let own = json!({
        "rms_norm_eps": s.number(RMS_EPSILON)?,
        "original_max_position_embeddings": rope.trained_length,
        "rope_parameters": rope.partial()?,
        "sliding_window": s.optional_size(WINDOW)?,
    });
    decoder(s, "phi3", own)
}

pub(super) fn granite(s: &Settings) -> Keys {
    // For Granite, llama.cpp takes this key to switch RoPE off.
    if s.get("rope.scaling.finetuned")? == Some(false) {
        return Err(s.unsupported("rope.scaling.finetuned", "is false"));
    }
    let usual_scale = 1.0 / (s.head_dim()? as f64).sqrt();
    let own = json!({
        "attention_multiplier": s.optional_number("attention.scale")?.unwrap_or(usual_scale),
        "embedding_multiplier": s.optional_number("embedding_scale")?.unwrap_or(1.0),
        "residual_multiplier": s.optional_number("residual_scale")?.unwrap_or(1.0),
        "logits_scaling": s.number("logit_scale")?,
    });
    like_llama(s, "granite", own)
}

/// With a window, it is OLMo 3.
pub(super) fn olmo2(s: &Settings) -> Keys {
    let Some(window) = s.optional_size(WINDOW)? else { return like_llama(s, "olmo2", json!({})) };
    let rope = Rope::read(s)?;
    let own = json!({
        "rms_norm_eps": s.number(RMS_EPSILON)?,
        "rope_parameters": rope.by_layer_type(rope.base)?,
        "sliding_window": window,
        "layer_types": layer_types(s, 4)?,
    });
    decoder(s, "olmo3", own)
}

pub(super) fn olmoe(s: &Settings) -> Keys {
    like_llama(s, "olmoe", merged(experts(s)?, json!({ "norm_topk_prob": false })))
}

pub(super) fn smollm3(s: &Settings) -> Keys {
    like_llama(s, "smollm3", json!({ "no_rope_layer_interval": 4 }))
}

pub(super) fn stablelm(s: &Settings) -> Keys {
    // llama.cpp goes by the tensors: its converter writes `true` wherever a config lacks this key.
    s.get::<bool>("use_parallel_residual")?;
    let own = json!({
        "layer_norm_eps": s.number(EPSILON)?,
        "rope_parameters": Rope::read(s)?.partial()?,
        "use_qkv_bias": s.has_tensor("blk.0.attn_q.bias"),
        "qk_layernorm": s.has_tensor("blk.0.attn_q_norm.weight"),
        "use_parallel_residual": !s.has_tensor("blk.0.ffn_norm.weight"),
    });
    decoder(s, "stablelm", own)
}

pub(super) fn starcoder2(s: &Settings) -> Keys {
    let own = json!({
        "hidden_act": GELU,
        "norm_epsilon": s.number(EPSILON)?,
        "rope_parameters": Rope::read(s)?.whole()?,
        "use_bias": s.has_tensor("blk.0.attn_output.bias"),
        "sliding_window": s.optional_size(WINDOW)?,
    });
    decoder(s, "starcoder2", own)
}

fn like_command_r(s: &Settings, model_type: &str, own: Value) -> Keys {
    let keys = json!({
        "layer_norm_eps": s.number(EPSILON)?,
        "rope_parameters": Rope::read(s)?.whole()?,
        "logit_scale": s.optional_number("logit_scale")?.unwrap_or(1.0),
    });
    decoder(s, model_type, merged(keys, own))
}

pub(super) fn command_r(s: &Settings) -> Keys {
    like_command_r(s, "cohere", json!({ "use_qk_norm": s.has_tensor("blk.0.attn_q_norm.weight") }))
}

pub(super) fn cohere2(s: &Settings) -> Keys {
    like_command_r(
        s,
        "cohere2",
        json!({ "sliding_window": s.size(WINDOW)?, "layer_types": layer_types(s, 4)? }),
    )
}

pub(super) fn gpt2(s: &Settings) -> Keys {
    let heads = s.size("attention.head_count")?;
    if s.optional_size("attention.head_count_kv")?.is_some_and(|count| count != heads) {
        return Err(s.unsupported("attention.head_count_kv", "differs from the count of heads"));
    }
    if s.head_dim()? * heads != s.size("embedding_length")? {
        return Err(s.unsupported("attention.key_length", "is not the embedding's length over the heads"));
    }
    Ok(json!({
        "model_type": "gpt2",
        "n_embd": s.size("embedding_length")?,
        "n_inner": s.size("feed_forward_length")?,
        "n_layer": s.layers()?,
        "n_head": heads,
        "n_positions": s.size("context_length")?,
        "layer_norm_epsilon": s.number(EPSILON)?,
        "activation_function": "gelu_new",
    }))
}

pub(super) fn gpt_oss(s: &Settings) -> Keys {
    let own = json!({
        "num_local_experts": s.size("expert_count")?,
        "num_experts_per_tok": s.size("expert_used_count")?,
        "intermediate_size": s.size("expert_feed_forward_length")?,
        "sliding_window": s.size(WINDOW)?,
        "layer_types": layer_types(s, 2)?,
    });
    like_llama(s, "gpt_oss", own)
}
