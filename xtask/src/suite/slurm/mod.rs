//! `suite --slurm`: has array jobs run the validations, and takes in their reports as they appear.

mod interruption;
mod job;
pub mod task;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use plumbline::files::write_whole;
use plumbline::{Error, Result, count};

use self::interruption::Interruption;
pub use self::job::check_commands;
use self::job::{Array, Job};
use self::task::Order;
use super::Tally;
use super::entry::Entry;
use super::folder::{State, VERSION};
use super::layout::SLURM;
use crate::cli::SlurmFlags;
use crate::output::complain;

/// The pause between two questions to Slurm is a tenth of the wait so far, within these.
const SHORTEST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// How long Slurm may fail to answer, as it does while its controller restarts.
const LONGEST_OUTAGE: Duration = Duration::from_secs(600);

/// Submits the validations that have no result, and waits until Slurm is done with them.
pub fn run(flags: &SlurmFlags, state: &State, tally: &mut Tally) -> Result<()> {
    if tally.pending().is_empty() {
        return Ok(());
    }
    let job = Job::of_run(&state.id);
    let interruption = Interruption::watch()?;
    // If Slurm refuses one array, such as for a GPU that it lacks, the others still run.
    let mut submissions = Vec::new();
    for (gpus, entries) in by_gpus(tally.pending()) {
        let submission = submit(&job, flags, state, tally, gpus, entries);
        tally.note(submission.as_ref().unwrap_or_else(|error| &error.message));
        submissions.push(submission);
    }
    if submissions.iter().any(Result::is_ok) {
        wait(&job, &interruption, tally)?;
    }
    submissions.into_iter().try_for_each(|submission| submission.map(drop))?;

    let lost = tally.pending().len();
    if lost == 0 {
        return Ok(());
    }
    let logs = tally.folder.path.join(SLURM);
    Err(Error::unavailable(
        format!("the Slurm job ended without a report for {}", count(lost, "validation")),
        format!("read the logs in {}; the nodes must see this program, the suite and --out", logs.display()),
    ))
}

/// A job goes on when the process that submitted it is killed, and its work must not be done twice.
pub fn wait_for_earlier_job(state: &State, tally: &mut Tally) -> Result<()> {
    if !state.is_on_slurm || check_commands().is_err() {
        return Ok(());
    }
    let job = Job::of_run(&state.id);
    if job.is_queued()? {
        tally.note(&format!("Slurm still has this run's job, {}", job.name()));
        return wait(&job, &Interruption::watch()?, tally);
    }
    tally.collect()
}

/// All the tasks of an array get the same resources, so there is one array for each number of GPUs.
fn by_gpus(entries: Vec<&Entry>) -> BTreeMap<usize, Vec<Entry>> {
    let mut groups: BTreeMap<usize, Vec<Entry>> = BTreeMap::new();
    for entry in entries {
        groups.entry(entry.gpus).or_default().push(entry.clone());
    }
    groups
}

/// Submits one array, and returns what to tell the user.
fn submit(
    job: &Job,
    flags: &SlurmFlags,
    state: &State,
    tally: &Tally,
    gpus: usize,
    entries: Vec<Entry>,
) -> Result<String> {
    let (site, logs) = (tally.site, tally.folder.path.join(SLURM));
    let (size, tasks) = (entries.len(), entries.len().min(flags.slurm_tasks));
    let order = Order {
        version: VERSION,
        run_id: state.id.clone(),
        started_in: site.started_in.clone(),
        folder: site.folder.clone(),
        out: tally.folder.path.clone(),
        tasks,
        entries,
    };
    let (script, order_file) = (logs.join("task.sh"), logs.join(format!("{}-{gpus}.order", state.id)));
    write_whole(&script, include_str!("task.sh"))?;
    order.save(&order_file)?;

    let for_gpus = if gpus > 0 { &flags.sbatch_gpu[..] } else { &[] };
    let options = flags.sbatch.iter().chain(for_gpus).map(String::as_str).collect();
    let id = job.submit(&Array {
        tasks,
        gpus,
        options,
        logs: &logs,
        command: [&script, &site.program, &order_file],
    })?;
    let needs = if gpus > 0 { format!(", each with {}", count(gpus, "GPU")) } else { String::new() };
    Ok(format!("submitted Slurm job {id}: {} in {}{needs}", count(size, "validation"), count(tasks, "task")))
}

fn wait(job: &Job, interruption: &Interruption, tally: &mut Tally) -> Result<()> {
    let step = tally.site.session.progress.start("waiting for Slurm");
    let (start, mut last_answer) = (Instant::now(), Instant::now());
    loop {
        let answer = job.is_queued();
        tally.collect()?;
        let (done, total) = tally.progress();
        step.advance(done as u64, total as u64);
        match answer {
            Ok(false) => return Ok(()),
            Ok(true) => last_answer = Instant::now(),
            Err(error) if last_answer.elapsed() > LONGEST_OUTAGE => return Err(error),
            Err(_) => {}
        }
        if let Some(signal) = interruption.within((start.elapsed() / 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
        {
            match job.cancel() {
                Ok(()) => tally.note("cancelled the Slurm job; the same command runs what is left"),
                Err(error) => complain(&error),
            }
            tally.save_so_far();
            signal_hook::low_level::emulate_default_handler(signal)?;
        }
    }
}
