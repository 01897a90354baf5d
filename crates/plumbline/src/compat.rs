//! What survives only for callers of the first release: thin adapters from its types to the judge's.
//!
//! These functions have no oracle to ask, so they check no excuse. They take a near-tie in routing on
//! trust, and hold a stream only to its own single runs. A [`Validation`](crate::Validation) does neither.

use std::collections::BTreeMap;
use std::path::Path;

use protocol::{Engine, LOGITS, Matrix, NOISE, ROUTING, Recording, Request, Sequence, Stream};

use crate::judge::bounds::{Bounds, NOISE_RUNS, Sample, routing_tie_margin};
use crate::judge::comparison::{Comparison, Expected, Run};
use crate::judge::ruling::{Ties, has_too_many_ties};
use crate::judge::runs::{case_report, steps_with_same_prefix};
use crate::judge::serve::Served;
use crate::judge::twins::{Agreement, Twins};
use crate::judge::{self, Answer, Found, Question, Transcript};
use crate::oracle_file::{self, Stored};
use crate::outcome::{Compared, Observation, Role, with_text};
use crate::plan::{Case, Plan, Settings, alone};
use crate::report::{CaseReport, Gate, GateName, Row, Status};
use crate::{Numerics, Precision, Result, Subject, Vocabulary, count, render};

/// The oracle's answer to a case.
#[derive(Clone, Debug, Default)]
pub struct Reference {
    /// Its greedy tokens.
    pub token_ids: Vec<u32>,
    /// Its logits at the rows of [`Case::request`]. A tokens-only oracle file has none.
    pub logits: Option<Matrix>,
    /// Its own noise at each of those rows.
    pub noise: Option<Matrix>,
    /// The perturbed runs that this process has had the noise measured from.
    pub noise_runs: usize,
    /// For a mixture of experts: how close its choice of them was at each of those rows.
    pub routing: Option<Matrix>,
}

/// The oracle's answers to a plan's cases.
#[derive(Clone, Debug)]
pub struct Answers {
    /// Who made them.
    pub engine: Engine,
    /// By the name of the case.
    pub references: BTreeMap<String, Reference>,
}

/// Both sides of one case.
#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    /// What was run.
    pub case: &'a Case,
    /// The oracle's answer.
    pub reference: &'a Reference,
    /// The candidate, running free.
    pub free: &'a Sequence,
    /// The candidate, fed the oracle's tokens. It need not be run if `free` was fed the same ones.
    pub forced: Option<&'a Sequence>,
    /// The oracle, fed the candidate's tokens, for a candidate that cannot be fed the oracle's.
    pub followed: Option<&'a Reference>,
}

impl<'a> Trial<'a> {
    /// The two sides, each running free.
    pub fn new(case: &'a Case, reference: &'a Reference, free: &'a Sequence) -> Self {
        Self { case, reference, free, forced: None, followed: None }
    }

    /// A run of the candidate that was fed the oracle's tokens throughout.
    pub fn fed(&self) -> Option<&'a Sequence> {
        if self.shared_steps() == self.case.max_new { Some(self.free) } else { self.forced }
    }

    fn shared_steps(&self) -> usize {
        steps_with_same_prefix(&self.free.token_ids, &self.reference.token_ids)
    }
}

impl Reference {
    fn answer(&self) -> Answer {
        let tensors = [(LOGITS, &self.logits), (NOISE, &self.noise), (ROUTING, &self.routing)];
        let tensors =
            tensors.into_iter().filter_map(|(name, matrix)| Some((name.to_owned(), matrix.clone()?)));
        Answer { token_ids: self.token_ids.clone(), tensors: tensors.collect() }
    }

    fn is_routing_tie(&self, row: usize, bounds: &Bounds) -> bool {
        self.routing.as_ref().is_some_and(|routing| bounds.is_routing_tie(routing.row(row)))
    }
}

impl Answers {
    /// The part of a transcript that this type can hold. `None` if it does not answer every case.
    #[doc(hidden)]
    pub fn of(transcript: &Transcript, plan: &Plan) -> Option<Self> {
        let mut references = BTreeMap::new();
        for case in &plan.cases {
            let along = transcript.along_own_tokens(&Question::greedy(case))?;
            let noise = [oracle_file::noise_runs(plan.numerics()), NOISE_RUNS]
                .into_iter()
                .find_map(|runs| Some((runs, transcript.find(&along.noise(runs))?)));
            let rows = |found: Option<Found>, tensor| found?.first_rows(tensor, along.rows());
            let reference = Reference {
                logits: rows(transcript.find(&along), LOGITS),
                noise: rows(noise.map(|(_, found)| found), NOISE),
                routing: rows(noise.map(|(_, found)| found), ROUTING),
                noise_runs: noise.map_or(0, |(runs, _)| runs),
                token_ids: along.request.forced_ids?,
            };
            references.insert(case.name.clone(), reference);
        }
        Some(Self { engine: transcript.engine.clone().unwrap_or_default(), references })
    }

