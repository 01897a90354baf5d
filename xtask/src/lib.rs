//! The command line: its verbs, the set-up of tools, and the terminal.
//!
//! Another project's `#[test]` can run a whole validation with [`Session::run`].

pub mod capacity;
pub mod cli;
pub mod commands;
mod engine;
mod engine_files;
mod gpu;
mod mlxcel;
mod output;
mod panics;
mod placement;
mod progress;
mod resources;
mod self_test;
mod session;
mod suite;
mod tools;

use plumbline::Result;

use crate::cli::{Line, NewerFlags, NewerSetupFlags, SelfTestFlags, Verb};
use crate::output::print;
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
        Line::Compare(arguments) => commands::compare::run(&arguments),
        Line::Conform(arguments) => commands::conform::run(&arguments),
        Line::Suite(arguments) => commands::suite::run(&arguments),
        Line::SuiteTask(arguments) => suite::slurm::task::run(&arguments),
        Line::Report(arguments) => commands::report::run(&arguments),
    }
}

fn dispatch_public(verb: Verb, flags: &NewerFlags) -> Result<u8> {
    // These two run the user's own command, whose output is not ours to add to.
    let is_a_wrapper = matches!(verb, Verb::GpuLock(_) | Verb::OnGpu(_));
    let _reminders = (!is_a_wrapper).then(progress::remind_between_steps);
    match verb {
        Verb::Validate(arguments) => commands::validate::run(&arguments, &flags.get()),
        Verb::Probe(arguments) => commands::probe::run(&arguments, &flags.get()),
        Verb::FreezeGoldens(arguments) => commands::freeze::run(&Session::from_env()?, &arguments),
        Verb::Emit(arguments) => commands::emit::run(&arguments),
        Verb::Families => commands::families::run(&Session::from_env()?),
        Verb::Cache(arguments) => commands::cache::run(&Session::from_env()?, &arguments),
        Verb::Completions(arguments) => commands::completions::run(&arguments),
        Verb::Dist(arguments) => commands::dist::run(&Session::from_env()?, &arguments),
        Verb::Setup(arguments) if flags.get::<NewerSetupFlags>().info => {
            commands::setup_info::run(&Session::from_env()?, &arguments)
        }
        Verb::Setup(arguments) => commands::setup::run(&Session::from_env()?, &arguments),
        Verb::GpuLock(action) => commands::gpu_lock::run(&action, &flags.get()),
        Verb::OnGpu(arguments) => commands::on_gpu::run(&arguments, &flags.get()),
        Verb::Run(arguments) => commands::run::run(arguments, flags),
        Verb::Doctor => commands::doctor::run(&Session::from_env()?),
        Verb::Bench(arguments) => commands::bench::run(&Session::from_env()?, &arguments),
        Verb::Test(arguments) => match flags.get::<SelfTestFlags>() {
            flags if flags.bundle.is_some() => self_test::make(&flags, arguments.full),
            _ => commands::test::run(&Session::from_env()?, &arguments),
        },
    }
}
