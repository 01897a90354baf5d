//! The checks in words: a line for each, and the causes that they point to.

use protocol::Reading;

use super::Table;
use crate::judge::checks::{Blame, Checked, Ending};
use crate::outcome::{Cause, Check};
use crate::plan::checks::{Kind, LeftOut};
use crate::{Vocabulary, count};

/// The tokens, and the characters, that are shown from where two prompts part.
const SHOWN_TOKENS: usize = 4;
const SHOWN_CHARACTERS: usize = 40;

pub(super) fn table(checks: &[Check]) -> Table {
    let row = |check: &Check| (check.status, vec![check.id.clone(), check.summary.clone()]);
    Table { title: "Checks", columns: vec!["check", "result"], rows: checks.iter().map(row).collect() }
}

/// The check as a report shows it.
pub(crate) fn check(checked: &Checked) -> Check {
    let id = checked.kind.id().into();
    Check { id, status: checked.status(), comparisons: checked.comparisons, summary: summary(checked) }
}

fn summary(checked: &Checked) -> String {
    let kind = checked.kind;
    let compared = count(checked.comparisons, noun(checked));
    match &checked.ending {
        Ending::ChunksRight { sizes, refused } => {
            let mut line = format!("prompts just under, at and over {} tokens are right", listed(sizes));
            if *refused > 0 {
                line += "; the server gave no usable answer at the other sizes";
            }
            line
        }
        Ending::PrefixesRight { is_cache_on: true } => {
            format!("{compared} that share prefixes are right with the cache on")
        }
        Ending::PrefixesRight { is_cache_on: false } => {
            format!("{compared} that share prefixes are right; the engine declares no prefix cache")
        }
        Ending::LongRight { last_position } => {
            format!("one sequence is right up to position {last_position}")
        }
        Ending::PromptsEqual { only_counted, unanswered } => {
            let what = if *only_counted > 0 { "as many tokens as" } else { "the same prompt as" };
            let whose =
                if kind == Kind::Template { "transformers' template" } else { "the checkpoint's tokenizer" };
            format!("{compared} give {what} {whose}{}", not_told(*unanswered))
        }
        Ending::StopsAtEveryEos { unanswered } => format!("it stops at {compared}{}", not_told(*unanswered)),
        Ending::StopsAtListedIds => "it stops at the first and at the last of a request's stop ids".into(),

        Ending::Wrong { failed } => format!("wrong for {failed} of {compared}"),

        Ending::CandidateCouldNotRun => "the candidate could not run".into(),
        Ending::OracleCouldNotRun => "the oracle could not run".into(),
        Ending::Inconclusive(why) => super::rulings::inconclusive(why),

        Ending::LeftOut(why) => left_out(*why),
        Ending::NotAnswered => "the server gave no usable answer to its prompts".into(),
        Ending::Overshadowed => "it cannot be told apart from the other failures".into(),
        Ending::EngineCannotTell => match kind {
            Kind::Tokenizer => "the engine shows no tokenizer".into(),
            Kind::Template => "the engine shows no chat template".into(),
            _ => "the engine does not show where it stops".into(),
        },
        Ending::NoTokenizer => "the checkpoint has no tokenizer.json".into(),
        Ending::NoTemplate => "the checkpoint has no chat template".into(),
        Ending::NeedsTheOracle => "it needs the oracle itself, and not a file".into(),
        Ending::NoEos => "the checkpoint names no EOS".into(),
    }
}

fn noun(checked: &Checked) -> &'static str {
    match checked.kind {
        Kind::Tokenizer => "text",
        Kind::Template => "chat",
        Kind::Stopping if checked.blame != Some(Blame::StopList) => "EOS token",
        _ => "request",
    }
}

fn not_told(unanswered: usize) -> String {
    if unanswered == 0 { String::new() } else { format!("; the engine did not show {unanswered} more") }
}

fn left_out(why: LeftOut) -> String {
    match why {
        LeftOut::ByEffort => "left out by --effort quick".into(),
        LeftOut::ByLength(limit) => format!("it takes sequences of more than {limit} tokens"),
        LeftOut::ByEngine(context) => format!("the engine holds only {context} tokens of a sequence"),
        LeftOut::ByMemory => "this machine lacks the memory for it".into(),
        LeftOut::NotStored => "the oracle file has no answers for it; write it again".into(),
        LeftOut::NotSpelt => "the server takes only text, and would read its text as other tokens".into(),
        LeftOut::NoCase => "no case ran out to --max-context".into(),
    }
}

