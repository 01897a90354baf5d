//! transformers as an outside engine with a chosen fault, and checkpoints that are sure to have ties.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;

use driver::{PythonEnv, Tether};
use serde_json::json;
use tempfile::TempDir;

use super::tools::SESSION;
use super::{config, copy, root, script};

/// The one process of `scripts/tests/flawed_engine.py`, and the folder of its queue and its clients.
static SERVER: LazyLock<(TempDir, Tether, Child)> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let queue = folder.path().join("queue");
    assert!(Command::new("mkfifo").arg(&queue).status().unwrap().success());
    let mut command = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    command.current_dir(root().join("scripts")).args(["-B", "-m", "tests.flawed_engine"]).arg(queue);
    let tether = Tether::around(&mut command).unwrap();
    (folder, tether, command.spawn().unwrap())
});

/// The `--engine` flag for that engine, with traits such as `dtype=bfloat16,window=700`.
pub fn engine(traits: &str) -> String {
    format!("--engine cmd:{}", program(traits).display())
}

/// The program that that flag names.
pub fn program(traits: &str) -> PathBuf {
    let folder = SERVER.0.path();
    let client = tempfile::tempdir_in(folder).unwrap().keep().join("engine");
    let queue = folder.join("queue");
    let ask = format!("printf '%s\\t%s\\t%s\\n' '{traits}' \"$1\" \"$2\" > '{}'", queue.display());
    script(&client, &format!("mkfifo \"$1/done\" && {ask} && exit \"$(cat \"$1/done\")\""));
    client
}

/// A mixture with 8 of 64 experts, in which some experts have the same router row as another.
pub fn tied_mixture(seed: u64) -> TempDir {
    let experts = json!({
        "num_experts": 64, "num_experts_per_tok": 8, "moe_intermediate_size": 16, "mlp_only_layers": [],
        "use_sliding_window": false,
    });
    let plain = SESSION.driver.synthesize(&config("qwen3-moe-tiny", experts), seed).unwrap();
    with_equal_rows(&plain, &["model.layers.0.mlp.gate.weight", "model.layers.1.mlp.gate.weight"], &[(0, 1)])
}

/// A Mistral without a window, of 2048 positions.
pub fn windowless() -> PathBuf {
    super::tools::tiny(
        "mistral-tiny",
        json!({"sliding_window": null, "max_position_embeddings": 2048, "tie_word_embeddings": false}),
    )
}

/// A scratch copy of a checkpoint in which, in each of these matrices, each row `(from, to)` is copied.
pub fn with_equal_rows(checkpoint: &Path, tensors: &[&str], rows: &[(usize, usize)]) -> TempDir {
    let copy = copy(checkpoint, &[""]);
    let file = copy.path().join("model.safetensors");
    let mut bytes = std::fs::read(&file).unwrap();
    let (header, metadata) = safetensors::SafeTensors::read_metadata(&bytes).unwrap();
    for tensor in tensors {
        let info = metadata.info(tensor).unwrap();
        let (start, end) = info.data_offsets;
        let matrix = &mut bytes[8 + header..][start..end];
        let width = matrix.len() / info.shape[0];
        for (from, to) in rows {
            matrix.copy_within(from * width..(from + 1) * width, to * width);
        }
    }
    std::fs::write(file, bytes).unwrap();
    copy
}
