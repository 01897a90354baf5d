//! The report as one self-contained page. It has no script, and `maud` escapes all that goes into it.

mod cells;
mod cost;
mod fingerprint;
mod plot;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::plot::{Point, plot};
use super::cells::grid::Grid;
use super::{
    Listed, Table, conclusion, gate_name, header, lead, printable, qualification, remarks, status_word,
    tables,
};
use crate::compare::Quality;
use crate::locate::StageError;
use crate::outcome::Plot;
use crate::report::{CaseReport, Row, Status};
use crate::{Report, count};

/// The report as HTML.
pub fn html(report: &Report) -> String {
    html_with(report, Listed::default(), None, None)
}

/// The same, with what its outcome lists, the error plotted against a fingerprint, and a conversion's cost.
pub(crate) fn html_with(
    report: &Report,
    listed: Listed,
    closest: Option<&Plot>,
    quality: Option<&Quality>,
) -> String {
    let (verdict, _) = conclusion(report);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Plumbline: " (status_word(verdict)) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { "Plumbline: " (status(verdict)) span.note { (qualification(report)) } }
                @if let Some((label, cause)) = lead(report) { .panel { strong { (label) } (lines(&cause)) } }
                dl {
                    @for (label, text) in header(report) { dt { (label) } dd { (printable(&text)) } }
                    dt { "command" } dd { code { (printable(&report.command)) } }
                    dt { "plumbline" } dd { (report.commit) }
                }
                @for error in &report.errors {
                    .panel { (status(Status::Error)) (lines(error.message.lines().chain([&*error.hint]))) }
                }
                (gates(report))
                @if let Some(grid) = Grid::of(listed.cells) { (cells::section(&grid)) }
                @for each in listed.tables() { (table(&each)) }
                @for (label, remark) in remarks(report) { .panel { strong { (label) } (lines(&remark)) } }
                @if let Some(plot) = closest { (fingerprint::section(plot)) }
                @if let Some(quality) = quality { (cost::section(quality)) }
                @if !report.stage_errors.is_empty() { (layers(&report.stage_errors)) }
                @if !report.cases.is_empty() { (cases(&report.cases)) }
                @for each in tables(report) { (table(&each)) }
            }
        }
    };
    page.into_string()
}

fn gates(report: &Report) -> Markup {
    html! {
        h2 { "Gates" }
        table {
            @for gate in &report.gates {
                tr {
                    td { (status(gate.status)) }
                    td.name { (gate_name(report, gate.name)) }
                    td { (printable(&gate.summary)) (lines(&gate.details)) }
                }
            }
        }
    }
}

fn layers(stages: &[StageError]) -> Markup {
    html! {
        h2 { "Error by layer" }
        p.note {
            "Each stage was given the oracle's input, so errors do not carry over. "
            "A dot is the worst stage of its layer; hover for its name."
        }
        (plot(&worst_of_each_layer(stages), "layer", "relative error"))
    }
}

/// Every case, with the first that fails unfolded.
fn cases(cases: &[CaseReport]) -> Markup {
    let unfolded = cases.iter().position(CaseReport::fails).unwrap_or(0);
    html! {
        h2 { "Cases" }
        p.note { "Both sides continued each prompt. If their tokens differ, the first difference is marked." }
        @for (index, each) in cases.iter().enumerate() { (case(each, index == unfolded)) }
    }
}

fn table(table: &Table) -> Markup {
    html! {
        h2 { (table.title) }
        table {
            tr { th {} @for column in &table.columns { th { (column) } } }
            @for (outcome, cells) in &table.rows {
                tr { td { (status(*outcome)) } @for cell in cells { td { (printable(cell)) } } }
            }
        }
    }
}

fn status(status: Status) -> Markup {
    html! { span class=(status_word(status)) { (status_word(status)) } }
}

fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Markup {
    let lines: Vec<_> = lines.into_iter().map(|line| printable(line.as_ref())).collect();
    html! { @if !lines.is_empty() { pre { (lines.join("\n")) } } }
}

fn case(report: &CaseReport, is_unfolded: bool) -> Markup {
    let case = &report.case;
    let prompt = match &case.prompt_text {
        Some(text) => text.clone(),
        None => format!("{:?}", case.prompt_ids),
    };
    let outcome = if report.fails() { Status::Fail } else { Status::Pass };
    let points: Vec<Point> = report.rows.iter().map(point_of_position).collect();
    html! {
        details open[is_unfolded] {
            summary {
                (status(outcome)) " " strong { (case.name) }
                span.note {
                    " a prompt of " (count(case.prompt_ids.len(), "token")) ", then " (count(case.max_new, "step"))
                }
            }
            .panel.prompt { .note { "prompt" } (lines(prompt.lines())) }
            .sides {
                .panel {
                    .note { "oracle" }
                    (continuation(report, &report.ref_token_ids, report.ref_pieces.as_deref()))
                }
                .panel {
                    .note { "candidate" }
                    (continuation(report, &report.token_ids, report.pieces.as_deref()))
                }
            }
            @if !points.is_empty() {
                (plot(&points, "position, through the prompt and then step by step", "largest logit error"))
            }
        }
    }
}

fn point_of_position(row: &Row) -> Point {
    Point { label: row.position.to_string(), title: row.place(), error: row.error, bound: row.bound }
}

/// One side's tokens, with the first that differs marked and the rest faded.
fn continuation(case: &CaseReport, ids: &[u32], pieces: Option<&[String]>) -> Markup {
    let first = case.divergences.first();
    html! {
        .tokens {
            @for (step, &id) in ids.iter().enumerate() {
                @let text = token_text(id, pieces.and_then(|pieces| pieces.get(step)));
                @let title = format!("step {step}, token {id}");
                @match first {
                    Some(first) if first.step == step => mark.tie[first.tie] title=(title) { (text) },
                    _ => span.after[first.is_some_and(|first| first.step < step)] title=(title) { (text) },
                }
            }
        }
    }
}

/// A token's text with its line breaks made visible, or its id if there is no tokenizer.
fn token_text(id: u32, piece: Option<&String>) -> String {
    let Some(piece) = piece else { return format!("{id} ") };
    let lines: Vec<String> = piece.split('\n').map(printable).collect();
    lines.join("↵\n")
}

/// The stages before the first layer share one point, and so do those after the last.
fn worst_of_each_layer(stages: &[StageError]) -> Vec<Point> {
    let mut points = Vec::new();
    for group in stages.chunk_by(|a, b| a.layer == b.layer) {
        let Some(worst) = group.iter().max_by(|a, b| a.error.total_cmp(&b.error)) else { continue };
        let label = match worst.layer {
            Some(layer) => layer.to_string(),
            None if points.is_empty() => "in".into(),
            None => "out".into(),
        };
        points.push(Point { label, title: worst.stage.clone(), error: worst.error, bound: worst.bound });
    }
    points
}
