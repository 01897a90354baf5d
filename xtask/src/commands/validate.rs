//! `validate`: from the flags to a plan, and from the plan to a report.

use std::path::Path;

use checkpoint::ConfigFile;
use driver::hub::Location;
use driver::{Candidate, EngineKind, Explain, Iree, Outside, Run, Source, capacity};
use plumbline::gates::ONLY_OUR_GRAPHS;
use plumbline::locate::taps::{self, Filter};
use plumbline::plan::{Plan, Settings, Traits};
use plumbline::report::{Gate, GateName, Status};
use plumbline::{
    Error, Graph, Port, Precision, Report, Result, Shapes, Subject, differences, goldens, oracle_file,
    synthetic,
};

use super::{reporting, structural};
use crate::bundle::{ORACLE, Order, Packer};
use crate::cli::Validate;
use crate::placement::Placement;
use crate::{Session, engine};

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

    Placement::around(session, &arguments.device, report, |placement, report| {
        gates(session, arguments, &settings, placement, report)
    })
}

fn gates(
    session: &Session,
    arguments: &Validate,
    settings: &Settings,
    placement: &Placement,
    report: &mut Report,
) -> Result<()> {
    let (packer, is_outside) = (Packer::new(&arguments.device)?, settings.is_outside);
    // Everything that can be wrong with the input is found here, before any tool is installed or started.
    let subject = match (&arguments.synthetic, &arguments.checkpoint) {
        (Some(source), _) => synthesize(session, source, arguments.seed)?,
        (None, Some(name)) => open(session, name, settings)?,
        (None, None) => unreachable!("clap requires one of them"),
    };
    report.checkpoint = Some(subject.info.clone());
    let other = arguments
        .reference
        .as_deref()
        .map(|name| open_reference(session, name, &subject, settings, report))
        .transpose()?;
    let reference = other.as_ref().unwrap_or(&subject);
    let filter = stage_filter(&arguments.stage, &subject, is_outside)?;
    let (mut plan, source) = match arguments.oracle.as_deref().filter(|file| file.exists()) {
        Some(file) => oracle_file::read(file, &subject, &reference.info.hash, settings)
            .map(|(plan, answers)| (plan, Source::File(answers)))?,
        None => (
            Plan::new(&subject.traits.against(&reference.traits), &subject.vocabulary, settings)?,
            Source::Oracle(arguments.oracle.as_deref()),
        ),
    };
    if !arguments.case.is_empty() {
        plan.narrow(&arguments.case)?;
    }
    capacity::check_plan(&subject, &plan)?;
    if let Some(packer) = &packer {
        packer.check_keeps(subject.checkpoint.folder())?;
        if plan.cases.is_empty() {
            return Err(Error::input(
                "a bundle needs a case to compare with the oracle",
                "name one with --case, besides `serve`",
            ));
        }
    }
    if !plan.cases.is_empty() && !report.required.contains(&GateName::TokenExact) {
        report.required.push(GateName::TokenExact);
    }

    let connect = || connect(session, arguments, placement, &subject, &mut plan, report);
    let outside = is_outside.then(connect).transpose()?.map(|outside| outside.with_stages_of(reference));
    report.not_exercised.splice(..0, plan.not_exercised.clone());

    report.gates.push(match settings.precision {
        _ if is_outside => Gate::skip(GateName::Structural, ONLY_OUR_GRAPHS),
        _ if arguments.skip_structural => Gate::skip(GateName::Structural, "--skip-structural was given"),
        Precision::F32 => {
            structural::gate(session).unwrap_or_else(|error| Gate::error(GateName::Structural, error.message))
        }
        other => {
            Gate::skip(GateName::Structural, format!("goldens are f32 graphs, and the precision is {other}"))
        }
    });

    let iree = Iree::new(&session.driver, &subject, placement.target.clone());
    let candidate = outside.as_ref().map_or(&iree as &dyn Candidate, |outside| outside);
    let run = Run { subject: &subject, reference, plan: &plan, candidate };
    if let Some(packer) = packer {
        let inside = packer.path(ORACLE);
        let (also, source) = match source {
            Source::Oracle(file) => (file, Source::Oracle(Some(&inside))),
            read => (None, read),
        };
        let (answers, modules) = session.driver.prepare(run, &source)?;
        let answers = answers?;
        also.into_iter()
            .chain([&*inside])
            .try_for_each(|file| oracle_file::write(file, reference, &plan, &answers))?;
        let order =
            Order::Validate { plan: Box::new(plan.clone()), reference_hash: reference.info.hash.clone() };
        return packer.finish(session, placement, order, &modules?, report);
    }
    // An oracle file is for running without Python, which stages need.
    let has_oracle = matches!(source, Source::Oracle(_));
    let Some(answers) = session.driver.validate(run, source, report)? else { return Ok(()) };
    explain(session, arguments, run, filter.as_ref(), has_oracle, report)?;
    match (arguments.controls, is_outside) {
        (true, false) => session.driver.controls(run, &iree, &answers, has_oracle, report)?,
        (true, true) => report.gates.push(Gate::skip(GateName::Controls, ONLY_OUR_GRAPHS)),
        (false, _) => {}
    }
    Ok(())
}

