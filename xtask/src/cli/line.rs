//! The program's whole command line. [`Cli`](super::Cli), [`Verb`] and their arguments are public, so they can
//! gain no verb and no field. This wraps them, and is where newer verbs and flags go.
//!
//! A newer verb is a variant of [`Line`]. Newer flags of an older verb are a struct of their own, which
//! `mut_subcommand` adds to that verb, and which its arm of the dispatch takes from the verb's matches.

use clap::Parser;

use super::{ABOUT, AFTER_HELP, Verb};

/// Every verb of the program.
#[derive(Parser)]
#[command(name = "plumbline", version, about = ABOUT, long_about = None, after_help = AFTER_HELP)]
pub(crate) enum Line {
    #[command(flatten)]
    Public(Verb),
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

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
