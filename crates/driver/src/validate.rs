//! One validation: both sides run, and the numeric gates judge them.

use std::collections::BTreeMap;
use std::path::Path;

use plumbline::gates::{self, Bounds, Reference, Trial};
use plumbline::oracle_file::{self, Answers};
use plumbline::plan::Plan;
use plumbline::report::{CaseReport, Gate, GateName};
use plumbline::{Report, Result, Subject};
use protocol::{Job, Recording, Sequence};

use crate::oracle::Oracle;
use crate::{Candidate, Driver, PythonEnv, Tool};

type References = BTreeMap<String, Reference>;

/// What to validate.
pub struct Run<'a> {
    /// The checkpoint that the candidate runs.
    pub subject: &'a Subject,
    /// What to run on it.
    pub plan: &'a Plan,
    /// The engine under test.
    pub candidate: &'a dyn Candidate,
    /// The oracle's answers, if a file had them.
    pub answers: Option<Answers>,
    /// Where to write the oracle's answers.
    pub save_answers: Option<&'a Path>,
}

impl Driver {
    /// Adds the numeric gates to `report`. Whatever goes wrong on one side, each gate that does not
    /// need that side still reports.
    pub fn validate(&self, run: &Run, report: &mut Report) -> Result<()> {
        let Run { subject, plan, candidate, .. } = *run;
        let oracle = Oracle { driver: self, subject };
        let jobs = plan.free_jobs(subject.checkpoint.folder());
        let mut tools = candidate.tools();
        if run.answers.is_none() && !oracle.has_cached(plan)? {
            tools.push(Tool::Python(PythonEnv::Oracle));
        }
        self.tools.prepare(&tools)?;

        let (answers, prepared) = std::thread::scope(|scope| {
            let answers = scope.spawn(|| run.answers.clone().map_or_else(|| oracle.answers(plan), Ok));
            let prepared = candidate.prepare(&jobs);
            (answers.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), prepared)
        });
        let answers = answers.map_err(|error| report.errors.push(error)).ok();
        if let Some((path, answers)) = run.save_answers.zip(answers.as_ref()) {
            report.errors.extend(oracle_file::write(path, subject, plan, answers).err());
        }
        let free = prepared.and_then(|()| run_all(candidate, &jobs, "running the candidate"));
        let free = free.map_err(|error| report.errors.push(error)).ok();

        report.reference =
            answers.as_ref().filter(|_| !plan.cases.is_empty()).map(|answers| answers.engine.clone());
        report.candidate = free.as_ref().and_then(|free| Some(free.first()?.engine.clone()));
        judge(run, answers.as_ref().map(|answers| &answers.references), free.as_deref(), report);
        Ok(())
    }
}

fn judge(run: &Run, references: Option<&References>, free: Option<&[Recording]>, report: &mut Report) {
    let Run { subject, plan, .. } = *run;
    let bounds = Bounds::new(plan.precision, references.into_iter().flat_map(BTreeMap::values));
    let cases = match references.zip(free) {
        Some((references, free)) => {
            compare(run, references, free, &bounds).map_err(|error| report.errors.push(error)).ok()
        }
        None => None,
    };
    let side = if references.is_none() { "oracle" } else { "candidate" };
    match cases {
        Some(cases) => {
            report.gates.push(gates::token_exact(&cases, plan.strict, &subject.vocabulary));
            report.gates.push(gates::logits(&cases, &bounds));
            report.cases = cases;
        }
        None => report.gates.extend(
            [GateName::TokenExact, GateName::Logits]
                .map(|gate| Gate::error(gate, format!("the {side} could not run"))),
        ),
    }

    let streamed = |stream: &protocol::Stream| {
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

/// Compares each case. Those in which the candidate left the oracle's tokens are run again, fed them.
fn compare(
    run: &Run,
    references: &References,
    free: &[Recording],
    bounds: &Bounds,
) -> Result<Vec<CaseReport>> {
    let Run { subject, plan, candidate, .. } = *run;
    let trials = plan.cases.iter().map(|case| {
        let free = find(free, &case.name).expect("recordings were checked against their jobs");
        Trial { case, reference: &references[&case.name], free, forced: None }
    });
    let trials: Vec<Trial> = trials.collect();
    let parted = trials.iter().filter(|trial| trial.fed().is_none() && trial.reference.logits.is_some());
    let jobs = plan.jobs(
        subject.checkpoint.folder(),
        parted.map(|trial| (trial.case, trial.case.forced(&trial.reference.token_ids))),
    );
    let forced = run_all(candidate, &jobs, "feeding the candidate the oracle's tokens")?;
    let compare = |trial: Trial| {
        gates::compare(
            &Trial { forced: find(&forced, &trial.case.name), ..trial },
            bounds,
            &subject.vocabulary,
        )
    };
    Ok(trials.into_iter().map(compare).collect())
}

fn run_all(candidate: &dyn Candidate, jobs: &[Job], label: &str) -> Result<Vec<Recording>> {
    jobs.iter().map(|job| candidate.run(job, label)).collect()
}

fn find<'r>(recordings: &'r [Recording], id: &str) -> Option<&'r Sequence> {
    recordings.iter().find_map(|recording| recording.sequence(id))
}
