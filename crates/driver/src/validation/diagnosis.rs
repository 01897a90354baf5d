//! Says where a failure comes from, and how to see it again. Trouble here changes no verdict.

use plumbline::judge::Evidence;
use plumbline::locate::taps::{self, Filter};
use plumbline::outcome::{Finding, Observation, Role};
use plumbline::plan::PASSAGES;
use plumbline::report::{GateName, Status};
use plumbline::validation::Engine;
use plumbline::{Error, Graph, Outcome, Precision, Result, Shapes, Subject, Validation, locate};

use super::Opened;
use crate::{Explain, Run};

/// Adds the diagnosis and the `reproduce` line. Stages are also compared if the user asked to see them.
pub(super) fn explain(opened: &Opened, run: Run, evidence: &Evidence, outcome: &mut Outcome) {
    let validation = &opened.validation;
    let failures =
        outcome.failures(validation.strict).into_iter().filter(|finding| finding.run != Role::Check);
    let (in_stream, in_cases): (Vec<Finding>, Vec<Finding>) =
        failures.partition(|finding| finding.gate == GateName::Serve);
    let failed_checks = outcome.checks().iter().filter(|check| check.status == Status::Fail);
    let failed_checks: Vec<_> = failed_checks.map(|check| check.id.clone()).collect();
    let outside_the_stages = why_no_stage_is_at_fault(&in_cases, evidence);
    let report = outcome.report_mut();

    let is_asked_for = opened.stage_filter.is_some() || validation.keep.is_some();
    let is_useful = (!in_cases.is_empty() && outside_the_stages.is_none())
        || (in_cases.is_empty() && failed_checks.is_empty() && validation.plots_stages);
    report.diagnosis.extend(outside_the_stages.map(String::from));
    if is_asked_for || is_useful && evidence.can_ask_oracle {
        let how = Explain { filter: opened.stage_filter.as_ref(), keep: validation.keep.as_deref() };
        if let Err(error) = opened.around.driver.explain(run, how, report) {
            // The message may end with the engine's last lines of output.
            report.diagnosis.extend(format!("could not be compared: {error}").lines().map(String::from));
        }
    } else if is_useful && !in_cases.is_empty() {
        let hint = if evidence.is_stored { ": add --stage '*'" } else { "" };
        report.diagnosis.push(format!("not compared, since that needs the oracle itself{hint}"));
    }

    let mut cases = if let Some(first) = in_cases.first() {
        let searched = locate::request(&report.cases, validation.strict).map(|(case, _)| &case.case.name);
        let failing = searched.filter(|&name| in_cases.iter().any(|finding| finding.sequence == *name));
        match failing.or(in_cases.iter().map(|finding| &finding.sequence).find(|name| *name != PASSAGES)) {
            Some(name) => vec![name.clone()],
            // Stages are compared on a case.
            None => [&first.sequence].into_iter().chain(searched).cloned().collect(),
        }
    } else if !in_stream.is_empty() {
        report.diagnosis.push(if in_stream.iter().all(|finding| finding.run == Role::Batched) {
            "only batched runs differ, so look at the scheduler and the batched graph, not at a stage".into()
        } else {
            "the requests are wrong when run alone too, so batching is not the only cause".into()
        });
        // In f16 and bf16, `serve` takes its bound from the cases' noise, so one case is run too.
        ["serve".into()].into_iter().chain(run.plan.cases.first().map(|case| case.name.clone())).collect()
    } else {
        Vec::new()
    };
    cases.extend(failed_checks);
    if cases.is_empty() {
        return;
    }
    let stage = report.first_divergence.as_ref().map(|stage| stage.pattern());
    report.reproduce = Some(validation.narrowed_to(cases, stage).command(opened.around.program));
}

/// Stages are compared on the oracle's tokens, so they cannot show a fault that those do not.
fn why_no_stage_is_at_fault(failures: &[Finding], evidence: &Evidence) -> Option<&'static str> {
    let is_in_the_pick = |finding: &Finding| matches!(finding.what, Observation::NotTheLargest { .. });
    let was_fed =
        |name: &str| evidence.fed.iter().flatten().any(|recording| recording.sequence(name).is_some());
    if failures.is_empty() {
        None
    } else if failures.iter().all(is_in_the_pick) {
        Some("the logits are right and the picks are not, so look at the sampler, not at a stage")
    } else if failures.iter().all(|finding| finding.run == Role::Free && was_fed(&finding.sequence)) {
        Some(
            "the candidate is right when given the oracle's tokens, and wrong only after its own, so look at what those change",
        )
    } else {
        None
    }
}

/// The stages that the user asked to see, if any. A pattern that can match none is refused.
pub(super) fn stage_filter(validation: &Validation, subject: &Subject) -> Result<Option<Filter>> {
    let patterns = &validation.stages;
    if patterns.is_empty() {
        return Ok(None);
    }
    // Another's engine has transformers' modules as its stages, which only the oracle can list.
    if validation.candidate.engine != Engine::Iree {
        return Filter::new(patterns).map(Some);
    }
    let taps = taps::list(subject.port()?, &Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?;
    for pattern in patterns {
        let filter = Filter::new(std::slice::from_ref(pattern))?;
        if !taps.iter().any(|tap| filter.takes(&tap.name)) {
            let in_a_layer = taps.iter().find(|tap| taps::layer_of(&tap.name).is_some());
            let example = in_a_layer.map_or("", |tap| taps::split(&tap.name).0);
            return Err(Error::input(
                format!("--stage {pattern:?} matches no stage"),
                format!("name modules as the checkpoint does, such as '{example}.*'"),
            ));
        }
    }
    Filter::new(patterns).map(Some)
}
