//! Whether the same tokens end a generation.

use std::collections::BTreeSet;

use super::declared::Declared;
use super::{Area, Difference, Ruled, Skipped};
use crate::compare::Pair;
use crate::{Result, Subject};

pub(super) fn rule(pair: Pair) -> Result<Ruled> {
    let (source, converted) = (stop_ids(pair.source)?, stop_ids(pair.converted)?);
    if source.is_empty() {
        return Ok(Ruled::skipped(Area::Stops, Skipped::SourceHasNone));
    }
    // A GGUF file keeps them with its tokenizer.
    if let Some(unread) = pair.converted.checkpoint.unread_tokenizer()?
        && unread.tokens.is_empty()
        && converted.is_empty()
    {
        return Ok(Ruled::skipped(Area::Stops, Skipped::NoTokenizer("the converted checkpoint", unread.why)));
    }

    let mut ruled = Ruled::new(Area::Stops, source.len());
    let dropped: Vec<u32> = source.difference(&converted).copied().collect();
    if !dropped.is_empty() {
        ruled.faults.push(Difference::StopsDropped(dropped));
    }
    // Templates print the EOS, and llama.cpp takes an ordinary token for it in a file that names none.
    let is_a_file = !pair.converted.checkpoint.is_folder() && pair.converted.vocabulary.has_text();
    let eos = Declared::of(pair.converted)?.eos;
    if let Some(right) = Declared::of(pair.source)?.eos
        && eos.map_or(is_a_file, |eos| !source.contains(&eos))
    {
        ruled.faults.push(Difference::EosId { source: right, converted: eos });
    }
    // Converters add special tokens that no answer holds. A stop at any other token cuts answers short.
    let mut special = pair.source.vocabulary.special_ids();
    special.extend(pair.converted.vocabulary.special_ids());
    let (added_special, added_ordinary): (Vec<u32>, Vec<u32>) =
        converted.difference(&source).partition(|id| special.contains(id));
    if !added_ordinary.is_empty() {
        ruled.faults.push(Difference::StopsAdded(added_ordinary));
    }
    if !added_special.is_empty() {
        ruled.harmless.push(Difference::StopsAdded(added_special));
    }
    Ok(ruled)
}

/// Those of the config and of the generation config, and the tokenizer's EOS.
fn stop_ids(subject: &Subject) -> Result<BTreeSet<u32>> {
    let listed = subject.traits.eos_ids.iter().copied();
    let all = listed.chain(Declared::of(subject)?.eos);
    Ok(all.filter(|&id| (id as usize) < subject.traits.vocab).collect())
}
