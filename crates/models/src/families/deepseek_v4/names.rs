//! From the names that the model is published under to those of transformers' modules.

use crate::blocks::renamed;

/// They apply in this order.
const RENAMES: &[(&str, &str)] = &[
    ("model.embed.", "model.embed_tokens."),
    ("model.head.", "lm_head."),
    // The streams.
    (".hc_head_", ".hc_head.hc_"),
    (".hc_attn_", ".attn_hc."),
    (".hc_ffn_", ".ffn_hc."),
    // Attention.
    (".attn_norm.", ".input_layernorm."),
    (".attn.", ".self_attn."),
    (".attn_sink", ".sinks"),
    (".wq_a.", ".q_a_proj."),
    (".wq_b.", ".q_b_proj."),
    (".q_norm.", ".q_a_norm."),
    (".wkv.", ".kv_proj."),
    ("self_attn.norm.", "self_attn.kv_norm."),
    (".wo_a.", ".o_a_proj."),
    (".wo_b.", ".o_b_proj."),
    // Its compressor and indexer.
    ("compressor.norm.", "compressor.kv_norm."),
    (".wgate.", ".gate_proj."),
    (".ape", ".position_bias"),
    ("indexer.compressor.", "indexer."),
    ("self_attn.indexer.", "self_attn.compressor.indexer."),
    ("indexer.weights_proj.", "indexer.scorer.weights_proj."),
    // The mixture.
    (".ffn_norm.", ".post_attention_layernorm."),
    (".ffn.", ".mlp."),
    (".gate.bias", ".gate.e_score_correction_bias"),
    (".w1.", ".gate_proj."),
    (".w2.", ".down_proj."),
    (".w3.", ".up_proj."),
];

/// `None` for a tensor of the layers that only draft later tokens.
pub fn in_transformers(stored: &str) -> Option<String> {
    (!stored.starts_with("model.mtp.")).then(|| renamed(stored, RENAMES))
}
