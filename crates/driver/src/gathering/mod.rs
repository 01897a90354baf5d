//! The one loop that meets the judge's needs, from the candidate and from the oracle.

mod checks;

use std::path::PathBuf;

use plumbline::judge::fingerprints::{self, Order};
use plumbline::judge::{self, Evidence, Judgement, Need, Question, Transcript};
use plumbline::plan::Plan;
use plumbline::{Error, Outcome, Result, Subject};
use protocol::{Job, Recording};

pub(crate) use self::checks::tokenized;
use crate::oracle::Oracle;
use crate::{Candidate, Driver, PythonEnv, Tool};

/// What to validate.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// The checkpoint that the candidate runs.
    pub subject: &'a Subject,
    /// The checkpoint that the oracle runs: usually the same.
    pub reference: &'a Subject,
    /// What to run on them.
    pub plan: &'a Plan,
    /// The engine under test.
    pub candidate: &'a dyn Candidate,
}

/// A run, and its evidence so far. Whatever goes wrong on one side is noted, and the judge goes on without it.
pub(crate) struct Gathering<'a> {
    driver: &'a Driver,
    run: Run<'a>,
    /// What the user is told that the candidate's free runs are.
    pub label: &'a str,
    pub evidence: Evidence,
    pub errors: Vec<Error>,
    /// Whether it has given no recording at all, though it was asked for one.
    has_lost_candidate: bool,
    /// Whether any job of its has failed. The checks are then left out, so that one fault gives one error.
    has_failed_a_job: bool,
}

impl<'a> Gathering<'a> {
    pub fn new(driver: &'a Driver, run: Run<'a>, mut evidence: Evidence) -> Self {
        // An indexer's choice of keys has ties, as a router's choice of experts has.
        let is_of_a_choice =
            |name: &str| ["expert", "moe", "switch_mlp", "indexer"].iter().any(|word| name.contains(word));
        evidence.may_have_experts = run.reference.checkpoint.names().any(is_of_a_choice);
        evidence.spelling = run.candidate.spelling();
        Self {
            driver,
            run,
            label: "running the candidate",
            evidence,
            errors: Vec::new(),
            has_lost_candidate: false,
            has_failed_a_job: false,
        }
    }

