//! The keys and tensors that are particular to latent attention, its indexer and the mixture beside them.

use plumbline_models::{Architecture, Options, Result, Sizes};
use serde_json::{Value, json};

fn read(model_type: &str, keys: Value) -> Result<Architecture> {
    let mut config = json!({"model_type": model_type, "num_hidden_layers": 6, "n_routed_experts": 16});
    config.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    Architecture::read(config.as_object().unwrap())
}

/// The layers whose graph has an indexer.
fn indexing_layers(keys: Value) -> Vec<usize> {
    let model = read("glm_moe_dsa", keys).unwrap();
    let options = Options::new(Sizes { batch: 1, seq: 1, context: 16 });
    let text = model.emit(&model.assumed_storage(), &options).unwrap().text;
    (0..6).filter(|layer| text.contains(&format!("%model.layers.{layer}.self_attn.indexer.wk"))).collect()
}

#[test]
fn each_spelling_of_shared_indexers_is_read() {
    assert_eq!(indexing_layers(json!({})), [0, 1, 2, 3, 4, 5]);
    assert_eq!(indexing_layers(json!({"index_topk_freq": 3})), [0, 1, 4]);
    assert_eq!(indexing_layers(json!({"index_topk_freq": 2, "index_skip_topk_offset": 1})), [0, 2, 4]);
    assert_eq!(indexing_layers(json!({"index_topk_freq": 2, "index_topk_pattern": "FSSFSF"})), [0, 3, 5]);
    let list = ["full", "shared", "full", "shared", "shared", "shared"];
    assert_eq!(indexing_layers(json!({"index_topk_pattern": list})), [0, 2]);
    assert_eq!(indexing_layers(json!({"indexer_types": list, "index_topk_pattern": "FFFFFF"})), [0, 2]);
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (model_type, key, value) in [
        ("deepseek_v3", "num_key_value_heads", json!(8)),
        ("deepseek_v3", "head_dim", json!(192)),
        ("deepseek_v3", "scoring_func", json!("softmax")),
        ("deepseek_v3", "topk_method", json!("greedy")),
        ("deepseek_v3", "moe_layer_freq", json!(2)),
        ("deepseek_v32", "index_head_dim", json!(32)),
        ("deepseek_v32", "indexer_rope_interleave", json!(true)),
        ("deepseek_v32", "layer_types", json!(vec!["full_attention"; 6])),
        ("glm_moe_dsa", "rope_interleave", json!(false)),
        ("glm_moe_dsa", "index_topk_pattern", json!("SFFFFF")),
        ("glm_moe_dsa", "index_topk_pattern", json!("FF")),
        ("glm4_moe_lite", "first_k_dense_replace", json!(3)),
        ("minimax_m2", "use_routing_bias", json!(false)),
    ] {
        let error =
            read(model_type, json!({key: value})).err().unwrap_or_else(|| panic!("{key} is accepted"));
        assert!(error.cause.contains(&format!("`{key}`")), "{}", error.cause);
    }
}

#[test]
fn only_the_declared_draft_layers_are_ignored() {
    let model = read("deepseek_v3", json!({"num_nextn_predict_layers": 1})).unwrap();
    let stored = [5, 6, 7].map(|layer| format!("model.layers.{layer}.input_layernorm.weight"));
    let kept = model.stored_names(stored.iter().map(String::as_str));
    assert_eq!(Vec::from_iter(kept.into_values()), [&stored[0], &stored[2]]);
}
