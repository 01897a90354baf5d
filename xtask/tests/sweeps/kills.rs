//! `validate` is killed at 20 seeded moments and the next run is right.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};
use xtask::Session;

use crate::common::tools::{tiny, with_negated_group};
use crate::common::{checkout, eventually, heed_ctrl_c, plumbline, read_json};

const KILLS: usize = 20;
const BRIEFLY: &str = "--skip-structural --case short-2 --max-new 1";

/// The steps that a kill follows, the most milliseconds that it waits after one has begun, and the
/// entries that are forgotten first so that the step has work to do.
const STEPS: [(&str, u64, &str); 5] = [
    ("starting the oracle", 3000, "recordings"),
    ("compiling", 2000, "modules"),
    ("running the candidate", 20, ""),
    ("running the oracle", 60, "recordings"),
    ("measuring the oracle's noise", 60, "recordings"),
];

/// What a report says, apart from times and paths.
fn findings(report: &Value) -> Value {
    json!([report["verdict"], report["gates"], report["cases"]])
}

/// Whether any process has this in its environment.
fn any_process_has(variable: &str) -> bool {
    let mut system = sysinfo::System::new();
    let environment = sysinfo::ProcessRefreshKind::nothing().with_environ(sysinfo::UpdateKind::Always);
    system.refresh_processes_specifics(sysinfo::ProcessesToUpdate::All, true, environment);
    system.processes().values().any(|process| process.environ().iter().any(|set| set == variable))
}

#[test]
fn after_a_kill_at_any_moment_the_next_verdict_is_right() {
    let (source, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    let broken = with_negated_group(&source, "model.layers.1.mlp.down_proj.weight");
    let path = |name| folder.path().join(name);
    // The runs that recover share one Python. The last of them is a process of its own.
    let session = Session::with_cache(&path("cache")).unwrap();
    let words = |checkpoint: &Path| {
        let (checkpoint, source, oracle) = (checkpoint.display(), source.display(), path("oracle.json"));
        format!("validate {checkpoint} {BRIEFLY} --reference {source} --oracle {}", oracle.display())
    };
    let run = |checkpoint: &Path| {
        plumbline(&words(checkpoint))
            .arg("--json")
            .arg(path("report.json"))
            .env("PLUMBLINE_CACHE", path("cache"))
    };
    let recover = |checkpoint: &Path| {
        let report =
            plumbline::render::json(&session.validate(words(checkpoint).split(' ').skip(1)).unwrap());
        findings(&serde_json::from_str(&report).unwrap())
    };
    let forget = |kind: &str| {
        let entries = driver::Cache::at(&path("cache")).entries().remove(kind).unwrap_or_default();
        entries.iter().for_each(|entry| std::fs::remove_dir_all(entry).unwrap());
        if kind == "recordings" {
            std::fs::remove_file(path("oracle.json")).unwrap();
        }
    };
    let subjects = [&*source, broken.path()].map(|checkpoint| (checkpoint, recover(checkpoint)));
    assert_eq!([&subjects[0].1[0], &subjects[1].1[0]], ["pass", "fail"]);

    heed_ctrl_c();
    let mut kills = 0;
    for seed in 0_usize.. {
        assert!(seed < 2 * KILLS, "only {kills} runs lived long enough to be killed");
        let drawn = blake3::hash(&(seed as u64).to_le_bytes());
        let [wait, signal] = [0, 1].map(|index| u64::from_le_bytes(drawn.as_bytes().as_chunks().0[index]));
        let (step, longest, kind) = STEPS[seed % STEPS.len()];
        // With the oracle at hand, a failure would go on to compile and compare every stage.
        let (checkpoint, expected) = &subjects[usize::from(kind != "recordings")];
        let signal = [Signal::KILL, Signal::KILL, Signal::INT, Signal::TERM][signal as usize % 4];
        forget(kind);
        let mut child =
            run(checkpoint).0.process_group(0).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(progress.any(|line| line.unwrap().starts_with(step)), "no step is called {step:?}");
        std::thread::sleep(Duration::from_millis(wait % longest));
        let _ = kill_process_group(Pid::from_child(&child), signal);
        let status = child.wait().unwrap();
        println!("seed {seed}: {} ms after {step:?}: {status}", wait % longest);
        kills += usize::from(status.code().is_none());

        let left = read_json(&path("report.json"));
        assert!(left["verdict"] == "error" || findings(&left) == *expected, "seed {seed}: {left}");
        if kills == KILLS {
            run(checkpoint).exits(i32::from(expected[0] == "fail"));
            assert_eq!(findings(&read_json(&path("report.json"))), *expected);
            break;
        }
        assert_eq!(recover(checkpoint), *expected, "seed {seed}");
        eventually("its children end", || {
            !any_process_has(&format!("PLUMBLINE_CACHE={}", path("cache").display()))
        });
    }
    let work = driver::Cache::at(&path("cache")).work_folder().to_owned();
    drop(session);
    assert_eq!(
        Vec::from_iter(std::fs::read_dir(work).unwrap().map(|left| left.unwrap().file_name())),
        ["lock"]
    );
}

#[test]
fn two_runs_fill_one_cache_and_damage_or_other_pins_make_the_oracle_run_again() {
    let (checkpoint, cache, checkout) =
        (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap(), checkout());
    let runs_oracle = || {
        let run =
            plumbline(&format!("validate {BRIEFLY}")).arg(&checkpoint).env("PLUMBLINE_CACHE", cache.path());
        run.env("PLUMBLINE_CHECKOUT", checkout.path()).exits(0).stderr.contains("running the oracle")
    };
    let ran = std::thread::scope(|scope| {
        [scope.spawn(runs_oracle), scope.spawn(runs_oracle)].map(|run| run.join().unwrap())
    });
    assert!(ran.contains(&true) && !runs_oracle());

    for entry in &driver::Cache::at(cache.path()).entries()["recordings"] {
        let files = std::fs::read_dir(entry).unwrap().map(|file| file.unwrap().path());
        for file in files.filter(|file| file.extension().unwrap() == "safetensors") {
            let mut bytes = std::fs::read(&file).unwrap();
            *bytes.last_mut().unwrap() ^= 0x40;
            std::fs::write(file, bytes).unwrap();
        }
    }
    assert!(runs_oracle());

    // A comment stands in for a new release, which would have to be installed.
    let pins = checkout.path().join("scripts/requirements/oracle.txt");
    std::fs::write(&pins, std::fs::read_to_string(&pins).unwrap() + "# changed\n").unwrap();
    assert!(runs_oracle());
}
