//! The operator-by-operator comparison of Gemma 3n with MLX.
//!
//! A [`Probe`] holds the reference's job and a graph for each [`Pass`] of the candidate. Each graph
//! is the trace that `validate` emits, on a bf16 carrier, with hooks that feed it the reference's
//! values. [`Probe::judge`] turns the recordings into a report's stages, controls and gates.

mod choice;
mod controls;
mod decoy;
mod faults;
mod fitness;
mod gates;
mod judge;
mod layer;
mod narrow;
mod operands;
mod passes;
mod plan;
mod rules;
mod sparse;
mod stages;
mod survey;
mod synthetic;

pub use choice::Layers;
#[doc(hidden)]
pub use decoy::Decoy;
pub use passes::{Pass, PassGraph};
pub use plan::Probe;
pub use synthetic::{e2b_config, e2b_config_with};

pub use crate::contracts::Stage;
use crate::contracts::Usage;
use crate::render::Table;

/// The tokens that are fed: the rows of every stage.
const ROWS: usize = 16;
/// The id of every job's one request.
const REQUEST: &str = "probe";

/// The stages, as every rendering of a report shows them.
pub(crate) fn table(stages: &[Stage]) -> Table {
    let columns =
        vec!["stage", "elements", "bit_mismatches", "max_error", "noise", "bound", "used", "contract"];
    let rows = stages.iter().map(|stage| (stage.status, cells(stage))).collect();
    Table { title: "Stages", columns, rows }
}

fn cells(stage: &Stage) -> Vec<String> {
    let mut cells = vec![
        stage.name.clone(),
        stage.elements.to_string(),
        stage.bit_mismatches.to_string(),
        figure(stage.max_error.into()),
    ];
    match stage.usage {
        Some(Usage { noise, bound, used }) => {
            let used = if used <= 10.0 { format!("{:.1}%", 100.0 * used) } else { ">1000%".into() };
            cells.extend([figure(noise), figure(bound), used]);
        }
        None => cells.extend(["-"; 3].map(String::from)),
    }
    cells.push(stage.contract.clone());
    cells
}

/// A saved report cannot tell NaN from an infinity, so neither is spelled out.
fn figure(value: f64) -> String {
    match value {
        0.0 => "0".into(),
        _ if value.is_finite() => format!("{value:.1e}"),
        _ => "not finite".into(),
    }
}
