//! `validate`: from the flags to a plan, and from the plan to a report.

use std::path::Path;

use driver::{Iree, Run, Target};
use plumbline::plan::Plan;
use plumbline::report::{Gate, GateName};
use plumbline::{Port, Precision, Report, Result, Subject, goldens, oracle_file, synthetic};

use super::{reporting, structural};
use crate::Session;
use crate::cli::Validate;
use crate::hub::Location;

pub(crate) fn run(arguments: &Validate) -> Result<u8> {
    reporting::deliver(&arguments.outputs, |session| report(session, arguments))
}

/// Validates, and returns the report without printing it. Whatever stopped the run is in its `errors`.
pub fn report(session: &Session, arguments: &Validate) -> Report {
    let mut report = Report { required: arguments.require.clone(), ..Report::default() };
    let outcome = fill(session, arguments, &mut report);
    report.errors.extend(outcome.err());
    report
}

fn fill(session: &Session, arguments: &Validate, report: &mut Report) -> Result<()> {
    let settings = arguments.settings()?;
    report.precision = settings.precision;
    if arguments.structural_only {
        goldens::require_f32(settings.precision)?;
        report.gates.push(structural::only(session, arguments.checkpoint.as_deref())?);
        return Ok(());
    }

    // Everything that can be wrong with the input is found here, before any tool is installed or started.
    let subject = match (&arguments.synthetic, &arguments.checkpoint) {
        (Some(source), _) => synthesize(session, source, arguments.seed)?,
        (None, Some(name)) => open(session, name)?,
        (None, None) => unreachable!("clap requires one of them"),
    };
    report.checkpoint = Some(subject.info.clone());
    let (mut plan, answers) = match arguments.oracle.as_deref().filter(|file| file.exists()) {
        Some(file) => oracle_file::read(file, &subject, &subject.info.hash, &settings)
            .map(|(plan, answers)| (plan, Some(answers)))?,
        None => (Plan::new(&subject.traits, &subject.vocabulary, &settings)?, None),
    };
    if !arguments.case.is_empty() {
        plan.narrow(&arguments.case)?;
    }
    report.not_exercised = plan.not_exercised.clone();
    if !plan.cases.is_empty() && !report.required.contains(&GateName::TokenExact) {
        report.required.push(GateName::TokenExact);
    }

    report.gates.push(match settings.precision {
        _ if arguments.skip_structural => Gate::skip(GateName::Structural, "--skip-structural was given"),
        Precision::F32 => {
            structural::gate(session).unwrap_or_else(|error| Gate::error(GateName::Structural, error.message))
        }
        other => {
            Gate::skip(GateName::Structural, format!("goldens are f32 graphs, and the precision is {other}"))
        }
    });

    let mut target = Target::cpu(&arguments.device);
    target.flags.extend_from_slice(&arguments.compile_flag);
    if !arguments.compile_flag.is_empty() {
        report.notes.insert("flags".into(), arguments.compile_flag.join(" "));
    }
    let candidate = Iree::new(&session.driver, &subject, target);
    let save_answers = arguments.oracle.as_deref().filter(|_| answers.is_none());
    session.driver.validate(
        &Run { subject: &subject, plan: &plan, candidate: &candidate, answers, save_answers },
        report,
    )
}

/// `source` is a fixture's name, or anything that has a config.
fn synthesize(session: &Session, source: &Path, seed: u64) -> Result<Subject> {
    let fixture = session.resources.path("assets").join(source);
    let is_fixture = !source.exists() && fixture.exists();
    let config = Location::find(if is_fixture { &fixture } else { source }, &*session.progress)?.config()?;
    let folder = session.driver.synthesize(&synthetic::twin(&config)?, seed)?;
    Subject::open(&format!("a synthetic twin of {}, seed {seed}", source.display()), &folder)
}

/// An unsupported model is refused on its config alone, before its weights are downloaded.
fn open(session: &Session, name: &Path) -> Result<Subject> {
    let location = Location::find(name, &*session.progress)?;
    if let Location::Hub(_) = location {
        Port::of_config(&location.config()?)?;
    }
    Subject::open(&name.to_string_lossy(), &location.fetch(&*session.progress)?)
}
