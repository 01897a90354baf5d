//! What a check's failure points to. A check blames its own subject only if requests that differ in nothing
//! else are right.

use protocol::Request;

use crate::judge::comparison::Comparison;
use crate::plan::checks::{Boundary, Checks, Kind, REPEATED};

/// A prompt is blamed only if its error is this many times that of the right ones. A fault that is near its
/// bound everywhere fails some prompts and passes others by chance.
const CONTRAST: f32 = 3.0;

/// A cause that a check's own evidence gives.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Blame {
    /// Prompts are right below this size, and wrong at it or just over it.
    Chunks {
        size: usize,
        /// Whether the same positions are right when they are decoded.
        is_right_in_decoding: bool,
    },
    /// The first of the prompts that share a prefix is right, and this later one is wrong.
    Prefix {
        request: String,
        /// Whether the two are the same prompt.
        is_the_same_prompt: bool,
        /// Whether it is wrong in its prompt, by far, and not perhaps for being the longer of the two.
        is_sure: bool,
    },
    /// A prompt that begins as earlier ones did is wrong, and one that begins otherwise is right.
    SharedStart,
    /// All is right before this position.
    Long {
        position: usize,
    },
    /// So many tokens come before the checkpoint's in every text.
    TokensAdded {
        count: usize,
    },
    /// So many of the checkpoint's first tokens are missing from every text.
    TokensDropped {
        count: usize,
    },
    Tokenizer,
    /// Each chat's prompt is only the start of the right one.
    PromptCutShort,
    Template,
    GoesOnAfter {
        tokens: Vec<u32>,
    },
    /// It went on after one of a request's `stop_ids`, or ended before any.
    StopList,
}

impl Blame {
    /// The check that it comes from.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Chunks { .. } => Kind::Chunks,
            Self::Prefix { .. } | Self::SharedStart => Kind::Prefix,
            Self::Long { .. } => Kind::Long,
            Self::TokensAdded { .. } | Self::TokensDropped { .. } | Self::Tokenizer => Kind::Tokenizer,
            Self::PromptCutShort | Self::Template => Kind::Template,
            Self::GoesOnAfter { .. } | Self::StopList => Kind::Stopping,
        }
    }

    pub fn is_about_logits(&self) -> bool {
        matches!(self.kind(), Kind::Chunks | Kind::Prefix | Kind::Long)
    }

    /// Whether no known fault of the forward pass could give the same evidence.
    pub fn is_certain(&self) -> bool {
        match *self {
            Self::Chunks { is_right_in_decoding, .. } => is_right_in_decoding,
            Self::Prefix { is_sure, .. } => is_sure,
            Self::Long { .. } => false,
            _ => true,
        }
    }
}

/// The smallest size at which a prompt is wrong, if no prompt is wrong before that size.
pub(super) fn of_chunks(planned: &Checks, runs: &[Comparison], cases: &[Comparison]) -> Option<Blame> {
    let run_of = |request: &Request| runs.iter().find(|run| run.name == request.id);
    let mut worst_right = 0.0_f32;
    for boundary in &planned.boundaries {
        let Some(under) = run_of(&boundary.under) else { continue };
        worst_right = worst_right.max(worst_in_prompt(under));
        let others: Vec<_> = boundary.requests().skip(1).filter_map(run_of).collect();
        let worst = others.iter().copied().map(worst_in_prompt).fold(0.0, f32::max);
        if worst_right > 1.0 {
            return None;
        }
        if worst > 1.0 {
            let is_wrong_sooner = |run: &Comparison| {
                !has_right_prompt(run) && first_miss(run).is_some_and(|position| position + 1 < boundary.size)
            };
            // The prompt that goes well past the size may be wrong for something that begins after it.
            let begins_there = others.iter().any(|run| first_miss(run).is_some_and(|it| it <= boundary.size));
            let has_rows_in_prompts = others.iter().flat_map(|run| &run.rows).any(|row| row.step.is_none());
            if has_rows_in_prompts && !begins_there {
                return None;
            }
            let is_right_in_decoding =
                begins_there && !under.has_misses() && under.last_position() >= boundary.size;
            // An engine that ignores a window is wrong from its end on, as one with chunks of that size is.
            let is_of_the_model = boundary.is_the_models && !is_right_in_decoding;
            let stands_out =
                worst >= CONTRAST * worst_right && !runs.iter().chain(cases).any(is_wrong_sooner);
            let blame = Blame::Chunks { size: boundary.size, is_right_in_decoding };
            return (stands_out && !is_of_the_model).then_some(blame);
        }
        worst_right = worst_right.max(worst);
    }
    None
}

