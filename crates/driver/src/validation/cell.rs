//! Runs a validation as a cell of `conform`, where an engine may refuse its checkpoint.

use plumbline::conform::Ending;
use plumbline::judge::Question;
use plumbline::plan::Plan;
use plumbline::report::Verdict;
use plumbline::{ErrorKind, Outcome, Result};
use protocol::{Job, LOGITS, Matrix, Request};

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
    /// Whether it passed only when it was run again, in a process that had loaded no other checkpoint.
    pub needed_new_process: bool,
}

impl Trial {
    fn has_passed(&self) -> bool {
        matches!(&self.ending, Ending::Judged(outcome) if outcome.verdict() == Verdict::Pass)
    }
}

impl Opened<'_> {
    /// `begun` is the outcome so far. An error is one that is not about this checkpoint.
    pub(crate) fn run_as_cell(&self, adapter: &SharedAdapter, begun: Outcome) -> Result<Trial> {
        if !adapter.is_running() {
            return self.try_once(adapter, begun, true);
        }
        let first = self.try_once(adapter, begun.clone(), false)?;
        if first.has_passed() {
            return Ok(first);
        }
        // What an engine has kept of earlier checkpoints must not count against this one.
        adapter.dismiss();
        let second = self.try_once(adapter, begun, true)?;
        Ok(Trial { needed_new_process: second.has_passed(), ..second })
    }

    fn try_once(&self, adapter: &SharedAdapter, mut outcome: Outcome, names_cause: bool) -> Result<Trial> {
        let driver = self.around.driver;
        let reach = Reach { adapter: adapter.clone(), ..Reach::default() };
        let mut plan = self.plan.clone();
        let mut expected = None;
        let mut has_loaded = false;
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
                has_loaded = outcome.report().candidate.is_some()
                    || reach.refusal.is_noted() && self.answers_one_token(candidate, &plan);
                if names_cause {
                    gathering.name_cause(&mut outcome);
                }
                let transcript = &gathering.evidence.transcript;
                let greedy = plan.cases.first().and_then(|case| transcript.find(&Question::greedy(case)));
                expected = greedy.and_then(|found| found.answer.tensors.get(LOGITS).cloned());
            }
        }

        let has_refused = reach.refusal.is_noted() && !has_loaded;
        let ending = match outcome.report().errors.first().filter(|_| has_refused) {
            Some(refusal) => Ending::Refused(refusal.clone()),
            None => Ending::Judged(Box::new(outcome)),
        };
        Ok(Trial { ending, expected, needed_new_process: false })
    }

    /// A program may load its model only for its first request. If it can answer the least one, it has not
    /// refused the checkpoint, but crashed on it.
    fn answers_one_token(&self, candidate: &dyn Candidate, plan: &Plan) -> bool {
        let request = Request { id: "one".into(), prompt_ids: vec![1], max_new: 1, ..Request::default() };
        let job = Job { requests: vec![request], ..plan.empty_job(self.subject.checkpoint.path()) };
        candidate.run(&job, "asking the engine for one token").is_ok()
    }
}
