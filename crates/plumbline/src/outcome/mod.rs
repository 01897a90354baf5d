//! What a validation found: typed findings and coverage, beside the report that puts them into words.

mod cause;
mod cells;
mod check;
mod comparison;
mod finding;
mod merge;
mod runs;
mod saved;

use serde::{Deserialize, Serialize};

pub(crate) use self::cause::Plot;
pub use self::cause::{Cause, Diagnosis, Fingerprints, Power, Sight};
pub use self::cells::{Cell, CellStatus};
pub use self::check::Check;
pub use self::finding::{Finding, Observation, Role, Unchecked};
pub use self::runs::Run;
use crate::compare::Quality;
use crate::judge::Judgement;
use crate::judge::checks::Blame;
use crate::judge::fingerprints::Screened;
use crate::report::{CaseReport, Gate, Status, Verdict};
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
    #[serde(default)]
    checks: Vec<Check>,
    /// What the checks that failed point to, until the causes are settled.
    #[serde(skip)]
    suspected: Vec<(Blame, Cause)>,
    #[serde(default)]
    causes: Vec<Cause>,
    /// What `--numerics` would take.
    #[serde(default)]
    looks_like: Option<String>,
    #[serde(default)]
    power: Vec<Power>,
    #[serde(default)]
    fingerprints: Option<Fingerprints>,
    #[serde(default)]
    closest_fingerprint: Option<Plot>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    quality: Option<Quality>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runs: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shard: Option<merge::Share>,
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
    /// What chose those numerics, if anything did: a flag, an environment variable or the checkpoint's format.
    pub numerics_from: Option<String>,
    /// Whether the model also takes images or sound, which were not checked.
    #[serde(default)]
    pub text_only: bool,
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

    /// The checks on chunks, prefixes, long positions, text and stopping, but for those that `--case` left out.
    pub fn checks(&self) -> &[Check] {
        &self.checks
    }

    pub(crate) fn suspected(&self) -> &[(Blame, Cause)] {
        &self.suspected
    }

    pub(crate) fn blames(&self) -> impl Iterator<Item = &Blame> {
        self.suspected.iter().map(|(blame, _)| blame)
    }

    /// The known faults that explain a failure, the likeliest first. Empty on a pass, or if none fits.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    /// If no known fault fits: other numerics, whose rounding errors are of the size of the candidate's.
    pub fn looks_like(&self) -> Option<Numerics> {
        self.looks_like.as_ref()?.parse().ok()
    }

    /// For each kind of known fault, whether this run would have seen it. Empty unless the test of the
    /// error's direction was made and passed.
    pub fn power(&self) -> &[Power] {
        &self.power
    }

    /// What that test measured, if it was made.
    pub fn fingerprints(&self) -> Option<&Fingerprints> {
        self.fingerprints.as_ref()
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

    /// What `--html` writes. It has the checks and a plot, which [`render::html`] lacks.
    pub fn to_html(&self) -> String {
        render::html_with(
            &self.report,
            self.listed(),
            self.closest_fingerprint.as_ref(),
            self.quality.as_ref(),
        )
    }

    /// What `--junit` writes. It has the checks, which [`render::junit`] lacks.
    pub fn to_junit(&self) -> String {
        render::junit_with(&self.report, self.listed())
    }

    /// The same for `--markdown`.
    pub fn to_markdown(&self) -> String {
        render::markdown_with(&self.report, self.listed())
    }

    /// The same for what the command line prints.
    pub fn to_terminal(&self, colour: bool) -> String {
        render::terminal_with(&self.report, self.listed(), colour)
    }

    fn listed(&self) -> render::Listed<'_> {
        render::Listed { checks: &self.checks, runs: &self.runs, cells: &self.cells }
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
        for checked in judgement.checks {
            self.checks.push(render::check(&checked));
            self.suspected
                .extend(checked.blame.map(|blame| (blame.clone(), render::cause_of(&blame, vocabulary))));
        }
        self.report.cases = judgement.cases.into_iter().map(|case| with_text(case, vocabulary)).collect();
        let has_failed = self.report.gates.iter().any(|gate| gate.status == Status::Fail);
        let power_note = match judgement.screened {
            Screened::Done(screening) => {
                let note = render::power(&screening.power, &screening.figures);
                self.fingerprints = Some(screening.figures);
                if !has_failed {
                    self.power = screening.power;
                    self.closest_fingerprint = screening.plot;
                }
                Some(note)
            }
            Screened::NotRun => judgement.coverage.as_ref().and_then(render::unmeasured_power),
            _ => None,
        };
        let notes = &mut self.report.notes;
        notes.extend(power_note.filter(|_| !has_failed).map(|note| (render::POWER.into(), note)));
        if let Some(coverage) = &judgement.coverage {
            let is_sound = |gate: &Gate| matches!(gate.status, Status::Pass | Status::Skip);
            let ruled_out = if self.report.gates.iter().all(is_sound) { &*self.power } else { &[] };
            notes.insert(render::SCOPE.into(), render::scope(coverage, ruled_out));
        }
        self.coverage = judgement.coverage;
    }

    /// Takes in what came of the search for a cause. `has_oracle` is false if only stored answers were at hand.
    #[doc(hidden)]
    pub fn add_diagnosis(&mut self, diagnosis: Diagnosis, has_oracle: bool) {
        self.report
            .notes
            .extend(render::cause(&diagnosis, has_oracle).map(|note| (render::CAUSE.into(), note)));
        self.causes = diagnosis.causes;
        self.looks_like = diagnosis.looks_like.map(Numerics::flag);
        self.closest_fingerprint = diagnosis.plot;
    }

    /// The findings that made a gate fail. A tie is one only if the run is `strict`.
    #[doc(hidden)]
    pub fn failures(&self, strict: bool) -> Vec<Finding> {
        let is_failure = |finding: &&Finding| match finding.what {
            Observation::OtherToken { tie: true, .. } => strict,
            Observation::Unchecked { .. } => false,
            _ => self.report.has_failed(finding.gate),
        };
        self.findings.iter().filter(is_failure).cloned().collect()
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
