//! The check of a comparison's settings, in words.

use protocol::Reading;
use serde_json::Value;

use crate::compare::settings::{Area, Difference, Effect, Ruled, Setting, Skipped};
use crate::compare::{Pair, Part, SETTINGS};
use crate::outcome::{Cause, Check};
use crate::render::checks::{difference, listed};
use crate::report::{Gate, Status};
use crate::{Vocabulary, count};

pub(crate) fn settings_part(pair: Pair, ruled: &[Ruled]) -> Part {
    let checks: Vec<Check> = ruled.iter().map(|ruled| check(pair, ruled)).collect();
    let names_with = |status| {
        let with_status = ruled.iter().zip(&checks).filter(|(_, check)| check.status == status);
        listed(&with_status.map(|(ruled, _)| name(ruled.area)).collect::<Vec<_>>())
    };
    let has = |status| checks.iter().any(|check| check.status == status);
    let (status, summary) = if has(Status::Fail) {
        (Status::Fail, format!("the conversion changed {}", names_with(Status::Fail)))
    } else if has(Status::Error) {
        (Status::Error, format!("the oracle could not compare {}", names_with(Status::Error)))
    } else {
        (Status::Pass, format!("the conversion kept {}", names_with(Status::Pass)))
    };
    let comparisons = checks.iter().map(|check| check.comparisons).sum();
    let details = ruled.iter().flat_map(|ruled| remarks(pair, ruled)).collect();

    let mut part = Part::from(Gate { name: SETTINGS, status, comparisons, summary, details });
    for ruled in ruled {
        part.causes.extend(ruled.faults.iter().map(|fault| cause(pair, ruled.area, fault)));
    }
    let is_unread = |ruled: &&Ruled| matches!(ruled.skipped, Some(Skipped::NoTokenizer(..)));
    let unread: Vec<_> = ruled.iter().filter(is_unread).map(|ruled| name(ruled.area)).collect();
    if !unread.is_empty() {
        part.scope = Some(format!("without {}", listed(&unread)));
    }
    Part { checks, ..part }
}

fn name(area: Area) -> &'static str {
    match area {
        Area::Config => "the config",
        Area::Tokenizer => "the tokenizer",
        Area::Template => "the chat template",
        Area::Stops => "the stop tokens",
    }
}

fn id(area: Area) -> &'static str {
    match area {
        Area::Config => "config.value",
        Area::Tokenizer => "tokenizer.ids",
        Area::Template => "tokenizer.template",
        Area::Stops => "sampling.stop",
    }
}

fn check(pair: Pair, ruled: &Ruled) -> Check {
    let (status, summary) = match (&ruled.skipped, ruled.faults.as_slice()) {
        (Some(Skipped::SourceHasNone), _) => (Status::Skip, "the source has none".into()),
        (Some(Skipped::NoTokenizer(side, why)), _) => (
            Status::Skip,
            format!("what the files state agrees, but the tokenizer of {side} cannot be run: {why}"),
        ),
        (Some(Skipped::CouldNotRun), _) => (Status::Error, "the oracle could not run".into()),
        (None, []) => (Status::Pass, what_held(ruled)),
        (None, [only]) => (Status::Fail, sentence(pair, only)),
        (None, [first, others @ ..]) => {
            (Status::Fail, format!("{} (and {} more)", sentence(pair, first), others.len()))
        }
    };
    Check { id: id(ruled.area).into(), status, comparisons: ruled.compared, summary }
}

fn what_held(ruled: &Ruled) -> String {
    match ruled.area {
        Area::Config => format!("{} give the source's result", count(ruled.compared, "setting")),
        Area::Tokenizer => {
            format!("every token, and the ids of {}, are the source's", count(ruled.compared, "text"))
        }
        Area::Template => format!("{} get the source's prompts", count(ruled.compared, "chat")),
        Area::Stops => format!("it has the source's {}", count(ruled.compared, "stop token")),
    }
}

/// The differences that fail nothing.
fn remarks(pair: Pair, ruled: &Ruled) -> Vec<String> {
    let (mut lines, mut idle_keys) = (Vec::new(), Vec::new());
    for harmless in &ruled.harmless {
        match harmless {
            Difference::Setting(Setting { key, effect: Effect::Logits { .. }, .. }) => idle_keys.push(key),
            Difference::Texts { .. } => {
                lines.push(format!("GGUF has no setting for this: {}", sentence(pair, harmless)))
            }
            _ => lines.push(format!("allowed: {}", sentence(pair, harmless))),
        }
    }
    if !idle_keys.is_empty() {
        lines.push(format!("these differ, and changed no logit beyond rounding: {}", listed(&idle_keys)));
    }
    lines
}

