//! `run`: runs and judges what `--bundle` prepared, with nothing but the bundle.

use std::sync::Arc;

use driver::{Iree, Progress, Run, Source};
use plumbline::plan::Settings;
use plumbline::probe::Probe;
use plumbline::report::{GateName, Status};
use plumbline::{Precision, Report, Result, Subject, oracle_file};
use protocol::Recording;

use super::reporting;
use crate::bundle::{Bundle, ORACLE, Order, REFERENCE};
use crate::cli::RunBundle;
use crate::placement::Placement;
use crate::progress::Terminal;

pub fn run(arguments: &RunBundle) -> Result<u8> {
    let handed_over = Bundle::hand_over(&arguments.bundle);
    reporting::deliver_as("plumbline", &arguments.outputs, || {
        let bundle = handed_over.and_then(|()| Bundle::open(&arguments.bundle))?;
        let progress: Arc<dyn Progress> = Arc::new(Terminal::default());
        let placement = bundle.choice().attach(arguments.device.as_ref(), &arguments.lock, &progress)?;
        let mut report = bundle.report();
        let outcome = fill(&bundle, arguments, &placement, progress, &mut report);
        report.errors.extend(outcome.err());
        placement.describe(&mut report);
        Ok(report)
    })
}

fn fill(
    bundle: &Bundle,
    arguments: &RunBundle,
    placement: &Placement,
    progress: Arc<dyn Progress>,
    report: &mut Report,
) -> Result<()> {
    let (name, folder) = bundle.checkpoint(arguments.weights.as_deref())?;
    let scratch = tempfile::tempdir()?;
    let driver = bundle.driver(progress, scratch.path());
    match bundle.order() {
        Order::Validate { plan, reference_hash } => {
            let subject = Subject::open(name, &folder)?;
            bundle.check(&subject.info)?;
            (report.checkpoint, report.precision) = (Some(subject.info.clone()), plan.precision);
            report.not_exercised = plan.not_exercised.clone();
            let settings = Settings { precision: plan.precision, maxcap: 1, ..Settings::default() };
            let (_, answers) = oracle_file::read(&bundle.path(ORACLE), &subject, reference_hash, &settings)?;
            let candidate = Iree::new(&driver, &subject, placement.target.clone());
            driver.validate(
                Run { subject: &subject, reference: &subject, plan, candidate: &candidate },
                Source::File(answers),
                report,
            )?;
            if report.gate(GateName::Logits).is_some_and(|gate| gate.status == Status::Fail) {
                report.diagnosis.push(
                    "not compared, since that needs the oracle and the compiler: validate without --bundle"
                        .into(),
                );
            }
            Ok(())
        }
        Order::Probe { seed } => {
            let probe = Probe::open(name, &folder, "cpu", *seed)?;
            bundle.check(&probe.info)?;
            (report.checkpoint, report.precision) = (Some(probe.info.clone()), Precision::Bf16);
            let reference = bundle.path(REFERENCE);
            let candidate = driver.probe_candidate(&probe, &placement.target, &reference, &mut report.errors);
            probe.judge(&Recording::read(&reference)?, &candidate, report)
        }
    }
}
