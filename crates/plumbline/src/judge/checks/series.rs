//! The checks that run the model: chunks, prefixes and long positions. Each request is held to the oracle by
//! the rules for a case, along the very tokens that the engine was fed.

use protocol::{Request, Sequence};

use super::{Blame, Checked, Checks, Ending, blame};
use crate::judge::bounds::{Bounds, NOISE_RUNS};
use crate::judge::comparison::{Comparison, Run};
use crate::judge::inquiry::Inquiry;
use crate::judge::logits::Rows;
use crate::judge::ruling::{Summary, sequences_in};
use crate::judge::tokens::Picks;
use crate::judge::{Need, Question, Transcript};
use crate::outcome::Role;
use crate::plan::checks::{Boundary, Kind, LeftOut, Round};
use crate::plan::{MAX_CONTEXT, Plan};
use crate::report::{GateName, Status};

pub(super) const GATE_OF_SCORES: GateName = GateName::Logits;

/// A round's runs, or the reason that there are none.
type Compared = Result<Vec<Comparison>, Ending>;

impl<'e> Inquiry<'e> {
    /// `has_failed` says whether a gate has, without the checks.
    pub(super) fn check_series(&self, cases: &[Comparison], has_failed: bool) -> Result<Checks, Need> {
        let planned = self.plan.checks();
        // With every prompt wrong, the fault is in the forward pass, and each check would only say so again.
        let can_tell = !has_failed || cases.iter().any(blame::has_right_prompt);
        let run = |kind: Kind, round: Round, is_useful: bool| match planned.left_out.get(&kind) {
            Some(&why) => Ok(Err(Ending::LeftOut(why))),
            None if !is_useful => Ok(Err(Ending::Overshadowed)),
            None => self.compare_round(round, &planned.requests(round)),
        };

        let mut chunks = run(Kind::Chunks, Round::Chunks, can_tell)?;
        let prefixes = run(Kind::Prefix, Round::Prefix, can_tell)?;
        let long = match planned.is_long_a_case {
            true => Ok(cases.iter().filter(|run| run.name == MAX_CONTEXT).cloned().collect()),
            false => run(Kind::Long, Round::Long, !has_failed && is_clean(&chunks))?,
        };
        if let Ok(runs) = &mut chunks
            && planned.has(Kind::Chunks)
        {
            let longer = long.iter().flatten().filter(|_| !planned.is_long_a_case);
            let requests = blame::requests_to_try(planned, runs.iter().chain(longer));
            runs.extend(self.compare_round(Round::MoreChunks, &requests)?.unwrap_or_default());
        }

        // A cache that is always on makes any prompt wrong, so what the prefixes show is settled first.
        let mut checks = Checks::default();
        let of_cache = match &prefixes {
            Ok(runs) => self.blame_cache(runs, cases)?,
            Err(_) => None,
        };
        let is_in_the_cache = of_cache.as_ref().is_some_and(Blame::is_certain);
        let of_chunks = chunks.as_ref().ok().and_then(|runs| blame::of_chunks(planned, runs, cases));
        let mut has_failed = has_failed;
        let series = [
            (Kind::Chunks, chunks, of_chunks.filter(|_| !is_in_the_cache)),
            (Kind::Prefix, prefixes, of_cache),
            (Kind::Long, long, None),
        ];
        for (kind, compared, blame) in series.into_iter().filter(|&(kind, ..)| planned.has(kind)) {
            let has_other_failure = has_failed || is_in_the_cache && kind != Kind::Prefix;
            let checked = match &compared {
                Ok(runs) => self.rule_on(kind, runs, blame, has_other_failure),
                Err(ending) => Checked::bare(kind, ending.clone()),
            };
            has_failed |= checked.status() == Status::Fail;
            checks.checked.push(checked);
            checks.comparisons.extend(compared.unwrap_or_default());
        }
        Ok(checks)
    }

    /// A cache that takes a BOS for a match spoils even the first of the prompts that share prefixes.
    fn blame_cache(&self, runs: &[Comparison], cases: &[Comparison]) -> Result<Option<Blame>, Need> {
        let planned = self.plan.checks();
        let blamed = blame::of_prefixes(planned, runs, cases);
        let Some(cold) = runs.first().filter(|cold| blamed.is_none() && !blame::has_right_prompt(cold))
        else {
            return Ok(blamed);
        };
        let unshared = self.compare_round(Round::Unshared, &planned.requests(Round::Unshared))?;
        let is_witness = |run: &Comparison| !run.rows.is_empty() && blame::is_wrong_beside(cold, run);
        Ok(unshared.iter().flatten().any(is_witness).then_some(Blame::SharedStart))
    }

    /// Has the engine run these requests, and holds each that it answers to the oracle.
    fn compare_round(&self, round: Round, requests: &[&Request]) -> Result<Compared, Need> {
        let sent: Vec<_> = requests.iter().filter_map(|request| self.as_sent(request)).collect();
        if sent.is_empty() {
            return Ok(Ok(Vec::new()));
        }
        let Some(tried) = self.evidence.checks.rounds.get(&round) else {
            return Err(Need::Round(round, sent));
        };
        let Some(recording) = tried else { return Ok(Err(Ending::CandidateCouldNotRun)) };
        let answered: Vec<_> =
            sent.iter().filter_map(|request| Some((request, recording.sequence(&request.id)?))).collect();
        if answered.is_empty() {
            return Ok(Err(Ending::NotAnswered));
        }

        let runs: Vec<_> = answered.into_iter().map(|(request, it)| self.run_of(request, it)).collect();
        self.ask(runs.iter().map(|run| run.question.clone()))?;
        if runs.iter().any(|run| self.find(&run.question).is_none()) {
            let is_stored = self.evidence.is_stored;
            return Ok(Err(if is_stored {
                Ending::LeftOut(LeftOut::NotStored)
            } else {
                Ending::OracleCouldNotRun
            }));
        }
        let with_own_noise = Inquiry { bounds: self.bounds_for(&runs)?, ..*self };
        with_own_noise.hold_to_oracle(&runs, self.first_noise_runs()).map(Ok)
    }