/// Asks an outside engine what it can do, and fits the plan to that.
fn connect<'s>(
    session: &'s Session,
    arguments: &Validate,
    placement: &Placement,
    subject: &Subject,
    plan: &mut Plan,
    report: &mut Report,
) -> Result<Outside<'s>> {
    let (flags, target) = (&arguments.device, &placement.target);
    let (kind, job) = (engine::kind(flags, target, subject)?, plan.empty_job(subject.checkpoint.folder()));
    if matches!(kind, EngineKind::Server(_)) {
        report.not_exercised.push("logits within a prompt, and whether concurrent requests really share a batch: a server shows neither".into());
    }
    let outside = engine::connect(session, kind, flags, target, &job, subject.traits.vocab)?;
    plan.fit(outside.abilities());
    if let Some(own) =
        outside.declared().precision.parse().ok().filter(|&own: &Precision| own != plan.precision)
    {
        let note =
            format!("the engine declares {own}, but the bound is that of --precision {}", plan.precision);
        report.notes.insert("precision".into(), note);
    }
    Ok(outside)
}

/// Says where a failure comes from, and how to see it again. Stages are also compared if the user
/// asked to see them. Trouble here changes no verdict.
fn explain(
    session: &Session,
    arguments: &Validate,
    run: Run,
    filter: Option<&Filter>,
    has_oracle: bool,
    report: &mut Report,
) -> Result<()> {
    let failed = |name| report.gate(name).is_some_and(|gate| gate.status == Status::Fail);
    let (in_cases, in_batch) =
        (failed(GateName::TokenExact) || failed(GateName::Logits), failed(GateName::Serve));
    let asked = filter.is_some() || arguments.keep.is_some();
    if asked || has_oracle && (in_cases || arguments.outputs.html.is_some()) {
        let searched =
            session.driver.explain(run, Explain { filter, keep: arguments.keep.as_deref() }, report);
        report.diagnosis.extend(searched.err().map(|error| format!("could not be compared: {error}")));
    } else if in_cases {
        report.diagnosis.push("not compared, since that needs the oracle itself: add --stage '*'".into());
    }
    if in_batch && !in_cases {
        report.diagnosis.push(
            "only batched runs differ, so look at the scheduler and the batched graph, not at a stage".into(),
        );
    }

    let case = plumbline::locate::request(&report.cases, run.plan.strict).filter(|_| in_cases);
    // `serve` takes its bound from the cases' noise, so it is not rerun without one.
    let served = ["serve"]
        .into_iter()
        .chain(run.plan.cases.first().map(|case| &*case.name))
        .collect::<Vec<_>>()
        .join(",");
    if let Some(case) = case.map(|(case, _)| case.case.name.as_str()).or(in_batch.then_some(&served)) {
        let stage = report.first_divergence.as_ref().map(|stage| stage.pattern());
        let words = arguments.narrowed(case, stage.as_deref())?;
        report.reproduce = Some(format!("{} {}", session.resources.program(), reporting::quote(&words)));
    }
    Ok(())
}

