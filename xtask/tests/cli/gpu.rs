//! Finding GPUs and compilers, against a stand-in for the driver. Nothing is installed.

use serde_json::json;

use crate::common::gpu::{FIRST, Host};
use crate::common::{config, script, zeros};

#[test]
fn without_a_gpu_it_stops_at_once_and_never_falls_back() {
    let host = Host::new();
    for words in
        ["validate team/never-fetched --gpu", "validate ./absent --device cuda:0", "probe gemma3n --gpu"]
    {
        let ran = host
            .plumbline(words)
            .env("PLUMBLINE_HOME", host.path("tools"))
            .env("HF_HUB_OFFLINE", "1")
            .exits(3);
        assert!(
            ran.stdout.is_empty()
                && (ran.stderr.contains("libcuda.so.1") || ran.stderr.contains("shows 0 GPUs")),
            "{ran:?}"
        );
    }
    assert!(!host.path("tools").exists());
    host.plumbline("validate ./absent --gpu --device local-sync").exits(2).says("is the CPU");
}

#[test]
fn each_physical_gpu_has_its_own_lock_whatever_is_visible() {
    let host = Host::with_gpus();
    let mut holder = host.holder("first", "");
    host.locked("--tag t --wait 0", "true").exits(75).says(FIRST);
    host.locked("--tag t --wait 0 --device cuda:1", "true").exits(0);
    host.locked("--tag t --wait 0", "true").env("CUDA_VISIBLE_DEVICES", "1").exits(0);
    host.plumbline("gpu-lock status")
        .exits(0)
        .prints("(cuda:0, Stand-in 0): held by \"first\"")
        .prints("(cuda:1, Stand-in 1): free");
    host.plumbline("validate ./absent --device cuda:1")
        .env("CUDA_VISIBLE_DEVICES", "1")
        .exits(3)
        .says("the driver shows 1 GPU with");
    holder.wait().unwrap();
}

#[test]
fn doctor_shows_each_device_each_place_tried_and_the_teams_lock() {
    let host = Host::with_gpus();
    script(&host.path("named/venv/bin/iree-compile"), "echo '  IREE compiler version 3.12.0rc1 @ abc'");
    script(
        &host.path(".cache/mlxcel/iree-cuda-3.13/venv/bin/iree-compile"),
        "echo '  IREE compiler version 3.13.0rc2 @ abc'",
    );
    script(&host.path("bin/gpu-lock"), "true");
    let path = format!("{}:{}", host.path("bin").display(), std::env::var("PATH").unwrap());
    let run = |words| {
        host.plumbline(words)
            .env("HOME", host.path(""))
            .env("IREE_CUDA_HOME", host.path("named"))
            .env("PATH", &path)
    };

    let output = run("doctor").0.output().unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    for expected in [
        &format!("cuda:0: Stand-in 0, {FIRST}, 8.00 GB, sm_90, compiled for as sm_80"),
        "sm_120, compiled for as sm_120",
        "named) passed over: its compiler is 3.12.0rc1, and the runtime is 3.13.0",
        "mlxcel's cache: 3.13.0rc2 at ",
        "set: export PLUMBLINE_LOCK_CMD=",
    ] {
        assert!(shown.contains(expected), "no {expected:?} in:\n{shown}");
    }
    run("setup --cuda --env-print IREE_CUDA_HOME").exits(0).prints(".cache/mlxcel/iree-cuda-3.13\n");
    run("setup --env-print NOTHING").exits(2).says("IREE_CUDA_COMPILE");
}

#[test]
fn a_model_larger_than_the_gpu_is_refused_before_anything_is_installed() {
    let (host, checkpoint) = (Host::with_gpus(), zeros(&config("llama-tiny", json!({}))));
    let run = host
        .plumbline("validate --gpu --skip-structural")
        .arg(checkpoint.path())
        .env("PLUMBLINE_HOME", host.path("tools"));
    run.env("STANDIN_TOTAL", "100000").exits(3).says("on the GPU, and Stand-in 0 has 100.00 kB in all");
    assert!(!host.path("tools").exists());
}

#[test]
fn an_integrated_gpu_has_the_memory_that_the_host_could_free() {
    let host = Host::with_gpus();
    let start = |needs: u64| {
        let words =
            format!("on-gpu --uuid {FIRST} --needs {needs} --time-limit 60 --started started -- true");
        host.plumbline(&words).env("STANDIN_FREE", "1000")
    };
    start(2000).exits(3).says("has 1.00 kB free");
    start(2000).env("STANDIN_INTEGRATED", "1").exits(0);
    let plenty = (1_u64 << 60).to_string();
    start(1 << 50).env("STANDIN_INTEGRATED", "1").env("STANDIN_FREE", plenty).exits(3).says("B free");
}
