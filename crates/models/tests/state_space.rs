//! The spellings that families with a scan or a short convolution read, and the keys that they refuse.

use plumbline_models::{Architecture, Options, Result, Sizes};
use serde_json::{Map, Value, json};

fn read(fixture: &str, changes: &Value) -> Result<Architecture> {
    let file = format!("{}/../../assets/{fixture}-tiny/config.json", env!("CARGO_MANIFEST_DIR"));
    let mut keys: Map<String, Value> = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    keys.extend(changes.as_object().unwrap().clone());
    Architecture::read(&keys)
}

fn text(fixture: &str, changes: &Value) -> String {
    let model = read(fixture, changes).unwrap();
    let options = Options::new(Sizes { batch: 1, seq: 4, context: 16 });
    model.emit(&model.assumed_storage(), &options).unwrap().text
}

#[test]
fn another_spelling_of_a_fixture_gives_its_graph() {
    let nemotron_layers = ["mamba", "attention", "moe", "mlp"];
    for (fixture, changes) in [
        ("falcon-h1", json!({"mamba_d_head": "auto"})),
        ("granitemoehybrid", json!({"layer_types": ["linear_attention", "full_attention"]})),
        ("granitemoehybrid", json!({"layer_types": null, "layers_block_type": ["mamba", "attention"]})),
        ("jamba", json!({"num_experts": 2, "num_local_experts": 5})),
        ("lfm2", json!({"layer_types": null, "full_attn_idxs": [1]})),
        ("lfm2", json!({"block_auto_adjust_ff_dim": false, "block_ff_dim": 104})),
        ("lfm2-moe", json!({"tie_word_embeddings": true, "tie_embedding": false})),
        ("mamba", json!({"expand": 1, "intermediate_size": 120})),
        ("nemotron-h", json!({"hybrid_override_pattern": "M", "layers_block_type": nemotron_layers})),
        ("nemotron-h", json!({"n_groups": 1, "mamba_n_groups": 2, "conv_kernel": 2, "mamba_d_conv": 3})),
    ] {
        assert!(text(fixture, &changes) == text(fixture, &json!({})), "{fixture}: {changes}");
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (fixture, changes, expected) in [
        ("falcon-h1", json!({"time_step_limit": [0.001, 100.0]}), "`time_step_limit` is [0.001, 100.0]"),
        ("falcon-h1", json!({"ssm_multipliers": [1, 1]}), "`ssm_multipliers` has 2 entries, not 5"),
        ("falcon-h1", json!({"mamba_d_head": 8}), "`mamba_d_ssm` makes the mixer 96 wide"),
        ("granitemoehybrid", json!({"mamba_n_groups": 4}), "`mamba_n_groups` is 4"),
        ("jamba", json!({"attn_layer_offset": 2}), "`attn_layer_offset` is 2"),
        ("jamba", json!({"sliding_window": 8}), "`sliding_window` is 8"),
        ("lfm2", json!({"layer_types": ["conv", "sliding_attention"]}), "`layer_types`"),
        ("lfm2", json!({"conv_L_cache": 1000}), "`conv_L_cache` is 1000"),
        ("nemotron-h", json!({"hybrid_override_pattern": "M+"}), "`hybrid_override_pattern` has '+'"),
        ("nemotron-h", json!({"attention_bias": true}), "`attention_bias` is true"),
    ] {
        let error = read(fixture, &changes).err().unwrap_or_else(|| panic!("{changes} was accepted"));
        assert!(error.cause.contains(expected), "{fixture}: {error}");
    }
}
