//! What cannot fit in memory is refused with both figures, before anything is allocated or installed.

use std::process::Command;

use serde_json::json;

use crate::common::{Plumbline, config, plumbline, zeros};

#[test]
fn a_plan_is_held_to_the_memory_there_is() {
    let long = json!({"max_position_embeddings": 1 << 20, "rope_scaling": null});
    let (checkpoint, home) = (zeros(&config("llama-tiny", long)), tempfile::tempdir().unwrap());
    let run = |words: &str| {
        let run = plumbline(&format!("validate --skip-structural {words}")).arg(checkpoint.path());
        run.env("PLUMBLINE_HOME", home.path()).env("PLUMBLINE_PYTHON", "absent").env("PLUMBLINE_MEMORY", "2")
    };
    run("").exits(3).says("PLUMBLINE_PYTHON names absent");
    // 257 sequences of 16,256 positions, with 2 layers of 2 heads of 24 keys and 24 values in f32.
    let large = "--batch 256 --requests 1 --max-new 16000";
    run(large).exits(3).says("(3.21 GB for caches, ").says("of memory, and PLUMBLINE_MEMORY allows 2.00 GB");
    run(large).env("PLUMBLINE_MEMORY", "8GB").exits(3).says("PLUMBLINE_PYTHON names absent");
    run("").env("PLUMBLINE_MEMORY", "plenty").exits(2).says("not a number of GB");
}

#[test]
fn weights_larger_than_memory_are_not_read() {
    let checkpoint = zeros(&config("llama-tiny", json!({})));
    // A sparse file, which takes no room on the disk.
    let (file, bytes) = (checkpoint.path().join("model.safetensors"), 4_000_000_000_000_u64);
    let header =
        json!({"huge": {"dtype": "BF16", "shape": [bytes / 2], "data_offsets": [0, bytes]}}).to_string();
    std::fs::write(&file, [&(header.len() as u64).to_le_bytes(), header.as_bytes()].concat()).unwrap();
    std::fs::File::options()
        .write(true)
        .open(file)
        .unwrap()
        .set_len(8 + header.len() as u64 + bytes)
        .unwrap();
    plumbline("validate").arg(checkpoint.path()).exits(3).says("needs at least 4.00 TB of memory, and ");
}

#[test]
#[cfg(target_os = "linux")]
fn emit_keeps_within_a_limit_that_the_shell_sets() {
    let folder = zeros(&config("llama-tiny", json!({})));
    crate::common::forms::edit_config(folder.path(), json!({"head_dim": 2048}), &[]);
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 1000000; exec \"$0\" emit . --out graphs --context 1048576"]);
    shell.arg(env!("CARGO_BIN_EXE_plumbline")).current_dir(folder.path());
    Plumbline(shell).exits(3).says("needs at least 17.18 GB of memory, and `ulimit -v` allows 1.02 GB");
}
