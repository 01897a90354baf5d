//! `sampling.stop`: an engine ends a generation at every EOS of the checkpoint's.
//!
//! An engine that reads the checkpoint's configs is asked about each. One that is told its `stop_ids` is given
//! a list in which a token that it is known to pick comes first, and one in which that comes last.

use protocol::{Request, Sequence};

use super::{Blame, Checked, Ending};
use crate::judge::Need;
use crate::judge::inquiry::Inquiry;
use crate::judge::twins::bad_ending;
use crate::outcome::{Finding, Observation, Role};
use crate::plan::checks::{Kind, Round};
use crate::report::GateName;

const KIND: Kind = Kind::Stopping;
/// The steps within which the token to stop at is looked for, and those that are allowed after it.
const EARLY: usize = 3;

impl Inquiry<'_> {
    pub(super) fn check_stopping(&self) -> Result<Checked, Need> {
        let eos_ids = &self.plan.checks().texts.eos_ids;
        let stops = match &self.evidence.checks.text {
            Some(Some(answers)) => &*answers.stops,
            Some(None) => return Ok(Checked::bare(KIND, Ending::CandidateCouldNotRun)),
            None => &[],
        };
        if stops.iter().any(Option::is_some) {
            return Ok(rule_on_answers(eos_ids, stops));
        }
        if self.abilities.batching && !self.plan.more_abilities().is_stopped_by_plumbline {
            return self.check_stop_lists();
        }
        Ok(Checked::bare(KIND, if eos_ids.is_empty() { Ending::NoEos } else { Ending::EngineCannotTell }))
    }

    fn check_stop_lists(&self) -> Result<Checked, Need> {
        let Some(requests) = self.requests_that_stop() else {
            return Ok(Checked::bare(KIND, Ending::CandidateCouldNotRun));
        };
        let Some(tried) = self.evidence.checks.rounds.get(&Round::Stopping) else {
            return Err(Need::Round(Round::Stopping, requests));
        };
        let Some(recording) = tried else { return Ok(Checked::bare(KIND, Ending::CandidateCouldNotRun)) };

        let (mut findings, mut stopped) = (Vec::new(), 0);
        for request in &requests {
            let Some(Sequence { token_ids, .. }) = recording.sequence(&request.id) else { continue };
            stopped += usize::from(token_ids.len() < request.max_new);
            if let Some((step, what)) = bad_ending(request, token_ids) {
                let position = request.prompt_ids.len() - 1 + step;
                findings.push(Finding { position, step: Some(step), ..finding(request.id.clone(), what) });
            }
        }
        let ending = match findings.len() {
            // In a batch it has taken another token at a tie.
            0 if stopped < requests.len() => Ending::EngineCannotTell,
            0 => Ending::StopsAtListedIds,
            failed => Ending::Wrong { failed },
        };
        let blame = (!findings.is_empty()).then_some(Blame::StopList);
        Ok(Checked { kind: KIND, ending, comparisons: requests.len(), findings, blame })
    }

    /// The shortest case twice more, each time with one of its own early picks among its `stop_ids`.
    fn requests_that_stop(&self) -> Option<Vec<Request>> {
        let cases = self.plan.cases.iter().filter(|case| case.config_patch.is_empty());
        let case = cases.min_by_key(|case| case.prompt_ids.len())?;
        let (sequence, _) = self.evidence.free_run(&case.name)?;
        let early = &sequence.token_ids[..sequence.token_ids.len().min(EARLY)];
        let own = *early.last()?;

        // With both ends of the vocabulary, its own token is neither the least of the list nor the largest.
        let texts = &self.plan.checks().texts;
        let mut others = [&*texts.eos_ids, &[0, texts.vocab - 1]].concat();
        others.sort_unstable();
        others.dedup();
        others.retain(|id| !early.contains(id));
        let request = |id: &str, stop_ids: Vec<u32>| Request {
            id: id.into(),
            prompt_ids: case.prompt_ids.clone(),
            max_new: early.len() + EARLY,
            stop_ids,
            ..Request::default()
        };
        Some(vec![
            request("stop-first", [&[own], &*others].concat()),
            request("stop-last", [&*others, &[own]].concat()),
        ])
    }
}

fn rule_on_answers(eos_ids: &[u32], stops: &[Option<bool>]) -> Checked {
    let answers = eos_ids.iter().zip(stops);
    let tokens: Vec<_> = answers.filter(|&(_, &stops)| stops == Some(false)).map(|(&id, _)| id).collect();
    let went_on = |&token: &u32| finding(format!("eos-{token}"), Observation::DidNotStop { token });
    let answered = stops.iter().flatten().count();
    let ending = match tokens.len() {
        0 => Ending::StopsAtEveryEos { unanswered: eos_ids.len() - answered },
        failed => Ending::Wrong { failed },
    };
    let findings = tokens.iter().map(went_on).collect();
    let blame = (!tokens.is_empty()).then_some(Blame::GoesOnAfter { tokens });
    Checked { kind: KIND, ending, comparisons: answered, findings, blame }
}

fn finding(sequence: String, what: Observation) -> Finding {
    Finding { gate: GateName::TokenExact, sequence, run: Role::Check, position: 0, step: None, what }
}
