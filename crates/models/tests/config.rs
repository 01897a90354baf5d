//! Spellings of a config that mean the same give the same graph, and what cannot be honoured is refused.

use plumbline_models::hlo::Elem;
use plumbline_models::{Architecture, Format, Options, Result, Sizes, Source, Storage, Stored};
use serde_json::{Value, json};

const SIZES: Sizes = Sizes { batch: 1, seq: 4, context: 64 };

fn read(keys: Value) -> Result<Architecture> {
    let mut config = json!({
        "model_type": "llama", "vocab_size": 50, "hidden_size": 16, "intermediate_size": 24,
        "num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 2,
    });
    config.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    Architecture::read(config.as_object().unwrap())
}

fn text(keys: Value) -> String {
    let model = read(keys).unwrap();
    model.emit(&model.assumed_storage(), &Options::new(SIZES)).unwrap().text
}

fn phi3(rope_type: &str, pairs: usize) -> Value {
    let rope = json!({"type": rope_type, "short_factor": vec![1.5; pairs], "long_factor": vec![3; pairs]});
    json!({"model_type": "phi3", "rope_scaling": rope})
}

fn mamba2(changes: Value) -> Value {
    let mut keys = json!({"model_type": "mamba2", "num_heads": 8, "head_dim": 4});
    keys.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    keys
}

#[test]
fn equal_spellings_give_one_graph() {
    let linear = json!({"rope_parameters": {"rope_type": "linear", "factor": 2, "rope_theta": 50}});
    for (one, other) in [
        (
            json!({}),
            json!({"head_dim": 8, "num_key_value_heads": null, "rope_scaling": null, "rms_norm_eps": null}),
        ),
        (
            json!({"model_type": "gemma"}),
            json!({"model_type": "gemma", "tie_word_embeddings": null, "head_dim": null}),
        ),
        (json!({"model_type": "mixtral"}), json!({"model_type": "mixtral", "rope_theta": null})),
        (json!({"dtype": "bfloat16"}), json!({"torch_dtype": "bfloat16"})),
        (linear.clone(), json!({"rope_theta": 50.0, "rope_scaling": {"type": "linear", "factor": 2.0}})),
        (linear, json!({"rope_theta": 50.0, "rope_scaling": {"rope_type": "linear", "factor": 2.0}})),
        (
            json!({"model_type": "qwen2"}),
            json!({"model_type": "qwen2", "sliding_window": 4, "max_window_layers": 0}),
        ),
        (json!({"model_type": "gemma"}), json!({"model_type": "gemma", "hidden_act": "gelu"})),
        (
            json!({"model_type": "mixtral", "num_experts": 3}),
            json!({"model_type": "mixtral", "num_local_experts": 3}),
        ),
        (
            json!({"model_type": "olmoe", "num_experts": 9}),
            json!({"model_type": "olmoe", "num_local_experts": 9}),
        ),
        (phi3("longrope", 4), phi3("su", 4)),
        (phi3("longrope", 4), phi3("yarn", 4)),
        (mamba2(json!({})), mamba2(json!({"time_step_limit": [0.0, "Infinity"]}))),
        (mamba2(json!({})), mamba2(json!({"time_step_limit": [0, {"__float__": "Infinity"}]}))),
    ] {
        assert!(text(one.clone()) == text(other.clone()), "{one} and {other}");
    }
}

#[test]
fn the_text_follows_the_values_of_host_made_tables() {
    assert!(text(json!({"rope_theta": 50.0})) != text(json!({"rope_theta": 50.5})));
}

#[test]
fn null_turns_off_what_absence_leaves_on() {
    let tanhs = |keys| text(keys).matches("stablehlo.tanh").count();
    assert_eq!(
        tanhs(json!({"model_type": "gemma2"})),
        1 + tanhs(json!({"model_type": "gemma2", "final_logit_softcapping": null}))
    );
}

