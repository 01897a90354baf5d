//! The report for a terminal: a header, one line for each gate, and the verdict.

use console::{Style, StyledObject};

use super::cells::grid::{Grid, Mark};
use super::{
    Listed, Table, conclusion, gate_name, header, lead, qualification, remarks, status_word, tables,
};
use crate::Report;
use crate::outcome::Run;
use crate::report::{Status, Verdict};

/// The column at which the text of a gate or a remark starts.
const TEXT_COLUMN: usize = 19;
/// The same in the header.
const HEADER_COLUMN: usize = 12;

/// The report as lines of text, with or without colour.
pub fn terminal(report: &Report, colour: bool) -> String {
    terminal_with(report, Listed::default(), colour)
}

pub(crate) fn terminal_with(report: &Report, listed: Listed, colour: bool) -> String {
    let mut blocks = Vec::new();
    let has_more_to_say = |run: &&Run| run.verdict != Verdict::Pass && !run.outcome.report().gates.is_empty();
    for run in listed.runs.iter().filter(has_more_to_say) {
        blocks.push(own_report(run, colour));
    }
    blocks.extend([labelled_lines(lead(report), HEADER_COLUMN), header_lines(report)]);
    for table in tables(report) {
        blocks.push(table_lines(&table, colour));
    }
    blocks.extend(Grid::of(listed.cells).map(|grid| grid_lines(&grid, colour)));
    blocks.push(gate_lines(report, colour));
    for table in listed.tables() {
        blocks.push(table_lines(&table, colour));
    }
    blocks.push(labelled_lines(remarks(report), TEXT_COLUMN));
    let (verdict, _) = conclusion(report);
    blocks.push(vec![format!("verdict: {}{}", styled(verdict, colour), qualification(report))]);

    blocks.retain(|block| !block.is_empty());
    let paragraphs: Vec<String> = blocks.iter().map(|block| block.join("\n")).collect();
    paragraphs.join("\n\n") + "\n"
}

/// One of several runs, set in under its name.
fn own_report(run: &Run, colour: bool) -> Vec<String> {
    let text = run.outcome.to_terminal(colour);
    let set_in = text.lines().map(|line| format!("    {line}").trim_end().to_owned());
    [format!("{}:", printable(&run.name))].into_iter().chain(set_in).collect()
}

/// Each feature's name stands above its column, a line lower than the one before.
fn grid_lines(grid: &Grid, colour: bool) -> Vec<String> {
    let width = grid.rows.keys().map(|family| printable(family).chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (column, feature) in grid.features.iter().enumerate() {
        lines.push(format!("{:width$}  {}{}", "", "| ".repeat(column), printable(feature)));
    }
    for (family, row) in &grid.rows {
        let mut line = format!("{:width$} ", printable(family));
        for mark in row.iter().map(|cells| Mark::of_all(cells)) {
            line += &mark.map_or("  ".into(), |mark| {
                format!(" {}", style(mark.colour(), colour).apply_to(mark.sign()))
            });
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.push(format!("{:width$}  {}", "", grid.legend()));
    lines
}

fn styled(status: Status, colour: bool) -> StyledObject<&'static str> {
    style(status, colour).apply_to(status_word(status))
}

fn style(status: Status, colour: bool) -> Style {
    let style = match status {
        Status::Pass => Style::new().green(),
        Status::Fail => Style::new().red(),
        Status::Skip => Style::new().yellow(),
        Status::Error => Style::new().magenta(),
    };
    style.bold().force_styling(colour)
}

fn header_lines(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    for (label, text) in header(report) {
        lines.push(format!("{:<10}  {}", printable(&label), printable(&text)));
    }
    lines
}

fn gate_lines(report: &Report, colour: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for gate in &report.gates {
        let name = gate_name(report, gate.name);
        lines.push(format!("{:<5} {name:<11}  {}", styled(gate.status, colour), printable(&gate.summary)));
        for detail in &gate.details {
            lines.push(format!("{:TEXT_COLUMN$}{}", "", printable(detail)));
        }
    }
    lines
}

/// Only the first line of each group has its label.
fn labelled_lines(groups: impl IntoIterator<Item = (String, Vec<String>)>, column: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (label, group) in groups {
        for (index, text) in group.iter().enumerate() {
            let label = if index == 0 { label.as_str() } else { "" };
            lines.push(format!("{label:column$}{}", printable(text)));
        }
    }
    lines
}

/// The columns' names, and then each row after its status. Every cell is padded to its column's width.
fn table_lines(table: &Table, colour: bool) -> Vec<String> {
    let names: Vec<String> = table.columns.iter().map(ToString::to_string).collect();
    let mut rows = vec![(" ".repeat(5), names)];
    for (status, cells) in &table.rows {
        let cells = cells.iter().map(|cell| printable(cell)).collect();
        rows.push((format!("{:<5}", styled(*status, colour)), cells));
    }

    let mut widths = vec![0; table.columns.len()];
    for (_, cells) in &rows {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.chars().count().max(*width);
        }
    }
    let mut lines = Vec::new();
    for (status, cells) in &rows {
        let mut line = format!("{status} ");
        for (cell, &width) in cells.iter().zip(&widths) {
            line += &format!("{cell:width$}  ");
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// `text` with its control characters spelled out, so that a prompt or a path cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if is_hidden(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Control characters, those that change the direction of text, and the two that XML forbids.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
