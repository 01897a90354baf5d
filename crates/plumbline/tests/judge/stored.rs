//! Stored answers give the verdict of a live oracle, or none.

use plumbline::judge::{Answer, Evidence, Question, TIES, Transcript};
use plumbline::plan::Case;
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use protocol::{LOGITS, Matrix, NOISE, ROUTING};

use crate::experts::mixture;
use crate::stream::THIRD;
use crate::tokens::tied_at;
use crate::world::{FLOOR, Judged, VOCAB, World, swap_best};

fn from_file(world: &World, transcript: Transcript) -> Judged {
    let mut plan = world.plan();
    plan.fit_stream_to(&transcript);
    world.judge_from(&plan, Evidence::stored(transcript))
}

/// The part of what would be stored that `keep` keeps, after it has had its way with each answer.
fn only(world: &World, keep: impl Fn(&Question, &mut Answer) -> bool) -> Transcript {
    let mut kept = Transcript::default();
    for (question, mut answer) in world.stored(Transcript::default()).entries().cloned() {
        if keep(&question, &mut answer) {
            kept.record(question, answer);
        }
    }
    kept
}

#[test]
fn the_same_run_has_the_same_bounds_live_and_stored() {
    let careful =
        |world: World| world.with(|world| world.noise = Box::new(|(at, runs)| 1e-4 * (runs + at % 3) as f32));
    let rerouted = mixture(World::narrow(), &[], &[101]).with(|world| {
        world.rerouted_noise = Box::new(|(_, runs)| 0.02 * runs as f32);
        world.emulated_error = Box::new(|_| 0.1);
    });
    let ahead_of_time = [
        careful(World::new()),
        careful(World::new()).off_by(2e-3, "short", [6]),
        careful(World::new()).off_by(1e-2, "short", [6]),
        careful(World::new()).off_by(0.5, "request-3", [THIRD]),
        careful(World::narrow()).off_by(3e-3, "short", [6]),
        rerouted,
    ];
    for world in ahead_of_time {
        let stored = from_file(&world, world.stored(Transcript::default()));
        assert_eq!(stored.outcome.to_json(), world.judge().outcome.to_json());
    }
    for world in [tied_at(&[5], |_| 0.0), mixture(World::new(), &[60], &[60])] {
        let live = world.judge();
        let stored = from_file(&world, world.stored(live.evidence.transcript.clone()));
        assert_eq!(stored.outcome.to_json(), live.outcome.to_json());
    }
    let is_rerouted = |(question, _): &(Question, Answer)| question.experts.is_some();
    for world in [World::narrow(), mixture(World::new(), &[60], &[])] {
        assert!(!world.stored(Transcript::default()).entries().any(is_rerouted), "it could never be needed");
    }
}

#[test]
fn a_need_that_stored_answers_cannot_meet_is_inconclusive() {
    let ahead = |world: World| from_file(&world, world.stored(Transcript::default()));
    ahead(tied_at(&[5], |_| 0.0))
        .ends([Error, Error, Pass])
        .says("short, step 3 (position 5): the candidate took the other token at a tie")
        .says("this needs a running oracle");
    ahead(tied_at(&[5], |_| 0.0).with(|world| world.abilities.forced_tokens = false))
        .ends([Error, Error, Pass]);
    ahead(tied_at(&[5], |place| if place.is("long", 101) { 0.1 } else { 0.0 })).ends([Error, Fail, Pass]);
    ahead(mixture(World::new(), &[60], &[60]))
        .ends([Pass, Error, Pass])
        .says("has not tried the other experts");
    ahead(mixture(World::new(), &[110], &[60])).ends([Pass, Fail, Pass]);

    let without_care = |error| {
        let world = World::new().off_by(error, "short", [6]);
        from_file(&world, only(&world, |question, _| question.request.noise_runs != Some(16)))
    };
    without_care(3e-3).ends([Pass, Error, Pass]);
    without_care(3e-2).ends([Pass, Fail, Pass]);
}

