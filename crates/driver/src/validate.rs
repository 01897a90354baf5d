//! One validation: both sides run, and the numeric gates judge them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use plumbline::gates::{self, Bounds, Reference, Trial};
use plumbline::oracle_file::{self, Answers};
use plumbline::plan::Plan;
use plumbline::report::{CaseReport, Gate, GateName, Status};
use plumbline::{Report, Result, Subject};
use protocol::{Job, Recording, Sequence, Stream};

use crate::oracle::Oracle;
use crate::{Candidate, Driver, PythonEnv, Tool};

pub(crate) type References = BTreeMap<String, Reference>;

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

/// Where the oracle's answers come from.
pub enum Source<'a> {
    /// The oracle, or its cache. They are also written to the file, if one is named.
    Oracle(Option<&'a Path>),
    /// A file that has been read.
    File(Answers),
}

impl Driver {
    /// The slow half of a run, which needs no device: tools are installed, and the oracle runs while
    /// the candidate is compiled. Returns the outcome of each of those two.
    pub fn prepare(&self, run: Run, source: &Source) -> Result<(Result<Answers>, Result<Vec<PathBuf>>)> {
        let Run { subject, reference, plan, candidate } = run;
        let oracle = Oracle { driver: self, subject: reference };
        let jobs = plan.free_jobs(subject.checkpoint.folder());
        let mut tools = candidate.tools(&jobs)?;
        if matches!(source, Source::Oracle(_)) && !oracle.has_cached(plan)? {
            tools.push(Tool::Python(PythonEnv::Oracle));
        }
        self.tools.prepare(&tools)?;

        Ok(std::thread::scope(|scope| {
            let answers = scope.spawn(|| match source {
                Source::Oracle(file) => oracle.answers(plan, file.is_some()),
                Source::File(answers) => Ok(answers.clone()),
            });
            let prepared = candidate.prepare(&jobs);
            (answers.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), prepared)
        }))
    }

    /// Adds the numeric gates to `report`, and returns the oracle's answers if it gave any. Whatever
    /// goes wrong on one side, each gate that does not need that side still reports.
    pub fn validate(&self, run: Run, source: Source, report: &mut Report) -> Result<Option<Answers>> {
        let Run { subject, reference, plan, candidate } = run;
        let (answers, prepared) = self.prepare(run, &source)?;
        let jobs = plan.free_jobs(subject.checkpoint.folder());
        let mut answers = answers.map_err(|error| report.errors.push(error)).ok();
        if let (Source::Oracle(Some(path)), Some(answers)) = (&source, &answers) {
            report.errors.extend(oracle_file::write(path, reference, plan, answers).err());
        }
        let free = prepared.and_then(|_| run_all(candidate, &jobs, "running the candidate"));
        let free = free.map_err(|error| report.errors.push(error)).ok();

        report.reference =
            answers.as_ref().filter(|_| !plan.cases.is_empty()).map(|answers| answers.engine.clone());
        report.candidate = free.as_ref().and_then(|free| Some(free.first()?.engine.clone()));
        let unjudged = report.clone();
        run.judge(
            answers.as_ref().map(|answers| &answers.references),
            free.as_deref(),
            Effort::Whole,
            report,
        );

        let missed = gates::narrow_misses(&report.cases);
        if let (Source::Oracle(None), Some(answers), false) = (source, &mut answers, missed.is_empty()) {
            Oracle { driver: self, subject: reference }.measure_noise(
                plan,
                &missed,
                gates::CAREFUL_NOISE_RUNS,
                answers,
            )?;
            *report = unjudged;
            run.judge(Some(&answers.references), free.as_deref(), Effort::Whole, report);
        }
        Ok(answers)
    }
}

/// Whether to go on comparing once a failure is certain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    Whole,
    UntilFailure,
}

impl Run<'_> {
    /// Adds `token-exact`, `logits` and `serve`, given what each side has produced.
    pub(crate) fn judge(
        &self,
        references: Option<&References>,
        free: Option<&[Recording]>,
        effort: Effort,
        report: &mut Report,
    ) {
        let Run { subject, plan, .. } = *self;
        let bounds = Bounds::new(plan.precision, references.into_iter().flat_map(BTreeMap::values));
        let compared =
            references.zip(free).map(|(references, free)| self.compare(references, free, &bounds, effort));
        match compared.and_then(|compared| compared.map_err(|error| report.errors.push(error)).ok()) {
            Some(cases) => {
                report.gates.extend(self.case_gates(&cases, &bounds));
                report.cases = cases;
            }
            None => {
                let why = format!(
                    "the {} could not run",
                    if references.is_none() { "oracle" } else { "candidate" }
                );
                report
                    .gates
                    .extend([GateName::TokenExact, GateName::Logits].map(|gate| Gate::error(gate, &why)));
            }
        }

        let streamed = |stream: &Stream| {
            free?.iter().find(|recording| recording.sequence(&stream.requests[0].id).is_some())
        };
        report.gates.push(match plan.stream.as_ref().map(|stream| (stream, streamed(stream))) {
            Some((stream, Some(recording))) => {
                gates::serve(stream, recording, &bounds, plan.strict, &subject.vocabulary)
            }
            Some((_, None)) => Gate::error(GateName::Serve, "the candidate could not run"),
            None => Gate::skip(GateName::Serve, "left out by --case"),
        });
    }

    fn case_gates(&self, cases: &[CaseReport], bounds: &Bounds) -> [Gate; 2] {
        let strict = self.plan.strict;
        [gates::token_exact(cases, strict, &self.subject.vocabulary), gates::logits(cases, bounds, strict)]
    }

    /// Compares each case. Those in which the candidate left the oracle's tokens are run again, fed them.
    fn compare(
        &self,
        references: &References,
        free: &[Recording],
        bounds: &Bounds,
        effort: Effort,
    ) -> Result<Vec<CaseReport>> {
        let Run { subject, plan, candidate, .. } = *self;
        let trials = plan.cases.iter().map(|case| {
            let free = find(free, &case.name).expect("recordings were checked against their jobs");
            Trial { case, reference: &references[&case.name], free, forced: None }
        });
        let trials: Vec<Trial> = trials.collect();
        let compare = |forced: &[Recording]| -> Vec<CaseReport> {
            let fed = trials.iter().map(|trial| Trial { forced: find(forced, &trial.case.name), ..*trial });
            fed.map(|trial| gates::compare(&trial, bounds, &subject.vocabulary)).collect()
        };
        if effort == Effort::UntilFailure {
            let so_far = compare(&[]);
            if self.case_gates(&so_far, bounds)[0].status == Status::Fail {
                return Ok(so_far);
            }
        }
        let parted = trials.iter().filter(|trial| trial.fed().is_none() && trial.reference.logits.is_some());
        let requests = parted.map(|trial| (trial.case, trial.case.forced(&trial.reference.token_ids)));
        let jobs = plan.jobs(subject.checkpoint.folder(), requests);
        Ok(compare(&run_all(candidate, &jobs, "feeding the candidate the oracle's tokens")?))
    }
}

pub(crate) fn run_all(candidate: &dyn Candidate, jobs: &[Job], label: &str) -> Result<Vec<Recording>> {
    jobs.iter().map(|job| candidate.run(job, label)).collect()
}

fn find<'r>(recordings: &'r [Recording], id: &str) -> Option<&'r Sequence> {
    recordings.iter().find_map(|recording| recording.sequence(id))
}
