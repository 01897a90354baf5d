//! The operator-by-operator comparison with MLX.

use serde::Serialize;

use crate::render::Table;
use crate::report::Status;

/// One operator's outcome.
#[derive(Clone, Debug, Serialize)]
pub struct Stage {
    /// Its name.
    pub name: String,
    /// How it ended.
    pub status: Status,
    /// The values compared.
    pub elements: usize,
    /// Those whose bits differ from the reference's.
    pub bit_mismatches: usize,
}

/// The stages, as every rendering of a report shows them.
pub(crate) fn table(stages: &[Stage]) -> Table {
    let row = |stage: &Stage| {
        (stage.status, vec![stage.name.clone(), stage.elements.to_string(), stage.bit_mismatches.to_string()])
    };
    Table {
        title: "Stages",
        columns: vec!["stage", "elements", "bit_mismatches"],
        rows: stages.iter().map(row).collect(),
    }
}
