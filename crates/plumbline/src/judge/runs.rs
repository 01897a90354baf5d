//! Lines up each run of the candidate with the oracle's answer along the same tokens.

use protocol::{LOGITS, Request, Scores, Sequence, Stream};

use super::bounds::{CAREFUL_NOISE_RUNS, NOISE_RUNS};
use super::comparison::{Comparison, Run};
use super::inquiry::Inquiry;
use super::ruling::Summary;
use super::serve::Served;
use super::twins::{Agreement, Twins};
use super::{Need, Question};
use crate::outcome::{Observation, Role, Unchecked};
use crate::plan::{Case, alone};
use crate::report::CaseReport;

/// Every case, compared.
pub(super) struct Cases {
    /// For each case its free run, and then its fed one if it has one.
    pub comparisons: Vec<Comparison>,
    pub reports: Vec<CaseReport>,
}

/// What could be compared, or the reason that nothing could.
type Compared<T> = Result<T, Summary>;

impl<'e> Inquiry<'e> {
    pub fn compare_cases(&self) -> Result<Compared<Cases>, Need> {
        let mut cases: Vec<_> = self.plan.cases.iter().collect();
        let has_run = |case: &&Case| self.evidence.free_run(&case.name).is_some();
        if self.may_leave_out() && cases.iter().any(has_run) {
            cases.retain(has_run);
        }
        let mut free_runs = Vec::new();
        for case in &cases {
            let Some((sequence, _)) = self.evidence.free_run(&case.name) else {
                return Ok(Err(self.why_a_run_is_missing()));
            };
            free_runs.push(self.along_oracle(Role::Free, sequence, &Question::greedy(case)));
        }
        let Some(free_runs) = free_runs.into_iter().collect::<Option<Vec<_>>>() else {
            return Ok(Err(Summary::OracleCouldNotRun));
        };
        let fed_runs = self.fed_runs(&cases, &free_runs)?;

        let mut runs = Vec::new();
        for (free, fed) in free_runs.iter().zip(&fed_runs) {
            runs.push(free.clone());
            runs.extend(fed.clone());
        }
        if !self.abilities.forced_tokens {
            // Its own tokens are all there is of it past a parting, whether or not that was a tie.
            self.ask(runs.iter().filter_map(|run| self.along_candidate(run)).map(|run| run.question))?;
            for run in &mut runs {
                if let Some(followed) =
                    self.along_candidate(run).filter(|run| self.find(&run.question).is_some())
                {
                    *run = followed;
                }
            }
        }
        let mut comparisons = self.hold_and_follow(&runs, self.first_noise_runs())?;

        let mut reports = Vec::new();
        let mut remaining = comparisons.iter_mut();
        for ((case, free_run), fed_run) in cases.iter().zip(&free_runs).zip(&fed_runs) {
            let free = &*remaining.next().expect("each case has a free run");
            let mut fed = fed_run.as_ref().and_then(|_| remaining.next());
            if let Some(fed) = &mut fed {
                fed.repeated_steps = free_run.steps;
            }
            // The run along the oracle's tokens is the one to show, unless only the free one is wrong.
            let shown = fed.as_deref().filter(|fed| !fed.is_clean() || !free.has_misses()).unwrap_or(free);
            let oracle_tokens = free_run.request().forced_ids.as_deref().unwrap_or_default();
            reports.push(case_report(case, oracle_tokens, free_run.sequence, shown));
        }
        Ok(Ok(Cases { comparisons, reports }))
    }

