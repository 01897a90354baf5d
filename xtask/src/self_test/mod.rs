//! The self-test: `test --bundle` makes one, and `run` runs its trials one by one.

mod lock;

use std::sync::Arc;
use std::time::{Duration, Instant};

use driver::Progress;
use driver::bundle::{Bundle, Packer, Part, self_test};
use driver::validation::Surroundings;
use plumbline::outcome::Run;
use plumbline::report::{LockUse, Verdict};
use plumbline::{Error, ErrorKind, Outcome, Report, Result};

use crate::cli::{DeviceName, RunBundle, SelfTestFlags};
use crate::commands::reporting;
use crate::engine;
use crate::placement::{Choice, Placement};
use crate::session::Session;

/// The default of `--time-limit` here. A trial ends at its first hang, so even if all hang, the test ends soon.
pub const TIME_LIMIT: u64 = 30;

/// `is_full` adds every family to the usual trials.
pub fn make(flags: &SelfTestFlags, is_full: bool) -> Result<u8> {
    let (session, folder) = (Session::from_env()?, flags.bundle.as_deref().expect("the caller has checked"));
    let assets = session.resources.path("assets");
    // `--only` may name any family.
    let mut trials = self_test::trials(&assets, is_full || !flags.only.is_empty())?;
    check_names(&flags.only, trials.iter().map(|trial| trial.name.as_str()))?;
    trials.retain(|trial| is_chosen(&flags.only, &trial.name));
    let usual = self_test::trials(&assets, is_full)?;
    let left_out = not_chosen(&flags.only, usual.iter().map(|trial| trial.name.as_str()));

    let mut outcome = Outcome::default();
    Placement::around(&session, &flags.candidate(), true, &mut outcome, |placement, _| {
        let packer = Packer::new(folder, false)?;
        let around = Surroundings {
            driver: &session.driver,
            assets: &assets,
            scripts: &session.resources.path("scripts"),
            program: session.resources.program(),
            target: &placement.target,
            mlx_for: engine::mlx_for,
        };
        let maker = placement.maker(&session)?;
        reporting::announce_bundle(&self_test::make(
            around,
            packer,
            maker,
            &trials,
            left_out.into_iter().collect(),
        )?);
        Ok(())
    })?;
    Ok(0)
}

/// Runs the trials that `only` names, or all of them, whatever becomes of each.
pub fn run(
    bundle: &Bundle,
    arguments: &RunBundle,
    device: Option<&DeviceName>,
    only: &[String],
    progress: &Arc<dyn Progress>,
) -> Result<Outcome> {
    if arguments.weights.is_some() {
        return Err(Error::input("a self-test has its own checkpoints", "drop --weights"));
    }
    let (choice, parts) = (bundle.choice::<Choice>()?, bundle.parts());
    let names = || parts.iter().map(Part::name).chain([lock::NAME]);
    check_names(only, names())?;
    // A missing device is one error, and not one for each trial.
    let attach = || choice.clone().attach(device, &arguments.lock, progress);
    let whole = attach()?;

    let mut runs: Vec<Run> = Vec::new();
    let mut left_out = bundle.left_out().unwrap_or_default().to_vec();
    for name in names().filter(|name| is_chosen(only, name)) {
        if runs.last().is_some_and(has_given_up_on_the_lock) {
            left_out.push(format!("the trial {name}: the GPU was busy"));
            continue;
        }
        progress.note(&format!("trial: {name}"));
        let start = Instant::now();
        let outcome = match parts.iter().find(|part| part.name() == name) {
            Some(part) => attach().map(|placement| run_part(part, &placement, arguments, progress)),
            None => lock::run(&whole, parts.first().map(Part::name), arguments),
        };
        let outcome = outcome.unwrap_or_else(reporting::stopped_by);
        runs.push(Run::new(name, start.elapsed().as_secs_f64(), outcome));
    }
    left_out.extend(not_chosen(only, names()));

    let mut outcome = Outcome::of_runs(runs);
    let summary = header(outcome.runs());
    let report = outcome.report_mut();
    whole.describe(report);
    (report.candidate, report.lock) = (summary.candidate, summary.lock);
    report.commit = bundle.made_by().to_owned();
    report.not_exercised.extend(left_out);
    Ok(outcome)
}

fn run_part(
    part: &Part,
    placement: &Placement,
    arguments: &RunBundle,
    progress: &Arc<dyn Progress>,
) -> Outcome {
    let limit = Duration::from_secs(arguments.lock.time_limit);
    let mut outcome = part.run(&placement.target, None, Some(limit), progress.clone());
    placement.describe(outcome.report_mut());
    outcome
}

fn has_given_up_on_the_lock(run: &Run) -> bool {
    let errors = &run.outcome.report().errors;
    run.verdict != Verdict::Pass && errors.iter().any(|error| error.kind == ErrorKind::Busy)
}

/// The engine that the runs share, and their use of the lock in all.
fn header(runs: &[Run]) -> Report {
    let reports = || runs.iter().map(|run| run.outcome.report());
    let add = |all: LockUse, one: LockUse| LockUse {
        lock: all.lock,
        times: all.times + one.times,
        waited_seconds: all.waited_seconds + one.waited_seconds,
        held_seconds: all.held_seconds + one.held_seconds,
    };
    Report {
        candidate: reports().find_map(|report| report.candidate.clone()),
        lock: reports().filter_map(|report| report.lock.clone()).reduce(add),
        ..Report::default()
    }
}

fn is_chosen(only: &[String], name: &str) -> bool {
    only.is_empty() || only.iter().any(|chosen| chosen.trim() == name)
}

/// A line on the trials that `--only` leaves out, if it leaves out any.
fn not_chosen<'n>(only: &[String], names: impl Iterator<Item = &'n str>) -> Option<String> {
    let others: Vec<_> = names.filter(|name| !is_chosen(only, name)).collect();
    (!others.is_empty()).then(|| format!("the trials that --only left out: {}", others.join(", ")))
}

fn check_names<'n>(only: &[String], names: impl Iterator<Item = &'n str>) -> Result<()> {
    let names: Vec<_> = names.collect();
    match only.iter().find(|name| !names.contains(&name.trim())) {
        Some(unknown) => Err(Error::input(
            format!("--only names {unknown:?}, which is not a trial"),
            format!("choose from {}", names.join(", ")),
        )),
        None => Ok(()),
    }
}
