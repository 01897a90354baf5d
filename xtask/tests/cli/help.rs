//! What the program says about itself: its version, its examples and its completions.

use std::process::Command;

use clap::CommandFactory;
use xtask::cli::Cli;

use crate::common::plumbline;

#[test]
fn the_version_has_the_release_and_the_commit() {
    plumbline("--version").exits(0).prints(concat!("plumbline ", env!("CARGO_PKG_VERSION"), " ("));
}

#[test]
fn help_ends_with_examples() {
    let verbs = ["validate", "probe", "emit", "freeze-goldens", "setup", "cache", "gpu-lock", "run", "dist"];
    for verb in verbs.into_iter().chain(["completions", ""]) {
        plumbline(&format!("{verb} --help")).exits(0).prints("Examples:\n  plumbline ");
    }
}

#[test]
fn bash_completes_verbs_and_flags() {
    let script = plumbline("completions bash").exits(0).stdout;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("script"), script).unwrap();
    let complete = |words: &str| {
        let ask = "source ./script; COMP_WORDS=(plumbline $0); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _plumbline plumbline \"${COMP_WORDS[COMP_CWORD]}\" \"${COMP_WORDS[COMP_CWORD-1]}\"; echo \"${COMPREPLY[@]}\"";
        let output =
            Command::new("bash").current_dir(folder.path()).args(["-c", ask, words]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!([complete("val"), complete("validate --max-n")], ["validate\n", "--max-new\n"]);
    assert_eq!(complete("probe --sta"), "--stage\n");
    for shell in ["zsh", "fish"] {
        let script = plumbline("completions").arg(shell).exits(0).stdout;
        assert!(Cli::command().get_subcommands().all(|verb| script.contains(verb.get_name())), "{shell}");
    }
}