    pub fn compare_stream(&self) -> Result<Compared<Served<'e>>, Need> {
        let Some(stream) = &self.plan.stream else {
            return Ok(Err(if self.abilities.batching {
                Summary::LeftOut
            } else {
                Summary::EngineDoesNotBatch
            }));
        };
        let (mut pairs, mut schedule) = (Vec::new(), &[][..]);
        let mut requests: Vec<_> = stream.requests.iter().collect();
        let has_run = |request: &&Request| {
            [&request.id, &alone(request).id].into_iter().all(|id| self.evidence.free_run(id).is_some())
        };
        if self.may_leave_out() && requests.iter().any(has_run) {
            requests.retain(has_run);
        }
        let stream = Stream { slots: stream.slots, requests: requests.iter().copied().cloned().collect() };
        for request in requests {
            let single = self.evidence.free_run(&alone(request).id);
            let Some(((single, _), (batched, recording))) = single.zip(self.evidence.free_run(&request.id))
            else {
                return Ok(Err(self.why_a_run_is_missing()));
            };
            let may_end_early = self.plan.more_abilities().takes_only_text;
            pairs.push(Twins { request, single, batched, may_end_early });
            schedule = &recording.schedule;
        }
        let runs: Vec<_> = pairs.iter().flat_map(|twins| self.runs_of(twins)).collect();

