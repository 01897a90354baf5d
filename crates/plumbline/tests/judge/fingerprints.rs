//! The test of an error's size and direction, the cause that it names, and the power that it claims.

use plumbline::judge::Evidence;
use plumbline::judge::fingerprints::Ask;
use plumbline::outcome::{Observation, Sight};
use plumbline::validation::Effort;
use plumbline::{Outcome, render};
use protocol::{Abilities, Logits};

use crate::linear::{HEAD_SIZE, Linear, UNLIKELY, fingerprint, pattern, trials_in};

fn shown(outcome: &Outcome) -> String {
    render::terminal(outcome.report(), false)
}

/// Checks the exit status, and the ids of the causes.
#[track_caller]
fn assert_ends(outcome: &Outcome, status: u8, causes: &[&str]) {
    let ids: Vec<_> = outcome.causes().iter().map(|cause| cause.id.as_str()).collect();
    assert_eq!((outcome.exit_status(), &*ids), (status, causes), "\n{}", shown(outcome));
}

fn sight(outcome: &Outcome, id: &str) -> Sight {
    outcome.power().iter().find(|entry| entry.id == id).unwrap().sight
}

#[test]
fn honest_engines_pass_even_when_a_little_noisier_than_the_emulation() {
    for (seed, noise) in (0..).zip([0.0, 0.2, 1.0, 1.5]) {
        assert_ends(&Linear { seed, noise, ..Linear::new() }.judge(), 0, &[]);
    }
}

#[test]
fn a_fault_far_under_the_noise_is_caught_and_its_value_is_fitted() {
    // 1.006 gives 0.15 of the noise.
    for factor in [1.006, 0.99, 1.5] {
        let outcome = Linear::having("attention.scale", trials_in(factor)).judge();
        assert_ends(&outcome, 1, &["attention.scale"]);
        let cause = &outcome.causes()[0];
        assert!((cause.estimate.unwrap() / cause.expected.unwrap() - factor).abs() < 0.001, "{cause:?}");
        assert!(shown(&outcome).starts_with("cause       attention.scale is 0.1"), "{}", shown(&outcome));
        assert!(outcome.power().is_empty() && outcome.to_html().contains("closest fingerprint"));
    }
}

#[test]
fn a_small_fault_in_decoding_alone_is_named_so_and_a_run_that_cannot_see_one_says_that() {
    let engine = Linear::adding(|spot, token| {
        let times = if spot.position >= 112 { trials_in(1.02) } else { 0.0 };
        times * fingerprint("attention.scale", spot, token)
    });
    let outcome = engine.judge();
    assert_ends(&outcome, 1, &["attention.scale"]);
    let cause = &outcome.causes()[0];
    assert!(cause.only_in_decoding && cause.says.starts_with("While decoding"), "{cause:?}");
    assert!((cause.estimate.unwrap() / 0.13 - 1.02).abs() < 0.002, "{cause:?}");

    let abilities = Abilities { forced_tokens: false, ..Abilities::ALL };
    assert!(shown(&Linear { abilities, ..Linear::new() }.judge()).contains("only with forced tokens"));
    assert!(!shown(&Linear::new().judge()).contains("only with forced tokens"));
}

#[test]
fn a_fault_in_one_head_is_found_by_the_search_and_a_routine_run_lacks_only_the_other_forms() {
    let outcome = Linear::having("attention.head", 1.0).judge();
    assert_ends(&outcome, 1, &["attention.head"]);
    assert_eq!((outcome.causes()[0].layer, outcome.causes()[0].head), (Some(3), Some(1)));
    assert!(
        matches!(outcome.findings()[0].what, Observation::HasDirection { size, .. } if (size - HEAD_SIZE).abs() < 0.05)
    );

    let normal = Linear::having("cache.prefix", 1.0).judge();
    assert_eq!((normal.exit_status(), sight(&normal, "cache.prefix")), (0, Sight::NotTried));
    let thorough = Linear { effort: Effort::Thorough, ..Linear::having("cache.prefix", 1.0) };
    assert_ends(&thorough.judge(), 1, &["cache.prefix"]);
}

