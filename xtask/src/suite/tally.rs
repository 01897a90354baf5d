//! The results of a shard so far: which validations are left, what the user is told, and the summary.

use std::collections::HashSet;
use std::ffi::OsString;
use std::time::Instant;

use plumbline::outcome::Run;
use plumbline::{Error, Outcome, Result};

use super::entry::{Entry, is_a_saved_report};
use super::folder::{State, remove};
use super::layout::REPORTS;
use super::{Folder, Site, Suite};
use crate::commands::reporting::{Delivery, command_line, did_not_finish, stopped_by};

/// The summary grows with the suite, so it is rewritten only after this many times as long as it last took.
const PAUSE_BETWEEN_SAVES: u32 = 20;

pub struct Tally<'a> {
    pub site: &'a Site<'a>,
    pub folder: &'a Folder,
    suite: &'a Suite,
    run_id: String,
    delivery: Delivery<'a>,
    /// Each entry of this shard, and its result once it has one.
    results: Vec<(&'a Entry, Option<Run>)>,
    done: usize,
    next_save: Instant,
}

impl<'a> Tally<'a> {
    /// Takes in what this run has saved already, and removes the reports that are not this run's.
    pub fn resume(
        site: &'a Site,
        suite: &'a Suite,
        folder: &'a Folder,
        state: &State,
        delivery: Delivery<'a>,
    ) -> Result<Self> {
        let own = suite.entries.iter().enumerate().filter(|(position, _)| folder.shard.takes(*position));
        let results: Vec<_> = own.map(|(_, entry)| (entry, entry.saved(&folder.path, &state.id))).collect();
        let done = results.iter().filter(|(_, run)| run.is_some()).count();
        let run_id = state.id.clone();
        let mut tally =
            Self { site, folder, suite, run_id, delivery, results, done, next_save: Instant::now() };
        if done > 0 {
            tally.note(&format!("resuming: {done} of {} validations are done", tally.results.len()));
        }
        tally.remove_stale_reports()?;
        tally.save_so_far();
        Ok(tally)
    }

    fn remove_stale_reports(&self) -> Result<()> {
        for entry in self.pending() {
            remove(&entry.report_in(&self.folder.path))?;
            entry.outputs.iter().filter(|file| file.is_file()).try_for_each(|file| remove(file))?;
        }
        let mut others = self.saved_files()?;
        for entry in &self.suite.entries {
            others.remove(&OsString::from(&entry.file));
        }
        let others = others.iter().filter(|name| name.as_encoded_bytes().ends_with(b".json"));
        let others = others.map(|name| self.folder.path.join(REPORTS).join(name));
        others.filter(|file| is_a_saved_report(file)).try_for_each(|file| remove(&file))
    }

    fn saved_files(&self) -> Result<HashSet<OsString>> {
        let entries = fs_err::read_dir(self.folder.path.join(REPORTS))?;
        Ok(entries.flatten().map(|entry| entry.file_name()).collect())
    }

    /// The entries that have no result yet.
    pub fn pending(&self) -> Vec<&'a Entry> {
        self.results.iter().filter(|(_, run)| run.is_none()).map(|(entry, _)| *entry).collect()
    }

    /// How many have a result, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.results.len())
    }

    pub fn note(&self, text: &str) {
        self.site.session.progress.note(text);
    }

    pub fn run_the_rest(&mut self) {
        for place in 0..self.results.len() {
            let (entry, None) = self.results[place] else { continue };
            self.note(&format!("[{}/{}] running {}", self.done + 1, self.results.len(), entry.name));
            let run = self.site.run(entry, &self.folder.path, &self.run_id);
            self.record(place, run);
        }
    }

    /// Takes in the reports that other processes have saved since the last look.
    pub fn collect(&mut self) -> Result<()> {
        // Listing the folder also makes a network's file system show what is new in it.
        let files = self.saved_files()?;
        for place in 0..self.results.len() {
            let (entry, None) = self.results[place] else { continue };
            if files.contains(&OsString::from(&entry.file))
                && let Some(run) = entry.saved(&self.folder.path, &self.run_id)
            {
                self.record(place, run);
            }
        }
        Ok(())
    }

    fn record(&mut self, place: usize, run: Run) {
        self.done += 1;
        let verdict = format!("{:?}", run.verdict).to_uppercase();
        self.note(&format!(
            "[{}/{}] {verdict} {} ({:.1} s)",
            self.done,
            self.results.len(),
            run.name,
            run.seconds
        ));
        self.results[place].1 = Some(run);
        if Instant::now() >= self.next_save {
            self.save_so_far();
        }
    }

    /// If a file cannot be written, the last attempt says so.
    pub fn save_so_far(&mut self) {
        let start = Instant::now();
        let mut outcome = self.outcome(self.results.iter().filter_map(|(_, run)| run.clone()).collect());
        outcome.report_mut().errors.push(did_not_finish());
        let _ = self.folder.save_summary(&outcome);
        let _ = self.delivery.write_unfinished(&outcome);
        self.next_save = Instant::now() + start.elapsed() * PAUSE_BETWEEN_SAVES;
    }

    /// Saves the summary. If an entry has no result, `trouble` says why, and the run stays one to resume.
    pub fn finish(mut self, trouble: Option<Error>) -> Outcome {
        let is_complete = self.done == self.results.len();
        let no_result = Error::unavailable(
            "it has no result",
            "run the same command again, which keeps the other results",
        );
        let mut runs = Vec::new();
        for (entry, run) in std::mem::take(&mut self.results) {
            runs.push(run.unwrap_or_else(|| Run::new(&entry.name, f64::NAN, stopped_by(no_result.clone()))));
        }
        let mut outcome = self.outcome(runs);
        outcome.report_mut().errors.splice(..0, trouble);
        let mut saved = self.folder.save_summary(&outcome);
        if is_complete {
            saved = saved.and_then(|()| self.folder.mark_finished());
        }
        outcome.report_mut().errors.extend(saved.err());
        outcome
    }

    fn outcome(&self, runs: Vec<Run>) -> Outcome {
        let mut outcome = Outcome::of_suite(runs);
        let requests: Vec<&str> = self.suite.entries.iter().map(|entry| &*entry.request).collect();
        outcome.mark_as_shard(self.folder.shard, &requests, requests.len());
        let report = outcome.report_mut();
        report.command = command_line(self.site.session.resources.program());
        report.commit = self.site.version.clone();
        report.notes.insert("reports".into(), self.folder.path.join(REPORTS).display().to_string());
        outcome
    }
}
