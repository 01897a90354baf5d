//! What to run: the cases, the batched stream, and the jobs that they make.

mod cases;
#[doc(hidden)]
pub mod checks;
mod fitting;
mod passages;
mod prompts;
mod stream;

use std::collections::BTreeSet;
use std::path::Path;

use models::{Boundary, BoundaryKind, Limit, Precision};
use protocol::{Abilities, Job, MoreAbilities, Request, Stream};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use self::checks::Checks;
use self::prompts::Prompts;
use crate::judge::{Question, Transcript};
use crate::validation::Effort;
use crate::{Numerics, Result, Vocabulary};

pub use self::cases::Case;
pub(crate) use self::cases::MAX_CONTEXT;
#[doc(hidden)]
pub use self::passages::{NAME as PASSAGES, Passages, Proof};
pub use self::stream::alone;

/// A prompt that the user gave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Prompt {
    /// Text, for the checkpoint's tokenizer.
    Text(String),
    /// Token ids.
    Ids(Vec<u32>),
}

/// What the user asks of a run.
#[derive(Clone, Debug)]
pub struct Settings {
    /// These come first among the cases.
    pub prompts: Vec<Prompt>,
    /// Steps in each case, if the user said.
    pub max_new: Option<usize>,
    /// The longest sequence that a generated case may have.
    pub max_context: usize,
    /// Slots in the batch.
    pub batch: usize,
    /// Requests in the stream.
    pub requests: usize,
    /// The largest token budget of a request in the stream.
    pub maxcap: usize,
    /// The type of the candidate's matmul inputs.
    pub precision: Precision,
    /// Whether a divergence on a tie fails.
    pub strict: bool,
    /// Whether the oracle's noise is measured even in a case that is within the bound's floor.
    pub measure_noise: bool,
    /// Whether the candidate is another's engine.
    pub is_outside: bool,
}

impl Settings {
    /// Our graphs narrow only their matmul inputs. Another's engine at that precision narrows its activations too.
    pub fn numerics(&self) -> Numerics {
        Numerics::from_fields(self.precision, self.is_outside)
    }

    /// Whether the candidate may keep its activations at its precision.
    pub fn narrow_activations(&self) -> bool {
        self.numerics().narrows_activations()
    }

    /// Steps in each case unless the user says otherwise.
    pub const MAX_NEW: usize = 40;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            prompts: Vec::new(),
            max_new: None,
            max_context: 1024,
            batch: 4,
            requests: 8,
            maxcap: 24,
            precision: Precision::F32,
            strict: false,
            measure_noise: false,
            is_outside: false,
        }
    }
}

/// What a plan must know of a model.
#[derive(Clone, Debug)]
pub struct Traits {
    /// Tokens in its vocabulary.
    pub vocab: usize,
    /// The longest sequence that it is defined for.
    pub max_positions: usize,
    /// The tokens that end a sequence.
    pub eos_ids: Vec<u32>,
    /// The lengths past which it behaves differently.
    pub boundaries: Vec<Boundary>,
    /// Those of them that the candidate and the reference do not agree on. Shrinking one would hide that.
    pub disputed: Vec<Boundary>,
    /// Whether its config holds the text model's keys under `text_config`.
    pub nested: bool,
    /// Whether we have a port of it, and so know how transformers treats each key of its config.
    pub ported: bool,
}

impl Traits {
    /// A model of a family that we have, which behaves the same at every length and has no EOS.
    pub fn new(vocab: usize, max_positions: usize) -> Self {
        let (eos_ids, boundaries, disputed) = Default::default();
        Self { vocab, max_positions, eos_ids, boundaries, disputed, nested: false, ported: true }
    }

    /// Whether one pass over a sequence is known to give the logits of generating it. Where RoPE
    /// switches, a pass rotates the earlier positions otherwise than their own steps did.
    pub fn scores_in_one_pass(&self) -> bool {
        self.ported && self.boundaries.iter().all(|boundary| boundary.kind != BoundaryKind::RopeSwitch)
    }

    /// The number of positions that it has, if it has a limit.
    pub fn position_limit(&self) -> Option<usize> {
        (self.max_positions < i32::MAX as usize).then_some(self.max_positions)
    }

    /// What a plan must know to tell this model from `reference`.
    pub fn against(&self, reference: &Self) -> Self {
        let [ours, theirs] =
            [self, reference].map(|traits| BTreeSet::from_iter(traits.boundaries.iter().copied()));
        Self {
            max_positions: self.max_positions.min(reference.max_positions),
            boundaries: ours.union(&theirs).copied().collect(),
            disputed: ours.symmetric_difference(&theirs).copied().collect(),
            ported: self.ported && reference.ported,
            ..self.clone()
        }
    }

    /// A merge patch that sets these keys of the text model's config.
    pub fn patch(&self, keys: Map<String, Value>) -> Map<String, Value> {
        if self.nested && !keys.is_empty() {
            Map::from_iter([("text_config".into(), keys.into())])
        } else {
            keys
        }
    }
}

