//! The process: its arguments, the jobs on its input, and how it ends.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::Write;
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use protocol::DONE;
use serde::Deserialize;

use crate::Engine;
use crate::jobs::{self, Worker};

/// The status with which Rust ends any program that panics.
const PANICKED: i32 = 101;
/// A message of up to this many lines is sure to be shown in full.
const SHOWN_LINES: usize = 8;

/// A line of the input.
#[derive(Deserialize)]
struct Folders {
    job: PathBuf,
    out: PathBuf,
}

/// Answers Plumbline's jobs with `E` until there are no more. Return the result from `main`.
///
/// Plumbline adds two arguments to the command, so any before those are yours. An error, or a panic on any
/// thread, is printed and ends the program.
#[must_use = "return it from `main`, so that an error is the program's exit status"]
pub fn run<E: Engine>() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().map(PathBuf::from).collect();
    let [_program, .., job, out] = arguments.as_slice() else {
        eprintln!("usage: PROGRAM JOB_DIR OUT_DIR");
        eprintln!("Plumbline starts this program: run `plumbline validate CHECKPOINT --engine cmd:PROGRAM`");
        return ExitCode::from(2);
    };
    std::panic::set_hook(Box::new(end_on_panic));
    match answer_all::<E>(job, out) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_last_words(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn answer_all<E: Engine>(job: &Path, out: &Path) -> Result<()> {
    let mut kept = None;
    answer_one::<E>(&mut kept, job, out)?;
    for line in std::io::stdin().lines() {
        let line = line.context("cannot read the next job from the input")?;
        let Folders { job, out } = serde_json::from_str(&line).with_context(|| {
            format!(r#"the input has {line:?}; give it lines such as {{"job": "DIR", "out": "DIR"}}"#)
        })?;
        answer_one(&mut kept, &job, &out)?;
    }
    Ok(())
}

fn answer_one<E: Engine>(kept: &mut Option<Worker<E>>, job: &Path, out: &Path) -> Result<()> {
    let id = jobs::answer(kept, job, out)?;
    let mut output = std::io::stdout().lock();
    writeln!(output, "{DONE}{id}")?;
    Ok(output.flush()?)
}

/// Without this, a panic on one of the engine's own threads could leave the others waiting for ever.
fn end_on_panic(panic: &PanicHookInfo) {
    // The lock is never given up, so of several threads that panic together only one is heard.
    let _errors = std::io::stderr().lock();
    let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
    let cause = panic.payload_as_str().unwrap_or("it gave no message");
    let backtrace = Backtrace::capture();
    let calls = match backtrace.status() {
        BacktraceStatus::Captured => format!("\n{backtrace}"),
        _ => "; set RUST_BACKTRACE=1 to see the calls".into(),
    };
    print_last_words(&format!("the engine panicked{place}: {cause}{calls}"));
    std::process::exit(PANICKED);
}

/// Plumbline shows only a program's last lines. So a long message, as with a backtrace, ends with its first.
fn print_last_words(message: &str) {
    let mut lines: Vec<&str> = message.lines().collect();
    if lines.len() > SHOWN_LINES {
        lines.push(lines[0]);
    }
    // If this cannot be written, the exit status is all that is left to say it with.
    let _ = writeln!(std::io::stderr(), "{}", lines.join("\n"));
}
