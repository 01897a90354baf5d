//! An outcome that is a table of families against features.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Cause, Outcome, Power};
use crate::report::{Gate, GateName, Status};
use crate::{Report, render};

/// How an engine did on one tiny checkpoint, in which one feature of one family matters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// The family, such as `mistral`.
    pub family: String,
    /// The id of the feature, as in a [`Cause`], or `plain`.
    pub feature: String,
    /// Which option or spelling of the feature it has, if the feature has several.
    pub variant: Option<String>,
    /// How it ended.
    pub status: CellStatus,
    /// What is special about its checkpoint.
    pub about: String,
    /// Why it has that status.
    pub summary: String,
    /// Whether the engine agreed with the oracle. That is a pass only with its `proof`.
    pub agrees: bool,
    /// If it was not run: the name of the cell that it is a change to, and that went wrong first.
    pub blocked_by: Option<String>,
    /// Whether `--expect` lists it.
    pub expected_to_fail: bool,
    /// Whether the report that `--expect` names has it as one that the engine took.
    pub was_supported: bool,
    /// Whether it went wrong in a process that had loaded other checkpoints, and passed in a new one.
    pub needed_new_process: bool,
    /// The known faults that explain its failure, the likeliest first.
    pub causes: Vec<Cause>,
    /// For each fault of its feature, whether that would have failed it.
    pub proof: Vec<Power>,
    /// The folder that its failure left, for a bug report.
    pub folder: Option<PathBuf>,
    /// The command that shows its failure again.
    pub reproduce: Option<String>,
}

/// How a cell ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CellStatus {
    /// The engine agrees with the oracle, and would not with the feature's fault.
    Pass,
    /// It disagrees.
    Fail,
    /// It refuses the checkpoint.
    Unsupported,
    /// There is no verdict: it died, the fault would not have shown, or the cell was not run.
    Error,
}

impl Cell {
    /// Its family, its feature and any variant, with slashes between. `--expect` lists such names.
    pub fn name(&self) -> String {
        let parts = [&self.family, &self.feature].into_iter().chain(&self.variant);
        parts.map(String::as_str).collect::<Vec<_>>().join("/")
    }

    #[doc(hidden)]
    pub fn kept_in(self, folder: &Path, command: String) -> Self {
        Self { folder: Some(folder.to_owned()), reproduce: Some(command), ..self }
    }

    /// Whether it failed or has no verdict, for a reason of its own.
    pub(crate) fn is_at_fault(&self) -> bool {
        matches!(self.status, CellStatus::Fail | CellStatus::Error) && self.blocked_by.is_none()
    }

    /// Whether it is listed as failing, and does not.
    pub(crate) fn is_listed_in_vain(&self) -> bool {
        self.expected_to_fail && self.blocked_by.is_none() && !self.is_at_fault()
    }

    /// Whether the engine refuses it, and once did not.
    pub(crate) fn is_lost(&self) -> bool {
        self.was_supported && self.status == CellStatus::Unsupported && self.blocked_by.is_none()
    }

    /// What it does to the verdict.
    pub(crate) fn bearing(&self) -> Status {
        match self.status {
            _ if self.is_lost() || self.is_listed_in_vain() => Status::Fail,
            _ if self.expected_to_fail || self.blocked_by.is_some() => Status::Skip,
            CellStatus::Pass => Status::Pass,
            CellStatus::Fail => Status::Fail,
            CellStatus::Unsupported => Status::Skip,
            CellStatus::Error => Status::Error,
        }
    }
}

impl Outcome {
    /// The cells that it is made of, if it is `conform`'s.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The outcome of these cells. Of `header`, only its gates and its scope are replaced.
    #[doc(hidden)]
    pub fn of_cells(cells: Vec<Cell>, mut header: Report) -> Self {
        let is_compared = |cell: &&Cell| matches!(cell.status, CellStatus::Pass | CellStatus::Fail);
        let comparisons = cells.iter().filter(is_compared).count();
        let has = |status: &Status| cells.iter().any(|cell| cell.bearing() == *status);
        let otherwise = if comparisons > 0 { Status::Pass } else { Status::Skip };
        let status = [Status::Fail, Status::Error].into_iter().find(has).unwrap_or(otherwise);

        let (summary, details) = (render::cells::tally(&cells), Vec::new());
        header.gates = vec![Gate { name: GateName::Logits, status, comparisons, summary, details }];
        header.notes.insert(render::SCOPE.into(), render::cells::scope(&cells));
        Self { report: header, cells, ..Self::default() }
    }
}
