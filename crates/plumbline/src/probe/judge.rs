//! From the recordings of a probe to its stages, controls and gates. Nothing here starts an engine.

use std::collections::BTreeMap;

use protocol::Recording;

use super::controls::Control;
use super::operands::{Found, Given};
use super::stages::{Candidate, Spec};
use super::{Pass, Probe, REQUEST, Stage};
use crate::contracts::Arithmetic;
use crate::report::{self, Gate, GateName, Status};
use crate::{Error, Report, Result, count};

impl Probe {
    /// Adds every stage and control to `report`, under the arithmetic that `reference` declares. A
    /// pass that `candidate` lacks leaves its own stages as errors, and hides no other.
    pub fn judge(
        &self,
        reference: &Recording,
        candidate: &BTreeMap<Pass, Recording>,
        report: &mut Report,
    ) -> Result<()> {
        let tried = self.judge_stages(reference, candidate, &self.controls, report)?;
        report.not_exercised.extend(
            self.unplaced
                .iter()
                .map(|name| format!("the control \"{name}\": no quantized matrix is left for it")),
        );
        report.gates.extend([stages_gate(&report.stages), controls_gate(&tried, &mut report.controls)]);
        Ok(())
    }

    /// The same for another's engine, in which no fault can be planted. A stage that it leaves out is skipped.
    pub fn judge_outside(
        &self,
        reference: &Recording,
        candidate: &BTreeMap<Pass, Recording>,
        report: &mut Report,
    ) -> Result<()> {
        self.judge_stages(reference, candidate, &[], report)?;
        let mut counted = Vec::new();
        for (spec, stage) in self.specs.iter().zip(&mut report.stages) {
            let Candidate::Tap(pass, tap) = &spec.candidate else {
                // It holds the reference to itself, so its passing is no credit to the engine.
                counted.extend((stage.status != Status::Pass).then(|| stage.clone()));
                continue;
            };
            let sequence = candidate.get(pass).and_then(|recording| recording.sequence(REQUEST));
            if sequence.is_some_and(|sequence| !sequence.tensors.contains_key(tap)) {
                let skipped = Stage::unjudged(&spec.name, Status::Skip, String::new());
                *stage = Stage {
                    contract: format!("the engine records no `{tap}`"),
                    notes: Vec::new(),
                    ..skipped
                };
            }
            counted.push(stage.clone());
        }
        report.gates.push(match counted.iter().all(|stage| stage.status == Status::Skip) {
            true => Gate::skip(GateName::Stages, "the engine records none of the stages"),
            false => stages_gate(&counted),
        });
        report.gates.push(Gate::skip(GateName::Controls, crate::gates::ONLY_OUR_GRAPHS));
        Ok(())
    }

    /// Returns each control with its stage's status, without the fault and with it.
    fn judge_stages<'c>(
        &self,
        reference: &Recording,
        candidate: &BTreeMap<Pass, Recording>,
        controls: &'c [Control],
        report: &mut Report,
    ) -> Result<Vec<(&'c Control, Status, Status)>> {
        let engine = &reference.engine;
        let declared = Arithmetic::declared_by(engine).filter(|_| engine.device == self.device);
        let Some((arithmetic, sequence)) = declared.zip(reference.sequence(REQUEST)) else {
            return Err(Error::unavailable(
                format!(
                    "the reference's recording is not of a probe on `{}`: it declares `{}` with {:?}",
                    self.device, engine.device, engine.settings
                ),
                "record the reference again, on the device that the probe was prepared for",
            ));
        };
        let given = Given {
            reference: &sequence.tensors,
            arithmetic,
            checkpoint: &self.checkpoint,
            survey: &self.survey,
        };

        let (mut stages, mut tried) = (Vec::new(), Vec::new());
        for spec in &self.specs {
            let contract = spec.rule.contract(&given);
            let judge = |faulty: Option<Pass>| {
                let judged = contract.as_ref().map_err(String::clone).and_then(|contract| {
                    Ok(contract.judge(
                        &spec.name,
                        given.value(&spec.reference)?,
                        result(spec, faulty, &given, candidate)?,
                    ))
                });
                judged.unwrap_or_else(|why| Stage::unjudged(&spec.name, Status::Error, why))
            };
            let honest = judge(None);
            let controls = controls.iter().filter(|control| control.stage == spec.name);
            tried.extend(controls.map(|control| (control, honest.status, judge(Some(control.pass)).status)));
            stages.push(honest);
        }

        report.reference = Some(engine.clone());
        report.candidate = candidate.values().next().map(|recording| recording.engine.clone());
        report.notes.insert(
            "rounding".into(),
            format!("bf16 carrier, with {} multiply-adds and dequantization", arithmetic.multiply_add),
        );
        if arithmetic.fused_attention {
            report
                .not_exercised
                .push("attention's steps against MLX's own kernel, which may be fused on this device".into());
        }
        report.stages = stages;
        Ok(tried)
    }
}

