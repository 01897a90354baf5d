//! What a logit is held to, and when more noise is measured.

use plumbline::report::GateName;
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use protocol::Logits;

use crate::world::{FLOOR, LONG, SHORT, STEPS, World, swap_best};

#[test]
fn an_honest_engine_passes_on_the_floor_with_no_noise_measured() {
    let judged = World::new().off_by(0.9 * FLOOR, "short", [5]).judge().ends([Pass; 3]);
    assert_eq!(judged.asked.len(), 5, "one continuation of each case and request");
    assert!(judged.asked.iter().all(|question| question.request.draft_ids.is_some()));
    let coverage = judged.outcome.coverage().unwrap();
    assert_eq!(coverage.longest_position, LONG + STEPS - 1);
    judged
        .says("40 tokens in 2 cases equal the oracle's\n")
        .says("74 positions within bounds; the worst error is 9")
        .says("worst: short, step 3 (position 5): error 3.3e-4, bound 3.7e-4, noise 2.3e-5")
        .says("16 x the noise, which is the oracle's own rounding error at that position")
        .says("where the noise was not measured, its minimum is used: 32 ulps of the largest logit")
        .says("verdict: PASS (tokens and logits; f32; up to position 118 of")
        .never_says("compared");
}

#[test]
fn in_f32_the_bound_is_sixteen_times_the_noise_of_that_position() {
    let world =
        || World::new().with(|world| world.noise = Box::new(|(at, _)| if at == 4 { 1e-2 } else { 1e-4 }));
    let judged = world().off_by(15e-4, "short", [5]).judge().ends([Pass; 3]);
    assert_eq!((judged.measured(2), judged.measured(16)), (vec!["short"], vec![]));
    world().off_by(0.1, "short", [4]).judge().ends([Pass; 3]);
    world()
        .off_by(17e-4, "short", [5])
        .judge()
        .ends([Pass, Fail, Pass])
        .says("1 of 74 positions out of bounds; the worst error is 1.1 times its bound");
    world()
        .off_by(17e-4, "short", [1])
        .judge()
        .says("first failure in short, prompt position 1: error 1.7e-3, bound 1.6e-3");

    let measured = world().with(|world| world.settings.measure_noise = true).judge().ends([Pass; 3]);
    assert_eq!(measured.measured(2).len(), 5);
    measured.never_says("its minimum");
}

#[test]
fn in_a_narrow_type_it_is_three_times_that_or_the_pooled_noise_of_the_cases() {
    // Four of the 74 rows of the cases are noisier than the rest, so the 95th percentile is the least of them.
    let noise = |(at, _): (usize, usize)| match at {
        110 => 0.02,
        111..=113 => 0.1,
        22..=28 => 0.001,
        _ => 0.01,
    };
    let world = || World::narrow().with(|world| world.noise = Box::new(noise));
    world()
        .off_by(0.059, "short", [5])
        .judge()
        .ends([Pass; 3])
        .says("3 x the noise, which is the oracle's own rounding error with bf16 matmul inputs\n");
    world().off_by(0.061, "short", [5]).judge().ends([Pass, Fail, Pass]);
    world().off_by(0.29, "long", [112]).judge().ends([Pass; 3]);

    let only_stream =
        |error| world().with(|world| world.cases.clear()).off_by(error, "request-2-alone", [23]).judge();
    only_stream(0.029).ends([Skip, Skip, Pass]).says("no case was run");
    only_stream(0.031).ends([Skip, Skip, Fail]);
}

#[test]
fn only_a_few_narrow_misses_are_measured_again() {
    let world = || {
        World::new().with(|world| world.noise = Box::new(|(_, runs)| if runs == 16 { 1e-2 } else { 1e-4 }))
    };
    let judged = world().off_by(7.9 * 16e-4, "short", 3..11).judge().ends([Pass; 3]);
    assert_eq!(judged.measured(16), ["short"]);
    world().off_by(8.1 * 16e-4, "short", [3]).judge().ends([Pass, Fail, Pass]);
    world().off_by(2.0 * 16e-4, "short", 3..12).judge().ends([Pass, Fail, Pass]).says("9 of 74");
    let in_both = |rows: usize| {
        world().erring(move |place| {
            if (place.id, place.position) < ("short", 0)
                && place.id == "long"
                && (100..105).contains(&place.position)
                || place.id == "short" && place.position < rows
            {
                3e-3
            } else {
                0.0
            }
        })
    };
    in_both(3).judge().ends([Pass; 3]);
    in_both(4).judge().ends([Pass, Fail, Pass]);
}

#[test]
fn a_wrong_token_and_its_logit_are_one_miss() {
    let mut world =
        World::new().with(|world| world.noise = Box::new(|(_, runs)| if runs == 16 { 1e-2 } else { 1e-4 }));
    world.abilities.batching = false;
    world.abilities.forced_tokens = false;
    world.cases[0].max_new = 60;
    world.close_calls = (3..8).map(|at| (at, 3e-3)).collect();
    world.edit_row = Box::new(|place, row| {
        if place.id == "short" && (3..8).contains(&place.position) {
            swap_best(row)
        }
    });
    world.judge().ends([Pass, Pass, Skip]).says("except at 5 ties");
}

#[test]
fn nothing_that_is_not_finite_passes() {
    for bad in [f32::NAN, f32::NEG_INFINITY] {
        World::new()
            .off_by(bad, "short", [1])
            .judge()
            .ends([Pass, Fail, Pass])
            .says("error inf")
            .says("a logit is NaN or infinite");
        let overflowing = World::narrow()
            .with(|world| world.noise = Box::new(move |(at, _)| if at == 101 { bad } else { 0.01 }));
        overflowing
            .judge()
            .ends([Pass, Error, Pass])
            .says("the oracle itself overflows in long, step 2 (position 101)");
    }
}