        // Runs that are each within the oracle's bound can differ from each other by more than it.
        let mut noise_runs = self.first_noise_runs();
        loop {
            let against_oracle = self.hold_and_follow(&runs, noise_runs)?;
            let agreements: Vec<_> =
                pairs.iter().map(|twins| self.agreement(twins, &against_oracle)).collect();
            let differs = agreements.iter().any(|agreement| agreement.difference.is_some());
            let is_in_doubt = differs && against_oracle.iter().all(Comparison::is_clean);
            noise_runs = match noise_runs {
                None if is_in_doubt => Some(NOISE_RUNS),
                Some(NOISE_RUNS) if is_in_doubt => Some(CAREFUL_NOISE_RUNS),
                _ => {
                    // A file may answer only some requests. An oracle that died has not chosen which.
                    let lacks_oracle =
                        runs.is_empty() || !self.evidence.is_stored && runs.len() < 2 * pairs.len();
                    return Ok(Ok(Served { stream, schedule, agreements, against_oracle, lacks_oracle }));
                }
            };
        }
    }

    /// A run as far as it was fed the oracle's own tokens: up to and with the first pick that differs.
    fn along_oracle(&self, role: Role, sequence: &'e Sequence, greedy: &Question) -> Option<Run<'e>> {
        let question = self.evidence.transcript.along_own_tokens(greedy)?;
        let oracle_tokens = question.request.forced_ids.as_deref()?;
        let steps = steps_with_same_prefix(&sequence.token_ids, oracle_tokens);
        Some(Run { role, sequence, question, steps })
    }

    /// The whole of a run that left the oracle's tokens, with the oracle fed the candidate's instead.
    fn along_candidate(&self, run: &Run<'e>) -> Option<Run<'e>> {
        let tokens = &run.sequence.token_ids;
        let has_left = run.steps < tokens.len() && self.find(&run.question)?.has_logits();
        has_left.then(|| Run { question: run.question.along(tokens), steps: tokens.len(), ..run.clone() })
    }

    /// For each free run that left the oracle's tokens: the candidate, fed them.
    fn fed_runs(&self, cases: &[&Case], free_runs: &[Run<'e>]) -> Result<Vec<Option<Run<'e>>>, Need> {
        let is_fed = |run: &Run<'e>| self.abilities.forced_tokens && self.along_candidate(run).is_some();
        let mut wanted = Vec::new();
        for (&case, run) in cases.iter().zip(free_runs).filter(|(_, run)| is_fed(run)) {
            wanted.push((case.clone(), run.request().forced_ids.clone().unwrap_or_default()));
        }
        if !wanted.is_empty() && self.evidence.fed.is_none() {
            return Err(Need::FedRuns(wanted));
        }
        let fed_run = |run: &Run<'e>| {
            let sequence = self.evidence.fed_run(&run.request().id)?;
            Some(Run { role: Role::Fed, sequence, steps: sequence.token_ids.len(), ..run.clone() })
        };
        Ok(free_runs.iter().map(fed_run).collect())
    }

    /// Holds each run to the oracle. One that is clean up to where it leaves the oracle's tokens has left
    /// them on a tie, so the oracle then goes down its branch, and it is held to that.
    fn hold_and_follow(&self, runs: &[Run<'e>], noise_runs: Option<usize>) -> Result<Vec<Comparison>, Need> {
        let mut comparisons = self.hold_to_oracle(runs, noise_runs)?;
        let mut branches = Vec::new();
        for (index, run) in runs.iter().enumerate().filter(|&(index, _)| comparisons[index].is_clean()) {
            branches.extend(self.along_candidate(run).map(|branch| (index, branch)));
        }
        self.ask(branches.iter().map(|(_, branch)| branch.question.clone()))?;

        let (mut indices, mut answered) = (Vec::new(), Vec::new());
        for (index, branch) in branches {
            if self.find(&branch.question).is_some() {
                indices.push(index);
                answered.push(branch);
            } else {
                comparisons[index].unchecked = Some(Unchecked::OwnTokens);
            }
        }
        for (index, followed) in indices.into_iter().zip(self.hold_to_oracle(&answered, noise_runs)?) {
            comparisons[index] = followed;
        }
        Ok(comparisons)
    }

    /// The runs of one request that the oracle has an answer for.
    fn runs_of(&self, twins: &Twins<'e>) -> Vec<Run<'e>> {
        let greedy = Question::greedy_in_stream(twins.request);
        let mut runs = Vec::from_iter(self.along_oracle(Role::Alone, twins.single, &greedy));
        // Tokens alone cannot tell a tie from a fault, but the single run's own scores can.
        if self.find(&greedy).is_some_and(|found| found.has_logits()) {
            runs.extend(self.along_oracle(Role::Batched, twins.batched, &greedy));
        }
        runs
    }

    /// A request's batched run against its single one.
    fn agreement(&self, twins: &Twins<'e>, against_oracle: &[Comparison]) -> Agreement {
        let held: Vec<_> = against_oracle.iter().filter(|held| held.name == twins.request.id).collect();
        let limit = |step: usize, scores: Scores| {
            let own = held.iter().filter_map(|held| held.limits.get(step).copied()).reduce(f32::max);
            own.or_else(|| Some(self.bounds.pooled(scores, 0.0)?.limit))
        };
        let oracle_logits = |step: usize| self.oracle_logits(twins.request, &twins.single.token_ids[..=step]);
        let mut agreement = twins.compare(self.plan.strict, limit, oracle_logits);

        // Each has then been held to the oracle on its own terms, or its gate is inconclusive already.
        let chose_differently = held.windows(2).any(|pair| pair[0].experts != pair[1].experts);
        let is_unbounded =
            held.iter().any(|held| held.unchecked.is_some_and(|what| what != Unchecked::OwnTokens));
        if chose_differently || is_unbounded {
            agreement.difference.take_if(|(_, what)| !matches!(what, Observation::NotFinite));
        }
        if !held.iter().any(|held| held.role == Role::Batched) {
            agreement.fault = agreement.fault.take().or_else(|| twins.first_pick_not_greedy());
            agreement.is_unfollowed = agreement.steps < twins.batched.token_ids.len();
        }
        agreement
    }

    /// The oracle's logits at the last of these steps.
    fn oracle_logits(&self, request: &Request, tokens: &[u32]) -> Option<&'e [f32]> {
        self.find(&Question::greedy_in_stream(request).along(tokens))?.row(LOGITS, tokens.len() - 1)
    }
}

/// The steps of `picks` that come before or at the first one that differs from `others`.
pub(crate) fn steps_with_same_prefix(picks: &[u32], others: &[u32]) -> usize {
    let parting = picks.iter().zip(others).position(|(pick, other)| pick != other);
    parting.map_or(picks.len(), |step| step + 1)
}

/// A case as a report has it, with the figures of the run that is `shown`. Its tokens have no text yet.
pub(crate) fn case_report(
    case: &Case,
    oracle_tokens: &[u32],
    free: &Sequence,
    shown: &Comparison,
) -> CaseReport {
    CaseReport {
        case: case.clone(),
        ref_token_ids: oracle_tokens.to_vec(),
        token_ids: free.token_ids.clone(),
        ref_pieces: None,
        pieces: None,
        steps_compared: shown.steps,
        divergences: shown.divergences.clone(),
        rows: shown.rows.clone(),
        compared_only: crate::render::only(shown.compared),
    }
}
