//! `suite`: runs the validations of a file, here or through Slurm, and gives one verdict.

use std::path::{Path, absolute};

use plumbline::{Outcome, Result, Shard};

use super::reporting::{self, Delivery};
use crate::cli::{Outputs, SuiteFlags};
use crate::session::Session;
use crate::suite::{Folder, Site, Suite, Tally, slurm};

pub fn run(flags: &SuiteFlags) -> Result<u8> {
    // The work is done in the folder of the suite's file, so these paths are fixed first.
    let (out, outputs) = (absolute(&flags.out)?, anchored(&flags.outputs)?);
    let _reminders = crate::progress::remind_between_steps();
    reporting::deliver(&outputs, |session| {
        outcome(session, flags, &out, Delivery::to(&outputs)).unwrap_or_else(reporting::stopped_by)
    })
}

fn outcome(session: &Session, flags: &SuiteFlags, out: &Path, delivery: Delivery) -> Result<Outcome> {
    let shard = flags.shard.unwrap_or(Shard::ALL);
    Folder::check_owner(out, &flags.file)?;
    let (site, suite) = prepare(session, flags).inspect_err(|error| Folder::void(out, shard, error))?;
    let folder = Folder::open(out, shard)?;
    folder.claim(&flags.file)?;
    let mut state = folder.begin(&*session.progress)?;
    let mut tally = Tally::resume(&site, &suite, &folder, &state, delivery)?;

    let ended = slurm::wait_for_earlier_job(&state, &mut tally).and_then(|()| {
        if flags.slurm.slurm {
            state.is_on_slurm = true;
            folder.save_state(&state)?;
            return slurm::run(&flags.slurm, &state, &mut tally);
        }
        tally.run_the_rest();
        Ok(())
    });
    Ok(tally.finish(ended.err()))
}

fn prepare<'s>(session: &'s Session, flags: &SuiteFlags) -> Result<(Site<'s>, Suite)> {
    let text = Suite::text_of(&flags.file)?;
    let file = absolute(&flags.file)?;
    let site = Site::enter(session, file.parent().expect("a file is in a folder"))?;
    let suite = Suite::parse(&flags.file, &text, &site.version)?;
    if flags.slurm.slurm {
        slurm::check_commands()?;
    }
    Ok((site, suite))
}

fn anchored(outputs: &Outputs) -> Result<Outputs> {
    let mut outputs = outputs.clone();
    let paths = [&mut outputs.json, &mut outputs.junit, &mut outputs.html, &mut outputs.markdown];
    for path in paths.into_iter().flatten().filter(|path| *path != Path::new("-")) {
        *path = absolute(&*path)?;
    }
    Ok(outputs)
}
