//! Several runs, in words.

use super::{Table, conclusion};
use crate::outcome::Run;
use crate::report::{Gate, GateName, Status};
use crate::{Report, count};

/// One gate over several runs. `ran` has the name of each, and its own gate.
pub(crate) fn gate(name: GateName, status: Status, ran: &[(&str, &Gate)]) -> Gate {
    let alike = ran.iter().filter(|(_, gate)| gate.status == status);
    let names: Vec<&str> = alike.map(|(run, _)| *run).collect();
    let runs = count(ran.len(), "run");
    let summary = match status {
        Status::Fail => format!("failed in {} of {runs}: {}", names.len(), names.join(", ")),
        Status::Error => format!("has no result in {} of {runs}: {}", names.len(), names.join(", ")),
        Status::Pass | Status::Skip => format!("passed in {runs}"),
    };
    let comparisons = ran.iter().map(|(_, gate)| gate.comparisons).sum();
    Gate { name, status, comparisons, summary, details: Vec::new() }
}

pub(super) fn table(runs: &[Run]) -> Table {
    let row = |run: &Run| {
        let report = run.outcome.report();
        (conclusion(report).0, vec![run.name.clone(), format!("{:.1}", run.seconds), summary(report)])
    };
    Table { title: "Runs", columns: vec!["run", "seconds", "result"], rows: runs.iter().map(row).collect() }
}

/// The one line that says most about a run: where it failed, what stopped it, or how near it came to a bound.
pub(crate) fn summary(report: &Report) -> String {
    let of_gate = |gate: &Gate| format!("{}: {}", gate.name, gate.summary);
    let first_with = |status| report.gates.iter().find(|gate| gate.status == status).map(of_gate);
    let bad_stage = report.first_divergence.as_ref().map(|stage| format!("first bad stage: {}", stage.stage));
    let error =
        report.errors.first().map(|error| error.message.split_whitespace().collect::<Vec<_>>().join(" "));
    let finest = [GateName::Logits, GateName::Stages, GateName::Controls].into_iter();
    let passed = finest.filter_map(|name| report.gate(name)).map(of_gate).next();
    let in_order =
        [bad_stage, first_with(Status::Fail), error, first_with(Status::Error), conclusion(report).1, passed];
    in_order.into_iter().flatten().next().unwrap_or_default()
}
