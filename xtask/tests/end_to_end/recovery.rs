//! A full disk, a damaged cache and two runs at once change no verdict. An oracle file spares these runs Python.

use serde_json::json;

use crate::common::tools::{shown, tiny, validate};
use crate::common::{plumbline, read_json};

#[test]
fn a_full_disk_then_two_runs_at_once_then_a_damaged_cache() {
    let (checkpoint, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    let words = format!("--case short-2 --max-new 1 --oracle {}", path("oracle.json").display());
    let clean = validate(&checkpoint, &words);
    assert_eq!(clean.exit_status(), 0, "{}", shown(&clean));
    let run = |report: &str| {
        let run = plumbline(&format!("validate --skip-structural {words} --json")).arg(path(report));
        run.arg(&checkpoint).env("PLUMBLINE_CACHE", path("cache"))
    };
    let passes = |report: &str| {
        let ran = run(report).exits(0);
        assert_eq!(read_json(&path(report))["cases"][0]["token_ids"], json!(clean.cases[0].token_ids));
        ran
    };

    // The compiler runs out of room part of the way through its module.
    run("full.json").with_files_up_to(40_960).exits(3);
    assert_eq!(read_json(&path("full.json"))["verdict"], "error");
    std::thread::scope(|scope| {
        ["one.json", "other.json"].map(|report| drop(scope.spawn(move || passes(report))))
    });
    assert!(!passes("warm.json").stderr.contains("compiling"));

    for entry in &driver::Cache::at(&path("cache")).entries()["modules"] {
        let mut module = std::fs::read(entry.join("module.vmfb")).unwrap();
        let middle = module.len() / 2;
        module[middle] ^= 1;
        std::fs::write(entry.join("module.vmfb"), module).unwrap();
    }
    passes("repaired.json").says("compiling");
}

#[test]
fn noise_that_is_asked_for_late_is_held_to_the_memory_there_is() {
    let checkpoint = tiny("llama-tiny", json!({"max_position_embeddings": 4096, "rope_scaling": null}));
    let folder = tempfile::tempdir().unwrap();
    // The oracle's plain pass takes 0.55 GB. Only a file that is written needs its noise, which takes 0.74.
    let words = format!("--prompt-ids {} --max-new 1 --case prompt-1", ["5"; 2000].join(","));
    let run = plumbline(&format!("validate --skip-structural {words} --oracle"))
        .arg(folder.path().join("oracle.json"));
    run.arg(&checkpoint)
        .env("PLUMBLINE_MEMORY", "0.65")
        .exits(3)
        .says("measuring the oracle's noise (336.00 MB for attention");
}