#[test]
fn refusals_name_the_key() {
    for (keys, expected) in [
        (json!({"model_type": "bert"}), "`model_type` \"bert\" is not supported"),
        (json!({"model_type": "own", "auto_map": {"AutoConfig": "a.B"}}), "remote code"),
        (json!({"hidden_act": "xielu"}), "`hidden_act`: the activation \"xielu\""),
        (json!({"rope_scaling": {"type": "su2"}}), "`rope_scaling.rope_type`: \"su2\" RoPE"),
        (json!({"rope_scaling": {"type": "linear"}}), "`rope_scaling.factor` is missing"),
        (json!({"hidden_size": 0}), "`hidden_size` is 0"),
        (json!({"num_hidden_layers": 1e9}), "`num_hidden_layers`"),
        (json!({"vocab_size": "50"}), "`vocab_size`: invalid type"),
        (json!({"num_key_value_heads": 3}), "cannot share 3 key-value heads"),
        (
            json!({"model_type": "gemma2", "layer_types": ["full_attention"]}),
            "`layer_types` has 1 entries for 2 layers",
        ),
        (
            json!({"model_type": "gemma2", "use_bidirectional_attention": true}),
            "`use_bidirectional_attention` is true",
        ),
        (json!({"attention_chunk_size": 8}), "`attention_chunk_size` is 8"),
        (json!({"partial_rotary_factor": 0.5}), "`partial_rotary_factor` is 0.5"),
        (json!({"model_type": "stablelm", "partial_rotary_factor": 0.4}), "`partial_rotary_factor` picks 3"),
        (json!({"model_type": "stablelm", "head_dim": 16}), "`head_dim` is 16"),
        (phi3("longrope", 3), "`rope_scaling.short_factor` must hold 4"),
        (phi3("linear", 4), "`rope_scaling.type` is \"linear\""),
        (
            json!({"model_type": "mistral", "layer_types": ["sliding_attention", "full_attention"]}),
            "`layer_types` exempts",
        ),
        (
            json!({"model_type": "gemma3_text", "rope_scaling": {"type": "linear", "factor": 2}}),
            "`rope_scaling.type`",
        ),
        (
            json!({"model_type": "olmo3", "rope_parameters": {"rope_theta": 5}}),
            "`rope_parameters.rope_theta`",
        ),
        (json!({"model_type": "gpt2", "add_cross_attention": true}), "`add_cross_attention` is true"),
        (json!({"model_type": "mixtral", "num_experts_per_tok": 9}), "`num_experts_per_tok` is 9"),
        (mamba2(json!({"time_step_limit": [0.0, 0.1]})), "`time_step_limit` is [0, 0.1]"),
        (mamba2(json!({"n_groups": 3})), "`n_groups` is 3"),
        (mamba2(json!({"expand": 3})), "is not `expand` times"),
    ] {
        let error = read(keys.clone()).err().unwrap_or_else(|| panic!("{keys} was accepted"));
        assert!(error.cause.contains(expected), "{keys}: {error}");
    }
}

#[test]
fn a_missing_misshapen_or_unused_tensor_is_an_error() {
    let model = read(json!({"tie_word_embeddings": true})).unwrap();
    let stored = |shape: &[usize]| Stored { shape: shape.into(), format: Format::Dense(Elem::Bf16) };
    let arguments = model.emit(&model.assumed_storage(), &Options::new(SIZES)).unwrap().signature.arguments;
    let weights = arguments.into_iter().filter(|argument| matches!(argument.source, Source::Weight(_)));
    let whole: std::collections::BTreeMap<_, _> =
        weights.map(|weight| (weight.name, stored(&weight.ty.shape))).collect();
    let with = |name: &str, shape: Option<&[usize]>| {
        let mut tensors = whole.clone();
        tensors.remove(name);
        tensors.extend(shape.map(|shape| (name.to_owned(), stored(shape))));
        model
            .emit(&Storage::Listed(tensors), &Options::new(SIZES))
            .map(|emitted| emitted.text)
            .map_err(|error| error.cause)
    };

    assert!(with("model.layers.0.self_attn.rotary_emb.inv_freq", Some(&[4])).is_ok());
    assert!(with("lm_head.weight", Some(&[50, 16])).unwrap().contains("%lm_head.weight"));
    assert_eq!(with("model.norm.weight", None).unwrap_err(), "tensor `model.norm.weight` is missing");
    assert!(
        with("model.norm.weight", Some(&[17]))
            .unwrap_err()
            .contains("has shape [17], but the config makes it [16]")
    );
    assert!(with("model.norm.bias", Some(&[16])).unwrap_err().contains("`model.norm.bias` is never used"));
}
