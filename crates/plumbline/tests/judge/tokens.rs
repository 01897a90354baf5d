//! Picks, ties, and what is checked past a tie.

use plumbline::outcome::{Observation, Role};
use plumbline::report::GateName;
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use protocol::Logits;

use crate::world::{FLOOR, Place, STEPS, VOCAB, World, ranked, swap_best};

/// An engine that falls the other way at ties at these positions of `short`, and errs by `error`.
pub fn tied_at(positions: &'static [usize], error: impl Fn(Place) -> f32 + 'static) -> World {
    let mut world = World::new();
    world.close_calls = positions.iter().map(|&at| (at, FLOOR / 2.0)).collect();
    world.edit_row = Box::new(move |place, row| {
        if place.id == "short" && positions.contains(&place.position) {
            swap_best(row);
        }
        row[ranked(row)[VOCAB - 1]] += error(place);
    });
    world
}

#[test]
fn a_wrong_token_fails_with_its_step_and_is_not_followed() {
    let mut world = World::new().with(|world| world.close_calls = vec![(9, 0.5)]);
    world.edit_row = Box::new(|place, row| {
        if place.is("short", 9) {
            swap_best(row)
        }
    });
    let judged = world
        .judge()
        .ends([Fail, Fail, Pass])
        .says("1 of 2 cases picked a wrong token")
        .says("the oracle's logits for the two are 5.00e-1 apart");
    let finding = &judged.outcome.findings()[0];
    assert_eq!(
        (&*finding.sequence, finding.run, finding.position, finding.step),
        ("short", Role::Free, 9, Some(7))
    );
    assert!(
        judged
            .asked
            .iter()
            .all(|question| question.request.forced_ids.is_none() || question.request.noise_runs.is_some())
    );
    let case = &judged.outcome.report().cases[0];
    assert_eq!((case.steps_compared, case.rows.len()), (STEPS, 2 + STEPS), "the fed run is the one shown");
    assert_eq!(
        (case.token_ids[..7] == case.ref_token_ids[..7], case.token_ids[7] == case.ref_token_ids[7]),
        (true, false)
    );
}

#[test]
fn a_tie_passes_once_both_branches_are_checked_unless_strict() {
    let judged = tied_at(&[5], |_| 0.0).judge().ends([Pass; 3]);
    assert_eq!(judged.gate(GateName::Logits).comparisons, 74 + 22);
    judged
        .says("56 tokens in 2 cases equal the oracle's, except at 1 tie")
        .says("short, step 3: expected token");
    tied_at(&[5], |_| 0.0).with(|world| world.settings.strict = true).judge().ends([Fail, Pass, Pass]);

    let at_the_last_step = tied_at(&[21], |_| 0.0).judge().ends([Pass; 3]);
    assert!(at_the_last_step.evidence.fed.is_none() && at_the_last_step.asked.len() == 5);
}

#[test]
fn a_margin_is_a_tie_only_under_the_bound() {
    for (gap, status) in [(15e-4, Pass), (17e-4, Fail)] {
        let mut world = tied_at(&[5], |_| 0.0).with(|world| world.close_calls = vec![(5, gap)]);
        world.abilities.logits = Logits::None;
        world.judge().ends([status, Skip, Pass]).says("the engine gives no logits").says("(tokens only;");
    }
}

#[test]
fn a_fault_in_either_branch_after_a_tie_fails() {
    let after = |is_fed: bool| {
        move |place: Place| if place.is("short", 12) && place.is_fed == is_fed { 0.1 } else { 0.0 }
    };
    for (is_fed, first) in [
        (false, "first failure in short, step 10"),
        (true, "first failure in short, given the oracle's tokens, step 10"),
    ] {
        let judged = tied_at(&[5], after(is_fed)).judge().ends([Pass, Fail, Pass]).says(first);
        assert!(judged.outcome.report().cases[0].fails(), "the run that fails is the one shown");
    }
}

#[test]
fn an_engine_that_cannot_be_fed_is_followed_past_any_parting() {
    let unfed = |world: World| world.with(|world| world.abilities.forced_tokens = false).judge();
    let judged = unfed(tied_at(&[5], |_| 0.0)).ends([Pass; 3]);
    assert!(judged.evidence.fed.is_none());
    unfed(tied_at(&[5], |place| if place.is("short", 12) { 0.1 } else { 0.0 })).ends([Pass, Fail, Pass]);
    let wrong =
        unfed(tied_at(&[5], |_| 0.0).with(|world| world.close_calls.clear())).ends([Fail, Fail, Pass]);
    assert_eq!(wrong.outcome.report().cases[0].steps_compared, STEPS);
}

#[test]
fn a_pick_must_be_the_largest_of_the_engines_own_scores() {
    for logits in [Logits::Full, Logits::Top] {
        let mut world = World::new().with(|world| world.close_calls = vec![(5, FLOOR / 2.0)]);
        world.abilities.logits = logits;
        world.edit_pick = Box::new(|place, pick| {
            if place.is("short", 5) {
                *pick = (*pick + 1) % VOCAB as u32
            }
        });
        let judged = world.judge().ends([Fail, Pass, Pass]).says("short, step 3: picked token");
        assert!(matches!(judged.outcome.findings()[0].what, Observation::NotTheLargest { .. }));
        assert!(judged.outcome.report().cases[0].fails());
        assert_eq!(judged.asked.len(), 5, "no noise could excuse it");

        // Of equal logits, either may be picked.
        world.close_calls = vec![(5, 0.0)];
        world.edit_pick = Box::new(|place, pick| {
            if place.is("short", 5) && *pick < 7 {
                *pick += 1
            }
        });
        world.judge().ends([Pass; 3]);
    }

    // The pick is the oracle's, but the engine's own logits say otherwise.
    let mut world = tied_at(&[5], |_| 0.0);
    world.edit_pick = Box::new(|place, pick| {
        if place.is("short", 5) {
            *pick = (*pick + 7) % VOCAB as u32
        }
    });
    world.judge().ends([Fail, Pass, Pass]).says("it is not greedy");
}

#[test]
fn a_pick_that_a_list_leaves_out_is_not_its_largest_unless_the_list_ends_among_equals() {
    for (listed, status) in [(1, Fail), (2, Pass)] {
        let mut world = World::new().with(|world| world.abilities.logits = Logits::Top);
        world.close_calls = vec![(5, 0.0)];
        world.edit_sequence = Box::new(move |sequence, _| {
            if sequence.id == "short" {
                let other = sequence.top_logits[3][1];
                sequence.top_logits[3] = vec![other; listed];
            }
        });
        world.judge().ends([status, Pass, Pass]).says(&format!("(tokens and the top {listed} logits"));
    }
}

#[test]
fn more_than_a_tenth_of_ties_is_inconclusive() {
    let judge = |positions| {
        let mut world = tied_at(positions, |_| 0.0).with(|world| world.abilities.forced_tokens = false);
        world.cases.truncate(1);
        world.judge()
    };
    judge(&[4, 5]).ends([Pass; 3]);
    judge(&[4, 5, 6])
        .ends([Error, Pass, Pass])
        .says("3 of 20 steps diverge on ties")
        .says("use other prompts or a wider precision");
}
