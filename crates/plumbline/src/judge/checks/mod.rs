//! The checks on what lies outside the forward pass. Each is ruled on by itself, and what it finds is then
//! added to `token-exact` or `logits`.

mod blame;
mod series;
mod stopping;
mod text;

use std::collections::BTreeMap;

use protocol::{Recording, TextRecording};

pub(crate) use self::blame::Blame;
pub(crate) use self::series::worth_storing;
pub use self::text::{ChatPrompt, TextReference};
use super::comparison::Comparison;
use super::inquiry::Inquiry;
use super::ruling::{Ruling, Summary};
use super::{Evidence, Need};
use crate::outcome::Finding;
use crate::plan::Plan;
use crate::plan::checks::{Kind, LeftOut, Round};
use crate::report::Status;

/// What the two sides have produced for the checks. An inner `None` is of a side that could not answer.
#[derive(Clone, Debug, Default)]
pub struct CheckEvidence {
    /// The candidate's recording of each round that has been tried. A server may have left requests out.
    pub rounds: BTreeMap<Round, Option<Recording>>,
    /// Its answers about text, once they have been asked for.
    pub text: Option<Option<TextRecording>>,
    /// The same for the oracle.
    pub reference: Option<Option<TextReference>>,
}

/// One check's decision.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub kind: Kind,
    pub ending: Ending,
    pub comparisons: usize,
    /// Its failures, or else what it could not check.
    pub findings: Vec<Finding>,
    /// What its evidence points to, if it has failed.
    pub blame: Option<Blame>,
}

/// Why a check ended as it did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    ChunksRight {
        sizes: Vec<usize>,
        refused: usize,
    },
    PrefixesRight {
        is_cache_on: bool,
    },
    LongRight {
        last_position: usize,
    },
    PromptsEqual {
        only_counted: usize,
        unanswered: usize,
    },
    StopsAtEveryEos {
        unanswered: usize,
    },
    StopsAtListedIds,

    Wrong {
        failed: usize,
    },

    CandidateCouldNotRun,
    OracleCouldNotRun,
    Inconclusive(Summary),

    LeftOut(LeftOut),
    NotAnswered,
    /// Something else has failed, which would make its requests wrong too.
    Overshadowed,
    EngineCannotTell,
    NoTokenizer,
    NoTemplate,
    NeedsTheOracle,
    NoEos,
}

/// Every check of a plan, and the runs that were compared for them.
#[derive(Default)]
pub(super) struct Checks {
    pub checked: Vec<Checked>,
    pub comparisons: Vec<Comparison>,
}

/// Needs the engine's answers about text. They come first, since a server that is sent text can run
/// nothing with a wrong tokenizer.
pub(super) fn ask_about_text(plan: &Plan, evidence: &Evidence) -> Result<(), Need> {
    let checks = plan.checks();
    let has_questions = checks.texts.job(&checks.kinds) != Default::default();
    if plan.more_abilities().text && has_questions && evidence.checks.text.is_none() {
        return Err(Need::Text);
    }
    Ok(())
}

impl Inquiry<'_> {
    /// Rules on each check of the plan. `cases` are the cases' runs, and `rulings` those on their gates.
    pub(super) fn check(&self, cases: &[Comparison], rulings: &[Ruling]) -> Result<Checks, Need> {
        let has_failed = rulings.iter().any(|ruling| ruling.status() == Status::Fail);
        let mut checks = self.check_series(cases, has_failed)?;
        checks.checked.extend(self.check_text()?);
        if self.plan.checks().has(Kind::Stopping) {
            checks.checked.push(self.check_stopping()?);
        }
        Ok(checks)
    }
}

/// Adds what the checks found to the ruling on one gate. A check never makes a gate pass.
pub(super) fn add_to(ruling: &mut Ruling, checks: &[Checked]) {
    for status in [Status::Error, Status::Fail] {
        let mut ids = Vec::new();
        for check in checks.iter().filter(|check| check.status() == status) {
            let own: Vec<_> = check.findings.iter().filter(|it| it.gate == ruling.gate).cloned().collect();
            let is_of_the_gate = match check.ending {
                Ending::Inconclusive(_) if check.findings.is_empty() => ruling.gate == series::GATE_OF_SCORES,
                _ => !own.is_empty(),
            };
            ids.extend(is_of_the_gate.then_some(check.kind.id()));
            let place = if ruling.status() == Status::Fail { ruling.findings.len() } else { 0 };
            ruling.findings.splice(place..place, own);
        }
        if !ids.is_empty() && ![status, Status::Fail].contains(&ruling.status()) {
            ruling.summary = if status == Status::Fail {
                Summary::ChecksFail(ids)
            } else {
                Summary::ChecksInconclusive(ids)
            };
        }
    }
}

impl Checked {
    /// One that compared nothing.
    fn bare(kind: Kind, ending: Ending) -> Self {
        Self { kind, ending, comparisons: 0, findings: Vec::new(), blame: None }
    }

    pub fn status(&self) -> Status {
        use Ending::*;
        match self.ending {
            ChunksRight { .. }
            | PrefixesRight { .. }
            | LongRight { .. }
            | PromptsEqual { .. }
            | StopsAtEveryEos { .. }
            | StopsAtListedIds => Status::Pass,
            Wrong { .. } => Status::Fail,
            // The first two come with an error of the run's, which keeps it from passing.
            CandidateCouldNotRun | OracleCouldNotRun | Inconclusive(_) => Status::Error,
            LeftOut(_) | NotAnswered | Overshadowed | EngineCannotTell | NoTokenizer | NoTemplate
            | NeedsTheOracle | NoEos => Status::Skip,
        }
    }
}
