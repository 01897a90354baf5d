//! `conform` through each kind of engine, on a few cells.

use plumbline::outcome::CellStatus::{Error, Fail, Pass, Unsupported};
use protocol::{LOGITS, read_tensors};

use crate::common::conform::{Desk, python};
use crate::common::{edit, read_json, root, script};

/// The walk-through's Llama, whose epsilon is always 1e-6. It notes each process that it is loaded in.
fn desk_with_llama(before_loading: &str) -> Desk {
    let desk = Desk::with_engine(&format!(
        "import json, os, llama\n\
         def load(checkpoint):\n    \
             print(os.getpid(), file=open('processes', 'a'))\n    \
             config = json.load(open(checkpoint + '/config.json'))\n    \
             {before_loading}\n    \
             return llama.load(checkpoint)\n"
    ));
    std::fs::copy(root().join("docs/examples/llama.py"), desk.path("llama.py")).unwrap();
    desk
}

#[test]
fn one_fault_fails_one_cell_and_leaves_a_folder_and_a_refusal_fails_none() {
    let desk = desk_with_llama("assert config['model_type'] == 'llama', 'not a Llama'");
    let ran = desk.conform_python("--family gpt2,llama --feature norm.epsilon,attention.grouping").exits(1);
    ran.prints("AssertionError: not a Llama");
    assert_eq!(
        desk.named(Pass),
        ["llama/plain", "llama/attention.grouping", "llama/attention.grouping/four"]
    );
    assert_eq!(desk.named(Unsupported), ["gpt2/plain"]);
    assert_eq!(desk.named(Fail), ["llama/norm.epsilon"]);
    assert_eq!(desk.cells().pop().unwrap().causes[0].id, "norm.epsilon");

    // The passing cells share a process, and the failure is seen again in a new one.
    let processes = std::fs::read_to_string(desk.path("processes")).unwrap();
    let processes = Vec::from_iter(processes.lines());
    assert_eq!(Vec::from_iter(processes.chunk_by(|a, b| a == b).map(<[_]>::len)), [1, 4, 1]);

    let folder = desk.path("conform-failures/llama-norm.epsilon");
    let prompt = read_json(&folder.join("prompt.json"));
    let tokens = ["prompt_ids", "token_ids"].map(|key| prompt[key].as_array().unwrap().len());
    let expected = read_tensors(&folder.join("expected.safetensors")).unwrap();
    assert_eq!(expected[LOGITS].height(), tokens[0] + tokens[1] - 1);
    assert_eq!(read_json(&folder.join("checkpoint/config.json"))["rms_norm_eps"], 4.0);
    desk.plumbline("report .").exits(1).prints("3 passing, 1 failing, 2 unsupported");
}

#[test]
fn slow_a_folders_command_fails_until_the_engine_is_mended_and_so_does_a_stale_expectation() {
    let desk = desk_with_llama("pass");
    let cell = "--family llama --feature norm.epsilon";
    std::fs::write(desk.path("known.txt"), "llama/norm.epsilon\n").unwrap();
    desk.conform_python(&format!("{cell} --expect known.txt")).exits(0);
    let command = desk.cells().pop().unwrap().reproduce.unwrap();
    let page = std::fs::read_to_string(desk.path("conform-failures/llama-norm.epsilon/README.md")).unwrap();
    assert!(page.contains("plumbline validate ./checkpoint --engine py:engine.py"));
    let words = shlex::split(command.strip_prefix("cargo xtask").unwrap()).unwrap();
    let again = || words.iter().fold(desk.plumbline(""), |command, word| command.arg(word));
    again().exits(1).prints("(norm.epsilon)");

    edit(&desk.path("llama.py"), "epsilon = 1e-6", "epsilon = self.config['rms_norm_eps']");
    again().exits(0);
    desk.conform_python(&format!("{cell} --expect known.txt")).exits(1).prints("no longer fails");
}

