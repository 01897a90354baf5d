//! Finds the ties in routing at which an f32 engine took the other expert, by having the oracle take it too.
//!
//! The search works on the run's first miss. It tries the ties before that miss one at a time, nearest
//! first, and keeps a swap that moves the miss later or makes it smaller. Then it tries two at a time within
//! one decision, where a right swap alone can make the miss larger. When none helps, the miss is real.

use protocol::LOGITS;

use super::bounds::routing_tie_margin;
use super::comparison::{Comparison, Expected};
use super::excuses::{Basis, Trial};
use super::inquiry::Inquiry;
use super::{Experts, Question, Swap, TIES, scores};
use crate::outcome::Compared;

/// The most swaps that are tried for one run. Each costs the oracle a pass.
const MOST_TRIES: usize = 256;
/// A swap that leaves the first miss where it is must shrink it to this share, so that noise is not chased.
const SHRINKS_TO: f32 = 0.99;

/// How a search ended.
pub(super) enum Replayed {
    /// The trial is on the best basis that ties allow. Any miss that is left is real.
    Done,
    /// The oracle must answer these first.
    Needs(Vec<Question>),
    /// There are too many ties to try or to tell apart, or the engine took one both ways.
    TooMany,
}

/// Where a run first misses its bounds, and by how much.
#[derive(Clone, Copy)]
struct FirstMiss {
    position: usize,
    row: usize,
    times_the_bound: f32,
    /// A measure that falls whenever one of its causes is taken away.
    size: f32,
}

impl Inquiry<'_> {
    pub fn replay(&self, trial: &mut Trial) -> Replayed {
        match self.search(trial) {
            Ok(()) => Replayed::Done,
            Err(stopped) => stopped,
        }
    }

    fn search(&self, trial: &mut Trial) -> Result<(), Replayed> {
        if self.open_ties(trial)?.is_empty() {
            return Ok(());
        }
        // The logits so far may have come step by step, and fallen the other way at a tie than one pass does.
        let mut swaps = Vec::new();
        self.adopt(trial, &swaps)?;
        let mut tries = 0;
        'improved: loop {
            let mut reach = Vec::new();
            let mut was_taken_both_ways = false;
            let ties = self.open_ties(trial)?;
            let pairs = pairs_within_a_decision(&ties);
            let singles = ties.iter().map(std::slice::from_ref);
            for together in singles.chain(pairs.iter().map(|pair| &pair[..])) {
                tries += 1;
                if tries > MOST_TRIES {
                    return Err(Replayed::TooMany);
                }
                let tried = together.iter().fold(swaps.clone(), |swaps, &tie| toggled(&swaps, tie));
                if self.improves(trial, &tried)? {
                    swaps = tried;
                    self.adopt(trial, &swaps)?;
                    continue 'improved;
                }
                was_taken_both_ways |= self.mends_the_first_miss(trial, &tried)?;
                reach.extend(self.share_of_miss_moved(trial, &tried)?);
            }
            // Several ties together may yet explain the miss: a few scores cannot tell them apart, and three
            // in one decision have not been tried.
            let has_triples = pairs.iter().any(|[_, second]| ties.iter().any(|third| follows(second, third)));
            let is_undecided = (trial.comparison.compared != Compared::Logits || has_triples)
                && reach.len() > 1
                && reach.iter().sum::<f32>() >= 1.0;
            return if is_undecided || was_taken_both_ways { Err(Replayed::TooMany) } else { Ok(()) };
        }
    }

    /// Whether these swaps put the first miss within its bound, whatever they do to earlier rows. An engine
    /// without a cache makes each choice again at every step, and may not make it the same way.
    fn mends_the_first_miss(&self, trial: &Trial, swaps: &[Swap]) -> Result<bool, Replayed> {
        let before = self.answered(&trial.basis)?;
        let Some(miss) = first_miss(trial, &trial.comparison, before) else { return Ok(false) };
        let misses = Comparison::new(trial.run, self.after(trial, swaps)?, &self.bounds).misses();
        let is_a_step = miss.position >= trial.run.request().prompt_ids.len();
        let positions = || misses.iter().map(|&(position, _)| position);
        Ok(is_a_step && positions().any(|at| at < miss.position) && positions().all(|at| at != miss.position))
    }

    /// How far these swaps move the oracle's logits at the first miss, as a share of that miss. `None` if
    /// it is within the bound there.
    fn share_of_miss_moved(&self, trial: &Trial, swaps: &[Swap]) -> Result<Option<f32>, Replayed> {
        let before = self.answered(&trial.basis)?;
        let after = self.after(trial, swaps)?;
        let share = || {
            let miss = first_miss(trial, &trial.comparison, before)?;
            let (moved, _) = scores::largest_error(
                before.logits.row(LOGITS, miss.row)?,
                after.logits.row(LOGITS, miss.row)?,
            );
            let times_the_bound =
                moved / trial.comparison.limits[miss.row.checked_sub(trial.run.first_step())?];
            // A margin, like a log-probability, moves with two logits.
            (times_the_bound > 1.0).then_some(2.0 * times_the_bound / miss.times_the_bound)
        };
        Ok(share())
    }

    /// The ties that could have caused the first miss, nearest first. None if there is no miss.
    fn open_ties(&self, trial: &Trial) -> Result<Vec<Swap>, Replayed> {
        let expected = self.answered(&trial.basis)?;
        let Some(miss) = first_miss(trial, &trial.comparison, expected) else { return Ok(Vec::new()) };
        let listed = expected.noise.and_then(|noise| noise.answer.tensors.get(TIES));
        let mut ties = Vec::new();
        for tie in listed.iter().flat_map(|listed| listed.rows()) {
            let [position, call, row, dropped, taken] = [0, 1, 2, 3, 4].map(|column| tie[column] as usize);
            if position <= miss.position && tie[5] < routing_tie_margin(self.plan.numerics()) {
                ties.push(Swap { position, call, row, dropped, taken });
            }
        }
        ties.sort_by_key(|tie| (std::cmp::Reverse(tie.position), tie.call));
        Ok(ties)
    }

    /// Whether these swaps explain more of the run than the trial's do, and are all still ties.
    fn improves(&self, trial: &Trial, swaps: &[Swap]) -> Result<bool, Replayed> {
        let (before, basis) = (self.answered(&trial.basis)?, swapped(trial, swaps));
        let after = self.after(trial, swaps)?;
        let comparison = Comparison::new(trial.run, after, &self.bounds);
        let is_better =
            match (first_miss(trial, &trial.comparison, before), first_miss(trial, &comparison, after)) {
                (Some(old), Some(new)) if new.position == old.position => new.size < SHRINKS_TO * old.size,
                (Some(old), Some(new)) => new.position > old.position,
                (_, new) => new.is_none(),
            };
        if !is_better {
            return Ok(false);
        }
        self.answered(&basis)?;
        Ok(self.first_choice_beyond(1.0, trial.run, &basis).is_none())
    }

    fn adopt(&self, trial: &mut Trial, swaps: &[Swap]) -> Result<(), Replayed> {
        let basis = swapped(trial, swaps);
        trial.comparison =
            self.compare(trial.run, &basis).ok_or_else(|| Replayed::Needs(self.questions(&basis)))?;
        trial.basis = basis;
        Ok(())
    }

    /// The oracle's logits with these swaps. The present noise serves, until they have proved worth measuring.
    fn after(&self, trial: &Trial, swaps: &[Swap]) -> Result<Expected<'_>, Replayed> {
        let before = self.answered(&trial.basis)?;
        let logits = self.answered(&Basis { noise_runs: None, ..swapped(trial, swaps) })?.logits;
        Ok(Expected { logits, ..before })
    }

    fn answered(&self, basis: &Basis) -> Result<Expected<'_>, Replayed> {
        self.expected(basis).ok_or_else(|| Replayed::Needs(self.questions(basis)))
    }
}

