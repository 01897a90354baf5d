//! Finding and locking Vulkan devices, against a stand-in for the loader. Nothing is installed.

use serde_json::json;

use crate::common::gpu::{FIRST, Host};
use crate::common::{config, zeros};

#[test]
fn without_a_device_it_stops_at_once_and_never_falls_back() {
    let host = Host::new();
    for words in ["validate team/never-fetched --device vulkan", "probe gemma3n --device vulkan:0"] {
        let ran = host
            .plumbline(words)
            .env("PLUMBLINE_HOME", host.path("tools"))
            .env("HF_HUB_OFFLINE", "1")
            .exits(3);
        let names_the_cause = ran.stderr.contains("libvulkan.so.1") || ran.stderr.contains("shows 0 devices");
        assert!(ran.stdout.is_empty() && names_the_cause, "{ran:?}");
    }
    assert!(!host.path("tools").exists());
}

#[test]
fn flags_that_do_not_go_with_vulkan_are_refused() {
    let host = Host::new().and_stand_in_for_vulkan();
    for (words, cause) in [
        ("validate ./absent --device vulkan --gpu", "ask for CUDA"),
        ("validate ./absent --device vulkan --cuda-target sm_80 --bundle out", "ask for CUDA"),
        ("validate ./absent --device vulkan --engine cmd:true", "--device means nothing"),
        ("validate ./absent --device vulkan:first", "vulkan:N"),
        ("probe gemma3n --device vulkan --reference-device cuda", "through CUDA"),
        ("gpu-lock run --tag t --device local-task -- true", "vulkan or vulkan:N"),
    ] {
        host.plumbline(words).exits(2).says(cause);
    }
}

#[test]
fn doctor_lists_each_device_once_and_cards_first() {
    let output = Host::new().and_stand_in_for_vulkan().plumbline("doctor").0.output().unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    let lines: Vec<_> = shown.lines().filter_map(|line| line.strip_prefix("vulkan      ")).collect();
    assert_eq!(lines.len(), 3, "{shown}");
    assert_eq!(lines[0], format!("vulkan:0: Card, {FIRST}, 8.00 GB, driver first 1.0"));
    assert!(lines[1].contains("it promises only 65535 workgroups"));
    assert!(lines[1].starts_with("vulkan:1: Old chip") && lines[1].ends_with("Vulkan 1.3, shaderFloat16"));
    assert!(lines[2].starts_with("vulkan:2: Emulator") && lines[2].contains("a software driver"));
}

#[test]
fn a_card_has_one_lock_for_both_apis() {
    let host = Host::with_gpus().and_stand_in_for_vulkan();
    let mut holder = host.holder("on-cuda", "");
    host.locked("--tag t --wait 0 --device vulkan", "true").exits(75).says(FIRST);
    host.locked("--tag t --wait 0 --device vulkan:2", "true").exits(0);
    host.plumbline("gpu-lock status").exits(0).prints("(cuda:0, vulkan:0, Stand-in 0): held by \"on-cuda\"");
    holder.wait().unwrap();
}

#[test]
fn where_cuda_shows_no_card_the_lock_is_that_of_the_first_that_vulkan_shows() {
    let host = Host::new().and_stand_in_for_vulkan();
    let mut holder = host.holder("unnamed", "");
    host.locked("--tag t --wait 0 --device vulkan:0", "true").exits(75).says("held by \"unnamed\"");
    holder.wait().unwrap();
}

#[test]
fn a_device_that_cannot_run_the_model_is_refused_before_anything_is_installed() {
    let (host, checkpoint) = (Host::new().and_stand_in_for_vulkan(), zeros(&config("llama-tiny", json!({}))));
    for (ordinal, cause) in [
        (1, "vulkan:1 (Old chip) lacks Vulkan 1.3, shaderFloat16"),
        (2, "`model.embed_tokens.weight` would take 39.81 kB in one buffer, and Emulator allows 30.00 kB"),
        (3, "there is no vulkan:3: Vulkan's loader shows 3 devices"),
    ] {
        let run = host.plumbline(&format!("validate --skip-structural --device vulkan:{ordinal}"));
        run.arg(checkpoint.path()).env("PLUMBLINE_HOME", host.path("tools")).exits(3).says(cause);
    }
    assert!(!host.path("tools").exists());
}

#[test]
fn a_card_is_held_to_its_budget_and_a_software_device_to_the_hosts_memory() {
    let host = Host::new().and_stand_in_for_vulkan();
    let start = |uuid: &str| {
        let words = format!(
            "on-gpu --api vulkan --uuid {uuid} --needs 2000 --time-limit 60 --started started -- true"
        );
        host.plumbline(&words).env("STANDIN_FREE", "1000")
    };
    start(FIRST).exits(3).says("Card has 1.00 kB free");
    start(&FIRST.replace('1', "3")).exits(0);
    start(&FIRST.replace('1', "9")).exits(3).says("is not visible under the lock");
}
