//! An outcome that is made of several others.

use serde::{Deserialize, Serialize, Serializer};

use super::Outcome;
use crate::report::{Control, Gate, GateName, Status, Verdict, null_as_nan};
use crate::{Error, Report, render};

/// One of several runs that have one verdict between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// Its name among the others.
    pub name: String,
    /// Its own verdict.
    pub verdict: Verdict,
    /// How long it took, with any wait for the GPU. It is NaN, and in JSON null, if that is not known.
    #[serde(deserialize_with = "null_as_nan")]
    pub seconds: f64,
    /// The file that has its whole report, if `outcome` is only a summary.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// What it found. In JSON this is a report of its own, which `report` can show.
    #[serde(rename = "report", serialize_with = "as_a_report")]
    pub outcome: Outcome,
}

impl Run {
    #[doc(hidden)]
    pub fn new(name: &str, seconds: f64, outcome: Outcome) -> Self {
        Self { name: name.to_owned(), verdict: outcome.verdict(), seconds, file: None, outcome }
    }

    /// A run that keeps only the sentences of `outcome`, since the whole of it is in `file`.
    #[doc(hidden)]
    pub fn summing_up(name: &str, seconds: f64, outcome: Outcome, file: &str) -> Self {
        let Outcome { report, coverage, causes, mut checks, .. } = outcome;
        checks.retain(|check| matches!(check.status, Status::Fail | Status::Error));
        let mut report = Report {
            cases: Vec::new(),
            stage_errors: Vec::new(),
            stages: Vec::new(),
            controls: Vec::new(),
            controls_not_applicable: Vec::new(),
            not_exercised: Vec::new(),
            ..report
        };
        for gate in report.gates.iter_mut().filter(|gate| gate.status == Status::Pass) {
            gate.details = Vec::new();
        }
        let summary = Outcome { report, coverage, causes, checks, ..Outcome::default() };
        Self { file: Some(file.to_owned()), ..Self::new(name, seconds, summary) }
    }

    /// A saved report as a run that is named after its file.
    pub(super) fn of_saved(file: &str, outcome: Outcome) -> Self {
        Self::summing_up(file, f64::NAN, outcome, file)
    }
}

impl Outcome {
    /// The runs that it is made of, if it is a suite's, a merge's or a self-test's.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The outcome of runs that have nothing else in common. Its scope counts them.
    #[doc(hidden)]
    pub fn of_suite(runs: Vec<Run>) -> Self {
        let scope = render::runs::scope(&runs);
        Self::of_runs(runs, scope)
    }

    /// It passes only if there are `runs`, and each of them does. `scope` follows the verdict.
    #[doc(hidden)]
    pub fn of_runs(runs: Vec<Run>, scope: String) -> Self {
        let mut report = Report::default();
        report.notes.insert(render::SCOPE.into(), scope);
        let gates = [GateName::Structural, GateName::TokenExact, GateName::Logits, GateName::Serve];
        for name in gates.into_iter().chain([GateName::Stages, GateName::Controls]) {
            report.gates.extend(joint_gate(name, &runs));
        }
        for run in &runs {
            let own = &run.outcome.report;
            let named = |text: &str| format!("{}: {text}", run.name);
            let controls = own.controls.iter();
            report
                .controls
                .extend(controls.map(|control| Control { name: named(&control.name), ..control.clone() }));
            report.not_exercised.extend(own.not_exercised.iter().map(|line| named(line)));
            // One cause often stops every job of a run.
            if let Some(first) = own.errors.first() {
                report.errors.push(Error { message: named(&first.message), ..first.clone() });
            } else if run.verdict == Verdict::Error {
                let why = named(&render::runs::summary(own));
                report.errors.push(Error::unavailable(why, "read that run's own report"));
            }
        }
        Self { report, runs, ..Self::default() }
    }
}

/// One gate over all the runs in which it was not skipped, if there are any.
fn joint_gate(name: GateName, runs: &[Run]) -> Option<Gate> {
    let mut ran: Vec<(&str, &Gate)> = Vec::new();
    for run in runs {
        let gate = run.outcome.report.gate(name).filter(|gate| gate.status != Status::Skip);
        ran.extend(gate.map(|gate| (run.name.as_str(), gate)));
    }
    let has = |status: &Status| ran.iter().any(|(_, gate)| gate.status == *status);
    let status = [Status::Fail, Status::Error, Status::Pass].into_iter().find(has)?;
    Some(render::runs::gate(name, status, &ran))
}

fn as_a_report<S: Serializer>(outcome: &Outcome, serializer: S) -> Result<S::Ok, S::Error> {
    render::headed(outcome.verdict(), outcome).serialize(serializer)
}
