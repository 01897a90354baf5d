//! Every family passes every gate, on a checkpoint that transformers wrote.

use std::path::Path;
use std::process::Command;

use driver::PythonEnv;
use plumbline::goldens::Fixture;
use plumbline::{Graph, Port, Precision, Shapes};
use safetensors::SafeTensors;
use safetensors::tensor::TensorView;
use serde_json::{Map, Value, json};

use crate::common::tools::{SESSION, assert_passes, assert_proves_much, tiny, tiny_fixtures, validate};
use crate::common::{copy, root};

/// Enough of a run for a fixture that has a whole one among the slow tests, or for a variant of it.
const BRIEFLY: &str = "--case short-1 --case serve";

/// All that a port makes of its config.
fn meaning(port: &Port) -> (String, usize) {
    let decode = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32)).unwrap();
    (decode.text, port.decoder().max_positions)
}

/// Between them they have each kind of block. Other tests run the plain dense families.
#[test]
fn a_fixture_of_each_kind_passes() {
    for family in ["gemma3n", "glm-moe-dsa", "gpt-oss", "nemotron-h", "phi3", "qwen3-5"] {
        assert_passes(&validate(format!("--synthetic={family}-tiny").as_ref(), BRIEFLY));
    }
}

#[test]
fn slow_every_tiny_fixture_passes() {
    for Fixture { name, .. } in tiny_fixtures() {
        assert_proves_much(&validate(format!("--synthetic={name}").as_ref(), ""), &name);
    }
}

#[test]
fn four_bit_conversions_of_dense_and_mixed_models_pass() {
    for fixture in ["qwen3-tiny", "mixtral-tiny"] {
        let changes = json!({
            "head_dim": 16, "intermediate_size": 128, "attention_bias": false,
            "quantization": {"bits": 4, "group_size": 64},
        });
        let report = validate(&tiny(fixture, changes), BRIEFLY);
        assert_passes(&report);
        let description = report.checkpoint.unwrap().description;
        assert!(description.ends_with("layers, MLX 4-bit/64"), "{description}");
    }
}

#[test]
fn experts_pass_in_the_fused_form_that_transformers_holds_them_in() {
    let source = tiny("qwen3-moe-tiny", json!({}));
    let bytes = std::fs::read(source.join("model.safetensors")).unwrap();
    let stored = SafeTensors::deserialize(&bytes).unwrap();
    let experts = "model.layers.0.mlp.experts";
    let fused = [("gate_up_proj", &["gate", "up"][..], [6, 64, 64]), ("down_proj", &["down"], [6, 64, 32])];
    let fused = fused.map(|(name, parts, shape)| {
        let names = (0..6).flat_map(|expert| {
            parts.iter().map(move |part| format!("{experts}.{expert}.{part}_proj.weight"))
        });
        let data: Vec<u8> = names.flat_map(|name| stored.tensor(&name).unwrap().data()).copied().collect();
        (format!("{experts}.{name}"), shape, data)
    });
    let mut tensors = stored.tensors();
    tensors.retain(|(name, _)| !name.starts_with(experts));
    tensors.extend(fused.iter().map(|(name, shape, data)| {
        (name.clone(), TensorView::new(safetensors::Dtype::BF16, shape.to_vec(), data).unwrap())
    }));
    let folder = copy(&source, &["config.json"]);
    safetensors::serialize_to_file(tensors, None, &folder.path().join("model.safetensors")).unwrap();
    assert_passes(&validate(folder.path(), BRIEFLY));
}

