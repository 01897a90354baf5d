//! Refuses work that cannot fit in this machine's memory or on its disk, before any of it is allocated.
//!
//! The candidate and the oracle take turns, so each is held to the whole of the memory.

mod estimate;
mod growth;

use std::path::Path;

use checkpoint::Checkpoint;
use indicatif::DecimalBytes;
use plumbline::plan::checks::Round;
use plumbline::plan::{Case, Plan};
use plumbline::probe::Probe;
use plumbline::{Error, Numerics, Port, Result, Subject};
use protocol::{Job, Request};
use rustix::process::{Resource, getrlimit};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use self::estimate::Estimate;
use self::growth::Growth;
use crate::variable;

const OVERRIDE: &str = "PLUMBLINE_MEMORY";

/// Refuses a plan that the built-in engine or the oracle lacks the memory for.
pub fn check_plan(subject: &Subject, plan: &Plan) -> Result<()> {
    check_candidate(subject, plan)?;
    check_oracle(subject, plan)
}

/// Refuses a plan that the built-in engine lacks the memory for. What another engine takes is not known.
pub fn check_candidate(subject: &Subject, plan: &Plan) -> Result<()> {
    if plan.is_outside {
        return Ok(());
    }
    let remedy = "use a larger machine, name an engine with --engine, or check the config with --synthetic";
    check_memory(
        "the built-in engine's f32 copy of the weights",
        decoded_bytes(&subject.checkpoint),
        remedy,
    )?;
    for job in plan.free_jobs(subject.checkpoint.path()) {
        let remedy = "lower --batch, --max-new or --max-context, or shorten the prompts";
        check_estimate("the candidate", &Estimate::of_runner(subject, &job)?, remedy)?;
    }
    Ok(())
}

/// What the weights that the runner has to decode take in f32. It keeps them in a file, but reads all at
/// every step.
fn decoded_bytes(checkpoint: &Checkpoint) -> u64 {
    let weights = checkpoint.names().filter_map(|name| checkpoint.weight(name).ok());
    let encoded = weights.filter(|weight| weight.in_place().is_none());
    encoded.map(|weight| (weight.height() * weight.width() * size_of::<f32>()) as u64).sum()
}

/// Refuses a plan if the oracle lacks the memory for the work that it is sure to be given. Whether its
/// noise is needed often shows only later, and `check_oracle_job` refuses that work then.
pub fn check_oracle(reference: &Subject, plan: &Plan) -> Result<()> {
    let measures_noise = plan.measure_noise || !plan.numerics().is_f32();
    let as_asked = |case: &Case| Request {
        draft_ids: reference.traits.scores_in_one_pass().then(Vec::new),
        noise_runs: measures_noise.then_some(1),
        ..case.request()
    };
    let requests = plan.cases.iter().map(|case| (case, as_asked(case)));
    let jobs = plan.jobs(reference.checkpoint.path(), requests);
    jobs.iter().try_for_each(|job| check_oracle_job(reference, job, plan.numerics()))
}

/// Leaves out of the checks what the built-in engine, or the oracle if it is to run, lacks the memory for.
pub(crate) fn fit_checks(subject: &Subject, reference: Option<&Subject>, plan: &mut Plan) {
    let (whole, numerics) = (plan.clone(), plan.numerics());
    let reach = whole.empty_job(subject.checkpoint.path()).context;
    plan.fit_checks_to_memory(|request| {
        // A request that is no longer than the cases takes no more than they do.
        if request.longest() <= reach {
            return true;
        }
        let as_asked = Request { draft_ids: Some(Vec::new()), noise_runs: Some(1), ..request.clone() };
        let job = whole.check_job(subject.checkpoint.path(), Round::Long, vec![as_asked]).job;
        let fits_runner = whole.is_outside
            || Estimate::of_runner(subject, &job).is_ok_and(|needed| check_estimate("", &needed, "").is_ok());
        fits_runner && reference.is_none_or(|reference| check_oracle_job(reference, &job, numerics).is_ok())
    });
}

/// Refuses a job that the oracle lacks the memory for.
pub(crate) fn check_oracle_job(reference: &Subject, job: &Job, numerics: Numerics) -> Result<()> {
    let measures_noise = job.requests.iter().any(|request| request.noise_runs.is_some());
    let who = if measures_noise { "measuring the oracle's noise" } else { "the oracle" };
    let remedy =
        "lower --max-new or --max-context, shorten the prompts, or make an --oracle file on a larger machine";
    check_estimate(who, &Estimate::of_oracle(reference, job, numerics)?, remedy)
}

