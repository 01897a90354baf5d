//! What GGUF files mean. A file is its source to the built-in engine and to `compare`, and
//! is what llama.cpp computes.

mod tokenizers;

use std::path::{Path, PathBuf};

use plumbline::report::{GateName, Status};
use plumbline::{Comparison, Report};
use serde_json::{Value, json};

use crate::common::checks;
use crate::common::gguf::assert_both_read_alike;
use crate::common::llama_server::Gguf;
use crate::common::tools::{SESSION, shown, tiny, validate};

const SHORT_RUN: &str = "--case short-1,short-2 --effort quick";

/// A tiny model, without those options of its fixture that llama.cpp lacks.
struct Model {
    source: PathBuf,
    /// The finest that llama.cpp keeps to. It looks GELU up in a table of f16 values.
    numerics: &'static str,
    is_built_in: bool,
}

impl Model {
    fn new(fixture: &str, changes: Value) -> Self {
        let has_gelu = ["gemma", "starcoder2", "gpt2"].iter().any(|family| fixture.starts_with(family));
        let numerics = if has_gelu { "f16" } else { "f32" };
        Self { source: tiny(&format!("{fixture}-tiny"), changes), numerics, is_built_in: true }
    }

    fn check(&self) {
        let gguf = written(&self.source, "F32");
        if self.is_built_in {
            let words = format!("--reference {} {SHORT_RUN}", self.source.display());
            assert_logits_agree(&validate(&gguf.file(), &words));
        }
        let words = format!("--engine llama.cpp --numerics {} {SHORT_RUN}", self.numerics);
        assert_logits_agree(&validate(&gguf.file(), &words));

        let quantized = written(&self.source, "Q4_0");
        let outcome = SESSION.compare(&Comparison::of(quantized.file(), &self.source));
        assert_eq!(outcome.exit_status(), 0, "\n{}", checks::shown(&outcome));
        assert_both_read_alike(&[gguf, quantized]);
    }
}

fn written(source: &Path, stored_type: &str) -> Gguf {
    Gguf::with_flags(source, stored_type, &["--made-up-tokenizer"])
}

#[track_caller]
fn assert_logits_agree(report: &Report) {
    println!("{}", shown(report));
    assert!(report.exit_status() == 0 && report.gate(GateName::Logits).unwrap().status == Status::Pass);
}

fn long_rope(trained_length: usize) -> Value {
    json!({
        "original_max_position_embeddings": trained_length, "max_position_embeddings": 4096,
        "sliding_window": null,
    })
}

macro_rules! models {
    ($($test:ident: $fixture:literal $changes:expr;)*) => {$(
        #[test]
        #[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
        fn $test() {
            Model::new($fixture, $changes).check();
        }
    )*};
}

models! {
    llama_with_llama_3s_divisors: "llama" json!({});
    llama_with_other_divisors: "llama" json!({"rope_scaling": {
        "rope_type": "llama3", "factor": 5.0, "low_freq_factor": 1.5, "high_freq_factor": 3.0,
        "original_max_position_embeddings": 50,
    }});
    llama_with_linear_scaling: "llama" json!({"rope_scaling": {"rope_type": "linear", "factor": 3.0}});
    mistral: "mistral" json!({"hidden_act": "silu", "sliding_window": null});
    mixtral: "mixtral" json!({"sliding_window": null});
    qwen2_with_yarn: "qwen2" json!({"use_sliding_window": false});
    qwen3: "qwen3" json!({"use_sliding_window": false, "attention_bias": false, "rope_scaling": null});
    qwen2_moe: "qwen2-moe" json!({"use_sliding_window": false, "decoder_sparse_step": 1});
    qwen3_moe: "qwen3-moe" json!({"use_sliding_window": false, "attention_bias": false, "mlp_only_layers": []});
    gemma: "gemma" json!({"attention_bias": false});
    gemma2: "gemma2" json!({"query_pre_attn_scalar": 24});
    gemma3: "gemma3" json!({
        "query_pre_attn_scalar": 24, "attention_bias": false, "num_hidden_layers": 6, "sliding_window_pattern": 6,
    });
    // llama.cpp chooses between the two lists of factors by the context that it was started with.
    phi3_with_short_factors: "phi3" long_rope(2048);
    phi3_with_long_factors: "phi3" long_rope(2);
    granite: "granite" json!({});
    olmo2: "olmo2" json!({"attention_bias": false, "head_dim": 16, "tie_word_embeddings": false});
    olmo3: "olmo3" json!({
        "attention_bias": false, "head_dim": 16, "num_hidden_layers": 4, "layer_types": null,
        "rope_scaling": {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 128},
        "rope_theta": 500_000.0,
    });
    olmoe: "olmoe" json!({"attention_bias": false, "clip_qkv": null, "num_key_value_heads": 4});
    smollm3: "smollm3" json!({
        "attention_bias": false, "mlp_bias": false, "use_sliding_window": false, "sliding_window": null,
        "num_hidden_layers": 4, "no_rope_layer_interval": 4,
    });
    stablelm_in_parallel: "stablelm" json!({});
    stablelm_in_turn: "stablelm" json!({"use_parallel_residual": false, "qk_layernorm": false});
    starcoder2: "starcoder2" json!({"head_dim": 16, "sliding_window": null});
    command_r: "cohere" json!({"attention_bias": false, "use_qk_norm": false});
    cohere2: "cohere2" json!({
        "attention_bias": false, "head_dim": 16, "num_hidden_layers": 4, "sliding_window_pattern": 4,
    });
    gpt2: "gpt2" json!({"scale_attn_by_inverse_layer_idx": false});
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn gpt_oss() {
    let config = json!({
        "model_type": "gpt_oss", "vocab_size": 311, "hidden_size": 64, "intermediate_size": 96, "head_dim": 24,
        "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2, "num_local_experts": 5,
        "num_experts_per_tok": 2, "sliding_window": 9, "max_position_embeddings": 512, "eos_token_id": 7,
        "rope_parameters": {
            "rope_type": "yarn", "rope_theta": 900.0, "factor": 4.0, "original_max_position_embeddings": 128,
        },
    });
    let source = SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap();
    Model { source, numerics: "f32", is_built_in: false }.check();
}
