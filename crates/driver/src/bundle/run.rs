//! Running and judging what a bundle holds, with nothing but the bundle.

use std::path::Path;
use std::sync::Arc;

use plumbline::judge::Evidence;
use plumbline::plan::Settings;
use plumbline::probe::Probe;
use plumbline::report::GateName;
use plumbline::{Outcome, Precision, Result, Subject, oracle_file};
use protocol::Recording;

use super::{Bundle, ORACLE, Order, REFERENCE};
use crate::gathering::Gathering;
use crate::{Iree, Progress, Run, Target};

impl Bundle {
    /// Runs it on `target`, and adds its gates to `outcome`. `weights` is its checkpoint, if that has moved.
    pub fn run(
        &self,
        target: &Target,
        weights: Option<&Path>,
        progress: Arc<dyn Progress>,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let (name, folder) = self.checkpoint(weights)?;
        let scratch = tempfile::tempdir()?;
        let driver = self.driver(progress, scratch.path());
        let report = outcome.report_mut();
        match self.order() {
            Order::Validate { plan, reference_hash, numerics_from } => {
                let subject = Subject::open(name, &folder)?;
                self.check(&subject.info)?;
                report.checkpoint = Some(subject.info.clone());
                report.precision = plan.precision;
                report.not_exercised = plan.not_exercised.clone();

                // The bundle has its own plan, so only the file's answers count.
                let settings = Settings { precision: plan.precision, maxcap: 1, ..Settings::default() };
                let stored =
                    oracle_file::load(&self.path(ORACLE), &subject, reference_hash, &settings, None)?;
                // It has neither answers nor modules for the prompts that a check tries only after a failure.
                let mut plan = plan.clone();
                plan.fit_checks_to(&stored.transcript);
                let candidate = Iree::new(&driver, &subject, target.clone());
                let run = Run { subject: &subject, reference: &subject, plan: &plan, candidate: &candidate };
                let mut gathering = Gathering::new(&driver, run, Evidence::stored(stored.transcript));
                gathering.get_ready()?;
                gathering.conclude(numerics_from.clone(), outcome)?;
                gathering.name_cause(outcome);

                let report = outcome.report_mut();
                if report.has_failed(GateName::Logits) {
                    let why = "not compared, since that needs the oracle and the compiler: validate without --bundle";
                    report.diagnosis.push(why.into());
                }
                Ok(())
            }
            Order::Probe { seed } => {
                let probe = Probe::open(name, &folder, "cpu", *seed)?;
                self.check(&probe.info)?;
                report.checkpoint = Some(probe.info.clone());
                report.precision = Precision::Bf16;
                let reference = self.path(REFERENCE);
                let candidate = driver.probe_candidate(&probe, target, &reference, &mut report.errors);
                probe.judge(&Recording::read(&reference)?, &candidate, report)
            }
        }
    }
}
