//! The self-test passes on the CPU, and its report says what went wrong on a device that is broken.

use std::path::Path;

use plumbline::Outcome;
use plumbline::report::Verdict;
use serde_json::json;

use crate::common::gpu::Host;
use crate::common::tools::{tiny, with_negated_group};
use crate::common::{Plumbline, plumbline, read_json, run_bundle, script};

const MIB: u64 = 1 << 20;

/// The outcome of `run`, which must exit with `status`.
fn outcome_of(run: Plumbline, status: i32) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    run.arg("--json").arg(&file).exits(status);
    Outcome::read(&file).unwrap()
}

fn verdicts(outcome: &Outcome) -> Vec<(&str, Verdict)> {
    outcome.runs().iter().map(|run| (run.name.as_str(), run.verdict)).collect()
}

/// Puts a script in the place of the bundle's runner. `$1` is the job's folder.
fn break_runner(bundle: &Path, body: &str) {
    let (runner, manifest) = (bundle.join("runner"), bundle.join("bundle.json"));
    if !bundle.join("real").exists() {
        std::fs::rename(&runner, bundle.join("real")).unwrap();
    }
    script(&runner, &format!("PATH=/usr/bin:/bin\n{body}\nexec \"${{0%/*}}/real\" \"$@\""));
    let mut keys = read_json(&manifest);
    keys["files"].as_object_mut().unwrap().remove("runner");
    std::fs::write(manifest, keys.to_string()).unwrap();
}

/// A command that has a trial's job run on other weights.
fn swap_weights(trial: &str, weights: &Path) -> String {
    format!("sed -i 's|\"[^\"]*trials/{trial}/checkpoint\"|{weights:?}|' \"$1/job.json\"")
}

fn size_of(folder: &Path) -> u64 {
    let entries = walkdir::WalkDir::new(folder).into_iter();
    entries.map(|entry| entry.unwrap().metadata().unwrap().len()).sum()
}

#[test]
fn it_goes_on_past_a_failure_a_crash_or_a_hang_and_says_where_each_is() {
    let folder = tempfile::tempdir().unwrap();
    let bundle = folder.path().join("self test");
    plumbline("test --only gpt2,mistral,lock --bundle")
        .arg(&bundle)
        .exits(0)
        .prints("no verdict until you run it");
    let passed = outcome_of(run_bundle(&bundle).arg("--tag=-x"), 0);
    assert_eq!(verdicts(&passed), ["gpt2", "mistral", "lock"].map(|name| (name, Verdict::Pass)));
    assert!(passed.report().not_exercised.iter().any(|line| line.contains("out of the bundle: llama, ")));

    let wrong = with_negated_group(&tiny("mistral-tiny", json!({})), "model.layers.1.mlp.down_proj.weight");
    let crash = "grep -q trials/gpt2 \"$1/job.json\" && echo 'the device is lost' >&2 && exit 1";
    let miscompute = swap_weights("mistral", wrong.path());
    break_runner(&bundle, &format!("{crash}\n{miscompute}"));
    let failed = outcome_of(run_bundle(&bundle), 1);
    assert_eq!(
        verdicts(&failed),
        [("gpt2", Verdict::Error), ("mistral", Verdict::Fail), ("lock", Verdict::Pass)]
    );
    assert!(failed.report().errors[0].message.contains("the device is lost"));
    let mistral = failed.runs()[1].outcome.report();
    assert_eq!(mistral.first_divergence.as_ref().unwrap().stage, "model.layers.1.mlp.down_proj");
    assert!(mistral.stage_errors.len() > 20);

    break_runner(&bundle, "exec sleep 600");
    let hung = outcome_of(run_bundle(&bundle).arg("--only=gpt2,lock").arg("--time-limit=1"), 3);
    assert_eq!(verdicts(&hung), [("gpt2", Verdict::Error), ("lock", Verdict::Pass)]);
    assert!(hung.report().errors[0].message.contains("had not finished after 1 s"));

    // The runner's parent is the self-test itself.
    break_runner(&bundle, "grep -q trials/mistral \"$1/job.json\" && kill -KILL $PPID");
    let report = folder.path().join("killed.json");
    assert!(!run_bundle(&bundle).arg("--json").arg(&report).0.output().unwrap().status.success());
    let killed = Outcome::read(&report).unwrap();
    assert_eq!((killed.verdict(), verdicts(&killed)), (Verdict::Error, vec![("gpt2", Verdict::Pass)]));

    // The lock alone compares nothing.
    run_bundle(&bundle).arg("--only=lock").exits(3).prints("required, but did not run: token-exact");
    run_bundle(&bundle).arg("--only=llama").exits(2).says("choose from gpt2, mistral, lock");

    let mut manifest = read_json(&bundle.join("bundle.json"));
    manifest["trials"].as_array_mut().unwrap().pop();
    std::fs::write(bundle.join("bundle.json"), manifest.to_string()).unwrap();
    run_bundle(&bundle).exits(2).says("has lost the trial of trials/mistral");
}

#[test]
fn slow_every_trial_passes_on_the_cpu() {
    let folder = tempfile::tempdir().unwrap();
    let bundle = folder.path().join("self-test");
    plumbline("test --bundle").arg(&bundle).exits(0);
    let outcome = outcome_of(run_bundle(&bundle), 0);
    assert_eq!(outcome.runs().len(), 13);
    let report = outcome.report();
    assert!(
        report.not_exercised.iter().all(|line| !line.starts_with("the trial")),
        "{:?}",
        report.not_exercised
    );

    let is_planted = |name: &str| name.starts_with("llama: ") || name.starts_with("packings: ");
    let planted: Vec<_> = report.controls.iter().filter(|control| is_planted(&control.name)).collect();
    assert_eq!(planted.len(), 5);

    // The graphs that show stages are run only for those faults, and must be right too.
    let in_stage_jobs = "grep -q 'replace_from\": *\"' \"$1/job.json\" &&";
    break_runner(&bundle, &format!("{in_stage_jobs} echo 'the device is lost' >&2 && exit 1"));
    run_bundle(&bundle).arg("--only=llama").exits(3).says("the device is lost");
    let wrong = with_negated_group(&tiny("llama-tiny", json!({})), "model.layers.0.self_attn.q_proj.weight");
    break_runner(&bundle, &format!("{in_stage_jobs} {}", swap_weights("llama", wrong.path())));
    run_bundle(&bundle).arg("--only=llama").exits(1).prints("blamed on the wrong stage");
}

#[test]
fn slow_the_cuda_form_is_small_and_reports_a_faulting_gpu_in_every_trial() {
    let (plain, host) = (Host::new(), Host::with_faulting_gpus());
    plain.plumbline("test --cuda-target sm_80 --bundle self-test").exits(0);
    let bundle = plain.path("self-test");
    assert!(size_of(&bundle) < 60 * MIB, "{} bytes", size_of(&bundle));
    plain.plumbline("run self-test").exits(3);

    let outcome = outcome_of(host.plumbline("run").arg(&bundle), 3);
    let (lock, trials) = outcome.runs().split_last().unwrap();
    assert_eq!((lock.verdict, trials.len()), (Verdict::Pass, 12));
    for trial in trials {
        let error = &trial.outcome.report().errors[0];
        assert!(error.message.contains("CUDA_ERROR_ILLEGAL_ADDRESS"), "{}: {error}", trial.name);
    }
}
