//! What keeps the build that the starter waits for small, and shared with the tests.

use std::collections::BTreeSet;
use std::process::Command;

/// Each crate that Cargo builds for this selection, as its name and release, then `:` and its features.
fn crates_built(selection: &[&str]) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    tree.args(["tree", "--locked", "--prefix=none", "--no-dedupe", "--format={p}:{f}"]).args(selection);
    let output = tree.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn crates_of_the_program() -> BTreeSet<String> {
    let crates = crates_built(&["--package=xtask", "--edges=normal,build"]);
    assert!(crates.iter().any(|line| line.starts_with("reqwest v")), "{crates:?}");
    crates
}

#[test]
fn the_tests_build_no_crate_of_the_program_again() {
    let of_the_tests = crates_built(&["--edges=normal,build,dev"]);
    let of_the_program = crates_of_the_program();
    let built_again: Vec<_> = of_the_program.difference(&of_the_tests).collect();
    assert!(
        built_again.is_empty(),
        "ask in xtask/Cargo.toml for the features that tests add to {built_again:?}"
    );
}

#[test]
fn no_update_has_brought_back_a_slow_crate() {
    let remedies = [
        ("aws-lc-sys ", "keep reqwest on `rustls-no-provider`"),
        ("icu_normalizer ", "run `cargo update idna_adapter --precise 1.1.0`"),
        ("zerocopy v0.8.", "hold half at 2.6.0, ahash at 0.8.11 and ppv-lite86 at 0.2.17 in Cargo.lock"),
    ];
    for line in crates_of_the_program() {
        for (slow_crate, remedy) in remedies {
            assert!(!line.starts_with(slow_crate), "{line} lengthens every first run: {remedy}");
        }
    }
}
