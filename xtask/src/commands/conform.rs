//! `conform`: from the flags to the cells that they choose, and from those to a table.

use driver::conform::Conformer;
use plumbline::conform::{Conformance, Expectations, Family};
use plumbline::{Error, Outcome, Result, Shard, render};

use super::reporting::{self, Delivery};
use crate::cli::Conform;
use crate::engine_files::script_hashes;
use crate::output::print;
use crate::placement::Placement;
use crate::session::Session;

pub(crate) fn run(arguments: &Conform) -> Result<u8> {
    if arguments.list {
        return list(arguments);
    }
    if let Some(file) =
        arguments.expect.as_ref().filter(|file| Delivery::to(&arguments.outputs).writes_to(file))
    {
        let message = format!("{} is both what --expect reads and where a report goes", file.display());
        return Err(Error::input(message, "write the report to another file, and rename it afterwards"));
    }
    let _reminders = crate::progress::remind_between_steps();
    reporting::deliver(&arguments.outputs, |session| {
        outcome(session, arguments).unwrap_or_else(reporting::stopped_by)
    })
}

fn list(arguments: &Conform) -> Result<u8> {
    let families = chosen(&every_family(&Session::from_env()?)?, arguments)?;
    for cell in share_of(&families, arguments).flat_map(|family| &family.cells) {
        print(&format!("{:<56} # {}\n", cell.full_name(), cell.about));
    }
    Ok(0)
}

fn outcome(session: &Session, arguments: &Conform) -> Result<Outcome> {
    let conformance = arguments.conformance();
    conformance.check()?;
    let all = every_family(session)?;
    let families = chosen(&all, arguments)?;
    let expectations = match &arguments.expect {
        Some(file) => Expectations::read(file, &all)?,
        None => Expectations::default(),
    };

    let mut outcome = Outcome::default();
    let ended =
        Placement::around(session, &conformance.candidate, false, &mut outcome, |placement, outcome| {
            let program =
                crate::mlxcel::device::program_for(&conformance.candidate, session.resources.program());
            session.surround(&placement.target, &program, |around| {
                let mut conformer = Conformer::new(around, &conformance, &expectations);
                let ended = run_each(session, &mut conformer, &families, arguments);
                *outcome = conformer.outcome();
                ended
            })
        });
    if outcome.cells().is_empty() {
        ended.clone()?;
    }
    outcome.report_mut().errors.extend(ended.err());
    let shard = arguments.shard.unwrap_or(Shard::ALL);
    outcome.mark_as_shard(shard, &whole(&conformance, &families, &expectations), families.len());
    Ok(outcome)
}

/// The report's files are written after each family, so a run that is killed keeps those that it finished.
fn run_each(session: &Session, conformer: &mut Conformer, all: &[Family], arguments: &Conform) -> Result<()> {
    session.progress.hush();
    let families = Vec::from_iter(share_of(all, arguments));
    for (number, family) in (1..).zip(&families) {
        let tally = render::tally(conformer.run(family)?);
        session.progress.note(&format!("[{number}/{}] {}: {tally}", families.len(), family.name));
        let mut so_far = conformer.outcome();
        so_far.report_mut().command = reporting::command_line(session.resources.program());
        so_far.report_mut().commit = session.resources.version();
        Delivery::to(&arguments.outputs).save_so_far(so_far)?;
    }
    Ok(())
}

fn every_family(session: &Session) -> Result<Vec<Family>> {
    Family::all_in(&session.resources.path("conformance"))
}

/// The families that the flags name, with only the cells that they name.
fn chosen(all: &[Family], arguments: &Conform) -> Result<Vec<Family>> {
    let mut families = Family::chosen(all, &arguments.family)?;
    for feature in &arguments.feature {
        if !families.iter().flat_map(|family| &family.cells).any(|cell| cell.is_of(feature)) {
            let message = format!("none of these families has the feature {feature:?}");
            return Err(Error::input(message, "`conform --list` has every cell"));
        }
    }
    if !arguments.feature.is_empty() {
        families.iter_mut().for_each(|family| family.keep_features(&arguments.feature));
        families.retain(|family| !family.cells.is_empty());
    }
    Ok(families)
}

fn share_of<'f>(families: &'f [Family], arguments: &Conform) -> impl Iterator<Item = &'f Family> {
    let shard = arguments.shard.unwrap_or(Shard::ALL);
    families.iter().enumerate().filter(move |&(place, _)| shard.takes(place)).map(|(_, family)| family)
}

/// What the shards of one run agree on.
fn whole(conformance: &Conformance, families: &[Family], expected: &Expectations) -> serde_json::Value {
    let cells: Vec<_> =
        families.iter().flat_map(|family| &family.cells).map(|cell| cell.full_name()).collect();
    let candidate = &conformance.candidate;
    let engine = (&candidate.engine, script_hashes(&candidate.engine), &conformance.converter);
    serde_json::json!([engine, candidate.device, candidate.gpu, conformance.numerics(), cells, expected])
}
