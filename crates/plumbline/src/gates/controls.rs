//! `controls`: every planted fault was caught.

use crate::count;
use crate::outcome::Power;
use crate::report::{Control, Gate, GateName, Status, Verdict};

/// Judges the planted faults. `broken` has a line for each that could not be run, which does not count as caught.
pub fn controls(controls: &[Control], broken: &[String], not_applicable: &[String]) -> Gate {
    let mut details = Vec::new();
    let mut missed = 0;
    for control in controls.iter().filter(|control| !control.caught) {
        details.push(format!("not caught: {}", control.name));
        missed += 1;
    }
    details.extend_from_slice(broken);
    details.extend(lines_on_stages(controls));
    for name in not_applicable {
        details.push(format!("does not apply: {name}"));
    }

    let planted = count(controls.len(), "planted fault");
    let (status, summary) = if missed != broken.len() {
        details.push("a pass of the other gates, with these flags, does not rule out such a fault".into());
        (Status::Fail, format!("{missed} of {planted} went uncaught"))
    } else if missed > 0 {
        (Status::Error, format!("{missed} of {planted} could not be run"))
    } else if controls.is_empty() {
        (Status::Skip, "none of the known faults applies to this run".into())
    } else {
        let by_tokens = controls.iter().filter(|control| is_caught_by_tokens(control)).count();
        (Status::Pass, format!("all {planted} caught, {by_tokens} of them by token-exact"))
    };
    Gate { name: GateName::Controls, status, comparisons: controls.len(), summary, details }
}

/// Fails a gate that has passed if a fault was blamed on another stage than its own. That suits only faults
/// that a sound device is known to trace.
#[doc(hidden)]
pub fn require_tracing(gate: &mut Gate, controls: &[Control]) {
    let is_astray = |control: &&Control| control.planted_at.is_some() && control.blamed != control.planted_at;
    let astray = controls.iter().filter(is_astray).count();
    if gate.status == Status::Pass && astray > 0 {
        gate.status = Status::Fail;
        gate.summary = format!("{} blamed on the wrong stage, or on none", count(astray, "planted fault"));
    }
}

/// The faults that a run with this power and verdict would have caught, and the gate that says so.
/// One that is too small for the numerics is no fault of the engine's, and does not fail it.
#[doc(hidden)]
pub fn controls_from_power(power: &[Power], verdict: Verdict) -> (Vec<Control>, Gate) {
    if power.is_empty() || verdict != Verdict::Pass {
        let why = match verdict {
            Verdict::Pass => "this needs the engine's logits along the passages, which were not run",
            _ => "the run does not pass even without a planted fault; fix that first",
        };
        return (Vec::new(), Gate::skip(GateName::Controls, why));
    }
    let (seen, unseen): (Vec<_>, Vec<_>) = power.iter().partition(|entry| entry.detectable);
    let caught = |entry: &&Power| Control {
        name: entry.id.clone(),
        caught: true,
        caught_by: vec![GateName::Logits.to_string()],
        ..Control::default()
    };
    let kinds = count(power.len(), "kind");
    let summary = format!("{} of {kinds} of fault are caught when added to this engine's error", seen.len());
    let names: Vec<_> = unseen.iter().map(|entry| entry.id.as_str()).collect();
    let gate = Gate {
        name: GateName::Controls,
        status: if seen.is_empty() { Status::Fail } else { Status::Pass },
        comparisons: power.len(),
        summary,
        details: Vec::from_iter((!names.is_empty()).then(|| format!("not ruled out: {}", names.join(", ")))),
    };
    (seen.iter().map(caught).collect(), gate)
}

fn is_caught_by_tokens(control: &Control) -> bool {
    control.caught_by.iter().any(|gate| gate == "token-exact")
}

/// Says how many caught faults were traced to the stage that they were planted in, and names the others.
fn lines_on_stages(controls: &[Control]) -> Vec<String> {
    let mut traced = 0;
    let mut untraced = Vec::new();
    for control in controls.iter().filter(|control| control.caught) {
        let Some(stage) = &control.planted_at else { continue };
        if control.blamed == control.planted_at {
            traced += 1;
        } else {
            untraced.push(format!("{}: planted in {stage}, but not traced to it", control.name));
        }
    }
    let all = traced + untraced.len();
    let total =
        format!("{traced} of the {all} caught faults that are in a single stage were traced to that stage");
    [vec![total], untraced].concat()
}