/// `16, 64 and 512`.
pub(super) fn listed(items: &[impl ToString]) -> String {
    let words: Vec<_> = items.iter().map(ToString::to_string).collect();
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}

pub(crate) fn cause_of(blame: &Blame, vocabulary: &Vocabulary) -> Cause {
    let special_tokens = "whether the engine adds special tokens as the checkpoint's tokenizer does";
    let (says, look_at) = match blame {
        Blame::Chunks { size, .. } => (
            format!(
                "Prompts are right under {size} tokens, and wrong once they fill or cross a chunk of that size"
            ),
            "the positions and the mask that each chunk of a prompt is given",
        ),
        Blame::Prefix { request, is_the_same_prompt: true, .. } => (
            format!("A prompt is right at first, and wrong when it is sent again ({request})"),
            "the position at which the engine goes on from a cached prefix, and what it takes for a match",
        ),
        Blame::Prefix { request, is_the_same_prompt: false, .. } => (
            format!(
                "A prompt is right at first, and a later one that shares a part of it is wrong ({request})"
            ),
            "what the prefix cache takes for a match, and the position at which the engine goes on from it",
        ),
        Blame::SharedStart => (
            "A prompt that begins as earlier ones did is wrong, and one that begins otherwise is right"
                .into(),
            "whether the prefix cache compares the whole of a block before it reuses it",
        ),
        Blame::Long { position } => (
            format!("Short sequences are right, and a long one is wrong by position {position}"),
            "what changes with the position: the type of RoPE's angles, its scaling, and the cache's size",
        ),
        Blame::TokensAdded { count: added } => (
            format!(
                "Every text is given {} too many at its start, such as a second BOS",
                count(*added, "token")
            ),
            special_tokens,
        ),
        Blame::TokensDropped { count: dropped } => (
            format!("Every text lacks {} at its start, such as its BOS", count(*dropped, "token")),
            special_tokens,
        ),
        Blame::Tokenizer => (
            "The engine splits some texts into other tokens than the checkpoint's tokenizer does".into(),
            "its pre-tokenizer and normalizer, and whether it finds special tokens in a text",
        ),
        Blame::PromptCutShort => (
            "The engine's chat prompts lack their end, as if the generation prompt were dropped".into(),
            "whether the template is rendered with `add_generation_prompt`",
        ),
        Blame::Template => (
            "The engine's chat prompts are not those of the checkpoint's template".into(),
            "which template it uses, and whether it adds a BOS to a prompt that has one",
        ),
        Blame::GoesOnAfter { tokens } => {
            let shown: Vec<_> = tokens.iter().map(|&token| vocabulary.show(token)).collect();
            (
                format!("The engine goes on after {}", listed(&shown)),
                "`eos_token_id` in config.json and in generation_config.json: each may be a list, and they may differ",
            )
        }
        Blame::StopList => (
            "The engine does not end a request at each of its stop ids, and only there".into(),
            "whether it compares each pick with the whole of `stop_ids`",
        ),
    };
    let estimate = match *blame {
        Blame::Chunks { size, .. } => Some(size as f64),
        _ => None,
    };
    Cause { estimate, ..Cause::plain(blame.kind().id(), &says, look_at) }
}

/// How two prompts differ, from the token or the character at `position` on.
pub(super) fn difference(
    expected: &Reading,
    actual: &Reading,
    position: usize,
    vocabulary: &Vocabulary,
) -> String {
    let [expected_part, actual_part] = [expected, actual].map(|reading| match reading {
        Reading::Ids(ids) if position < ids.len() => {
            let shown: Vec<_> =
                ids[position..].iter().take(SHOWN_TOKENS).map(|&id| vocabulary.show(id)).collect();
            shown.join(" ")
        }
        Reading::Text(text) if position < text.chars().count() => {
            format!("{:?}", text.chars().skip(position).take(SHOWN_CHARACTERS).collect::<String>())
        }
        Reading::Length(length) => count(*length, "token"),
        _ => "the end".into(),
    });
    let place = match actual {
        Reading::Ids(_) => format!("at token {position}, "),
        Reading::Text(_) => format!("at character {position}, "),
        _ => String::new(),
    };
    format!("{place}expected {expected_part}, got {actual_part}")
}
