//! Against the first release, built from Git's history: its bundles still run, and its API still holds.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::common::tools::with_negated_group;
use crate::common::{Plumbline, cache, plumbline, read_json, released, root, script};
use crate::install::{sharing_the_build, succeed};

const COMMIT: &str = "3a1d832";
/// It must read the rustdoc JSON of the toolchain in use, so a new Rust may need a new one.
const SEMVER_CHECKS: &str = "0.51.0";
/// The two libraries, and those whose types are reachable from them.
const PACKAGES: [&str; 7] = [
    "plumbline",
    "xtask",
    "plumbline-checkpoint",
    "plumbline-driver",
    "plumbline-hlo",
    "plumbline-models",
    "plumbline-protocol",
];

/// The release's source. Its path and its files' times are always the same, so Cargo builds it once.
static SOURCE: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = work_folder().join("source");
    let archive = work_folder().join("source.tar");
    std::fs::create_dir_all(&source).unwrap();
    let mut git = Command::new("git");
    let archived = git.current_dir(root()).args(["archive", COMMIT, "-o"]).arg(&archive).status().unwrap();
    assert!(archived.success(), "this needs a clone that has commit {COMMIT}; try `git fetch --unshallow`");
    succeed(Command::new("tar").current_dir(&source).arg("-xf").arg(&archive));
    source
});

fn work_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("released")
}

/// Cargo in `source`, with this build's dependencies, and its results in a folder of this name.
fn cargo(source: &Path, results: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    sharing_the_build(&mut cargo).current_dir(source).env("CARGO_TARGET_DIR", work_folder().join(results));
    cargo
}

/// Cargo in the release's source. It would take today's crates for that release's, since they have the
/// same names, versions and relative paths. What is built through a wrapper is kept apart.
fn released_cargo() -> Command {
    let mut cargo = cargo(&SOURCE, "then");
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "/usr/bin/env");
    cargo
}

#[test]
fn a_bundle_of_the_first_release_runs() {
    let unoptimised =
        ["--config=profile.dev.opt-level=0", "--config=profile.dev.package.plumbline.opt-level=0"];
    succeed(released_cargo().args(["build", "--locked", "--package=xtask"]).args(unoptimised));

    let checkpoint = released("checkpoint");
    let broken = with_negated_group(&checkpoint, "model.layers.0.mlp.down_proj.weight");
    for (weights, status, verdict) in
        [(&*checkpoint, 0, "verdict: PASS"), (broken.path(), 1, "verdict: FAIL")]
    {
        let folder = tempfile::tempdir().unwrap();
        let bundle = folder.path().join("bundle");
        let mut make = Command::new(work_folder().join("then/debug/plumbline"));
        make.args(["validate", "--precision=f32", "--max-new=6"]).arg(weights);
        make.arg("--reference").arg(&checkpoint).arg("--bundle").arg(&bundle);
        // That release cannot build its runner in a folder where a later one has built its own.
        make.env("PLUMBLINE_HOME", work_folder().join("home"));
        Plumbline(make).env("PLUMBLINE_CACHE", cache()).env("PLUMBLINE_CHECKOUT", &*SOURCE).exits(0);

        let report = folder.path().join("report.json");
        plumbline("run").arg(&bundle).arg("--json").arg(&report).exits(status).prints(verdict);
        assert_eq!(read_json(&report)["cases"].as_array().unwrap().len(), 6);
    }
}

/// `cargo-semver-checks`, installed among the user's tools if need be.
fn semver_checks() -> PathBuf {
    let home = plumbline("setup --env-print PLUMBLINE_HOME").exits(0).stdout;
    let folder = Path::new(home.trim_end()).join(format!("semver-checks-{SEMVER_CHECKS}"));
    let program = folder.join("bin/cargo-semver-checks");
    if !program.exists() {
        println!("installing cargo-semver-checks {SEMVER_CHECKS} once, into {} (minutes)", folder.display());
        let mut install = Command::new(env!("CARGO"));
        install.args(["install", "cargo-semver-checks", "--locked", "--debug", "--version", SEMVER_CHECKS]);
        succeed(install.arg("--root").arg(&folder).env("CARGO_PROFILE_DEV_DEBUG", "false"));
    }
    program
}

/// Has rustdoc describe each package as JSON. Left to itself, `cargo-semver-checks` would ignore the
/// lock file, and build every dependency again for each package.
fn describe(mut cargo: Command) {
    // The JSON is unstable. Only rustdoc is told to allow that: telling Cargo would rebuild everything.
    let rustdoc = work_folder().join("rustdoc");
    script(&rustdoc, "RUSTC_BOOTSTRAP=1 exec rustdoc \"$@\"");
    let flags = "-Z unstable-options --output-format=json --document-private-items --document-hidden-items \
        --cap-lints=allow";
    cargo.env("RUSTDOC", rustdoc).env("RUSTDOCFLAGS", flags).args(["doc", "--locked", "--no-deps", "--lib"]);
    succeed(cargo.args(PACKAGES.map(|package| format!("--package={package}"))));
}

#[test]
fn the_api_of_the_first_release_is_unbroken() {
    let program = semver_checks();
    let [then, now] = ["then/doc", "now/doc"].map(|folder| work_folder().join(folder));
    for stale in [&then, &now] {
        let _ = std::fs::remove_dir_all(stale);
    }
    describe(released_cargo());
    describe(cargo(root(), "now"));

    let mut broken = Vec::new();
    for package in PACKAGES {
        println!("{package}:");
        let file = format!("{}.json", package.replace('-', "_"));
        let mut check = Command::new(&program);
        // A minor release may add and deprecate.
        check.args(["semver-checks", "--release-type=minor"]);
        check.arg("--baseline-rustdoc").arg(then.join(&file)).arg("--current-rustdoc").arg(now.join(&file));
        if !check.status().unwrap().success() {
            broken.push(package);
        }
    }
    assert!(broken.is_empty(), "{broken:?} break the API of {COMMIT}, or could not be checked: see above");
}