/// Everything that one validation runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The sequences that are compared with the oracle.
    pub cases: Vec<Case>,
    /// The requests that are compared, batched, with their own single runs.
    pub stream: Option<Stream>,
    /// What the model can do that no case makes it do.
    pub not_exercised: Vec<String>,
    /// The type that jobs tell the candidate to use. [`Plan::numerics`] says how it rounds.
    pub precision: Precision,
    /// Whether a divergence on a tie fails.
    pub strict: bool,
    /// Whether the oracle's noise is measured even in a case that is within the bound's floor.
    #[serde(default)]
    pub measure_noise: bool,
    /// Whether it is for another's engine. The stream then has a job of its own, so that an engine that
    /// dies of it still answers the cases.
    #[serde(default)]
    pub is_outside: bool,
    /// Whether the candidate may keep its activations at its precision.
    #[serde(default)]
    pub narrow_activations: bool,
    /// How the candidate rounds, if `precision` and `narrow_activations` cannot say it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    numerics: Option<Numerics>,
    /// The sequences on which the error's size and direction are tested, if they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    passages: Option<Passages>,
    /// The checks on what lies outside the forward pass.
    #[serde(default)]
    checks: Checks,
    /// What the engine that it has been fitted to can do.
    #[serde(default)]
    more_abilities: MoreAbilities,
    /// How hard the cause of a failure is looked for.
    #[serde(default)]
    effort: Effort,
    /// The longest sequence under the checkpoint's own config. It outlives any narrowing of the
    /// plan, so that a narrowed run uses the same compiled modules.
    context: usize,
}

impl Plan {
    /// The user's prompts, the cases that the model's config calls for, and a stream.
    pub fn new(traits: &Traits, vocabulary: &Vocabulary, settings: &Settings) -> Result<Self> {
        Self::with_limits(traits, &[], vocabulary, settings)
    }

    /// The same, knowing what lies behind the model's boundaries. One that is not among `limits` is taken
    /// for a sliding window, or for LongRoPE's switch.
    pub(crate) fn with_limits(
        traits: &Traits,
        limits: &[Limit],
        vocabulary: &Vocabulary,
        settings: &Settings,
    ) -> Result<Self> {
        let mut cases = cases::of_user(traits, vocabulary, settings)?;
        let (generated, not_exercised) =
            cases::generate(traits, limits, &Prompts::new(vocabulary, traits.vocab)?, settings)?;
        cases.extend(generated);
        Self::of_cases(cases, not_exercised, traits, vocabulary, settings)
    }

    /// Just these cases, and a stream.
    pub fn of_cases(
        cases: Vec<Case>,
        not_exercised: Vec<String>,
        traits: &Traits,
        vocabulary: &Vocabulary,
        settings: &Settings,
    ) -> Result<Self> {
        let stream = stream::plan(traits, &Prompts::new(vocabulary, traits.vocab)?, settings)?;
        let own =
            cases.iter().filter(|case| case.config_patch.is_empty()).map(|case| case.request().longest());
        let context = own.chain(stream.requests.iter().map(Request::longest)).max().unwrap_or(1);
        Ok(Self {
            cases,
            stream: Some(stream),
            not_exercised,
            precision: settings.precision,
            strict: settings.strict,
            measure_noise: settings.measure_noise,
            is_outside: settings.is_outside,
            narrow_activations: settings.narrow_activations(),
            numerics: None,
            passages: None,
            checks: Checks::default(),
            more_abilities: MoreAbilities::default(),
            effort: Effort::default(),
            context,
        })
    }

    /// How the candidate rounds.
    pub fn numerics(&self) -> Numerics {
        self.numerics.unwrap_or(Numerics::from_fields(self.precision, self.narrow_activations))
    }

    /// Makes it a plan for a candidate that rounds so.
    #[doc(hidden)]
    pub fn set_numerics(&mut self, numerics: Numerics) {
        self.precision = numerics.precision();
        self.narrow_activations = numerics.narrows_activations();
        self.numerics = (!numerics.is_a_precision()).then_some(numerics);
    }

    #[doc(hidden)]
    pub fn passages(&self) -> Option<&Passages> {
        self.passages.as_ref()
    }

    /// The faults that a cell of `conform` must rule out. Any other run has none.
    pub(crate) fn proofs(&self) -> &[Proof] {
        self.passages.as_ref().map_or(&[], |passages| &passages.proofs)
    }

    /// Plans passages, none longer than the sequences that it has.
    pub(crate) fn add_passages(
        &mut self,
        traits: &Traits,
        vocabulary: &Vocabulary,
        tries_every_form: bool,
        proofs: &[Proof],
    ) -> Result<()> {
        let prompts = Prompts::new(vocabulary, traits.vocab)?;
        let passages = Passages::new(traits, &prompts, self.context, self.effort, tries_every_form);
        self.passages = Some(Passages { proofs: proofs.to_vec(), ..passages });
        Ok(())
    }

    /// Replaces its passages.
    #[doc(hidden)]
    pub fn set_passages(&mut self, passages: Option<Passages>) {
        let lengths = passages.iter().flat_map(|passages| &passages.sequences).map(Vec::len);
        self.context = lengths.fold(self.context, usize::max);
        self.passages = passages;
    }

