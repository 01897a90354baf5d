//! `serve`: a request in the batch, against its single run and against the oracle.

use plumbline::outcome::{Finding, Observation};
use plumbline::report::GateName;
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use protocol::Logits;

use crate::world::{FLOOR, Place, World, swap_best};

/// The position of step 0 of `request-3`, which has 10 steps. The others have 16 from 14, and 4 from 21.
pub const THIRD: usize = 10;

fn swapping(gap: f32, is_at: impl Fn(Place) -> bool + 'static) -> World {
    let mut world = World::new().with(|world| world.cases.remove(0).max_new = 0);
    world.close_calls = (THIRD..THIRD + 16).map(|at| (at, gap)).collect();
    world.edit_row = Box::new(move |place, row| {
        if is_at(place) {
            swap_best(row)
        }
    });
    world
}

#[test]
fn it_passes_only_with_overlap_and_reuse() {
    let with = |schedule| World::new().with(|world| world.schedule = schedule).judge();
    let judged = with("12 13").ends([Pass; 3]);
    assert_eq!(judged.gate(GateName::Serve).comparisons, 30);
    judged
        .says("3 requests gave the same tokens batched in 2 slots as alone (1 slot reuse, 0 ended at EOS); logits bit-identical")
        .says("3 of 3 also match the oracle; the worst error is 0% of its bound\n");
    with("1- 2- 3-").ends([Pass, Pass, Skip]).says("no overlap");
    with("12 1-").ends([Pass, Pass, Skip]).says("no reuse");
    World::new()
        .off_by(1e-4, "request-3", [THIRD + 2])
        .judge()
        .ends([Pass; 3])
        .says("logits within 1.0e-4, not bit-identical");
    World::new()
        .with(|world| world.abilities.batching = false)
        .judge()
        .ends([Pass, Pass, Skip])
        .says("does not batch");

    let mut listing = World::new().with(|world| world.abilities.logits = Logits::Top);
    listing.judge().says("logits bit-identical");
    listing.lists_logprobs = true;
    listing
        .erring(|_| 0.0)
        .with(|world| {
            world.edit_row = Box::new(|place, row| {
                if place.id == "request-3" {
                    row[0] += 1e-4
                }
            })
        })
        .judge()
        .says("not bit-identical");
}

#[test]
fn runs_that_agree_and_are_both_wrong_fail_whatever_the_schedule() {
    for schedule in ["12 13", "1- 2- 3-"] {
        let world = World::new().erring(|place| if place.id.starts_with("request-3") { 0.1 } else { 0.0 });
        let judged = world.with(|world| world.schedule = schedule).judge().ends([Pass, Pass, Fail]);
        judged
            .says("1 of 3 requests differ from the oracle")
            .says("first failure in request-3, alone, step 0");
    }
    let both = swapping(0.5, |place| place.id.starts_with("request-3") && place.position == THIRD + 1);
    both.with(|world| world.abilities.logits = Logits::None)
        .judge()
        .ends([Pass, Skip, Fail])
        .says("request-3, alone, step 1: expected");
}

#[test]
fn a_token_or_a_logit_that_differs_in_the_batch_fails() {
    swapping(0.5, |place| place.is("request-3", THIRD + 3))
        .judge()
        .ends([Pass, Pass, Fail])
        .says("1 of 3 requests differ when batched and when run alone, and 1 differ from the oracle")
        .says("request-3 (slot 1, after request-2): step 3 gives token");
    World::new()
        .off_by(0.1, "request-1", [15])
        .judge()
        .says("request-1 (slot 0): at step 1 its logits in the batch and alone differ by 1.0e-1");
    let judged = World::new()
        .off_by(f32::NAN, "request-3", [THIRD + 3])
        .judge()
        .says("at step 3 a logit is not finite");
    assert_eq!(judged.outcome.findings()[0].position, THIRD + 3);
}

