//! The checks: requests and questions that aim at faults outside the forward pass. `docs/checks.md` has them.
//!
//! Their tokens depend on the model alone, so the oracle's answers to them can be cached and stored.

mod requests;
mod text;

use std::collections::BTreeMap;
use std::path::Path;

use protocol::{FullJob, Job, Request, Stream};
use serde::{Deserialize, Serialize};

pub(crate) use self::requests::{Boundary, REPEATED};
pub(crate) use self::text::Texts;
use super::{Plan, Prompts, Traits};
use crate::judge::{Question, Transcript};
use crate::validation::Effort;
use crate::{Result, Validation, Vocabulary};

/// A model with no more positions than this has no long ones.
const SHORT_POSITIONS: usize = 512;

/// One check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Chunks,
    Prefix,
    Long,
    Tokenizer,
    Template,
    Stopping,
}

/// One job of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    Chunks,
    /// After a failure: the sizes of chunk that could explain it.
    MoreChunks,
    Prefix,
    /// After a failure of the first of those: a prompt that no cache can have anything for.
    Unshared,
    Long,
    Stopping,
}

/// Why a check has no requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    ByEffort,
    /// The model, or `--max-context`, allows only so many tokens.
    ByLength(usize),
    /// The engine holds only so many.
    ByEngine(usize),
    ByMemory,
    NotStored,
    NotSpelt,
    /// The case that stands for it was not compared.
    NoCase,
}

/// The checks of a plan.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checks {
    /// Those that are to be reported, in order.
    pub(crate) kinds: Vec<Kind>,
    pub(crate) left_out: BTreeMap<Kind, LeftOut>,
    /// Every size of chunk that can be tried, from the smallest.
    pub(crate) boundaries: Vec<Boundary>,
    /// The largest of those that is tried before anything has failed.
    largest_chunk: usize,
    /// The tokens of one of their prompts, fed one at a time.
    decoded: Option<Request>,
    prefix: Vec<Request>,
    unshared: Option<Request>,
    long: Option<Request>,
    /// Whether the case `max-context` stands for `long`.
    pub(crate) is_long_a_case: bool,
    pub(crate) texts: Texts,
    /// The slots of the stream in which stopping is tried.
    slots: usize,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Chunks, Self::Prefix, Self::Long, Self::Tokenizer, Self::Template, Self::Stopping];

    /// Its name in reports, and for `--case`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Chunks => "prefill.chunks",
            Self::Prefix => "cache.prefix",
            Self::Long => "positions.long",
            Self::Tokenizer => "tokenizer.ids",
            Self::Template => "tokenizer.template",
            Self::Stopping => "sampling.stop",
        }
    }
}

impl Checks {
    /// Leaves out each request that is not wanted. A check that loses its last one has `why` as its reason.
    fn retain(&mut self, why: LeftOut, is_wanted: impl Fn(&Request) -> bool) {
        self.boundaries.retain(|boundary| boundary.nearest().into_iter().all(&is_wanted));
        for boundary in &mut self.boundaries {
            boundary.past.take_if(|request| !is_wanted(request));
        }
        self.decoded.take_if(|request| !is_wanted(request));
        // The others mean nothing without the first, which they share their prefixes with.
        let has_cold = self.prefix.first().is_some_and(&is_wanted);
        self.prefix.retain(|request| has_cold && is_wanted(request));
        self.unshared.take_if(|request| !is_wanted(request));
        self.long.take_if(|request| !is_wanted(request));
        let gaps = [
            (Kind::Chunks, self.boundaries.is_empty()),
            (Kind::Prefix, self.prefix.is_empty()),
            (Kind::Long, self.long.is_none() && !self.is_long_a_case),
        ];
        for (kind, _) in gaps.into_iter().filter(|&(_, is_empty)| is_empty) {
            self.left_out.entry(kind).or_insert(why);
        }
    }

