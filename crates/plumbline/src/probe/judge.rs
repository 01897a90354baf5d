//! From the recordings of a probe to its stages, controls and gates. Nothing here starts an engine.

use std::collections::BTreeMap;

use protocol::Recording;

use super::controls::Control;
use super::gates::{Tried, controls_gate, stages_gate};
use super::operands::{Found, Given};
use super::stages::{Candidate, Spec};
use super::survey::Survey;
use super::{Pass, Probe, REQUEST, Stage, choice};
use crate::contracts::{Arithmetic, Contract};
use crate::report::{Gate, GateName, Status};
use crate::stage_judge::{Flaw, Side, recorded};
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
        report.not_exercised.extend_from_slice(&self.unplaced);
        let counted = if self.left_out.is_empty() {
            report.stages.iter().collect()
        } else {
            self.without_passed_self_checks(&report.stages)
        };
        report.gates.push(stages_gate(self, &counted));
        report.gates.push(controls_gate(&tried, &mut report.controls));
        Ok(())
    }

    /// The same for another's engine, in which no fault can be planted. If it leaves out a stage that it was
    /// asked for, and fails none, the run is inconclusive: [`Probe::narrow`] asks for fewer.
    pub fn judge_outside(
        &self,
        reference: &Recording,
        candidate: &BTreeMap<Pass, Recording>,
        report: &mut Report,
    ) -> Result<()> {
        self.judge_stages(reference, candidate, &[], report)?;
        let counted = self.without_passed_self_checks(&report.stages);
        report.gates.push(stages_gate(self, &counted));
        report.gates.push(Gate::skip(GateName::Controls, crate::gates::ONLY_OUR_GRAPHS));
        Ok(())
    }

    /// Puts the stages that were asked for in `report`, and tries each of `controls` on its stage.
    fn judge_stages<'c>(
        &self,
        reference: &Recording,
        candidate: &BTreeMap<Pass, Recording>,
        controls: &'c [Control],
        report: &mut Report,
    ) -> Result<Vec<Tried<'c>>> {
        let given = self.given(reference)?;
        let mut stages = Vec::new();
        let mut tried = Vec::new();
        for spec in self.asked() {
            let stage = Planned { spec, contract: spec.rule.contract(&given), given: &given, candidate };
            let honest = stage.judge(None);
            for control in controls.iter().filter(|control| control.stage == spec.name) {
                let faulty = stage.judge(Some(control.pass));
                tried.push(Tried { control, honest: honest.status, faulty: faulty.status });
            }
            stages.push(honest);
        }

        report.stages = stages;
        report.reference = Some(reference.engine.clone());
        report.candidate = candidate.values().next().map(|recording| recording.engine.clone());
        self.state_scope(given.arithmetic, report);
        Ok(tried)
    }

    /// Refuses a reference that was recorded for another probe.
    fn given<'a>(&'a self, reference: &'a Recording) -> Result<Given<'a>> {
        let engine = &reference.engine;
        match (Arithmetic::declared_by(engine), reference.sequence(REQUEST)) {
            (Some(arithmetic), Some(sequence)) if engine.device == self.device => Ok(Given {
                reference: &sequence.tensors,
                arithmetic,
                has_cuda_kernels: Arithmetic::has_cuda_kernels(engine),
                checkpoint: &self.checkpoint,
                survey: &self.survey,
            }),
            _ => Err(Error::unavailable(
                format!(
                    "the reference's recording is not of a probe on `{}`: it declares `{}` with {:?}",
                    self.device, engine.device, engine.settings
                ),
                "record the reference again, on the device that the probe was prepared for",
            )),
        }
    }

    fn state_scope(&self, arithmetic: Arithmetic, report: &mut Report) {
        report.notes.insert(
            "rounding".into(),
            format!("bf16 activations, with {} multiply-adds and dequantization", arithmetic.multiply_add),
        );
        if !self.left_out.is_empty() {
            let all = count(self.specs.iter().filter(|spec| !spec.is_self_check()).count(), "stage");
            report.not_exercised.push(format!("{} of {all}, which --stage left out", self.left_out.len()));
        }
        let Survey { layers, probed, .. } = &self.survey;
        report.not_exercised.extend(choice::not_exercised(layers, probed));
        report.not_exercised.extend(choice::lacking(layers));
        if self.chosen.is_some() {
            report
                .notes
                .insert("probed".into(), format!("the input stages and {}", choice::in_words(probed)));
        }
        if arithmetic.fused_attention {
            report
                .not_exercised
                .push("attention's steps against MLX's own kernel, which may be fused on this device".into());
        }
    }

    /// A stage that holds the reference to itself is no credit to the candidate when it passes.
    fn without_passed_self_checks<'s>(&self, stages: &'s [Stage]) -> Vec<&'s Stage> {
        let mut counted = Vec::new();
        for (spec, stage) in self.asked().zip(stages) {
            if !spec.is_self_check() || stage.status != Status::Pass {
                counted.push(stage);
            }
        }
        counted
    }
}

/// One stage with its contract, which is made once however many passes are held to it.
struct Planned<'a> {
    spec: &'a Spec,
    contract: Found<Contract>,
    given: &'a Given<'a>,
    candidate: &'a BTreeMap<Pass, Recording>,
}

impl Planned<'_> {
    /// The stage's outcome in its own pass, or in a `faulty` one.
    fn judge(&self, faulty: Option<Pass>) -> Stage {
        self.measure(faulty).unwrap_or_else(|flaw| Stage::flawed(&self.spec.name, &flaw))
    }

    fn measure(&self, faulty: Option<Pass>) -> std::result::Result<Stage, Flaw> {
        let compared = self.compared(faulty)?;
        let reference = self.given.result(&self.spec.reference)?;
        let contract = self.contract.as_ref().map_err(|why| Flaw::Unusable(why.clone()))?;
        Ok(contract.judge(&self.spec.name, reference, compared))
    }

    /// What is compared with the reference's result.
    fn compared(&self, faulty: Option<Pass>) -> std::result::Result<&[f32], Flaw> {
        let (pass, tap) = match &self.spec.candidate {
            Candidate::Reference(name) => return self.given.result(name),
            Candidate::Tap(own, tap) => (faulty.unwrap_or(*own), tap),
        };
        let Some(sequence) = self.candidate.get(&pass).and_then(|recording| recording.sequence(REQUEST))
        else {
            return Err(Flaw::Unusable(format!("the candidate did not run {}", pass.label())));
        };
        Ok(recorded(Side::Candidate, &sequence.tensors, tap)?.values())
    }
}
