//! Which files of a checkout are needed at run time. The build script uses this too, to embed them.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The Python engines, the adapter for a user's, their pinned requirements, and what installs those.
pub const SCRIPTS: &[&str] =
    &["scripts/installer", "scripts/plumbline", "scripts/plumbline_engines", "scripts/requirements"];
/// Everything that the runner is built from.
pub const RUNNER: &[&str] = &[
    "Cargo.toml",
    "Cargo.lock",
    "crates/checkpoint",
    "crates/iree-runtime-sys",
    "crates/launcher",
    "crates/protocol",
    "crates/runner",
    "crates/scheduler",
];

/// The files at or under `parts`, relative to `root` and in a fixed order.
pub fn files(root: &Path, parts: &[&str]) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for part in parts {
        let made_by_a_tool = |name: &str| name.starts_with('.') || name == "__pycache__";
        let walk = walkdir::WalkDir::new(root.join(part)).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk
            .filter_entry(|entry| entry.depth() == 0 || !made_by_a_tool(&entry.file_name().to_string_lossy()))
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                files
                    .push(entry.path().strip_prefix(root).expect("the walk began under the root").to_owned());
            }
        }
    }
    Ok(files)
}

/// The commit that is checked out, marked `-dirty` if a tracked file differs from it.
pub fn commit(root: &Path) -> String {
    let describe = ["--git-dir=.git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"];
    match Command::new("git").current_dir(root).args(describe).output() {
        Ok(output) if output.status.success() => String::from_utf8_lossy(&output.stdout).trim().to_owned(),
        _ => "unknown commit".into(),
    }
}