/// A prompt that is wrong, where an earlier one like it was right. One that repeats it is the best witness.
pub(super) fn of_prefixes(planned: &Checks, runs: &[Comparison], cases: &[Comparison]) -> Option<Blame> {
    let prompt_of = |run: &Comparison| planned.request(&run.name).map(|request| &request.prompt_ids);
    let (cold, later) = runs.split_first()?;
    let mut witnesses = Vec::new();
    for run in later {
        let repeated =
            run.name.strip_prefix(REPEATED).map(|name| cases.iter().find(|case| case.name == name));
        let Some(earlier) = repeated.unwrap_or(Some(cold)) else { continue };
        if is_wrong_beside(run, earlier) {
            let is_another_prompt = repeated.is_none() && prompt_of(run) != prompt_of(cold);
            witnesses.push((is_another_prompt, run.first_position > earlier.first_position, &run.name));
        }
    }
    let &(is_another_prompt, is_longer, request) =
        witnesses.iter().min_by_key(|(other, longer, _)| (*other, *longer))?;
    Some(Blame::Prefix {
        request: request.clone(),
        is_the_same_prompt: !is_another_prompt,
        is_sure: !is_longer,
    })
}

/// What little a check's failure says by being the only one of the run.
pub(super) fn of_only_failure(kind: Kind, runs: &[Comparison]) -> Option<Blame> {
    match kind {
        Kind::Long => runs.iter().filter_map(first_miss).min().map(|position| Blame::Long { position }),
        Kind::Prefix if !runs.first()?.has_misses() => {
            let request = runs.iter().find(|run| run.has_misses())?.name.clone();
            Some(Blame::Prefix { request, is_the_same_prompt: false, is_sure: false })
        }
        _ => None,
    }
}

/// The untried prompts of the sizes between the last position that is right and the first that is wrong.
pub(super) fn requests_to_try<'p, 'r>(
    planned: &'p Checks,
    runs: impl Iterator<Item = &'r Comparison> + Clone,
) -> Vec<&'p Request> {
    let Some(wrong_from) = runs.clone().filter(|run| !has_right_prompt(run)).filter_map(first_miss).min()
    else {
        return Vec::new();
    };
    let right_positions = runs.clone().flat_map(|run| {
        let in_prompt = run.rows.iter().map(|row| row.position).filter(|&it| it < run.first_position);
        in_prompt.chain([run.first_position])
    });
    let right_up_to = right_positions.filter(|&position| position < wrong_from).max().unwrap_or(0);
    // An engine that scores only a prompt's last token is right at the size itself, if that token is decoded.
    let between = planned.boundaries.iter().filter(|it| (right_up_to..=wrong_from).contains(&it.size));
    let is_untried = |request: &&Request| runs.clone().all(|run| run.name != request.id);
    between.flat_map(Boundary::requests).filter(is_untried).collect()
}

/// Whether one prompt is wrong, and by far more than another that is right.
pub(super) fn is_wrong_beside(run: &Comparison, right: &Comparison) -> bool {
    has_right_prompt(right) && worst_in_prompt(run) > (CONTRAST * worst_in_prompt(right)).max(1.0)
}

/// Whether all is within bounds as far as the prompt goes.
pub(super) fn has_right_prompt(run: &Comparison) -> bool {
    first_miss(run).is_none_or(|position| position > end_of_prompt(run))
}

/// The position of the first pick. Without scores a wrong prompt may show only in a later one, so all count.
fn end_of_prompt(run: &Comparison) -> usize {
    if run.rows.is_empty() { run.last_position() } else { run.first_position }
}

fn first_miss(run: &Comparison) -> Option<usize> {
    run.misses().into_iter().map(|(position, _)| position).min()
}

/// The largest error as far as the prompt goes, as a share of its bound.
fn worst_in_prompt(run: &Comparison) -> f32 {
    let used = run.rows.iter().map(|row| (row.position, row.used())).chain(run.misses());
    used.filter(|&(position, _)| position <= end_of_prompt(run)).map(|(_, used)| used).fold(0.0, f32::max)
}
