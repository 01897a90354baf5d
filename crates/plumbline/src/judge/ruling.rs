//! What a numeric gate decided, as data. `render` puts it into words.

use crate::Numerics;
use crate::outcome::{Compared, Finding, Fingerprints};
use crate::report::{GateName, Status};

/// With more than one step in this many diverging on a tie, a run says too little.
const STEPS_PER_TIE: usize = 10;

/// One gate's decision.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// Which gate.
    pub gate: GateName,
    /// How many comparisons it made.
    pub comparisons: usize,
    /// Its failures first, then what it could not check, then its ties.
    pub findings: Vec<Finding>,
    pub(crate) summary: Summary,
    pub(crate) remarks: Vec<Remark>,
}

/// Why a gate ended as it did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Summary {
    TokensEqual {
        cases: usize,
        ties: usize,
    },
    LogitsWithin {
        used: f32,
        other_experts: usize,
        replayed_ties: usize,
    },
    PassagesClean,
    StreamEqual(StreamFacts),

    TokensDiffer {
        failed: usize,
        cases: usize,
    },
    LogitsOutside {
        failed: usize,
        used: f32,
    },
    LogitsFaulty,
    PassagesFaulty,
    /// The ids of the checks that fail the gate, though its cases do not.
    ChecksFail(Vec<&'static str>),
    StreamDiffers {
        from_single: usize,
        from_oracle: usize,
        requests: usize,
    },

    CandidateCouldNotRun,
    /// It takes only text, and no pick of its could be told from that.
    NoPickKnown,
    OracleCouldNotRun,
    Unchecked {
        sequences: usize,
    },
    TooManyTies {
        ties: usize,
        steps: usize,
    },
    TooManyTiesInBatch {
        parted: usize,
        requests: usize,
    },
    OracleOverflows {
        sequence: String,
        place: String,
    },
    BoundAcceptsShift,
    ChecksInconclusive(Vec<&'static str>),

    NoCase,
    NoLogitsOnBothSides,
    EngineGivesNoLogits,
    EngineDoesNotBatch,
    LeftOut,
    NoOverlap,
    NoReuse,
}

/// What a stream that passed went through.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StreamFacts {
    pub requests: usize,
    pub slots: usize,
    pub reuses: usize,
    pub ended_at_eos: usize,
    pub ties: usize,
    /// The steps at which scores were compared with the single run's, and those of them whose bits differ.
    pub rows: usize,
    pub inexact_rows: usize,
    pub largest_error: f32,
}

/// What else a reader should know of a gate.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    /// The position that came nearest to its bound, or went furthest past it.
    Worst(Finding),
    /// Where the bounds come from.
    Origin {
        numerics: Numerics,
        has_floors: bool,
        is_rerouted: bool,
    },
    /// The engine reported its experts, and other ones were allowed for all the same.
    ReportSetAside,
    /// What the test of the error's size and direction measured.
    Passages {
        figures: Fingerprints,
        numerics: Numerics,
        is_clean: bool,
    },
    TooFewScoresForPassages,
    ComparedOnly(Compared),
    WithoutLogits(Vec<String>),
    HeldToOracle {
        held: usize,
        requests: usize,
        used: Option<f32>,
    },
    /// Where a request ran, and who had that slot before it.
    Seat {
        request: String,
        slot: usize,
        after: Option<String>,
    },
}

impl Ruling {
    /// One that compared nothing.
    pub(crate) fn bare(gate: GateName, summary: Summary) -> Self {
        Self { gate, comparisons: 0, findings: Vec::new(), summary, remarks: Vec::new() }
    }

    /// How the gate ended.
    pub fn status(&self) -> Status {
        use Summary::*;
        match self.summary {
            TokensEqual { .. } | LogitsWithin { .. } | PassagesClean | StreamEqual(_) => Status::Pass,
            TokensDiffer { .. }
            | LogitsOutside { .. }
            | LogitsFaulty
            | PassagesFaulty
            | ChecksFail(_)
            | StreamDiffers { .. } => Status::Fail,
            CandidateCouldNotRun
            | NoPickKnown
            | OracleCouldNotRun
            | Unchecked { .. }
            | TooManyTies { .. }
            | TooManyTiesInBatch { .. }
            | OracleOverflows { .. }
            | BoundAcceptsShift
            | ChecksInconclusive(_) => Status::Error,
            NoCase | NoLogitsOnBothSides | EngineGivesNoLogits | EngineDoesNotBatch | LeftOut | NoOverlap
            | NoReuse => Status::Skip,
        }
    }
}

/// How many steps may diverge on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ties {
    /// Each one fails.
    None,
    /// With more, the run is inconclusive.
    Few,
    /// With inputs of 8 bits or fewer an honest engine has many, and there is no wider type to run in. That
    /// is an excuse only where the passages have shown its errors to be those of that rounding.
    Any,
}

impl Ties {
    /// `confirmed` are the numerics that the passages have found the errors to be of, if they have.
    pub fn allowed(strict: bool, confirmed: Option<Numerics>, is_cell: bool) -> Self {
        match confirmed {
            _ if strict => Self::None,
            // Its verdict rests on its passages and their proofs. Its few steps can have several ties by chance.
            Some(_) if is_cell => Self::Any,
            Some(numerics) if numerics.quantizes_inputs() => Self::Any,
            _ => Self::Few,
        }
    }

    pub fn are_too_many(self, ties: usize, steps: usize) -> bool {
        self != Self::Any && has_too_many_ties(ties, steps)
    }
}

pub(crate) fn has_too_many_ties(ties: usize, steps: usize) -> bool {
    ties * STEPS_PER_TIE > steps
}

/// How many cases or requests these findings are about.
pub(crate) fn sequences_in(findings: &[Finding]) -> usize {
    findings.iter().map(|finding| &finding.sequence).collect::<std::collections::BTreeSet<_>>().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_ties_pass_only_in_few_bits_and_once_the_passages_have_confirmed_those() {
        let allowed = |strict, confirmed: Option<&str>| {
            Ties::allowed(strict, confirmed.map(|it| it.parse().unwrap()), false)
        };
        assert!(!allowed(false, Some("fp8")).are_too_many(9, 10));
        assert!(allowed(false, Some("bf16,kv=fp8")).are_too_many(2, 10));
        assert!(allowed(false, None).are_too_many(2, 10));
        assert_eq!(allowed(true, Some("ggml")), Ties::None);
    }

    #[test]
    fn a_cell_may_have_many_ties_only_once_its_passages_have_confirmed_its_numerics() {
        assert_eq!(Ties::allowed(false, "bf16".parse().ok(), true), Ties::Any);
        assert_eq!(Ties::allowed(false, None, true), Ties::Few);
    }
}
