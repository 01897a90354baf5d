//! What a validation found: typed findings and coverage, beside the report that puts them into words.

mod finding;
mod saved;

use serde::{Deserialize, Serialize};

pub use self::finding::{Finding, Observation, Role, Unchecked};
use crate::judge::Judgement;
use crate::report::{CaseReport, Verdict};
use crate::{Numerics, Report, Vocabulary, render};

/// The outcome of a validation. Its JSON is that of `--json`, and [reads back](Self::read) whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    #[serde(flatten)]
    report: Report,
    #[serde(default)]
    coverage: Option<Coverage>,
    #[serde(default)]
    findings: Vec<Finding>,
}

/// How far a verdict reaches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coverage {
    /// The last position, from 0, that was compared with the oracle.
    pub longest_position: usize,
    /// The number of positions that the model has, if it has a limit.
    pub model_positions: Option<usize>,
    /// What was compared at each.
    pub compared: Compared,
    /// Whether it took the wider bounds that allow for any near choice of experts.
    pub widened_for_experts: bool,
    /// The rounding that the bounds allow for.
    pub numerics: Numerics,
    /// The flag or the environment variable that chose those numerics, if one did.
    pub numerics_from: Option<String>,
}

/// What was compared with the oracle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Compared {
    /// Tokens alone.
    Tokens,
    /// Tokens, and this many of the largest log-probabilities of each step.
    TopLogprobs(usize),
    /// Tokens, and this many of the largest logits of each step.
    TopLogits(usize),
    /// Tokens, and every logit.
    Logits,
}

impl Outcome {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.report.verdict()
    }

    /// The status that the command line would exit with.
    pub fn exit_status(&self) -> u8 {
        self.report.exit_status()
    }

    /// How far the verdict reaches. `None` if nothing was compared with the oracle.
    pub fn coverage(&self) -> Option<&Coverage> {
        self.coverage.as_ref()
    }

    /// The first failure of each sequence in each gate, what could not be checked, and the ties.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The outcome in words and figures, for the functions of [`render`].
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The same, by value.
    pub fn into_report(self) -> Report {
        self.report
    }

    /// What `--json` writes.
    pub fn to_json(&self) -> String {
        render::json_of(self.verdict(), self)
    }

    #[doc(hidden)]
    pub fn report_mut(&mut self) -> &mut Report {
        &mut self.report
    }

    /// Takes in the judge's rulings.
    #[doc(hidden)]
    pub fn add(&mut self, judgement: Judgement, vocabulary: &Vocabulary) {
        for ruling in judgement.rulings {
            self.report.gates.push(render::gate(&ruling, vocabulary));
            self.findings.extend(ruling.findings);
        }
        self.report.cases = judgement.cases.into_iter().map(|case| with_text(case, vocabulary)).collect();
        if let Some(coverage) = &judgement.coverage {
            self.report.notes.insert(render::SCOPE.into(), render::scope(coverage));
        }
        self.coverage = judgement.coverage;
    }
}

/// An outcome without findings or coverage, such as a probe's.
impl From<Report> for Outcome {
    fn from(report: Report) -> Self {
        Self { report, ..Self::default() }
    }
}

/// The same case, with the text of its prompt and of each token.
pub(crate) fn with_text(mut report: CaseReport, vocabulary: &Vocabulary) -> CaseReport {
    let pieces = |ids: &[u32]| ids.iter().map(|&id| vocabulary.piece(id)).collect::<Option<_>>();
    report.ref_pieces = pieces(&report.ref_token_ids);
    report.pieces = pieces(&report.token_ids);
    if report.case.prompt_text.is_none() {
        report.case.prompt_text = vocabulary.decode(&report.case.prompt_ids);
    }
    report
}
