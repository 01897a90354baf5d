//! The excuse of a server that takes only text: that a run ended early because its next token has no text to
//! be known by. A wrong pick of EOS or of a stray byte looks the same, so the excuse is checked.

use std::fmt::Debug;

use protocol::LOGITS;

use super::inquiry::Inquiry;
use super::ruling::{Ruling, Summary, sequences_in};
use super::{Need, Question};
use crate::outcome::{Finding, Observation, Role};
use crate::report::GateName;

/// What such a server can be sent, and what it shows.
pub trait Spelling: Debug + Send + Sync {
    /// Whether these tokens have a text that it is sure to read as just them.
    fn can_send(&self, ids: &[u32]) -> bool;

    /// Whether a pick of this token is sure to be known from its reply.
    fn can_tell(&self, token: u32) -> bool;
}

impl Inquiry<'_> {
    /// Whether the runs that a recording lacks were left out on purpose, and not lost to an error.
    pub(super) fn may_leave_out(&self) -> bool {
        self.plan.more_abilities().takes_only_text && self.evidence.free.iter().flatten().next().is_some()
    }

    pub(super) fn why_a_run_is_missing(&self) -> Summary {
        let answered = self.evidence.free.iter().flatten().count();
        let has_answered_every_job = answered == self.plan.free_jobs("".as_ref()).len();
        if self.may_leave_out() && has_answered_every_job {
            Summary::NoPickKnown
        } else {
            Summary::CandidateCouldNotRun
        }
    }

    /// The cases that end at a step where the oracle's token would have shown.
    pub(super) fn hidden_picks(&self) -> Result<Vec<Finding>, Need> {
        let Some(spelling) = self.evidence.spelling.as_ref().filter(|_| self.may_leave_out()) else {
            return Ok(Vec::new());
        };
        self.ask(self.plan.cases.iter().map(Question::greedy))?;
        let mut findings = Vec::new();
        for case in &self.plan.cases {
            let picks = self.evidence.free_run(&case.name).map_or(&[][..], |(run, _)| &run.token_ids);
            let (greedy, step) = (Question::greedy(case), picks.len());
            // After a tie the oracle has gone another way, and has no logits for that step.
            let has_step =
                |found: &super::Found| step < case.max_new && found.answer.token_ids.starts_with(picks);
            let Some(found) = self.find(&greedy).filter(has_step) else { continue };
            let Some(logits) = found.row(LOGITS, greedy.request.prompt_positions.len() + step) else {
                continue;
            };

            let expected = found.answer.token_ids[step];
            let least_tied = logits[expected as usize] - self.bounds.at(logits, 0.0).limit;
            let mut tied = (0..).zip(logits).filter(|&(_, &logit)| logit >= least_tied);
            let would_show = spelling.can_tell(expected) && tied.all(|(token, _)| spelling.can_tell(token));
            if would_show && spelling.can_send(&[&case.prompt_ids, picks].concat()) {
                findings.push(Finding {
                    gate: GateName::TokenExact,
                    sequence: case.name.clone(),
                    run: Role::Free,
                    position: case.prompt_ids.len() - 1 + step,
                    step: Some(step),
                    what: Observation::HiddenPick { expected },
                });
            }
        }
        Ok(findings)
    }
}

/// Fails `token-exact` for these findings, unless it has failed already.
pub(super) fn add_to(ruling: &mut Ruling, hidden: Vec<Finding>, cases: usize) {
    if !hidden.is_empty() && !matches!(ruling.summary, Summary::TokensDiffer { .. }) {
        ruling.summary = Summary::TokensDiffer { failed: sequences_in(&hidden), cases };
        ruling.findings.splice(..0, hidden);
    }
}