    /// Installs what the run needs, and starts the oracle while the candidate is compiled. Returns the
    /// files that were compiled.
    pub fn get_ready(&mut self) -> Result<Vec<PathBuf>> {
        let Run { plan, candidate, .. } = self.run;
        let (oracle, mut jobs) = (self.oracle(), self.free_jobs());
        if plan.passages().is_some() {
            jobs.push(plan.passages_job(self.run.subject.checkpoint.path(), candidate.abilities()));
        }
        jobs.extend(plan.usual_check_jobs(self.run.subject.checkpoint.path()));
        let needs_oracle = self.evidence.can_ask_oracle && !oracle.has_cached(plan)?;
        let mut tools = candidate.tools(&jobs)?;
        tools.extend(needs_oracle.then_some(Tool::Python(PythonEnv::Oracle)));
        self.driver.tools.prepare(&tools)?;

        let (started, compiled) = std::thread::scope(|scope| {
            let starting = scope.spawn(|| if needs_oracle { oracle.get_ready(plan) } else { Ok(()) });
            let compiled = candidate.prepare(&jobs);
            (starting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), compiled)
        });
        let files = compiled.unwrap_or_else(|error| {
            self.lose_candidate(error);
            Vec::new()
        });
        if let Err(error) = started {
            self.lose_oracle(error);
        }
        Ok(files)
    }

    /// Meets the judge's needs until it has none.
    pub fn judge(&mut self) -> Judgement {
        let Run { plan, candidate, .. } = self.run;
        self.meet_needs_of(|evidence| judge::judge(plan, candidate.abilities(), evidence))
    }

    /// Adds the cause of the outcome's failures, if it has any. Trouble here changes no verdict.
    pub fn name_cause(&mut self, outcome: &mut Outcome) {
        let Run { plan, candidate, .. } = self.run;
        let has_oracle = self.evidence.can_ask_oracle;
        let earlier_errors = self.errors.len();
        let diagnosis = self.meet_needs_of(|evidence| {
            fingerprints::name_cause(plan, candidate.abilities(), evidence, outcome)
        });
        outcome.add_diagnosis(diagnosis, has_oracle);
        for error in self.errors.split_off(earlier_errors) {
            outcome.report_mut().not_exercised.push(format!("some of the search for a cause: {error}"));
        }
    }

    fn meet_needs_of<T>(&mut self, judge: impl Fn(&Evidence) -> std::result::Result<T, Need>) -> T {
        loop {
            match judge(&self.evidence) {
                Ok(judgement) => return judgement,
                Err(need) => self.meet(need),
            }
        }
    }

    fn meet(&mut self, need: Need) {
        let Run { subject, plan, candidate, .. } = self.run;
        let checkpoint = subject.checkpoint.path();
        match need {
            Need::FreeRuns => self.evidence.free = Some(self.run_candidate(&self.free_jobs(), self.label)),
            Need::FedRuns(cases) => {
                let requests = cases.iter().map(|(case, tokens)| (case, case.forced(tokens)));
                let jobs = plan.jobs(checkpoint, requests);
                self.evidence.fed =
                    Some(self.run_candidate(&jobs, "running the candidate on the oracle's tokens"));
            }
            // An engine that has died, or could not be compiled, would only say so again.
            Need::Passages if self.has_lost_candidate => self.evidence.passages = Some(Vec::new()),
            Need::Passages => {
                let job = plan.passages_job(checkpoint, candidate.abilities());
                self.evidence.passages =
                    Some(self.run_candidate(&[job], "running the candidate on the passages"));
            }
            Need::Round(round, requests) => self.run_round(round, requests),
            Need::Text => self.ask_about_text(),
            Need::TextReference => self.ask_oracle_about_text(),
            Need::Answers(questions) => self.ask_oracle(questions),
            Need::Replies(order) => self.study(&order),
        }
    }

    /// Judges the run, and adds the numeric gates and every error so far to `outcome`. `numerics_from` is
    /// what chose the numerics.
    pub fn conclude(&mut self, numerics_from: Option<String>, outcome: &mut Outcome) -> Result<()> {
        let Run { subject, reference, .. } = self.run;
        let mut judgement = self.judge();
        outcome.report_mut().errors.append(&mut self.errors);
        subject.checkpoint.check_unchanged()?;

        if let Some(coverage) = &mut judgement.coverage {
            coverage.model_positions = reference.traits.position_limit();
            coverage.numerics_from = numerics_from;
            coverage.text_only = subject.is_multimodal() || reference.is_multimodal();
        }
        outcome.add(judgement, &subject.vocabulary);
        let report = outcome.report_mut();
        report.not_exercised.extend(self.cut_short().into_iter().chain(self.left_out_of_checks()));
        report.candidate = self.recordings().next().map(|recording| recording.engine.clone());
        report.reference = self.evidence.transcript.engine.clone();
        Ok(())
    }

    /// Has the oracle answer all that a later run of `plan` without it can need. `None` if it could not.
    pub fn transcript_to_store(&mut self, plan: &Plan) -> Option<&Transcript> {
        loop {
            let questions = judge::worth_storing(plan, &self.evidence.transcript);
            let order = fingerprints::worth_storing(plan, &self.evidence.transcript.studies);
            if questions.is_empty() && order.is_none() || self.evidence.is_stored {
                return Some(&self.evidence.transcript);
            }
            if !self.evidence.can_ask_oracle {
                return None;
            }
            match order {
                Some(order) => self.study(&order),
                None => self.ask_oracle(questions),
            }
        }
    }

    /// The first thing that went wrong, for work that is of no use after any.
    pub fn check(&self) -> Result<()> {
        self.errors.first().cloned().map_or(Ok(()), Err)
    }

    fn recordings(&self) -> impl Iterator<Item = &Recording> {
        [&self.evidence.free, &self.evidence.passages].into_iter().flatten().flatten()
    }

    /// Says which cases a server that takes only text could not be led to the end of.
    fn cut_short(&self) -> Option<String> {
        if self.evidence.spelling.is_none() || self.has_lost_candidate {
            return None;
        }
        let mut cut = Vec::new();
        for case in &self.run.plan.cases {
            let sequence = self.recordings().find_map(|recording| recording.sequence(&case.name));
            let steps = sequence.map_or(0, |sequence| sequence.token_ids.len());
            if steps < case.max_new {
                cut.push(format!("{} after {}", case.name, plumbline::count(steps, "step")));
            }
        }
        let why = "the server takes only text, and the text does not give the same tokens from there on";
        (!cut.is_empty()).then(|| format!("{}: {why}", cut.join(", ")))
    }

    fn free_jobs(&self) -> Vec<Job> {
        self.run.plan.free_jobs(self.run.subject.checkpoint.path())
    }

    /// The recordings of the jobs up to the first that fails.
    fn run_candidate(&mut self, jobs: &[Job], label: &str) -> Vec<Recording> {
        let mut recordings = Vec::new();
        for job in jobs {
            match self.run.candidate.run(job, label) {
                Ok(recording) => recordings.push(recording),
                Err(error) => {
                    self.has_lost_candidate = recordings.is_empty();
                    self.has_failed_a_job = true;
                    self.errors.push(error);
                    break;
                }
            }
        }
        recordings
    }

    /// Gives up on a candidate before its free runs.
    fn lose_candidate(&mut self, error: Error) {
        self.evidence.free = Some(Vec::new());
        self.has_lost_candidate = true;
        self.has_failed_a_job = true;
        self.errors.push(error);
    }

    fn oracle(&self) -> Oracle<'a> {
        Oracle { driver: self.driver, subject: self.run.reference }
    }

    fn ask_oracle(&mut self, questions: Vec<Question>) {
        let asked = self.oracle().answer(questions, self.run.plan.numerics(), &mut self.evidence.transcript);
        if let Err(error) = asked {
            self.lose_oracle(error);
        }
    }

    fn study(&mut self, order: &Order) {
        if let Err(error) = self.oracle().study(order, &mut self.evidence.transcript.studies) {
            self.lose_oracle(error);
        }
    }

    fn lose_oracle(&mut self, error: Error) {
        self.evidence.can_ask_oracle = false;
        self.errors.push(error);
    }
}
