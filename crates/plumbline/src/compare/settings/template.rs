//! Whether the chat template gives the same prompts.

use super::{Area, Difference, Readings, Ruled, Skipped};
use crate::plan::checks::Texts;

pub(super) fn rule(Readings { converted, source }: &Readings) -> Ruled {
    let usable = source.chats.iter().flatten().count();
    if usable == 0 {
        return Ruled::skipped(Area::Template, Skipped::SourceHasNone);
    }
    let mut ruled = Ruled::new(Area::Template, usable);
    if converted.chats.is_empty() {
        ruled.faults.push(Difference::NoTemplate);
        return ruled;
    }

    let mut wrong = Vec::new();
    for (((name, _), right), given) in Texts::chats().iter().zip(&source.chats).zip(&converted.chats) {
        let Some(right) = right else { continue };
        let given = given.as_ref().map(|prompt| &prompt.text);
        if given != Some(&right.text) {
            wrong.push((*name, &right.text, given));
        }
    }
    if let Some(&(first, right, given)) = wrong.first() {
        let (source, converted) = (right.clone(), given.cloned());
        ruled.faults.push(Difference::Chats { first, count: wrong.len(), source, converted });
    }
    ruled
}
