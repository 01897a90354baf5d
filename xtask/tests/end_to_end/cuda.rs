//! The CUDA path, as far as IREE's first call into the driver.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::common::gpu::{FIRST, Host};
use crate::common::ptx::{assemble, assemble_fixtures, modules_in, tool};
use crate::common::tools::tiny;
use crate::common::{Plumbline, read_json, script};

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    walkdir::WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
}

/// One graph for each kind of block. The sweeps compile every graph of every family.
#[test]
fn slow_the_fixtures_graphs_compile_and_assemble() {
    let families = ["gemma2-tiny", "gemma3n-tiny", "gpt2-tiny", "mamba2-tiny", "mixtral-tiny", "phi3-tiny"];
    assemble_fixtures(|name, graph| families[graph] == name);
}

#[test]
fn slow_bundles_are_small_and_need_no_gpu_until_they_run() {
    let (plain, llama) = (Host::new(), tiny("llama-tiny", json!({})));
    plain.plumbline("validate --gpu --bundle llama").arg(&llama).exits(3).says("--cuda-target");
    plain
        .plumbline("validate --cuda-target sm_90 --bundle llama")
        .arg(&llama)
        .exits(0)
        .prints("llama/plumbline run");
    plain.plumbline("probe gemma3n --synthetic gemma3n-tiny --cuda-target sm_121 --bundle probe").exits(0);
    assemble(&modules_in(&plain.path("probe")), 121);
    assemble(&modules_in(&plain.path("llama")), 90);
    let size: u64 = ["llama", "probe"]
        .iter()
        .flat_map(|name| files(&plain.path(name)))
        .map(|file| file.metadata().unwrap().len())
        .sum();
    assert!(size < 40_000_000, "{size} bytes");

    plain.plumbline("run llama").exits(3);
    let host = Host::with_gpus();
    host.plumbline("run")
        .arg(plain.path("probe"))
        .exits(3)
        .says("the modules are for sm_121, and Stand-in 0 is only sm_90");
    let ran = host.plumbline("run").arg(plain.path("llama")).env("STANDIN_ON_USE", ": > used").exits(3);
    ran.says("cannot open the device `cuda://0`").prints("for 1 engine");
    assert!(host.path("used").exists());
}

/// A run on the stand-in, in which IREE notes who holds the lock when it calls the driver.
fn validate_on(host: &Host, words: &str) -> Plumbline {
    let run = host
        .plumbline(&format!("validate --gpu --skip-structural --case short-1 {words}"))
        .arg(tiny("llama-tiny", json!({})));
    run.env(
        "STANDIN_ON_USE",
        r#"echo "engine on $CUDA_VISIBLE_DEVICES: $("$PLUMBLINE" gpu-lock status | head -1)" >> log"#,
    )
}

