//! The architectures whose norms subtract the mean.

use serde_json::{Value, json};

use super::{GELU, Keys, Rope, Settings, WINDOW, decoder, layer_types, merged};

const EPSILON: &str = "attention.layer_norm_epsilon";

pub fn stablelm(s: &Settings) -> Keys {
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

pub fn starcoder2(s: &Settings) -> Keys {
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

pub fn command_r(s: &Settings) -> Keys {
    like_command_r(s, "cohere", json!({ "use_qk_norm": s.has_tensor("blk.0.attn_q_norm.weight") }))
}

pub fn cohere2(s: &Settings) -> Keys {
    like_command_r(
        s,
        "cohere2",
        json!({ "sliding_window": s.size(WINDOW)?, "layer_types": layer_types(s, 4)? }),
    )
}

pub fn gpt2(s: &Settings) -> Keys {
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
