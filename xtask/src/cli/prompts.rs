//! `--prompt` and `--prompt-ids`, kept in the order in which they were given.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use plumbline::plan::Prompt;

const FLAGS: [&str; 2] = ["prompt", "prompt-ids"];

/// The user's prompts.
#[derive(Clone, Debug, Default)]
pub struct Prompts(pub Vec<Prompt>);

impl Args for Prompts {
    fn augment_args(command: Command) -> Command {
        let [text, ids] =
            FLAGS.map(|flag| Arg::new(flag).long(flag).action(ArgAction::Append).allow_hyphen_values(true));
        let text =
            text.value_name("TEXT").value_parser(|text: &str| Ok::<_, String>(Prompt::Text(text.to_owned())));
        let ids = ids.value_name("1,2,3").value_parser(parse_ids);
        command
            .arg(text.help("A prompt, used as it is, with no chat template (repeatable)"))
            .arg(ids.help("A prompt as token ids (repeatable)"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Prompts {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |flag| {
            matches
                .indices_of(flag)
                .into_iter()
                .flatten()
                .zip(matches.get_many::<Prompt>(flag).into_iter().flatten())
        };
        let mut prompts: Vec<_> = FLAGS.into_iter().flat_map(given).collect();
        prompts.sort_by_key(|&(index, _)| index);
        Ok(Self(prompts.into_iter().map(|(_, prompt)| prompt.clone()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|prompts| *self = prompts)
    }
}

/// Ids with commas or spaces between them, also as a list pasted from Python.
fn parse_ids(list: &str) -> Result<Prompt, String> {
    let words = list
        .trim()
        .trim_start_matches('[')
        .trim_end_matches(']')
        .split(|c: char| c == ',' || c.is_whitespace());
    let ids = words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().map_err(|_| format!("{word:?} is not a token id")));
    ids.collect::<Result<_, _>>().map(Prompt::Ids)
}