#[test]
fn in_eight_bits_a_lean_towards_one_place_must_be_twice_what_emulated_engines_show() {
    let status = |numerics, noise: f32, emulated_lean, share: f32| {
        let engine = Linear::having("attention.head", noise * share);
        Linear { numerics, noise, emulated_lean, ..engine }.judge().exit_status()
    };
    assert_eq!(status("ggml", 2.0, 0.45, 0.7), 0);
    assert_eq!(status("ggml", 2.0, 0.45, 1.15), 1);
    assert_eq!(status("ggml", 2.0, 0.0, 0.7), 1);
    assert_eq!(status("bf16", 1.0, 0.45, 0.7), 1);
}

#[test]
fn an_unknown_fault_of_twice_the_noise_is_caught_however_it_is_spread_and_is_given_no_name() {
    // Each is in the positions from this one on. The last eighth of a passage is decoded.
    for first in [0, 112, 124, 127] {
        let size = 2.0 * (128.0 / (128 - first) as f32).sqrt();
        let fault = move |spot: crate::linear::Spot, token| {
            if spot.position >= first { size * pattern("new", spot, token) } else { 0.0 }
        };
        assert_ends(&Linear::adding(fault).judge(), 1, &[]);
    }
    // Nor is it named after a known fault that is most of it.
    let mixed = Linear::adding(|spot, token| {
        6.0 * fingerprint("attention.scale", spot, token) + 2.0 * pattern("new", spot, token)
    });
    let outcome = mixed.judge();
    assert_ends(&outcome, 1, &[]);
    let in_decoding =
        Linear::adding(
            |spot, token| if spot.position >= 112 { 1.5 * pattern("new", spot, token) } else { 0.0 },
        );
    assert_ends(&in_decoding.judge(), 1, &[]);
    assert!(shown(&in_decoding.judge()).contains("No known fault fits, of "));
}

#[test]
fn errors_of_a_narrower_type_are_said_to_look_like_it() {
    let outcome = Linear { numerics: "f16", ..Linear::new() }.judge();
    assert_ends(&outcome, 1, &[]);
    assert_eq!(outcome.looks_like().unwrap().flag(), "bf16");
    assert!(shown(&outcome).contains("pass --numerics bf16"));
}

#[test]
fn each_fault_that_a_pass_calls_detectable_fails() {
    let honest = Linear::new().judge();
    let seen: Vec<_> =
        honest.power().iter().filter(|entry| entry.detectable).map(|entry| &*entry.id).collect();
    assert_eq!(seen, ["attention.scale", "rope.precision"], "{}", shown(&honest));
    assert_eq!(sight(&honest, "rope.pairing"), Sight::SeenInSomeForms);
    let thorough = Linear { effort: Effort::Thorough, ..Linear::new() }.judge();
    assert_eq!(sight(&thorough, "rope.pairing"), Sight::TooSmall);
    for id in ["attention.scale", "rope.pairing", "rope.precision"] {
        assert_ends(&Linear { seed: 1, ..Linear::having(id, 1.0) }.judge(), 1, &[id]);
    }
    let least = honest.power()[0].least_change.unwrap();
    for factor in [1.0 + least, 1.0 - least] {
        assert_eq!(Linear::having("attention.scale", trials_in(factor)).judge().exit_status(), 1);
    }
    assert_eq!(
        [sight(&honest, "norm.offset"), sight(&honest, "attention.head")],
        [Sight::TooSmall, Sight::DependsOnPlace]
    );
    assert!(
        shown(&honest).contains("could not have seen: embedding.scale, norm.offset"),
        "{}",
        shown(&honest)
    );
    assert!(shown(&honest).contains("2 of 7 kinds of known fault ruled out"));
}

