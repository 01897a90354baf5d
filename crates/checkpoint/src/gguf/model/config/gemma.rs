//! Gemma 1, 2 and 3.

use serde_json::json;

use super::{GELU, Keys, RMS_EPSILON, Rope, Settings, WINDOW, decoder, layer_types, like_llama};
use crate::Error;

pub fn gemma(s: &Settings) -> Keys {
    like_llama(s, "gemma", json!({ "hidden_act": GELU }))
}

/// No file says how Gemma scales its scores. llama.cpp knows the 27B models, which differ, by their depth.
fn gemma_score_divisor(s: &Settings, layers_of_27b: usize) -> Result<usize, Error> {
    if s.layers()? == layers_of_27b {
        return Ok(s.size("embedding_length")? / s.size("attention.head_count")?);
    }
    s.head_dim()
}

pub fn gemma2(s: &Settings) -> Keys {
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

pub fn gemma3(s: &Settings) -> Keys {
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
