//! `suite --slurm` on a real Slurm.

mod cluster;

use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Signal, kill_process};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use self::cluster::Cluster;
use crate::common::suite::{Project, Started, held, passing, runs};
use crate::common::{Plumbline, eventually, heed_ctrl_c};

/// A shell, or Slurm's patterns for file names, would act on this.
const OUT: &str = "o ut$(touch x);'%j";

fn suite(cluster: &Cluster, project: &Project, words: &str) -> Plumbline {
    project.suite(&format!("--slurm {words} --out")).arg(OUT).env("SLURM_CONF", cluster.config())
}

fn summary(project: &Project) -> Vec<String> {
    runs(&project.json(&format!("{OUT}/suite.json")))
}

/// Waits until the first validation has its report, and only the second's task runs. Returns that task's id.
fn held_task(cluster: &Cluster, project: &Project) -> String {
    let mut queue = String::new();
    eventually("only the second task runs", || {
        queue = cluster.ask("squeue --noheader --array --format=%i,%T");
        project.path(OUT).join("runs/first.json").exists()
            && queue.lines().count() == 1
            && queue.contains("_2,RUNNING")
    });
    queue.split(',').next().unwrap().to_owned()
}

/// The program of this project's only task.
fn program_of_task(project: &Project) -> Option<Pid> {
    let mut system = System::new();
    let with_words = ProcessRefreshKind::nothing().without_tasks().with_cmd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, with_words);
    let is_ours = |words: &[std::ffi::OsString]| matches!(words, [_, verb, order, _] if verb == "suite-task" && std::path::Path::new(order).starts_with(project.root()));
    let process = system.processes().values().find(|process| is_ours(process.cmd()))?;
    Pid::from_raw(process.pid().as_u32() as i32)
}

fn held_project() -> Project {
    let project = Project::with(&[passing("first"), held("held"), passing("last")].concat());
    project.block("held");
    project
}

#[test]
fn only_the_validations_that_need_a_gpu_ask_for_one() {
    let Some(cluster) = Cluster::start() else { return };
    let on_gpu = "[[validation]]\nname = 'gpu'\ncheckpoint = './absent'\nengine = 'llama.cpp'\ngpu = true\n";
    let project = Project::with(&[&passing("$(touch x)"), on_gpu, &passing("b"), &passing("c")].concat());
    let options = "--slurm-tasks 2 --sbatch=--time=7 --sbatch-gpu=--partition=gpu";
    suite(&cluster, &project, options)
        .exits(2)
        .says("3 validations in 2 tasks\n")
        .says("gpu: ./absent: no such");
    let expected = ["$(touch x) pass", "gpu error", "b pass", "c pass"];
    assert_eq!(summary(&project), expected);

    let tasks =
        cluster.ask("squeue --noheader --array --states=all --format=%P,%l,%b").replace("gres/", "gres:");
    let mut tasks: Vec<&str> = tasks.lines().collect();
    tasks.sort();
    assert_eq!(tasks, ["all,7:00,N/A", "all,7:00,N/A", "gpu,7:00,gres:gpu:1"]);
    let files: Vec<_> =
        walkdir::WalkDir::new(project.root()).into_iter().flatten().map(|file| file.into_path()).collect();
    assert!(!files.iter().any(|file| file.ends_with("x")));
    assert_eq!(files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "log")).count(), 3);

    project.suite("--slurm --shard 1/4 --out a\\b%j").env("SLURM_CONF", cluster.config()).exits(0);
    assert!(project.path("a\\b%j/slurm/tasks.log").exists());

    // An array that is refused stops no other.
    suite(&cluster, &project, "--sbatch-gpu=--partition=none").exits(3).says("invalid partition");
    assert_eq!(summary(&project), expected);
}

#[test]
fn a_task_that_is_killed_is_requeued() {
    let Some(cluster) = Cluster::start() else { return };
    let project = held_project();
    let mut waiting = Started::quietly(suite(&cluster, &project, ""));
    let task = held_task(&cluster, &project);
    eventually("its program has started", || program_of_task(&project).is_some());
    kill_process(program_of_task(&project).unwrap(), Signal::KILL).unwrap();
    project.unblock("held");

    assert!(waiting.0.wait().unwrap().success());
    assert_eq!(summary(&project), ["first pass", "held pass", "last pass"]);
    assert!(cluster.ask(&format!("scontrol show job {task}")).contains("Restarts=1"));
}

#[test]
fn a_task_that_is_cancelled_is_no_pass_and_only_it_runs_again() {
    let Some(cluster) = Cluster::start() else { return };
    let project = held_project();
    let mut waiting = Started::quietly(suite(&cluster, &project, ""));
    cluster.ask(&format!("scancel {}", held_task(&cluster, &project)));
    assert_eq!(waiting.0.wait().unwrap().code(), Some(3));
    assert_eq!(summary(&project), ["first pass", "held error", "last pass"]);

    project.unblock("held");
    suite(&cluster, &project, "").exits(0).says("1 validation in 1 task");
}

#[test]
fn ctrl_c_cancels_the_job_and_a_kill_leaves_it_for_the_next_run() {
    let Some(cluster) = Cluster::start() else { return };
    heed_ctrl_c();
    let project = held_project();
    let mut waiting = Started::quietly(suite(&cluster, &project, ""));
    held_task(&cluster, &project);
    kill_process(Pid::from_child(&waiting.0), Signal::INT).unwrap();
    assert_eq!(waiting.0.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    eventually("the queue is empty", || cluster.ask("squeue --noheader").is_empty());
    project.plumbline("report").arg(OUT).exits(3).says("did not finish");

    let waiting = Started::quietly(suite(&cluster, &project, ""));
    eventually("the task runs again", || program_of_task(&project).is_some());
    drop(waiting);
    let jobs = cluster.ask("squeue --noheader --states=all --format=%F");
    let log = project.path("log");
    let mut again = suite(&cluster, &project, "");
    again.0.stdout(std::process::Stdio::null()).stderr(std::fs::File::create(&log).unwrap());
    let mut waiting = Started(again.0.spawn().unwrap());
    eventually("it finds the job", || std::fs::read_to_string(&log).unwrap().contains("Slurm still has"));
    std::fs::read(project.path("ci/held")).unwrap();
    assert!(waiting.0.wait().unwrap().success());
    assert_eq!(
        cluster.ask("squeue --noheader --states=all --format=%F").lines().count(),
        jobs.lines().count()
    );
}
