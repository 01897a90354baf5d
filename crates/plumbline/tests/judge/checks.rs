//! The checks that run the model, and the one on stop lists.

use std::collections::HashMap;

use plumbline::judge::Evidence;
use plumbline::plan::{Plan, Traits};
use plumbline::report::Status::{self, Error, Fail, Pass, Skip};
use plumbline::{Outcome, Validation, Vocabulary};
use protocol::{Logits, MoreAbilities};

use crate::world::{Place, VOCAB, World};

fn plan_of(world: &World) -> Plan {
    let (mut plan, vocabulary) = (world.plan(), Vocabulary::default());
    plan.is_outside = true;
    plan.add_checks(&Validation::default(), &Traits::new(VOCAB, 4096), &vocabulary, &vocabulary).unwrap();
    plan
}

fn outcome_of(world: &World) -> Outcome {
    world.judge_from(&plan_of(world), Evidence::live()).outcome
}

/// Checks the exit status, and how chunks, prefixes and long positions ended.
#[track_caller]
fn assert_ends(outcome: &Outcome, exit: u8, statuses: [Status; 3], text: &str) {
    let shown = outcome.to_terminal(false);
    let ended: Vec<_> = outcome.checks()[..3].iter().map(|check| check.status).collect();
    assert_eq!((outcome.exit_status(), ended), (exit, statuses.into()), "\n{shown}");
    assert!(shown.contains(text), "no {text:?} in:\n{shown}");
}

/// An engine that is off by a half wherever this holds.
fn wrong_where(is_wrong: impl Fn(Place) -> bool + 'static) -> World {
    World::new().erring(move |place| if is_wrong(place) { 0.5 } else { 0.0 })
}

#[test]
fn an_honest_engine_passes_whatever_it_shows() {
    for (logits, forced_tokens) in [(Logits::Full, true), (Logits::Top, false), (Logits::None, false)] {
        let mut world = World::narrow();
        (world.abilities.logits, world.abilities.forced_tokens) = (logits, forced_tokens);
        assert_ends(&outcome_of(&world), 0, [Pass; 3], "up to position 1041");
    }
}

#[test]
fn one_wrong_row_of_a_check_fails_the_run() {
    let faults = [
        ("chunk-512", 511, [Fail, Pass, Skip]),
        ("chunk-65-decoded", 64, [Fail, Pass, Skip]),
        ("prefix-moved", 134, [Pass, Fail, Pass]),
        ("long-1035", 1041, [Pass, Pass, Fail]),
    ];
    for (id, position, statuses) in faults {
        let outcome = outcome_of(&wrong_where(move |place| place.is(id, position)));
        assert_ends(&outcome, 1, statuses, &format!("first failure in {id}"));
    }
}

#[test]
fn an_engine_without_logits_fails_by_its_picks() {
    let mut world = World::new();
    world.abilities.logits = Logits::None;
    world.edit_pick = Box::new(|place, pick| *pick ^= u32::from(place.id == "prefix-again"));
    assert_ends(&outcome_of(&world), 1, [Pass, Fail, Pass], "a check fails: cache.prefix");
}

#[test]
fn a_failure_of_the_long_prompt_has_the_size_before_it_tried() {
    let outcome = outcome_of(&wrong_where(|place| place.position >= 1024));
    assert_ends(&outcome, 1, [Fail, Pass, Fail], "first failure in chunk-1025");

    // This engine decodes a last chunk of one token.
    let outcome =
        outcome_of(&wrong_where(|place| place.position >= 512 && !place.id.starts_with("chunk-51")));
    assert_ends(&outcome, 1, [Fail, Pass, Fail], "first failure in chunk-523");
}

#[test]
fn a_cache_that_spoils_every_later_prompt_is_told_from_a_fault_in_chunks() {
    let after_a_block = |place: Place| place.position >= 16 && place.id != "short";
    let in_the_cache = wrong_where(move |place| after_a_block(place) && place.id != "prefix-unshared");
    assert_ends(&outcome_of(&in_the_cache), 1, [Skip, Fail, Skip], "FAIL  cache.prefix");
    assert_ends(&outcome_of(&wrong_where(after_a_block)), 1, [Fail, Skip, Skip], "FAIL  prefill.chunks");
}

