//! Several runs, in words.

use super::{Table, conclusion};
use crate::outcome::Run;
use crate::report::{Gate, GateName, Status, Verdict};
use crate::{Report, count};

/// The label of the note that says which shard a report is.
pub(crate) const SHARD: &str = "shard";
/// How that note ends if there were more shards than pieces of work, and this one got none.
pub(crate) const IDLE: &str = ", which has nothing to run";
/// The most names that one line lists.
const MOST_NAMES: usize = 16;

/// Whether it is a shard's that got no work, and had no trouble either.
pub(crate) fn is_idle(report: &Report) -> bool {
    let got_none = report.notes.get(SHARD).is_some_and(|note| note.ends_with(IDLE));
    got_none && report.errors.is_empty() && report.gates.iter().all(|gate| gate.status == Status::Skip)
}

/// The first few of `names`, and how many more there are.
pub(crate) fn some_of(names: &[impl AsRef<str>]) -> String {
    let shown: Vec<&str> = names.iter().take(MOST_NAMES).map(AsRef::as_ref).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// How many runs there were and how they ended, and how many passed without running a model.
pub(crate) fn scope(runs: &[Run]) -> String {
    let mut text = count(runs.len(), "run");
    let tallies = [
        ("failed", runs.iter().filter(|run| run.verdict == Verdict::Fail).count()),
        ("without a verdict", runs.iter().filter(|run| run.verdict == Verdict::Error).count()),
        ("structural only", runs.iter().filter(|run| passed_on_structure_alone(run)).count()),
    ];
    for (words, number) in tallies.into_iter().filter(|&(_, number)| number > 0) {
        text += &format!(", {number} {words}");
    }
    text
}

fn passed_on_structure_alone(run: &Run) -> bool {
    let mut passed = run.outcome.report().gates.iter().filter(|gate| gate.status == Status::Pass);
    run.verdict == Verdict::Pass && passed.all(|gate| gate.name == GateName::Structural)
}

/// One gate over several runs. `ran` has the name of each, and its own gate.
pub(crate) fn gate(name: GateName, status: Status, ran: &[(&str, &Gate)]) -> Gate {
    let alike = ran.iter().filter(|(_, gate)| gate.status == status);
    let names: Vec<&str> = alike.map(|(run, _)| *run).collect();
    let runs = count(ran.len(), "run");
    let summary = match status {
        Status::Fail => format!("failed in {} of {runs}: {}", names.len(), some_of(&names)),
        Status::Error => format!("has no result in {} of {runs}: {}", names.len(), some_of(&names)),
        Status::Pass | Status::Skip => format!("passed in {runs}"),
    };
    let comparisons = ran.iter().map(|(_, gate)| gate.comparisons).sum();
    Gate { name, status, comparisons, summary, details: Vec::new() }
}

pub(super) fn table(runs: &[Run]) -> Table {
    let row = |run: &Run| {
        let report = run.outcome.report();
        let seconds = if run.seconds.is_nan() { String::new() } else { format!("{:.1}", run.seconds) };
        (conclusion(report).0, vec![run.name.clone(), seconds, summary(report)])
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
    let finest = [GateName::Logits, GateName::Stages, GateName::Controls, GateName::Structural].into_iter();
    let passed = finest.filter_map(|name| report.gate(name)).map(of_gate).next();
    let in_order =
        [bad_stage, first_with(Status::Fail), error, first_with(Status::Error), conclusion(report).1, passed];
    in_order.into_iter().flatten().next().unwrap_or_default()
}
