//! The probe's two gates, from its judged stages and controls.

use super::controls::Control;
use super::{Probe, Stage};
use crate::count;
use crate::report::{self, Gate, GateName, Status};
use crate::stage_judge::Tally;

/// A control, with its stage's status without the fault and with it.
pub(super) struct Tried<'a> {
    pub control: &'a Control,
    pub honest: Status,
    pub faulty: Status,
}

/// It passes only if each of `stages` was recorded, and holds.
pub(super) fn stages_gate(probe: &Probe, stages: &[&Stage]) -> Gate {
    let mut tally = Tally::default();
    let mut details = Vec::new();
    for stage in stages {
        tally.add(&stage.name, stage.status);
        details.extend(stage.notes.iter().map(|note| format!("{}: {note}", stage.name)));
    }

    if let Some(line) = tally.unrecorded_line() {
        details.push(line);
        if let Some(pattern) = probe.pattern_without(&tally.unrecorded) {
            details.push(format!("to judge only what it records, use --stage '{pattern}'"));
        }
    }
    let mut summary = stages_summary(&tally, stages);
    if !probe.left_out.is_empty() {
        summary += &format!("; --stage left out {}", count(probe.left_out.len(), "stage"));
    }
    let comparisons = stages.iter().map(|stage| stage.elements).sum();
    Gate { name: GateName::Stages, status: tally.status(), comparisons, summary, details }
}

fn stages_summary(tally: &Tally, stages: &[&Stage]) -> String {
    let recorded = count(tally.recorded(), "stage");
    let unrecorded = tally.unrecorded.len();
    let besides = if unrecorded == 0 { String::new() } else { format!("; {unrecorded} more not recorded") };
    if let Some(first) = tally.failed.first() {
        return format!("{} of {recorded} fail; the first is {first}{besides}", tally.failed.len());
    }
    if !tally.unjudged.is_empty() {
        return format!("{} of {recorded} could not be judged{besides}", tally.unjudged.len());
    }
    if tally.held == 0 {
        return "inconclusive: the engine records none of the stages".into();
    }
    if unrecorded > 0 {
        return format!("inconclusive: the engine records only {} of {} stages", tally.held, stages.len());
    }

    let all_pass = format!("{recorded} {}", if tally.held == 1 { "passes" } else { "pass" });
    let sparse: Vec<_> = stages.iter().filter(|stage| stage.name.contains("_sparse_")).collect();
    let mismatches: usize = sparse.iter().map(|stage| stage.bit_mismatches).sum();
    match sparse.len() {
        0 => all_pass,
        1 => format!("{all_pass}; the sparse one has bit_mismatches={mismatches}"),
        several => format!("{all_pass}; the {several} sparse ones have bit_mismatches={mismatches}"),
    }
}

/// Adds each control that was caught or missed to `decided`. A stage that fails either way shows nothing
/// about its control.
pub(super) fn controls_gate(tried: &[Tried], decided: &mut Vec<report::Control>) -> Gate {
    if tried.is_empty() {
        return Gate::skip(GateName::Controls, "no fault is planted in the stages that --stage picks");
    }
    let mut details = Vec::new();
    for Tried { control: Control { name, stage, .. }, honest, faulty } in tried {
        let caught = match (honest, faulty) {
            (Status::Pass, Status::Fail) => true,
            (_, Status::Pass) => false,
            (Status::Pass, _) => {
                details
                    .push(format!("{name}: inconclusive, since {stage} could not be judged with the fault"));
                continue;
            }
            _ => {
                details.push(format!(
                    "{name}: inconclusive, since {stage} does not pass even without the fault"
                ));
                continue;
            }
        };
        let blamed = caught.then(|| stage.clone());
        decided.push(report::Control {
            name: name.to_string(),
            caught,
            caught_by: Vec::from_iter(blamed.clone()),
            planted_at: Some(stage.clone()),
            blamed,
        });
    }
    let caught = decided.iter().filter(|control| control.caught).count();
    let status = if caught < decided.len() {
        Status::Fail
    } else if details.is_empty() {
        Status::Pass
    } else {
        Status::Error
    };
    let summary = format!("{caught} of {} caught", count(tried.len(), "planted fault"));
    Gate { name: GateName::Controls, status, comparisons: decided.len(), summary, details }
}
