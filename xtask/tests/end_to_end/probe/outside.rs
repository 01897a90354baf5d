//! `probe --engine cmd:`, with mlx-lm's own steps standing in for another's engine.

use driver::PythonEnv;

use super::quantized;
use crate::common::tools::SESSION;
use crate::common::{plumbline, root, script};

#[test]
fn an_outside_engine_is_judged_on_the_stages_that_it_records() {
    let (checkpoint, folder) = (quantized(), tempfile::tempdir().unwrap());
    let (program, python) = (folder.path().join("my engine"), SESSION.interpreter(PythonEnv::Mlx).unwrap());
    let scripts = root().join("scripts");
    script(
        &program,
        &format!(
            "cd '{}' && exec '{}' -B -m tests.probed_engine \"$@\"",
            scripts.display(),
            python.display()
        ),
    );
    let run = |fault: &str| {
        let engine = format!("cmd:{}", program.display());
        plumbline("probe gemma3n")
            .arg(&checkpoint)
            .arg("--engine")
            .arg(engine)
            .env("FAULT", fault)
            .env("KEPT", folder.path())
    };
    run("").exits(0).prints("PASS  stages").prints("more are skipped").prints("SKIP  controls");
    run("model.layers.0.mlp:cutoff").exits(1).prints("1 of ").prints("the first is layer0_sparse_cutoff");
    run("nothing").exits(3).prints("the engine records none of the stages");
}
