//! Has the oracle measure what a conversion costs.

use plumbline::compare::cost::Measured;
use plumbline::{Error, Numerics, Result, Subject};
use protocol::{Job, Request};

use super::Work;
use crate::capacity;

pub(super) fn measure(work: &Work) -> Result<Measured> {
    for subject in [work.pair.source, work.pair.converted] {
        check_memory(subject, &work.order.windows[0])?;
    }
    work.ask("compare.cost", "measuring the cost", &work.order)
}

/// Refuses a window that is too long for the oracle to run in this machine's memory.
fn check_memory(subject: &Subject, window: &[u32]) -> Result<()> {
    let request = Request { prompt_ids: window.to_vec(), max_new: 1, ..Request::default() };
    let job = Job::new(subject.checkpoint.folder(), vec![request]);
    capacity::check_oracle_job(subject, &job, Numerics::default())
        .map_err(|error| Error { hint: "lower --window, or use a larger machine".into(), ..error })
}
