//! `structural`: the graphs of each test config equal their snapshots. The code calls these fixtures and goldens.

use crate::count;
use crate::goldens::{Check, Golden};
use crate::report::{Gate, GateName, Status};

/// Judges the fixtures' checks. A fixture that has no goldens yet is listed, and does not fail the gate.
/// A leftover file does not fail it either, since it says nothing about the graphs.
pub fn structural(checks: &[Check]) -> Gate {
    let mut details = Vec::new();
    let mut configs = 0;
    let mut compared = 0;
    let mut differing = 0;
    for check in checks.iter().filter(|check| !check.is_unfrozen()) {
        details.extend(check.problems());
        configs += usize::from(!check.graphs.is_empty());
        compared += check.graphs.len();
        differing += check.graphs.iter().filter(|(_, golden)| *golden != Golden::Equal).count();
    }
    for Check { fixture, .. } in checks.iter().filter(|check| check.is_unfrozen()) {
        details.push(format!(
            "{fixture}: has no snapshots yet; once it validates, run: cargo xtask freeze-goldens {fixture}"
        ));
    }

    let graphs = count(compared, "graph");
    let (status, summary) = if compared == 0 {
        (Status::Skip, "no test config has snapshots of its graphs".into())
    } else if differing == 0 {
        (Status::Pass, format!("{graphs} of {} equal their snapshots", count(configs, "test config")))
    } else {
        (Status::Fail, format!("{differing} of {graphs} differ from their snapshots"))
    };
    Gate { name: GateName::Structural, status, comparisons: compared, summary, details }
}