#[test]
fn answers_without_the_stream_lend_it_their_cases() {
    let cases_only = |world: &World| only(world, |question, _| !question.request.id.starts_with("request"));
    for world in [World::new, World::narrow] {
        from_file(&world(), cases_only(&world()))
            .ends([Pass; 3])
            .says("2 of 3 also match the oracle")
            .says("does not have the others");
        let both_wrong = world().erring(|place| if place.id.starts_with("request") { 0.5 } else { 0.0 });
        from_file(&both_wrong, cases_only(&both_wrong)).ends([Pass, Pass, Fail]);
    }
    // The request that has no answer is held to its single run, by the pooled noise of the cases.
    for (error, status) in [(15e-4, Pass), (17e-4, Fail)] {
        let world = World::new().off_by(error, "request-1", [15]);
        from_file(&world, cases_only(&world)).ends([Pass, Pass, status]);
        let mut listing = World::new().with(|world| world.abilities.logits = protocol::Logits::Top);
        listing.edit_sequence = Box::new(move |sequence, _| {
            if sequence.id == "request-1" {
                sequence.top_logits[1][2].1 += error
            }
        });
        from_file(&listing, cases_only(&listing)).ends([Pass, Pass, status]);
    }

    let world = World::new();
    world.judge_from(&world.plan(), Evidence::stored(cases_only(&world))).ends([Pass, Pass, Error]);
    let but_one = only(&world, |question, _| question.request.id != "request-2");
    let died = Evidence { is_stored: false, ..Evidence::stored(but_one) };
    world.judge_from(&world.plan(), died).ends([Pass, Pass, Error]);
}

#[test]
fn a_request_without_an_answer_must_still_be_greedy_and_cannot_be_followed() {
    let judge = |world: World| {
        from_file(&world, only(&world, |question, _| !question.request.id.starts_with("request")))
    };
    let tied = |id: &'static str, at: usize| {
        World::new().with(|world| {
            world.close_calls = vec![(at, FLOOR / 2.0)];
            world.edit_row = Box::new(move |place, row| {
                if place.id.starts_with(id) && place.position == at {
                    swap_best(row)
                }
            });
        })
    };
    let only_batched = |at: usize| {
        tied("", at).with(|world| {
            world.edit_row = Box::new(move |place, row| {
                if place.is("request-1", at) {
                    swap_best(row)
                }
            })
        })
    };
    judge(only_batched(28))
        .ends([Pass, Pass, Error])
        .says("request-1 (slot 0), in the batch, step 14 (position 28): the candidate took");
    judge(only_batched(29)).ends([Pass; 3]);
    judge(tied("request-1", 28)).ends([Pass; 3]);

    let mut not_greedy = tied("nothing", 28);
    not_greedy.edit_pick = Box::new(|place, pick| {
        if place.id.starts_with("request-1") && place.position == 28 {
            *pick = (*pick + 1) % VOCAB as u32
        }
    });
    judge(not_greedy).ends([Pass, Pass, Fail]).says("it is not greedy");
}

#[test]
fn tokens_alone_are_held_strictly() {
    let tokens_only = |world: &World| {
        only(world, |question, answer| {
            answer.tensors.clear();
            question.request.noise_runs.is_none() && !question.request.id.starts_with("request")
        })
    };
    for world in [World::new, World::narrow] {
        from_file(&world(), tokens_only(&world()))
            .ends([Pass, Skip, Pass])
            .says("(tokens only;")
            .says("by their tokens")
            .says("no case has logits from both the candidate and the oracle");
        let tied = tied_at(&[5], |_| 0.0).with(|tied| tied.settings = world().settings);
        from_file(&tied, tokens_only(&tied))
            .ends([Fail, Skip, Pass])
            .says("the oracle file has no logits to show how close the two were");
    }
    // The single run's own logits still show that the batch parted from it on a tie, but nothing checks the rest.
    let mut world = World::new().with(|world| world.close_calls = vec![(5, FLOOR / 2.0)]);
    world.edit_row = Box::new(|place, row| {
        if place.is("request-3", 5) {
            swap_best(row)
        }
    });
    from_file(&world, tokens_only(&world))
        .ends([Pass, Skip, Error])
        .says("request-3 (slot 1, after request-2), in the batch, step 3");

    let one_bare = only(&world, |question, answer| {
        answer.tensors.retain(|_, _| question.request.id != "short");
        question.request.noise_runs.is_none()
    });
    from_file(&World::new(), one_bare)
        .says("not compared, since one side has no logits: short")
        .says("(tokens and logits;");
}

