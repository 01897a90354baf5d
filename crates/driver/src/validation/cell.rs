//! Runs a validation as a cell of `conform`, where an engine may refuse its checkpoint.

use plumbline::conform::Ending;
use plumbline::judge::Question;
use plumbline::report::Verdict;
use plumbline::{ErrorKind, Outcome, Result};
use protocol::{LOGITS, Matrix};

use super::Opened;
use super::connection::Reach;
use crate::gathering::Gathering;
use crate::outside::SharedAdapter;
use crate::{Candidate, Iree, Run};

/// What came of a cell's run.
pub(crate) struct Trial {
    pub ending: Ending,
    /// The oracle's logits along the prompt and its own tokens.
    pub expected: Option<Matrix>,
}

impl Opened<'_> {
    /// `begun` is the outcome so far. An error is one that is not about this checkpoint.
    pub(crate) fn run_as_cell(&self, adapter: &SharedAdapter, begun: Outcome) -> Result<Trial> {
        // What an engine has kept of earlier checkpoints must not count against this one.
        if adapter.is_running() {
            let trial = self.try_once(adapter, begun.clone(), false)?;
            if matches!(&trial.ending, Ending::Judged(outcome) if outcome.verdict() == Verdict::Pass) {
                return Ok(trial);
            }
            adapter.dismiss();
        }
        self.try_once(adapter, begun, true)
    }

    fn try_once(&self, adapter: &SharedAdapter, mut outcome: Outcome, names_cause: bool) -> Result<Trial> {
        let driver = self.around.driver;
        let reach = Reach { adapter: adapter.clone(), ..Reach::default() };
        let mut plan = self.plan.clone();
        let mut expected = None;
        match self.connect(&reach, &mut plan, outcome.report_mut()) {
            Err(error) if error.kind != ErrorKind::Unavailable => return Err(error),
            Err(error) => outcome.report_mut().errors.push(error),
            Ok(outside) => {
                let iree = Iree::new(driver, &self.subject, self.around.target.clone());
                let candidate = outside.as_ref().map_or(&iree as &dyn Candidate, |outside| outside);
                let run = Run { subject: &self.subject, reference: &self.subject, plan: &plan, candidate };
                let mut gathering = Gathering::new(driver, run, self.evidence.clone());
                gathering.get_ready()?;
                gathering.conclude(None, &mut outcome)?;
                if names_cause {
                    gathering.name_cause(&mut outcome);
                }
                let transcript = &gathering.evidence.transcript;
                let greedy = plan.cases.first().and_then(|case| transcript.find(&Question::greedy(case)));
                expected = greedy.and_then(|found| found.answer.tensors.get(LOGITS).cloned());
            }
        }

        let report = outcome.report();
        let has_refused = reach.refusal.is_noted() && report.candidate.is_none();
        let ending = match report.errors.first().filter(|_| has_refused) {
            Some(refusal) => Ending::Refused(refusal.clone()),
            None => Ending::Judged(Box::new(outcome)),
        };
        Ok(Trial { ending, expected })
    }
}
