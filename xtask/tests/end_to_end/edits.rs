//! An edit to anything of the user's that a cached result came from is never answered from the cache.

use std::path::Path;

use driver::PythonEnv;

use crate::common::tools::SESSION;
use crate::common::{Plumbline, plumbline, released};

/// A short validation, started in `folder`.
fn validate_in(folder: &Path, words: &str) -> Plumbline {
    let mut run = plumbline(&format!("validate --skip-structural --case short-1 --max-new 1 {words}"));
    run.0.current_dir(folder).arg(released("checkpoint"));
    run
}

#[test]
fn a_flags_file_is_found_from_the_users_folder_and_a_bundle_runs_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let flags = folder.path().join("flags.txt");
    let run = |words: &str| {
        let run = validate_in(folder.path(), &format!("--compile-flag @flags.txt {words}"));
        run.arg("--oracle").arg(released("oracle-f32.json"))
    };
    std::fs::write(&flags, "--iree-opt-strip-assertions").unwrap();
    run("").exits(0).says("compiling");
    assert!(!run("--bundle bundle").exits(0).stderr.contains("compiling"));

    std::fs::write(&flags, "--no-such-flag").unwrap();
    run("").exits(3).says("--no-such-flag");
    std::fs::remove_file(&flags).unwrap();
    plumbline("run").arg(folder.path().join("bundle")).exits(0).prints("PASS  logits");
}

#[test]
fn an_edit_to_a_library_of_the_users_python_runs_the_oracle_again() {
    let folder = tempfile::tempdir().unwrap();
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    // The user's own safetensors, which takes its modules from the installed one.
    let package = folder.path().join("mine/safetensors");
    let borrowing = "import pathlib, sysconfig\n\
        __path__ = [sysconfig.get_path('platlib') + '/safetensors']\n\
        exec(pathlib.Path(__path__[0], '__init__.py').read_text())\n";
    std::fs::create_dir_all(&package).unwrap();
    std::fs::write(package.join("__init__.py"), borrowing).unwrap();
    let run = || validate_in(folder.path(), "").env("PLUMBLINE_PYTHON", &python).env("PYTHONPATH", "mine");
    run().exits(0).says("running the oracle");
    assert!(!run().exits(0).stderr.contains("the oracle"));

    std::fs::write(package.join("__init__.py"), "raise SystemExit('it was edited')").unwrap();
    run().exits(3).says("it was edited");
}

#[cfg(target_os = "linux")]
#[test]
fn slow_a_new_library_under_the_users_compiler_compiles_again() {
    use crate::common::ptx::tool;
    use crate::common::script;

    let folder = tempfile::tempdir().unwrap();
    let build_library = |source: &str| {
        std::fs::write(folder.path().join("part.c"), source).unwrap();
        let mut cc = std::process::Command::new("cc");
        cc.current_dir(folder.path()).args(["-shared", "-fPIC", "-o", "part.so", "part.c"]);
        assert!(cc.status().unwrap().success());
    };
    let compiler = tool("IREE_CUDA_COMPILE");
    let body = format!("LD_PRELOAD=$IREE_CUDA_HOME/part.so exec '{}' \"$@\"", compiler.display());
    script(&folder.path().join("venv/bin/iree-compile"), &body);
    let compiles = || {
        let run = validate_in(folder.path(), "--cuda-target sm_80 --bundle bundle");
        let run = run.arg("--oracle").arg(released("oracle-f32.json")).env("IREE_CUDA_HOME", folder.path());
        run.exits(0).stderr.contains("compiling")
    };
    build_library("int before;");
    assert_eq!([compiles(), compiles()], [true, false]);
    build_library("int after;");
    assert!(compiles());
}
