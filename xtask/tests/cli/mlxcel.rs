//! The scripts, flags and variables that mlxcel's users know. Nothing is installed.

use std::process::Command;

use serde_json::json;

use crate::common::gpu::Host;
use crate::common::tools::SESSION;
use crate::common::{Plumbline, config, copy, plumbline, read_json, root, script, zeros};

const DEVICE: &str = "MLXCEL_XLA_DEVICE";

/// A link, in the host's folder, to a script of an archive that is unpacked there.
fn linked_script(host: &Host, name: &str, words: &str) -> Plumbline {
    let link = host.path(&name.replace('/', "-"));
    if !link.exists() {
        let archive = host.path("an archive");
        std::fs::create_dir_all(&archive).unwrap();
        assert!(
            Command::new("cp")
                .arg("-R")
                .arg(root().join("scripts"))
                .arg(&archive)
                .status()
                .unwrap()
                .success()
        );
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_plumbline"), archive.join("plumbline")).unwrap();
        std::os::unix::fs::symlink(archive.join("scripts").join(name), &link).unwrap();
    }
    let mut command = Command::new(link);
    command.args(words.split_whitespace()).env("PLUMBLINE_HOME", host.path("tools"));
    command.env_remove(DEVICE).env_remove("MLXCEL_XLA_PRECISION").env_remove("PLUMBLINE_PRECISION");
    host.on(Plumbline(command))
}

#[test]
fn their_script_takes_each_of_their_flags_and_paths_from_the_callers_folder() {
    let host = Host::new();
    let (checkpoint, checkout) =
        (zeros(&config("llama-tiny", json!({}))), copy(root(), &["assets/llama-tiny"]));
    std::os::unix::fs::symlink(checkpoint.path(), host.path("model")).unwrap();
    let run = |words| {
        linked_script(&host, "xla/validate_arch.sh", words).env("PLUMBLINE_CHECKOUT", checkout.path())
    };

    run("--help").exits(0).prints("--maxcap");
    run("--structural-only --model=absent --model model")
        .exits(0)
        .prints("model has the config of llama-tiny");
    run("--structural-only").env(DEVICE, "hip").exits(0);
    run("--model model --device cuda --prompt hi --max-new 3 --batch 2 --requests 5 --maxcap 4 --oracle o.json --skip-structural")
        .exits(3)
        .says("driver");
    run("--model model --device hip").exits(2).says("'hip'");
    run("--model").exits(2).says("a value is required");
    run("").exits(2).says("CHECKPOINT");
    run("model --model model").exits(2).says("cannot be used with");
}

#[test]
fn info_shows_the_release_and_the_compiler_and_installs_nothing() {
    let host = Host::new();
    let run = || linked_script(&host, "iree/setup-cuda.sh", "--info").env("HOME", host.path(""));
    run().exits(0).prints("IREE release  3.13.0\n").prints("bin/iree-compile (not there yet)");
    script(&host.path("mine/venv/bin/iree-compile"), "echo 'IREE compiler version 3.13.0rc2'");
    let ran = run().env("IREE_CUDA_HOME", "mine").exits(0).prints("IREE_CUDA_HOME: 3.13.0rc2 at ");
    assert_eq!(ran.stdout.matches("bin/iree-compile").count(), 1, "{ran:?}");
    assert!(!host.path("tools").exists());
    run().arg("--env").exits(2);
}

#[test]
fn their_device_is_never_passed_over_for_the_cpu() {
    let host = Host::new();
    for words in [
        "validate ./absent",
        "validate ./absent --engine mlx",
        "validate ./absent --bundle b",
        "probe gemma3n",
        "test --bundle b",
    ] {
        let run = |device| host.plumbline(words).env(DEVICE, device);
        run(" CUDA ").exits(3).says("MLXCEL_XLA_DEVICE chooses the device cuda:0").says("driver");
        run("hip").exits(2).says("MLXCEL_XLA_DEVICE is \"hip\", and Plumbline has no such device");
    }
}

#[test]
fn metal_is_only_for_mlx_on_a_mac() {
    let run = |flags| plumbline(&format!("validate ./absent {flags}"));
    run("--device metal").exits(2).says("--device metal is only for --engine mlx, not iree");
    run("").env(DEVICE, "metal").exits(2).says("is \"metal\", and Plumbline cannot run --engine iree there");
    run("--engine mlx").env(DEVICE, "vulkan").exits(2).says("cannot run --engine mlx there");
    run("--engine mlx --device metal --gpu").exits(2).says("--gpu asks for CUDA");
    run("--engine mlx --device metal").exits(3).says("only a Mac");
    run("--engine mlx").env(DEVICE, "Metal").exits(3).says("only a Mac");
}