fn swapped(trial: &Trial, swaps: &[Swap]) -> Basis {
    Basis { question: trial.run.question.choosing(Experts::Swapped(swaps.to_vec())), ..trial.basis.clone() }
}

/// Each way to make two swaps in one decision. There are some only where four or more candidates tie.
fn pairs_within_a_decision(ties: &[Swap]) -> Vec<[Swap; 2]> {
    let mut pairs = Vec::new();
    for first in ties {
        let seconds = ties.iter().filter(|second| follows(first, second));
        pairs.extend(seconds.map(|second| [*first, *second]));
        // The search gives up before it has tried more.
        if pairs.len() > MOST_TRIES {
            break;
        }
    }
    pairs
}

/// Whether both can be made in one decision. It holds in one order only, so that no choice is tried twice.
fn follows(first: &Swap, second: &Swap) -> bool {
    (first.call, first.row) == (second.call, second.row)
        && first.dropped < second.dropped
        && first.taken < second.taken
}

/// `swaps` with `tie` made too, or undone if it only reverses one of them.
fn toggled(swaps: &[Swap], tie: Swap) -> Vec<Swap> {
    let reverse = Swap { dropped: tie.taken, taken: tie.dropped, ..tie };
    let mut swaps = swaps.to_vec();
    match swaps.iter().position(|&swap| swap == reverse) {
        Some(index) => drop(swaps.remove(index)),
        None => swaps.push(tie),
    }
    swaps
}

fn first_miss(trial: &Trial, comparison: &Comparison, expected: Expected) -> Option<FirstMiss> {
    let (position, times) = comparison.misses().into_iter().min_by_key(|&(position, _)| position)?;
    let run = trial.run;
    let row = run.rows().find(|&row| run.request().position_of_row(row) == position)?;
    let sides = expected.logits.row(LOGITS, row).zip(run.scores(row));
    let size = sides.map_or(times, |(logits, actual)| scores::squared_distance(logits, actual));
    Some(FirstMiss { position, row, times_the_bound: times, size })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every swap in one decision, where so many chosen candidates tie with so many others.
    fn ties(row: usize, chosen: usize, others: usize) -> impl Iterator<Item = Swap> {
        let swap = move |dropped, taken| Swap { position: row, call: 0, row, dropped, taken };
        (0..chosen).flat_map(move |dropped| (0..others).map(move |other| swap(dropped, chosen + other)))
    }

    #[test]
    fn each_choice_that_differs_in_two_places_is_one_pair() {
        for (chosen, others, choices) in [(1, 5, 0), (2, 2, 1), (3, 4, 3 * 6)] {
            assert_eq!(pairs_within_a_decision(&Vec::from_iter(ties(0, chosen, others))).len(), choices);
        }
        let in_two_decisions = Vec::from_iter(ties(0, 1, 1).chain(ties(1, 2, 1)));
        assert!(pairs_within_a_decision(&in_two_decisions).is_empty());
    }
}
