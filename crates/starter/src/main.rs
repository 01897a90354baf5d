//! What `cargo xtask` runs: it has Cargo build the `plumbline` program, and then becomes that program.
//!
//! `cargo run` could do both, but it says nothing for as long as one crate takes to compile.

mod artifact;
mod relay;

use std::io::{self, BufReader, IsTerminal};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};

use crate::artifact::Artifact;

/// Cargo's own status for a failed build. No verdict has it.
const BUILD_FAILED: u8 = 101;

fn main() -> ExitCode {
    let error = match build() {
        Ok(program) => become_program(&program),
        Err(error) => error,
    };
    relay::say(&mut io::stderr(), &format!("error: {error}"));
    ExitCode::from(BUILD_FAILED)
}

/// Builds the program, and passes on what Cargo says meanwhile.
fn build() -> Result<Artifact, String> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(["build", "--package=xtask", "--message-format=json-render-diagnostics"]);
    if wants_color() {
        command.arg("--color=always");
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    remove_package_variables(&mut command);
    let mut cargo = command
        .spawn()
        .map_err(|error| format!("cannot start Cargo: {error}; run `cargo run -p xtask` instead"))?;

    let messages = cargo.stdout.take().expect("it is piped");
    let message_reader = std::thread::spawn(|| io::read_to_string(messages));
    let progress = BufReader::new(cargo.stderr.take().expect("it is piped"));
    relay::pass_on(&relay::lines_of(progress), &mut io::stderr(), relay::LONGEST_SILENCE);

    let status = cargo.wait().map_err(|error| format!("cannot wait for Cargo: {error}; try again"))?;
    if !status.success() {
        return Err(format!("building plumbline failed ({status}); see what Cargo said above"));
    }
    let messages = message_reader.join().expect("reading does not panic").unwrap_or_default();
    Artifact::program_in(&messages)
        .ok_or_else(|| "Cargo did not say where it put plumbline; run `cargo run -p xtask` instead".into())
}

/// Replaces this process with the program, which so gets its streams and signals. It returns only if it cannot.
fn become_program(program: &Artifact) -> String {
    let mut command = Command::new(&program.executable);
    command.args(std::env::args_os().skip(1));
    remove_package_variables(&mut command);
    // The program finds its checkout by this variable, as it does under `cargo run`.
    command.env("CARGO_MANIFEST_DIR", &program.package_folder);
    let error = command.exec();
    format!("cannot start {}: {error}; run `cargo clean` and try again", program.executable.display())
}

/// Cargo set these to describe this crate. A build script that reads one would be run again.
fn remove_package_variables(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
}

/// Cargo writes to a pipe here, so it cannot tell for itself.
fn wants_color() -> bool {
    let user_has_chosen =
        ["CARGO_TERM_COLOR", "NO_COLOR"].iter().any(|name| std::env::var_os(name).is_some());
    let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    io::stderr().is_terminal() && !user_has_chosen && !is_dumb
}