#[test]
fn defaults_are_those_of_transformers() {
    let folder = tempfile::tempdir().unwrap();
    let types = models::FAMILIES.iter().flat_map(|family| family.model_types);
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", "tests.write_default_configs"]);
    assert!(python.arg(folder.path()).args(types.clone()).status().unwrap().success());
    for model_type in types {
        let (bare, spelled_out) =
            (folder.path().join("bare.json"), folder.path().join(format!("{model_type}.json")));
        std::fs::write(&bare, json!({"model_type": model_type}).to_string()).unwrap();
        // Its default sizes leave RoPE an odd number of channels, which is refused.
        if *model_type == "glm4_moe" {
            for file in [&bare, &spelled_out] {
                let text = std::fs::read_to_string(file).unwrap();
                std::fs::write(file, text.replacen('{', r#"{"head_dim": 128,"#, 1)).unwrap();
            }
        }
        assert_same_meaning(&bare, &spelled_out);
    }
}

#[track_caller]
fn assert_same_meaning(ours: &Path, theirs: &Path) {
    let [ours_means, theirs_means] = [ours, theirs].map(|file| meaning(&Port::of_config(file).unwrap()));
    assert!(ours_means == theirs_means, "{} differs from transformers' {}", ours.display(), theirs.display());
}

/// Parts of the names of keys that cannot change a logit.
const INERT: &[&str] = &[
    // For training, initialisation, or other heads.
    "drop",
    "initializer_range",
    "pretraining_tp",
    "router_aux_loss_coef",
    "router_jitter_noise",
    "summary_",
    "num_nextn_predict_layers",
    "altup_coef_clip",
    "rescale_prenorm_residual",
    "time_step_floor",
    "time_step_max",
    "time_step_min",
    "time_step_scale",
    "linear_a_log_",
    "linear_dt_",
    // How transformers computes or returns the same values.
    "_token_id",
    "use_cache",
    "output_router_logits",
    "chunk_size",
    "residual_in_fp32",
    "num_logits_to_keep",
    "use_associative_scan",
    "use_mamba",
    "shared_expert_overlap",
    // transformers works it out from other keys, and never reads it.
    "qk_head_dim",
    // They fill in a list, which transformers has spelled out.
    "max_window_layers",
    "sliding_window_pattern",
    "no_rope_layer_interval",
    "interleave_moe_layer_step",
];

/// In transformers too, these give way to what it has spelled out, such as `rope_parameters` and `layer_types`.
#[rustfmt::skip]
const GIVE_WAY: &[&str] = &[
    "falcon-h1-tiny: mamba_expand",
    "kimi-linear-tiny: first_k_dense_replace",
    "kimi-linear-tiny: head_dim",
    "kimi-linear-tiny: linear_conv_kernel_dim",
    "kimi-linear-tiny: linear_head_dim",
    "kimi-linear-tiny: linear_num_heads",
    "kimi-linear-tiny: qk_head_dim",
    "mamba-tiny: expand",
    "deepseek-v4-tiny: compress_rope_theta",
    "deepseek-v4-tiny: partial_rotary_factor",
    "deepseek-v4-tiny: qk_rope_head_dim",
    "deepseek-v4-tiny: rope_theta",
    "deepseek-v32-tiny: first_k_dense_replace",
    "deepseek-v32-tiny: head_dim",
    "glm-moe-dsa-tiny: first_k_dense_replace",
    "glm-moe-dsa-tiny: head_dim",
    "minimax-m2-tiny: rotary_dim",
    "phi3-tiny: partial_rotary_factor",
    "smollm3-tiny: use_sliding_window",
];

/// transformers has these in the config of a family that makes no use of them.
const NEVER_READ: &[&str] = &["mamba2-tiny: time_step_rank", "nemotron-h-tiny: expand"];

#[test]
fn every_option_that_transformers_spells_out_is_honoured_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    for fixture in tiny_fixtures() {
        std::fs::copy(fixture.config(), folder.path().join(format!("{}.json", fixture.name))).unwrap();
    }
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", "tests.write_resaved_configs"]);
    assert!(python.arg(folder.path()).status().unwrap().success());

    let mut dropped = Vec::new();
    for fixture in tiny_fixtures() {
        let resaved = folder.path().join(format!("{}.resaved", fixture.name));
        assert_same_meaning(&fixture.config(), &resaved);
        let port = Port::of_config(&resaved).unwrap();
        let unchanged = meaning(&port);
        for (key, value) in port.keys().iter().filter(|(key, _)| !INERT.iter().any(|part| key.contains(part)))
        {
            let other = match value {
                Value::Bool(flag) => json!(!flag),
                Value::Number(number) => {
                    number.as_u64().map_or(json!(number.as_f64().unwrap() * 2.0), |n| json!((n * 2).max(1)))
                }
                _ => continue,
            };
            if port
                .patched(&Map::from_iter([(key.clone(), other)]))
                .is_ok_and(|port| meaning(&port) == unchanged)
            {
                dropped.push(format!("{}: {key}", fixture.name));
            }
        }
    }
    dropped.retain(|key| !GIVE_WAY.contains(&key.as_str()) && !NEVER_READ.contains(&key.as_str()));
    assert_eq!(dropped, [""; 0]);
}
