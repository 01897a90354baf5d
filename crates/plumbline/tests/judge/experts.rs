//! Mixtures of experts: ties replayed in f32, reported choices, and errors as a distribution in a narrow type.

use plumbline::judge::{Evidence, Experts, Question, Transcript};
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use protocol::Logits;

use crate::stream::THIRD;
use crate::world::{EXPERT_EFFECT, LONG, Place, World};

/// A mixture with ties at `ties`, whose engine takes the other expert at `taken` in the case `long`.
pub fn mixture(world: World, ties: &[usize], taken: &[usize]) -> World {
    let taken = taken.to_vec();
    world.with(|world| {
        world.expert_margins = Some(ties.iter().map(|&at| (at, 1.0)).collect());
        world.takes_other_expert =
            Box::new(move |place| place.id == "long" && taken.contains(&place.position));
    })
}

#[test]
fn the_ties_that_an_engine_took_are_found_among_those_it_did_not() {
    // 41 to 43 lie between two positions that are compared, so they must be told apart by one row.
    let ties = [7, 40, 42, 43, 44, 60, 101, 110];
    for taken in [&[101][..], &[42, 44], &[7, 42, 43, 44, 110], &ties] {
        let judged = mixture(World::new(), &ties, taken).judge().ends([Pass; 3]);
        judged.says(&format!("once the oracle took the other expert at {} tie", taken.len()));
    }
    let untouched = mixture(World::new(), &ties, &[]).judge().ends([Pass; 3]).never_says("expert");
    assert_eq!(untouched.asked.len(), 5);

    for lists_logprobs in [false, true] {
        let mut listing = mixture(World::new(), &[96, 97, 98], &[96, 98])
            .with(|world| world.lists_logprobs = lists_logprobs);
        listing.abilities.logits = Logits::Top;
        listing.judge().ends([Pass; 3]).says("at 2 ties");
    }
}

