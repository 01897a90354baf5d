//! `logits`: along whichever tokens it was fed, the candidate's logits are within the oracle's own noise.

use super::Experts;
use super::comparison::Comparison;
use super::fingerprints::Screened;
use super::ruling::{Remark, Ruling, Summary, sequences_in};
use crate::Numerics;
use crate::outcome::{Compared, Finding, Observation};
use crate::plan::PASSAGES;
use crate::report::{GateName, Row, Status};

/// What the rows of some runs show.
#[derive(Default)]
pub(super) struct Rows<'c> {
    /// Every row that was compared.
    pub all: Vec<(&'c Comparison, &'c Row)>,
    pub failed: usize,
    /// The first row of each run that is out of bounds, and whatever else is wrong with its scores.
    pub failures: Vec<Finding>,
    pub doubts: Vec<Finding>,
}

/// Judges every row that has scores on both sides.
pub(crate) fn rule(comparisons: &[Comparison], numerics: Numerics) -> Ruling {
    let gate = GateName::Logits;
    let rows = Rows::of(comparisons, gate);
    let Some((worst_run, worst)) = rows.worst() else {
        return Ruling::bare(gate, Summary::NoLogitsOnBothSides);
    };
    let other_experts = rows.all.iter().filter(|(_, row)| row.routing_tie).count();

    let summary = if rows.failed > 0 {
        Summary::LogitsOutside { failed: rows.failed, used: worst.used() }
    } else if !rows.failures.is_empty() {
        Summary::LogitsFaulty
    } else if let Some(why) = rows.inconclusive() {
        why
    } else {
        Summary::LogitsWithin { used: worst.used(), other_experts, replayed_ties: replayed_ties(comparisons) }
    };

    let has_floors = comparisons.iter().any(|comparison| !comparison.is_measured);
    let mut remarks = vec![
        Remark::Worst(row_finding(worst_run, worst, gate)),
        Remark::Origin { numerics, has_floors, is_rerouted: other_experts > 0 },
    ];
    if worst_run.compared != Compared::Logits {
        remarks.push(Remark::ComparedOnly(worst_run.compared));
    }
    if comparisons.iter().any(|comparison| comparison.sets_report_aside) {
        remarks.push(Remark::ReportSetAside);
    }
    let bare = comparisons.iter().filter(|comparison| comparison.rows.is_empty());
    let bare: Vec<_> = bare.map(|comparison| comparison.name.clone()).collect();
    if !bare.is_empty() {
        remarks.push(Remark::WithoutLogits(bare));
    }
    Ruling {
        gate,
        comparisons: rows.all.len(),
        findings: [rows.failures, rows.doubts].concat(),
        summary,
        remarks,
    }
}

/// Adds what became of the passages to the ruling on the cases. A failure of either stands.
pub(crate) fn add_passages(ruling: &mut Ruling, screened: &Screened, numerics: Numerics) {
    let summary = match screened {
        Screened::NotRun => return,
        Screened::TooFewScores => return ruling.remarks.push(Remark::TooFewScoresForPassages),
        Screened::CandidateCouldNotRun => Summary::CandidateCouldNotRun,
        Screened::OracleCouldNotRun => Summary::OracleCouldNotRun,
        Screened::OracleOverflows => {
            Summary::OracleOverflows { sequence: PASSAGES.into(), place: "a position".into() }
        }
        Screened::Done(screening) => {
            let figures = screening.figures.clone();
            ruling.remarks.push(Remark::Passages {
                figures,
                numerics,
                is_clean: screening.failure.is_none(),
            });
            ruling.findings.splice(..0, screening.failure.clone());
            match screening.failure {
                Some(_) => Summary::PassagesFaulty,
                None => Summary::PassagesClean,
            }
        }
    };
    let weight = |status| {
        [Status::Skip, Status::Pass, Status::Error, Status::Fail].iter().position(|&it| it == status)
    };
    if weight(Ruling::bare(ruling.gate, summary.clone()).status()) > weight(ruling.status()) {
        if let (Screened::Done(screening), 0) = (screened, ruling.comparisons) {
            ruling.comparisons = screening.figures.positions;
        }
        ruling.summary = summary;
    }
}

impl<'c> Rows<'c> {
    pub fn of(comparisons: &'c [Comparison], gate: GateName) -> Self {
        let mut rows = Self::default();
        for comparison in comparisons {
            rows.add(comparison, gate);
        }
        rows
    }

    fn add(&mut self, comparison: &'c Comparison, gate: GateName) {
        self.all.extend(comparison.rows.iter().map(|row| (comparison, row)));
        // No excuse covers a value that is not finite.
        let (failed, doubted): (Vec<&Row>, Vec<&Row>) = comparison
            .missed_rows()
            .partition(|row| comparison.unchecked.is_none() || !row.error.is_finite());
        self.failed += failed.len();
        self.failures.extend(failed.first().map(|row| row_finding(comparison, row, gate)));
        self.failures.extend(comparison.faults(gate, false));
        self.doubts.extend(comparison.doubt(gate, doubted.first().map(|row| row.position)));
    }

    /// The row that uses the most of its bound.
    pub fn worst(&self) -> Option<(&'c Comparison, &'c Row)> {
        self.all.iter().copied().max_by(|a, b| a.1.used().total_cmp(&b.1.used()))
    }

    /// Why rows of which none fails are still no pass.
    pub fn inconclusive(&self) -> Option<Summary> {
        if !self.doubts.is_empty() {
            return Some(Summary::Unchecked { sequences: sequences_in(&self.doubts) });
        }
        if let Some((comparison, row)) = self.all.iter().find(|(_, row)| row.bound.is_nan()) {
            return Some(Summary::OracleOverflows { sequence: comparison.name.clone(), place: row.place() });
        }
        self.accept_a_shift().then_some(Summary::BoundAcceptsShift)
    }

    /// Whether the bounds are so wide that the oracle's own logits would pass a step late.
    fn accept_a_shift(&self) -> bool {
        let mut accepted = self.all.iter().filter_map(|(_, row)| Some(row.shifted? <= row.bound)).peekable();
        accepted.peek().is_some() && accepted.all(|accepted| accepted)
    }
}

fn row_finding(comparison: &Comparison, row: &Row, gate: GateName) -> Finding {
    let what = Observation::LogitError { error: row.error, bound: row.bound, noise: row.noise };
    comparison.finding(gate, row.position, what)
}

fn replayed_ties(comparisons: &[Comparison]) -> usize {
    let swaps = |comparison: &Comparison| match &comparison.experts {
        Some(Experts::Swapped(swaps)) => swaps.len(),
        _ => 0,
    };
    comparisons.iter().map(swaps).sum()
}
