//! The architectures that always have experts.

use serde_json::json;

use super::{Keys, Settings, WINDOW, layer_types, like_llama, merged};
use crate::Error;

fn experts(s: &Settings) -> Keys {
    Ok(json!({ "num_experts": s.size("expert_count")?, "num_experts_per_tok": s.size("expert_used_count")? }))
}

fn expert_width(s: &Settings) -> Result<usize, Error> {
    match s.optional_size("expert_feed_forward_length")? {
        Some(width) => Ok(width),
        None => Ok(s.size("feed_forward_length")? / s.size("expert_used_count")?),
    }
}

pub fn qwen2_moe(s: &Settings) -> Keys {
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

pub fn qwen3_moe(s: &Settings) -> Keys {
    let own = json!({ "moe_intermediate_size": expert_width(s)?, "norm_topk_prob": true });
    like_llama(s, "qwen3_moe", merged(experts(s)?, own))
}

pub fn olmoe(s: &Settings) -> Keys {
    like_llama(s, "olmoe", merged(experts(s)?, json!({ "norm_topk_prob": false })))
}

pub fn gpt_oss(s: &Settings) -> Keys {
    let own = json!({
        "num_local_experts": s.size("expert_count")?,
        "num_experts_per_tok": s.size("expert_used_count")?,
        "intermediate_size": s.size("expert_feed_forward_length")?,
        "sliding_window": s.size(WINDOW)?,
        "layer_types": layer_types(s, 2)?,
    });
    like_llama(s, "gpt_oss", own)
}