/// Refuses a window of `compare` that the oracle lacks the memory for.
pub(crate) fn check_window(subject: &Subject, window: &[u32]) -> Result<()> {
    check_estimate("the oracle", &Estimate::of_window(subject, window)?, "lower --window")
}

/// Refuses a probe whose values do not fit. The candidate holds the reference's beside its own, and both are
/// written under `folder`.
pub(crate) fn check_probe(probe: &Probe, folder: &Path) -> Result<()> {
    let needed = 2 * probe.recorded_bytes();
    let remedy = "probe fewer --layers at a time";
    check_memory("holding the probe's values", needed, remedy)?;
    check_disk("the probe's values", needed, folder, remedy)
}

/// Refuses a checkpoint that is larger than the memory there is. Its weights are only mapped, but every
/// step reads them all. Nothing but the shards' headers is read.
pub fn check_weights(path: &Path) -> Result<()> {
    let checkpoint = Checkpoint::open(path)?;
    let needed = size_of_files(&checkpoint.files().collect::<Vec<_>>());
    let remedy = "use a larger machine or a quantized checkpoint, or check its config with --synthetic";
    check_memory(&format!("reading the weights in {}", checkpoint.path().display()), needed, remedy)
}

/// Refuses graphs whose host-made tables are more than the memory there is.
pub fn check_tables(port: &Port, context: usize) -> Result<()> {
    // A table is held as floats, and again as the bytes that are hashed.
    let needed = Growth::of(port)?.tables.at(context).saturating_mul(2);
    check_memory(&format!("emitting tables for {context} positions"), needed, "lower --context")
}

/// Refuses to write `what`, of `needed` bytes, into `folder` if its disk lacks the room.
pub fn check_disk(what: &str, needed: u64, folder: &Path, remedy: &str) -> Result<()> {
    // Some network file systems say nothing, or that they have no size.
    let known = fs2::statvfs(folder).ok().filter(|disk| disk.total_space() > 0);
    match known.map(|disk| disk.available_space()) {
        Some(free) if free < needed => {
            let (needed, free, folder) = (DecimalBytes(needed), DecimalBytes(free), folder.display());
            Err(Error::unavailable(
                format!("{what} need {needed} of disk, and {folder} has {free} free"),
                format!("free some space, or {remedy}"),
            ))
        }
        _ => Ok(()),
    }
}

/// The bytes that this machine could hand out now without swapping, if it says.
pub fn available_memory() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory();
    (system.total_memory() > 0).then(|| system.available_memory())
}

/// The bytes in these files, following links.
pub fn size_of_files(files: &[&Path]) -> u64 {
    files.iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
}

fn check_estimate(who: &str, estimate: &Estimate, remedy: &str) -> Result<()> {
    check_memory(&format!("{who} ({estimate})"), estimate.total(), remedy)
}

fn check_memory(what: &str, needed: u64, remedy: &str) -> Result<()> {
    match memory()? {
        Some((limit, whose)) if limit < needed => {
            let (needed, limit) = (DecimalBytes(needed), DecimalBytes(limit));
            Err(Error::unavailable(
                format!("{what} needs at least {needed} of memory, and {whose} {limit}"),
                format!("{remedy}; to try all the same, set {OVERRIDE} to a larger number of GB"),
            ))
        }
        _ => Ok(()),
    }
}

/// The most memory that this process may have, and what says so.
fn memory() -> Result<Option<(u64, &'static str)>> {
    if let Some(value) = variable(OVERRIDE) {
        let number = value.to_str().and_then(|text| text.trim_end_matches("GB").trim().parse::<f64>().ok());
        let gigabytes = number.filter(|&number| number > 0.0).ok_or_else(|| {
            Error::input(format!("{OVERRIDE} is {value:?}, not a number of GB"), "correct or unset it")
        })?;
        return Ok(Some(((gigabytes * 1e9) as u64, "PLUMBLINE_MEMORY allows")));
    }
    let (mut system, own) = (System::new(), sysinfo::Pid::from_u32(std::process::id()));
    system.refresh_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, ProcessRefreshKind::nothing());
    // In a container, this process's own group is mounted as the root.
    let group =
        system.process(own).and_then(|process| process.cgroup_limits()).or_else(|| system.cgroup_limits());
    let (physical, group) = (system.total_memory(), group.map(|group| group.total_memory));
    let limits = [
        ((physical > 0).then(|| physical + system.total_swap()), "this machine has"),
        (group.filter(|&limit| limit < physical), "this process's control group allows"),
        (getrlimit(Resource::As).current, "`ulimit -v` allows"),
    ];
    Ok(limits.into_iter().filter_map(|(limit, whose)| Some((limit?, whose))).min())
}