#[test]
fn slow_a_crash_is_no_refusal_and_what_a_process_has_kept_is_no_failure() {
    let desk = desk_with_llama("config['num_key_value_heads'] == 4 or os.abort()");
    desk.conform_python("--family llama --feature attention.grouping").exits(3);
    assert_eq!(desk.named(Error), ["llama/attention.grouping"]);

    let keeps_its_first =
        "checkpoint = vars(llama).setdefault('first', llama.load(checkpoint)); return checkpoint";
    desk_with_llama(keeps_its_first)
        .conform_python("--family llama --feature rope.base")
        .exits(0)
        .prints("only in a new process");
    let desk = desk_with_llama("raise MemoryError");
    desk.conform_python("--family llama --feature plain").exits(3);
    assert_eq!(desk.named(Error), ["llama/plain"]);
}

#[test]
fn slow_mlx_lm_is_found_to_ignore_gemma_2s_window() {
    let desk = Desk::new();
    desk.conform("--engine mlx --numerics bf16 --family gemma2 --feature attention").exits(1);
    assert_eq!(desk.named(Fail), ["gemma2/attention.window"]);
    assert_eq!(desk.cells().pop().unwrap().causes[0].says, "The sliding window is ignored");
}

#[test]
fn slow_an_epsilon_that_is_not_read_is_never_fitted_as_negative() {
    let desk = Desk::new();
    desk.conform("--engine mlx --numerics ggml --family mamba --feature norm.epsilon").exits(1);
    let cause = desk.cells().pop().unwrap().causes.remove(0);
    assert!(cause.id == "norm.epsilon" && cause.estimate >= Some(0.0), "{cause:?}");
}

#[test]
fn slow_the_built_in_engine_passes_in_shards() {
    let desk = Desk::new();
    for shard in ["1", "2", "3"] {
        let words =
            format!("--family phi3,gpt2 --feature rope.scaling,norm --shard {shard}/3 --json {shard}.json");
        desk.plumbline(&format!("conform {words}")).exits(0);
    }
    desk.plumbline("report 1.json 3.json").exits(3).says("shard 2/3 is missing");
    desk.plumbline("report 1.json 2.json 3.json --json report.json").exits(0);
    assert!(desk.named(Pass).contains(&"phi3/rope.scaling/longrope-long_factor".into()));
}

#[test]
fn slow_a_program_refuses_by_its_exit_status() {
    let desk = Desk::new();
    let example = root().join("docs/examples/engine.py");
    let body = format!(
        "config=$(sed -n 's/.*\"checkpoint\": *\"\\([^\"]*\\)\".*/\\1/p' \"$1/job.json\")/config.json\n\
         grep -q '\"gpt2\"' \"$config\" && exit 4\n\
         grep -q '\"gemma\"' \"$config\" && kill -SEGV $$\n\
         grep -q '\"gemma2\"' \"$config\" && grep -q prompt-1 \"$1/job.json\" && exit 1\n\
         exec {} {} \"$@\"",
        python().display(),
        example.display()
    );
    script(&desk.path("engine"), &body);
    desk.conform("--engine cmd:engine --family gemma,gemma2,gpt2,llama --feature plain").exits(3);
    assert_eq!(
        Vec::from_iter(desk.cells().iter().map(|cell| cell.status)),
        [Error, Error, Unsupported, Pass]
    );
}

#[test]
fn slow_llama_server_runs_our_files_and_a_converters() {
    if which::which("llama-server").is_err() {
        return eprintln!("skipped: llama-server is not on the path");
    }
    let desk = Desk::new();
    desk.conform("--engine llama.cpp --numerics ggml --family llama --feature rope.base").exits(0);
    assert_eq!(desk.named(Pass).len(), 3);

    // This converter takes the usual base for the config's.
    let writer = root().join("scripts/tests/write_gguf.py");
    let converter =
        format!("{} {} {{model}} {{out}} --rope-base 10000", python().display(), writer.display());
    let server = "serve:llama-server -m {model} --host 127.0.0.1 --port {port} -c 256";
    let command = desk.conform("--numerics f16 --family llama --feature rope.base --converter");
    command.arg(converter).arg("--engine").arg(server).exits(1);
    assert_eq!(desk.named(Fail), ["llama/rope.base"]);
}
