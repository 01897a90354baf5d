//! Running a self-test's trials, whatever becomes of each.

use std::sync::Arc;
use std::time::{Duration, Instant};

use driver::Progress;
use driver::bundle::{Bundle, Part};
use plumbline::outcome::Run;
use plumbline::report::{GateName, LockUse};
use plumbline::{Error, ErrorKind, Outcome, Result, count};

use super::lock;
use super::only::Only;
use crate::cli::{NewerRunFlags, RunBundle};
use crate::commands::reporting::{self, Delivery};
use crate::placement::{Choice, Placement};

/// The report's files are written after each trial, so a run that is killed keeps those that it finished.
pub fn run(
    bundle: &Bundle,
    arguments: &RunBundle,
    flags: &NewerRunFlags,
    progress: &Arc<dyn Progress>,
) -> Result<Outcome> {
    if arguments.weights.is_some() {
        return Err(Error::input("a self-test has its own checkpoints", "drop --weights"));
    }
    let (choice, parts) = (bundle.choice::<Choice>()?, bundle.parts());
    let names: Vec<&str> = parts.iter().map(Part::name).chain([lock::NAME]).collect();
    let only = Only::new(&flags.only, &names)?;
    let mut left_out = bundle.left_out().unwrap_or_default().to_vec();
    left_out.extend(only.left_out(&names, "this run"));

    // A missing device is one error, and not one for each trial.
    let attach = || choice.clone().attach(flags.device.0.as_ref(), &arguments.lock, progress);
    let whole = attach()?;
    let run_part = |part: &Part| {
        let (placement, limit) = (attach()?, Duration::from_secs(arguments.lock.time_limit));
        let mut outcome = part.run(&placement.target, None, Some(limit), progress.clone());
        placement.describe(outcome.report_mut());
        Ok(outcome)
    };

    let mut runs: Vec<Run> = Vec::new();
    for name in names.into_iter().filter(|name| only.takes(name)) {
        if runs.last().is_some_and(has_given_up_on_the_lock) {
            left_out.push(format!("the trial {name}: the GPU was busy"));
            continue;
        }
        let start = Instant::now();
        let outcome = match parts.iter().find(|part| part.name() == name) {
            Some(part) => run_part(part),
            None => lock::run(&whole, parts.first().map(Part::name), arguments),
        };
        let run =
            Run::new(name, start.elapsed().as_secs_f64(), outcome.unwrap_or_else(reporting::stopped_by));
        progress.note(&format!("trial {name}: {}", format!("{:?}", run.verdict).to_uppercase()));
        runs.push(run);
        // If a file cannot be written, the last attempt says so.
        let _ = Delivery::to(&arguments.outputs).save_so_far(joined(bundle, &whole, runs.clone(), &left_out));
    }
    Ok(joined(bundle, &whole, runs, &left_out))
}

fn has_given_up_on_the_lock(run: &Run) -> bool {
    run.outcome.report().errors.iter().any(|error| error.kind == ErrorKind::Busy)
}

/// One outcome, headed by the engine that the runs share and their use of the lock in all.
fn joined(bundle: &Bundle, placement: &Placement, runs: Vec<Run>, left_out: &[String]) -> Outcome {
    let reports = || runs.iter().map(|run| run.outcome.report());
    let add = |all: LockUse, one: LockUse| LockUse {
        lock: all.lock,
        times: all.times + one.times,
        waited_seconds: all.waited_seconds + one.waited_seconds,
        held_seconds: all.held_seconds + one.held_seconds,
    };
    let candidate = reports().find_map(|report| report.candidate.clone());
    let lock = reports().filter_map(|report| report.lock.clone()).reduce(add);

    let device = placement.gpu().unwrap_or_else(|| "the CPU".into());
    let others = if left_out.is_empty() { "" } else { ", with others left out" };
    let scope = format!("{} of tiny models on {device}{others}", count(runs.len(), "trial"));
    let mut outcome = Outcome::of_runs(runs, scope);
    let report = outcome.report_mut();
    // Something must have been compared with a reference.
    if report.gate(GateName::Stages).is_none() {
        report.required.push(GateName::TokenExact);
    }
    placement.describe(report);
    (report.candidate, report.lock) = (candidate, lock);
    report.commit = bundle.made_by().to_owned();
    report.not_exercised.extend_from_slice(left_out);
    outcome
}
