//! How tools are installed: side by side, from which source, and with which Python.

use crate::common::machine::Machine;
use crate::common::{eventually, is_running};

/// Shell code that waits for `condition`, and fails if that never comes about.
fn waiting_until(condition: &str) -> String {
    format!("for _ in $(seq 600); do {condition} && exit; sleep 0.1; done; exit 1")
}

#[test]
fn the_runner_is_built_while_the_compiler_and_the_oracle_install() {
    let machine = Machine::with_python("3.12 pip");
    machine.on("pip*iree-base-compiler*|conda*", &waiting_until("grep -q ^cargo \"$here/calls\""));
    machine.plumbline("setup").exits(0).says("MB to fetch from conda-forge");
    let calls = machine.take_calls();
    assert!(calls.contains("pytorch") && !calls.contains(" torch=="), "{calls}");

    assert_eq!(machine.plumbline("setup").exits(0).stderr, "");
    assert_eq!(machine.take_calls(), "");
}

#[test]
fn one_failure_ends_the_other_installs_and_the_next_run_redoes_them() {
    let machine = Machine::with_python("3.12 pip");
    machine.on("conda*", "sleep 600 & echo $$ $! > \"$here/pids\"; wait");
    let fail_once_that_runs = "until [ -s \"$here/pids\" ]; do sleep 0.1; done; echo no such wheel; exit 1";
    machine.on("pip*cmake*", fail_once_that_runs);
    let ran = machine.plumbline("setup").exits(3).says("installing the build tools failed");
    assert!(!ran.says("| no such wheel").stderr.contains("instead"), "a stopped install fell back");
    let pids = std::fs::read_to_string(machine.path("pids")).unwrap();
    eventually("the other install ends", || !pids.split_whitespace().any(is_running));
    machine.plumbline("doctor").exits(0).prints("oracle      unfinished").prints("build       unfinished");

    std::fs::remove_file(machine.path("hook")).unwrap();
    machine.plumbline("setup").exits(0).says("installing the oracle tools");
}

#[test]
fn two_runs_at_once_install_each_part_once() {
    let machine = Machine::with_python("3.12 pip");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| machine.plumbline("setup").exits(0));
        }
    });
    let calls = machine.take_calls();
    for work in ["iree-base-compiler", "cmake", "py-rattler", "pytorch", "cargo\n"] {
        assert_eq!(calls.matches(work).count(), 1, "{work} in {calls}");
    }
}

#[test]
fn the_oracle_comes_from_pip_if_the_channel_fails_and_is_then_kept() {
    let machine = Machine::with_python("3.12 pip");
    machine.on("conda*", "echo the channel is down; exit 1");
    let setup = || machine.plumbline("setup");
    setup().env("PLUMBLINE_ORACLE_SOURCE", "apt").exits(2).says("set it to conda-forge or pip");
    setup().env("PLUMBLINE_ORACLE_SOURCE", "conda-forge").exits(3).says("PLUMBLINE_CONDA_CHANNEL");
    assert!(!machine.take_calls().contains(" torch=="));

    setup().exits(0).says("| the channel is down").says("from pip's index instead: about 2800 MB to fetch");
    assert!(machine.take_calls().contains(" torch=="));
    // The folder is named by the pins. If it changes, every user installs the oracle again.
    machine.plumbline("doctor").exits(0).prints("torch==2.13.0").prints("home/oracle-34e9f3e5\n");
    machine.plumbline("cache prune --tools").exits(0).prints("tools: removed 0 entries");
    setup().exits(0);
    assert_eq!(machine.take_calls(), "");
}

#[test]
fn choosing_pip_never_asks_the_channel() {
    let machine = Machine::with_python("3.12");
    machine.plumbline("setup").env("PLUMBLINE_ORACLE_SOURCE", "pip").exits(0);
    let calls = machine.take_calls();
    assert!(calls.contains(" torch==") && !calls.contains("rattler"), "{calls}");
}

#[test]
fn a_python_that_torch_has_no_wheel_for_is_worked_around() {
    for version in ["3.10", "3.15"] {
        let machine = Machine::with_python(&format!("{version} pip glibc=2.28"));
        machine.plumbline("setup").exits(0);
        machine
            .plumbline("doctor")
            .exits(0)
            .prints("checks      not installed; it is installed when first needed")
            .prints("mlx         not installed; the mlx tools need glibc 2.35 or newer");
    }
}

#[test]
fn pip_is_no_way_out_for_a_python_that_torch_has_no_wheel_for() {
    let machine = Machine::with_python("3.15 pip");
    machine.on("conda*", "exit 1");
    machine.plumbline("setup").exits(3).says("put Python 3.11 to 3.14 on the path");
    assert!(!machine.take_calls().contains(" torch=="));
}

#[test]
fn a_failure_after_the_channels_packages_does_not_bring_the_large_oracle() {
    for step in ["pip*transformers*", "warm-up*"] {
        let machine = Machine::with_python("3.12 pip");
        machine.on(step, "exit 1");
        machine.plumbline("setup").exits(3);
        assert!(!machine.take_calls().contains(" torch=="));
    }
}

#[test]
fn a_pip_that_insists_on_a_virtual_environment_still_fills_the_oracles() {
    let machine = Machine::with_python("3.12 pip");
    machine.on("pip*", "[ \"$PIP_REQUIRE_VIRTUALENV\" = 0 ] || exit 3");
    machine.plumbline("setup").env("PIP_REQUIRE_VIRTUALENV", "true").exits(0);
}
