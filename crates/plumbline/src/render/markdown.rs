//! The report as Markdown, for a pull request or a CI summary.

use super::{Table, conclusion, header, printable, qualification, remarks, status_word, tables};
use crate::Report;

/// The report as GitHub's Markdown.
pub fn markdown(report: &Report) -> String {
    let (verdict, _) = conclusion(report);
    let mut page = format!("## Plumbline: {}{}\n\n", status_word(verdict), text(&qualification(report)));
    let origin = [("command".into(), report.command.clone()), ("plumbline".into(), report.commit.clone())];
    for (label, value) in header(report).into_iter().chain(origin) {
        page += &format!("- **{}**: {}\n", text(&label), text(&value));
    }

    let gates =
        report.gates.iter().map(|gate| (gate.status, vec![gate.name.to_string(), gate.summary.clone()]));
    let gates = Table { title: "Gates", columns: vec!["gate", "result"], rows: gates.collect() };
    for Table { title, columns, rows } in
        [gates].into_iter().chain(tables(report)).filter(|table| !table.rows.is_empty())
    {
        page += &format!(
            "\n### {title}\n\n| | {} |\n|---|{}\n",
            columns.join(" | "),
            "---|".repeat(columns.len())
        );
        for (status, cells) in rows {
            let cells: Vec<_> = cells.iter().map(|cell| text(cell)).collect();
            page += &format!("| {} | {} |\n", status_word(status), cells.join(" | "));
        }
    }

    let details = report.gates.iter().map(|gate| (gate.name.to_string(), gate.details.clone()));
    let errors = report.errors.iter().map(|error| {
        ("error".into(), format!("{error}\n{}", error.hint).lines().map(String::from).collect())
    });
    let sections: Vec<(String, Vec<String>)> =
        details.chain(remarks(report)).chain(errors).filter(|(_, lines)| !lines.is_empty()).collect();
    if !sections.is_empty() {
        // An indented block cannot be closed by anything in it, as a fence can.
        page += "\n### Details\n\n";
        for (label, lines) in sections {
            page += &format!("    {label}\n");
            page.extend(lines.iter().map(|line| format!("      {}\n", printable(line))));
        }
    }
    page
}

/// `raw` with nothing in it that Markdown would act on.
fn text(raw: &str) -> String {
    let escape = |c: char| if "\\`*_[]<>|&~#@!$".contains(c) { format!("\\{c}") } else { c.to_string() };
    printable(raw).chars().map(escape).collect()
}
