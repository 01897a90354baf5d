//! The names of the files in a suite's `--out` folder.

use std::path::{Path, PathBuf};

use plumbline::{Result, Shard};

const WHOLE_SUMMARY: &str = "suite.json";

/// The file that says that a folder is a suite's. It is not hidden, since CI services leave those out of artifacts.
pub const MARK: &str = "suite.lock";

/// Whether a suite has written to `folder`.
pub fn is_a_suites(folder: &Path) -> bool {
    folder.join(MARK).exists()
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
    if file_name == WHOLE_SUMMARY {
        return Some(Shard::ALL);
    }
    file_name.strip_prefix("shard-")?.strip_suffix(".json")?.replace("-of-", "/").parse().ok()
}
