//! The report as Markdown, for a pull request or a CI summary.

use super::cells::grid::{Grid, Mark};
use super::{
    Listed, Table, conclusion, gate_name, header, lead, origin_of_run, printable, qualification, remarks,
    status_word, tables,
};
use crate::Report;

/// The report as GitHub's Markdown.
pub fn markdown(report: &Report) -> String {
    markdown_with(report, Listed::default())
}

pub(crate) fn markdown_with(report: &Report, listed: Listed) -> String {
    let (verdict, _) = conclusion(report);
    let mut page = format!("## Plumbline: {}{}\n\n", status_word(verdict), escaped(&qualification(report)));
    if let Some((label, lines)) = lead(report) {
        page += &format!("**{label}**: {}\n\n", escaped(&lines.join(" ")));
    }
    for (label, value) in header(report).into_iter().chain(origin_of_run(report)) {
        page += &format!("- **{}**: {}\n", escaped(&label), escaped(&value));
    }
    if !report.gates.is_empty() {
        page += &table(&table_of_gates(report));
    }
    page.extend(Grid::of(listed.cells).as_ref().map(grid));
    for other in listed.tables().into_iter().chain(tables(report)) {
        page += &table(&other);
    }
    page + &details(report)
}

fn table_of_gates(report: &Report) -> Table {
    let mut rows = Vec::new();
    for gate in &report.gates {
        rows.push((gate.status, vec![gate_name(report, gate.name), gate.summary.clone()]));
    }
    Table { title: "Gates", columns: vec!["gate", "result"], rows }
}

fn table(Table { title, columns, rows }: &Table) -> String {
    let mut text = format!("\n### {title}\n\n");
    text += &format!("| | {} |\n", columns.join(" | "));
    text += &format!("|---|{}\n", "---|".repeat(columns.len()));
    for (status, cells) in rows {
        let cells: Vec<_> = cells.iter().map(|cell| escaped(cell)).collect();
        text += &format!("| {} | {} |\n", status_word(*status), cells.join(" | "));
    }
    text
}

fn grid(grid: &Grid) -> String {
    let features: Vec<_> = grid.features.iter().map(|feature| escaped(feature)).collect();
    let mut text = format!("\n### Families and features\n\n{}.\n\n", grid.legend().replace('+', "\\+"));
    text += &format!("| | {} |\n|---|{}\n", features.join(" | "), ":-:|".repeat(features.len()));
    for (family, row) in &grid.rows {
        let signs: Vec<_> = row.iter().map(|cells| Mark::of_all(cells).map_or("", Mark::sign)).collect();
        text += &format!("| {} | {} |\n", escaped(family), signs.join(" | "));
    }
    text
}

/// The gates' further lines, the remarks and the errors. It is empty if there are none.
fn details(report: &Report) -> String {
    let mut sections = Vec::new();
    for gate in report.gates.iter().filter(|gate| !gate.details.is_empty()) {
        sections.push((gate_name(report, gate.name), gate.details.clone()));
    }
    sections.extend(remarks(report));
    for error in &report.errors {
        let lines = format!("{error}\n{}", error.hint).lines().map(String::from).collect();
        sections.push(("error".into(), lines));
    }
    if sections.is_empty() {
        return String::new();
    }

    // This is an indented block, since text from a prompt could close a fenced one.
    let mut text = String::from("\n### Details\n\n");
    for (label, lines) in sections {
        text += &format!("    {label}\n");
        for line in lines {
            text += &format!("      {}\n", printable(&line));
        }
    }
    text
}

/// `raw` with nothing in it that Markdown would act on.
fn escaped(raw: &str) -> String {
    let mut text = String::new();
    for character in printable(raw).chars() {
        if "\\`*_[]<>|&~#@!$".contains(character) {
            text.push('\\');
        }
        text.push(character);
    }
    text
}
