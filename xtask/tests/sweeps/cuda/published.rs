//! The configs of published models, with their own widths and vocabularies, and few layers.

use serde_json::{Value, json};

/// SmolLM2-135M, whose widths are no powers of two.
pub fn smollm2() -> Value {
    json!({
        "model_type": "llama", "dtype": "bfloat16", "num_hidden_layers": 1, "tie_word_embeddings": true,
        "vocab_size": 49152, "hidden_size": 576, "intermediate_size": 1536,
        "num_attention_heads": 9, "num_key_value_heads": 3, "max_position_embeddings": 8192,
    })
}

/// Llama 3.1 8B, as MLX converts it to 4 bits.
pub fn llama_8b_in_4_bits() -> Value {
    json!({
        "model_type": "llama", "dtype": "bfloat16", "num_hidden_layers": 1, "tie_word_embeddings": false,
        "vocab_size": 128256, "hidden_size": 4096, "intermediate_size": 14336,
        "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 131072,
        "quantization": {"bits": 4, "group_size": 64},
    })
}

/// Qwen3-30B-A3B.
pub fn qwen3_mixture() -> Value {
    json!({
        "model_type": "qwen3_moe", "dtype": "bfloat16", "num_hidden_layers": 1, "tie_word_embeddings": false,
        "vocab_size": 151936, "hidden_size": 2048, "intermediate_size": 6144,
        "num_attention_heads": 32, "num_key_value_heads": 4, "head_dim": 128, "max_position_embeddings": 40960,
        "num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": 768, "norm_topk_prob": true,
    })
}

/// Mamba-Codestral-7B.
pub fn mamba_codestral() -> Value {
    json!({
        "model_type": "mamba2", "dtype": "bfloat16", "num_hidden_layers": 1, "tie_word_embeddings": false,
        "vocab_size": 32768, "hidden_size": 4096, "expand": 2, "num_heads": 128, "head_dim": 64,
        "state_size": 128, "n_groups": 8, "conv_kernel": 4,
    })
}

/// Gemma 3n E2B in 4 bits, with one layer of each kind: sliding or full, and with its own keys or another's.
pub fn e2b() -> Value {
    e2b_with(&["sliding_attention", "full_attention"].repeat(2), 2, 2)
}

/// The same with all 30 layers. Their number is a factor in the width of the per-layer embedding.
pub fn whole_e2b() -> Value {
    let period = [["sliding_attention"; 4].as_slice(), &["full_attention"]].concat();
    e2b_with(&period.repeat(6), 10, 10)
}

fn e2b_with(layer_types: &[&str], sparse_layers: usize, sharing_layers: usize) -> Value {
    let mut sparsity = vec![0.95; sparse_layers];
    sparsity.resize(layer_types.len(), 0.0);
    json!({
        "model_type": "gemma3n_text", "dtype": "bfloat16", "quantization": {"bits": 4, "group_size": 64},
        "vocab_size": 262400, "vocab_size_per_layer_input": 262144,
        "hidden_size": 2048, "intermediate_size": 8192, "hidden_size_per_layer_input": 256, "laurel_rank": 64,
        "num_attention_heads": 8, "num_key_value_heads": 2, "head_dim": 256, "altup_num_inputs": 4,
        "sliding_window": 512, "max_position_embeddings": 32768,
        "num_hidden_layers": layer_types.len(), "layer_types": layer_types,
        "num_kv_shared_layers": sharing_layers, "activation_sparsity_pattern": sparsity,
    })
}
