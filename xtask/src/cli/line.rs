//! The program's whole command line. [`Cli`](super::Cli), [`Verb`] and their arguments are public, so they can
//! gain no verb and no field. This wraps them, and is where newer verbs and flags go.
//!
//! A newer verb is a variant of [`Line`]. Newer flags of an older verb are a struct of their own, which
//! `mut_subcommand` adds to that verb, and which its arm of the dispatch takes from [`NewerFlags`].

use std::ffi::OsString;

use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser};

use super::{
    ABOUT, AFTER_HELP, Compare, Conform, DeviceFlag, NewerOnGpuFlags, NewerProbeFlags, NewerRunFlags,
    NewerSetupFlags, NewerValidateFlags, SavedReport, SelfTestFlags, SuiteFlags, SuiteTask, Verb, examples,
};

/// Every verb of the program.
#[derive(Parser)]
#[command(name = "plumbline", version, about = ABOUT, long_about = None, after_help = AFTER_HELP)]
#[command(mut_subcommand("validate", NewerValidateFlags::augment_args))]
#[command(mut_subcommand("probe", NewerProbeFlags::augment_args))]
#[command(mut_subcommand("setup", NewerSetupFlags::augment_args))]
#[command(mut_subcommand("run", NewerRunFlags::augment_args))]
#[command(mut_subcommand("test", SelfTestFlags::augment_args))]
#[command(mut_subcommand("gpu-lock", DeviceFlag::augment_gpu_lock))]
#[command(mut_subcommand("on-gpu", NewerOnGpuFlags::augment_args))]
pub(crate) enum Line {
    #[command(flatten)]
    Public(Verb),
    /// Check that a converted or quantized checkpoint is faithful to its source, and measure what it costs
    #[command(after_help = examples::COMPARE)]
    Compare(Compare),
    /// Run tiny models of many families through an engine, one feature at a time, and show which it gets right
    #[command(after_help = examples::CONFORM)]
    Conform(Conform),
    /// Run the validations that a file lists, here or on a cluster, and give one verdict
    #[command(after_help = examples::SUITE)]
    Suite(SuiteFlags),
    #[command(hide = true)]
    SuiteTask(SuiteTask),
    /// Show a saved JSON report again, write it in another form, or merge shards
    #[command(after_help = examples::REPORT)]
    Report(SavedReport),
}

/// What was given after the verb, for the flags that its public arguments have no field for.
pub(crate) struct NewerFlags(ArgMatches);

impl Line {
    /// Parses the arguments of this process.
    pub fn of_process() -> Result<(Self, NewerFlags), clap::Error> {
        Self::of_words(std::env::args_os())
    }

    /// Parses a command line, whose first word is the program.
    pub fn of_words(
        words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> Result<(Self, NewerFlags), clap::Error> {
        let mut matches = Self::command().try_get_matches_from(words)?;
        let line = Self::from_arg_matches(&matches)?;
        let (_, flags) = matches.remove_subcommand().expect("a line has a verb");
        Ok((line, NewerFlags(flags)))
    }
}

impl NewerFlags {
    /// `Flags` is the struct that [`Line`] adds to the verb that was given.
    pub fn get<Flags: FromArgMatches>(&self) -> Flags {
        Flags::from_arg_matches(&self.0).expect("the flags were checked when the line was parsed")
    }

    /// Whether the flag for this field was typed, and does not merely have a default.
    pub fn has_typed(&self, field: &str) -> bool {
        self.0.value_source(field) == Some(clap::parser::ValueSource::CommandLine)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_a_command_that_parses() {
        let program = Line::command();
        let mut examples = Vec::new();
        for command in program.get_subcommands().chain([&program]) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            examples.extend(help.lines().filter(|line| line.starts_with("  plumbline ")).map(String::from));
        }
        assert!(!examples.is_empty());
        for example in examples {
            let words = shlex::split(example.split(" > ").next().unwrap()).unwrap();
            assert!(Line::try_parse_from(words).is_ok(), "{example}");
        }
    }
}
