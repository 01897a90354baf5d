//! However a run ends, its children end with it, and the next run clears up after it.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::json;

use crate::common::{config, eventually, heed_ctrl_c, is_running, plumbline, read_json, script, zeros};

#[test]
fn an_installer_and_its_children_end_with_the_run() {
    heed_ctrl_c();
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let (checkpoint, folder) = (zeros(&config("llama-tiny", json!({}))), tempfile::tempdir().unwrap());
        let path = |name| folder.path().join(name);
        // A shell's background job ignores Ctrl-C.
        let installer = "sleep 100 & echo $$ $! >> \"$0.pids\"; wait";
        script(&path("python"), &format!("case $3 in venv) {installer};; *) echo 3.12;; esac"));
        std::fs::write(path("report.json"), r#"{"verdict": "pass"}"#).unwrap();
        let run = |python| {
            let run = plumbline("validate --skip-structural --json report.json --bundle bundle");
            let mut run = run.arg(checkpoint.path()).env("PLUMBLINE_PYTHON", path(python));
            run.0.current_dir(folder.path()).env("PLUMBLINE_HOME", path("home"));
            run
        };
        let mut child = run("python").0.process_group(0).stderr(Stdio::null()).spawn().unwrap();
        let started = || std::fs::read_to_string(path("python.pids")).unwrap_or_default();
        eventually("the compiler's installer and the build tools' start", || started().lines().count() == 2);
        run("python").exits(3).says("another run is making the bundle");

        // A terminal signals the whole foreground group.
        kill_process_group(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        let pids = started();
        eventually("the installer ends", || !pids.split_whitespace().any(is_running));
        assert_eq!(read_json(&path("report.json"))["verdict"], "error");
        assert!(path(".bundle.plumbline-partial").exists() && !path("bundle").exists());

        script(&path("failing"), "case $3 in venv) exit 1;; *) echo 3.12;; esac");
        run("failing").exits(3).says("making a Python environment failed");
        let left: Vec<_> =
            std::fs::read_dir(path("home/scratch")).unwrap().map(|left| left.unwrap().file_name()).collect();
        assert!(left == ["lock"] && !path(".bundle.plumbline-partial").exists(), "{left:?}");
    }
}

#[test]
fn a_panic_is_a_plain_message_and_exit_status_3() {
    // The hook is the whole process's, so this test runs again in one of its own.
    if std::env::var_os("PANICKING").is_some() {
        let status = xtask::guarded(|| Ok(rayon::join(|| 0, || panic!("no shape")).0));
        std::process::exit(status.into());
    }
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(["a_panic_is_a_plain_message", "--nocapture"]).env("PANICKING", "1");
    let output = again.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(3));
    assert!(said.starts_with("error: internal error: no shape (") && said.lines().count() == 2, "{said}");
}

#[test]
fn a_full_disk_leaves_each_file_as_it_was() {
    let folder = zeros(&config("llama-tiny", json!({})));
    plumbline("emit --batch 2 --out").arg(folder.path()).arg(folder.path()).exits(0);
    let before = crate::common::forms::contents(folder.path());
    let run = plumbline("emit --context 64 --out").arg(folder.path()).arg(folder.path());
    run.with_files_up_to(8192).exits(3).says("File too large");
    assert!(crate::common::forms::contents(folder.path()) == before);
}
