//! The tools are held to the machine before a model is downloaded, and are installed while it is.

use std::fs::File;

use super::mock::{Dialect, Hub, WEIGHTS, hash, model};
use crate::common::machine::Machine;
use crate::common::{Plumbline, plumbline};

/// `validate team/model <words>`, against this hub and on this machine.
fn validate(hub: &Hub, machine: &Machine, words: &str) -> Plumbline {
    let mut run = plumbline(&format!("validate team/model --skip-structural {words}"));
    for (name, value) in hub.run("team/model").0.get_envs() {
        match value {
            Some(value) => run.0.env(name, value),
            None => run.0.env_remove(name),
        };
    }
    machine.running(run)
}

/// Keeps the download of the weights from ending, for as long as the result lives.
fn hold_up_the_weights(hub: &Hub) -> File {
    let locks = hub.home.path().join("hub/.locks/models--team--model");
    std::fs::create_dir_all(&locks).unwrap();
    let lock = File::create(locks.join(format!("{}.lock", hash(WEIGHTS, &model()[WEIGHTS])))).unwrap();
    lock.lock().unwrap();
    lock
}

#[test]
fn a_machine_that_cannot_have_a_tool_is_refused_before_any_download() {
    let hub = Hub::serving(model(), Dialect::default());
    for (python, source, words, refusal) in [
        ("3.9", "", "", "Python 3.10 or newer is needed"),
        ("3.14 free-threaded", "", "", "python3 is free-threaded Python 3.14"),
        ("3.11 implementation=pypy", "", "", "the compiler tools need a standard CPython 3.10 or newer"),
        ("3.12 no-ensurepip", "", "", "python3 is Python 3.12 without pip"),
        ("3.15", "pip", "", "the oracle tools need a standard CPython 3.11 to 3.14"),
        ("3.12 no-glibc", "", "", "such as musl"),
        ("3.12 glibc=2.26", "", "", "the compiler tools need glibc 2.27 or newer"),
        (
            "3.12 glibc=2.27",
            "",
            "",
            "the oracle tools need glibc 2.28 or newer, and this machine has glibc 2.27",
        ),
        ("3.12 glibc=2.34", "", "--engine mlx", "the mlx tools need glibc 2.35 or newer"),
        ("3.15", "pip", "--engine mlx", "the mlx tools need a standard CPython 3.11 to 3.14"),
    ] {
        let machine = Machine::with_python(python);
        validate(&hub, &machine, words).env("PLUMBLINE_ORACLE_SOURCE", source).exits(3).says(refusal);
        assert!(hub.offsets().is_empty() && !machine.path("home").exists(), "{python}");
    }
}

#[test]
fn bad_input_begins_no_install() {
    let hub = Hub::serving(model(), Dialect::default());
    let machine = Machine::with_python("3.12");
    validate(&hub, &machine, "--prompt-ids 311").exits(2).says("token 311");
    validate(&hub, &machine, "--case none").exits(2).says("there is no case");

    let mut files = model();
    files.remove(WEIGHTS);
    validate(&Hub::serving(files, Dialect::default()), &machine, "")
        .exits(2)
        .says("has no model*.safetensors");
    assert!(!machine.path("home").exists());
}

#[test]
fn an_install_runs_during_the_download_and_its_failure_does_not_wait_for_it() {
    let hub = Hub::serving(model(), Dialect::default());
    let _held = hold_up_the_weights(&hub);
    let machine = Machine::with_python("3.12");
    machine.on("pip*iree-base-compiler*", "exit 1");
    validate(&hub, &machine, "").exits(3).says("installing the compiler tools failed");
}

#[test]
fn only_what_the_run_is_sure_to_need_is_installed_early() {
    let hub = Hub::serving(model(), Dialect::default());
    let _held = hold_up_the_weights(&hub);
    let announced = |machine: &Machine, words: &str| {
        machine.on("pip*", "exit 1");
        let said = validate(&hub, machine, words).exits(3).stderr;
        ["iree-base-compiler", "cmake", "pytorch"].map(|package| said.contains(package))
    };
    assert_eq!(announced(&Machine::with_python("3.12"), "--engine cmd:true"), [false, false, true]);

    let machine = Machine::with_python("3.12");
    std::fs::write(machine.path("oracle.json"), "").unwrap();
    let with_a_file = format!("--oracle {}", machine.path("oracle.json").display());
    assert_eq!(announced(&machine, &with_a_file), [true, true, false]);

    std::fs::create_dir_all(machine.path("cache/v2/recordings").join("0".repeat(32))).unwrap();
    assert_eq!(announced(&machine, ""), [true, true, false]);
}
