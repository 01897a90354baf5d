//! The command line: its verbs, the set-up of tools, and the terminal.
//!
//! Another project's `#[test]` can run a whole validation with [`Session::validate`].

mod bundle;
pub mod capacity;
pub mod cli;
pub mod commands;
mod engine;
mod gpu;
mod panics;
mod placement;
mod progress;
mod resources;
mod session;
mod tools;

use std::io::Write;

use plumbline::render::printable;
use plumbline::{Error, Result};

use crate::cli::{Line, NewerFlags, Verb};
pub use crate::panics::guarded;
pub use crate::resources::Resources;
pub use crate::session::Session;

/// Runs the command line of this process, and returns its exit status.
pub fn main() -> u8 {
    guarded(|| match Line::of_process() {
        Ok((line, flags)) => dispatch(line, &flags),
        // Only now is Git asked for the commit.
        Err(asked) if asked.kind() == clap::error::ErrorKind::DisplayVersion => {
            print(&format!("plumbline {}\n", resources::version(resources::checkout()?.as_deref())));
            Ok(0)
        }
        Err(error) => error.exit(),
    })
}

fn dispatch(line: Line, flags: &NewerFlags) -> Result<u8> {
    match line {
        Line::Public(verb) => dispatch_public(verb, flags),
    }
}

fn dispatch_public(verb: Verb, flags: &NewerFlags) -> Result<u8> {
    match verb {
        Verb::Validate(arguments) => commands::validate::run(&arguments),
        Verb::Probe(arguments) => commands::probe::run(&arguments, &flags.get()),
        Verb::FreezeGoldens(arguments) => commands::freeze::run(&Session::from_env()?, &arguments),
        Verb::Emit(arguments) => commands::emit::run(&arguments),
        Verb::Families => commands::families::run(&Session::from_env()?),
        Verb::Cache(arguments) => commands::cache::run(&Session::from_env()?, &arguments),
        Verb::Completions(arguments) => commands::completions::run(&arguments),
        Verb::Dist(arguments) => commands::dist::run(&Session::from_env()?, &arguments),
        Verb::Setup(arguments) => commands::setup::run(&Session::from_env()?, &arguments),
        Verb::GpuLock(action) => commands::gpu_lock::run(&action),
        Verb::OnGpu(arguments) => commands::gpu_lock::on_gpu(&arguments),
        Verb::Run(arguments) => commands::run::run(&arguments),
        Verb::Doctor => commands::doctor::run(&Session::from_env()?),
        Verb::Bench(arguments) => commands::bench::run(&Session::from_env()?, &arguments),
        Verb::Test(arguments) => commands::test::run(&Session::from_env()?, &arguments),
    }
}

/// Writes to standard output. A reader that has gone away, such as `head`, changes no verdict.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}

/// Writes an error and its next step to standard error.
fn complain(error: &Error) {
    let message: Vec<_> = error.message.lines().map(printable).collect();
    let word = |word| console::style(word).for_stderr().bold();
    let _ = writeln!(
        std::io::stderr(),
        "{} {}\n{} {}",
        word("error:").red(),
        message.join("\n"),
        word(" next:"),
        printable(&error.hint)
    );
}
