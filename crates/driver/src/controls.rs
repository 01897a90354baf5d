//! `--controls`: plants each fault in the candidate, and sees which gate catches it, and where.

use std::path::{Path, PathBuf};

use checkpoint::Checkpoint;
use fs_err::os::unix::fs::FileExt;
use plumbline::faults::{Catalogue, Change, Fault};
use plumbline::gates;
use plumbline::judge::{Evidence, Ruling};
use plumbline::plan::Plan;
use plumbline::report::{Control, Gate, GateName, Status};
use plumbline::{Error, Outcome, Report, Result};

use crate::explain::StoredSearch;
use crate::folders::side_files;
use crate::gathering::Gathering;
use crate::iree::Planted;
use crate::{Candidate, Driver, Explain, Iree, Run};

const NUMERIC: [GateName; 3] = [GateName::TokenExact, GateName::Logits, GateName::Serve];

/// A run, in which faults are planted.
pub(crate) struct Planter<'a> {
    driver: &'a Driver,
    run: Run<'a>,
    iree: &'a Iree<'a>,
    catalogue: Catalogue,
    /// What traces a fault to its stage if the oracle is not at hand.
    stored_search: Option<&'a StoredSearch>,
}

/// Adds the gate for another's engine. Nothing can be planted in that, so each fault's fingerprint has been
/// added to its error instead.
pub(crate) fn add_gate_from_power(outcome: &mut Outcome) {
    let (controls, gate) = gates::controls_from_power(outcome.power(), outcome.verdict());
    outcome.report_mut().controls = controls;
    outcome.report_mut().gates.push(gate);
}

impl<'a> Planter<'a> {
    /// Plants every fault that applies. `iree` is the run's candidate.
    pub fn new(driver: &'a Driver, run: Run<'a>, iree: &'a Iree<'a>) -> Result<Self> {
        let catalogue = Catalogue::of(run.subject, run.plan.precision)?;
        Ok(Self { driver, run, iree, catalogue, stored_search: None })
    }

    /// Plants only the faults with these names, and traces them with a bundle's `search`.
    pub fn for_bundle(mut self, names: &[String], search: Option<&'a StoredSearch>) -> Result<Self> {
        self.catalogue.faults.retain(|fault| names.iter().any(|name| name == fault.name));
        self.catalogue.not_applicable.clear();
        if self.catalogue.faults.len() != names.len() {
            let message = format!("not all of {names:?} can be planted in {}", self.run.subject.info.name);
            return Err(Error::input(message, "name faults that apply to that model"));
        }
        Ok(Self { stored_search: search, ..self })
    }

    /// Compiles all that [`Self::add_gate`] will run without the oracle. Returns the modules.
    pub fn prepare(&self) -> Result<Vec<PathBuf>> {
        let free_jobs = |plan: &Plan| plan.free_jobs(self.run.subject.checkpoint.path());
        let mut modules = self.all_off().prepare(&free_jobs(self.run.plan))?;
        for fault in &self.catalogue.faults {
            let scratch = self.driver.cache.scratch()?;
            let (faulty, plan) = (self.planted(fault, scratch.path())?, self.plan_for(fault));
            modules.extend(faulty.prepare(&free_jobs(&plan))?);
            if let Some(search) = self.stored_search.filter(|_| !fault.in_batch) {
                modules.extend(search.prepare(self.driver, Run { candidate: &faulty, ..self.run })?);
            }
        }
        Ok(modules)
    }

    /// Adds the `controls` gate to the run's report. Of its evidence, `clean`, only the oracle's part is used.
    pub fn add_gate(&self, clean: &Evidence, report: &mut Report) -> Result<()> {
        if !numeric_gates(report, Status::Fail).is_empty() || !numeric_gates(report, Status::Error).is_empty()
        {
            let why = "the run does not pass even without a planted fault; fix that first";
            report.gates.push(Gate::skip(GateName::Controls, why));
            return Ok(());
        }
        let Self { run, catalogue, .. } = self;
        let serves = numeric_gates(report, Status::Pass).contains(&GateName::Serve);
        let can_be_seen = |fault: &&Fault| if fault.in_batch { serves } else { !run.plan.cases.is_empty() };
        let (faults, unseen): (Vec<_>, Vec<_>) = catalogue.faults.iter().partition(can_be_seen);
        report.controls_not_applicable = catalogue.not_applicable.iter().map(ToString::to_string).collect();
        for fault in unseen {
            report
                .not_exercised
                .push(format!("the control \"{}\": the gate that would catch it did not run", fault.name));
        }

        // The graph that holds every fault behind a switch must itself pass with all of them off.
        let all_off = Run { candidate: &self.all_off(), ..*run };
        let baseline = self.judge(all_off, clean, "controls: every fault switched off")?;
        if let Some(gate) = numeric_gates(&baseline, Status::Fail).first() {
            let why = format!(
                "{gate} fails in the graph that holds the faults, even with every fault switched off"
            );
            report.gates.push(Gate::error(GateName::Controls, why));
            return Ok(());
        }

        let mut broken = Vec::new();
        for (number, fault) in (1..).zip(&faults) {
            let mut control = Control {
                name: fault.name.into(),
                planted_at: fault.planted_at.clone(),
                ..Control::default()
            };
            let label = format!("control {number} of {}: {}", faults.len(), fault.name);
            match self.try_fault(fault, clean, &label, &mut control) {
                // A self-test also checks the graphs that show the stages.
                Err(error) if control.caught && self.stored_search.is_some() => report.errors.push(error),
                Err(error) if control.caught => report
                    .diagnosis
                    .push(format!("{}: caught, but the search for its stage failed: {error}", fault.name)),
                Err(error) => broken.push(format!("{}: could not be run: {error}", fault.name)),
                Ok(()) => {}
            }
            report.controls.push(control);
        }
        let mut gate = gates::controls(&report.controls, &broken, &report.controls_not_applicable);
        if self.stored_search.is_some() && report.errors.is_empty() {
            gates::require_tracing(&mut gate, &report.controls);
        }
        report.gates.push(gate);
        Ok(())
    }

