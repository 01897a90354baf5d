//! Many honest runs, and every fault, on tiny models with random weights.

use plumbline::Precision;
use plumbline::validation::Engine;
use serde_json::{Map, Value, json};

use super::fault::Fault;
use super::ledger::Ledger;
use super::runs::{HONEST_VARIANTS, Model};
use crate::common::config;
use crate::common::tools::SESSION;

fn config_of(family: &str) -> Map<String, Value> {
    let gpt_oss = json!({
        "model_type": "gpt_oss", "dtype": "bfloat16", "vocab_size": 311, "eos_token_id": 7, "hidden_size": 64,
        "intermediate_size": 32, "head_dim": 24, "num_hidden_layers": 2, "num_attention_heads": 4,
        "num_key_value_heads": 2, "num_local_experts": 5, "num_experts_per_tok": 2, "sliding_window": 12,
    });
    match family {
        "mixture" => config("qwen3-moe-tiny", json!({"mlp_only_layers": []})),
        "gpt-oss" => gpt_oss.as_object().unwrap().clone(),
        // The root of this width is far from any value of bf16.
        "gemma" | "gemma3" => config(&format!("{family}-tiny"), json!({"hidden_size": 76})),
        _ => config(&format!("{family}-tiny"), json!({})),
    }
}

fn tiny(family: &str, seed: u64) -> Model {
    let checkpoint = SESSION.driver.synthesize(&config_of(family), seed).unwrap();
    Model { name: format!("{family}, seed {seed}"), checkpoint, threads: 1 }
}

/// Those that suit the Llama, the Gemma 2 and the mixture alike. Their scores are divided by the root of `width`.
fn common_faults(width: f64) -> Vec<Fault> {
    vec![
        Fault::known("rope.pairing", "rope-pairs"),
        Fault::known("rope.precision", "rope-bf16"),
        Fault::known("rope.offset", "rope-offset=1"),
        Fault::known("rope.layers", "no-rope@1"),
        Fault::attention_scale(1.013, width),
        Fault::attention_scale(0.969, width).in_layer(1),
        Fault::known("attention.scale", "decoding-scale=1.03").estimated_as(1.03 / width.sqrt()),
        Fault::dropped_head(2, 1),
        Fault::known("attention.grouping", "tile-kv-heads"),
        Fault::known("norm.swapped", "swap-norms@1"),
        Fault::with_value("head.scale", "logit-scale", 1.007),
        Fault::with_value("embedding.scale", "embedding-scale", 0.987),
        Fault::negated_weights("model.layers.1.self_attn.v_proj", 1217),
        Fault::unknown("mlp-noise=0.047"),
        Fault::unknown("leak=0.053"),
        Fault::unknown("clip=2.6"),
        Fault::unknown("logit-bias=0.083"),
    ]
}

fn llama_faults() -> Vec<Fault> {
    let own = vec![
        Fault::with_value("rope.base", "rope-base", 613.0),
        Fault::known("rope.scaling", "rope-scaling=none"),
        Fault::known("attention.bias", "no-attention-bias"),
        Fault::with_value("norm.epsilon", "norm-epsilon", 0.0037),
        Fault::known("norm.offset", "norm-offset=1"),
        Fault::known("mlp.activation", "activation=gelu"),
        Fault::known("mlp.activation", "activation=gelu@1"),
        Fault::known("head.tied", "tied-head"),
        Fault::scaled_tensor("model.layers.0.self_attn.o_proj", 1.017),
    ];
    [common_faults(24.0), own].concat()
}

fn gemma2_faults() -> Vec<Fault> {
    let own = vec![
        Fault::with_value("rope.base", "rope-base", 12300.0),
        Fault::known("rope.scaling", "rope-scaling=none"),
        Fault::with_value("attention.window", "window", 10.0),
        Fault::known("attention.window", "window=none"),
        Fault::known("attention.softcap", "attention-softcap=none"),
        Fault::with_value("attention.softcap", "attention-softcap", 7.3),
        Fault::known("head.softcap", "final-softcap=none"),
        Fault::with_value("head.softcap", "final-softcap", 14.7),
        Fault::with_value("norm.epsilon", "norm-epsilon", 0.0137),
        Fault::known("norm.offset", "norm-offset=-1"),
        Fault::known("mlp.activation", "activation=gelu"),
        Fault::known("mlp.activation", "activation=silu@0"),
        Fault::scaled_tensor("model.layers.0.mlp.gate_proj", 1.13),
    ];
    [common_faults(20.0), own].concat()
}

