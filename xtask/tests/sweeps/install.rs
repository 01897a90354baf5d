//! Both ways of installing give a program that validates from any folder, without a checkout.
//!
//! They are built in the dev profile, reusing this build's dependencies, and borrow the installed tools.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::common::tools::{tiny, with_negated_group};
use crate::common::{Plumbline, copy, plumbline, root};

const REPOSITORY: &str = "plumbline-install-test";

/// Has Cargo find its dependencies built, and leave this build's own programs alone.
pub fn sharing_the_build(command: &mut Command) -> &mut Command {
    let temporary = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let set_by_cargo = |name: &str| {
        name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") || name == "OUT_DIR"
    };
    for (name, _) in std::env::vars().filter(|(name, _)| set_by_cargo(name)) {
        command.env_remove(name);
    }
    command
        .env("CARGO_BUILD_BUILD_DIR", temporary.parent().unwrap())
        .env("CARGO_TARGET_DIR", temporary.join("install"))
}

#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A user's folder, whose `PLUMBLINE_HOME` links to those of our tools whose names start with one of these.
fn user_with(tools: &[&str]) -> TempDir {
    let (user, ours) =
        (tempfile::tempdir().unwrap(), plumbline("setup --env-print PLUMBLINE_HOME").exits(0).stdout);
    std::fs::create_dir(user.path().join("home")).unwrap();
    for tool in std::fs::read_dir(ours.trim_end()).unwrap().map(Result::unwrap) {
        if tools.iter().any(|name| tool.file_name().to_string_lossy().starts_with(name)) {
            std::os::unix::fs::symlink(tool.path(), user.path().join("home").join(tool.file_name())).unwrap();
        }
    }
    user
}

/// With nothing on the path, and so no Cargo.
fn assert_validates(program: &Path, user: &Path) {
    let source = tiny("llama-tiny", json!({}));
    let broken = with_negated_group(&source, "lm_head.weight");
    let run = |words: &str| {
        let mut command = Command::new(program);
        command.args(words.split(' ')).current_dir(user).env_clear().env("PATH", "").env("HOME", user);
        Plumbline(command).env("PLUMBLINE_HOME", user.join("home"))
    };
    run("--version").exits(0).prints("plumbline 0.");
    run("test").exits(2).says("`test` needs a checkout");
    let validate = "validate --case short-2,serve --max-new 4 --oracle oracle.json";
    let passed = run(validate).arg(&source).exits(0).says("running the oracle");
    ["structural", "token-exact", "logits", "serve"]
        .iter()
        .fold(passed, |ran, gate| ran.prints(&format!("PASS  {gate}")));
    run(validate).arg(broken.path()).arg("--reference").arg(&source).exits(1).prints("FAIL  logits");
}

#[test]
fn cargo_install_gives_a_program_that_outlives_its_source() {
    // The working tree as a commit, at a fixed path, so that Cargo keeps one build of it.
    let listed = succeed(Command::new("git").current_dir(root()).args([
        "ls-files",
        "-z",
        "-co",
        "--exclude-standard",
    ]));
    let files: Vec<_> = listed.split('\0').filter(|file| root().join(file).is_file()).collect();
    let (tree, repository) = (copy(root(), &files), std::env::temp_dir().join(REPOSITORY));
    let _ = std::fs::remove_dir_all(&repository);
    std::fs::rename(tree.path(), &repository).unwrap();
    for words in
        ["init -q", "add -A", "-c user.name=test -c user.email= -c commit.gpgsign=false commit -qm test"]
    {
        succeed(Command::new("git").current_dir(&repository).args(words.split(' ')));
    }

    plumbline("setup").exits(0);
    let user = user_with(&["compiler-", "oracle-", "runner"]);
    let mut install = Command::new(env!("CARGO"));
    install.current_dir(user.path()).args(["install", "--debug", "--locked", "--root=.", "--git"]);
    succeed(sharing_the_build(install.arg(format!("file://{}", repository.display())).arg("xtask")));

    std::fs::remove_dir_all(&repository).unwrap();
    let cargo_home = std::env::var_os("CARGO_HOME")
        .map_or_else(|| dirs::home_dir().unwrap().join(".cargo"), PathBuf::from);
    let clones =
        ["git/db", "git/checkouts"].map(|folder| std::fs::read_dir(cargo_home.join(folder)).unwrap());
    let clones = clones.into_iter().flatten().map(Result::unwrap);
    let ours: Vec<_> =
        clones.filter(|clone| clone.file_name().to_string_lossy().starts_with(REPOSITORY)).collect();
    assert_eq!(ours.len(), 2);
    ours.iter().for_each(|clone| std::fs::remove_dir_all(clone.path()).unwrap());
    assert_validates(&user.path().join("bin/plumbline"), user.path());
}

#[test]
fn the_archive_validates_with_no_cargo_and_no_runner_built() {
    plumbline("setup").exits(0);
    let user = user_with(&["compiler-", "oracle-"]);
    let mut dist = plumbline("dist --profile dev --out").arg(user.path());
    sharing_the_build(&mut dist.0);
    let archive = dist.exits(0).stdout;
    succeed(Command::new("tar").current_dir(user.path()).args(["-xzf", archive.trim_end()]));
    let unpacked = Path::new(archive.trim_end().strip_suffix(".tar.gz").unwrap());
    for file in
        ["LICENSE-MIT", "LICENSE-APACHE", "docs/usage.md", "docs/report.png", "docs/examples/llama.py"]
    {
        assert!(unpacked.join(file).exists(), "the archive has no {file}");
    }

    let mut info = Command::new(unpacked.join("scripts/iree/setup-cuda.sh"));
    // With Cargo's variables, the program would take itself to be in this checkout.
    info.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", user.path());
    assert!(succeed(info.arg("--info").current_dir(user.path())).contains("$(plumbline setup --cuda --env)"));

    let link = user.path().join("linked");
    std::os::unix::fs::symlink(unpacked.join("plumbline"), &link).unwrap();
    assert_validates(&link, user.path());
    assert!(!user.path().join("home/runner").exists());
}
