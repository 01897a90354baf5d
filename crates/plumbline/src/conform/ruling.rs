//! From what became of a cell's run to its status.

use super::Design;
use crate::outcome::{Cell, CellStatus};
use crate::report::Verdict;
use crate::{Error, Outcome, render};

/// What became of a cell's run.
pub enum Ending {
    /// The engine or the converter would not take the checkpoint.
    Refused(Error),
    Judged(Box<Outcome>),
}

impl Design {
    /// The cell, once it has run.
    pub fn ruled(&self, ending: &Ending) -> Cell {
        let outcome = match ending {
            Ending::Refused(refusal) => {
                return self.cell(CellStatus::Unsupported, refusal.message.clone());
            }
            Ending::Judged(outcome) => outcome,
        };
        let proof = outcome.power();
        let is_proved = !proof.is_empty() && proof.iter().all(|fault| fault.detectable);
        let (status, summary) = match outcome.verdict() {
            Verdict::Fail => (CellStatus::Fail, render::cells::failure(outcome, self)),
            Verdict::Error => (CellStatus::Error, render::cells::no_verdict(outcome)),
            Verdict::Pass if is_proved => (CellStatus::Pass, render::cells::proved(proof)),
            Verdict::Pass => (CellStatus::Error, render::cells::unproved(proof)),
        };
        Cell {
            agrees: outcome.verdict() == Verdict::Pass,
            causes: outcome.causes().to_vec(),
            proof: proof.to_vec(),
            ..self.cell(status, summary)
        }
    }

    /// The cell, if one that it builds on leaves nothing to learn from running it.
    pub fn blocked(&self, done: &[Cell]) -> Option<Cell> {
        let names: Vec<_> = self.builds_on().map(|name| format!("{}/{name}", self.family)).collect();
        let earlier = done.iter().find(|cell| !cell.agrees && names.contains(&cell.name()))?;
        let status = match earlier.status {
            CellStatus::Unsupported => CellStatus::Unsupported,
            _ => CellStatus::Error,
        };
        let first = earlier.blocked_by.clone().unwrap_or_else(|| earlier.name());
        let summary = render::cells::blocked(&first, status);
        Some(Cell { blocked_by: Some(first), ..self.cell(status, summary) })
    }

    fn cell(&self, status: CellStatus, summary: String) -> Cell {
        let (feature, variant) = self.name.split_once('/').unzip();
        Cell {
            family: self.family.clone(),
            feature: feature.unwrap_or(&self.name).to_owned(),
            variant: variant.map(String::from),
            status,
            about: self.about.clone(),
            summary,
            agrees: false,
            blocked_by: None,
            expected_to_fail: false,
            was_supported: false,
            needed_new_process: false,
            causes: Vec::new(),
            proof: Vec::new(),
            folder: None,
            reproduce: None,
        }
    }
}