#[test]
fn a_bound_that_would_accept_the_logits_of_the_step_before_is_inconclusive() {
    let with_noise = |noise: fn(usize) -> f32| {
        let mut world = World::new().with(|world| world.settings.measure_noise = true);
        world.noise = Box::new(move |(at, _)| noise(at));
        world.judge()
    };
    with_noise(|_| 1.0).ends([Pass, Error, Error]).says("logits of the previous step would pass");
    with_noise(|at| if at == 101 || at == 15 { 1e-4 } else { 1.0 }).ends([Pass; 3]);

    let mut one_row = World::new();
    one_row.cases = vec![plumbline::plan::Case::new("one", vec![1], 1)];
    one_row.judge().ends([Pass; 3]);
}

#[test]
fn the_largest_few_scores_are_held_to_the_bound_and_log_probabilities_to_twice_that() {
    for (lists_logprobs, bound, what) in
        [(false, 16e-4, "the top 3 logits"), (true, 32e-4, "the top 3 log-probabilities")]
    {
        let edited = |edit: fn(&mut Vec<(u32, f32)>, f32), by: f32| {
            let mut world = World::new().with(|world| world.lists_logprobs = lists_logprobs);
            world.abilities.logits = Logits::Top;
            world.close_calls = vec![(SHORT + 3, 1.0)];
            world.edit_sequence = Box::new(move |sequence, _| {
                if sequence.id == "short" {
                    let lists =
                        if lists_logprobs { &mut sequence.top_logprobs } else { &mut sequence.top_logits };
                    edit(&mut lists[3], by);
                }
            });
            world.judge()
        };
        let moved = |by| edited(|list, by| list[1].1 += by, by);
        let judged = moved(0.9 * bound)
            .ends([Pass; 3])
            .says(&format!("compared: only {what}"))
            .says(&format!("(tokens and {what};"));
        assert_eq!(judged.gate(GateName::Logits).comparisons, 2 * STEPS);
        for by in [1.1 * bound, -1.1 * bound, f32::NAN] {
            assert_eq!(moved(by).gate(GateName::Logits).status, Fail);
        }
        // Leaving out the least is no error, but leaving out a larger one is.
        edited(|list, _| list.truncate(2), 0.0).ends([Pass; 3]);
        edited(|list, _| *list = vec![list[0], list[2]], 0.0).ends([Pass, Fail, Pass]);
    }
}

#[test]
fn a_failure_stands_when_the_oracle_dies_measuring_noise_but_a_near_miss_does_not() {
    let dying = |world: World| {
        world.with(|world| world.dies_of = Box::new(|question| question.request.noise_runs.is_some()))
    };
    let mut wrong = dying(World::new());
    wrong.edit_row = Box::new(|place, row| {
        if place.is("short", 6) {
            swap_best(row)
        }
    });
    wrong.judge().ends([Fail, Fail, Pass]);
    dying(World::new()).off_by(65.0 * FLOOR, "short", [6]).judge().ends([Pass, Fail, Pass]);
    dying(World::new())
        .off_by(63.0 * FLOOR, "short", [6])
        .judge()
        .ends([Pass, Error, Pass])
        .says("short, step 4 (position 6): it is out of bounds, but the noise");
    dying(World::narrow()).off_by(0.5, "short", [6]).judge().ends([Pass, Error, Pass]);
    dying(World::narrow()).off_by(f32::NAN, "short", [1]).judge().ends([Pass, Fail, Pass]);

    let mixture = dying(World::new()).off_by(65.0 * FLOOR, "short", [6]);
    let evidence =
        plumbline::judge::Evidence { may_have_experts: true, ..plumbline::judge::Evidence::live() };
    mixture.judge_from(&mixture.plan(), evidence).ends([Pass, Error, Pass]);

    let mut close = dying(World::new()).with(|world| world.close_calls = vec![(6, 2.0 * FLOOR)]);
    close.edit_row = Box::new(|place, row| {
        if place.is("short", 6) {
            swap_best(row)
        }
    });
    let mut close = close.with(|world| world.abilities.logits = Logits::None);
    close.judge().ends([Error, Skip, Pass]).says("1 sequence could not be checked");
    close.settings.strict = true;
    close.judge().ends([Fail, Skip, Pass]);
}

#[test]
fn a_side_that_cannot_run_leaves_errors_and_no_coverage() {
    let judged = World::new().with(|world| world.dies_of = Box::new(|_| true)).judge().ends([Error; 3]);
    assert!(judged.outcome.coverage().is_none());
    judged.says("the oracle could not run");

    let world = World::new();
    let no_runs = plumbline::judge::Evidence { free: Some(Vec::new()), ..plumbline::judge::Evidence::live() };
    let judged =
        world.judge_from(&world.plan(), no_runs).ends([Error; 3]).says("the candidate could not run");
    assert!(judged.asked.is_empty());
}

#[test]
fn an_error_of_just_the_bound_passes_and_a_margin_of_just_the_bound_is_no_tie() {
    let world = || World::narrow().with(|world| world.noise = Box::new(|_| 0.25));
    world().off_by(0.75, "short", [5]).judge().ends([Pass; 3]).says("the worst error is 100% of its bound\n");

    let mut close = world().with(|world| world.close_calls = vec![(5, 0.75)]);
    close.abilities.logits = Logits::None;
    close.edit_row = Box::new(|place, row| {
        if place.is("short", 5) {
            swap_best(row)
        }
    });
    close.judge().ends([Fail, Skip, Pass]);
}
