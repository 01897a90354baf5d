//! Whether text gets the same ids.
//!
//! A checkpoint may be read in two ways: by its `tokenizer.json` alone, and by transformers, which heeds
//! `tokenizer_config.json` too. Each reading of the converted checkpoint must be one of the source's.

use super::declared::Declared;
use super::{Area, Difference, Readings, Ruled};
use crate::compare::Pair;
use crate::judge::checks::TextReference;
use crate::plan::checks::Texts;
use crate::{Result, Subject};

/// The windows of the measured text that are tokenized too.
const MOST_WINDOWS: usize = 8;

/// The texts that both sides tokenize, each with a name. The first is empty, and so shows what is added.
pub struct Sample(Vec<(String, String)>);

/// The ids of each text of the sample, in one way of reading a checkpoint.
struct Reading(Vec<Vec<u32>>);

impl Sample {
    /// Awkward texts, and the start of the one that the cost is measured on.
    pub fn new(source: &Subject, windows: &[Vec<u32>]) -> Self {
        let mut texts = vec![("empty".to_owned(), String::new())];
        let awkward = Texts::new(&source.vocabulary, &source.traits).prompts;
        texts.extend(awkward.into_iter().map(|prompt| (prompt.name, prompt.text)));

        let special = source.vocabulary.special_ids();
        for (number, window) in (1..).zip(windows.iter().take(MOST_WINDOWS)) {
            let ordinary: Vec<u32> = window.iter().copied().filter(|id| !special.contains(id)).collect();
            let text = source.vocabulary.decode(&ordinary).unwrap_or_default();
            // A window may begin or end within a character.
            let text = text.replace(char::REPLACEMENT_CHARACTER, "").trim_start().to_owned();
            if source.vocabulary.encode(&text).is_ok() {
                texts.push((format!("window-{number}"), text));
            }
        }
        Self(texts)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, text)| text.as_str())
    }
}

impl Reading {
    fn all_of(subject: &Subject, sample: &Sample, by_transformers: &TextReference) -> Vec<Self> {
        let by_file = sample.texts().map(|text| subject.vocabulary.encode(text).unwrap_or_default());
        let readings = [by_file.collect(), by_transformers.texts.clone()];
        readings.into_iter().filter(|texts| !texts.is_empty()).map(Self).collect()
    }

    fn added(&self) -> &[u32] {
        &self.0[0]
    }

    /// The ids of a text itself.
    fn without_added(&self, index: usize) -> &[u32] {
        let (ids, added) = (&self.0[index], self.added());
        let opening = added.iter().zip(ids).take_while(|(added, id)| added == id).count();
        ids[opening..].strip_suffix(&added[opening..]).unwrap_or(&ids[opening..])
    }
}

pub(super) fn rule(pair: Pair, sample: &Sample, readings: &Readings) -> Result<Ruled> {
    let source = Reading::all_of(pair.source, sample, &readings.source);
    let converted = Reading::all_of(pair.converted, sample, &readings.converted);
    let mut ruled = Ruled::new(Area::Tokenizer, sample.0.len());
    ruled.faults.extend(other_additions(pair, &source, &converted)?);
    ruled.faults.extend(other_bos_in_config(pair)?);
    ruled.faults.extend(other_tokens(pair));
    ruled.faults.extend(unmarked_tokens(pair));

    let (mut wrong, mut unsayable) = (Vec::new(), Vec::new());
    for (index, (name, text)) in sample.0.iter().enumerate() {
        let is_right = |given: &&Reading| {
            source.iter().any(|right| right.without_added(index) == given.without_added(index))
        };
        if let Some(given) = converted.iter().find(|given| !is_right(given)) {
            let list = if is_beyond_a_format(pair, name, text) { &mut unsayable } else { &mut wrong };
            list.push((name.as_str(), source[0].without_added(index), given.without_added(index)));
        }
    }
    ruled.faults.extend(as_difference(&wrong));
    ruled.harmless.extend(as_difference(&unsayable));
    Ok(ruled)
}

