//! `suite`: one table and one status for many validations, whatever becomes of each, and of the run itself.

mod file;
mod shards;

use std::os::unix::fs::MetadataExt;

use crate::common::suite::{Project, Started, held, passing, runs};
use crate::common::{edit, eventually};

const ABSENT: &str = "[[validation]]\ncheckpoint = './absent'\n";

/// What changes whenever a validation's report is written again.
fn written(project: &Project, name: &str) -> (u64, i64, i64) {
    let file = project.path(&format!("out/runs/{name}.json")).metadata().unwrap();
    (file.ino(), file.ctime(), file.ctime_nsec())
}

/// Starts the suite, and returns once it has saved this report.
fn start_until(project: &Project, name: &str) -> Started {
    let started = Started::quietly(project.suite("--out out --json all.json"));
    eventually("the report is saved", || project.path(&format!("out/runs/{name}.json")).exists());
    started
}

#[test]
fn it_keeps_going_and_every_form_of_the_report_has_each_run() {
    let project = Project::with(&[&passing("first"), ABSENT, &passing("last")].concat());
    let ran =
        project.suite("--out out --json all.json --junit all.xml --html all.html --markdown all.md").exits(2);
    let ran = ran.says("[3/3] PASS last").says("./absent: no such file");
    let ran = ran.prints("verdict: ERROR (3 runs, 1 without a verdict, 2 structural only)");
    assert_eq!(runs(&project.json("all.json")), ["first pass", "./absent error", "last pass"]);
    for form in ["all.xml", "all.html", "all.md"] {
        let text = std::fs::read_to_string(project.path(form)).unwrap();
        assert!(["first", "./absent", "last"].iter().all(|name| text.contains(name)), "{text}");
    }
    assert_eq!(project.plumbline("report out").exits(2).stdout, ran.stdout);
    project.plumbline("report out/runs/last.json").exits(0).prints("model has the config of llama-tiny");

    edit(&project.path("assets/llama-tiny/decode.mlir"), "stablehlo.add", "stablehlo.subtract");
    project.suite("--out out").exits(1).prints("failed in 2 of 2 runs: first, last");
}

#[test]
fn another_suites_folder_is_refused_and_keeps_its_reports() {
    let project = Project::with(&passing("first"));
    project.suite("--out out").exits(0);
    std::fs::write(project.path("ci/other.toml"), passing("other")).unwrap();
    let refused = project.plumbline("suite ci/other.toml --out out").exits(2);
    refused.says("has the reports of suite.toml, and not of other.toml");
    project.plumbline("report out").exits(0).prints("first");
    assert!(project.path("out/runs/first.json").exists());
}

#[test]
fn a_reports_command_repeats_its_run_from_where_the_suite_was_started() {
    let project = Project::with(&passing("only"));
    project.suite("--out out").exits(0);
    let command = project.json("out/runs/only.json")["command"].as_str().unwrap().to_owned();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &command]).current_dir(project.root()).env("PLUMBLINE_CHECKOUT", project.root());
    crate::common::Plumbline(shell).exits(0).prints("model has the config of llama-tiny");
}

#[test]
fn a_killed_run_resumes_and_a_finished_one_starts_again() {
    let tables = [passing("kept"), passing("edited"), held("held"), passing("last")].concat();
    let project = Project::with(&tables);
    project.block("held");
    drop(start_until(&project, "edited"));
    project.plumbline("report out").exits(3).says("did not finish");
    project.plumbline("report out/runs").exits(3).says("did not finish");
    project.plumbline("report all.json").exits(3).says("did not finish");
    let before = ["kept", "edited"].map(|name| written(&project, name));

    project.unblock("held");
    edit(&project.path("ci/suite.toml"), "\"edited\"", "\"edited\"\nprecision = 'f32'");
    project.suite("--out out").exits(0).says("resuming: 1 of 4");
    assert_eq!(runs(&project.json("out/suite.json")), ["kept pass", "edited pass", "held pass", "last pass"]);
    assert_eq!(written(&project, "kept"), before[0]);
    assert_ne!(written(&project, "edited"), before[1]);

    project.suite("--out out").exits(0).says("[1/4] running kept");
    assert_ne!(written(&project, "kept"), before[0]);
}

#[test]
fn a_resumed_run_keeps_no_result_of_a_changed_checkpoint_and_no_damaged_report() {
    let own_model = passing("changed").replace("'model'", "'../assets/llama-tiny'");
    let project = Project::with(&[own_model, passing("damaged"), held("held")].concat());
    project.block("held");
    drop(start_until(&project, "damaged"));
    project.unblock("held");
    edit(&project.path("assets/llama-tiny/config.json"), "{", "{ ");
    std::fs::write(project.path("out/runs/damaged.json"), "{\"schema\": 1,").unwrap();
    project.suite("--out out").exits(0).says("[1/3] running changed").says("[2/3] running damaged");
}

#[test]
fn an_earlier_pass_never_stands_for_a_later_run() {
    let project = Project::with(&[held("held"), passing("later"), passing("dropped")].concat());
    project.suite("--out out").exits(0);
    std::fs::write(project.path("out/runs/notes.json"), "{}").unwrap();

    project.write("[[validation]]\nnmae = 'held'\n");
    project.suite("--out out").exits(2);
    project.plumbline("report out").exits(2).says("line 2");
    assert!(project.path("out/runs/dropped.json").exists());

    project.write(&[passing("new"), held("held"), passing("later")].concat());
    project.unblock("held");
    project.block("held");
    drop(start_until(&project, "new"));
    project.plumbline("report out").exits(3);
    let left = ["held", "later", "dropped", "notes"]
        .map(|name| project.path(&format!("out/runs/{name}.json")).exists());
    assert_eq!(left, [false, false, false, true]);
}

#[test]
fn a_second_process_on_one_folder_is_refused_and_disturbs_nothing() {
    let project = Project::with(&[passing("first"), held("held")].concat());
    project.block("held");
    let mut first = start_until(&project, "first");
    project.suite("--out out").exits(3).says("another process is running a suite there");
    project.suite("--out out --shard 1/2").exits(3).says("another process is running a suite there");
    std::fs::read(project.path("ci/held")).unwrap();
    assert!(first.0.wait().unwrap().success());
    project.plumbline("report out").exits(0).prints("2 runs");
}

#[test]
fn without_slurm_on_the_path_nothing_runs() {
    let project = Project::with(&passing("only"));
    project.suite("--out out --slurm").env("PATH", "").exits(3).says("--slurm needs sbatch");
    assert!(!project.path("out").exists());
    project.suite("--out out --slurm --sbatch script.sh").exits(2).says("expected an option");
}

#[test]
fn a_finished_suite_hides_no_other_under_its_folder() {
    let project = Project::with(&[passing("a"), passing("b")].concat());
    project.suite("--out out").exits(0);
    project.suite("--out out/1 --shard 1/2").exits(0);
    project.plumbline("report out").exits(2).says("is no shard");
}
