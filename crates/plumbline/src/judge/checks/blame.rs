//! What a check's failure points to. A check blames its own subject only if requests that differ in nothing
//! else are right.

use crate::judge::comparison::Comparison;
use crate::plan::checks::{Boundary, Checks, Kind};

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
        /// Whether it is longer than the first, and so may be wrong for its length.
        is_longer: bool,
    },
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
            Self::Prefix { .. } => Kind::Prefix,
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
            Self::Prefix { is_longer, .. } => !is_longer,
            Self::Long { .. } => false,
            _ => true,
        }
    }

    pub(super) fn of_runs(
        kind: Kind,
        planned: &Checks,
        runs: &[Comparison],
        has_other_failure: bool,
    ) -> Option<Self> {
        match kind {
            Kind::Chunks => of_chunks(planned, runs),
            Kind::Prefix => of_prefixes(planned, runs),
            _ if has_other_failure => None,
            _ => runs.iter().filter_map(first_miss).min().map(|position| Self::Long { position }),
        }
    }
}

/// The smallest size at which a prompt is wrong, if the prompt just under it is right.
fn of_chunks(planned: &Checks, runs: &[Comparison]) -> Option<Blame> {
    let mut worst_right = 0.0_f32;
    for boundary in &planned.boundaries {
        let [Some(under), Some(at), Some(over)] =
            boundary.requests().map(|request| runs.iter().find(|run| run.name == request.id))
        else {
            continue;
        };
        worst_right = worst_right.max(worst_in_prompt(under));
        let worst = worst_in_prompt(at).max(worst_in_prompt(over));
        if worst_right > 1.0 {
            return None;
        }
        if worst > 1.0 {
            let is_right_in_decoding = !under.has_misses() && under.last_position() >= boundary.size;
            let blame = Blame::Chunks { size: boundary.size, is_right_in_decoding };
            // An engine that ignores a window is wrong from its end on, as one with chunks of that size is.
            let is_of_the_model = boundary.is_the_models && !is_right_in_decoding;
            return (worst >= CONTRAST * worst_right && !is_of_the_model).then_some(blame);
        }
        worst_right = worst_right.max(worst);
    }
    None
}

/// A later prompt that is wrong, if the first is right. One that repeats the first is the best witness.
fn of_prefixes(planned: &Checks, runs: &[Comparison]) -> Option<Blame> {
    let (cold, later) = runs.split_first()?;
    let prompt_of = |run: &Comparison| planned.request(&run.name).map(|request| &request.prompt_ids);
    let least = (CONTRAST * worst_in_prompt(cold)).max(1.0);
    let mut wrong: Vec<_> = later.iter().filter(|run| worst_in_prompt(run) > least).collect();
    wrong.sort_by_key(|run| (prompt_of(run) != prompt_of(cold), run.first_position > cold.first_position));
    let witness = wrong.first().filter(|_| has_right_prompt(cold))?;
    Some(Blame::Prefix {
        request: witness.name.clone(),
        is_the_same_prompt: prompt_of(witness) == prompt_of(cold),
        is_longer: witness.first_position > cold.first_position,
    })
}

/// The sizes of chunk that lie between the longest prompt that is right and the first position that is wrong.
pub(super) fn sizes_to_try<'p, 'r>(
    planned: &'p Checks,
    runs: impl Iterator<Item = &'r Comparison> + Clone,
) -> Vec<&'p Boundary> {
    let Some(wrong_from) = runs.clone().filter(|run| !has_right_prompt(run)).filter_map(first_miss).min()
    else {
        return Vec::new();
    };
    let right_positions = runs.clone().flat_map(|run| {
        let in_prompt = run.rows.iter().map(|row| row.position).filter(|&it| it < run.first_position);
        in_prompt.chain([run.first_position])
    });
    let right_up_to = right_positions.filter(|&position| position < wrong_from).max().unwrap_or(0);
    let is_untried = |boundary: &Boundary| runs.clone().all(|run| run.name != boundary.at.id);
    let between = planned.boundaries.iter().filter(|it| (right_up_to + 1..=wrong_from).contains(&it.size));
    between.filter(|boundary| is_untried(boundary)).collect()
}

/// Whether all is within bounds up to the first pick.
pub(super) fn has_right_prompt(run: &Comparison) -> bool {
    first_miss(run).is_none_or(|position| position > run.first_position)
}

fn first_miss(run: &Comparison) -> Option<usize> {
    run.misses().into_iter().map(|(position, _)| position).min()
}

/// The largest error up to the first pick, as a share of its bound.
fn worst_in_prompt(run: &Comparison) -> f32 {
    let used = run.rows.iter().map(|row| (row.position, row.used())).chain(run.misses());
    used.filter(|&(position, _)| position <= run.first_position).map(|(_, used)| used).fold(0.0, f32::max)
}
