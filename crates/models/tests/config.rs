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

#[test]
fn equal_spellings_give_one_graph() {
    let linear = json!({"rope_parameters": {"rope_type": "linear", "factor": 2, "rope_theta": 50}});
    for (one, other) in [
        (
            json!({}),
            json!({"head_dim": 8, "num_key_value_heads": null, "rope_scaling": null, "rms_norm_eps": null}),
        ),
        (json!({"dtype": "bfloat16"}), json!({"torch_dtype": "bfloat16"})),
        (linear.clone(), json!({"rope_theta": 50.0, "rope_scaling": {"type": "linear", "factor": 2.0}})),
        (linear, json!({"rope_theta": 50.0, "rope_scaling": {"rope_type": "linear", "factor": 2.0}})),
        (
            json!({"model_type": "qwen2"}),
            json!({"model_type": "qwen2", "sliding_window": 4, "max_window_layers": 0}),
        ),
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
