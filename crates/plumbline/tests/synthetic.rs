//! A twin is small, and keeps what makes its original what it is.

use std::path::Path;

use plumbline::goldens::discover;
use plumbline::{Graph, Port, Precision, Shapes, synthetic};
use serde_json::{Map, Value, json};

fn twin(config: Value) -> (Value, Port) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.json");
    std::fs::write(&file, config.to_string()).unwrap();
    let keys = Value::from(synthetic::twin(&file).unwrap());
    std::fs::write(&file, keys.to_string()).unwrap();
    (keys, Port::of_config(&file).unwrap())
}

#[track_caller]
fn assert_has(twin: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(twin[key], *value, "`{key}` of {twin}");
    }
}

#[test]
fn a_tiny_config_is_its_own_twin() {
    let fixtures = discover(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")).unwrap();
    for fixture in fixtures.iter().filter(|fixture| fixture.name.ends_with("-tiny")) {
        let config = fixture.config();
        assert_eq!(synthetic::twin(&config).unwrap(), *Port::of_config(&config).unwrap().keys());
    }
}

#[test]
fn every_familys_default_model_has_a_small_twin() {
    for family in models::FAMILIES {
        let mut config = json!({"model_type": family.model_types[0]});
        // Some defaults give a head of which RoPE's share is no whole number of pairs.
        if models::Architecture::read(config.as_object().unwrap()).is_err() {
            config["head_dim"] = json!(128);
        }
        let (keys, port) = twin(config);
        let signature = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32)).unwrap().signature;
        let values: usize =
            signature.arguments.iter().map(|one| one.ty.shape.iter().product::<usize>()).sum();
        assert!(values < 20_000_000 && port.decoder().layers >= 2, "{values} values in {keys}");
        // Keys are pooled in blocks of 128, and the published spelling of that config has no other rate.
        let is_pooled = keys["model_type"] == "deepseek_v4";
        let far = if is_pooled { 129 } else { 40 }..port.decoder().max_positions;
        assert!(!signature.boundaries.iter().any(|boundary| far.contains(&boundary.length)), "{keys}");
    }
}

#[test]
fn every_kind_of_layer_is_kept_twice() {
    let (slide, full) = ("sliding_attention", "full_attention");
    let types: Vec<_> = (0..30).map(|layer| if layer % 5 == 4 { full } else { slide }).collect();
    let sparsity: Vec<_> = (0..30).map(|layer| if layer < 10 { 0.95 } else { 0.0 }).collect();
    for (config, expected) in [
        (json!({"model_type": "llama"}), json!({"num_hidden_layers": 2})),
        (json!({"model_type": "gemma3_text"}), json!({"num_hidden_layers": 12})),
        (json!({"model_type": "smollm3", "no_rope_layer_interval": 9}), json!({"num_hidden_layers": 18})),
        (
            json!({"model_type": "qwen2", "use_sliding_window": true}),
            json!({"num_hidden_layers": 4, "max_window_layers": 2, "sliding_window": 21}),
        ),
        (
            json!({"model_type": "qwen3_moe", "mlp_only_layers": [17]}),
            json!({"num_hidden_layers": 3, "mlp_only_layers": [2]}),
        ),
        (
            json!({
                "model_type": "gemma3n_text", "num_hidden_layers": 30, "num_kv_shared_layers": 10,
                "layer_types": types, "activation_sparsity_pattern": sparsity,
            }),
            json!({"layer_types": types, "num_kv_shared_layers": 10, "activation_sparsity_pattern": sparsity}),
        ),
    ] {
        assert_has(&twin(config).0, expected);
    }
}

#[test]
fn heads_keep_their_relations() {
    for (kv_heads, head_dim, expected) in [(32, 128, (6, 32)), (8, 64, (2, 64)), (1, 128, (1, 32))] {
        let (keys, _) =
            twin(json!({"model_type": "llama", "num_key_value_heads": kv_heads, "head_dim": head_dim}));
        assert_has(&keys, json!({"hidden_size": 192, "num_attention_heads": 6}));
        assert_has(&keys, json!({"num_key_value_heads": expected.0, "head_dim": expected.1}));
    }
}

#[test]
fn longrope_gets_a_factor_for_each_remaining_pair() {
    let factors: Vec<_> = (1..=36).collect();
    let (keys, _) = twin(json!({
        "model_type": "phi3", "max_position_embeddings": 131072, "partial_rotary_factor": 0.75,
        "rope_scaling": {"type": "longrope", "short_factor": factors, "long_factor": factors},
    }));
    assert_eq!(keys["rope_scaling"]["long_factor"], json!([1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 34]));
    assert_has(&keys, json!({"original_max_position_embeddings": 37}));
}

