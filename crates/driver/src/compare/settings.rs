//! Has the oracle read both checkpoints' configs, tokenizers and chat templates.

use plumbline::compare::settings::{self, Readings, Sample};
use plumbline::compare::{Pair, Part};
use plumbline::{Error, Result};
use protocol::TextJob;

use super::Work;
use crate::Driver;

/// What stops the oracle in one area goes into `errors`, and the other areas are still compared.
pub(super) fn part(work: &Work, errors: &mut Vec<Error>) -> Result<Part> {
    let configs = work.ask("compare.settings", "comparing the configs", &work.order);
    let configs = configs.map_err(|error| errors.push(error)).ok();

    let sample = Sample::new(work.pair.source, &work.order.windows);
    let mut readings = None;
    if let Some(questions) = settings::questions(work.pair, &sample) {
        readings = read_both(work.driver, work.pair, &questions).map_err(|error| errors.push(error)).ok();
    }
    settings::part(work.pair, &sample, configs, readings.as_ref())
}

fn read_both(driver: &Driver, pair: Pair, questions: &TextJob) -> Result<Readings> {
    Ok(Readings {
        converted: driver.text_reference(&pair.converted.checkpoint, questions)?,
        source: driver.text_reference(&pair.source.checkpoint, questions)?,
    })
}
