//! Refuses work that cannot fit in this machine's memory or on its disk, before any of it is allocated.

use std::path::Path;

use checkpoint::Checkpoint;
use indicatif::DecimalBytes;
use models::hlo::Elem;
use models::{Argument, Source};
use plumbline::plan::Plan;
use plumbline::{Error, Graph, Port, Precision, Result, Shapes, Subject};
use rustix::process::{Resource, getrlimit};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::variable;

/// What Python takes with torch and transformers imported.
const PYTHON: u64 = 1_000_000_000;
const OVERRIDE: &str = "PLUMBLINE_MEMORY";

/// Refuses a plan whose caches and logits are more than the memory there is. The
/// estimate is a floor, so that no run that would have fitted is refused.
pub fn check_plan(subject: &Subject, plan: &Plan) -> Result<()> {
    let jobs = plan.free_jobs(subject.checkpoint.folder());
    let context = jobs.iter().map(|job| job.context).max().unwrap_or(1);
    let slots = plan.stream.as_ref().map_or(1, |stream| stream.slots);
    let graph = subject.port().map_or(Ok(Growth::default()), Growth::of)?;

    // Each side holds a row of logits for every step; the candidate runs the stream's requests twice.
    let rows = |request: &protocol::Request| (request.prompt_positions.len() + request.max_new) as u64;
    let rows: u64 = jobs.iter().flat_map(protocol::Job::all_requests).map(rows).sum();
    let oracle_rows: u64 = plan.cases.iter().map(|case| case.max_new as u64).sum();
    let parts = [
        ("caches", graph.state.at(context).saturating_mul(slots as u64 + 1) + graph.tables.at(context)),
        ("logits", (rows + oracle_rows).saturating_mul(4 * subject.traits.vocab as u64)),
        ("Python", PYTHON),
    ];
    let needed = parts.iter().map(|&(_, bytes)| bytes).fold(0, u64::saturating_add);
    let parts = parts.map(|(name, bytes)| format!("{} for {name}", DecimalBytes(bytes))).join(", ");
    let remedy = "lower --batch, --requests, --max-new or --max-context, or shorten the prompts";
    check_memory(&format!("this run ({parts})"), needed, remedy)
}

/// Refuses a checkpoint that is larger than the memory there is. Its weights are only mapped, but every
/// step reads them all. Nothing but the shards' headers is read.
pub fn check_weights(path: &Path) -> Result<()> {
    let checkpoint = Checkpoint::open(path)?;
    let needed = size_of_files(&checkpoint.files().collect::<Vec<_>>());
    let remedy = "use a larger machine or a quantized checkpoint, or check its config with --synthetic";
    check_memory(&format!("reading the weights in {}", checkpoint.folder().display()), needed, remedy)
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

/// The bytes in these files, following links.
pub fn size_of_files(files: &[&Path]) -> u64 {
    files.iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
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

/// How the bytes of one sequence's state, and of the tables, grow with the context.
#[derive(Default)]
struct Growth {
    state: Line,
    tables: Line,
}

/// Bytes at the contexts [`Growth::STEP`] and twice that.
#[derive(Default)]
struct Line(u64, u64);

impl Growth {
    const STEP: usize = Shapes::GOLDEN.chunk;

    /// From two small graphs: the real one cannot be emitted without making its tables.
    fn of(port: &Port) -> Result<Self> {
        let arguments = |context| {
            let options = Shapes { context, ..Shapes::GOLDEN }.options(Graph::Decode, Precision::F32);
            port.emit(&options).map(|emitted| emitted.signature.arguments)
        };
        let (small, large) = (arguments(Self::STEP)?, arguments(2 * Self::STEP)?);
        let line = |is_wanted: fn(&Source) -> bool| {
            let bytes = |Argument { ty, .. }: &Argument| {
                let size = if matches!(ty.elem, Elem::Bf16 | Elem::F16) { 2 } else { 4 };
                size * ty.shape.iter().product::<usize>() as u64
            };
            let sum = |all: &[Argument]| all.iter().filter(|one| is_wanted(&one.source)).map(bytes).sum();
            Line(sum(&small), sum(&large))
        };
        Ok(Self {
            state: line(|source| matches!(source, Source::State)),
            tables: line(|source| matches!(source, Source::Table(_))),
        })
    }
}

impl Line {
    fn at(&self, context: usize) -> u64 {
        let steps = context.div_ceil(Growth::STEP).saturating_sub(1) as u64;
        self.1.saturating_sub(self.0).saturating_mul(steps).saturating_add(self.0)
    }
}