#[test]
fn slow_only_the_built_engine_runs_under_the_lock() {
    let host = Host::with_gpus();
    let (log, compiler) = (host.path("log"), tool("IREE_CUDA_COMPILE"));
    let note = |what: &str| {
        format!(r#"echo "{what}: $("$PLUMBLINE" gpu-lock status | head -1)" >> '{}'"#, log.display())
    };
    script(
        &host.path("home/venv/bin/iree-compile"),
        &format!("{}\nexec '{}' \"$@\"", note("compile"), compiler.display()),
    );
    script(&host.path("cargo"), &format!("{}\nexec '{}' \"$@\"", note("build"), env!("CARGO")));
    // An edit that no earlier run has made, so that the runner is really built; and an empty cache.
    let checkout = crate::common::checkout();
    std::fs::write(checkout.path().join("crates/runner/note"), host.path("").as_os_str().as_encoded_bytes())
        .unwrap();
    std::fs::write(host.path("oracle.json"), r#"{"prompt_ids": [1, 2], "ref_token_ids": [3, 4]}"#).unwrap();
    let run = host
        .plumbline("validate --gpu --skip-structural --tag mine --oracle oracle.json --json report.json")
        .arg(tiny("llama-tiny", json!({})));
    let run = run
        .env("STANDIN_ON_USE", note("engine"))
        .env("IREE_CUDA_HOME", host.path("home"))
        .env("CARGO", host.path("cargo"));
    let ran =
        run.env("PLUMBLINE_CHECKOUT", checkout.path()).env("PLUMBLINE_CACHE", host.path("cache")).exits(3);
    ran.says("cannot open the device `cuda://0`")
        .prints("sm_90, 8.00 GB), compiled for sm_80")
        .prints("compiler    IREE_CUDA_HOME: 3.13.0");

    let log = std::fs::read_to_string(log).unwrap();
    let (before, engine) = log.trim_end().rsplit_once('\n').unwrap();
    assert!(
        before.contains("build: ")
            && before.matches("compile: ").count() > 3
            && before.lines().all(|line| line.ends_with("free")),
        "{log}"
    );
    assert!(engine.starts_with("engine: ") && engine.contains("held by \"mine\""), "{log}");
    let lock = &read_json(&host.path("report.json"))["lock"];
    assert!(
        lock["lock"].as_str().unwrap().ends_with(&format!("{FIRST}.lock"))
            && lock["held_seconds"].as_f64().unwrap() > 0.0,
        "{lock}"
    );
}

#[test]
fn a_busy_full_or_hung_gpu_is_reported() {
    let host = Host::with_gpus();
    let mut holder = host.holder("training", "");
    validate_on(&host, "--wait 0").env("STANDIN_FREE", "1").exits(75).says("held by \"training\"");
    holder.wait().unwrap();
    validate_on(&host, "").env("STANDIN_FREE", "1000").exits(3).says("has 1.00 kB free");
    assert!(!host.path("log").exists());
    let hang = "while kill -0 $PPID 2> /dev/null; do sleep 0.1; done";
    validate_on(&host, "--time-limit 1")
        .env("STANDIN_ON_USE", hang)
        .exits(3)
        .says("was killed after 1 s on the GPU");
    validate_on(&host, "--time-limit 1").env("STANDIN_STUCK", "").exits(3).says("did not answer in 1 s");
}

#[test]
fn slow_a_hang_says_what_the_runner_was_doing() {
    let host = Host::with_gpus();
    let hung = validate_on(&host, "--time-limit 10").env("STANDIN_ON_USE", "exec sleep 600");
    hung.exits(3).says("still opening the device");
}

#[test]
fn a_kernels_fault_is_named_and_frees_the_lock() {
    let host = Host::with_faulting_gpus();
    // Only the locked GPU is visible, so a device that was chosen by MPI's rank would not open.
    let run =
        validate_on(&host, "--time-limit 60").env("PMI_RANK", "1").env("OMPI_COMM_WORLD_LOCAL_RANK", "1");
    let ran = run.exits(3);
    ran.says("prefill at position 0").says("the CUDA driver reports CUDA_ERROR_ILLEGAL_ADDRESS");
    host.locked("--tag next --wait 0", ":").exits(0);
}

#[test]
fn slow_the_memory_that_must_be_free_counts_a_dequantized_matrix() {
    let changes =
        json!({"vocab_size": 16384, "hidden_size": 256, "quantization": {"bits": 4, "group_size": 32}});
    let (host, checkpoint) = (Host::with_gpus(), tiny("llama-tiny", changes));
    let run = |free: u64| {
        let run = host.plumbline("validate --gpu --skip-structural --case short-1").arg(&checkpoint);
        run.env("STANDIN_FREE", free.to_string()).exits(3)
    };
    // The weights take 6 MB and a chunk's logits at most 5. The head, in f32, takes 17.
    run(15_000_000).says("has 15.00 MB free");
    run(40_000_000).says("cannot open the device");
}

#[test]
fn a_teams_own_lock_wraps_the_engine_instead() {
    let host = Host::with_gpus();
    script(&host.path("team-lock"), "echo \"locked for $1\" >> log; shift; exec \"$@\"");
    let wrapper = format!("'{}' {{tag}}", host.path("team-lock").display());
    validate_on(&host, "--tag mine")
        .env("PLUMBLINE_LOCK_CMD", wrapper)
        .exits(3)
        .prints("team-lock mine: awaited");
    let log = std::fs::read_to_string(host.path("log")).unwrap();
    assert!(
        log.starts_with(&format!("locked for mine\nengine on {FIRST}: ")) && log.ends_with("free\n"),
        "{log}"
    );

    validate_on(&host, "").env("PLUMBLINE_LOCK_CMD", "sh -c 'exit 75'").exits(75);
    validate_on(&host, "")
        .env("PLUMBLINE_LOCK_CMD", "true")
        .exits(3)
        .says("ended without running its command");
}
