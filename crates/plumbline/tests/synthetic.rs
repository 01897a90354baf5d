//! A twin is small, and keeps what makes its original what it is.

use std::path::Path;

use plumbline::goldens::discover;
use plumbline::{Graph, Port, Precision, Shapes, synthetic};
use serde_json::{Value, json};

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
        let (keys, port) = twin(json!({"model_type": family.model_types[0]}));
        let signature = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32)).unwrap().signature;
        let values: usize =
            signature.arguments.iter().map(|one| one.ty.shape.iter().product::<usize>()).sum();
        assert!(values < 20_000_000 && port.decoder().layers >= 2, "{values} values in {keys}");
        let far = 40..port.decoder().max_positions;
        assert!(!signature.boundaries.iter().any(|boundary| far.contains(&boundary.length)), "{keys}");
    }
}

#[test]
fn every_kind_of_layer_is_kept() {
    let (slide, full) = ("sliding_attention", "full_attention");
    let types: Vec<_> = (0..30).map(|layer| if layer % 5 == 4 { full } else { slide }).collect();
    let sparsity: Vec<_> = (0..30).map(|layer| if layer < 10 { 0.95 } else { 0.0 }).collect();
    for (config, expected) in [
        (json!({"model_type": "llama"}), json!({"num_hidden_layers": 2})),
        (json!({"model_type": "gemma3_text"}), json!({"num_hidden_layers": 6})),
        (json!({"model_type": "smollm3", "no_rope_layer_interval": 9}), json!({"num_hidden_layers": 9})),
        (
            json!({"model_type": "qwen2", "use_sliding_window": true}),
            json!({"num_hidden_layers": 2, "max_window_layers": 1, "sliding_window": 21}),
        ),
        (
            json!({"model_type": "qwen3_moe", "mlp_only_layers": [17]}),
            json!({"num_hidden_layers": 2, "mlp_only_layers": [1]}),
        ),
        (
            json!({
                "model_type": "gemma3n_text", "num_hidden_layers": 30, "num_kv_shared_layers": 10,
                "layer_types": types, "activation_sparsity_pattern": sparsity,
            }),
            json!({
                "layer_types": [slide, full, slide, full, slide, full], "num_kv_shared_layers": 2,
                "activation_sparsity_pattern": [0.95, 0.95, 0.0, 0.0, 0.0, 0.0],
            }),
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