    /// The job that runs the passages on an engine with these abilities.
    #[doc(hidden)]
    pub fn passages_job(&self, checkpoint: &Path, abilities: Abilities) -> Job {
        let requests = self.passages.iter().flat_map(|passages| passages.requests(abilities).concat());
        Job { requests: requests.collect(), ..self.empty_job(checkpoint) }
    }

    pub(crate) fn effort(&self) -> Effort {
        self.effort
    }

    pub(crate) fn set_effort(&mut self, effort: Effort) {
        self.effort = effort;
    }

    /// The most tokens that a case is fed under the checkpoint's own config.
    pub(crate) fn reach(&self) -> usize {
        let own = self.cases.iter().filter(|case| case.config_patch.is_empty());
        own.map(|case| case.request().longest()).max().unwrap_or(0)
    }

    /// Refuses cases that were made for one checkpoint, if another differs from it only past their ends.
    pub(crate) fn check_crosses_disputes(&self, traits: &Traits) -> Result<()> {
        let first_of_its_kind = |boundary: &&Boundary| {
            traits.disputed.iter().find(|first| first.kind == boundary.kind) == Some(boundary)
        };
        let uncrossed = self.reach()..traits.max_positions;
        let uncrossed = traits
            .disputed
            .iter()
            .filter(first_of_its_kind)
            .find(|boundary| uncrossed.contains(&boundary.length));
        uncrossed.map_or(Ok(()), |&boundary| Err(cases::uncrossed_dispute(&boundary.into())))
    }

    /// Adds a case that is fed `length` tokens, unless one is fed as many already.
    pub(crate) fn run_out_to(
        &mut self,
        length: usize,
        traits: &Traits,
        vocabulary: &Vocabulary,
        settings: &Settings,
    ) -> Result<()> {
        if self.reach() < length {
            self.cases.push(cases::longest(length, &Prompts::new(vocabulary, traits.vocab)?, settings));
            self.context = self.context.max(length);
        }
        Ok(())
    }

    /// Makes sure that stored answers cover a part of the stream, even if they were stored for another
    /// stream or for none: its last requests then take the prompts of the shortest cases.
    #[doc(hidden)]
    pub fn fit_stream_to(&mut self, stored: &Transcript) {
        let Some(stream) = &mut self.stream else { return };
        let is_answered = |request: &Request| stored.find(&Question::greedy_in_stream(request)).is_some();
        let answered = stream.requests.iter().filter(|request| is_answered(request)).count();
        let lacking = stream.requests.len().div_ceil(2).saturating_sub(answered);

        let mut donors: Vec<_> = self.cases.iter().filter(|case| case.config_patch.is_empty()).collect();
        donors.sort_by_key(|case| case.prompt_ids.len());
        let unanswered = stream.requests.iter_mut().rev().filter(|request| !is_answered(request));
        for (request, case) in unanswered.zip(donors).take(lacking) {
            request.prompt_ids = case.prompt_ids.clone();
            request.max_new = request.max_new.min(case.max_new);
        }
    }

    /// The candidate's own runs. They hold no token of the oracle's.
    pub fn free_jobs(&self, checkpoint: &Path) -> Vec<Job> {
        let mut jobs = self.jobs(checkpoint, self.cases.iter().map(|case| (case, case.request())));
        if let Some(stream) = &self.stream {
            let job = match self.is_outside {
                true => jobs.push_mut(self.empty_job(checkpoint)),
                false => self.job_for(&mut jobs, checkpoint, &Map::new()),
            };
            job.requests.extend(stream.requests.iter().map(alone));
            job.stream = Some(stream.clone());
        }
        jobs
    }

    /// A job without requests, for the checkpoint's own config.
    pub fn empty_job(&self, checkpoint: &Path) -> Job {
        self.job_for(&mut Vec::new(), checkpoint, &Map::new()).clone()
    }

    /// Groups requests into one job for each config that their cases run under.
    pub fn jobs<'c>(
        &self,
        checkpoint: &Path,
        requests: impl IntoIterator<Item = (&'c Case, Request)>,
    ) -> Vec<Job> {
        let mut jobs = Vec::new();
        for (case, request) in requests {
            self.job_for(&mut jobs, checkpoint, &case.config_patch).requests.push(request);
        }
        jobs
    }

    fn job_for<'j>(
        &self,
        jobs: &'j mut Vec<Job>,
        checkpoint: &Path,
        patch: &Map<String, Value>,
    ) -> &'j mut Job {
        let index = jobs.iter().position(|job| job.config_patch == *patch).unwrap_or_else(|| {
            let sharing = self.cases.iter().filter(|case| case.config_patch == *patch);
            let context = if patch.is_empty() {
                Some(self.context)
            } else {
                sharing.map(|case| case.request().longest()).max()
            };
            let (config_patch, precision) = (patch.clone(), self.precision.to_string());
            jobs.push(Job {
                config_patch,
                precision,
                narrow_activations: self.narrow_activations,
                context: context.unwrap_or(1),
                ..Job::new(checkpoint, Vec::new())
            });
            jobs.len() - 1
        });
        &mut jobs[index]
    }
}