#[test]
fn the_report_says_when_the_variable_chose_the_device_and_a_flag_overrules_it() {
    let host = Host::with_gpus();
    for (device, flags, expected) in [
        ("cuda://1", "", json!("cuda:1, from MLXCEL_XLA_DEVICE")),
        ("cuda:1", "--gpu", json!("cuda:1, from MLXCEL_XLA_DEVICE")),
        ("local-sync", "", json!("local-sync, from MLXCEL_XLA_DEVICE")),
        ("hip", "--engine llama.cpp", json!("the server's own choice, though MLXCEL_XLA_DEVICE is hip")),
        ("hip", "--engine cmd:true", json!("the engine's own choice, though MLXCEL_XLA_DEVICE is hip")),
        ("hip", "--device local-sync", json!(null)),
        ("hip", "--device CUDA://0", json!(null)),
        ("local-task", "--gpu", json!(null)),
        ("local-task", "--engine mlx", json!(null)),
        (" ", "", json!(null)),
    ] {
        let run = host.plumbline(&format!("validate ./absent --json report.json {flags}"));
        run.env(DEVICE, device).exits(2).says("absent");
        let notes = &read_json(&host.path("report.json"))["notes"];
        assert_eq!(notes["device"], expected, "{device} {flags}");
        if device.ends_with('1') {
            assert!(notes["gpu"].as_str().unwrap().starts_with("Stand-in 1"), "{notes}");
        }
    }
}

#[test]
fn their_python_is_the_oracle_unless_ours_is_named() {
    let (checkpoint, home) = (zeros(&config("llama-tiny", json!({}))), tempfile::tempdir().unwrap());
    let run = |ours| {
        let run =
            plumbline("validate --skip-structural").arg(checkpoint.path()).env("PLUMBLINE_HOME", home.path());
        run.env("MLXCEL_ORACLE_PYTHON", "/no/python of theirs").env("PLUMBLINE_PYTHON", ours).exits(3)
    };
    run("")
        .says("MLXCEL_ORACLE_PYTHON names /no/python of theirs")
        .says("unset MLXCEL_ORACLE_PYTHON, or point");
    run("/no/python").says("PLUMBLINE_PYTHON names /no/python,");
}

#[test]
fn a_run_on_the_gpu_warns_of_their_lock_until_the_line_that_it_gives_is_set() {
    let host = Host::with_gpus();
    script(&host.path("bin/gpu-lock"), "true");
    let path = format!("{}:{}", host.path("bin").display(), std::env::var("PATH").unwrap());
    let run = |words| host.plumbline(words).env("PATH", &path);

    let warned = run("validate ./absent --gpu").exits(2).says("does not exclude the jobs of").stderr;
    let line = warned.split_once("set: ").unwrap().1.lines().next().unwrap();
    let mut advised = run("validate ./absent --gpu --tag mine --wait 7 --json report.json").after(line);
    advised.0.current_dir(host.path(""));
    assert!(!advised.exits(2).stderr.contains("warning"));
    assert_eq!(read_json(&host.path("report.json"))["lock"]["lock"], "gpu-lock run --tag mine --wait 7 --");

    assert!(!run("validate ./absent").exits(2).stderr.contains("warning"));
}

/// A test cannot set a variable of its own process, so this one starts itself again.
#[test]
fn a_validation_in_rust_ignores_their_device_and_so_does_its_command() {
    if std::env::var(DEVICE).as_deref() != Ok("hip") {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.arg("a_validation_in_rust_ignores_their_device").env(DEVICE, "hip");
        Plumbline(again).exits(0).prints("1 passed");
        return;
    }
    let mut validation = plumbline::Validation::of("./absent");
    let report = SESSION.run(&validation).into_report();
    assert!(report.errors[0].message.contains("absent"), "{:?}", report.errors);
    assert_eq!(report.command, "MLXCEL_XLA_DEVICE= cargo xtask validate ./absent");
    validation.candidate.device = Some("local-sync".into());
    assert_eq!(
        SESSION.run(&validation).report().command,
        "cargo xtask validate ./absent --device local-sync"
    );
}