#[test]
fn runs_on_either_side_of_the_oracle_are_held_to_one_bound_between_them() {
    let apart = |error: f32, careful: f32| {
        let sides = move |place: Place| match place.id {
            "request-3" if place.position == THIRD => error,
            "request-3-alone" if place.position == THIRD => -error,
            _ => 0.0,
        };
        World::new()
            .erring(sides)
            .with(|world| world.noise = Box::new(move |(_, runs)| if runs == 16 { careful } else { 1e-4 }))
    };
    let judged = apart(0.9 * FLOOR, 1e-4).judge().ends([Pass; 3]);
    assert_eq!((judged.measured(2).len(), judged.measured(16).len()), (3, 0));
    apart(10e-4, 2e-4).judge().ends([Pass; 3]);
    apart(10e-4, 1e-4)
        .judge()
        .ends([Pass, Pass, Fail])
        .says("1 of 3 requests differ when batched and when run alone\n");
    assert!(apart(0.1, 1.0).judge().ends([Pass, Pass, Fail]).measured(16).is_empty());

    // A list of log-probabilities has twice the room.
    for (error, status) in [(15e-4, Pass), (17e-4, Fail)] {
        let mut world =
            World::new().with(|world| (world.abilities.logits, world.lists_logprobs) = (Logits::Top, true));
        world.edit_sequence = Box::new(move |sequence, _| match &*sequence.id {
            "request-3" => sequence.top_logprobs[0][0].1 += error,
            "request-3-alone" => sequence.top_logprobs[0][0].1 -= error,
            _ => {}
        });
        world.judge().ends([Pass, Pass, status]);
    }
}

#[test]
fn a_request_that_parts_on_a_tie_is_followed_to_its_end() {
    for logits in [Logits::Full, Logits::Top, Logits::None] {
        let tied = || {
            swapping(FLOOR / 2.0, |place| place.is("request-3", THIRD + 3))
                .with(|world| world.abilities.logits = logits)
        };
        let judged = tied().judge().says("(1 slot reuse, 0 ended at EOS, 1 tie)");
        assert_eq!(judged.gate(GateName::Serve).comparisons, 24);
        assert_eq!(
            tied().with(|world| world.settings.strict = true).judge().gate(GateName::Serve).status,
            Fail
        );

        let mut wrong_later = tied();
        wrong_later.close_calls.truncate(4);
        wrong_later.edit_row = Box::new(|place, row| {
            if place.is("request-3", THIRD + 3) || place.is("request-3", THIRD + 8) {
                swap_best(row)
            }
        });
        wrong_later
            .judge()
            .says("FAIL  serve        1 of 3 requests differ from the oracle")
            .says("in the batch, step 8");
    }
}

#[test]
fn where_a_list_lacks_the_other_token_the_oracle_says_what_a_tie_is() {
    let mut world = swapping(FLOOR / 2.0, |place| place.is("request-3", THIRD + 3));
    world.abilities.logits = Logits::Top;
    world.edit_sequence =
        Box::new(|sequence, _| sequence.top_logits.iter_mut().for_each(|list| list.truncate(1)));
    world.judge().ends([Pass; 3]).says("1 tie");
}

#[test]
fn too_many_ties_or_an_unfollowed_one_is_inconclusive() {
    let at_once = |place: Place| {
        [("request-1", 14), ("request-2", 21), ("request-3", THIRD)].contains(&(place.id, place.position))
    };
    swapping(FLOOR / 2.0, at_once)
        .judge()
        .ends([Pass, Pass, Error])
        .says("3 of 3 requests took another token at a tie when batched, after 3 steps");
    swapping(FLOOR / 2.0, |place| place.is("request-1", 14) || place.is("request-3", THIRD))
        .judge()
        .says("2 of 3 requests took another token at a tie");

    let everywhere = || swapping(FLOOR / 2.0, |place| place.id.starts_with("request-3"));
    everywhere().judge().ends([Pass; 3]);
    everywhere()
        .with(|world| world.abilities.logits = Logits::None)
        .judge()
        .ends([Pass, Skip, Error])
        .says("20 of 60 steps diverge");

    for logits in [Logits::Full, Logits::None] {
        let mut world = swapping(FLOOR / 2.0, |place| place.is("request-3", THIRD + 3));
        world.abilities.logits = logits;
        world.dies_of = Box::new(|question| question.request.forced_ids.is_some());
        world.judge().says("ERROR serve").says("the oracle has not checked what follows");
    }
}

