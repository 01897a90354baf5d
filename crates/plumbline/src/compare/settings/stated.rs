//! What can be compared of the tokenizer and the template where a side's tokenizer cannot be run: what
//! its files state outright.

use checkpoint::UnreadTokenizer;

use super::declared::Declared;
use super::{Area, Difference, Ruled, Skipped};
use crate::compare::Pair;
use crate::{Result, Subject};

/// `why` is the reason for skipping an area in which nothing is found to differ.
pub(super) fn rule(pair: Pair, area: Area, why: Skipped) -> Result<Ruled> {
    let (source, converted) = (Declared::of(pair.source)?, Declared::of(pair.converted)?);
    let unread = pair.converted.checkpoint.unread_tokenizer()?;
    let has_tokens = pair.converted.vocabulary.has_text() || unread.iter().any(|it| !it.tokens.is_empty());
    let faults = match area {
        Area::Tokenizer => tokenizer_faults(pair, &source, &converted, unread),
        _ => template_fault(&source, &converted, has_tokens).into_iter().collect(),
    };
    Ok(match faults.len() {
        0 => Ruled::skipped(area, why),
        found => Ruled { faults, ..Ruled::new(area, found) },
    })
}

fn tokenizer_faults(
    pair: Pair,
    source: &Declared,
    converted: &Declared,
    unread: Option<UnreadTokenizer>,
) -> Vec<Difference> {
    let mut faults = Vec::new();
    match (adds_bos(pair.source, source), adds_bos(pair.converted, converted)) {
        (Some(true), Some(false)) => faults.push(Difference::DeclaredBos),
        (Some(false), Some(true)) => faults.push(Difference::UnaskedBos),
        _ => {}
    }
    if let (Some(source), Some(converted)) = (source.bos, converted.bos)
        && source != converted
    {
        faults.push(Difference::BosId { source, converted });
    }

    let Some(unread) = unread.filter(|_| pair.source.vocabulary.has_text()) else { return faults };
    if unread.is_broken {
        faults.push(Difference::BrokenTokenizer(unread.why));
    }
    let vocabulary = &pair.source.vocabulary;
    let differs = |(id, token): &(u32, String)| {
        vocabulary.stored_form(*id).is_some_and(|stored| stored != *token)
            && vocabulary.piece(*id).as_ref() != Some(token)
    };
    let wrong: Vec<_> = (0..).zip(unread.tokens).filter(differs).collect();
    if let Some((first, given)) = wrong.first() {
        faults.push(Difference::Tokens { first: *first, given: format!("{given:?}"), count: wrong.len() });
    }
    faults
}

fn adds_bos(subject: &Subject, declared: &Declared) -> Option<bool> {
    let by_tokenizer = || Some(subject.vocabulary.encode("").ok()?.first() == declared.bos.as_ref());
    declared.adds_bos.or_else(|| declared.bos.and_then(|_| by_tokenizer()))
}

/// Without a tokenizer a template cannot be rendered, so its text must be the same. Weights that come with
/// no tokenizer at all have dropped nothing.
fn template_fault(source: &Declared, converted: &Declared, has_tokens: bool) -> Option<Difference> {
    let right = source.template.as_ref()?;
    let Some(given) = &converted.template else {
        return has_tokens.then_some(Difference::NoTemplate);
    };
    (given.trim() != right.trim()).then_some(Difference::TemplateText)
}
