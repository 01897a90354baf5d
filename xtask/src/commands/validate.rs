//! `validate`: from the flags to a [`Validation`], and from that to its outcome on this machine.

use std::ffi::OsString;
use std::path::Path;

use driver::bundle::Packer;
use driver::validation::{Opened, structural};
use plumbline::{Error, Outcome, Report, Result, Validation, goldens};

use super::reporting;
use crate::cli::{Line, NewerValidateFlags, Validate, Verb};
use crate::mlxcel;
use crate::placement::Placement;
use crate::session::Session;

impl Session {
    /// Runs a validation. Whatever stops it is in the outcome's errors, and is never a pass.
    ///
    /// ```no_run
    /// let mut validation = plumbline::Validation::of("models/my-model");
    /// validation.max_new = Some(16);
    /// let outcome = xtask::Session::from_env()?.run(&validation);
    /// assert_eq!(outcome.exit_status(), 0, "{}", plumbline::render::terminal(outcome.report(), false));
    /// # Ok::<(), plumbline::Error>(())
    /// ```
    pub fn run(&self, validation: &Validation) -> Outcome {
        let mut outcome = run_or_bundle(self, validation, None);
        let report = outcome.report_mut();
        report.command = validation.command(&program(self, validation));
        report.commit = self.resources.version();
        outcome
    }

    /// Validates as `plumbline validate` would with these arguments, but only returns the report: no
    /// file of it is written. Whatever stops the run once it has begun is in the report's `errors`.
    pub fn validate(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Report> {
        let words =
            ["plumbline".into(), "validate".into()].into_iter().chain(arguments.into_iter().map(Into::into));
        match Line::of_words(words) {
            Ok((Line::Public(Verb::Validate(arguments)), newer)) => {
                Ok(outcome(self, &arguments, &newer.get()).into_report())
            }
            Ok(_) => unreachable!("the verb is given above"),
            Err(error) => Err(Error::input(error.to_string(), "`plumbline validate --help` lists the flags")),
        }
    }
}

pub(crate) fn run(arguments: &Validate, newer: &NewerValidateFlags) -> Result<u8> {
    reporting::deliver(&arguments.outputs, |session| outcome(session, arguments, newer))
}

/// Validates, and returns the report without printing it. Whatever stopped the run is in its `errors`.
pub fn report(session: &Session, arguments: &Validate) -> Report {
    outcome(session, arguments, &NewerValidateFlags::default()).into_report()
}

pub(crate) fn outcome(session: &Session, arguments: &Validate, newer: &NewerValidateFlags) -> Outcome {
    run_flags(session, arguments, newer).unwrap_or_else(|error| {
        Report { required: arguments.require.clone(), errors: vec![error], ..Report::default() }.into()
    })
}

fn run_flags(session: &Session, arguments: &Validate, newer: &NewerValidateFlags) -> Result<Outcome> {
    let mut validation = arguments.validation(newer)?;
    let mut note = mlxcel::device::Note::default();
    if !validation.structural_only {
        note = mlxcel::device::choose(&mut validation.candidate, &*session.progress)?;
    }
    let mut outcome = run_or_bundle(session, &validation, arguments.device.bundle());
    note.add_to(outcome.report_mut());
    Ok(outcome)
}

/// How a command that repeats `validation` starts.
fn program(session: &Session, validation: &Validation) -> String {
    mlxcel::device::program_for(&validation.candidate, session.resources.program())
}

/// `bundle` is a folder to prepare the run in instead, and whether the weights are left out of it.
fn run_or_bundle(session: &Session, validation: &Validation, bundle: Option<(&Path, bool)>) -> Outcome {
    let precision = validation.engine_numerics().precision();
    let mut outcome =
        Outcome::from(Report { precision, required: validation.require.clone(), ..Report::default() });
    let ended = fill(session, validation, bundle, &mut outcome);
    outcome.report_mut().errors.extend(ended.err());
    outcome
}

fn fill(
    session: &Session,
    validation: &Validation,
    bundle: Option<(&Path, bool)>,
    outcome: &mut Outcome,
) -> Result<()> {
    validation.check()?;
    let (driver, assets) = (&session.driver, session.resources.path("assets"));
    if validation.structural_only {
        goldens::require_f32(validation.engine_numerics().precision())?;
        outcome.report_mut().gates.push(structural::only(driver, &assets, validation.checkpoint.as_deref())?);
        return Ok(());
    }

    Placement::around(session, &validation.candidate, bundle.is_some(), outcome, |placement, outcome| {
        let packer =
            bundle.map(|(folder, weights_by_path)| Packer::new(folder, weights_by_path)).transpose()?;
        session.surround(&placement.target, &program(session, validation), |around| {
            let opened = Opened::new(around, validation, outcome.report_mut())?;
            let Some(packer) = packer else { return opened.run(outcome) };
            let report = outcome.report_mut();
            placement.describe(report);
            let packed = opened.fill_bundle(packer.slot(None)?, None, report)?;
            report.bundle = Some(packer.finish(driver, placement.maker(session)?, packed)?);
            Ok(())
        })
    })
}
