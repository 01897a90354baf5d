//! `cache`: how much room the cache and the tools take, and getting it back.

use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::DecimalBytes;
use plumbline::Result;
use plumbline::files::Removed;
use plumbline::render::printable;

use crate::cli::{Cache, CacheAction, Prune};
use crate::output::print;
use crate::session::Session;

pub fn run(session: &Session, arguments: &Cache) -> Result<u8> {
    match &arguments.action {
        None => show(session)?,
        Some(CacheAction::Prune(arguments)) => prune(session, arguments)?,
    }
    Ok(0)
}

fn show(session: &Session) -> Result<()> {
    let (cache, home) = (driver::Cache::at(&session.cache), &session.toolbox.home);
    let row = |label: &str, bytes: u64, note: &str| {
        let line = format!("{label:<14}{:>10}  {note}", DecimalBytes(bytes).to_string());
        print(&(printable(line.trim_end()) + "\n"));
    };
    row("cache", size(&session.cache), &format!("{} (PLUMBLINE_CACHE)", session.cache.display()));
    for (kind, entries) in cache.entries() {
        row(&format!("  {kind}"), total(&entries), &entries_of(entries.len()));
    }
    row(
        "  scratch",
        size(cache.work_folder()),
        "the work of live runs, and of killed ones until the next run",
    );
    row("tools", size(home), &format!("{} (PLUMBLINE_HOME)", home.display()));
    row("  superseded", total(&session.toolbox.superseded()?), "those of other versions of Plumbline");
    Ok(())
}

fn prune(session: &Session, arguments: &Prune) -> Result<()> {
    let idle = Duration::from_secs(u64::from(arguments.older_than) * 24 * 60 * 60);
    let report = |label: &str, folder: &Path, remove: &dyn Fn() -> Result<Removed>| -> Result<()> {
        let before = size(folder);
        let Removed { gone, in_use } = remove()?;
        let after = size(folder);
        let (freed, left) = (DecimalBytes(before.saturating_sub(after)), DecimalBytes(after));
        let kept =
            if in_use > 0 { format!("; kept {in_use} that a live run may need") } else { String::new() };
        print(&format!("{label}: removed {}, {freed}, leaving {left}{kept}\n", entries_of(gone)));
        Ok(())
    };
    report("cache", &session.cache, &|| driver::Cache::at(&session.cache).prune(idle))?;
    if arguments.tools {
        report("tools", &session.toolbox.home, &|| session.toolbox.prune(idle))?;
    }
    Ok(())
}

fn entries_of(number: usize) -> String {
    format!("{number} {}", if number == 1 { "entry" } else { "entries" })
}

fn total(paths: &[PathBuf]) -> u64 {
    paths.iter().map(|path| size(path)).sum()
}

/// The bytes at or under `path`. Files may come and go while they are counted.
fn size(path: &Path) -> u64 {
    let found = walkdir::WalkDir::new(path).into_iter().flatten().filter_map(|entry| entry.metadata().ok());
    found.filter(|file| file.is_file()).map(|file| file.len()).sum()
}
