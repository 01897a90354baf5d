//! What the two sides of a run have produced so far, and what the numeric gates make of it.

use std::collections::BTreeMap;

use plumbline::gates::{self, Bounds, NOISE_RUNS, Reference, Trial};
use plumbline::oracle_file::Answers;
use plumbline::plan::{Case, Plan, alone};
use plumbline::report::{CaseReport, Gate, GateName};
use plumbline::{Report, Result};
use protocol::{Logits, Recording, Sequence, Stream};

use crate::Run;
use crate::oracle::{Oracle, Tokens};
use crate::validate::run_all;

/// What could not run is absent.
#[derive(Default)]
pub(crate) struct Evidence {
    pub answers: Option<Answers>,
    /// The candidate, running free.
    pub free: Vec<Recording>,
    /// The candidate, fed the oracle's tokens in the cases where it left them.
    pub forced: Vec<Recording>,
    /// The oracle, fed the candidate's tokens in those cases, if the candidate cannot be fed.
    pub followed: BTreeMap<String, Reference>,
    /// The oracle, fed the single runs of the stream's requests.
    pub streamed: BTreeMap<String, Reference>,
}

impl Evidence {
    /// Whether the candidate has run every case.
    pub fn has_cases(&self, plan: &Plan) -> bool {
        let picks = self.picks();
        !self.free.is_empty() && plan.cases.iter().all(|case| picks.contains_key(&case.name))
    }

    /// The candidate's own tokens.
    pub fn picks(&self) -> Tokens {
        let sequences = self.free.iter().flat_map(|recording| &recording.sequences);
        sequences.map(|sequence| (sequence.id.clone(), sequence.token_ids.clone())).collect()
    }

    /// Runs each case in which the candidate left the oracle's tokens again, fed them.
    pub fn feed_candidate(&mut self, Run { subject, plan, candidate, .. }: Run) -> Result<()> {
        let trials = self.parted(plan);
        let requests = trials.iter().map(|trial| (trial.case, trial.case.forced(&trial.reference.token_ids)));
        let jobs = plan.jobs(subject.checkpoint.folder(), requests);
        self.forced = run_all(candidate, &jobs, "feeding the candidate the oracle's tokens")?;
        Ok(())
    }

    /// Has the oracle score the candidate's own tokens in those cases instead.
    pub fn follow_candidate(&mut self, oracle: Oracle, plan: &Plan) -> Result<()> {
        let cases: Vec<_> = self.parted(plan).iter().map(|trial| trial.case.clone()).collect();
        self.followed = oracle.score(plan, &cases, &self.picks())?;
        Ok(())
    }

    /// Gives these cases the noise of at least this many perturbed runs. Returns whether any lacked that.
    pub fn measure_noise(
        &mut self,
        oracle: Oracle,
        plan: &Plan,
        cases: &[Case],
        runs: usize,
    ) -> Result<bool> {
        let picks = self.picks();
        let Some(answers) = &mut self.answers else { return Ok(false) };
        let (followed, own): (Vec<_>, Vec<_>) =
            cases.iter().cloned().partition(|case| self.followed.contains_key(&case.name));
        Ok(oracle.measure_noise(plan, &own, &Tokens::new(), runs, &mut answers.references)?
            | oracle.measure_noise(plan, &followed, &picks, runs, &mut self.followed)?)
    }

    /// Measures the noise along the stream. An engine whose batched sums are in another order than its
    /// single ones differs by that much, and may choose other experts.
    pub fn measure_stream(&mut self, oracle: Oracle, plan: &Plan) -> Result<()> {
        let (picks, mut cases, mut fed) = (self.picks(), Vec::new(), Tokens::new());
        for request in plan.stream.iter().flat_map(|stream| &stream.requests) {
            let Some(tokens) = picks.get(&alone(request).id) else { continue };
            cases.push(Case::new(&request.id, request.prompt_ids.clone(), tokens.len()));
            fed.insert(request.id.clone(), tokens.clone());
        }
        self.streamed = oracle.score(plan, &cases, &fed)?;
        oracle.measure_noise(plan, &cases, &fed, NOISE_RUNS, &mut self.streamed).map(drop)
    }

    /// `report`, with `token-exact`, `logits` and `serve`.
    pub fn judge(&self, Run { subject, plan, candidate, .. }: Run, report: &Report) -> Report {
        let (mut report, abilities, strict) = (report.clone(), candidate.abilities(), plan.strict);
        let own = self.answers.iter().flat_map(|answers| &answers.references);
        let cases = own.map(|(name, own)| self.followed.get(name).unwrap_or(own));
        let bounds = Bounds::new(
            plan.precision,
            cases.chain(self.streamed.values().filter(|_| plan.cases.is_empty())),
        )
        .with_activations(plan.narrow_activations);
        if self.answers.is_some() && self.has_cases(plan) {
            let compare = |trial| gates::compare(trial, &bounds, &subject.vocabulary);
            let cases: Vec<CaseReport> = self.trials(plan).iter().map(compare).collect();
            let mut logits = gates::logits(&cases, &bounds, strict);
            if abilities.logits == Logits::None && logits.comparisons == 0 {
                logits = Gate::skip(GateName::Logits, "the engine gives no logits");
            }
            report.gates.extend([gates::token_exact(&cases, strict, &subject.vocabulary), logits]);
            report.cases = cases;
        } else {
            let why =
                format!("the {} could not run", if self.has_cases(plan) { "oracle" } else { "candidate" });
            report.gates.extend([GateName::TokenExact, GateName::Logits].map(|gate| Gate::error(gate, &why)));
        }

        let streamed = |stream: &Stream| {
            self.free.iter().find(|recording| recording.sequence(&stream.requests[0].id).is_some())
        };
        report.gates.push(match plan.stream.as_ref().map(|stream| (stream, streamed(stream))) {
            Some((stream, Some(recording))) => {
                gates::serve(stream, recording, &bounds, &self.streamed, strict, &subject.vocabulary)
            }
            Some((_, None)) => Gate::error(GateName::Serve, "the candidate could not run"),
            None if abilities.batching => Gate::skip(GateName::Serve, "left out by --case"),
            None => Gate::skip(GateName::Serve, "the engine does not batch"),
        });
        report
    }

    /// The trials in which the two sides were not fed the same tokens throughout.
    fn parted<'e>(&'e self, plan: &'e Plan) -> Vec<Trial<'e>> {
        let mut trials = self.trials(plan);
        trials.retain(|trial| trial.fed().is_none() && trial.reference.logits.is_some());
        trials
    }

    fn trials<'e>(&'e self, plan: &'e Plan) -> Vec<Trial<'e>> {
        let Some(answers) = self.answers.as_ref().filter(|_| self.has_cases(plan)) else { return Vec::new() };
        let by_id = |recordings: &'e [Recording]| -> BTreeMap<&str, &Sequence> {
            recordings.iter().flat_map(Recording::by_id).collect()
        };
        let (free, forced) = (by_id(&self.free), by_id(&self.forced));
        // Recordings were checked against their jobs, so each case has its answers.
        let trial = |case: &'e Case| Trial {
            forced: forced.get(&*case.name).copied(),
            followed: self.followed.get(&case.name),
            ..Trial::new(case, &answers.references[&case.name], free[&*case.name])
        };
        plan.cases.iter().map(trial).collect()
    }
}
