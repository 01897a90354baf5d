//! Installing tools, with real pip and small packages in place of the real ones.

use std::process::Command;

use driver::PythonEnv;

use crate::common::tools::SESSION;
use crate::common::{checkout, plumbline};

#[test]
fn a_part_is_announced_installed_once_and_redone_if_interrupted() {
    let (checkout, home) = (checkout(), tempfile::tempdir().unwrap());
    let requirements = checkout.path().join("scripts/requirements");
    std::fs::write(requirements.join("compiler.txt"), "ninja==1.13.2\n").unwrap();
    std::fs::write(requirements.join("build.txt"), "ninja==0.0.0\n").unwrap();
    let run =
        |verb| plumbline(verb).env("PLUMBLINE_HOME", home.path()).env("PLUMBLINE_CHECKOUT", checkout.path());
    let installs_compiler =
        || run("setup --env-print IREE_COMPILE").exits(0).stderr.contains("installing the compiler tools");

    assert!(installs_compiler());
    run("setup --env-print PLUMBLINE_RUNNER")
        .exits(3)
        .says("MB to fetch")
        .says("installing the build tools failed")
        .says("No matching distribution found for ninja==0.0.0");
    run("doctor").exits(0).prints("compiler    ninja==1.13.2 in ").prints("build       unfinished");
    assert!(!installs_compiler());

    let mut folders = std::fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path());
    let compiler = folders.find(|folder| folder.join("plumbline-installed").exists()).unwrap();
    std::fs::rename(compiler.join("plumbline-installed"), compiler.join("half-written")).unwrap();
    assert!(installs_compiler());
    assert!(compiler.join("bin/ninja").exists() && !compiler.join("half-written").exists());
}

/// Cluster modules and Nix provide pip in this way.
#[test]
fn a_pip_that_is_only_on_pythonpath_is_not_relied_on() {
    let (checkout, folder) = (checkout(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    std::fs::write(checkout.path().join("scripts/requirements/compiler.txt"), "ninja==1.13.2\n").unwrap();
    let mut venv = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    assert!(venv.args(["-m", "venv", "--without-pip"]).arg(path("bare")).status().unwrap().success());
    std::fs::write(path("pip.py"), "__version__ = '25.0'").unwrap();

    let search_path = format!("{}:{}", path("bare/bin").display(), std::env::var("PATH").unwrap());
    plumbline("setup --env-print IREE_COMPILE")
        .env("PATH", search_path)
        .env("PYTHONPATH", folder.path())
        .env("PLUMBLINE_HOME", path("home"))
        .env("PLUMBLINE_CHECKOUT", checkout.path())
        .exits(0);
}
