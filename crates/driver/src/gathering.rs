//! The one loop that meets the judge's needs, from the candidate and from the oracle.

use std::path::PathBuf;

use plumbline::judge::{self, Evidence, Judgement, Need, Question, Transcript};
use plumbline::plan::Plan;
use plumbline::{Error, Outcome, Result, Subject};
use protocol::{Job, Recording};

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
}

impl<'a> Gathering<'a> {
    pub fn new(driver: &'a Driver, run: Run<'a>, mut evidence: Evidence) -> Self {
        let is_of_an_expert =
            |name: &str| ["expert", "moe", "switch_mlp"].iter().any(|word| name.contains(word));
        evidence.may_have_experts = run.reference.checkpoint.names().any(is_of_an_expert);
        Self { driver, run, label: "running the candidate", evidence, errors: Vec::new() }
    }

    /// Installs what the run needs, and starts the oracle while the candidate is compiled. Returns the
    /// files that were compiled.
    pub fn get_ready(&mut self) -> Result<Vec<PathBuf>> {
        let Run { plan, candidate, .. } = self.run;
        let (oracle, jobs) = (self.oracle(), self.free_jobs());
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
            self.evidence.free = Some(Vec::new());
            self.errors.push(error);
            Vec::new()
        });
        if let Err(error) = started {
            self.lose_oracle(error);
        }
        Ok(files)
    }

    /// Meets the judge's needs until it has none.
    pub fn judge(&mut self) -> Judgement {
        let Run { subject, plan, candidate, .. } = self.run;
        loop {
            match judge::judge(plan, candidate.abilities(), &self.evidence) {
                Ok(judgement) => return judgement,
                Err(Need::FreeRuns) => {
                    self.evidence.free = Some(self.run_candidate(&self.free_jobs(), self.label))
                }
                Err(Need::FedRuns(cases)) => {
                    let requests = cases.iter().map(|(case, tokens)| (case, case.forced(tokens)));
                    let jobs = plan.jobs(subject.checkpoint.folder(), requests);
                    self.evidence.fed =
                        Some(self.run_candidate(&jobs, "running the candidate on the oracle's tokens"));
                }
                Err(Need::Answers(questions)) => self.ask_oracle(questions),
            }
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
        }
        outcome.add(judgement, &subject.vocabulary);
        let report = outcome.report_mut();
        report.candidate = self.evidence.free.iter().flatten().next().map(|free| free.engine.clone());
        report.reference = self.evidence.transcript.engine.clone();
        Ok(())
    }

    /// Has the oracle answer all that a later run of `plan` without it can need. `None` if it could not.
    pub fn transcript_to_store(&mut self, plan: &Plan) -> Option<&Transcript> {
        loop {
            let questions = judge::worth_storing(plan, &self.evidence.transcript);
            if questions.is_empty() || self.evidence.is_stored {
                return Some(&self.evidence.transcript);
            }
            if !self.evidence.can_ask_oracle {
                return None;
            }
            self.ask_oracle(questions);
        }
    }

    /// The first thing that went wrong, for work that is of no use after any.
    pub fn check(&self) -> Result<()> {
        self.errors.first().cloned().map_or(Ok(()), Err)
    }

    fn free_jobs(&self) -> Vec<Job> {
        self.run.plan.free_jobs(self.run.subject.checkpoint.folder())
    }

    /// The recordings of the jobs up to the first that fails.
    fn run_candidate(&mut self, jobs: &[Job], label: &str) -> Vec<Recording> {
        let mut recordings = Vec::new();
        for job in jobs {
            match self.run.candidate.run(job, label) {
                Ok(recording) => recordings.push(recording),
                Err(error) => {
                    self.errors.push(error);
                    break;
                }
            }
        }
        recordings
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

    fn lose_oracle(&mut self, error: Error) {
        self.evidence.can_ask_oracle = false;
        self.errors.push(error);
    }
}