fn mixture_faults() -> Vec<Fault> {
    let own = vec![
        Fault::with_value("rope.base", "rope-base", 1070.0),
        Fault::known("rope.scaling", "rope-scaling=linear:1.07"),
        Fault::with_value("attention.window", "window", 15.0),
        Fault::known("attention.bias", "no-attention-bias"),
        Fault::with_value("norm.epsilon", "norm-epsilon", 0.00127),
        Fault::known("norm.offset", "norm-offset=1"),
        Fault::known("mlp.activation", "activation=gelu"),
        Fault::known("mlp.activation", "activation=gelu@1"),
        Fault::known("router.normalize", "router-renormalize"),
        Fault::known("router.scale", "router-scale=1.037"),
        Fault::known("router.scoring", "router-sigmoid"),
        Fault::scaled_tensor("model.layers.0.self_attn.o_proj", 1.023),
    ];
    [common_faults(24.0), own].concat()
}

fn sweep_faults(precision: Precision) {
    let families = [
        ("llama", llama_faults()),
        ("gemma2", gemma2_faults()),
        ("mixture", mixture_faults()),
        ("granite", vec![Fault::known("residual.scale", "set-key=residual_multiplier:1").estimated_as(1.0)]),
        ("gpt-oss", vec![Fault::known("attention.sinks", "no-sinks")]),
    ];
    let mut ledger = Ledger::default();
    for (family, faults) in families {
        let model = tiny(family, 0);
        ledger.record(model.honest(precision, "eager"));
        for fault in &faults {
            ledger.record(model.faulty(precision, fault));
        }
    }
    ledger.assert_targets();
}

#[test]
fn honest_transformers() {
    let mut ledger = Ledger::default();
    for seed in 1..=6 {
        for family in ["llama", "gemma2", "qwen2", "gpt2", "mixture"] {
            let model = tiny(family, seed);
            for (precision, attention) in HONEST_VARIANTS {
                // SDPA cannot cap Gemma 2's scores.
                if (family, attention) != ("gemma2", "sdpa") {
                    ledger.record(model.honest(precision, attention));
                }
            }
        }
    }
    ledger.assert_targets();
    assert!(ledger.honest_runs() >= 100);
}

/// Each of these engines has a factor of its model's in bf16.
#[test]
fn honest_rounded_constants() {
    let engines = [
        ("gemma", ""),
        ("gemma3", ""),
        ("gpt-oss", ""),
        ("granite", "set-key=attention_multiplier:0.150390625"),
        ("granite", "set-key=residual_multiplier:0.6015625"),
    ];
    let mut ledger = Ledger::default();
    for seed in 1..=3 {
        for (family, traits) in engines {
            ledger.record(tiny(family, seed).in_transformers(Precision::Bf16, "eager", traits));
        }
    }
    ledger.assert_targets();
}

/// mlx-lm runs only the Llama, since it ignores some keys of the other tiny configs.
#[test]
fn honest_mlx_lm_and_built_in_engine() {
    let mut ledger = Ledger::default();
    for seed in 1..=4 {
        let model = tiny("llama", seed);
        ledger.record(model.run("mlx-lm", &model.validation(Engine::Mlx, Precision::Bf16)));
    }
    for family in ["llama", "gemma2", "mixture"] {
        for seed in 1..=2 {
            let model = tiny(family, seed);
            ledger.record(model.run("built-in", &model.validation(Engine::Iree, Precision::Bf16)));
        }
    }
    ledger.assert_targets();
}

#[test]
fn faults_in_bf16() {
    sweep_faults(Precision::Bf16);
}

#[test]
fn faults_in_f32() {
    sweep_faults(Precision::F32);
}
