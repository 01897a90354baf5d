//! Which known faults a run that passed would have shown.
//!
//! Each fingerprint is added to the candidate's own error, and the sum is put to the same tests.

use protocol::Abilities;

use super::Form;
use super::bench::Bench;
use super::direction::Test;
use super::fit::Products;
use super::size::Limits;
use crate::outcome::{Power, Sight};
use crate::plan::Proof;

/// A fault is called detectable only if this much of it would fail, since the noise falls otherwise in each run.
const MARGIN: f64 = 0.65;
/// The times that a trial is made smaller, by a factor of √2, to find the least of it that shows.
const SHRINKINGS: u8 = 20;

/// One entry for each id that the model can have.
pub(super) fn of_run(bench: &Bench, tests: &[Test], limits: &Limits, abilities: Abilities) -> Vec<Power> {
    let mut entries: Vec<Power> = Vec::new();
    for form in bench.forms {
        if entries.iter().any(|entry| entry.id == form.id()) {
            continue;
        }
        let tried = tests.iter().filter(|test| test.form.id() == form.id());
        // An id is as hard to see as the hardest of its forms.
        let hardest = tried.map(|test| of_test(bench, test, limits, abilities)).min_by(|a, b| {
            (a.detectable, a.size).partial_cmp(&(b.detectable, b.size)).unwrap_or(std::cmp::Ordering::Equal)
        });
        let untried = match form.example {
            Some(_) if !bench.numerics.is_f32() => Sight::DependsOnPlace,
            _ => Sight::NotTried,
        };
        let mut entry = hardest.unwrap_or_else(|| Power::of(form.id(), untried));
        let is_left_out =
            |other: &Form| !other.is_far_in && tests.iter().all(|test| test.form.name != other.name);
        if entry.detectable && bench.forms.iter().any(|other| other.id() == form.id() && is_left_out(other)) {
            (entry.detectable, entry.sight) = (false, Sight::SeenInSomeForms);
        }
        entries.push(entry);
    }
    entries
}

/// One entry for each fault of each proof, and one for a proof that the model has no fault of.
pub(super) fn of_proofs(
    bench: &Bench,
    proofs: &[Proof],
    tests: &[Test],
    limits: &Limits,
    abilities: Abilities,
) -> Vec<Power> {
    let mut entries = Vec::new();
    for proof in proofs {
        let faults = proof.faults(bench.forms);
        if faults.is_empty() {
            entries.push(Power::of(&proof.forms, Sight::NotTried));
        }
        for fault in faults {
            entries.push(match tests.iter().find(|test| test.fault == fault) {
                Some(test) => of_test(bench, test, limits, abilities),
                None => Power::of(&fault.form, Sight::NotTried),
            });
        }
    }
    entries
}

fn of_test(bench: &Bench, test: &Test, limits: &Limits, abilities: Abilities) -> Power {
    let products = Products::of(&bench.error, &test.print);
    let would_fail = |amount: f64| {
        [1.0, -1.0].into_iter().all(|sign| {
            let faulty = products.with_fault(sign, MARGIN * amount);
            test.lean(&faulty).is_alarming || limits.excess(&faulty.left_by(0.0)).is_some()
        })
    };
    // A value can be wrong in either direction.
    let is_seen = |amount: f64| would_fail(amount) && (!test.form.is_continuous() || would_fail(-amount));

    let sight = if test.form.example.is_some() && !bench.numerics.is_f32() {
        Sight::DependsOnPlace
    } else if test.form.is_in_decode && !abilities.forced_tokens {
        Sight::NotTried
    } else if is_seen(1.0) {
        Sight::Seen
    } else {
        Sight::TooSmall
    };
    let mut power = Power::of(test.form.id(), sight);
    power.size = Some(bench.weighing.fit(&products).size / bench.leeway());
    power.trial = Some(test.form.sentence(&test.fault));
    if let (Sight::Seen, true, Some(expected)) = (sight, test.form.is_continuous(), test.form.expected) {
        let shares = (1..=SHRINKINGS).map(|times| (-f64::from(times) / 2.0).exp2());
        let least = shares.take_while(|&share| is_seen(share)).last().unwrap_or(1.0);
        power.least_change =
            Some((test.form.between(expected, test.fault.value, least) / expected - 1.0).abs());
    }
    power
}
