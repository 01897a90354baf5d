//! What runs on a node: one task of an array job.

use std::path::{Path, PathBuf};

use plumbline::files::write_whole;
use plumbline::{Error, Outcome, Result, Shard};
use serde::{Deserialize, Serialize};

use crate::cli::SuiteTask;
use crate::output::{complain, print};
use crate::session::Session;
use crate::suite::Site;
use crate::suite::entry::Entry;
use crate::suite::folder::read_versioned;

/// All that an array's tasks need, so that an edit to the suite's file does not reach those that are queued.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub version: u32,
    pub run_id: String,
    pub started_in: PathBuf,
    /// That of the suite's file.
    pub folder: PathBuf,
    pub out: PathBuf,
    /// How many tasks the entries are dealt out to.
    pub tasks: usize,
    pub entries: Vec<Entry>,
}

impl Order {
    pub fn save(&self, file: &Path) -> Result<()> {
        let text = serde_json::to_vec(self).map_err(|error| {
            Error::input(format!("--slurm: {error}"), "use folders whose names are UTF-8")
        })?;
        write_whole(file, text)
    }
}

/// A task that was requeued keeps the reports that it had saved.
pub fn run(arguments: &SuiteTask) -> Result<u8> {
    let order: Order = read_versioned(&arguments.order)?;
    let share =
        Shard::new(arguments.index, order.tasks).map_err(|why| Error::input(why, "use `suite --slurm`"))?;
    // A setting may be a path that is relative to there.
    std::env::set_current_dir(&order.started_in)?;
    let session = Session::from_env()?;
    let site = Site::enter(&session, &order.folder)?;

    let mut runs = Vec::new();
    for (_, entry) in order.entries.iter().enumerate().filter(|(position, _)| share.takes(*position)) {
        runs.push(entry.saved(&order.out, &order.run_id).unwrap_or_else(|| {
            session.progress.note(&format!("running {}", entry.name));
            site.run(entry, &order.out, &order.run_id)
        }));
    }
    let outcome = Outcome::of_suite(runs);
    print(&outcome.to_terminal(false));
    outcome.report().errors.iter().for_each(complain);
    Ok(outcome.exit_status())
}
