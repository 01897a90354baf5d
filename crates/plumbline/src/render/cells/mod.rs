//! The cells of `conform`, in words.

pub(super) mod grid;

use std::collections::BTreeSet;

use super::Table;
use crate::conform::Design;
use crate::outcome::{Cause, Cell, CellStatus, Power, Sight};
use crate::report::Status;
use crate::{Outcome, count};

const NEEDED_NEW_PROCESS: &str = "it went wrong after other checkpoints, and passed only in a new process";

pub(crate) fn proved(proof: &[Power]) -> String {
    let ids: BTreeSet<_> = proof.iter().map(|fault| fault.id.as_str()).collect();
    format!("it agrees with the oracle, and would not with a fault in {}", Vec::from_iter(ids).join(", "))
}

pub(crate) fn unproved(proof: &[Power]) -> String {
    let why = match proof.iter().find(|fault| !fault.detectable) {
        None => "the engine shows too little of its logits to rule out any fault".into(),
        Some(Power { sight: Sight::TooSmall, trial: Some(trial), .. }) => {
            format!("under these numerics it would too with this fault: {trial}")
        }
        Some(fault) => format!("the fault {} could not be tried", fault.id),
    };
    format!("it agrees with the oracle, but {why}")
}

/// The engine is right without the cell's change. So a cause of another kind is only a likeness of what is wrong.
pub(crate) fn failure(outcome: &Outcome, design: &Design) -> String {
    let lead = match design.after {
        Some(_) => format!("It differs with {}", design.about),
        None => "It differs".into(),
    };
    let is_its_own = |cause: &Cause| design.after.is_none() || design.is_of(&cause.id);
    match (outcome.causes().first(), outcome.looks_like()) {
        (Some(cause), _) if is_its_own(cause) => format!("{} ({})", cause.says, cause.id),
        (Some(cause), _) => format!("{lead}. It looks like this: {} ({})", cause.says, cause.id),
        (None, Some(numerics)) => format!("{lead}, by errors of the size of --numerics {}", numerics.flag()),
        (None, None) => format!("{lead}, and no known fault fits"),
    }
}

pub(crate) fn no_verdict(outcome: &Outcome) -> String {
    let report = outcome.report();
    report.errors.first().map_or_else(|| super::runs::summary(report), |error| error.message.clone())
}

pub(crate) fn blocked(first: &str, status: CellStatus) -> String {
    let state = if status == CellStatus::Unsupported { "is unsupported" } else { "does not pass" };
    format!("not run, since {first} {state}")
}

/// How many cells ended in each way.
pub fn tally(cells: &[Cell]) -> String {
    let mut parts = Vec::new();
    for mark in grid::Mark::ALL {
        let number = cells.iter().filter(|cell| grid::Mark::of(cell) == mark).count();
        parts.extend((number > 0).then(|| format!("{number} {}", mark.meaning())));
    }
    if parts.is_empty() { "there are no cells".into() } else { parts.join(", ") }
}

pub(crate) fn scope(cells: &[Cell]) -> String {
    let families: BTreeSet<_> = cells.iter().map(|cell| &cell.family).collect();
    let families =
        if families.len() == 1 { "1 family".into() } else { format!("{} families", families.len()) };
    let passing = cells.iter().filter(|cell| cell.status == CellStatus::Pass).count();
    format!("{passing} of {} passing, in tiny models of {families}", count(cells.len(), "cell"))
}

/// A message's first line. If that names no error, the likeliest reason in the output that it quotes follows.
fn in_one_line(message: &str) -> String {
    let mut lines = message.lines().map(|line| line.trim_start_matches([' ', '|']));
    let first = lines.next().unwrap_or_default();
    let names_an_error = |line: &&str| line.to_lowercase().contains("error:");
    let reason = lines.clone().rfind(names_an_error).or(lines.next_back());
    match reason.filter(|_| !names_an_error(&first)) {
        Some(reason) => format!("{first}: {reason}"),
        None => first.to_owned(),
    }
}

fn result(cell: &Cell) -> String {
    let text = in_one_line(&cell.summary);
    match cell.status {
        _ if cell.is_lost() => {
            format!("it passed in the report that --expect names, and is now refused: {text}")
        }
        _ if cell.needed_new_process => NEEDED_NEW_PROCESS.into(),
        CellStatus::Unsupported if cell.is_listed_in_vain() => {
            format!("--expect lists it as failing, and it is now refused: {text}")
        }
        _ if cell.is_listed_in_vain() => format!("--expect lists it, and it no longer fails: {text}"),
        _ if cell.expected_to_fail => format!("known: {text}"),
        CellStatus::Unsupported => format!("unsupported: {text}"),
        _ => text,
    }
}

/// A row for each of these cells.
pub(super) fn table<'c>(cells: impl IntoIterator<Item = &'c Cell>) -> Table {
    let rows = cells.into_iter().map(|cell| (cell.bearing(), vec![cell.name(), result(cell)]));
    Table { title: "Cells", columns: vec!["cell", "result"], rows: rows.collect() }
}

/// Those that a person must read about.
pub(super) fn notable(cells: &[Cell]) -> Vec<&Cell> {
    let mut notable: Vec<_> = cells.iter().filter(|cell| cell.blocked_by.is_none()).collect();
    notable.retain(|cell| cell.bearing() != Status::Pass || cell.needed_new_process);
    // A terminal shows the end of the list.
    notable.sort_by_key(|cell| (cell.bearing() == Status::Fail, cell.bearing() == Status::Error));
    notable
}

/// All that there is to say of one cell, as labelled groups of lines.
pub(super) fn account(cell: &Cell) -> Vec<(&'static str, Vec<String>)> {
    let seen = cell.proof.iter().filter(|fault| fault.detectable).filter_map(|fault| fault.trial.clone());
    let mut groups = vec![
        ("checkpoint", vec![cell.about.clone()]),
        ("result", cell.summary.lines().map(String::from).collect()),
        ("but", Vec::from_iter(cell.needed_new_process.then(|| NEEDED_NEW_PROCESS.into()))),
        ("look at", Vec::from_iter(cell.causes.first().map(|cause| cause.look_at.clone()))),
        ("would have failed", seen.collect()),
        ("folder", Vec::from_iter(cell.folder.as_ref().map(|folder| folder.display().to_string()))),
        ("reproduce", Vec::from_iter(cell.reproduce.clone())),
    ];
    groups.retain(|(_, lines)| !lines.is_empty());
    groups
}

/// The page that a failing cell's folder has. `command` shows the failure from within that folder.
pub fn bug_report(cell: &Cell, outcome: &Outcome, command: &str) -> String {
    let mut page = format!("# {} differs from transformers\n\n", cell.name());
    let within = Cell { folder: None, reproduce: Some(command.into()), ..cell.clone() };
    let labelled = account(&within).into_iter();
    let engines = super::header(outcome.report()).into_iter().filter(|(label, _)| label != "checkpoint");
    let engines: Vec<_> = engines.collect();
    // This is an indented block, so that nothing in it is taken for Markdown.
    for (label, lines) in labelled.chain(engines.iter().map(|(label, text)| (&**label, vec![text.clone()]))) {
        page += &lines
            .iter()
            .map(|line| format!("    {label:<12}{}\n", super::printable(line)))
            .collect::<String>();
    }
    page + include_str!("files.md")
}
