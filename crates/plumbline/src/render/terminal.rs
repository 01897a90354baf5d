//! The report for a terminal: a header, one line for each gate, and the verdict.

use console::{Style, StyledObject};

use super::{Table, conclusion, header, qualification, remarks, status_word, tables};
use crate::Report;
use crate::report::Status;

/// The report as lines of text, with or without colour.
pub fn terminal(report: &Report, colour: bool) -> String {
    let word = |status| -> StyledObject<&str> {
        let style = match status {
            Status::Pass => Style::new().green(),
            Status::Fail => Style::new().red(),
            Status::Skip => Style::new().yellow(),
            Status::Error => Style::new().magenta(),
        };
        style.bold().force_styling(colour).apply_to(status_word(status))
    };
    let mut blocks: Vec<Vec<String>> = Vec::new();
    blocks.push(
        header(report)
            .iter()
            .map(|(label, text)| format!("{:<10}  {}", printable(label), printable(text)))
            .collect(),
    );

    for Table { columns, rows, .. } in tables(report) {
        let cells = |cells: &[String]| cells.iter().map(|cell| printable(cell)).collect::<Vec<_>>();
        let head = (format!("{:5}", ""), columns.iter().map(ToString::to_string).collect());
        let body = rows.iter().map(|(status, row)| (format!("{:<5}", word(*status)), cells(row)));
        blocks.push(aligned(&[head].into_iter().chain(body).collect::<Vec<_>>()));
    }

    let mut gates = Vec::new();
    for gate in &report.gates {
        gates.push(format!(
            "{:<5} {:<11}  {}",
            word(gate.status),
            gate.name.to_string(),
            printable(&gate.summary)
        ));
        gates.extend(gate.details.iter().map(|detail| format!("{:19}{}", "", printable(detail))));
    }
    blocks.push(gates);
    let remark = |(label, lines): (String, Vec<String>)| {
        let labels = [label].into_iter().chain(std::iter::repeat(String::new()));
        labels.zip(lines).map(|(label, line)| format!("{label:19}{}", printable(&line)))
    };
    blocks.push(remarks(report).into_iter().flat_map(remark).collect());

    let (status, _) = conclusion(report);
    blocks.push(vec![format!("verdict: {}{}", word(status), qualification(report))]);
    blocks.retain(|block| !block.is_empty());
    blocks.iter().map(|block| block.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

/// Each row's lead, then its cells padded to their columns.
fn aligned(rows: &[(String, Vec<String>)]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|(_, cells)| cells[column].chars().count()).max().unwrap_or(0);
    let line = |(lead, cells): &(String, Vec<String>)| {
        let padded: Vec<_> =
            cells.iter().enumerate().map(|(column, cell)| format!("{cell:0$}", width(column))).collect();
        format!("{lead} {}", padded.join("  ")).trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// `text` with its control characters spelled out, so that a prompt or a path cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if hidden(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}
