//! The report as one self-contained page. It has no script, and `maud` escapes all that goes into it.

mod plot;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::plot::{Point, plot};
use super::{conclusion, header, printable, qualification, remarks, status_word, tables};
use crate::Report;
use crate::locate::StageError;
use crate::report::{CaseReport, Status};

/// The report as HTML.
pub fn html(report: &Report) -> String {
    let (verdict, _) = conclusion(report);
    let opened = report.cases.iter().position(|case| !is_clean(case)).unwrap_or(0);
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
                dl {
                    @for (label, text) in header(report) { dt { (label) } dd { (printable(&text)) } }
                    dt { "command" } dd { code { (printable(&report.command)) } }
                    dt { "plumbline" } dd { (report.commit) }
                }
                @for error in &report.errors {
                    .panel { (status(Status::Error)) (lines(error.message.lines().chain([&*error.hint]))) }
                }
                h2 { "Gates" }
                table {
                    @for gate in &report.gates {
                        tr { td { (status(gate.status)) } td.name { (gate.name) } td { (printable(&gate.summary)) (lines(&gate.details)) } }
                    }
                }
                @for (label, remark) in remarks(report) { .panel { strong { (label) } (lines(&remark)) } }
                @if !report.stage_errors.is_empty() {
                    h2 { "Error by layer" }
                    p.note { "Each stage ran on the oracle's own input. A dot is the worst stage of its layer." }
                    (plot(&by_layer(&report.stage_errors), "layer", "relative error"))
                }
                @if !report.cases.is_empty() { h2 { "Cases" } }
                @for (index, each) in report.cases.iter().enumerate() { (case(each, index == opened)) }
                @for table in tables(report) {
                    h2 { (table.title) }
                    table {
                        tr { th {} @for column in &table.columns { th { (column) } } }
                        @for (outcome, cells) in &table.rows {
                            tr { td { (status(*outcome)) } @for cell in cells { td { (printable(cell)) } } }
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn status(status: Status) -> Markup {
    html! { span class=(status_word(status)) { (status_word(status)) } }
}

fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Markup {
    let lines: Vec<_> = lines.into_iter().map(|line| printable(line.as_ref())).collect();
    html! { @if !lines.is_empty() { pre { (lines.join("\n")) } } }
}

fn is_clean(case: &CaseReport) -> bool {
    case.divergences.iter().all(|divergence| divergence.tie) && !case.rows.iter().any(|row| row.fails(false))
}

fn case(case: &CaseReport, open: bool) -> Markup {
    let ids = || format!("{:?}", case.case.prompt_ids);
    let prompt = case.case.prompt_text.clone().unwrap_or_else(ids);
    let point = |row: &crate::report::Row| Point {
        label: row.position.to_string(),
        title: row.place(),
        error: row.error,
        bound: row.bound,
    };
    html! {
        details open[open] {
            summary {
                (status(if is_clean(case) { Status::Pass } else { Status::Fail })) " " strong { (case.case.name) }
                span.note { " " (crate::count(case.case.prompt_ids.len(), "token")) ", then " (crate::count(case.case.max_new, "step")) }
            }
            .panel.prompt { .note { "prompt" } (lines(prompt.lines())) }
            .sides {
                .panel { .note { "oracle" } (continuation(case, &case.ref_token_ids, case.ref_pieces.as_deref())) }
                .panel { .note { "candidate" } (continuation(case, &case.token_ids, case.pieces.as_deref())) }
            }
            @if !case.rows.is_empty() {
                (plot(&case.rows.iter().map(point).collect::<Vec<_>>(), "position, through the prompt and then step by step", "largest logit error"))
            }
        }
    }
}

/// One side's tokens, with the first that differs marked and the rest faded.
fn continuation(case: &CaseReport, ids: &[u32], pieces: Option<&[String]>) -> Markup {
    let first = case.divergences.first();
    html! {
        .tokens {
            @for (step, id) in ids.iter().enumerate() {
                @let piece = pieces.and_then(|pieces| pieces.get(step)).map_or_else(|| format!("{id} "), |piece| piece.split('\n').map(printable).collect::<Vec<_>>().join("↵\n"));
                @let title = format!("step {step}, token {id}");
                @match first {
                    Some(first) if first.step == step => mark.tie[first.tie] title=(title) { (piece) },
                    _ => span.after[first.is_some_and(|first| first.step < step)] title=(title) { (piece) },
                }
            }
        }
    }
}

fn by_layer(stages: &[StageError]) -> Vec<Point> {
    let worst = |(index, stages): (usize, &[StageError])| {
        let stage = stages.iter().max_by(|a, b| a.error.total_cmp(&b.error))?;
        let label = stage
            .layer
            .map_or_else(|| if index == 0 { "in" } else { "out" }.into(), |layer| layer.to_string());
        Some(Point { label, title: stage.stage.clone(), error: stage.error, bound: stage.bound })
    };
    stages.chunk_by(|a, b| a.layer == b.layer).enumerate().filter_map(worst).collect()
}
