//! Meets the needs of the checks: their rounds on the candidate, and the questions about text on both sides.

use plumbline::plan::checks::Round;
use plumbline::{Error, Result, Subject};
use protocol::{FullJob, Recording, Request};

use super::{Gathering, Run};
use crate::outside::LEFT_OUT;

impl Gathering<'_> {
    pub(super) fn run_round(&mut self, round: Round, requests: Vec<Request>) {
        let Run { subject, plan, .. } = self.run;
        let mut recording = None;
        if !self.has_failed_a_job {
            let job = plan.check_job(subject.checkpoint.path(), round, requests);
            match self.run_check(&job, label_of(round)) {
                Ok(recorded) => recording = Some(recorded),
                Err(error) => {
                    self.has_failed_a_job = true;
                    self.errors.push(error);
                }
            }
        }
        self.evidence.checks.rounds.insert(round, recording);
    }

    /// An error says which check it is from, since the engine may have no trouble with the cases.
    fn run_check(&self, full: &FullJob, label: &str) -> Result<Recording> {
        let tokens = full.job.context;
        let is_longer = tokens > self.run.plan.empty_job(&full.job.checkpoint).context;
        let in_context = |mut error: Error| {
            error.message = format!("{label}: {}", error.message);
            if is_longer {
                error.hint += &format!("; if it cannot hold {tokens} tokens, pass a smaller --max-context");
            }
            error
        };
        Ok(self.run.candidate.run_in_full(full, label).map_err(in_context)?.recording)
    }

    /// What a server said of the first request of each round that was too long for it.
    pub(super) fn left_out_of_checks(&self) -> impl Iterator<Item = String> {
        let recordings = self.evidence.checks.rounds.values().flatten();
        recordings.filter_map(|recording| recording.engine.settings.get(LEFT_OUT).cloned())
    }

    pub(super) fn ask_about_text(&mut self) {
        let Run { subject, plan, candidate, .. } = self.run;
        let job = plan.text_job(subject.checkpoint.path());
        match candidate.run_in_full(&job, "asking the engine about text") {
            Ok(answered) => self.evidence.checks.text = Some(Some(answered.text)),
            Err(error) => {
                self.evidence.checks.text = Some(None);
                self.lose_candidate(error);
            }
        }
    }

    pub(super) fn ask_oracle_about_text(&mut self) {
        let Run { subject, reference, plan, .. } = self.run;
        let checkpoint = &tokenized(subject, reference).checkpoint;
        let questions = plan.text_job(checkpoint.path()).text.unwrap_or_default();
        match self.driver.text_reference(checkpoint, &questions) {
            Ok(answers) => self.evidence.checks.reference = Some(Some(answers)),
            Err(error) => {
                self.evidence.checks.reference = Some(None);
                self.errors.push(error);
            }
        }
    }
}

/// The checkpoint whose tokenizer and chat template are taken to be right: a conversion's source, if that has one.
pub(crate) fn tokenized<'a>(subject: &'a Subject, reference: &'a Subject) -> &'a Subject {
    if reference.vocabulary.has_text() { reference } else { subject }
}

/// What the user is told that the candidate is doing.
fn label_of(round: Round) -> &'static str {
    match round {
        Round::Chunks | Round::MoreChunks => "checking prompts around the sizes of chunks",
        Round::Prefix | Round::Unshared => "checking prompts that share prefixes",
        Round::Long => "checking long positions",
        Round::Stopping => "checking where requests stop",
    }
}
