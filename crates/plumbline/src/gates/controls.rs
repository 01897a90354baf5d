//! `controls`: every planted fault was caught.

use crate::count;
use crate::report::{Control, Gate, GateName, Status};

/// Judges the planted faults. `broken` says which of them could not be run; a crash is no catch.
pub fn controls(controls: &[Control], broken: &[String], not_applicable: &[String]) -> Gate {
    let missed: Vec<_> = controls.iter().filter(|control| !control.caught).collect();
    let by_tokens =
        controls.iter().filter(|control| control.caught_by.iter().any(|gate| gate == "token-exact")).count();
    let placed = controls.iter().filter(|control| control.caught && control.planted_at.is_some());
    let misplaced: Vec<_> = placed.clone().filter(|control| control.blamed != control.planted_at).collect();

    let mut details: Vec<_> = missed.iter().map(|control| format!("not caught: {}", control.name)).collect();
    details.extend_from_slice(broken);
    details.push(format!(
        "{} of the {} caught in one place were blamed on that stage",
        placed.clone().count() - misplaced.len(),
        placed.count()
    ));
    details.extend(misplaced.iter().filter_map(|control| {
        Some(format!("{}: planted in {}", control.name, control.planted_at.as_ref()?))
    }));
    details.extend(not_applicable.iter().map(|name| format!("does not apply: {name}")));

    let planted = count(controls.len(), "planted fault");
    let (status, summary) = match (missed.len(), broken.len()) {
        (0, 0) if controls.is_empty() => (Status::Skip, "no fault applies".into()),
        (0, 0) => (Status::Pass, format!("all {planted} caught, {by_tokens} of them by token-exact")),
        (missed, broken) if missed == broken => {
            (Status::Error, format!("{broken} of {planted} could not be run"))
        }
        (missed, _) => (Status::Fail, format!("{missed} of {planted} went uncaught")),
    };
    Gate { name: GateName::Controls, status, comparisons: controls.len(), summary, details }
}
