//! `tokenizer.ids` and `tokenizer.template`: the prompts that an engine makes of text and of chats.

use protocol::{Reading, TextRecording};
use serde::Deserialize;

use super::{Blame, Checked, Ending};
use crate::judge::Need;
use crate::judge::inquiry::Inquiry;
use crate::outcome::{Finding, Observation, Role};
use crate::plan::checks::{Kind, Texts};
use crate::report::GateName;

/// What transformers makes of the texts and the chats of a job.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct TextReference {
    /// Empty if the checkpoint has only its `tokenizer.json`.
    pub texts: Vec<Vec<u32>>,
    /// `None` for a chat that the template refuses or has no use for, and empty without a template.
    pub chats: Vec<Option<ChatPrompt>>,
}

/// A chat's prompt.
#[derive(Clone, Debug, Deserialize)]
pub struct ChatPrompt {
    pub text: String,
    /// The same less a leading BOS, if the tokenizer adds one by itself. Engines show a prompt in either form.
    pub text_after_bos: String,
    pub ids: Vec<u32>,
}

/// One prompt as the engine has it, beside the right one in the same form.
struct Pair {
    name: String,
    expected: Reading,
    actual: Reading,
}

impl Inquiry<'_> {
    pub(super) fn check_text(&self) -> Result<Vec<Checked>, Need> {
        let planned = self.plan.checks();
        let mut checked = Vec::new();
        for kind in [Kind::Tokenizer, Kind::Template].into_iter().filter(|&kind| planned.has(kind)) {
            checked.push(match &self.evidence.checks.text {
                _ if !self.plan.more_abilities().text => Checked::bare(kind, Ending::EngineCannotTell),
                _ if planned.texts.prompts.is_empty() => Checked::bare(kind, Ending::NoTokenizer),
                Some(Some(answers)) if kind == Kind::Tokenizer => self.check_tokenizer(answers)?,
                Some(Some(answers)) => self.check_template(answers)?,
                _ => Checked::bare(kind, Ending::CandidateCouldNotRun),
            });
        }
        Ok(checked)
    }

    fn check_tokenizer(&self, answers: &TextRecording) -> Result<Checked, Need> {
        let prompts = &self.plan.checks().texts.prompts;
        let pairs_with = |ids_of: &dyn Fn(usize) -> Vec<u32>| {
            let mut pairs = Vec::new();
            for (index, (prompt, actual)) in prompts.iter().zip(&answers.texts).enumerate() {
                let Some(actual) = actual.clone() else { continue };
                let expected = in_form_of(&actual, &ids_of(index), "");
                pairs.push(Pair { name: format!("text-{}", prompt.name), expected, actual });
            }
            pairs
        };
        let mut pairs = pairs_with(&|index| prompts[index].ids.clone());
        // transformers also heeds `tokenizer_config.json`, and an engine that does as it does is right too.
        if wrong(&pairs).count() > 0
            && let Some(reference) = self.text_reference()?.filter(|it| it.texts.len() == prompts.len())
        {
            let by_transformers = pairs_with(&|index| reference.texts[index].clone());
            if wrong(&by_transformers).count() <= wrong(&pairs).count() {
                pairs = by_transformers;
            }
        }
        let blame = shift_of_every_text(&pairs).unwrap_or(Blame::Tokenizer);
        Ok(rule(Kind::Tokenizer, &pairs, prompts.len(), blame))
    }

    fn check_template(&self, answers: &TextRecording) -> Result<Checked, Need> {
        let kind = Kind::Template;
        if answers.chats.iter().all(Option::is_none) {
            return Ok(Checked::bare(kind, Ending::EngineCannotTell));
        }
        let Some(reference) = self.text_reference()? else {
            let is_stored = self.evidence.is_stored;
            return Ok(Checked::bare(
                kind,
                if is_stored { Ending::NeedsTheOracle } else { Ending::OracleCouldNotRun },
            ));
        };
        let usable = reference.chats.iter().flatten().count();
        if usable == 0 {
            return Ok(Checked::bare(kind, Ending::NoTemplate));
        }
        let mut pairs = Vec::new();
        for (((name, _), right), actual) in Texts::chats().iter().zip(&reference.chats).zip(&answers.chats) {
            let (Some(right), Some(actual)) = (right, actual.clone()) else { continue };
            let has_bos = matches!(&actual, Reading::Text(text) if text.starts_with(bos_of(right)));
            let text = if has_bos { &right.text } else { &right.text_after_bos };
            pairs.push(Pair {
                name: format!("chat-{name}"),
                expected: in_form_of(&actual, &right.ids, text),
                actual,
            });
        }
        let is_cut_short = |pair: &Pair| first_difference(pair) == Some(length(&pair.actual));
        let blame = if wrong(&pairs).all(is_cut_short) { Blame::PromptCutShort } else { Blame::Template };
        Ok(rule(kind, &pairs, usable, blame))
    }

    /// Needs transformers' answers, if it can still give them.
    fn text_reference(&self) -> Result<Option<&TextReference>, Need> {
        match &self.evidence.checks.reference {
            None if self.evidence.can_ask_oracle => Err(Need::TextReference),
            reference => Ok(reference.as_ref().and_then(Option::as_ref)),
        }
    }
}