fn sentence(pair: Pair, found: &Difference) -> String {
    let (theirs, ours) = (&pair.source.vocabulary, &pair.converted.vocabulary);
    match found {
        Difference::Setting(Setting { key, source, converted, .. }) => {
            format!("`{key}` is {}, and {} in the source", value(converted), value(source))
        }
        Difference::Added { source, converted } => format!(
            "the tokenizer adds {} to each text, and the source's adds {}",
            tokens(converted, ours),
            tokens(source, theirs)
        ),
        Difference::DeclaredBos => "no BOS is put before a text, though the source asks for one".into(),
        Difference::UnaskedBos => "a BOS is put before each text, and the source puts none".into(),
        Difference::BrokenTokenizer(lack) => format!("the tokenizer cannot be used: {lack}"),
        Difference::TemplateText => "the chat template has another text than the source's".into(),
        Difference::BosId { source, converted } => {
            format!("the BOS is {}, and {} in the source", ours.show(*converted), theirs.show(*source))
        }
        Difference::Tokens { first, given, count: all } => format!(
            "the vocabulary differs in {}: it has {given} for the source's {}",
            count(*all, "token"),
            theirs.show(*first)
        ),
        Difference::Unmarked { first, count: all } => {
            format!(
                "it splits {} like plain text, such as {}",
                count(*all, "special token"),
                theirs.show(*first)
            )
        }
        Difference::Texts { first, count: all, source, converted } => {
            let position = source.iter().zip(converted).take_while(|(right, given)| right == given).count();
            let (right, given) = (Reading::Ids(source.clone()), Reading::Ids(converted.clone()));
            let how = difference(&right, &given, position, theirs);
            format!("the ids differ in {}, such as {first}: {how}", count(*all, "text"))
        }
        Difference::NoTemplate => "the source's chat template is gone".into(),
        Difference::Chats { first, converted: None, .. } => {
            format!("the template refuses the chat {first}, or leaves out its tools")
        }
        Difference::Chats { first, count: all, source, converted: Some(converted) } => {
            let position =
                source.chars().zip(converted.chars()).take_while(|(right, given)| right == given).count();
            let (right, given) = (Reading::Text(source.clone()), Reading::Text(converted.clone()));
            let how = difference(&right, &given, position, theirs);
            format!("the prompt differs in {}, such as {first}: {how}", count(*all, "chat"))
        }
        Difference::EosId { source, converted } => {
            let given = converted.map_or("not set".into(), |id| ours.show(id));
            format!("the EOS is {given}, and {} in the source", theirs.show(*source))
        }
        Difference::StopsDropped(ids) => {
            format!("it does not stop at {}, as the source does", tokens(ids, theirs))
        }
        Difference::StopsAdded(ids) => format!("it also stops at {}", tokens(ids, ours)),
    }
}

fn cause(pair: Pair, area: Area, fault: &Difference) -> Cause {
    let says = format!("In the converted checkpoint, {}", sentence(pair, fault));
    let look_at = match fault {
        Difference::Setting(_) => "where the converter reads that key, and what it writes for it",
        Difference::Added { .. }
        | Difference::DeclaredBos
        | Difference::UnaskedBos
        | Difference::BosId { .. } => {
            "`add_bos_token` and the BOS's id, and the `post_processor` of tokenizer.json"
        }
        Difference::BrokenTokenizer(_) => "the `tokenizer.ggml` keys that the converter writes",
        Difference::Tokens { .. } | Difference::Unmarked { .. } => "the list of tokens, and the type of each",
        Difference::Texts { .. } => {
            "the merges, and the rule that splits a text: in GGUF, `tokenizer.ggml.pre`"
        }
        Difference::NoTemplate | Difference::TemplateText | Difference::Chats { .. } => {
            "whether the converter copies chat_template.jinja, or the template in tokenizer_config.json"
        }
        Difference::EosId { .. } | Difference::StopsDropped(_) | Difference::StopsAdded(_) => {
            "`eos_token_id` in config.json and in generation_config.json, and the tokenizer's EOS"
        }
    };
    let Difference::Setting(setting) = fault else { return Cause::plain(id(area), &says, look_at) };
    Cause {
        expected: setting.source.as_f64(),
        estimate: setting.converted.as_f64(),
        ..Cause::plain(setting.cause_id(), &says, look_at)
    }
}

fn value(setting: &Value) -> String {
    const LONGEST: usize = 100;
    let text = setting.to_string();
    match text.char_indices().nth(LONGEST) {
        _ if setting.is_null() => "not set".into(),
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.trim_end_matches(".0").to_owned(),
    }
}

fn tokens(ids: &[u32], vocabulary: &Vocabulary) -> String {
    let shown: Vec<_> = ids.iter().map(|&id| vocabulary.show(id)).collect();
    if shown.is_empty() { "nothing".into() } else { listed(&shown) }
}