#[test]
fn a_lean_that_rounding_itself_has_is_no_fault() {
    assert_ends(&Linear { honest_lean: 0.4, ..Linear::new() }.judge(), 0, &[]);
    assert_ends(&Linear::having("attention.scale", 0.4).judge(), 1, &["attention.scale"]);

    // In bf16, 0.13 is 0.1298828. An error as large the other way is not rounding's.
    let rounded = 0.129_882_8 / 0.13;
    let amplified =
        |factor: f64| Linear { noise: 0.0, ..Linear::having("attention.scale", trials_in(factor)) }.judge();
    let edge = 0.997;
    assert_ends(&amplified(edge * rounded), 0, &[]);
    assert_eq!(amplified(1.0 / (edge * rounded)).exit_status(), 1);
}

#[test]
fn the_top_twenty_are_enough_with_or_without_forced_tokens() {
    for forced_tokens in [true, false] {
        let abilities = Abilities { logits: Logits::Top, forced_tokens, ..Abilities::default() };
        let honest = Linear { abilities, ..Linear::new() }.judge();
        assert_ends(&honest, 0, &[]);
        assert_eq!(honest.fingerprints().unwrap().positions, if forced_tokens { 2048 } else { 512 });
        assert_ends(
            &Linear { abilities, ..Linear::having("rope.precision", 1.0) }.judge(),
            1,
            &["rope.precision"],
        );
    }
    // Lists that lack the oracle's tokens have little to compare, and must not pass for that.
    let abilities = Abilities { logits: Logits::Top, ..Abilities::ALL };
    let other_tokens =
        Linear { abilities, ..Linear::adding(|spot, token| -120.0 * pattern("logit", spot, token)) };
    assert_eq!(other_tokens.judge().exit_status(), 1);
}

#[test]
fn a_token_that_only_the_engine_finds_likely_fails() {
    let raised = |by: f32| Linear::adding(move |_, token| if token == UNLIKELY { by } else { 0.0 });
    for logits in [Logits::Full, Logits::Top] {
        let abilities = Abilities { logits, ..Abilities::ALL };
        assert_ends(&Linear { abilities, ..raised(400.0) }.judge(), 1, &[]);
    }
    assert_eq!(raised(f32::NAN).judge().findings()[0].what, Observation::NotFinite);
}

#[test]
fn stored_fingerprints_catch_and_name_a_fault_and_a_pass_says_that_no_place_was_searched() {
    let outcome = Linear::having("attention.scale", trials_in(1.05)).judge_stored();
    assert_ends(&outcome, 1, &["attention.scale"]);
    assert!((outcome.causes()[0].estimate.unwrap() / 0.13 - 1.05).abs() < 0.002);
    let honest = Linear::new().judge_stored();
    assert_ends(&honest, 0, &[]);
    assert!(
        shown(&honest).contains("did not search for, since that needs the oracle itself: attention.head")
    );
}

#[test]
fn nothing_passes_on_missing_or_broken_evidence() {
    let deaths: [fn(&Ask) -> bool; 4] = [
        |ask| matches!(ask, Ask::Reference { .. }),
        |ask| matches!(ask, Ask::Rounding { .. }),
        |ask| matches!(ask, Ask::Fault(_)),
        |ask| matches!(ask, Ask::Search { .. }),
    ];
    for dies_of in deaths {
        assert_ends(&Linear { dies_of, ..Linear::new() }.judge(), 3, &[]);
    }
    assert_ends(
        &Linear::new().judge_from(Evidence { passages: Some(Vec::new()), ..Evidence::live() }),
        3,
        &[],
    );
    for value in [f32::NAN, f32::INFINITY] {
        let outcome =
            Linear::adding(move |spot, token| if (spot.position, token) == (77, 5) { value } else { 0.0 })
                .judge();
        assert_ends(&outcome, 1, &[]);
        assert_eq!(
            (outcome.findings()[0].position, &outcome.findings()[0].what),
            (77, &Observation::NotFinite)
        );
    }
}

#[test]
fn an_outcome_with_a_cause_or_a_power_reads_back_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    for engine in [Linear::new(), Linear::having("rope.pairing", 1.0), Linear::adding(|_, _| f32::NAN)] {
        let outcome = engine.judge();
        std::fs::write(&file, outcome.to_json()).unwrap();
        let read = Outcome::read(&file).unwrap();
        assert_eq!((read.to_json(), read.to_html()), (outcome.to_json(), outcome.to_html()));
    }
}
