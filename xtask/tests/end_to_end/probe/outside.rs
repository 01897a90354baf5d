//! `probe --engine cmd:`, with mlx-lm's own steps standing in for another's engine.

use std::path::Path;

use driver::PythonEnv;

use crate::common::gemma3n::quantized;
use crate::common::tools::SESSION;
use crate::common::{Plumbline, plumbline, root, script};

/// A probe of the stand-in, which keeps its program and its values in `folder`.
fn probe_in(folder: &Path) -> Plumbline {
    let (program, python) = (folder.join("my engine"), SESSION.interpreter(PythonEnv::Mlx).unwrap());
    let scripts = root().join("scripts");
    script(
        &program,
        &format!(
            "cd '{}' && exec '{}' -B -m tests.probed_engine \"$@\"",
            scripts.display(),
            python.display()
        ),
    );
    let engine = format!("cmd:{}", program.display());
    plumbline("probe gemma3n").arg(quantized()).arg("--engine").arg(engine).env("KEPT", folder)
}

#[test]
fn slow_an_outside_engine_must_pick_the_right_donor_from_what_it_is_fed() {
    let folder = tempfile::tempdir().unwrap();
    let probe = || probe_in(folder.path()).arg("--layers=1,2");
    probe()
        .exits(0)
        .prints("layer1_k_rope")
        .prints("layer2_whole")
        .prints("layers 0,3, which --layers can add");
    probe().env("DONOR", "1").exits(1).prints("2 of ").prints("the first is layer2_shared_keys");
}

#[test]
fn an_outside_engine_passes_only_with_every_stage_that_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let probe = || probe_in(folder.path());
    let whole = probe().exits(0).prints("PASS  stages").prints("SKIP  controls");
    assert!(!whole.stdout.contains("left out") && !whole.stdout.contains("recorded no"), "{}", whole.stdout);

    let cutoff = "model.layers.0.mlp:cutoff";
    let partial = probe().env("RECORDS", cutoff).exits(3).prints("the engine records only 1 of ");
    partial.prints("did not record").prints("embedding_weight, ").prints("--stage 'layer0_sparse_cutoff*'");
    let narrowed = probe().env("RECORDS", cutoff).arg("--stage=layer0_sparse_cutoff*").exits(0);
    narrowed.prints("1 stage passes").prints("; --stage left out ").prints("stages, which --stage left out");
    probe().env("RECORDS", cutoff).env("FAULT", cutoff).exits(1).prints("the first is layer0_sparse_cutoff");
    let echoing = probe().env("ECHO", cutoff).arg("--stage=layer0_sparse_cutoff*").exits(3);
    echoing.says("records the reference's value instead of its own at 1 stage");
}
