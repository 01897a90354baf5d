//! `run`: runs and judges what `--bundle` prepared, with nothing but the bundle.

use std::sync::Arc;

use driver::Progress;
use driver::bundle::Bundle;
use plumbline::{Error, Result};

use super::reporting;
use crate::cli::{NewerFlags, NewerRunFlags, RunBundle};
use crate::placement::Choice;
use crate::progress::Terminal;
use crate::self_test;

pub(crate) fn run(mut arguments: RunBundle, flags: &NewerFlags) -> Result<u8> {
    let newer: NewerRunFlags = flags.get();
    let handed_over = Bundle::hand_over(&arguments.bundle);
    let outputs = arguments.outputs.clone();
    reporting::deliver_as("plumbline", &outputs, || {
        let bundle = handed_over.and_then(|()| Bundle::open(&arguments.bundle))?;
        let progress: Arc<dyn Progress> = Arc::new(Terminal::default());
        if bundle.left_out().is_some() {
            if !flags.has_typed("time_limit") {
                arguments.lock.time_limit = self_test::TIME_LIMIT;
            }
            return self_test::run(&bundle, &arguments, &newer, &progress);
        }
        if !newer.only.is_empty() {
            return Err(Error::input("this bundle is not a self-test, so it has no trials", "drop --only"));
        }
        let placement =
            bundle.choice::<Choice>()?.attach(newer.device.0.as_ref(), &arguments.lock, &progress)?;
        let mut outcome =
            bundle.parts()[0].run(&placement.target, arguments.weights.as_deref(), None, progress);
        placement.describe(outcome.report_mut());
        Ok(outcome)
    })
}