    pub(crate) fn has(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    /// The sizes of chunk that every run tries. A length that is just under, at or over the largest is the
    /// same to a multiple of any smaller one, so few others are needed.
    pub(crate) fn usual_boundaries(&self) -> Vec<&Boundary> {
        let within = self.boundaries.iter().filter(|boundary| boundary.size <= self.largest_chunk);
        let largest = within.clone().map(|boundary| boundary.size).max();
        within.filter(|boundary| boundary.is_usual || Some(boundary.size) == largest).collect()
    }

    /// The requests of a round that are known before anything has run, each with the tokens to feed it.
    pub(crate) fn requests(&self, round: Round) -> Vec<&Request> {
        match round {
            Round::Chunks if self.has(Kind::Chunks) => {
                let usual = self.usual_boundaries();
                // Every other size is far under a longer prompt's end.
                let past = usual
                    .last()
                    .filter(|_| self.long.is_none() || !self.has(Kind::Long))
                    .and_then(|it| it.past.as_ref());
                let decoded = self.decoded.as_ref().filter(|_| !usual.is_empty());
                usual.into_iter().flat_map(Boundary::nearest).chain(past).chain(decoded).collect()
            }
            Round::Prefix if self.has(Kind::Prefix) => self.prefix.iter().collect(),
            Round::Unshared => self.unshared.iter().collect(),
            Round::Long if self.has(Kind::Long) => self.long.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Those of every round.
    pub(crate) fn usual_requests(&self) -> Vec<&Request> {
        [Round::Chunks, Round::Prefix, Round::Long].into_iter().flat_map(|it| self.requests(it)).collect()
    }

    /// The planned request with this id.
    pub(crate) fn request(&self, id: &str) -> Option<&Request> {
        let of_chunks = self.boundaries.iter().flat_map(Boundary::requests);
        of_chunks.chain(&self.decoded).chain(&self.prefix).chain(&self.long).find(|request| request.id == id)
    }
}

impl Plan {
    /// Plans every check. `vocabulary` is the checkpoint's, and `tokenizer` the one to hold an engine's to.
    #[doc(hidden)]
    pub fn add_checks(
        &mut self,
        validation: &Validation,
        traits: &Traits,
        vocabulary: &Vocabulary,
        tokenizer: &Vocabulary,
    ) -> Result<()> {
        let (effort, words) = (validation.effort, Prompts::new(vocabulary, traits.vocab)?.of_words());
        let limit = validation.reach(traits).unwrap_or(traits.max_positions);
        let is_long_a_case = validation.max_context.is_some() && limit > SHORT_POSITIONS;
        let has_long = !is_long_a_case && limit > SHORT_POSITIONS && effort != Effort::Quick;
        let boundaries = requests::boundaries(&words, traits, limit, effort);
        let limit_of_prefixes = requests::limit_of_prefixes(traits, limit);
        let prefix = requests::sharing_prefixes(&words, limit_of_prefixes, effort);
        self.checks = Checks {
            kinds: Kind::ALL.into(),
            left_out: BTreeMap::new(),
            largest_chunk: requests::largest_chunk(effort, self.is_outside),
            decoded: requests::decoded(&boundaries, effort),
            boundaries,
            unshared: prefix.first().map(requests::unshared),
            prefix,
            long: has_long.then(|| requests::long(&words, limit, effort)),
            is_long_a_case,
            texts: Texts::new(tokenizer, traits),
            slots: validation.settings().batch,
        };
        if effort == Effort::Quick && !is_long_a_case {
            self.checks.left_out.insert(Kind::Long, LeftOut::ByEffort);
        }
        if self.checks.prefix.is_empty() {
            self.checks.left_out.insert(Kind::Prefix, LeftOut::ByLength(limit_of_prefixes));
        } else {
            self.checks.prefix.extend(self.cases.first().and_then(requests::repeating));
        }
        // Only an engine with a KV cache decodes across a switch as the oracle does. The cases test that.
        self.checks
            .retain(LeftOut::ByLength(limit), |request| !requests::decodes_across_a_switch(request, traits));
        Ok(())
    }

    /// Leaves out every check.
    #[doc(hidden)]
    pub fn clear_checks(&mut self) {
        self.checks = Checks::default();
    }

    pub(crate) fn checks(&self) -> &Checks {
        &self.checks
    }

    /// Leaves out the checks' requests that stored answers do not cover.
    #[doc(hidden)]
    pub fn fit_checks_to(&mut self, stored: &Transcript) {
        self.checks.retain(LeftOut::NotStored, |request| stored.find(&Question::fed_as(request)).is_some());
    }

    /// Leaves out the checks' requests that `has_room` refuses.
    #[doc(hidden)]
    pub fn fit_checks_to_memory(&mut self, has_room: impl Fn(&Request) -> bool) {
        self.checks.retain(LeftOut::ByMemory, has_room);
    }

    /// Keeps the checks within what an engine holds. Some engines count the last pick too.
    pub(super) fn fit_checks_to_context(&mut self, context: usize) {
        let limit = context.saturating_sub(2);
        if let Some(long) = self.checks.long.as_mut().filter(|_| limit > SHORT_POSITIONS) {
            *long = requests::shortened(long, limit);
        }
        self.checks.retain(LeftOut::ByEngine(context), |request| request.longest() <= limit);
    }

    /// Leaves out the checks' requests whose tokens have no text of their own.
    pub(super) fn fit_checks_to_text(&mut self, vocabulary: &Vocabulary) {
        self.checks.retain(LeftOut::NotSpelt, |request| vocabulary.spell(&request.prompt_ids).is_some());
    }

    /// The most tokens that any sequence of it is fed.
    #[doc(hidden)]
    pub fn longest_sequence(&self) -> usize {
        self.checks.usual_requests().into_iter().map(Request::longest).fold(self.context, usize::max)
    }

    /// The job of one round of a check.
    #[doc(hidden)]
    pub fn check_job(&self, checkpoint: &Path, round: Round, requests: Vec<Request>) -> FullJob {
        let mut job = self.empty_job(checkpoint);
        job.context = requests.iter().map(Request::longest).fold(job.context, usize::max);
        match round {
            Round::Stopping => job.stream = Some(Stream { slots: self.checks.slots, requests }),
            _ => job.requests = requests,
        }
        let mut full = FullJob::from(job);
        full.reuse_prefixes = round == Round::Prefix && self.more_abilities.prefix_cache;
        full.is_optional = true;
        full
    }

    /// The jobs of the checks that are known before anything has run, for what must be compiled.
    #[doc(hidden)]
    pub fn usual_check_jobs(&self, checkpoint: &Path) -> Vec<Job> {
        let mut jobs = Vec::new();
        for round in [Round::Chunks, Round::Prefix, Round::Long] {
            let requests: Vec<_> = self.checks.requests(round).into_iter().cloned().collect();
            if !requests.is_empty() {
                jobs.push(self.check_job(checkpoint, round, requests).job);
            }
        }
        jobs
    }

    /// The job that asks the engine about text.
    #[doc(hidden)]
    pub fn text_job(&self, checkpoint: &Path) -> FullJob {
        let mut full = FullJob::from(self.empty_job(checkpoint));
        full.text = Some(self.checks.texts.job(&self.checks.kinds));
        full
    }
}
