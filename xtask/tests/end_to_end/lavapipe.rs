//! The Vulkan path, on a real driver that computes on the CPU. The sweeps have the other kinds of model.

use serde_json::json;

use crate::common::gpu::Host;
use crate::common::tools::{assert_passes, tiny, validate};

#[test]
fn a_dense_model_passes_under_the_lock_of_its_device() {
    let llama = tiny("llama-tiny", json!({}));
    let words = "--case short-1,serve --max-new 6 --requests 5 --maxcap 5";
    // This leaves the oracle's answers in the cache, so that the next run starts no Python of its own.
    assert_passes(&validate(&llama, words));

    let report = Host::with_lavapipe().validate_on_vulkan(&llama, words).into_report();
    assert_passes(&report);
    assert_eq!(report.candidate.unwrap().device, "vulkan");
    let (gpu, lock) = (&report.notes["gpu"], report.lock.unwrap());
    let uuid = gpu.split(", ").find(|part| part.starts_with("GPU-")).unwrap();
    assert!(gpu.contains("a software driver") && lock.lock.ends_with(&format!("{uuid}.lock")), "{gpu}");
    assert!(lock.times > 0);
}

#[test]
fn slow_a_bundle_needs_no_device_until_it_runs() {
    let (plain, llama) = (Host::new(), tiny("llama-tiny", json!({})));
    let words =
        "validate --device vulkan --case short-1,serve --max-new 6 --requests 5 --maxcap 5 --bundle llama";
    plain.plumbline(words).arg(&llama).exits(0).prints("llama/plumbline run");
    plain.plumbline("run llama").exits(3).says("Vulkan");
    plain.plumbline("run llama --device local-task").exits(2).says("compiled for vulkan");

    let ran = Host::with_lavapipe().plumbline("run").arg(plain.path("llama")).exits(0);
    ran.prints("iree on vulkan").prints("a software driver");
}