    /// An engine that takes no forced tokens goes on with its own, and cannot decode a given prompt.
    fn as_sent(&self, request: &Request) -> Option<Request> {
        if self.abilities.forced_tokens {
            return Some(request.clone());
        }
        (request.prompt_ids.len() > 1).then(|| Request { forced_ids: None, ..request.clone() })
    }

    fn run_of(&self, request: &Request, sequence: &'e Sequence) -> Run<'e> {
        let mut question = Question::fed_as(request);
        if request.forced_ids.is_none() {
            question = question.along(&sequence.token_ids);
        }
        if self.evidence.is_stored && self.find(&question).is_none() {
            // A file has the planned tokens. The prompt is all that the engine's own are sure to share with them.
            question = question.along(&sequence.token_ids[..1]);
        }
        let steps = question.request.max_new.min(sequence.token_ids.len());
        Run { role: Role::Check, sequence, question, steps }
    }

    /// In a narrow type, long prompts can be noisier than the cases, so the larger of the two pools counts.
    fn bounds_for(&self, runs: &[Run]) -> Result<Bounds, Need> {
        if self.plan.numerics().is_f32() {
            return Ok(self.bounds);
        }
        self.ask(runs.iter().map(|run| run.question.noise(NOISE_RUNS)))?;
        let samples: Vec<_> = runs.iter().map(|run| self.sample(&run.question)).collect();
        Ok(self.bounds.at_least(Bounds::of(self.plan.numerics(), &samples)))
    }

    fn rule_on(
        &self,
        kind: Kind,
        runs: &[Comparison],
        blame: Option<Blame>,
        has_other_failure: bool,
    ) -> Checked {
        let picks = Picks::of(runs, GateName::TokenExact, self.plan.strict);
        let rows = Rows::of(runs, GATE_OF_SCORES);
        let failures = [&*picks.failures, &rows.failures].concat();
        let doubts = [&*picks.doubts, &rows.doubts].concat();
        let ruled = |ending| Checked { comparisons: runs.len(), ..Checked::bare(kind, ending) };

        let is_a_case = runs.iter().any(|run| run.role != Role::Check);
        if !failures.is_empty() {
            let blame = blame.or_else(|| blame::of_only_failure(kind, runs).filter(|_| !has_other_failure));
            // The long prompt runs only if all was right before it, so its failure is news.
            if has_other_failure && blame.is_none() && kind != Kind::Long {
                return ruled(Ending::Overshadowed);
            }
            let ending = Ending::Wrong { failed: sequences_in(&failures) };
            // A case's findings are in its gates already.
            return Checked {
                findings: if is_a_case { Vec::new() } else { failures },
                blame,
                ..ruled(ending)
            };
        }
        if !doubts.is_empty() {
            let ending = Ending::Inconclusive(Summary::Unchecked { sequences: sequences_in(&doubts) });
            return Checked { findings: if is_a_case { Vec::new() } else { doubts }, ..ruled(ending) };
        }
        ruled(rows.inconclusive().map_or_else(|| self.passing(kind, runs), Ending::Inconclusive))
    }

    fn passing(&self, kind: Kind, runs: &[Comparison]) -> Ending {
        let planned = self.plan.checks();
        let has_run = |request: &Request| runs.iter().any(|run| run.name == request.id);
        let has_run_all = |boundary: &&Boundary| boundary.nearest().into_iter().all(has_run);
        let sizes: Vec<_> = planned.boundaries.iter().filter(has_run_all).map(|it| it.size).collect();
        match (kind, runs.iter().map(Comparison::last_position).max()) {
            (_, None) => Ending::LeftOut(LeftOut::NoCase),
            (Kind::Chunks, _) if sizes.is_empty() => Ending::NotAnswered,
            (Kind::Chunks, _) => Ending::ChunksRight {
                refused: planned.usual_boundaries().iter().filter(|it| !has_run_all(it)).count(),
                sizes,
            },
            (Kind::Prefix, _)
                if runs.len() < 2
                    || !planned.requests(Round::Prefix).first().is_some_and(|it| has_run(it)) =>
            {
                Ending::NotAnswered
            }
            (Kind::Prefix, _) => {
                Ending::PrefixesRight { is_cache_on: self.plan.more_abilities().prefix_cache }
            }
            (_, Some(last_position)) => Ending::LongRight { last_position },
        }
    }
}

fn is_clean(compared: &Compared) -> bool {
    compared.iter().flatten().all(|run| !run.has_misses())
}

/// The questions that the checks of a later run without an oracle need answered. The closer look at a narrow
/// miss is not among them: along so many tokens it would take longer than all the rest.
pub(crate) fn worth_storing(plan: &Plan, transcript: &Transcript) -> Vec<Question> {
    let mut questions = Vec::new();
    for question in plan.checks().usual_requests().into_iter().map(Question::fed_as) {
        let noise = question.noise(NOISE_RUNS);
        if !plan.numerics().is_f32() && transcript.find(&noise).is_some_and(|noise| noise.is_of_mixture()) {
            questions.push(question.rerouted_noise(NOISE_RUNS, plan.numerics()));
        }
        questions.extend([question, noise]);
    }
    questions
}
