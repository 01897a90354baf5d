//! The dense architectures that differ from Llama in little.

use serde_json::json;

use super::{Keys, RMS_EPSILON, Rope, Settings, WINDOW, decoder, layer_types, like_llama};

/// Mistral and Mixtral are written under this architecture too.
pub fn llama(s: &Settings) -> Keys {
    let window = s.optional_size(WINDOW)?;
    if let Some(count) = s.optional_size("expert_count")? {
        let used = s.size("expert_used_count")?;
        let own =
            json!({ "num_local_experts": count, "num_experts_per_tok": used, "sliding_window": window });
        return like_llama(s, "mixtral", own);
    }
    match window {
        Some(window) => like_llama(s, "mistral", json!({ "sliding_window": window })),
        // transformers' Llama has a bias on all four of attention's matrices, or on none.
        None if s.has_tensor("blk.0.attn_q.bias") && !s.has_tensor("blk.0.attn_output.bias") => qwen2(s),
        None => like_llama(s, "llama", json!({})),
    }
}

pub fn qwen2(s: &Settings) -> Keys {
    like_llama(s, "qwen2", json!({}))
}

pub fn qwen3(s: &Settings) -> Keys {
    like_llama(s, "qwen3", json!({}))
}

pub fn phi3(s: &Settings) -> Keys {
    let rope = Rope::read(s)?;
    let own = json!({
        "rms_norm_eps": s.number(RMS_EPSILON)?,
        "original_max_position_embeddings": rope.trained_length,
        "rope_parameters": rope.partial()?,
        "sliding_window": s.optional_size(WINDOW)?,
    });
    decoder(s, "phi3", own)
}

pub fn granite(s: &Settings) -> Keys {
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
pub fn olmo2(s: &Settings) -> Keys {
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

pub fn smollm3(s: &Settings) -> Keys {
    like_llama(s, "smollm3", json!({ "no_rope_layer_interval": 4 }))
}