    /// The same answers, as the judge takes them.
    #[doc(hidden)]
    pub fn transcript(&self, plan: &Plan) -> Transcript {
        let mut transcript = Transcript::default();
        transcript.engine = Some(self.engine.clone());
        for case in &plan.cases {
            if let Some(reference) = self.references.get(&case.name) {
                oracle_file::record_case(&mut transcript, case, reference.answer(), plan.numerics());
            }
        }
        transcript
    }
}

impl Bounds {
    /// The rule for a candidate of this precision, given the references of the whole run.
    pub fn new<'r>(precision: Precision, references: impl IntoIterator<Item = &'r Reference>) -> Self {
        let sample = |reference: &'r Reference| Sample {
            last_logits: reference.logits.as_ref().and_then(|logits| logits.rows().next_back()),
            noise: reference.noise.as_ref().map(|noise| noise.values().to_vec()),
        };
        Self::of(Numerics::matmul_inputs(precision), &references.into_iter().map(sample).collect::<Vec<_>>())
    }

    /// The same rule, for noise that was measured with the activations narrowed too, if `narrow`.
    pub fn with_activations(mut self, narrow: bool) -> Self {
        if narrow {
            self.numerics = Numerics::throughout(self.numerics.precision());
        }
        self
    }

    /// Whether an honest engine could choose other experts than the oracle, given a row of [`ROUTING`].
    pub fn is_routing_tie(&self, margins: &[f32]) -> bool {
        margins[1] < routing_tie_margin(self.numerics)
    }

    /// The rule, in words.
    pub fn origin(&self) -> String {
        render::origin(self.numerics, self.has_gaps)
    }
}

/// Measures a trial: the error and bound at each row of logits, and each step at which the two sides pick
/// different tokens from the same prefix.
#[deprecated = "it takes a tie in routing on trust; run a `Validation`, which replays it"]
pub fn compare(trial: &Trial, bounds: &Bounds, vocabulary: &Vocabulary) -> CaseReport {
    let reference = trial.followed.unwrap_or(trial.reference);
    let (sequence, steps) = match trial.fed() {
        Some(fed) => (fed, trial.case.max_new),
        None if trial.followed.is_some() => (trial.free, trial.case.max_new),
        None => (trial.free, trial.shared_steps()),
    };
    // Up to where they part, the free run's picks speak for the candidate.
    let mut sequence = sequence.clone();
    let shared = trial.shared_steps();
    sequence.token_ids[..shared].copy_from_slice(&trial.free.token_ids[..shared]);
    let run = Run { role: Role::Free, sequence: &sequence, question: Question::greedy(trial.case), steps };

    let answer = reference.answer();
    let found = Found::whole(&answer);
    let mut comparison =
        Comparison::new(&run, Expected { logits: found, noise: Some(found), rerouted: None }, bounds);
    let first_row = run.rows().len() - comparison.rows.len();
    for (index, row) in (first_row..).zip(&mut comparison.rows) {
        row.routing_tie = reference.is_routing_tie(index, bounds);
    }
    for divergence in &mut comparison.divergences {
        divergence.tie |= reference.is_routing_tie(run.first_step() + divergence.step, bounds);
    }
    with_text(case_report(trial.case, &trial.reference.token_ids, trial.free, &comparison), vocabulary)
}

/// Judges every step of every case. Unless `strict`, a step at which the oracle itself cannot
/// separate the two tokens is a tie, and checking goes on past it.
#[deprecated = "run a `Validation`, which also follows the candidate's own tokens past a tie"]
pub fn token_exact(cases: &[CaseReport], strict: bool, vocabulary: &Vocabulary) -> Gate {
    let comparisons: Vec<_> = cases.iter().map(|case| comparison(case, strict)).collect();
    render::gate(&judge::tokens::rule(&comparisons, Ties::allowed(strict, None, false)), vocabulary)
}

/// Judges every row of every case that has logits on both sides. Unless `strict`, one that is out of
/// bounds where the oracle's own choice of experts is a near-tie counts as a tie.
#[deprecated = "it takes a tie in routing on trust; run a `Validation`, which replays it"]
pub fn logits(cases: &[CaseReport], bounds: &Bounds, strict: bool) -> Gate {
    let with_gaps = |case| Comparison { is_measured: !bounds.has_gaps, ..comparison(case, strict) };
    let comparisons: Vec<_> = cases.iter().map(with_gaps).collect();
    let mut gate = render::gate(&judge::logits::rule(&comparisons, bounds.numerics), &Vocabulary::default());
    gate.details.extend(
        cases.iter().find_map(|case| Some(format!("compared: only {}", case.compared_only.as_ref()?))),
    );

    let rows = cases.iter().map(|case| case.rows.len()).sum();
    let ties = rows - gate.comparisons;
    gate.comparisons = rows;
    if gate.status != Status::Fail && has_too_many_ties(ties, rows) {
        gate.status = Status::Error;
        gate.summary = format!(
            "inconclusive: {ties} of {} diverge on ties in the choice of experts",
            count(rows, "position")
        );
    } else if gate.status == Status::Pass && ties > 0 {
        gate.summary += &format!(", except at {} in the choice of experts", count(ties, "tie"));
    }
    gate
}

