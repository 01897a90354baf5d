//! What the two sides have produced so far, and what the judge can ask for next.

use std::sync::Arc;

use protocol::{Recording, Request, Sequence};

use super::checks::CheckEvidence;
use super::fingerprints::Order;
use super::{Question, Spelling, Transcript};
use crate::plan::Case;
use crate::plan::checks::Round;

/// All that the judge goes by. Recordings have been checked against their jobs.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The candidate, running free. `None` until it has been tried; a job that it died of is absent.
    pub free: Option<Vec<Recording>>,
    /// The same for the candidate when it is fed the oracle's tokens.
    pub fed: Option<Vec<Recording>>,
    /// The same for the passages.
    pub passages: Option<Vec<Recording>>,
    /// What the checks have been given.
    pub checks: CheckEvidence,
    /// For a server that takes only text: what that keeps it from.
    pub spelling: Option<Arc<dyn Spelling>>,
    /// What the oracle has answered.
    pub transcript: Transcript,
    /// Whether it can be asked more: not if it has died, or if its answers came from a file.
    pub can_ask_oracle: bool,
    /// Whether its answers came from a file.
    pub is_stored: bool,
    /// Whether the checkpoint looks like a mixture of experts. The oracle says so for sure with its noise.
    pub may_have_experts: bool,
}

/// What must be run before the judge can go on.
#[derive(Clone, Debug)]
pub enum Need {
    /// The plan's free jobs, for [`Evidence::free`].
    FreeRuns,
    /// Each of these cases, fed these tokens, for [`Evidence::fed`].
    FedRuns(Vec<(Case, Vec<u32>)>),
    /// The oracle's answers, for [`Evidence::transcript`].
    Answers(Vec<Question>),
    /// The plan's passages, for [`Evidence::passages`].
    Passages,
    /// The oracle's replies about a sample, for the transcript's studies.
    Replies(Box<Order>),
    /// The candidate's runs of these requests, for [`CheckEvidence::rounds`].
    Round(Round, Vec<Request>),
    /// Its answers to the plan's text job, for [`CheckEvidence::text`].
    Text,
    /// The oracle's, for [`CheckEvidence::reference`].
    TextReference,
}

impl Evidence {
    /// None yet, with an oracle at hand.
    pub fn live() -> Self {
        Self { can_ask_oracle: true, ..Self::default() }
    }

    /// Stored answers, and no oracle.
    pub fn stored(transcript: Transcript) -> Self {
        Self { transcript, is_stored: true, ..Self::default() }
    }

    /// The free run with this id, and the recording that it is in.
    pub(super) fn free_run(&self, id: &str) -> Option<(&Sequence, &Recording)> {
        self.free.iter().flatten().find_map(|recording| Some((recording.sequence(id)?, recording)))
    }

    pub(super) fn check_run(&self, id: &str) -> Option<&Sequence> {
        self.checks.rounds.values().flatten().find_map(|recording| recording.sequence(id))
    }

    pub(super) fn fed_run(&self, id: &str) -> Option<&Sequence> {
        self.fed.iter().flatten().find_map(|recording| recording.sequence(id))
    }
}
