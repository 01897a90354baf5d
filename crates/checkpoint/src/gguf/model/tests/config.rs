//! Metadata as a config.

use proptest::prelude::*;
use serde_json::json;

use super::*;

#[test]
fn a_file_with_the_fewest_keys_takes_llama_cpps_defaults() {
    let expected = json!({
        "model_type": "llama", "vocab_size": 10, "hidden_size": 16, "intermediate_size": 24, "head_dim": 8,
        "num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 2,
        "max_position_embeddings": 64, "rms_norm_eps": 1e-5, "tie_word_embeddings": true,
        "rope_parameters": { "rope_type": "default", "rope_theta": 10_000.0 },
        "bos_token_id": null, "eos_token_id": null, "pad_token_id": null,
    });
    assert_eq!(keys(&model("llama")), expected);
    let untied = holding(model("llama"), counting("output.weight", &[10, 16]));
    assert_eq!(keys(&untied)["tie_word_embeddings"], false);
}

#[test]
fn a_factor_scales_rope_unless_the_type_is_none() {
    for key in ["llama.rope.scaling.factor", "llama.rope.scale_linear"] {
        let scaled = model("llama").with(key, float(2.5));
        let linear = json!({ "rope_type": "linear", "factor": 2.5, "rope_theta": 10_000.0 });
        assert_eq!(keys(&scaled)["rope_parameters"], linear);
        let switched_off = scaled.with("llama.rope.scaling.type", Value::text("none"));
        assert_eq!(keys(&switched_off)["rope_parameters"]["rope_type"], "default");
    }
}

#[test]
fn divisors_are_llama_3s_only_if_its_formula_gives_them() {
    let rope = |divisors: &[f32]| {
        keys(&holding(model("llama"), Tensor::vector("rope_freqs.weight", divisors)))["rope_parameters"]
            .take()
    };
    // The third wavelength is 628, which 1024 positions hold 1.630 times.
    let blended = 1.0 / (0.790_084_5 / 8.0 + 0.209_915_5);
    let llama3 = rope(&[1.0, 1.0, blended, 8.0]);
    assert_eq!((&llama3["factor"], &llama3["original_max_position_embeddings"]), (&json!(8.0), &json!(1024)));

    let other = rope(&[1.0, 1.0, 3.25, 8.0]);
    assert_eq!(other["short_factor"], json!([1.0, 1.0, 3.25, 8.0]));
    assert_eq!((&other["long_factor"], &other["attention_factor"]), (&other["short_factor"], &json!(1.0)));
}

#[test]
fn gemma_27b_is_known_by_its_depth() {
    let narrow = ["key", "value"].iter().fold(model("gemma2"), |file, kind| {
        file.with(&format!("gemma2.attention.{kind}_length"), Value::u32(4))
    });
    assert_eq!(keys(&narrow)["query_pre_attn_scalar"], 4);
    assert_eq!(keys(&replacing(narrow, "gemma2.block_count", Value::u32(46)))["query_pre_attn_scalar"], 8);
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    let by_layer = Value::list(4, &[Value::u32(2), Value::u32(1)]);
    for (key, value) in [
        ("llama.attention.max_alibi_bias", float(8.0)),
        ("llama.attention.causal", flag(false)),
        ("llama.attention.head_count_kv", by_layer),
        ("llama.attention.value_length", Value::u32(4)),
        ("llama.rope.dimension_count", Value::u32(4)),
        ("llama.rope.scaling.type", Value::text("dynamic")),
        ("llama.rope.freq_base", float(f32::NAN)),
        ("llama.block_count", Value::u32(u32::MAX)),
        ("llama.embedding_length", Value::u32(0)),
        ("llama.something_new", Value::u32(0)),
    ] {
        assert_refused(&replacing(model("llama"), key, value), key);
    }
    for name in ["blk.0.attn_q.scale", "blk.0.attn_sinks.weight", "blk.2.attn_v.weight", "output.bias"] {
        assert_refused(&holding(model("llama"), counting(name, &[16])), name);
    }
    for (name, shape) in [
        ("blk.0.attn_q.weight", &[12, 16][..]),
        ("blk.0.ffn_up_exps.weight", &[2, 24, 16]),
        ("rope_freqs.weight", &[4]),
    ] {
        assert_refused(&holding(model("llama"), counting(name, shape)), name);
    }
    assert_refused(&model("mamba"), "\"mamba\", and only these are read from GGUF: llama, qwen2,");
}

#[test]
fn keys_that_ask_for_nothing_are_passed_over() {
    let file = model("qwen2")
        .with("qwen2.attention.max_alibi_bias", float(0.0))
        .with("qwen2.expert_count", Value::u32(0))
        .with("qwen2.tensor_data_layout", Value::text("Meta AI original pth"))
        .with("quantize.imatrix.chunks_count", Value::u32(100));
    assert_eq!(keys(&file), keys(&model("qwen2")));
}

const ARCHITECTURES: &[&str] = &["llama", "qwen2moe", "gemma3", "phi3", "stablelm", "gpt2", "gpt-oss"];
const SIZES: &[&str] = &[
    "block_count",
    "embedding_length",
    "attention.head_count",
    "attention.sliding_window_pattern",
    "rope.dimension_count",
];
const TENSORS: &[&str] = &[
    "attn_q.weight",
    "attn_k.bias",
    "attn_norm.weight",
    "attn_q_norm.weight",
    "attn_qkv.weight",
    "ffn_gate_exps.weight",
    "ffn_gate_exps.bias",
    "ffn_down_exps.weight",
    "ffn_gate_inp_shexp.weight",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default()
    })]

    #[test]
    fn any_size_and_shape_is_refused_or_read_with_no_value_lost(
        architecture in prop::sample::select(ARCHITECTURES),
        key in prop::sample::select(SIZES),
        size in prop_oneof![0..9u32, Just(u32::MAX)],
        name in prop::sample::select(TENSORS),
        shape in prop::collection::vec(prop::sample::select(&[1u64, 2, 3, 8][..]), 0..=4),
    ) {
        let mut file = model(architecture).with(&format!("{architecture}.attention.layer_norm_epsilon"), float(1e-5));
        if matches!(architecture, "qwen2moe" | "gpt-oss") {
            for key in ["expert_count", "expert_used_count", "expert_feed_forward_length"] {
                file = file.with(&format!("{architecture}.{key}"), Value::u32(2));
            }
        }
        if architecture == "gpt-oss" {
            file = file.with("gpt-oss.attention.sliding_window", Value::u32(2));
        }
        file = replacing(file, &format!("{architecture}.{key}"), Value::u32(size));
        file = holding(file, counting(&format!("blk.0.{name}"), &shape));
        if name.starts_with("ffn_gate_exps") {
            file = holding(file, counting(&format!("blk.0.{}", name.replace("gate", "up")), &shape));
        }
        let Ok(checkpoint) = open(&file) else { return Ok(()) };
        let read = checkpoint.names().map(|name| checkpoint.weight(name).unwrap().to_f32().len());
        let stored = file.tensors.iter().map(|tensor| tensor.data.len() / 4);
        prop_assert_eq!(read.sum::<usize>(), stored.sum::<usize>());
    }
}