#[test]
fn the_nearest_tie_is_tried_first_and_none_after_the_miss() {
    let judged = mixture(World::new(), &[7, 60, 101, 110], &[101]).judge();
    let replays = judged.asked.iter().filter(|question| question.request.noise_runs.is_none());
    let tried = replays.filter_map(|question| match &question.experts {
        Some(Experts::Swapped(swaps)) => Some(swaps.iter().map(|swap| swap.position).collect::<Vec<_>>()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(tried), [vec![], vec![101]]);
}

#[test]
fn a_tie_excuses_nothing_but_its_own_effect() {
    for taken in [&[][..], &[60]] {
        let mut world = mixture(World::new(), &[7, 60, 104], taken);
        world.edit_row = Box::new(|place, row| {
            if place.position > 105 {
                row.iter_mut().for_each(|logit| *logit = -*logit)
            }
        });
        world.judge().ends([Fail, Fail, Pass]).says("first failure in long, step 7 (position 106)");
        mixture(World::new(), &[7, 60, 104], taken)
            .off_by(0.02, "long", [104])
            .judge()
            .ends([Pass, Fail, Pass])
            .says("1 of 74");
    }
    mixture(World::new(), &[60], &[60])
        .with(|world| world.settings.strict = true)
        .judge()
        .ends([Pass, Fail, Pass]);
}

#[test]
fn a_margin_is_a_tie_only_under_twice_the_multiple_of_its_noise() {
    for reports_experts in [None, Some(1)] {
        for (margin, status) in [(31.0, Pass), (32.0, Fail)] {
            let mut world =
                mixture(World::new(), &[], &[101]).with(|world| world.reports_experts = reports_experts);
            world.expert_margins = Some(vec![(101, margin)]);
            let judged = world.judge().ends([Pass, status, Pass]);
            let has_replayed =
                judged.asked.iter().any(|question| matches!(question.experts, Some(Experts::Swapped(_))));
            assert_eq!(has_replayed, reports_experts.is_none() && status == Pass);
        }
    }
}

#[test]
fn a_tie_in_routing_that_changes_a_token_is_replayed_for_an_engine_without_logits() {
    // At position 105 the other expert favours the runner-up.
    let world = |ties: &[usize]| {
        let mut world =
            mixture(World::new(), ties, &[105]).with(|world| world.abilities.logits = Logits::None);
        world.close_calls = vec![(105, EXPERT_EFFECT / 2.0)];
        world
    };
    world(&[105]).judge().ends([Pass, Skip, Pass]);
    world(&[104]).judge().ends([Fail, Skip, Pass]);
    world(&[])
        .with(|world| world.reports_experts = Some(1))
        .judge()
        .ends([Fail, Skip, Pass])
        .says("is not the oracle's, nor tied with it");
}

#[test]
fn a_tie_that_an_engine_takes_both_ways_is_inconclusive_and_hides_no_fault() {
    let fickle = || mixture(World::new(), &[95], &[95]).with(|world| world.takes_no_expert_past = LONG + 1);
    fickle().judge().ends([Pass, Error, Pass]).says("one that it took both ways");
    fickle().off_by(0.1, "long", [LONG + 1]).judge().ends([Pass, Fail, Pass]);
}

#[test]
fn too_many_ties_to_replay_are_inconclusive_until_the_engine_reports_its_choices() {
    let mut world = mixture(World::new(), &Vec::from_iter(0..400), &[]).off_by(0.1, "long", [300]);
    world.abilities.batching = false;
    world.cases = vec![plumbline::plan::Case::new("long", vec![1; 301], 1)];
    world.judge().ends([Pass, Error, Skip]).says("too many ties between experts to try each");
    world.expert_margins = Some((0..256).map(|at| (at, 1.0)).collect());
    world.judge().ends([Pass, Fail, Skip]);
    world.expert_margins = Some((0..400).map(|at| (at, 1.0)).collect());
    world.reports_experts = Some(1);
    world.judge().ends([Pass, Fail, Skip]);
}

#[test]
fn reported_choices_are_checked_and_a_report_that_does_not_fit_is_set_aside() {
    let reporting = |world: World, ties: &[usize], width| {
        mixture(world, ties, &[60, 101]).with(|world| world.reports_experts = Some(width))
    };
    for world in [World::new, World::narrow] {
        let judged = reporting(world(), &[60, 101], 1).judge().ends([Pass; 3]).never_says("were not used");
        assert!(
            judged.asked.iter().all(|question| matches!(question.experts, None | Some(Experts::Reported(_))))
        );
        reporting(world(), &[60], 1)
            .judge()
            .ends([Pass, Fail, Pass])
            .says("long, at or before step 2 (position 101): the engine chose an expert");
        reporting(world(), &[60, 101], 1).off_by(0.5, "long", [110]).judge().ends([Pass, Fail, Pass]);
        let mut dying = reporting(world(), &[60, 101], 1);
        dying.dies_of = Box::new(|question| question.experts.is_some());
        dying.judge().ends([Pass, Error, Pass]);
    }
    reporting(World::new(), &[60, 101], 2).judge().ends([Pass; 3]).says("at 2 ties").says("were not used");

    // A wrong choice stands, even beside a miss that more noise would explain.
    let mut both = reporting(World::new(), &[60], 1).off_by(3e-3, "long", [110]);
    both.noise = Box::new(|(_, runs)| if runs == 16 { 1e-2 } else { 1e-4 });
    both.judge().ends([Pass, Fail, Pass]);

    let mut short = reporting(World::new(), &[60, 101], 1);
    short.edit_sequence = Box::new(|sequence, _| {
        drop(sequence.tensors.insert(protocol::EXPERTS.into(), protocol::Matrix::new(1, vec![0.0])))
    });
    short.judge().ends([Pass; 3]).says("at 2 ties");
}

#[test]
fn a_reported_choice_that_is_narrowly_no_tie_is_measured_again() {
    let world = |margin: f32| {
        let mut world = mixture(World::narrow(), &[], &[101]).with(|world| world.reports_experts = Some(1));
        world.expert_margins = Some(vec![(101, margin)]);
        world.noise = Box::new(|(_, runs)| if runs == 16 { 0.03 } else { 0.01 });
        world
    };
    assert!(world(5.9).judge().ends([Pass; 3]).measured(16).is_empty());
    world(11.9).judge().ends([Pass; 3]);
    world(12.1).judge().ends([Pass, Fail, Pass]);
    let dying = world(11.9)
        .with(|world| world.dies_of = Box::new(|question| question.request.noise_runs == Some(16)));
    dying.judge().ends([Error, Error, Pass]).says("the oracle has not checked those");
}

#[test]
fn a_batch_may_take_a_tie_that_its_single_run_does_not() {
    let world = |ties: &[usize]| {
        mixture(World::new(), ties, &[])
            .with(|world| world.takes_other_expert = Box::new(|place| place.is("request-3", THIRD + 2)))
    };
    world(&[THIRD + 2]).judge().ends([Pass; 3]);
    world(&[THIRD + 2]).off_by(0.1, "request-3", [THIRD + 5]).judge().ends([Pass, Pass, Fail]);
    world(&[]).judge().ends([Pass, Pass, Fail]).says("differ when batched and when run alone");
    world(&[THIRD + 2])
        .with(|world| world.dies_of = Box::new(|question| question.experts.is_some()))
        .judge()
        .ends([Pass, Pass, Error]);
}

/// A mixture in bf16 in which another expert can move any logit by 0.4. Each emulated engine is that far off
/// at one position in `period`, and off by 0.01 elsewhere.
fn rerouting(period: usize) -> World {
    mixture(World::narrow(), &[], &[]).with(|world| {
        world.abilities.batching = false;
        world.cases[1].max_new = 66;
        world.rerouted_noise = Box::new(|_| 0.4);
        world.emulated_error =
            Box::new(move |(at, engine)| if at > LONG && (at + engine) % period == 0 { 0.4 } else { 0.01 });
    })
}

/// An engine that is off by `error` at `count` of the 120 rows that there are, but never at six in a row.
fn off_at(count: usize, error: f32) -> impl Fn(Place) -> f32 {
    let in_long = (LONG - 8..LONG + 66).filter(|at| at % 6 != 0).rev().take(count).collect::<Vec<_>>();
    move |place| if in_long.contains(&place.position) { error } else { 0.0 }
}

#[test]
fn in_a_narrow_type_a_few_large_errors_pass_up_to_three_times_what_other_experts_do() {
    let judged = rerouting(30).erring(off_at(11, 1.1)).judge().ends([Pass, Pass, Skip]);
    assert_eq!(judged.outcome.report().cases[1].rows.iter().filter(|row| row.routing_tie).count(), 11);
    judged
        .says("; 11 passed only by allowing for other choices of experts")
        .says("also when it chooses other experts")
        .never_says("were not used");
    rerouting(30).erring(off_at(11, 1.3)).judge().ends([Pass, Fail, Skip]);
    rerouting(30)
        .erring(off_at(11, 1.1))
        .with(|world| world.settings.strict = true)
        .judge()
        .ends([Pass, Fail, Skip]);
    rerouting(30)
        .erring(off_at(11, 1.1))
        .with(|world| world.expert_margins = None)
        .judge()
        .ends([Pass, Fail, Skip]);
    rerouting(30).erring(off_at(11, 0.02)).judge().ends([Pass, Pass, Skip]).never_says("experts");

    let mut rare = rerouting(30).erring(off_at(2, 1.0));
    rare.rerouted_noise = Box::new(|(_, runs)| if runs == 16 { 0.4 } else { 0.01 });
    rare.judge().ends([Pass, Pass, Skip]);
    rare.dies_of = Box::new(|question| question.experts.is_some());
    rare.judge().ends([Pass, Error, Skip]).says("has not tried the other experts");
}

#[test]
fn but_they_may_not_be_large_much_more_often_than_an_emulated_engines() {
    // Emulated engines are far off at 2% of the positions, and the engine at 10%.
    let judged = rerouting(30).erring(off_at(12, 0.4)).judge().ends([Pass, Fail, Skip]);
    assert!(judged.measured(16).is_empty());
    judged.says("10% of the positions are off by 4.0e-1 or more, but other choices of experts explain only 3.0e-2; the worst is in long");
    // At 8%, they allow for that, but not for 50%.
    rerouting(7).erring(off_at(59, 0.4)).judge().ends([Pass, Pass, Skip]);
    rerouting(7).erring(off_at(60, 0.4)).judge().ends([Pass, Fail, Skip]).says("50% of the positions");
    rerouting(2).erring(off_at(60, 0.4)).judge().ends([Pass, Pass, Skip]);

    // Under 80 positions, a tenth is too few to judge.
    for (steps, status) in [(25, Pass), (26, Fail)] {
        let world = rerouting(30).erring(|place| {
            if (100..114).contains(&place.position) && place.position % 6 != 0 { 0.4 } else { 0.0 }
        });
        world.with(|world| world.cases[1].max_new = steps).judge().ends([Pass, status, Skip]);
    }
}

#[test]
fn nor_at_more_positions_in_a_row() {
    let in_a_row =
        |from: usize, error: f32| move |place: Place| if place.position >= from { error } else { 0.0 };
    let last = LONG + 65;
    rerouting(30)
        .erring(in_a_row(last - 4, 0.4))
        .judge()
        .ends([Pass, Pass, Skip])
        .says("with bounds widened for other experts");
    let judged = rerouting(30).erring(in_a_row(last - 5, 0.4)).judge().ends([Pass, Fail, Skip]);
    assert!(judged.measured(16).is_empty());
    judged.says("long, from step 60 (position 159): 6 positions in a row are off by 4.0e-1 or more, but other choices of experts explain only 3.0e-2");

    // One emulated engine of the 17 is off by 0.05 at so many positions in a row.
    for (length, error, status) in [(4, 0.14, Pass), (4, 0.16, Fail), (3, 0.14, Fail)] {
        let mut world = rerouting(30).erring(in_a_row(last - 5, error));
        world.emulated_error =
            Box::new(
                move |(at, engine)| {
                    if engine == 10 && (110..110 + length).contains(&at) { 0.05 } else { 0.01 }
                },
            );
        world.judge().ends([Pass, status, Skip]);
    }
    // The end of one sequence and the start of the next are not in a row.
    let across = |place: Place| {
        if place.id == "short" && place.position > 18 || place.id == "long" && place.position < 8 {
            0.4
        } else {
            0.0
        }
    };
    rerouting(30).erring(across).judge().ends([Pass, Pass, Skip]);
}

#[test]
fn reports_that_stored_answers_cannot_check_still_fail_on_a_gross_error() {
    let from_file = |error: f32| {
        let world = rerouting(30).erring(off_at(3, error)).with(|world| world.reports_experts = Some(1));
        world.judge_from(&world.plan(), Evidence::stored(world.stored(Transcript::default())))
    };
    from_file(1.0).ends([Error, Error, Skip]).says("`experts` were not used");
    from_file(2.0).ends([Pass, Fail, Skip]);
}

#[test]
fn a_miss_that_several_ties_could_explain_is_undecided_from_a_short_list() {
    // Each of these ties moves the logits of step 0 by 0.02, which is 12.5 times their bound.
    let listing = |ties: &[usize], error: f32| {
        let mut world = mixture(World::new(), ties, &[]).with(|world| world.abilities.logits = Logits::Top);
        world.edit_sequence = Box::new(move |sequence, _| {
            if sequence.id == "long" {
                sequence.top_logits[0][0].1 += error
            }
        });
        world.judge()
    };
    listing(&[96, 97], 0.07).ends([Pass, Error, Pass]).says("have the engine record its `experts`");
    listing(&[96, 97], 0.09).ends([Pass, Fail, Pass]);
    listing(&[96], 0.03).ends([Pass, Fail, Pass]);
}

#[test]
fn a_narrow_excess_is_judged_against_more_emulated_engines() {
    let world = |tenth: f32| {
        let mut world = rerouting(30).erring(off_at(12, 0.2));
        world.emulated_error = Box::new(move |(_, engine)| if engine == 10 { tenth } else { 0.01 });
        world
    };
    world(0.07).judge().ends([Pass, Pass, Skip]);
    world(0.06).judge().ends([Pass, Fail, Skip]).says("explain only 1.8e-1");
    let dying = world(0.07)
        .with(|world| world.dies_of = Box::new(|question| question.request.noise_runs == Some(16)));
    dying.judge().ends([Error, Error, Skip]).says("its errors are often large");

    // A list of log-probabilities has no rows within the prompt, and twice the room.
    for (error, status) in [(0.35, Pass), (0.37, Fail)] {
        let mut listing =
            world(0.06).with(|world| (world.abilities.logits, world.lists_logprobs) = (Logits::Top, true));
        listing.emulated_error = Box::new(|(at, _)| if (22..LONG).contains(&at) { 9.0 } else { 0.06 });
        listing.edit_sequence =
            Box::new(move |sequence, _| sequence.top_logprobs.iter_mut().for_each(|list| list[0].1 += error));
        listing.judge().ends([Pass, status, Skip]);
    }
}

#[test]
fn the_noise_of_a_swap_that_does_not_help_is_not_measured() {
    let judged =
        mixture(World::new(), &[60, 101], &[]).off_by(0.1, "long", [110]).judge().ends([Pass, Fail, Pass]);
    let has_swaps = |question: &&Question| matches!(&question.experts, Some(Experts::Swapped(swaps)) if !swaps.is_empty());
    let noise_runs = judged.asked.iter().filter(has_swaps).map(|question| question.request.noise_runs);
    assert_eq!(Vec::from_iter(noise_runs), [None, None]);
}

#[test]
fn a_spread_of_just_its_bound_passes_and_one_of_eight_times_that_is_not_measured_again() {
    let everywhere = |error: f32| {
        let mut world = rerouting(30).erring(move |_| error);
        world.rerouted_noise = Box::new(|_| 1.0);
        world.emulated_error = Box::new(|_| 0.125);
        world.judge()
    };
    everywhere(0.375).ends([Pass, Pass, Skip]);
    assert!(everywhere(3.0).ends([Pass, Fail, Skip]).measured(16).is_empty());
}
