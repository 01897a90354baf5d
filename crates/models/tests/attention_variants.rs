//! How the configs of models with sinks, chunks, scaled queries or a wrapper are read.

use plumbline_models::{Architecture, Options, Result, Sizes};
use serde_json::{Value, json};

/// A small model of this type, with these keys.
fn small(model_type: &str, keys: Value) -> Value {
    let mut config = json!({
        "model_type": model_type, "vocab_size": 50, "hidden_size": 16, "intermediate_size": 24,
        "num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 2,
    });
    config.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    config
}

fn read(config: &Value) -> Result<Architecture> {
    Architecture::read(config.as_object().unwrap())
}

fn graph(config: &Value) -> String {
    let model = read(config).unwrap();
    let options = Options::new(Sizes { batch: 1, seq: 4, context: 64 });
    model.emit(&model.assumed_storage(), &options).unwrap().text
}

#[test]
fn equal_spellings_give_one_graph() {
    let (slide, full) = ("sliding_attention", "full_attention");
    let global = json!({"attention_k_eq_v": true, "global_head_dim": 8, "num_global_key_value_heads": 1});
    let by_layer = json!({"attention_k_eq_v": true, "per_layer_config": {"01": {"head_dim": 8, "num_key_value_heads": 1}}});
    for (model_type, one, other) in [
        ("seed_oss", json!({"head_dim": null}), json!({"head_dim": 8})),
        (
            "exaone4",
            json!({"sliding_window_pattern": 2}),
            json!({"sliding_window_pattern": "LG", "layer_types": [slide, full]}),
        ),
        ("gpt_oss", json!({"num_experts": 5}), json!({"num_local_experts": 5})),
        ("llama4_text", json!({"no_rope_layers": []}), json!({"no_rope_layers": [1, 1]})),
        ("llama4_text", json!({"interleave_moe_layer_step": 2}), json!({"moe_layers": [1]})),
        ("llama4_text", json!({"attention_chunk_size": null}), json!({"layer_types": [full, full]})),
        ("gemma4_text", global, by_layer),
        ("gemma4_text", json!({}), json!({"num_global_key_value_heads": 1, "layer_types": [slide, slide]})),
    ] {
        assert!(graph(&small(model_type, one.clone())) == graph(&small(model_type, other)), "{one}");
    }
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    let unlike = json!({"num_hidden_layers": 3, "per_layer_config": {"0": {"head_dim": 8}}});
    for (model_type, keys, named) in [
        ("exaone4", json!({"sliding_window": null}), "`layer_types`"),
        ("ministral3", json!({"rope_parameters": {"rope_type": "default"}}), "`rope_parameters.rope_type`"),
        (
            "ministral3",
            json!({"rope_parameters": {"type": "yarn"}}),
            "`rope_parameters.llama_4_scaling_beta`",
        ),
        ("gpt_oss", json!({"attention_chunk_size": 8}), "`attention_chunk_size`"),
        ("llama4_text", json!({"layer_types": ["sliding_attention", "full_attention"]}), "`layer_types`"),
        ("gemma4_text", json!({"use_bidirectional_attention": "all"}), "`use_bidirectional_attention`"),
        ("gemma4_text", json!({"rope_scaling": {"rope_type": "linear"}}), "`rope_scaling`"),
        ("gemma4_text", json!({"rope_parameters": {}}), "`rope_parameters.sliding_attention`"),
        ("gemma4_text", json!({"vocab_size_per_layer_input": 49}), "`vocab_size_per_layer_input`"),
        ("gemma4_text", json!({"per_layer_config": {"0": {"skip": ["mlp"]}}}), "`per_layer_config.0.skip`"),
        ("gemma4_text", json!({"per_layer_config": {"2": {"head_dim": 8}}}), "`per_layer_config.2`"),
        ("gemma4_text", unlike, "`per_layer_config`"),
        ("mistral3", json!({"text_config": {"model_type": "bert"}}), "`text_config.model_type`"),
    ] {
        let cause = read(&small(model_type, keys)).err().expect(named).cause;
        assert!(cause.contains(named), "{cause}");
    }
}

#[test]
fn a_wrapper_holds_the_model_that_its_text_config_names_and_may_tie_its_head() {
    for model_type in ["mistral", "ministral3"] {
        let text = small(model_type, json!({}));
        assert!(graph(&json!({"model_type": "mistral3", "text_config": text})) == graph(&text));
        let tied = json!({"model_type": "mistral3", "tie_word_embeddings": true, "text_config": text});
        assert!(read(&tied).unwrap().decoder().tied && !read(&text).unwrap().decoder().tied);
    }
}

#[test]
fn a_limit_is_moved_by_the_key_that_the_config_has_it_under() {
    let yarn = json!({"type": "yarn", "original_max_position_embeddings": 99, "llama_4_scaling_beta": 0.1});
    let trained = json!({"original_max_position_embeddings": 20});
    for (config, expected) in [
        (small("ministral3", json!({})), trained.clone()),
        (small("ministral3", json!({"rope_parameters": yarn})), json!({"rope_parameters": trained})),
        (small("ministral3", json!({"rope_scaling": yarn})), json!({"rope_scaling": trained})),
        (
            small("llama4_text", json!({"no_rope_layers": [1, 0]})),
            json!({"floor_scale": 21, "attention_chunk_size": 20}),
        ),
    ] {
        let patch: Value = read(&config).unwrap().limits().iter().map(|limit| limit.set_to(20)).collect();
        assert_eq!(patch, expected);
    }
}
