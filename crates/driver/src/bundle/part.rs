//! Running and judging one validation or probe of a bundle, with nothing but the bundle.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use plumbline::judge::Evidence;
use plumbline::plan::Settings;
use plumbline::probe::Probe;
use plumbline::report::{CheckpointInfo, GateName};
use plumbline::{Error, Outcome, Precision, Report, Result, Subject, oracle_file};
use protocol::Recording;

use super::{Bundle, ORACLE, Order, REFERENCE, STAGES, Work};
use crate::controls::Planter;
use crate::explain::StoredSearch;
use crate::gathering::Gathering;
use crate::patience::Patience;
use crate::{Driver, Iree, Progress, Run, Target};

/// One validation or probe of a bundle.
pub struct Part<'b> {
    pub(super) bundle: &'b Bundle,
    pub(super) work: &'b Work,
    pub(super) folder: PathBuf,
}

impl Part<'_> {
    /// Its name in a self-test.
    pub fn name(&self) -> &str {
        self.work.name.as_deref().unwrap_or_default()
    }

    /// Runs it on `target`. `weights` is its checkpoint, if that has moved. A job that outlasts `limit` is
    /// stopped, and is the last.
    pub fn run(
        &self,
        target: &Target,
        weights: Option<&Path>,
        limit: Option<Duration>,
        progress: Arc<dyn Progress>,
    ) -> Outcome {
        let mut outcome = Outcome::from(self.report_when_made());
        let ended = tempfile::tempdir().map_err(Error::from).and_then(|scratch| {
            let driver =
                Driver { patience: Patience::up_to(limit), ..self.bundle.driver(progress, scratch.path()) };
            self.fill(&driver, target, &self.checkpoint(weights)?, &mut outcome)
        });
        outcome.report_mut().errors.extend(ended.err());
        outcome
    }

    fn fill(&self, driver: &Driver, target: &Target, checkpoint: &Path, outcome: &mut Outcome) -> Result<()> {
        let (name, report) = (&self.work.checkpoint.name, outcome.report_mut());
        match &self.work.order {
            Order::Validate { plan, reference_hash, numerics_from, stages, faults } => {
                let subject = Subject::open(name, checkpoint)?;
                self.check(&subject.info)?;
                report.checkpoint = Some(subject.info.clone());
                report.precision = plan.precision;
                report.not_exercised = plan.not_exercised.clone();

                // The bundle has its own plan, so only the file's answers count.
                let settings = Settings { precision: plan.precision, maxcap: 1, ..Settings::default() };
                let stored =
                    oracle_file::load(&self.folder.join(ORACLE), &subject, reference_hash, &settings, None)?;
                // It has neither answers nor modules for the prompts that a check tries only after a failure.
                let mut plan = plan.clone();
                plan.fit_checks_to(&stored.transcript);
                let candidate = Iree::new(driver, &subject, target.clone());
                let run = Run { subject: &subject, reference: &subject, plan: &plan, candidate: &candidate };
                let mut gathering = Gathering::new(driver, run, Evidence::stored(stored.transcript));
                gathering.get_ready()?;
                gathering.conclude(numerics_from.clone(), outcome)?;
                gathering.name_cause(outcome);

                let (file, report) = (self.folder.join(STAGES), outcome.report_mut());
                let search = stages.clone().map(|rehearsed| StoredSearch { rehearsed: *rehearsed, file });
                explain(driver, run, search.as_ref(), report);
                if !faults.is_empty() {
                    let planter =
                        Planter::new(driver, run, &candidate)?.for_bundle(faults, search.as_ref())?;
                    planter.add_gate(&gathering.evidence, report)?;
                }
                Ok(())
            }
            Order::Probe { seed, layers } => {
                let probe = Probe::open_layers(name, checkpoint, "cpu", *seed, layers.as_ref())?;
                self.check(&probe.info)?;
                report.checkpoint = Some(probe.info.clone());
                report.precision = Precision::Bf16;
                let reference = self.folder.join(REFERENCE);
                let candidate = driver.probe_candidate(&probe, target, &reference, &mut report.errors);
                probe.judge(&Recording::read(&reference)?, &candidate, report)
            }
        }
    }

    fn report_when_made(&self) -> Report {
        let Work { gates, required, notes, hints, .. } = self.work;
        Report {
            gates: gates.clone(),
            required: required.clone(),
            notes: notes.clone(),
            hints: hints.clone(),
            commit: self.bundle.made_by().to_owned(),
            ..Report::default()
        }
    }

    /// The checkpoint's folder, unless the user knows better.
    fn checkpoint(&self, instead: Option<&Path>) -> Result<PathBuf> {
        match instead.map_or_else(|| self.folder.join(&self.work.checkpoint.path), Path::to_owned) {
            folder if folder.exists() => Ok(folder),
            folder => Err(Error::input(
                format!("the bundle's checkpoint is not at {}", folder.display()),
                "say where it is with --weights",
            )),
        }
    }

    /// Refuses weights other than those that the reference was made from.
    fn check(&self, found: &CheckpointInfo) -> Result<()> {
        let expected = &self.work.checkpoint.hash;
        if found.hash == *expected {
            return Ok(());
        }
        let message = format!(
            "{} has hash {:.12}, and the bundle was made for {expected:.12}",
            found.path.display(),
            found.hash
        );
        Err(Error::input(message, "use the same checkpoint, or make a new bundle"))
    }
}

/// Compares the stages of a run that has failed. Trouble here changes no verdict.
fn explain(driver: &Driver, run: Run, search: Option<&StoredSearch>, report: &mut Report) {
    if !report.has_failed(GateName::Logits) {
        return;
    }
    let Some(search) = search else {
        let why = "not compared, since that needs the oracle and the compiler: validate without --bundle";
        return report.diagnosis.push(why.into());
    };
    if let Err(error) = search.explain(driver, run, report) {
        // The message may end with the engine's last lines of output.
        report.diagnosis.extend(format!("could not be compared: {error}").lines().map(String::from));
    }
}