/// The failing cases whose noise should be measured again, more carefully, before they count.
#[deprecated = "run a `Validation`, which measures them itself"]
pub fn narrow_misses(cases: &[CaseReport]) -> Vec<Case> {
    let failing: Vec<_> = cases.iter().filter(|case| case.fails()).collect();
    let only_rows = |case: &&CaseReport| Comparison { divergences: Vec::new(), ..comparison(case, false) };
    let are_narrow = judge::excuses::are_narrow(failing.iter().map(only_rows).collect::<Vec<_>>().iter());
    failing.into_iter().filter(|_| are_narrow).map(|case| case.case.clone()).collect()
}

/// Judges a recording that answers `stream` and the single twins of its requests. `measured` has the
/// oracle's logits and noise at each step of those requests' single runs that it was taken for.
#[deprecated = "it passes a stream whose runs are all wrong alike; run a `Validation`, which holds it to the oracle"]
pub fn serve(
    stream: &Stream,
    recording: &Recording,
    bounds: &Bounds,
    measured: &BTreeMap<String, Reference>,
    strict: bool,
    vocabulary: &Vocabulary,
) -> Gate {
    let mut agreements = Vec::new();
    for request in &stream.requests {
        let Some((single, batched)) =
            recording.sequence(&alone(request).id).zip(recording.sequence(&request.id))
        else {
            let why = format!("{}: the recording does not answer it", request.id);
            return Gate {
                status: Status::Fail,
                details: vec![why.clone()],
                ..Gate::skip(GateName::Serve, why)
            };
        };
        let reference = measured.get(&request.id).cloned().unwrap_or_default();
        agreements.push(agreement(request, single, batched, &reference, bounds, strict));
    }
    let served = Served {
        stream: stream.clone(),
        schedule: &recording.schedule,
        agreements,
        against_oracle: Vec::new(),
        lacks_oracle: false,
    };
    render::gate(&judge::serve::rule(&served, Ties::allowed(strict, None, false)), vocabulary)
}

fn agreement(
    request: &Request,
    single: &Sequence,
    batched: &Sequence,
    measured: &Reference,
    bounds: &Bounds,
    strict: bool,
) -> Agreement {
    // The oracle's rows begin within the prompt, and end with the single run's last step.
    let steps = single.token_ids.len();
    fn at_step(matrix: &Option<Matrix>, steps_from_end: usize) -> Option<&[f32]> {
        matrix.as_ref().map(|matrix| matrix.row(matrix.height() - steps_from_end))
    }
    let mut agreement = Twins { request, single, batched, may_end_early: false }.compare(
        strict,
        |step, scores| {
            Some(
                bounds
                    .pooled(scores, at_step(&measured.noise, steps - step).map_or(0.0, |row| row[0]))?
                    .limit,
            )
        },
        |step| at_step(&measured.logits, steps - step),
    );
    let is_excused = |(step, what): &mut (usize, Observation)| {
        let is_tie =
            at_step(&measured.routing, steps - *step).is_some_and(|margins| bounds.is_routing_tie(margins));
        !strict && is_tie && *what != Observation::NotFinite
    };
    if let Some((step, _)) = agreement.difference.take_if(is_excused) {
        // Every step that is left counts as a tie.
        agreement.ties = steps - step;
        agreement.steps = steps;
    }
    agreement
}

/// A case's figures as the judge takes them, without the rows that a tie in routing excuses.
fn comparison(case: &CaseReport, strict: bool) -> Comparison {
    let is_kept = |row: &&Row| row.fails(strict) || !row.fails(true);
    Comparison {
        steps: case.steps_compared,
        rows: case.rows.iter().filter(is_kept).map(|&row| Row { routing_tie: false, ..row }).collect(),
        divergences: case.divergences.clone(),
        compared: Compared::Logits,
        ..Comparison::empty(&case.case.name, Role::Free, case.case.prompt_ids.len().saturating_sub(1))
    }
}

/// Writes the answers to `plan` as `path`, and their tensors as `<path>.safetensors`.
#[deprecated = "set `Validation::oracle`, which also stores the answers to the stream"]
pub fn write(path: &Path, subject: &Subject, plan: &Plan, answers: &Answers) -> Result<()> {
    oracle_file::store(path, subject, plan, &answers.transcript(plan))
}

/// Reads an oracle file as a plan and its answers. The file decides the cases; prompts and a
/// `--max-new` in `settings` must agree with it. `hash` is that of the checkpoint it should be about.
#[deprecated = "set `Validation::oracle`, which also uses the answers to the stream"]
pub fn read(path: &Path, subject: &Subject, hash: &str, settings: &Settings) -> Result<(Plan, Answers)> {
    let Stored { plan, transcript } = oracle_file::load(path, subject, hash, settings, None)?;
    let answers = Answers::of(&transcript, &plan).expect("a file answers each of its own cases");
    Ok((plan, answers))
}