#[test]
fn a_request_ends_at_eos_or_its_budget_and_nowhere_else() {
    let stopping = || World::new().with(|world| world.stop_ids = vec![3]);
    let judged = stopping().judge().ends([Pass; 3]);
    let (steps, ends) = (
        judged.gate(GateName::Serve).comparisons,
        judged.evidence.free.as_ref().unwrap()[0].sequences.iter(),
    );
    let at_eos = ends
        .filter(|sequence| sequence.id.ends_with("alone") && sequence.token_ids.last() == Some(&3))
        .count();
    assert!(steps < 30 && at_eos > 0);
    judged.says(&format!("{at_eos} ended at EOS"));

    for (id, manner) in [("request-3", "in the batch"), ("request-3-alone", "alone")] {
        let mut early = World::new();
        early.edit_sequence = Box::new(move |sequence, _| {
            if sequence.id == id {
                sequence.token_ids.truncate(5)
            }
        });
        let judged = early.judge().ends([Pass, Pass, Fail]);
        judged.says(&format!("{manner} it ended after 5 tokens, before EOS or its budget of 10"));
    }

    // The engine is not told of EOS, and the judge is.
    let (deaf, told) = (World::new(), stopping());
    let free = deaf.judge().evidence.free;
    let first = free.as_ref().unwrap()[0]
        .sequence("request-1")
        .unwrap()
        .token_ids
        .iter()
        .position(|&token| token == 3)
        .unwrap();
    let evidence = plumbline::judge::Evidence { free, ..plumbline::judge::Evidence::live() };
    let judged = told.judge_from(&told.plan(), evidence).ends([Pass, Pass, Fail]);
    judged.says(&format!(
        "request-1 (slot 0): in the batch it went on after it should have ended, at step {first}"
    ));
}

#[test]
fn the_oracle_is_asked_for_no_more_than_a_verdict_needs() {
    let judged = swapping(0.5, |place| place.is("request-1", 15)).judge().ends([Pass, Pass, Fail]);
    assert_eq!((judged.measured(2), judged.measured(16)), (vec!["request-1"], vec![]));
    let single = judged.evidence.free.as_ref().unwrap()[0].sequence("request-1-alone").unwrap();
    assert_eq!(judged.asked[1].request.draft_ids.as_ref(), Some(&single.token_ids));
    assert!(
        judged.asked.last().unwrap().request.draft_ids.is_none(),
        "noise is measured along forced tokens"
    );

    let alone = World::new().with(|world| (world.settings.requests, world.schedule) = (1, "1-"));
    alone.judge().ends([Pass, Pass, Skip]);
}

#[test]
fn what_could_not_be_checked_is_listed_once() {
    let doubts = |world: World| {
        let judged = world
            .with(|world| world.dies_of = Box::new(|question| question.request.forced_ids.is_some()))
            .judge();
        let is_doubt = |finding: &&Finding| matches!(finding.what, Observation::Unchecked { .. });
        judged.outcome.findings().iter().filter(is_doubt).count()
    };
    assert_eq!(doubts(swapping(FLOOR / 2.0, |place| place.is("request-3", THIRD + 3))), 1);
    assert_eq!(doubts(World::new().off_by(2.0 * FLOOR, "request-3", [THIRD])), 1);
}

#[test]
fn between_the_two_runs_an_error_of_just_the_bound_passes_and_such_a_margin_is_no_tie() {
    let noisy = World::narrow().with(|world| world.noise = Box::new(|_| 0.25));
    noisy.off_by(0.75, "request-3", [THIRD]).judge().ends([Pass; 3]);

    let mut world = swapping(0.75, |place| place.is("request-3", THIRD + 3));
    world.settings.precision = plumbline::Precision::Bf16;
    world.noise = Box::new(|_| 0.25);
    world.abilities.logits = Logits::None;
    world.judge().ends([Pass, Skip, Fail]).says("differ when batched and when run alone");
}
