//! The starter with the real Cargo, in a workspace whose `xtask` is a toy.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

/// Prints what it was started with, copies its input, and exits with 2.
const PROGRAM: &str = r#"fn main() {
    println!("process {}", std::process::id());
    println!("{:?}", std::env::args_os().skip(1).collect::<Vec<_>>());
    println!("{}", std::env::current_dir().unwrap().display());
    println!("{}", std::env::var("CARGO_MANIFEST_DIR").unwrap() == env!("CARGO_MANIFEST_DIR"));
    std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
    std::process::exit(2);
}"#;

/// Like that of `ring`, it is run again whenever these change.
const BUILD_SCRIPT: &str = r#"fn main() {
    println!("cargo::rerun-if-env-changed=CARGO_PKG_NAME");
    println!("cargo::rerun-if-env-changed=CARGO_MANIFEST_DIR");
}"#;

struct Checkout(TempDir);

impl Checkout {
    fn new() -> Self {
        let checkout = Self(tempfile::tempdir().unwrap());
        checkout.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['xtask']");
        checkout.write("xtask/Cargo.toml", "[package]\nname = 'xtask'\nedition = '2024'");
        checkout.write("xtask/build.rs", BUILD_SCRIPT);
        checkout.write("xtask/src/main.rs", PROGRAM);
        checkout
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(relative)
    }

    fn write(&self, file: &str, text: &str) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), text).unwrap();
    }

    /// The starter, in a folder below the root, with a target folder that is relative to that one.
    fn starter(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plumbline-starter"));
        command.current_dir(self.path("xtask/src")).env("CARGO_TARGET_DIR", "../../a \"target\"");
        command.env_remove("CARGO_BUILD_BUILD_DIR").env("CARGO_TERM_COLOR", "never");
        command.env("CARGO_TERM_QUIET", "false").env("CARGO_TERM_VERBOSE", "false");
        command
    }
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn it_builds_aloud_and_then_is_the_program() {
    let checkout = Checkout::new();
    let mut starter = checkout.starter();
    starter.args(["--help", "", "--", "two words"]).arg(OsStr::from_bytes(b"\xff"));
    starter.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = starter.spawn().unwrap();
    let process = child.id();
    child.stdin.take().unwrap().write_all(b"the input\n").unwrap();
    let output = child.wait_with_output().unwrap();

    assert!(said(&output).contains("Compiling xtask"), "{output:?}");
    assert_eq!(output.status.code(), Some(2));
    let arguments = r#"["--help", "", "--", "two words", "\xFF"]"#;
    let folder = checkout.path("xtask/src");
    let expected = format!("process {process}\n{arguments}\n{}\ntrue\nthe input\n", folder.display());
    assert_eq!(String::from_utf8_lossy(&output.stdout), expected);
}

#[test]
fn a_signal_reaches_the_program() {
    let checkout = Checkout::new();
    let mut starter = checkout.starter();
    let mut child =
        starter.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let _open_input = child.stdin.take();
    let mut printed = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(printed.next().unwrap().unwrap().starts_with("process "));

    let kill = format!("kill -TERM {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[test]
fn nothing_is_built_again_whichever_package_cargo_describes() {
    let checkout = Checkout::new();
    checkout.starter().output().unwrap();
    let mut starter = checkout.starter();
    let output = starter.env("CARGO_PKG_NAME", "other").env("CARGO_MANIFEST_DIR", "/other").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(!said(&output).contains("Compiling"), "{output:?}");
}

#[test]
fn a_failed_build_gives_no_verdict_and_runs_no_older_program() {
    let checkout = Checkout::new();
    assert_eq!(checkout.starter().output().unwrap().status.code(), Some(2));
    checkout.write("xtask/src/main.rs", "fn main() { misspelled() }");
    let output = checkout.starter().output().unwrap();
    assert_eq!(output.status.code(), Some(101));
    assert!(output.stdout.is_empty(), "{output:?}");
    assert!(said(&output).contains("misspelled"), "{output:?}");
    assert!(said(&output).contains("building plumbline failed"), "{output:?}");
}
