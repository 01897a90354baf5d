//! `structural`: each fixture's graphs equal its goldens.

use crate::count;
use crate::goldens::{Check, Golden};
use crate::report::{Gate, GateName, Status};

/// Judges the fixtures' checks. One that has no goldens yet is listed, and does not fail the gate;
/// nor does an orphan, which says nothing about the graphs.
pub fn structural(checks: &[Check]) -> Gate {
    let (unfrozen, frozen): (Vec<_>, Vec<_>) =
        checks.iter().filter(|check| !check.graphs.is_empty()).partition(|check| check.is_unfrozen());
    let goldens = frozen.iter().flat_map(|check| &check.graphs).map(|(_, golden)| golden);
    let (compared, wrong) =
        (goldens.clone().count(), goldens.filter(|golden| **golden != Golden::Equal).count());

    let mut details: Vec<_> =
        checks.iter().filter(|check| !check.is_unfrozen()).flat_map(Check::problems).collect();
    details.extend(unfrozen.iter().map(|Check { fixture, .. }| {
        format!("{fixture}: not frozen, so only emitted; once it validates, run: cargo xtask freeze-goldens {fixture}")
    }));
    let (graphs, fixtures) = (count(compared, "graph"), count(frozen.len(), "fixture"));
    let (status, summary) = match (compared, wrong) {
        (0, _) => (Status::Skip, "no fixture has goldens".into()),
        (_, 0) => (Status::Pass, format!("{graphs} of {fixtures} equal their goldens")),
        _ => (Status::Fail, format!("{wrong} of {graphs} differ from their goldens")),
    };
    Gate { name: GateName::Structural, status, comparisons: compared, summary, details }
}