#[test]
fn an_answer_serves_only_the_same_config_and_the_rows_that_it_has() {
    let world = World::new();
    let transcript = world.stored(Transcript::default());
    let case = &world.cases[0];
    let is_answered = |case: Case| transcript.find(&Question::greedy(&case)).is_some();
    assert!(is_answered(Case { max_new: 3, ..case.clone() }));
    assert!(!is_answered(Case { max_new: case.max_new + 1, ..case.clone() }));
    assert!(!is_answered(Case {
        config_patch: serde_json::json!({"a": 1}).as_object().unwrap().clone(),
        ..case.clone()
    }));
    let in_stream = &world.plan().stream.unwrap().requests[0];
    assert!(!is_answered(Case::new("with rows in its prompt", in_stream.prompt_ids.clone(), 1)));

    let along = transcript.along_own_tokens(&Question::greedy(case)).unwrap();
    let mut tokens = along.request.forced_ids.clone().unwrap();
    *tokens.last_mut().unwrap() ^= 1;
    assert!(transcript.find(&along.along(&tokens)).is_some(), "the last pick is never fed");
    let mut forced = Transcript::default();
    forced.record(along.clone(), transcript.find(&along).unwrap().answer.clone());
    assert!(
        forced.find(&Question::greedy(case)).is_none(),
        "what it picked when fed is not what it picks running free"
    );

    // A question without rows in the prompt gets those of the steps.
    let mut steps_only = along.clone();
    steps_only.request.prompt_positions.clear();
    let (whole, part) = (transcript.find(&along).unwrap(), transcript.find(&steps_only).unwrap());
    assert_eq!(part.first_rows(LOGITS, 1).unwrap().values(), whole.row(LOGITS, 2).unwrap());
}

#[test]
fn a_misshapen_answer_is_refused() {
    let question = Question::greedy(&Case::new("case", vec![1, 2], 2)).along(&[3, 4]);
    let matrix = |rows: usize, width: usize| Matrix::new(width, vec![0.0; rows * width]);
    let check = |question: &Question, token_ids: &[u32], tensor: &str, matrix: Matrix| {
        let tensors = [(LOGITS.into(), self::logits()), (tensor.into(), matrix)].into();
        Answer { token_ids: token_ids.into(), tensors }.check(question, VOCAB).is_ok()
    };
    for (tensor, width) in [(LOGITS, VOCAB), (NOISE, 1), (ROUTING, 2), (TIES, 6)] {
        assert!(check(&question, &[3, 7], tensor, matrix(3, width)));
        assert!(!check(&question, &[3, 7], tensor, matrix(3, width + 1)));
        assert_eq!(check(&question, &[3, 7], tensor, matrix(2, width)), tensor == TIES);
    }
    assert!(!check(&question, &[3], LOGITS, logits()) && !check(&question, &[3, 8], LOGITS, logits()));
    assert!(!check(&question.noise(2), &[3, 4], LOGITS, logits()));
    let mut short = question.clone();
    short.request.forced_ids = Some(vec![3]);
    assert!(!check(&short, &[3, 4], LOGITS, logits()));
    assert!(!check(&question.along(&[]), &[], LOGITS, matrix(1, VOCAB)));
}

fn logits() -> Matrix {
    Matrix::new(VOCAB, vec![0.0; 3 * VOCAB])
}
