//! A CPU bundle gives the same verdict somewhere else, with nothing but itself.

use serde_json::json;

use crate::common::tools::{tiny, with_negated_group};
use crate::common::{Plumbline, copy, edit, plumbline, read_json, run_bundle as run};

/// Runs `command` directly, and as a bundle that has been moved. Returns both reports.
fn both(command: impl Fn() -> Plumbline, status: i32) -> [serde_json::Value; 2] {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    command().arg("--json").arg(path("direct.json")).exits(status);
    command().arg("--bundle").arg(path("made")).exits(0).prints("no verdict until you run it");
    std::fs::rename(path("made"), path("moved elsewhere")).unwrap();
    run(&path("moved elsewhere")).arg("--json").arg(path("bundled.json")).exits(status);
    ["direct.json", "bundled.json"].map(|name| read_json(&path(name)))
}

#[test]
fn slow_a_pass_and_a_failure_are_the_same_from_a_bundle() {
    let source = tiny("llama-tiny", json!({}));
    let broken = with_negated_group(&source, "model.layers.1.mlp.down_proj.weight");
    for (checkpoint, status) in [(&*source, 0), (broken.path(), 1)] {
        let [direct, bundled] =
            both(|| plumbline("validate --measure-noise --reference").arg(&source).arg(checkpoint), status);
        assert!(
            ["verdict", "gates", "cases", "hints"].iter().all(|field| direct[field] == bundled[field]),
            "{}",
            bundled["gates"]
        );
    }
}

#[test]
fn slow_a_probe_is_the_same_from_a_bundle_stage_for_stage() {
    let [direct, bundled] = both(|| plumbline("probe gemma3n --synthetic gemma3n-tiny"), 0);
    assert!(
        direct["stages"].as_array().unwrap().len() > 40
            && ["stages", "controls"].iter().all(|field| direct[field] == bundled[field])
    );
}

#[test]
fn slow_a_probe_keeps_its_layers_in_a_bundle() {
    let [direct, bundled] = both(|| plumbline("probe gemma3n --synthetic gemma3n-tiny --layers kinds"), 0);
    assert_eq!(bundled["stages"].as_array().unwrap().last().unwrap()["name"], "layer3_whole");
    assert!(["stages", "controls", "not_exercised"].iter().all(|field| direct[field] == bundled[field]));
}

#[test]
fn slow_other_weights_a_changed_file_or_a_lesser_cpu_is_refused() {
    let source = tiny("llama-tiny", json!({}));
    let (weights, folder) = (copy(&source, &[""]), tempfile::tempdir().unwrap());
    let bundle = folder.path().join("bundle");
    plumbline("validate --bundle").arg(weights.path()).arg(&source).exits(2).says("is not a bundle");
    plumbline("validate --weights-by-path --bundle").arg(&bundle).arg(weights.path()).exits(0);
    plumbline("run").arg(&bundle).exits(0).prints("verdict: PASS");

    drop(weights);
    run(&bundle).exits(2).says("--weights");
    let other = with_negated_group(&source, "lm_head.weight");
    run(&bundle).arg("--weights").arg(other.path()).exits(2).says("the bundle was made for");
    let run = || run(&bundle).arg("--weights").arg(&source);
    run().exits(0);

    edit(&bundle.join("oracle.json"), "short-1", "short-9");
    run().exits(2).says("oracle.json is missing, or has changed");
    edit(&bundle.join("bundle.json"), "\"cpu_features\": [", "\"cpu_features\": [\"avx1024\",");
    run().exits(3).says("this CPU lacks avx1024");
}
