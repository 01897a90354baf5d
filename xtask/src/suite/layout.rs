//! The names of the files in a suite's `--out` folder.

use std::path::{Path, PathBuf};

use plumbline::{Result, Shard};

/// The folder of the validations' own reports.
pub const REPORTS: &str = "runs";
/// The folder of the locks, and of the state of each run that has not finished.
pub const STATE: &str = ".suite";
/// The file in there that says which suite the folder belongs to.
pub const OWNER: &str = "owner.json";
/// The folder of what Slurm is given, and of its logs.
pub const SLURM: &str = "slurm";
const WHOLE: &str = "suite";

/// Whether a suite has written to `folder`. A copy of one may lack what is hidden.
pub fn is_a_suites(folder: &Path) -> bool {
    let has_summaries = || summaries_in(folder).is_ok_and(|found| !found.is_empty());
    folder.join(STATE).is_dir() || folder.join(REPORTS).is_dir() && has_summaries()
}

/// The file that this shard has in a folder: its summary, its state or its lock.
pub fn file_of(shard: Shard, ending: &str) -> String {
    match shard {
        Shard::ALL => format!("{WHOLE}.{ending}"),
        _ => format!("shard-{}-of-{}.{ending}", shard.index(), shard.count()),
    }
}

/// The summaries that `folder` has, each with its shard.
pub fn summaries_in(folder: &Path) -> Result<Vec<(Shard, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs_err::read_dir(folder)? {
        let entry = entry?;
        let shard = entry.file_name().to_str().and_then(shard_of_summary);
        found.extend(shard.map(|shard| (shard, entry.path())));
    }
    found.sort_by_key(|(shard, _)| (shard.count(), shard.index()));
    Ok(found)
}

fn shard_of_summary(file_name: &str) -> Option<Shard> {
    match file_name.strip_suffix(".json")? {
        WHOLE => Some(Shard::ALL),
        stem => stem.strip_prefix("shard-")?.replace("-of-", "/").parse().ok(),
    }
}
