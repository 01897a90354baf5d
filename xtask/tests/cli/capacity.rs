//! What cannot fit in memory is refused with both figures, before anything is allocated or installed.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Plumbline, Ran, config, plumbline, zeros};

/// Python is looked for only once a plan has been found to fit.
const LET_THROUGH: &str = "PLUMBLINE_PYTHON names absent";

fn validate(checkpoint: &TempDir, gigabytes: &str, words: &str) -> Ran {
    let run = plumbline(&format!("validate --skip-structural {words}")).arg(checkpoint.path());
    let run = run.env("PLUMBLINE_HOME", checkpoint.path().join("tools")).env("PLUMBLINE_PYTHON", "absent");
    run.env("PLUMBLINE_MEMORY", gigabytes).exits(3)
}

fn long_model() -> TempDir {
    zeros(&config("llama-tiny", json!({"max_position_embeddings": 1 << 20, "rope_scaling": null})))
}

#[test]
fn a_plan_is_held_to_the_memory_there_is() {
    let checkpoint = long_model();
    validate(&checkpoint, "0.5", "").says(LET_THROUGH);
    // 257 sequences of 16,256 positions, with 2 layers of 2 heads of 24 keys and 24 values in f32.
    let large = "--batch 256 --requests 1 --max-new 16000";
    validate(&checkpoint, "2", large)
        .says("(3.21 GB for caches, ")
        .says("of memory, and PLUMBLINE_MEMORY allows 2.00 GB");
    validate(&checkpoint, "12GB", large).says(LET_THROUGH);
    plumbline("validate")
        .arg(checkpoint.path())
        .env("PLUMBLINE_MEMORY", "plenty")
        .exits(2)
        .says("not a number of GB");
}

#[test]
fn the_oracles_attention_counts_unless_a_file_stands_in_for_it() {
    let checkpoint = long_model();
    // 10,000² scores in f32: twice for each of 4 heads, or five times in fp64, and once for the mask.
    let long = "--prompt-ids 1 --max-new 10000 --case prompt-1";
    validate(&checkpoint, "3.9", long).says("the oracle (3.60 GB for attention, ");
    validate(&checkpoint, "4.1", long).says(LET_THROUGH);
    validate(&checkpoint, "4.1", &format!("{long} --measure-noise")).says("noise (8.40 GB for attention, ");

    let file = checkpoint.path().join("oracle.json");
    let answers = json!({"prompt_text": "", "prompt_ids": [1], "ref_token_ids": vec![0; 10_000]});
    std::fs::write(&file, answers.to_string()).unwrap();
    validate(&checkpoint, "0.1", &format!("--oracle {}", file.display())).says(LET_THROUGH);
}

#[test]
fn the_oracles_weights_and_logits_count() {
    let wide = zeros(&config("llama-tiny", json!({"vocab_size": 5000})));
    // 200 rows of 5,000 logits in f32, seven times over.
    validate(&wide, "0.41", "--prompt-ids 1 --max-new 200 --case prompt-1 --measure-noise")
        .says("(28.00 MB for logits, ")
        .says("MB for weights in f32, 400.00 MB for Python)");

    // 2 layers of 7 experts, each with 3 matrices of 64 by 96.
    let experts = zeros(&config("olmoe-tiny", json!({})));
    validate(&experts, "0.4", "--prompt-ids 1 --max-new 1 --case prompt-1")
        .says("(1.03 MB for stacking the experts, ");
}

#[test]
fn a_large_mixtures_experts_do_not_count() {
    // 540 million weights, which fit as they are stored and not in f32.
    let large = zeros(&config("mixtral-tiny", json!({"intermediate_size": 280_000, "dtype": "bfloat16"})));
    let long_prompt = format!("--prompt-ids {} --max-new 1 --case prompt-1", ["1"; 400].join(","));
    validate(&large, "1.2", &long_prompt)
        .says("(1.34 GB for activations, ")
        .says(" for caches, 400.00 MB for Python)");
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
