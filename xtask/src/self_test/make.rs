//! From the flags of `test --bundle` to a self-test.

use driver::bundle::Packer;
use driver::bundle::self_test::{self, Trial};
use plumbline::{Error, Outcome, Result};

use super::lock;
use super::only::Only;
use crate::cli::SelfTestFlags;
use crate::commands::reporting;
use crate::mlxcel;
use crate::placement::Placement;
use crate::session::Session;

/// `is_full` adds every family to the usual trials.
pub fn make(flags: &SelfTestFlags, is_full: bool) -> Result<u8> {
    let (session, folder) = (Session::from_env()?, flags.bundle.as_deref().expect("the caller has checked"));
    let assets = session.resources.path("assets");
    // `--only` may name any family.
    let mut trials = self_test::trials(&assets, is_full || !flags.only.is_empty())?;
    let only = Only::new(&flags.only, &[names(&trials), vec![lock::NAME]].concat())?;
    trials.retain(|trial| only.takes(&trial.name));
    if trials.is_empty() {
        return Err(Error::input("the lock alone would compare nothing", "give --only another trial too"));
    }
    let left_out = only.left_out(&names(&self_test::trials(&assets, is_full)?), "the bundle");

    let mut candidate = flags.candidate();
    mlxcel::device::choose(&mut candidate, &*session.progress)?;
    Placement::around(&session, &candidate, true, &mut Outcome::default(), |placement, _| {
        let packer = Packer::new(folder, false)?;
        let maker = placement.maker(&session)?;
        let bundle = session.surround(&placement.target, session.resources.program(), |around| {
            self_test::make(around, packer, maker, &trials, Vec::from_iter(left_out))
        })?;
        reporting::announce_bundle(&bundle);
        Ok(())
    })?;
    Ok(0)
}

fn names(trials: &[Trial]) -> Vec<&str> {
    trials.iter().map(|trial| trial.name.as_str()).collect()
}