fn as_difference(texts: &[(&str, &[u32], &[u32])]) -> Option<Difference> {
    let &(name, source, converted) = texts.first()?;
    let (source, converted) = (source.to_vec(), converted.to_vec());
    Some(Difference::Texts { first: name.to_owned(), count: texts.len(), source, converted })
}

/// A GGUF file cannot say what becomes of a space that opens a text, or of one beside a special token.
fn is_beyond_a_format(pair: Pair, name: &str, text: &str) -> bool {
    let has_a_file = !pair.source.checkpoint.is_folder() || !pair.converted.checkpoint.is_folder();
    has_a_file && (text.starts_with(' ') || name.starts_with("special-"))
}

/// Some engines go by `add_bos_token` and others by `tokenizer.json`, so a source whose two disagree may be
/// followed in either. But it must not lose a BOS that it asks for.
fn other_additions(pair: Pair, source: &[Reading], converted: &[Reading]) -> Result<Option<Difference>> {
    let (theirs, ours) = (Declared::of(pair.source)?, Declared::of(pair.converted)?);
    let declared_bos = theirs.bos.filter(|_| theirs.adds_bos == Some(true));
    let is_right = |added: &[u32]| {
        source.iter().any(|right| right.added() == added) || declared_bos.is_some_and(|bos| added == [bos])
    };
    if let Some(given) = converted.iter().find(|given| !is_right(given.added())) {
        let (source, converted) = (source[0].added().to_vec(), given.added().to_vec());
        return Ok(Some(Difference::Added { source, converted }));
    }

    let adds_bos = |declared: &Declared, readings: &[Reading]| {
        let opens_with_it = declared.bos.is_some() && readings[0].added().first() == declared.bos.as_ref();
        declared.adds_bos.unwrap_or(opens_with_it)
    };
    let is_dropped =
        ours.adds_bos == Some(false) || converted[0].added().is_empty() && ours.adds_bos.is_none();
    Ok(match (theirs.bos, ours.bos) {
        _ if adds_bos(&theirs, source) && is_dropped => Some(Difference::DeclaredBos),
        (Some(source), Some(converted)) if source != converted => {
            Some(Difference::BosId { source, converted })
        }
        _ => None,
    })
}

/// A writer may align the config with the tokenizer. A file that has no config is held to the tokenizer alone.
fn other_bos_in_config(pair: Pair) -> Result<Option<Difference>> {
    let in_config = |subject: &Subject| {
        let id = subject.checkpoint.config().keys.get("bos_token_id")?.as_u64()?;
        u32::try_from(id).ok().filter(|_| subject.checkpoint.is_folder())
    };
    let (Some(source), Some(converted)) = (in_config(pair.source), in_config(pair.converted)) else {
        return Ok(None);
    };
    let is_right = converted == source || Some(converted) == Declared::of(pair.source)?.bos;
    Ok((!is_right).then_some(Difference::BosId { source, converted }))
}

/// Ids past the source's own are padding. Formats spell some tokens differently, so their text decides.
fn other_tokens(pair: Pair) -> Option<Difference> {
    let (source, converted) = (&pair.source.vocabulary, &pair.converted.vocabulary);
    let differs = |&id: &u32| {
        let stored = source.stored_form(id);
        stored.is_some() && stored != converted.stored_form(id) && source.piece(id) != converted.piece(id)
    };
    let wrong: Vec<u32> = (0..pair.source.traits.vocab as u32).filter(differs).collect();
    let first = *wrong.first()?;
    Some(Difference::Tokens { first, given: converted.show(first), count: wrong.len() })
}

fn unmarked_tokens(pair: Pair) -> Option<Difference> {
    let (source, converted) = (&pair.source.vocabulary, &pair.converted.vocabulary);
    let is_split = |&id: &u32| {
        let Some(text) = source.stored_form(id).filter(|text| converted.id_of(text) == Some(id)) else {
            return false;
        };
        converted.encode(&text).is_ok_and(|ids| !ids.contains(&id))
    };
    let mut wrong: Vec<u32> = source.special_ids().into_iter().filter(is_split).collect();
    wrong.sort_unstable();
    Some(Difference::Unmarked { first: *wrong.first()?, count: wrong.len() })
}