#[test]
fn a_nested_text_model_is_shrunk_where_it_is() {
    let (keys, port) =
        twin(json!({"model_type": "gemma3", "eos_token_id": [1, 1000], "text_config": {"head_dim": 128}}));
    assert_has(&keys, json!({"eos_token_id": [1, 34], "hidden_size": null}));
    assert_eq!((port.decoder().hidden, port.decoder().vocab), (192, 503));
}

#[test]
fn a_mode_of_mlx_keeps_its_own_packing_and_another_method_is_left_out() {
    let (keys, _) = twin(json!({"model_type": "llama", "quantization": {"mode": "nvfp4"}}));
    assert_has(&keys, json!({"quantization": {"mode": "nvfp4"}}));
    let awq = json!({"quant_method": "awq", "bits": 4, "group_size": 128});
    let with_awq = twin(json!({"model_type": "llama", "quantization_config": awq})).0;
    assert_eq!(with_awq, twin(json!({"model_type": "llama"})).0);
}

#[test]
fn quantization_survives_with_whole_groups_and_its_overrides() {
    let wide = json!({"bits": 6, "group_size": 128});
    let settings = json!({"bits": 3, "lm_head": false, "model.layers.20.mlp.down_proj": wide});
    let (keys, _) = twin(json!({"model_type": "llama", "quantization_config": settings}));
    let expected =
        json!({"bits": 3, "group_size": 64, "lm_head": false, "model.layers.1.mlp.down_proj": wide});
    assert_has(&keys, json!({"quantization": expected, "hidden_size": 384, "intermediate_size": 640}));
}

/// The twin of a model that we lack. `kind` says what one of its layers is, from the text model's keys.
fn twin_of_any(config: Value, kind: fn(&Value, usize) -> String) -> plumbline::Result<Value> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.json");
    std::fs::write(&file, config.to_string()).unwrap();
    let describe = |keys: &Map<String, Value>| {
        let text = keys.get("text_config").cloned().unwrap_or(keys.clone().into());
        let size = |key: &str| text[key].as_u64().unwrap_or(0) as usize;
        let mlps = text["layer_types"].as_array().into_iter().flatten().filter(|&entry| entry == "mlp");
        let layers = size("num_hidden_layers") - mlps.count();
        let kinds = Vec::from_iter((0..layers).map(|layer| kind(&text, layer)));
        let parameters = size("hidden_size").pow(2) * kinds.len() + size("unknown_size");
        let described =
            json!({"defaults": {}, "parameters": parameters, "max_positions": 8192, "kinds": kinds});
        Ok(serde_json::from_value(described).unwrap())
    };
    synthetic::twin_by(&file, &describe).map(Value::from)
}

/// The twin of a large model of eight alike layers, which has these keys too.
fn twin_with(keys: Value) -> Value {
    let mut config = json!({"hidden_size": 4096, "num_attention_heads": 32, "num_hidden_layers": 8});
    config.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    twin_of_any(config, |_, _| String::new()).unwrap()
}

#[test]
fn each_way_of_placing_layers_follows_those_that_are_kept() {
    for (keys, expected) in [
        (json!({"first_k_dense_replace": 3}), json!({"first_k_dense_replace": 1, "num_hidden_layers": 2})),
        (json!({"moe_layer_end_index": 5}), json!({"moe_layer_end_index": 0})),
        (
            json!({"n_input_layers": 2, "n_recurrent_layers": 3, "n_output_layers": 3}),
            json!({"n_input_layers": 1, "n_recurrent_layers": 1, "n_output_layers": 1}),
        ),
        (
            json!({"linear_attn_config": {"full_attn_layers": [4, 8], "kda_layers": [1, 2, 3, 5, 6, 7]}, "moe_layers": [3]}),
            json!({"linear_attn_config": {"full_attn_layers": [2], "kda_layers": [1]}, "moe_layers": [1]}),
        ),
        (json!({"kv_source_layers": [0, 1, 2, 0, 4, 5, 6, 0]}), json!({"kv_source_layers": [0, 0]})),
        (
            json!({"moe_layers": [2], "compress_ratios": [0, 0, 4, 0, 0, 0, 0, 0, 128], "hybrid_override_pattern": "MM*MMMMM"}),
            json!({"compress_ratios": [0, 4, 128], "hybrid_override_pattern": "M*"}),
        ),
        (
            json!({"moe_layers": [5], "per_layer_config": {"05": {"head_dim": 256}}}),
            json!({"per_layer_config": {"1": {"head_dim": 48}}}),
        ),
        (
            json!({"moe_layers": [1], "attention_types": [[["global", "local"], 4]]}),
            json!({"attention_types": [[["global", "local"], 1]]}),
        ),
    ] {
        assert_has(&twin_with(keys), expected);
    }
}

#[test]
fn a_pattern_under_an_unknown_key_is_kept_whole() {
    let config = json!({"hidden_size": 4096, "num_hidden_layers": 40, "unknown_period": 5});
    let twin = twin_of_any(config, |_, layer| (layer % 5 == 4).to_string()).unwrap();
    assert_has(&twin, json!({"num_hidden_layers": 10, "unknown_period": 5}));
}