/// `asked` is the number of prompts that could have been compared.
fn rule(kind: Kind, pairs: &[Pair], asked: usize, blame: Blame) -> Checked {
    let findings: Vec<_> = wrong(pairs).map(finding).collect();
    let only_counted = pairs.iter().filter(|pair| matches!(pair.actual, Reading::Length(_))).count();
    let ending = match findings.len() {
        0 if pairs.is_empty() => Ending::EngineCannotTell,
        0 => Ending::PromptsEqual { only_counted, unanswered: asked - pairs.len() },
        failed => Ending::Wrong { failed },
    };
    Checked {
        kind,
        ending,
        comparisons: pairs.len(),
        blame: (!findings.is_empty()).then_some(blame),
        findings,
    }
}

fn wrong(pairs: &[Pair]) -> impl Iterator<Item = &Pair> {
    pairs.iter().filter(|pair| pair.expected != pair.actual)
}

fn finding(pair: &Pair) -> Finding {
    Finding {
        gate: GateName::TokenExact,
        sequence: pair.name.clone(),
        run: Role::Check,
        position: first_difference(pair).unwrap_or(0),
        step: None,
        what: Observation::OtherPrompt { expected: pair.expected.clone(), actual: pair.actual.clone() },
    }
}

fn bos_of(prompt: &ChatPrompt) -> &str {
    prompt.text.strip_suffix(&prompt.text_after_bos).unwrap_or_default()
}

/// A prompt of these ids and this text, in the form that the engine gave its own.
fn in_form_of(actual: &Reading, ids: &[u32], text: &str) -> Reading {
    match actual {
        Reading::Text(_) => Reading::Text(text.to_owned()),
        Reading::Length(_) => Reading::Length(ids.len()),
        _ => Reading::Ids(ids.to_vec()),
    }
}

/// In tokens, or for a text in characters.
fn length(reading: &Reading) -> usize {
    match reading {
        Reading::Ids(ids) => ids.len(),
        Reading::Text(text) => text.chars().count(),
        Reading::Length(length) => *length,
        _ => 0,
    }
}

/// The number of tokens or characters that the two begin with in common, if more is known than their lengths.
fn first_difference(pair: &Pair) -> Option<usize> {
    match (&pair.expected, &pair.actual) {
        (Reading::Ids(right), Reading::Ids(own)) => {
            Some(right.iter().zip(own).take_while(|(a, b)| a == b).count())
        }
        (Reading::Text(right), Reading::Text(own)) => {
            Some(right.chars().zip(own.chars()).take_while(|(a, b)| a == b).count())
        }
        _ => None,
    }
}

/// That every text has the same number of tokens added at its start, or dropped there.
fn shift_of_every_text(pairs: &[Pair]) -> Option<Blame> {
    let shift_of = |pair: &Pair| {
        let has_same_end = match (&pair.expected, &pair.actual) {
            (Reading::Ids(right), Reading::Ids(own)) => own.ends_with(right) || right.ends_with(own),
            _ => true,
        };
        has_same_end.then(|| length(&pair.actual) as isize - length(&pair.expected) as isize)
    };
    let shift = shift_of(pairs.first()?)?;
    let count = shift.unsigned_abs();
    let blame = if shift > 0 { Blame::TokensAdded { count } } else { Blame::TokensDropped { count } };
    pairs.iter().all(|pair| shift_of(pair) == Some(shift)).then_some(blame)
}
