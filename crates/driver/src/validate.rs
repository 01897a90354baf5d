//! One validation: both sides run, and the oracle is asked for as much as the gates turn out to need.

use std::path::{Path, PathBuf};

use plumbline::gates::{self, CAREFUL_NOISE_RUNS, NOISE_RUNS};
use plumbline::oracle_file::{self, Answers};
use plumbline::plan::{Case, Plan};
use plumbline::report::{GateName, Status};
use plumbline::{Precision, Report, Result, Subject};
use protocol::{Job, Recording};

use crate::evidence::Evidence;
use crate::oracle::{Oracle, Tokens};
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
        let oracle = Oracle { driver: self, subject: run.reference };
        self.beside_compiler(run, source, || match source {
            Source::Oracle(_) => {
                oracle.greedy(run.plan, &Tokens::new()).and_then(|plain| stored(oracle, run.plan, plain))
            }
            Source::File(answers) => Ok(answers.clone()),
        })
    }

    /// Adds the numeric gates to `report`, and returns the oracle's answers if it gave any. Whatever
    /// goes wrong on one side, each gate that does not need that side still reports.
    pub fn validate(&self, run: Run, source: Source, report: &mut Report) -> Result<Option<Answers>> {
        let Run { subject, reference, plan, candidate } = run;
        let oracle = Oracle { driver: self, subject: reference };
        let (ready, prepared) = self.beside_compiler(run, &source, || match source {
            Source::Oracle(_) => oracle.get_ready(plan),
            Source::File(_) => Ok(()),
        })?;
        let jobs = plan.free_jobs(subject.checkpoint.folder());
        let mut evidence = Evidence::default();
        let mut answer =
            |job| candidate.run(job, "running the candidate").map(|free| evidence.free.push(free));
        report.errors.extend(prepared.and_then(|_| jobs.iter().try_for_each(&mut answer)).err());
        report.candidate = evidence.free.first().map(|free| free.engine.clone());
        if !evidence.has_cases(plan) && matches!(source, Source::Oracle(None)) {
            report.errors.extend(ready.err());
            *report = evidence.judge(run, report);
            return Ok(None);
        }

        // The bound's floor is for f32 alone, and what is stored cannot be measured later.
        let at_once = plan.measure_noise || plan.precision != Precision::F32;
        let (is_live, is_stored) =
            (matches!(source, Source::Oracle(_)), !matches!(source, Source::Oracle(None)));
        let answers = match source {
            Source::File(answers) => Ok(answers),
            Source::Oracle(file) => {
                ready.and_then(|()| oracle.greedy(plan, &evidence.picks())).and_then(|plain| {
                    let Some(file) = file else { return Ok(plain) };
                    let answers = stored(oracle, plan, plain)?;
                    report.errors.extend(oracle_file::write(file, reference, plan, &answers).err());
                    Ok(answers)
                })
            }
        };
        evidence.answers = answers.map_err(|error| report.errors.push(error)).ok();
        report.reference = evidence
            .answers
            .as_ref()
            .filter(|_| !plan.cases.is_empty())
            .map(|answers| answers.engine.clone());

        // Without this, a case is still compared as far as the two sides agree.
        let past_partings = match (candidate.abilities().forced_tokens, is_live) {
            (true, _) => evidence.feed_candidate(run),
            (false, true) => evidence.follow_candidate(oracle, plan),
            (false, false) => Ok(()),
        };
        report.errors.extend(past_partings.err());
        if is_live && (at_once || is_stored) {
            evidence.measure_noise(oracle, plan, &plan.cases, NOISE_RUNS)?;
        }
        subject.checkpoint.check_unchanged()?;
        let mut judged = evidence.judge(run, report);
        if !is_stored {
            let failing =
                if failed(&judged, GateName::Serve) { plan.cases.clone() } else { failing_cases(&judged) };
            if evidence.measure_noise(oracle, plan, &failing, NOISE_RUNS)? {
                judged = evidence.judge(run, report);
            }
            if evidence.measure_noise(
                oracle,
                plan,
                &gates::narrow_misses(&judged.cases),
                CAREFUL_NOISE_RUNS,
            )? {
                judged = evidence.judge(run, report);
            }
        }
        // Without a case, only f32 logits in full have a bound of their own.
        let lacks_bound = plan.cases.is_empty() && (plan.is_outside || plan.precision != Precision::F32);
        if is_live
            && evidence.answers.is_some()
            && (lacks_bound || plan.is_outside && failed(&judged, GateName::Serve))
        {
            evidence.measure_stream(oracle, plan)?;
            judged = evidence.judge(run, report);
        }
        *report = judged;
        Ok(evidence.answers)
    }

    /// Installs what the run needs, and does `work` while the candidate is prepared.
    fn beside_compiler<T: Send>(
        &self,
        Run { subject, reference, plan, candidate }: Run,
        source: &Source,
        work: impl FnOnce() -> T + Send,
    ) -> Result<(T, Result<Vec<PathBuf>>)> {
        let jobs = plan.free_jobs(subject.checkpoint.folder());
        let mut tools = candidate.tools(&jobs)?;
        if matches!(source, Source::Oracle(_))
            && !(Oracle { driver: self, subject: reference }).has_cached(plan)?
        {
            tools.push(Tool::Python(PythonEnv::Oracle));
        }
        self.tools.prepare(&tools)?;
        Ok(std::thread::scope(|scope| {
            let (work, prepared) = (scope.spawn(work), candidate.prepare(&jobs));
            (work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), prepared)
        }))
    }
}

/// Answers with all the noise that a later run, which has no oracle, can need.
fn stored(oracle: Oracle, plan: &Plan, mut answers: Answers) -> Result<Answers> {
    let runs = if plan.precision == Precision::F32 { NOISE_RUNS } else { CAREFUL_NOISE_RUNS };
    oracle.measure_noise(plan, &plan.cases, &Tokens::new(), runs, &mut answers.references)?;
    Ok(answers)
}

fn failed(report: &Report, name: GateName) -> bool {
    report.gate(name).is_some_and(|gate| gate.status == Status::Fail)
}

fn failing_cases(report: &Report) -> Vec<Case> {
    report.cases.iter().filter(|case| case.fails()).map(|case| case.case.clone()).collect()
}

pub(crate) fn run_all(candidate: &dyn Candidate, jobs: &[Job], label: &str) -> Result<Vec<Recording>> {
    jobs.iter().map(|job| candidate.run(job, label)).collect()
}
