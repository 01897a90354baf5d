//! `run`: runs and judges what `--bundle` prepared, with nothing but the bundle.

use std::sync::Arc;

use driver::Progress;
use driver::bundle::Bundle;
use plumbline::{Outcome, Result};

use super::reporting;
use crate::cli::RunBundle;
use crate::placement::Choice;
use crate::progress::Terminal;

pub fn run(arguments: &RunBundle) -> Result<u8> {
    let handed_over = Bundle::hand_over(&arguments.bundle);
    reporting::deliver_as("plumbline", &arguments.outputs, || {
        let bundle = handed_over.and_then(|()| Bundle::open(&arguments.bundle))?;
        let progress: Arc<dyn Progress> = Arc::new(Terminal::default());
        let placement =
            bundle.choice::<Choice>()?.attach(arguments.device.as_ref(), &arguments.lock, &progress)?;
        let mut outcome = Outcome::from(bundle.report());
        let ended = bundle.run(&placement.target, arguments.weights.as_deref(), progress, &mut outcome);
        outcome.report_mut().errors.extend(ended.err());
        placement.describe(outcome.report_mut());
        Ok(outcome)
    })
}
