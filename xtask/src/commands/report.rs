//! `report`: renders a saved report again, with the exit status of the run that made it, or merges several.

use std::path::{Path, PathBuf};

use plumbline::{Error, Outcome, Result};

use super::reporting::{self, Delivery};
use crate::cli::SavedReport;
use crate::suite::layout;

pub fn run(arguments: &SavedReport) -> Result<u8> {
    let delivery = Delivery::to(&arguments.outputs);
    // They are read first, since one of the outputs may be among them.
    let outcome = match &arguments.saved[..] {
        [file] if !file.is_dir() && delivery.writes_to(file) => whole(vec![read(file)?]),
        paths => read_all(paths, &delivery).map_or_else(reporting::stopped_by, whole),
    };
    Ok(delivery.finish(outcome))
}

/// A report, and the name of its file.
type Saved = (String, Outcome);

fn read(file: &Path) -> Result<Saved> {
    Ok((file.display().to_string(), Outcome::read(file)?))
}

/// Among several, a file that cannot be read is an error that hides no other's failure.
fn read_all(paths: &[PathBuf], delivery: &Delivery) -> Result<Vec<Saved>> {
    let mut saved = Vec::new();
    for path in paths {
        let files = if path.is_dir() { reports_under(path, delivery)? } else { vec![path.clone()] };
        if files.is_empty() {
            let message = format!("{}: has no reports", path.display());
            saved.push(unread(
                path,
                Error::input(message, "give the --out folder of a suite, or files that --json wrote"),
            ));
        }
        saved.extend(files.iter().map(|file| read(file).unwrap_or_else(|error| unread(file, error))));
    }
    Ok(saved)
}

fn unread(path: &Path, error: Error) -> Saved {
    (path.display().to_string(), reporting::stopped_by(error))
}

fn whole(mut saved: Vec<Saved>) -> Outcome {
    if saved.len() == 1 && saved[0].1.shard().is_none() {
        return saved.remove(0).1;
    }
    let mut outcome = Outcome::merged(saved);
    outcome.report_mut().command = reporting::command_line("plumbline");
    outcome
}

/// The JSON files at any depth, but for this command's outputs and what `conform` keeps of a failing cell. Of a
/// suite's own files only its summaries count, since nothing else shows whether it finished.
fn reports_under(folder: &Path, delivery: &Delivery) -> Result<Vec<PathBuf>> {
    let whole_path = folder.canonicalize().unwrap_or_default();
    if whole_path.ends_with(layout::REPORTS) && whole_path.parent().is_some_and(layout::is_a_suites) {
        return reports_under(&folder.join(".."), delivery);
    }
    if driver::conform::is_a_cells_folder(folder) {
        return Ok(Vec::new());
    }
    let mut entries = fs_err::read_dir(folder)?.collect::<std::io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs_err::DirEntry::file_name);

    let mut files = Vec::new();
    if layout::is_a_suites(folder) {
        files.extend(layout::summaries_in(folder)?.into_iter().map(|(_, file)| file));
        entries.retain(|entry| {
            entry.path().is_dir()
                && ![layout::REPORTS, layout::SLURM].iter().any(|own| entry.file_name() == *own)
        });
    }
    for path in entries.iter().map(fs_err::DirEntry::path) {
        if path.is_dir() {
            files.extend(reports_under(&path, delivery)?);
        } else if path.extension().is_some_and(|ending| ending == "json") && !delivery.writes_to(&path) {
            files.push(path);
        }
    }
    Ok(files)
}