fn stage_filter(patterns: &[String], subject: &Subject, is_outside: bool) -> Result<Option<Filter>> {
    if patterns.is_empty() {
        return Ok(None);
    }
    // Another's engine has transformers' modules as its stages, which only the oracle can list.
    if is_outside {
        return Filter::new(patterns).map(Some);
    }
    let taps = taps::list(subject.port()?, &Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?;
    for pattern in patterns {
        let filter = Filter::new(std::slice::from_ref(pattern))?;
        if !taps.iter().any(|tap| filter.takes(&tap.name)) {
            let example = taps
                .iter()
                .find(|tap| taps::layer_of(&tap.name).is_some())
                .map_or("", |tap| taps::split(&tap.name).0);
            return Err(Error::input(
                format!("--stage {pattern:?} matches no stage"),
                format!("name modules as the checkpoint does, such as '{example}.*'"),
            ));
        }
    }
    Filter::new(patterns).map(Some)
}

/// Opens `--reference`, and notes how the subject differs from it.
fn open_reference(
    session: &Session,
    name: &Path,
    subject: &Subject,
    settings: &Settings,
    report: &mut Report,
) -> Result<Subject> {
    let reference = open(session, name, settings)?;
    let (ours, theirs) = (subject.traits.vocab, reference.traits.vocab);
    if ours != theirs {
        let message = format!(
            "{} has {theirs} tokens and {} has {ours}, so their logits cannot be compared",
            name.display(),
            subject.info.name
        );
        return Err(Error::input(
            message,
            "give --reference the checkpoint that this one was converted from",
        ));
    }
    report.notes.insert("source".into(), reference.info.to_string());
    report.hints = differences::between(&subject.checkpoint, &reference.checkpoint)?;
    Ok(reference)
}

/// `source` is a fixture's name, or anything that has a config.
fn synthesize(session: &Session, source: &Path, seed: u64) -> Result<Subject> {
    let fixture = session.resources.path("assets").join(source);
    let is_fixture = !source.exists() && fixture.exists();
    let config = Location::find(if is_fixture { &fixture } else { source }, &*session.progress)?.config()?;
    let folder = session.driver.synthesize(&synthetic::twin(&config)?, seed)?;
    Subject::open(&format!("a synthetic twin of {}, seed {seed}", source.display()), &folder)
}

/// What the config alone shows to be wrong is refused before the weights are downloaded or read. For an
/// outside engine, a model is unsupported only if transformers cannot build it.
fn open(session: &Session, name: &Path, settings: &Settings) -> Result<Subject> {
    let (location, driver) = (Location::find(name, &*session.progress)?, &session.driver);
    let (config, is_remote) = (location.config()?, matches!(location, Location::Hub(_)));
    match Port::of_config(&config) {
        Ok(port) => {
            settings.check_prompts(&Traits::new(port.decoder().vocab, port.decoder().max_positions))?
        }
        // Opening a folder says more about what is wrong with it.
        Err(_) if !is_remote => {}
        Err(_) if settings.is_outside => drop((ConfigFile::read(&config)?, driver.outline(&config)?)),
        Err(refusal) => return Err(refusal),
    }
    let (name, folder) = (name.to_string_lossy(), location.fetch(&*session.progress)?);
    capacity::check_weights(&folder)?;
    match settings.is_outside {
        true => Subject::open_any(&name, &folder, |checkpoint| driver::describe(driver, checkpoint)),
        false => Subject::open(&name, &folder),
    }
}
