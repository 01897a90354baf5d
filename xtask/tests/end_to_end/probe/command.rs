//! `probe gemma3n`, as a user runs it.

use serde_json::{Value, json};

use crate::common::gemma3n::{quantized, resave};
use crate::common::tools::tiny;
use crate::common::{config, plumbline, read_json, zeros};

#[test]
fn a_synthetic_checkpoint_passes_and_every_control_is_caught() {
    let (_made, folder) = (quantized(), tempfile::tempdir().unwrap());
    let file = folder.path().join("report.json");
    let ran = plumbline("probe gemma3n --synthetic gemma3n-tiny --json").arg(&file).exits(0);
    ran.prints("a synthetic checkpoint")
        .prints("sequential form (fused differs on ")
        .prints("bit_mismatches=0");

    let report = read_json(&file);
    let stage = |name: String| {
        let found = report["stages"].as_array().unwrap().iter().find(|stage| stage["name"] == name);
        found.unwrap_or_else(|| panic!("no stage {name}"))
    };
    let sparse = "mean variance stddev cutoff shifted tanh activation product activation_manual_vs_compiled gelu_topk_whole";
    for stage in sparse.split(' ').map(|step| stage(format!("layer0_sparse_{step}"))) {
        assert!(
            stage["status"] == "pass" && stage["bit_mismatches"] == 0 && stage["elements"] != 0,
            "{stage}"
        );
    }
    let coefficients = stage("layer0_prediction_coefs".into());
    assert!(coefficients["usage"]["noise"].as_f64() < coefficients["usage"]["bound"].as_f64());
    let caught: Vec<&Value> =
        report["controls"].as_array().unwrap().iter().map(|control| &control["caught"]).collect();
    assert_eq!(caught, [true; 9]);
}

#[test]
fn stage_narrows_the_stages_and_their_controls() {
    let probe = |words: &str| plumbline(&format!("probe gemma3n {words}")).arg(quantized());
    let ran = probe("--stage layer0_down_proj --stage model.layers.0.mlp:cut*").exits(0);
    let ran = ran.prints("2 stages pass").prints("--stage left out").prints("1 of 1 planted fault caught");
    assert!(ran.stdout.contains("layer0_sparse_cutoff") && !ran.stdout.contains("layer0_up_proj"));
    probe("--stage embedding").exits(0).prints("1 stage passes").prints("SKIP  controls");

    probe("--stage embedding --stage layer1_*").exits(2).says("\"layer1_*\" matches no stage");
    probe("--stage *_vs_untouched").exits(2).says("matches no stage of the candidate");
    probe("--stage [").exits(2).says("--stage");
    probe("--stage embedding --bundle never-made").exits(2).says("cannot be used with");
}

#[test]
fn the_layout_of_mlx_vlm_passes_and_later_layers_are_never_read() {
    let poison = |name: &str, bytes: &mut [u8]| {
        if ["layers.1.", "layers.3.", "altup_unembed_projections.", "norm."]
            .iter()
            .any(|part| name.starts_with(part))
        {
            bytes.fill(0xff);
        }
    };
    let checkpoint = resave(&quantized(), "language_model.model.", json!({}), poison);
    let ran = plumbline("probe gemma3n --seed 1").env("GEMMA3N_MODEL_DIR", checkpoint.path()).exits(0);
    assert!(!ran.prints(checkpoint.path().to_str().unwrap()).stdout.contains("synthetic"));
}

#[test]
fn what_cannot_be_probed_is_refused_before_any_engine_runs() {
    let refused = |fixture, changes, why| {
        let checkpoint = zeros(&config(fixture, changes));
        plumbline("probe gemma3n")
            .arg(checkpoint.path())
            .env("PLUMBLINE_PYTHON", "/no/such/python")
            .exits(2)
            .says(why);
    };
    refused("llama-tiny", json!({}), "is a llama model, not Gemma 3n");
    refused(
        "gemma3n-tiny",
        json!({"activation_sparsity_pattern": [0, 0.5, 0, 0]}),
        "`activation_sparsity_pattern`",
    );
    refused("gemma3n-tiny", json!({"hidden_activation": "silu"}), "`hidden_activation`");
    refused("gemma3n-tiny", json!({"attention_bias": true}), "`attention_bias`");
    plumbline("probe gemma3n")
        .arg(tiny("gemma3n-tiny", json!({"dtype": "float16"})))
        .exits(2)
        .says("holds f16");
}
