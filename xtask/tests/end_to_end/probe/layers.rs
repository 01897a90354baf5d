//! `probe --layers`. The tiny model's layers 1 and 3 have full attention, and 2 and 3 share KV and are dense.

use plumbline::probe::Probe;
use serde_json::{Value, json};

use crate::common::gemma3n::{MLX_LM, quantized, resave};
use crate::common::tools::tiny;
use crate::common::{config, plumbline, read_json, zeros};

/// Each control's name, with the stage that caught it.
fn caught(report: &Value) -> Vec<(&str, &str)> {
    let controls = report["controls"].as_array().unwrap().iter().filter(|control| control["caught"] == true);
    controls.map(|control| (control["name"].as_str().unwrap(), control["blamed"].as_str().unwrap())).collect()
}

#[test]
fn slow_each_new_kind_of_stage_passes_and_rejects_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    let words = "probe gemma3n --layers 3 --stage layer3_{q_rope,shared_*,dense_*} --json";
    let ran = plumbline(words).arg(&file).arg(quantized()).exits(0);
    ran.prints("5 stages pass")
        .prints("layers 0-2, which --layers can add")
        .prints("any layer with full attention, its own KV and a sparse MLP, such as layer 1");
    let expected = [
        ("the local RoPE base in full attention", "layer3_q_rope"),
        ("keys shared from the wrong layer", "layer3_shared_keys"),
        ("sparsity in a dense MLP", "layer3_dense_activation"),
    ];
    assert_eq!(caught(&read_json(&file)), expected);
}

#[test]
fn slow_one_layer_of_each_kind_passes_with_every_control() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    let ran = plumbline("probe gemma3n --synthetic gemma3n-tiny --layers kinds --json").arg(&file).exits(0);
    assert!(!ran.prints("the input stages and layers 0-3").stdout.contains("left out"));

    let report = read_json(&file);
    assert_eq!(caught(&report).len(), 12);
    let has = |name: &str| report["stages"].as_array().unwrap().iter().any(|stage| stage["name"] == name);
    for name in ["layer1_k_rope", "layer1_sparse_cutoff", "layer2_shared_values", "layer3_whole"] {
        assert!(has(name), "{name}");
    }
    assert!(!has("layer2_k_proj") && !has("layer2_sparse_cutoff"));
}

#[test]
fn slow_a_control_that_would_be_no_fault_is_named_and_not_planted() {
    let checkpoint = tiny("gemma3n-tiny", json!({"rope_theta": 200.0}));
    let ran = plumbline("probe gemma3n --layers 1 --stage layer1_q_rope").arg(checkpoint).exits(0);
    ran.prints("no sliding layer with another base").prints("SKIP  controls");
}

#[test]
fn the_hash_covers_the_layers_up_to_the_last_that_is_probed() {
    let source = quantized();
    let hash = |layers: &str, changed: &str| {
        let change = |name: &str, bytes: &mut [u8]| bytes[0] ^= u8::from(name == changed);
        let copy = resave(&source, MLX_LM, json!({}), change);
        Probe::open_layers("", copy.path(), "cpu", 0, Some(&layers.parse().unwrap())).unwrap().info.hash
    };
    let unchanged = hash("2", "");
    assert_ne!(hash("2", "layers.2.mlp.up_proj.scales"), unchanged);
    assert_ne!(hash("2", "layers.1.mlp.up_proj.scales"), unchanged);
    assert_eq!(hash("2", "layers.3.mlp.up_proj.scales"), unchanged);
}

#[test]
fn what_cannot_be_probed_is_refused_before_any_engine_runs() {
    let probe =
        |words| plumbline(&format!("probe gemma3n {words}")).env("PLUMBLINE_PYTHON", "/no/such/python");
    probe("--layers 30").exits(2).says("layer 30, and the last of E2B is layer 29");
    probe("--layers 2-4 --synthetic gemma3n-tiny").exits(2).says("the last of gemma3n-tiny is layer 3");
    probe("--layers 0,4").arg(quantized()).exits(2).says("asks for layer 4");
    probe("--layers 3-1").exits(2).says("write 1-3");
    probe("--layers last").exits(2).says("`all` or `kinds`");

    let scaled =
        zeros(&config("gemma3n-tiny", json!({"rope_scaling": {"rope_type": "linear", "factor": 2}})));
    probe("--layers 1").arg(scaled.path()).exits(2).says("RoPE is scaled");
    let ran = probe("--layers all").arg(quantized()).env("PLUMBLINE_MEMORY", "0.001").exits(3);
    ran.says("probe fewer --layers at a time");
}