/// What is compared with the reference at a stage: in its own pass, or in a `faulty` one.
fn result<'a>(
    spec: &Spec,
    faulty: Option<Pass>,
    given: &'a Given,
    candidate: &'a BTreeMap<Pass, Recording>,
) -> Found<&'a [f32]> {
    match &spec.candidate {
        Candidate::Reference(name) => given.value(name),
        Candidate::Tap(pass, tap) => {
            let pass = faulty.unwrap_or(*pass);
            let sequence = candidate.get(&pass).and_then(|recording| recording.sequence(REQUEST));
            let tensors =
                &sequence.ok_or_else(|| format!("the candidate did not run {}", pass.label()))?.tensors;
            Ok(tensors.get(tap).ok_or_else(|| format!("the candidate recorded no `{tap}`"))?.values())
        }
    }
}

fn stages_gate(stages: &[Stage]) -> Gate {
    let with = |status| stages.iter().filter(move |stage| stage.status == status);
    let skipped = with(Status::Skip).count();
    let all = count(stages.len() - skipped, "stage");
    let (status, summary) = match (with(Status::Fail).next(), with(Status::Error).count()) {
        (Some(first), _) => (
            Status::Fail,
            format!("{} of {all} fail; the first is {}", with(Status::Fail).count(), first.name),
        ),
        (None, 0) => {
            let sparse = with(Status::Pass).filter(|stage| stage.name.starts_with("layer0_sparse_"));
            let mismatches: usize = sparse.clone().map(|stage| stage.bit_mismatches).sum();
            (
                Status::Pass,
                format!("{all} hold; the {} sparse ones have bit_mismatches={mismatches}", sparse.count()),
            )
        }
        (None, errors) => (Status::Error, format!("{errors} of {all} could not be judged")),
    };
    let summary = if skipped == 0 { summary } else { format!("{summary}; {skipped} more are skipped") };
    let notes =
        stages.iter().flat_map(|stage| stage.notes.iter().map(|note| format!("{}: {note}", stage.name)));
    let comparisons = stages.iter().map(|stage| stage.elements).sum();
    Gate { name: GateName::Stages, status, comparisons, summary, details: notes.collect() }
}

/// `tried` has each control with its stage's status, without the fault and with it. A stage that
/// fails either way shows nothing about the control.
fn controls_gate(tried: &[(&Control, Status, Status)], decided: &mut Vec<report::Control>) -> Gate {
    let mut details = Vec::new();
    for &(Control { name, stage, .. }, honest, faulty) in tried {
        let caught = match (honest, faulty) {
            (Status::Pass, Status::Fail) => true,
            (_, Status::Pass) => false,
            (Status::Pass, _) => {
                details.push(format!("{name}: inconclusive, since {stage} could not be judged with it"));
                continue;
            }
            _ => {
                details.push(format!("{name}: inconclusive, since {stage} does not pass without it"));
                continue;
            }
        };
        let blamed = caught.then(|| stage.clone());
        let (caught_by, planted_at) = (blamed.iter().cloned().collect(), Some(stage.clone()));
        decided.push(report::Control { name: name.to_string(), caught, caught_by, planted_at, blamed });
    }
    let caught = decided.iter().filter(|control| control.caught).count();
    let status = match details.len() {
        _ if caught < decided.len() => Status::Fail,
        0 => Status::Pass,
        _ => Status::Error,
    };
    let summary = format!("{caught} of {} caught", count(tried.len(), "planted fault"));
    Gate { name: GateName::Controls, status, comparisons: decided.len(), summary, details }
}