/// Each way in which a cache of blocks can take a wrong one for a match must meet a prompt that it is wrong for.
#[test]
fn the_prompts_that_share_prefixes_trip_each_wrong_key_of_a_block() {
    type Key = fn(&[u32], &[u32]) -> (usize, Vec<u32>);
    let keys: [(&str, Key); 5] = [
        ("no parent", |_, block| (0, block.to_vec())),
        ("only its position for a parent", |before, block| (before.len(), block.to_vec())),
        ("no first token", |before, block| (0, [before, &block[1..]].concat())),
        ("no last token", |before, block| (0, [before, &block[..block.len() - 1]].concat())),
        ("no second half", |before, block| (0, [before, &block[..block.len() / 2]].concat())),
    ];
    let (mut plan, vocabulary) = (World::new().plan(), Vocabulary::default());
    plan.add_checks(&Validation::default(), &Traits::new(50_000, 4096), &vocabulary, &vocabulary).unwrap();
    let prompts: Vec<_> = plan.usual_check_jobs("model".as_ref()).remove(1).requests;

    for (name, key) in keys {
        for size in [16, 32, 64] {
            // For each key, the tokens up to the end of the block that was stored under it.
            let mut stored = HashMap::new();
            let mut has_tripped = false;
            for prompt in prompts.iter().map(|request| &request.prompt_ids) {
                let mut is_matching = true;
                for end in (size..prompt.len()).step_by(size) {
                    let key = key(&prompt[..end - size], &prompt[end - size..end]);
                    is_matching &= stored.contains_key(&key);
                    has_tripped |= is_matching && stored[&key] != &prompt[..end];
                    stored.entry(key).or_insert(&prompt[..end]);
                }
            }
            assert!(has_tripped, "blocks of {size}, keyed with {name}");
        }
    }
}

#[test]
fn a_check_is_not_blamed_for_what_the_cases_show() {
    assert_ends(&outcome_of(&wrong_where(|_| true)), 1, [Skip; 3], "apart from the other failures");
    assert_ends(&outcome_of(&wrong_where(|place| place.position > 40)), 1, [Skip; 3], "FAIL  logits");
}

#[test]
fn a_miss_that_the_oracle_cannot_look_into_is_no_pass() {
    let mut world = World::narrow().off_by(0.04, "prefix-again", [150]);
    world.dies_of = Box::new(|question| question.request.noise_runs > Some(2));
    let outcome = outcome_of(&world);
    assert_ends(&outcome, 3, [Pass, Error, Error], "a check is inconclusive: cache.prefix");
}

#[test]
fn the_checks_stay_within_the_context_that_an_engine_declares() {
    let with_context = |context: usize| {
        let world = wrong_where(move |place| place.position >= context);
        let (mut plan, mut more) = (plan_of(&world), MoreAbilities::default());
        more.context = Some(context);
        plan.fit_more(more);
        world.judge_from(&plan, Evidence::live()).outcome
    };
    assert_ends(&with_context(512), 0, [Pass, Pass, Skip], "over 16, 64 and 256 tokens");
    assert_ends(&with_context(1024), 0, [Pass; 3], "right up to position 1021");
}

#[test]
fn a_request_that_goes_on_after_a_stop_id_fails() {
    let stopping = |outcome: &Outcome| outcome.checks().last().unwrap().status;
    assert_eq!(stopping(&outcome_of(&World::new())), Pass);

    let mut world = World::new();
    world.edit_sequence =
        Box::new(|sequence, _| sequence.token_ids.extend((sequence.id == "stop-last").then_some(1)));
    let outcome = outcome_of(&world);
    assert_eq!((outcome.exit_status(), stopping(&outcome)), (1, Fail));
}
