//! `validate --structural-only`, `freeze-goldens` and `emit`.

use serde_json::json;

use crate::common::{checkout, config, edit, plumbline, read_json, root, zeros};

#[test]
fn structural_only_says_what_it_compared_and_what_it_only_emitted() {
    let home = tempfile::tempdir().unwrap();
    let run = || plumbline("validate --structural-only").env("PLUMBLINE_HOME", home.path());
    run()
        .exits(0)
        .prints("PASS  structural")
        .prints("compared: prefill.mlir, decode.mlir, decode_batch.mlir of ");
    run().arg(root().join("assets/qwen2-tiny/config.json")).exits(0).prints("has the config of qwen2-tiny");

    let checkpoint = zeros(&config("llama-tiny", json!({"vocab_size": 99})));
    run().arg(checkpoint.path()).exits(0).prints("only emitted: prefill.mlir");
    edit(&checkpoint.path().join("config.json"), "99", "98");
    run().arg(checkpoint.path().join("config.json")).exits(0).prints("only emitted: prefill.mlir");
    run().arg(checkpoint.path()).exits(2).says("has shape [99, 64], but the config makes it [98, 64]");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0, "something was installed");
}

#[test]
fn an_edited_golden_fails_until_it_is_accepted() {
    let checkout = checkout();
    let run = |words| plumbline(words).env("PLUMBLINE_CHECKOUT", checkout.path());
    edit(&checkout.path().join("assets/llama-tiny/prefill.mlir"), "stablehlo.add", "stablehlo.subtract");
    let report = checkout.path().join("report.json");
    run("validate --structural-only --json")
        .arg(&report)
        .exits(1)
        .prints("cargo xtask freeze-goldens llama-tiny");
    let report = read_json(&report);
    assert_eq!(
        (&report["schema"], &report["verdict"], &report["gates"][0]["status"]),
        (&json!(1), &json!("fail"), &json!("fail"))
    );

    run("freeze-goldens --check").exits(1).prints("llama-tiny/prefill.mlir differs");
    run("freeze-goldens llama-tiny").exits(0).prints("wrote 1 snapshot");
    run("freeze-goldens --check").exits(0);
    run("freeze-goldens llama-huge").exits(2).says("there is no test config \"llama-huge\"");
}

#[test]
fn a_new_fixture_is_not_frozen_which_fails_only_the_check() {
    let checkout = checkout();
    let run = |words| plumbline(words).env("PLUMBLINE_CHECKOUT", checkout.path());
    let assets = checkout.path().join("assets");
    std::fs::create_dir(assets.join("new")).unwrap();
    std::fs::copy(assets.join("llama-tiny/config.json"), assets.join("new/config.json")).unwrap();
    run("validate --structural-only").exits(0).prints("new: has no snapshots yet");
    run("freeze-goldens --check").exits(1).prints("new/decode.mlir is missing");

    std::fs::remove_dir_all(assets.join("llama-tiny")).unwrap();
    run("validate --structural-only").exits(3).prints("nothing was compared");
}

#[test]
fn goldens_are_refused_under_a_lower_precision() {
    plumbline("validate --structural-only --precision bf16").exits(2).says("the snapshots are of f32 graphs");
    plumbline("freeze-goldens")
        .env("MLXCEL_XLA_PRECISION", "f16")
        .exits(2)
        .says("the snapshots are of f32 graphs");
    plumbline("freeze-goldens --check")
        .env("PLUMBLINE_PRECISION", "fp8")
        .exits(2)
        .says("PLUMBLINE_PRECISION is \"fp8\"");
}

#[test]
fn emit_writes_the_graphs_that_the_goldens_hold() {
    let (out, fixture) = (tempfile::tempdir().unwrap(), root().join("assets/gemma2-tiny"));
    plumbline("emit --out")
        .arg(out.path().join("new"))
        .arg(fixture.join("config.json"))
        .exits(0)
        .prints("decode_batch.mlir");
    for file in plumbline::Graph::ALL.map(plumbline::Graph::file_name) {
        assert!(
            std::fs::read(out.path().join("new").join(file)).unwrap()
                == std::fs::read(fixture.join(file)).unwrap(),
            "{file}"
        );
    }
}

#[test]
fn a_binary_away_from_its_checkout_carries_the_fixtures() {
    let elsewhere = tempfile::tempdir().unwrap();
    let program = elsewhere.path().join("plumbline");
    // Copied by another process: a file that this one has open for writing could not be run.
    assert!(
        std::process::Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_plumbline"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let run = |words: &str| {
        let mut command = std::process::Command::new(&program);
        command
            .args(words.split(' '))
            .env_clear()
            .env("HOME", elsewhere.path())
            .current_dir(elsewhere.path());
        crate::common::Plumbline(command)
    };
    run("validate --structural-only").exits(0).prints("llama-3.2-1b");
    run("freeze-goldens").exits(2).says("needs a checkout");
}
