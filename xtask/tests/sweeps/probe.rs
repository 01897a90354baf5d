//! The probe at Gemma 3n's real widths, on several seeds, and on other packings.

use std::path::Path;

use driver::Target;
use plumbline::Report;
use plumbline::probe::{Layers, Probe, e2b_config, e2b_config_with};
use safetensors::SafeTensors;
use serde_json::json;

use crate::common::tools::{SESSION, shown, tiny};

/// The probe's report, once it has passed with every sparse stage exact.
#[track_caller]
fn passing(checkpoint: &Path, seed: u64) -> Report {
    let mut report = Report::default();
    let probe = Probe::open("a sweep's", checkpoint, "cpu", seed).unwrap();
    SESSION.driver.probe(&probe, &Target::cpu("local-task"), driver::PythonEnv::Mlx, &mut report).unwrap();
    let sparse = report.stages.iter().filter(|stage| stage.name.starts_with("layer0_sparse_"));
    let exact = sparse.filter(|stage| stage.elements > 0 && stage.bit_mismatches == 0).count();
    assert!(report.exit_status() == 0 && exact == 10, "seed {seed}:\n{}", shown(&report));
    println!("{}", shown(&report));
    report
}

#[test]
fn real_widths_pass_on_several_seeds() {
    for seed in 0..2 {
        assert_eq!(passing(&SESSION.driver.synthesize(&e2b_config(), seed).unwrap(), seed).controls.len(), 9);
    }
}

/// The report of a probe of these layers, once it has passed with every control.
#[track_caller]
fn passing_in(layers: &Layers, checkpoint: &Path, seed: u64) -> Report {
    let mut report = Report::default();
    let probe = Probe::open_layers("a sweep's", checkpoint, "cpu", seed, Some(layers)).unwrap();
    SESSION.driver.probe(&probe, &Target::cpu("local-task"), driver::PythonEnv::Mlx, &mut report).unwrap();
    assert!(report.exit_status() == 0 && report.controls.len() == 12, "seed {seed}:\n{}", shown(&report));
    report
}

#[test]
fn later_layers_pass_at_real_widths() {
    let layers = "4,20".parse().unwrap();
    let checkpoint = SESSION.driver.synthesize(&e2b_config_with(&layers).unwrap(), 0).unwrap();
    println!("{}", shown(&passing_in(&layers, &checkpoint, 0)));
}

#[test]
fn many_prompts_raise_no_false_alarm_in_later_layers() {
    let checkpoint = tiny("gemma3n-tiny", json!({"quantization": {"bits": 4, "group_size": 32}}));
    (0..10).for_each(|seed| drop(passing_in(&"kinds".parse().unwrap(), &checkpoint, seed)));
}

#[test]
fn real_widths_pass_under_the_prefix_of_mlx_vlm() {
    let (source, folder) =
        (SESSION.driver.synthesize(&e2b_config(), 2).unwrap(), tempfile::tempdir().unwrap());
    let bytes = std::fs::read(source.join("model.safetensors")).unwrap();
    let tensors = SafeTensors::deserialize(&bytes).unwrap().tensors().into_iter();
    let renamed =
        tensors.map(|(name, view)| (name.replace("model.language_model.", "language_model.model."), view));
    safetensors::serialize_to_file(renamed, None, &folder.path().join("model.safetensors")).unwrap();
    std::fs::copy(source.join("config.json"), folder.path().join("config.json")).unwrap();
    assert_eq!(passing(folder.path(), 2).controls.len(), 9);
}

#[test]
fn many_prompts_raise_no_false_alarm() {
    let checkpoint = tiny("gemma3n-tiny", json!({"quantization": {"bits": 4, "group_size": 32}}));
    (0..20).for_each(|seed| drop(passing(&checkpoint, seed)));
}

#[test]
fn every_width_of_code_passes() {
    let mut quantization = json!({"bits": 8, "group_size": 32});
    for (module, bits) in [("q_proj", 2), ("k_proj", 3), ("v_proj", 5), ("o_proj", 6)] {
        quantization[format!("model.language_model.layers.0.self_attn.{module}")] =
            json!({"bits": bits, "group_size": 32});
    }
    let checkpoint = tiny("gemma3n-tiny", json!({"quantization": quantization}));
    assert_eq!(
        Probe::open("", &checkpoint, "cpu", 0).unwrap().info.description.matches("-bit/32").count(),
        5
    );
    assert_eq!(passing(&checkpoint, 0).controls.len(), 9);
}

#[test]
fn an_unquantized_checkpoint_passes_and_names_the_controls_that_it_lacks() {
    let report = passing(&tiny("gemma3n-tiny", json!({})), 0);
    let lacking = report.not_exercised.iter().filter(|line| line.starts_with("the control "));
    assert_eq!((report.controls.len(), lacking.count()), (4, 5));
}
