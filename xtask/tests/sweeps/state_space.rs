//! Scans and short convolutions: at the widths of published models, and in the forms that fixtures lack.

use serde_json::{Value, json};

use crate::common::config;
use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate};

/// A model of these keys, with a small vocabulary, passes with prompts of several chunks and in a batch.
fn passes_at_real_widths(keys: Value) {
    let mut keys = keys.as_object().unwrap().clone();
    keys.extend([("vocab_size".into(), json!(1009)), ("dtype".into(), json!("bfloat16"))]);
    let checkpoint = SESSION.driver.synthesize(&keys, 0).unwrap();
    let report = validate(&checkpoint, "--case short-1,short-3,serve --max-new 8");
    println!("{}", shown(&report));
    assert_passes(&report);
}

/// One layer of each kind of Jamba v0.1, with narrow MLPs in place of its experts.
#[test]
fn a_decay_by_channel_passes_at_real_widths() {
    passes_at_real_widths(json!({
        "model_type": "jamba", "num_hidden_layers": 2, "hidden_size": 4096, "intermediate_size": 256,
        "attn_layer_offset": 1, "num_experts": 1, "num_experts_per_tok": 1,
        "mamba_expand": 2, "mamba_d_state": 16, "mamba_dt_rank": 256, "mamba_d_conv": 4,
    }));
}

/// One layer of Falcon-H1-3B.
#[test]
fn a_decay_by_head_beside_attention_passes_at_real_widths() {
    passes_at_real_widths(json!({
        "model_type": "falcon_h1", "num_hidden_layers": 1, "hidden_size": 2560, "intermediate_size": 6144,
        "num_attention_heads": 10, "num_key_value_heads": 2, "head_dim": 128, "rope_theta": 1e11,
        "mamba_d_ssm": 4096, "mamba_n_heads": 32, "mamba_d_state": 256, "mamba_chunk_size": 128,
        "mamba_rms_norm": true, "mamba_norm_before_gate": false, "ssm_in_multiplier": 0.5,
        "ssm_multipliers": [0.35, 0.25, 0.18, 0.5, 0.35], "mlp_multipliers": [0.35, 0.08],
    }));
}

/// One layer of each kind of LFM2-1.2B.
#[test]
fn a_short_convolution_passes_at_real_widths() {
    passes_at_real_widths(json!({
        "model_type": "lfm2", "num_hidden_layers": 2, "layer_types": ["conv", "full_attention"],
        "hidden_size": 2048, "block_ff_dim": 12288, "num_attention_heads": 32, "num_key_value_heads": 8,
        "tie_word_embeddings": false,
    }));
}

#[test]
fn the_branches_that_fixtures_turn_away_from_pass() {
    for (fixture, changes) in [
        (
            "falcon-h1-tiny",
            json!({"mamba_rms_norm": false, "projectors_bias": true, "mamba_proj_bias": false}),
        ),
        ("granitemoehybrid-tiny", json!({"num_local_experts": 0, "position_embedding_type": "nope"})),
        ("lfm2-moe-tiny", json!({"use_expert_bias": false, "norm_topk_prob": false, "conv_bias": false})),
        (
            "nemotron-h-tiny",
            json!({"moe_latent_size": null, "n_group": 1, "topk_group": 1, "mlp_bias": false}),
        ),
    ] {
        assert_passes(&validate(&tiny(fixture, changes), "--case short-1,serve"));
    }
}

#[test]
fn lfm2_passes_inside_its_multimodal_wrapper() {
    let whole = json!({"model_type": "lfm2_vl", "text_config": config("lfm2-tiny", json!({}))});
    let checkpoint = SESSION.driver.synthesize(whole.as_object().unwrap(), 0).unwrap();
    assert_passes(&validate(&checkpoint, "--case short-1,serve"));
}