#[test]
fn a_listed_pattern_still_agrees_with_its_period() {
    let types = ["linear_attention", "linear_attention", "linear_attention", "full_attention"].repeat(6);
    let (keys, _) = twin(json!({
        "model_type": "qwen3_next", "num_hidden_layers": 24, "layer_types": types, "full_attention_interval": 4,
    }));
    assert_has(&keys, json!({"layer_types": types[..8], "full_attention_interval": 4}));
}

#[test]
fn counts_of_heads_that_differed_still_do() {
    for (usual, other) in [(8, 2), (8, 1), (2, 8), (1, 2), (4, 8)] {
        let twin = twin_with(json!({"num_key_value_heads": usual, "num_global_key_value_heads": other}));
        assert_ne!(twin["num_key_value_heads"], twin["num_global_key_value_heads"], "{usual} and {other}");
    }
}

#[test]
fn a_config_may_count_the_parts_of_a_layer_apart() {
    let types = ["full_attention", "mlp"].repeat(8);
    let twin = twin_with(json!({"num_hidden_layers": 16, "layer_types": types, "n_input_layers": 6}));
    assert_has(&twin, json!({"layer_types": types[..4], "n_input_layers": 2}));
}

#[test]
fn sizes_that_depend_on_each_other_still_agree() {
    for (keys, expected) in [
        (
            json!({"qk_nope_head_dim": 192, "qk_rope_head_dim": 64, "qk_head_dim": 256, "head_dim": 64, "v_head_dim": 256}),
            json!({"qk_nope_head_dim": 32, "qk_rope_head_dim": 16, "qk_head_dim": 48, "head_dim": 16, "v_head_dim": 48}),
        ),
        (
            json!({"n_routed_experts": 256, "n_group": 8, "topk_group": 4, "num_experts_per_tok": 8}),
            json!({"n_routed_experts": 12, "n_group": 3, "topk_group": 2, "num_experts_per_tok": 3}),
        ),
        (
            json!({"num_key_value_heads": 2, "swa_num_key_value_heads": 4}),
            json!({"num_attention_heads": 12, "num_key_value_heads": 2, "swa_num_key_value_heads": 4}),
        ),
        (json!({"mamba_n_heads": 128, "mamba_d_head": 64}), json!({"mamba_n_heads": 4, "mamba_d_head": 96})),
        (
            json!({"rotary_dim": 64, "shared_intermediate_size": 0}),
            json!({"rotary_dim": 16, "shared_intermediate_size": 0}),
        ),
        (
            json!({"word_embed_proj_dim": 512, "lru_width": 4096}),
            json!({"word_embed_proj_dim": 128, "lru_width": 192}),
        ),
        (
            json!({"rope_parameters": {"mrope_section": [16, 24, 24]}}),
            json!({"rope_parameters": {"mrope_section": [4, 6, 6]}}),
        ),
    ] {
        assert_has(&twin_with(keys), expected);
    }
}

#[test]
fn only_a_length_at_which_something_changes_is_shortened() {
    let yarn = json!({"rope_type": "yarn", "original_max_position_embeddings": 4096});
    let twin = twin_with(json!({"index_topk": 2048, "sliding_window": 8192, "rope_parameters": yarn}));
    assert_has(&twin, json!({"index_topk": 25, "sliding_window": 8192, "rope_parameters": yarn}));

    let scaled = json!({"llama_4_scaling_beta": 0.1, "original_max_position_embeddings": 4096});
    let twin = twin_with(json!({"rope_parameters": scaled}));
    assert_eq!(twin["rope_parameters"]["original_max_position_embeddings"], 37);
}

#[test]
fn a_tower_is_small_and_still_fits_the_text_model() {
    let config = json!({
        "image_token_id": 1000, "auto_map": {},
        "text_config": {"hidden_size": 2048, "num_hidden_layers": 8},
        "vision_config": {"depth": 27, "hidden_size": 1152, "num_heads": 16, "out_hidden_size": 2048, "patch_size": 16},
    });
    let tower =
        json!({"depth": 2, "hidden_size": 192, "num_heads": 6, "out_hidden_size": 192, "patch_size": 16});
    let twin = twin_of_any(config, |_, _| String::new()).unwrap();
    assert_has(&twin, json!({"vision_config": tower, "image_token_id": 34, "auto_map": null}));
}

#[test]
fn a_twin_that_stays_huge_is_refused() {
    let config = json!({"hidden_size": 4096, "num_hidden_layers": 8, "unknown_size": 3_000_000_000_u64});
    let error = twin_of_any(config, |_, _| String::new()).unwrap_err();
    assert!(error.message.ends_with("still has 3000 million parameters"), "{error}");
}
