//! The table of families against features, whose cells open.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::lines;
use crate::outcome::Cell;
use crate::render::cells::account;
use crate::render::cells::grid::{Grid, Mark};
use crate::render::{printable, status_word};

pub(super) fn section(grid: &Grid) -> Markup {
    html! {
        h2 { "Families and features" }
        p.note { (grid.legend()) ". Open a cell to see its checkpoints, and what became of each." }
        .grid {
            table {
                tr { th {} @for feature in &grid.features { th scope="col" { span { (printable(feature)) } } } }
                @for (family, row) in &grid.rows {
                    tr { th scope="row" { (printable(family)) } @for cells in row { td { (opening(cells)) } } }
                }
            }
        }
    }
}

/// Elements that share a name close one another.
fn opening(cells: &[&Cell]) -> Markup {
    let mut worst_first = cells.to_vec();
    worst_first.sort_by_key(|cell| Reverse(Mark::of(cell)));
    html! {
        @if let Some(mark) = Mark::of_all(cells) {
            details name="cell" {
                summary class=(status_word(mark.colour())) title=(mark.meaning()) { (mark.sign()) }
                .panel { @for cell in worst_first { (in_full(cell)) } }
            }
        }
    }
}

fn in_full(cell: &Cell) -> Markup {
    let mark = Mark::of(cell);
    html! {
        strong { (printable(&cell.name())) } " " span class=(status_word(mark.colour())) { (mark.meaning()) }
        dl { @for (label, text) in account(cell) { dt { (label) } dd { (lines(&text)) } } }
    }
}
