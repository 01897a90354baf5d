//! `--engine cmd:`: the example in the manual, and programs that misbehave.

use std::path::Path;

use driver::PythonEnv;
use plumbline::Report;
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use serde_json::{Value, json};

use super::{assert_ends, assert_quoted, assert_shows};
use crate::common::tools::{SESSION, shown, tiny, validate};
use crate::common::{plumbline, root, script};

const FEW: &str = "--case short-1 --max-new 12";

/// Validates with a Python program as the engine.
fn with_engine(checkpoint: &Path, source: &Path, words: &str) -> Report {
    let (folder, python) = (tempfile::tempdir().unwrap(), SESSION.interpreter(PythonEnv::Oracle).unwrap());
    let program = folder.path().join("engine");
    script(&program, &format!("exec '{}' '{}' \"$@\"", python.display(), source.display()));
    validate(checkpoint, &format!("--engine cmd:{} {words}", program.display()))
}

/// Validates with an engine that answers with the oracle's own tokens, once `mischief` has had its way.
fn with_parrot(mischief: &str, words: &str) -> Report {
    let (checkpoint, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    let tokens = Value::from(validate(&checkpoint, FEW).cases[0].ref_token_ids.clone());
    let source = format!(
        r#"
import json, os, subprocess, sys, time
job, out = json.load(open(sys.argv[1] + "/job.json")), sys.argv[2]
engine = {{"name": "parrot", "device": "cpu", "precision": "f32", "abilities": {{}}}}
sequences = [{{"id": request["id"], "token_ids": {tokens}}} for request in job["requests"]]
recording = {{"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}}
print("polly wants a cracker", flush=True)
{mischief}
json.dump(recording, open(out + "/recording.json", "w"))
"#
    );
    std::fs::write(folder.path().join("parrot.py"), source).unwrap();
    with_engine(&checkpoint, &folder.path().join("parrot.py"), &format!("{FEW} {words}"))
}

#[test]
fn the_example_in_the_manual_passes_on_a_family_that_we_lack() {
    let example = root().join("docs/examples/engine.py");
    assert_quoted("docs/programs.md", &example);
    let report = with_engine(&super::family_that_we_lack(), &example, "--case short-1 --max-new 10");
    assert_ends(&report, 0, [Pass, Pass, Skip]);
    assert_shows(&report, &["gpt_neox, 2 layers", "the engine does not batch"]);
}

#[test]
fn a_model_that_needs_remote_code_is_refused_and_its_code_is_not_run() {
    let copy = crate::common::copy(&tiny("llama-tiny", json!({})), &[""]);
    let config = json!({"model_type": "homemade", "auto_map": {"AutoConfig": "own.Config"}});
    std::fs::write(copy.path().join("config.json"), config.to_string()).unwrap();
    std::fs::write(copy.path().join("own.py"), format!("open({:?}, 'w')", copy.path().join("ran"))).unwrap();
    let report = validate(copy.path(), "--engine cmd:true");
    assert_shows(&report, &["the remote code that `auto_map` names is never run"]);
    assert!(report.exit_status() == 2 && !copy.path().join("ran").exists());
}

#[test]
fn a_gate_that_an_engine_cannot_serve_is_skipped_and_a_wrong_token_still_fails() {
    let report = with_parrot("", "");
    assert_ends(&report, 0, [Pass, Skip, Skip]);
    assert_shows(&report, &["the engine gives no logits"]);
    assert_ends(&with_parrot("", "--require logits"), 3, [Pass, Skip, Skip]);

    let report = with_parrot(
        "for sequence in sequences: sequence['token_ids'][3] ^= 1\nengine['precision'] = 'bf16'",
        "",
    );
    assert_ends(&report, 1, [Fail, Skip, Skip]);
    assert_eq!(report.cases[0].steps_compared, 12, "the oracle scores the tokens that the engine chose");
    assert_shows(
        &report,
        &[
            "the engine records no stages",
            "declares bf16, but the bound is that of --precision f32",
            "--engine cmd:",
        ],
    );
}

#[test]
fn an_engine_that_dies_or_writes_a_bad_recording_is_an_error_with_its_last_words() {
    let misshapen = "import numpy, safetensors.numpy as s; \
        s.save_file({'logits': numpy.zeros((2, 3), 'f4')}, out + '/short-1.safetensors')";
    for (mischief, why) in [
        ("os.abort()", "failed (signal: 6"),
        ("sys.exit(75)", "failed"),
        ("sys.exit(0)", "recording.json: No such file"),
        ("sequences[0]['token_ids'].pop()", "has 11 tokens, and 12 were asked for"),
        ("sequences.clear()", "no sequence `short-1`"),
        ("sequences[0]['token_ids'][0] = 311", "outside the vocabulary"),
        ("sequences[0]['top_logits'] = [[[1, 2.0]]]", "for each of its 12 steps"),
        ("recording['job'] = 'yesterday'", "it answers job"),
        (misshapen, "is 2 by 3, not 16 by 311"),
    ] {
        let report = with_parrot(&format!("if sequences: {mischief}"), "");
        assert_ends(&report, 3, [Error, Error, Skip]);
        assert_shows(&report, &[why, "| polly wants a cracker"]);
    }
    let report = with_parrot("engine['abilities']['logits'] = 'full'", "");
    assert_ends(&report, 3, [Error, Error, Skip]);
    assert_shows(&report, &["which the engine's abilities promise"]);
}

#[test]
fn an_unknown_ability_is_shown_and_a_score_that_is_not_finite_fails() {
    let report = with_parrot("if not sequences: engine['abilities']['batches'] = True", "");
    assert_ends(&report, 0, [Pass, Skip, Skip]);
    assert_shows(&report, &["unknown abilities batches"]);

    for (declared, score) in [("top", "nan"), ("top", "inf"), ("top", "-inf"), ("none", "nan")] {
        let mischief = format!(
            "engine['abilities']['logits'] = '{declared}'\n\
             for sequence in sequences: \
             sequence['top_logits'] = [[[id, float('{score}')]] for id in sequence['token_ids']]"
        );
        let report = with_parrot(&mischief, "");
        assert_eq!(report.exit_status(), 1, "{declared}, {score}:\n{}", shown(&report));
    }
}

#[test]
fn no_process_outlives_an_engine_that_hangs_or_that_leaves_one_behind() {
    for (first, then, exit) in [("os.setpgid(0, 0)", "time.sleep(600)", 3), ("pass", "pass", 0)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("held");
        let child = format!(
            "import fcntl; held = open({file:?}, 'w'); fcntl.flock(held, fcntl.LOCK_EX); \
             subprocess.Popen(['sleep', '600'], pass_fds=[held.fileno()])"
        );
        let report = with_parrot(&format!("if sequences: {first}; {child}; {then}"), "--time-limit 5");
        assert_eq!(report.exit_status(), exit, "{:?}", report.errors);
        if exit == 3 {
            assert_shows(&report, &["had not finished after 5 s", "| polly"]);
        }
        let is_free = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            std::fs::File::open(&file).unwrap().try_lock().is_ok()
        };
        assert!((0..100).any(is_free), "the engine's child still holds its lock");
    }
}

#[test]
fn flags_that_cannot_be_honoured_are_refused() {
    let checkpoint = tiny("llama-tiny", json!({}));
    let run = |words: &str| plumbline(&format!("validate {words}")).arg(&checkpoint);
    run("--engine vllm")
        .exits(2)
        .says("expected iree, mlx, llama.cpp, py:FILE, cmd:PROGRAM, serve:COMMAND or openai:URL");
    run("--engine cmd:").exits(2).says("expected a program");
    run("--engine mlx --compile-flag -O3").exits(2).says("--compile-flag means nothing for --engine mlx");
    run("--engine openai:http://me:secret@127.0.0.1:1").exits(2).says("set PLUMBLINE_API_KEY");
    run("--engine cmd:/no/such/engine").exits(3).says("cannot start the engine (/no/such/engine)");
    plumbline("probe gemma3n --engine mlx").exits(2).says("is its reference");
}
