//! `--controls`: plants each fault in the candidate, and sees which gate catches it, and where.

use std::path::Path;

use checkpoint::Checkpoint;
use fs_err::os::unix::fs::FileExt;
use plumbline::faults::{Catalogue, Change, Fault};
use plumbline::gates;
use plumbline::oracle_file::Answers;
use plumbline::report::{Control, Gate, GateName, Status};
use plumbline::{Report, Result};

use crate::evidence::Evidence;
use crate::iree::Planted;
use crate::validate::run_all;
use crate::{Driver, Explain, Iree, Run};

const NUMERIC: [GateName; 3] = [GateName::TokenExact, GateName::Logits, GateName::Serve];

impl Driver {
    /// Adds the `controls` gate to the report of a clean run of `iree`. Stages are blamed only if `locate`.
    pub fn controls(
        &self,
        run: Run,
        iree: &Iree,
        answers: &Answers,
        locate: bool,
        report: &mut Report,
    ) -> Result<()> {
        let with = |report: &Report, status| {
            NUMERIC
                .into_iter()
                .filter(|&name| report.gate(name).is_some_and(|gate| gate.status == status))
                .collect::<Vec<_>>()
        };
        if !with(report, Status::Fail).is_empty() || !with(report, Status::Error).is_empty() {
            report.gates.push(Gate::skip(
                GateName::Controls,
                "the clean run did not pass, so a failure would show nothing",
            ));
            return Ok(());
        }
        let catalogue = Catalogue::of(run.subject, run.plan.precision)?;
        let serves = with(report, Status::Pass).contains(&GateName::Serve);
        let (faults, unseen): (Vec<_>, Vec<_>) = catalogue
            .faults
            .iter()
            .partition(|fault| if fault.in_batch { serves } else { !run.plan.cases.is_empty() });
        report.controls_not_applicable = catalogue.not_applicable.iter().map(ToString::to_string).collect();
        report.not_exercised.extend(unseen.iter().map(|fault| {
            format!("the control \"{}\": the gate that would catch it did not run", fault.name)
        }));

        // The graph that holds every fault behind a switch must itself pass with all of them off.
        let all_off = iree.with(Planted { hook: Some(catalogue.switchboard(None)), ..Planted::default() });
        let baseline =
            trial(Run { candidate: &all_off, ..run }, answers, "controls: every fault switched off")?;
        if let Some(gate) = with(&baseline, Status::Fail).first() {
            report.gates.push(Gate::error(
                GateName::Controls,
                format!("with every fault switched off, {gate} fails all the same"),
            ));
            return Ok(());
        }

        let mut broken = Vec::new();
        for (number, fault) in (1..).zip(&faults) {
            let mut plan = run.plan.clone();
            if fault.in_batch {
                plan.cases.clear()
            } else {
                plan.stream = None
            }
            let mut control = Control {
                name: fault.name.into(),
                planted_at: fault.planted_at.clone(),
                ..Control::default()
            };
            let mut attempt = || -> Result<()> {
                let scratch = self.cache.scratch()?;
                let faulty = iree.with(plant(fault, &catalogue, &run.subject.checkpoint, scratch.path())?);
                let run = Run { candidate: &faulty, plan: &plan, ..run };
                let mut outcome =
                    trial(run, answers, &format!("control {number} of {}: {}", faults.len(), fault.name))?;
                control.caught_by = with(&outcome, Status::Fail).iter().map(ToString::to_string).collect();
                control.caught = !control.caught_by.is_empty();
                if locate && control.caught {
                    self.explain(run, Explain::default(), &mut outcome)?;
                    control.blamed = outcome.first_divergence.map(|stage| stage.stage);
                }
                Ok(())
            };
            match attempt() {
                Err(error) if control.caught => {
                    report.diagnosis.push(format!("{}: could not be located: {error}", fault.name))
                }
                Err(error) => broken.push(format!("{}: could not be run: {error}", fault.name)),
                Ok(()) => {}
            }
            report.controls.push(control);
        }
        report.gates.push(gates::controls(&report.controls, &broken, &report.controls_not_applicable));
        Ok(())
    }
}

/// The numeric gates for one candidate, against answers that are already at hand.
fn trial(run: Run, answers: &Answers, label: &str) -> Result<Report> {
    let free = run_all(run.candidate, &run.plan.free_jobs(run.subject.checkpoint.folder()), label)?;
    let mut evidence = Evidence { answers: Some(answers.clone()), free, ..Evidence::default() };
    let so_far = evidence.judge(run, &Report::default());
    if so_far.gate(GateName::TokenExact).is_some_and(|gate| gate.status == Status::Fail) {
        return Ok(so_far);
    }
    evidence.feed_candidate(run)?;
    Ok(if evidence.forced.is_empty() { so_far } else { evidence.judge(run, &Report::default()) })
}

fn plant(fault: &Fault, catalogue: &Catalogue, checkpoint: &Checkpoint, scratch: &Path) -> Result<Planted> {
    let mut planted = Planted::default();
    match &fault.change {
        Change::Config(patch) => planted.config_patch = patch.clone(),
        Change::Graph(_) => planted.hook = Some(catalogue.switchboard(Some(fault.name))),
        Change::Signature(edit) => planted.edit_signature = Some(*edit),
        Change::Weights(tensors) => {
            overlay(checkpoint, tensors, scratch)?;
            planted.checkpoint = Some(scratch.to_owned());
        }
    }
    Ok(planted)
}

/// Fills `folder` with the checkpoint, as links to its files but for copies of the shards that hold `tensors`.
fn overlay(checkpoint: &Checkpoint, tensors: &[(String, Vec<u8>)], folder: &Path) -> Result<()> {
    let inside = |file: &Path| folder.join(file.file_name().expect("a shard is a file"));
    for (name, bytes) in tensors {
        let (shard, range) = checkpoint.location(name)?;
        assert_eq!(range.len(), bytes.len(), "a fault changes the values of `{name}`, not their number");
        if !inside(shard).exists() {
            std::io::copy(
                fs_err::File::open(shard)?.file_mut(),
                fs_err::File::create_new(inside(shard))?.file_mut(),
            )?;
        }
        fs_err::OpenOptions::new()
            .write(true)
            .open(inside(shard))?
            .write_all_at(bytes, range.start as u64)?;
    }
    for file in checkpoint.files().chain([&*checkpoint.config().path]).filter(|file| !inside(file).exists()) {
        fs_err::os::unix::fs::symlink(file, inside(file))?;
    }
    Ok(())
}