    fn all_off(&self) -> Iree<'a> {
        self.iree.with(Planted { hook: Some(self.catalogue.switchboard(None)), ..Planted::default() })
    }

    /// The candidate with a fault. Any weights that it changes are written in `scratch`.
    fn planted(&self, fault: &Fault, scratch: &Path) -> Result<Iree<'a>> {
        Ok(self.iree.with(plant(fault, &self.catalogue, &self.run.subject.checkpoint, scratch)?))
    }

    /// The part of the plan that a fault can show in.
    fn plan_for(&self, fault: &Fault) -> Plan {
        let mut plan = self.run.plan.clone();
        if fault.in_batch {
            plan.cases.clear();
            plan.set_passages(None);
        } else {
            plan.stream = None;
        }
        plan
    }

    /// Fills in which gates catch a fault and, if stages can be compared, which is blamed.
    fn try_fault(&self, fault: &Fault, clean: &Evidence, label: &str, control: &mut Control) -> Result<()> {
        let scratch = self.driver.cache.scratch()?;
        let (faulty, plan) = (self.planted(fault, scratch.path())?, self.plan_for(fault));
        let run = Run { candidate: &faulty, plan: &plan, ..self.run };

        let mut report = self.judge(run, clean, label)?;
        control.caught_by = numeric_gates(&report, Status::Fail).iter().map(ToString::to_string).collect();
        control.caught = !control.caught_by.is_empty();
        match self.stored_search {
            _ if !control.caught || fault.in_batch => {}
            _ if clean.can_ask_oracle => self.driver.explain(run, Explain::default(), &mut report)?,
            Some(search) => {
                search.explain(self.driver, Run { candidate: &faulty, ..self.run }, &mut report)?
            }
            None => {}
        }
        control.blamed = report.first_divergence.map(|stage| stage.stage);
        Ok(())
    }

    /// The numeric gates for one candidate. Most faults fail on its free runs and the answers at hand,
    /// and nothing more is run for those.
    fn judge(&self, run: Run, clean: &Evidence, label: &str) -> Result<Report> {
        let at_hand = Evidence {
            free: None,
            fed: Some(Vec::new()),
            passages: Some(Vec::new()),
            can_ask_oracle: false,
            ..clean.clone()
        };
        // The planted faults are all in the forward pass.
        let mut plan = run.plan.clone();
        plan.clear_checks();
        let mut gathering = Gathering::new(self.driver, Run { plan: &plan, ..run }, at_hand);
        gathering.label = label;
        let mut judgement = gathering.judge();
        if !judgement.rulings.iter().map(Ruling::status).any(|status| status == Status::Fail) {
            gathering.evidence.fed = None;
            gathering.evidence.passages = None;
            gathering.evidence.can_ask_oracle = clean.can_ask_oracle;
            judgement = gathering.judge();
        }
        gathering.check()?;
        let mut outcome = Outcome::default();
        outcome.add(judgement, &run.subject.vocabulary);
        Ok(outcome.into_report())
    }
}

/// The numeric gates that ended with this status.
fn numeric_gates(report: &Report, status: Status) -> Vec<GateName> {
    NUMERIC.into_iter().filter(|&name| report.gate(name).is_some_and(|gate| gate.status == status)).collect()
}

fn plant(fault: &Fault, catalogue: &Catalogue, checkpoint: &Checkpoint, scratch: &Path) -> Result<Planted> {
    let mut planted = Planted::default();
    match &fault.change {
        Change::Config(patch) => planted.config_patch = patch.clone(),
        Change::Graph(_) => planted.hook = Some(catalogue.switchboard(Some(fault.name))),
        Change::Signature(edit) => planted.edit_signature = Some(*edit),
        Change::Weights(tensors) => {
            overlay(checkpoint, tensors, scratch)?;
            // A checkpoint that is a file is the file of the same name there.
            let inside = checkpoint.path().strip_prefix(checkpoint.folder()).expect("it is in its folder");
            planted.checkpoint = Some(scratch.join(inside));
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
    let beside = side_files(checkpoint);
    let files = checkpoint.files().chain(beside.iter().map(PathBuf::as_path));
    for file in files.filter(|file| !inside(file).exists()) {
        fs_err::os::unix::fs::symlink(file, inside(file))?;
    }
    Ok(())
}
